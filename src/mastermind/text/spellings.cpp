#include "mastermind/text/spellings.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/presets.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/vocabulary.hpp"

namespace mastermind {
namespace {

/// The words for one of `color_names`, folded.
struct ColorWords {
  std::vector<std::u32string> names;  // its name in each language, English first
  std::vector<std::u32string> all;
};

/// The words for the named colour that `name` stands for, in either language. They are empty for any other name.
ColorWords words_for_color(const std::u32string& name) {
  static const auto colors = [] {
    std::vector<ColorWords> words;
    for (auto& all : listed_words("typed.colors")) {
      words.push_back({{all.front(), fold(color_names.at(words.size()))}, std::move(all)});
    }
    return words;
  }();
  for (const ColorWords& color : colors) {
    if (std::find(color.all.begin(), color.all.end(), name) != color.all.end()) return color;
  }
  return {};
}

bool is_abbreviation(std::u32string_view word, std::u32string_view name) {
  return !word.empty() && is_folded_letter(word.back()) && name.starts_with(word);
}

}  // namespace

std::size_t edit_distance(std::u32string_view a, std::u32string_view b) {
  std::vector<std::vector<std::size_t>> edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(edits[0].begin(), edits[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    edits[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t changed = edits[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      edits[i][j] = std::min({changed, edits[i - 1][j] + 1, edits[i][j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
      }
    }
  }
  return edits.back().back();
}

std::optional<std::string_view> english_name(std::string_view name) {
  static const auto english = listed_words("typed.colors", Language::english);
  for (std::size_t color = 0; color < color_names.size(); ++color) {
    if (color_names[color] == name) return english.at(color).front();
  }
  return std::nullopt;
}

std::vector<std::string> short_forms(const Palette& palette) {
  const Spellings spellings(palette);
  std::vector<std::string> forms;
  for (const std::string& name : palette)
    forms.push_back(spellings.shortest_start(name, static_cast<Color>(forms.size())));
  return forms;
}

std::string Spellings::shortest_start(const std::string& name, Color color) const {
  const std::u32string characters = decode_utf8(name);
  for (std::size_t length = 1; length < characters.size(); ++length) {
    if (fold(characters.substr(length, 1)).empty()) continue;  // never cut between a letter and its combining accent
    const std::u32string start = fold(characters.substr(0, length));
    if (is_abbreviation(start, fold(name)) && meanings(start) == std::vector{color}) {
      return encode_utf8(characters.substr(0, length));
    }
  }
  return name;
}

Spellings::Spellings(const Palette& palette) {
  for (const std::string& name : palette) {
    const auto color = static_cast<Color>(names_.size());
    names_.push_back({fold(name), color});
    const ColorWords words = words_for_color(names_.back().text);
    for (const std::u32string& translation : words.names) translations_.push_back({translation, color});
    for (const std::u32string& synonym : words.all) synonyms_.push_back({synonym, color});
  }
  // The colours of `boxed` are shown in the user's language, so both languages rank equally: `bla` could be black or
  // blanc.
  static const Palette boxed = make_rules(Preset::boxed).palette;
  is_bilingual_ = palette.size() >= boxed.size() && std::equal(boxed.begin(), boxed.end(), palette.begin());

  const auto add_joinable = [this](const std::u32string& text) {
    const std::vector<Color> colors = meanings(text);
    if (!text.empty() && colors.size() == 1) joinable_.push_back({text, colors.front()});
  };
  for (const Spelling& name : names_) add_joinable(fold(shortest_start(palette[name.color], name.color)));
  for (const Spelling& name : names_) add_joinable(name.text);
  for (const Spelling& name : translations_) add_joinable(name.text.substr(0, 1));
  for (const Spelling& synonym : synonyms_) add_joinable(synonym.text);
  std::sort(joinable_.begin(), joinable_.end(),
            [](const Spelling& a, const Spelling& b) { return a.text.size() > b.text.size(); });
}

std::vector<Color> Spellings::meanings(std::u32string_view word) const {
  const auto is_whole = [](std::u32string_view typed, std::u32string_view name) { return typed == name; };
  const auto is_plural = [](std::u32string_view typed, std::u32string_view name) {
    return typed.ends_with(U's') && typed.substr(0, typed.size() - 1) == name;
  };
  std::vector<Color> colors;
  const auto found = [&](const std::vector<Spelling>& spellings, const auto& matches) {
    for (const Spelling& spelling : spellings) {
      const bool is_new = colors.empty() || colors.back() != spelling.color;
      if (is_new && matches(word, spelling.text)) colors.push_back(spelling.color);
    }
    return !colors.empty();
  };
  const bool known = found(names_, is_whole) || (is_bilingual_ && found(translations_, is_abbreviation)) ||
                     found(names_, is_abbreviation) || found(synonyms_, is_whole) ||
                     found(translations_, is_abbreviation);
  if (!known) found(synonyms_, is_plural);
  return colors;
}

std::optional<Color> Spellings::nearest(std::u32string_view word) const {
  if (word.size() < 3 || word.size() > max_color_name_length) return std::nullopt;
  std::optional<Color> color;
  std::size_t fewest = word.size() < 5 ? 2 : 3;  // a word this many edits away is no longer a misspelling
  for (const auto* spellings : {&names_, &synonyms_}) {
    for (const Spelling& spelling : *spellings) {
      const std::size_t edits = edit_distance(word, spelling.text);
      if (edits >= fewest) continue;
      fewest = edits;
      color = spelling.color;
    }
  }
  return color;
}

bool Spellings::joins_pegs(std::u32string_view word) const {
  static const std::vector<std::u32string> conjunctions = listed_words("typed.and").front();
  return word.size() > 1 && std::count(conjunctions.begin(), conjunctions.end(), word) > 0 && meanings(word).empty() &&
         std::any_of(word.begin(), word.end(), [&](char32_t letter) { return meanings({&letter, 1}).size() != 1; });
}

bool Spellings::is_name(std::u32string_view word) const {
  return std::any_of(names_.begin(), names_.end(), [&](const Spelling& name) { return name.text == word; });
}

bool Spellings::is_name_with_blanks(std::u32string_view words) const {
  if (!is_name(hyphenated(words))) return false;
  for (std::size_t start = 0; start < words.size();) {
    const std::size_t end = std::min(words.find(U' ', start), words.size());
    if (end > start && !is_name(words.substr(start, end - start))) return true;
    start = end + 1;
  }
  return false;
}

std::u32string Spellings::with_hyphens(std::u32string typed) const {
  if (is_separator(U'-')) return typed;  // no name of the palette has a hyphen
  const auto is_gap = [&](std::size_t place) {
    const std::u32string folded = place < typed.size() ? fold(typed.substr(place, 1)) : U" ";
    return folded.size() == 1 && is_separator(folded.front());
  };
  for (std::size_t start = 0; start < typed.size(); ++start) {
    if (is_gap(start) || (start > 0 && !is_gap(start - 1))) continue;
    // The longest match is tried first. Combining accents may double the length of a name.
    for (std::size_t size = std::min<std::size_t>(typed.size() - start, 2 * max_color_name_length); size > 0; --size) {
      if (!is_gap(start + size) || is_gap(start + size - 1)) continue;
      const std::u32string words = typed.substr(start, size);
      if (!is_name_with_blanks(fold(words))) continue;
      typed.replace(start, size, hyphenated(words));
      break;
    }
  }
  return typed;
}

bool Spellings::is_separator(char32_t character) const {
  const auto holds_it = [=](const Spelling& name) { return name.text.find(character) != std::u32string::npos; };
  return is_folded_separator(character) && std::none_of(names_.begin(), names_.end(), holds_it);
}

}  // namespace mastermind
