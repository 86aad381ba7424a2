#include "terminal/layout.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "mastermind/base/utf8.hpp"

namespace mastermind::cli {
namespace {

std::string padding_for(std::string_view text, int width) {
  std::string spaces(std::max(0, width - display_width(text)), ' ');
  return spaces;
}

/// Removes and returns what comes before the next `separator`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

}  // namespace

int display_width(std::string_view text) {
  int width = 0;
  bool in_style = false;
  for (const char32_t character : decode_utf8(text)) {
    if (in_style || character == U'\x1b') {
      in_style = character != U'm';
    } else {
      width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
    }
  }
  return width;
}

std::string pad_right(std::string_view text, int width) { return std::string(text) + padding_for(text, width); }

std::string pad_left(std::string_view text, int width) { return padding_for(text, width).append(text); }

std::string clipped(std::string_view text, int width) {
  if (display_width(text) <= width) return std::string(text);
  std::u32string kept = decode_utf8(text);
  while (!kept.empty() && display_width(encode_utf8(kept)) >= width) kept.pop_back();
  return encode_utf8(kept) + "…";
}

std::vector<std::string> wrap_text(std::string_view text, int width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string_view rest = take_until(text, '\n');
    if (rest.starts_with(' ')) {
      lines.emplace_back(rest);
      continue;
    }
    lines.emplace_back(take_until(rest, ' '));
    while (!rest.empty()) {
      const std::string_view word = take_until(rest, ' ');
      if (display_width(lines.back()) + display_width(word) < width) {
        lines.back().append(" ").append(word);
      } else {
        lines.emplace_back(word);
      }
    }
  }
  return lines;
}

std::vector<std::string> hanging_indent(std::string label, std::string_view text, int width) {
  const int indent = display_width(label);
  std::vector<std::string> lines = wrap_text(text, width - indent);
  for (std::string& line : lines) {
    line.insert(0, label);
    label.assign(indent, ' ');
  }
  return lines;
}

std::string format_table(const TableRows& rows, const std::vector<Align>& aligns, std::string_view indent) {
  std::vector<int> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
  }
  std::string table;
  for (const auto& row : rows) {
    std::string line(indent);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const bool right = i < aligns.size() && aligns[i] == Align::right;
      line += (right ? pad_left(row[i], widths[i]) : pad_right(row[i], widths[i])) + "  ";
    }
    table += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  return table;
}

}  // namespace mastermind::cli
