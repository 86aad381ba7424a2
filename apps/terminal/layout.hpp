#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mastermind::cli {

using Lines = std::vector<std::string>;

inline void append(Lines& lines, const Lines& more) { lines.insert(lines.end(), more.begin(), more.end()); }

/// The terminal columns that a line takes: two for an emoji, none for a combining accent or for `styled`'s codes.
int display_width(std::string_view text);

std::string pad_right(std::string_view text, int width);
std::string pad_left(std::string_view text, int width);

/// Cuts `text` short with "…" if it is wider than `width`. The text must hold no styles.
std::string clipped(std::string_view text, int width);

/// The lines of `text`, broken at spaces to fit `width`. A line that starts with a space is kept whole.
Lines wrap_text(std::string_view text, int width);

/// `text` wrapped to `width` columns, with `label` before its first line and as many spaces before each other line.
Lines hanging_indent(std::string label, std::string_view text, int width);

enum class Align : std::uint8_t { left, right };
using TableRows = std::vector<std::vector<std::string>>;

/// Lays the rows out in columns two spaces apart, and ends each line with a newline. Columns that `aligns` does not
/// cover are aligned left.
std::string format_table(const TableRows& rows, const std::vector<Align>& aligns = {}, std::string_view indent = "");

}  // namespace mastermind::cli
