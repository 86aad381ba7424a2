#include "mastermind/tree/write_csv.hpp"

#include <algorithm>
#include <numeric>
#include <ostream>
#include <string>

#include "mastermind/base/stop_poller.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/tree/verify.hpp"

namespace mastermind {
namespace {

bool is_emoji_or_shape(char32_t character) {
  return (character >= 0x25A0 && character <= 0x2BFF) || (character >= 0x1F000 && character <= 0x1FAFF);
}

/// What starts a formula varies with the spreadsheet, which may also trim blanks first. So this lists the characters
/// that cannot start one, instead of those that can.
bool starts_safely(std::string_view text, CsvContent content) {
  if (text.empty() || text.find_first_of("0123456789./_") == 0) return true;
  const std::u32string first = fold(decode_utf8(text.substr(0, 4)).substr(0, 1));
  if (first.empty()) return false;
  const bool may_be_peg = text.front() == '"' || is_emoji_or_shape(first.front());
  return is_folded_letter(first.front()) || (content == CsvContent::code && may_be_peg);
}

/// A spreadsheet reads 0123 as 123, 1E23 as a power of ten and 1/2 as a date, and keeps 15 digits of a number.
bool spreadsheet_alters(std::string_view symbols, int pegs) {
  constexpr int max_kept_digits = 15;
  return symbols.find_first_of("0123456789") != std::string_view::npos &&
         (symbols.find_first_not_of("123456789") != std::string_view::npos || pegs > max_kept_digits);
}

std::string spaced_text(const Rules& rules, const Code& code) {
  std::string text;
  for (const Color color : code) text.append(text.empty() ? "" : " ").append(rules.palette[color]);
  return text;
}

}  // namespace

std::string csv_cell(std::string_view raw, CsvContent content) {
  std::string text = printable(raw);
  if (!starts_safely(text, content)) text.insert(0, "'");
  if (content == CsvContent::code && text.find_first_of("\",") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char byte : text) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

void write_csv_games(std::ostream& out, const StrategyTree& tree, const Work& work) {
  const Rules& rules = tree.rules;
  const std::size_t columns = totals_of(tree, {.stop = work.stop}).lengths.size();
  const std::string symbols = std::accumulate(rules.palette.begin(), rules.palette.end(), std::string());
  const bool spaced = spreadsheet_alters(symbols, rules.pegs);

  if (std::any_of(symbols.begin(), symbols.end(), [](char byte) { return (byte & 0x80) != 0; })) out << csv_utf8_mark;
  out << "secret,guesses";
  for (std::size_t row = 1; row <= columns; ++row) out << ",row_" << row;
  out << '\n';

  StopPoller poller(work);
  std::vector<Row> path;
  Code secret = first_code(rules, Role::secret);
  for (bool more = true; more; more = next_code(rules, Role::secret, secret)) {
    poller.tick(50 * tree.rows.size());
    if (!is_consistent(rules.feedback, secret, tree.rows)) continue;
    replay(tree, secret, path);
    poller.tick(300 * path.size());
    out << csv_cell(spaced ? spaced_text(rules, secret) : to_text(rules, secret), CsvContent::code) << ','
        << path.size();
    // A guess and its answer share a cell: alone, 1,0 would be read as a number in French, and 02112 anywhere.
    for (const Row& row : path) out << ',' << csv_cell(to_text(rules, row), CsvContent::code);
    out << std::string(columns - path.size(), ',') << '\n';
  }
}

}  // namespace mastermind
