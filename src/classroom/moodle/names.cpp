#include "classroom/moodle/names.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "classroom/work/file_names.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom::moodle {
namespace {

/// Removes what Moodle's `clean_filename` removes. That includes the `&` of an HTML entity, whose rest goes here too.
std::string cleaned(std::string_view name) {
  std::string kept;
  for (const char character : name) {
    if (std::string_view("&<>\"`|':\\/").find(character) == std::string_view::npos) kept += character;
    for (const std::string_view entity : {"amp;", "lt;", "gt;"}) {
      if (kept.ends_with(entity)) kept.resize(kept.size() - entity.size());
    }
  }
  return kept;
}

std::vector<std::string> words_between(std::string text, std::string_view gaps) {
  std::replace_if(text.begin(), text.end(), [&](char byte) { return gaps.find(byte) != std::string_view::npos; }, ' ');
  std::vector<std::string> words = split(text, ' ');
  std::erase(words, "");
  return words;
}

std::vector<std::string> words_of_person(std::string_view name) {
  return words_between(cleaned(encode_utf8(fold(excerpt(name, 300)))), "_*-,.()");
}

/// A spreadsheet that saves in Windows-1252 writes `?` for each letter that it lacks.
bool is_same_word(const std::string& a, const std::string& b) {
  const std::u32string left = decode_utf8(a);
  const std::u32string right = decode_utf8(b);
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](char32_t x, char32_t y) { return x == y || x == '?' || y == '?'; });
}

}  // namespace

std::string name_key(std::string_view name) {
  std::string key;
  // Moodle writes a space for `_`, and then its zip library writes `_` for `*` and `?`.
  for (const std::string& word : words_between(cleaned(name), "_*?")) key += (key.empty() ? "" : " ") + word;
  return key == "Groupe par défaut" ? "Default group" : key;
}

bool may_be_same_person(std::string_view a, std::string_view b) {
  if (a == MoodleName::anonymous || b == MoodleName::anonymous || name_key(a) == name_key(b)) return true;
  std::vector<std::string> fewer = words_of_person(a);
  std::vector<std::string> more = words_of_person(b);
  if (fewer.size() > more.size()) std::swap(fewer, more);
  if (fewer.size() < 2 && fewer.size() != more.size()) return false;
  for (const std::string& word : fewer) {
    const auto found =
        std::find_if(more.begin(), more.end(), [&](const std::string& other) { return is_same_word(word, other); });
    if (found == more.end()) return false;
    more.erase(found);
  }
  return true;
}

std::optional<std::string> member_name(std::string_view sender, std::string_view group) {
  const std::string key = name_key(group);
  for (std::size_t joint = sender.find('-'); joint != std::string_view::npos; joint = sender.find('-', joint + 1)) {
    if (name_key(sender.substr(0, joint)) == key) return std::string(sender.substr(joint + 1));
  }
  return std::nullopt;
}

}  // namespace mastermind::classroom::moodle
