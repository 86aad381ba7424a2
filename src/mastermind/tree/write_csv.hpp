#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include "mastermind/base/work.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind {

/// Excel reads a CSV file as UTF-8 only if it starts with this byte-order mark.
inline constexpr std::string_view csv_utf8_mark = "\xEF\xBB\xBF";

enum class CsvContent : std::uint8_t {
  text,  ///< Always quoted, since spreadsheets differ on which characters separate cells.
  code,  ///< Pegs, quoted only if they hold a comma or a quotation mark. They may start with that mark, or an emoji.
};

/// One cell of a CSV file, without control characters. If a spreadsheet might take it for a formula, it gets a leading
/// apostrophe.
std::string csv_cell(std::string_view raw, CsvContent content = CsvContent::text);

/// Writes a strategy in the `csv` format: a line for each secret, in cells that a spreadsheet neither computes nor
/// alters.
void write_csv_games(std::ostream& out, const StrategyTree& tree, const Work& work = {});

}  // namespace mastermind
