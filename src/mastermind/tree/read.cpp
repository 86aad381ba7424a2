#include "mastermind/tree/read.hpp"

#include <utility>

#include "mastermind/tree/readers.hpp"

namespace mastermind {

Error error_at(std::string_view text, std::size_t offset, Message cause) {
  std::size_t line = 1;
  std::size_t column = 1;
  char previous = '\0';
  for (const char byte : text.substr(0, offset)) {
    if (byte == '\r' || byte == '\n') {
      if (previous != '\r' || byte != '\n') ++line;
      column = 1;
    } else if ((byte & 0xC0) != 0x80) {  // UTF-8 continuation bytes take no column
      ++column;
    }
    previous = byte;
  }
  return Error(Message("tree.position").with("line", line).with("column", column).with("cause", std::move(cause)));
}

TreeFormat detect_format(std::string_view text) {
  const std::size_t brace = text.find_first_not_of(strategy_blanks);
  if (brace == std::string_view::npos) throw Error(Message("tree.empty"));
  if (text[brace] != '{') throw error_at(text, brace, Message("tree.unknown_format"));
  const std::size_t inside = text.find_first_not_of(strategy_blanks, brace + 1);
  return inside != std::string_view::npos && is_braces_symbol(text[inside]) ? TreeFormat::braces : TreeFormat::json;
}

StrategyTree read_strategy(std::string_view text, const Rules& braces_rules, const Work& work) {
  if (text.size() > max_strategy_bytes) throw Error(Message("json.too_long").with("limit", max_strategy_bytes));
  if (detect_format(text) == TreeFormat::braces) return read_braces_strategy(text, braces_rules, work);
  return read_json_strategy(text, work);
}

}  // namespace mastermind
