#include "cli/options/suggest.hpp"

#include <utility>
#include <vector>

#include "mastermind/base/utf8.hpp"
#include "mastermind/text/spellings.hpp"

namespace mastermind::cli {

std::string_view closest_name(std::string_view typed, std::span<const std::string_view> names) {
  const std::u32string word = decode_utf8(excerpt(typed));
  std::string_view closest;
  std::size_t fewest = typed.size() < 4 ? 2 : 3;
  for (const std::string_view name : names) {
    const std::size_t edits = !typed.empty() && name.starts_with(typed) ? 0 : edit_distance(word, decode_utf8(name));
    if (edits >= fewest) continue;
    closest = name;
    fewest = edits;
  }
  return closest;
}

Message with_suggestion(const Message& refusal, std::string_view suggestion) {
  if (suggestion.empty()) return refusal;
  return Message("cli.did_you_mean").with("refusal", refusal).with("suggestion", suggestion);
}

Message either_of(std::span<const std::string_view> names) {
  std::vector<Message> items;
  for (const std::string_view name : names) items.push_back(Message::text(name));
  return Message::one_of(std::move(items));
}

}  // namespace mastermind::cli
