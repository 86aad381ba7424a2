#include "mastermind/text/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "mastermind/base/catalogue.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind {
namespace {

/// The name of each sense's list in locales/*/typed.txt, in the order of Sense.
constexpr std::array<std::string_view, static_cast<std::size_t>(Sense::unknown)> sense_lists{
    "numbers",    "all",   "both",     "rest",     "win",    "exact",    "misplaced", "present", "absent", "either",
    "right",      "wrong", "place",    "negation", "among",  "digit",    "color",     "verb",    "and",    "filler",
    "answer",     "tally", "guess",    "code",     "row",    "note",     "title",     "printed", "bulls",  "doubt",
    "retraction", "seek",  "property", "detail",   "repeat", "distinct", "may"};

using Tokens = std::vector<std::u32string>;

/// Splits a text into runs of digits, runs of letters and single symbols. Their senses are not looked up yet.
Words tokens_in(std::u32string_view typed) {
  const bool is_signed = has_any_of(typed, U"+");  // then a dash is a minus sign, as in `+1 -2`
  Words tokens;
  for (std::size_t at = 0; at < typed.size(); ++at) {
    if (typed[at] == U' ') continue;
    const std::u32string folded = fold(typed.substr(at, 1));
    // A capital after a small letter starts a new word, as in `numWhite`.
    const bool is_camel_case =
        at > 1 && typed[at] >= U'A' && typed[at] <= U'Z' && typed[at - 1] >= U'a' && typed[at - 1] <= U'z';
    const bool touches = !tokens.empty() && tokens.back().end == at && !is_camel_case;
    const auto both = [&](auto is_of_kind) { return is_of_kind(folded[0]) && is_of_kind(tokens.back().text[0]); };
    if (touches && (folded.empty() || both(is_ascii_digit) || both(is_folded_letter))) {
      tokens.back().text += folded;
      ++tokens.back().end;
    } else if (!folded.empty() && (!is_punctuation(folded[0]) || (is_signed && folded == U"-"))) {
      tokens.push_back({Sense::unknown, folded, 0, at, at + 1});
    }
  }
  return tokens;
}

/// Returns a word, followed by its stem for each listed ending that it has.
Tokens stems_of(const std::u32string& token) {
  static const Tokens endings = listed_words("typed.endings").front();
  Tokens stems{token};
  for (const std::u32string& ending : endings) {
    if (token.size() > ending.size() + 1 && token.ends_with(ending)) {
      stems.push_back(token.substr(0, token.size() - ending.size()));
    }
  }
  return stems;
}

struct ListedPhrase {
  Tokens tokens;
  Sense sense;
  int line;
};

const std::vector<ListedPhrase>& phrases_starting_with(const std::u32string& stem) {
  static const auto phrases = [] {
    std::unordered_map<std::u32string, std::vector<ListedPhrase>> by_start{{U"", {}}};
    for (std::size_t sense = 0; sense < sense_lists.size(); ++sense) {
      const std::vector<Tokens> lines = listed_words("typed." + std::string(sense_lists[sense]));
      for (int line = 0; line < std::ssize(lines); ++line) {
        for (const std::u32string& entry : lines[line]) {
          Tokens tokens;
          for (const Word& token : tokens_in(entry)) tokens.push_back(token.text);
          by_start[tokens.at(0)].push_back({tokens, static_cast<Sense>(sense), line});
        }
      }
    }
    return by_start;
  }();
  const auto found = phrases.find(stem);
  return found == phrases.end() ? phrases.at(U"") : found->second;
}

bool starts_with(std::span<const Word> tokens, const Tokens& phrase) {
  const auto is_form = [](const std::u32string& listed, const Word& token) {
    if (token.text == listed) return true;
    const Tokens stems = token.text.starts_with(listed) ? stems_of(token.text) : Tokens();
    return std::find(stems.begin(), stems.end(), listed) != stems.end();
  };
  const auto is_apart = [](const Word& left, const Word& right) { return right.start > left.end + 1; };
  const auto first = tokens.first(std::min(phrase.size(), tokens.size()));
  return std::equal(phrase.begin(), phrase.end(), first.begin(), first.end(), is_form) &&
         std::adjacent_find(first.begin(), first.end(), is_apart) == first.end();
}

/// Finds the longest listed phrase at the front of `tokens`, adds a Word for each of its senses, and returns its number
/// of tokens.
std::size_t take_phrase(std::span<const Word> tokens, Words& words) {
  Word first = tokens.front();
  Words senses;
  std::size_t longest = 0;
  for (const std::u32string& stem : stems_of(first.text)) {
    const std::size_t to_beat = longest;
    for (const ListedPhrase& phrase : phrases_starting_with(stem)) {
      const std::size_t size = phrase.tokens.size();
      if (size <= to_beat || size < longest || !starts_with(tokens, phrase.tokens)) continue;
      if (size > longest) senses.clear();
      longest = size;
      std::u32string text = stem;
      for (std::size_t at = 1; at < size; ++at) text += U' ' + phrase.tokens[at];
      if (has_sense(senses, {phrase.sense})) continue;
      senses.push_back({phrase.sense, text, phrase.line, first.start, tokens[size - 1].end});
    }
  }
  if (first.is_numeral()) {
    first.sense = Sense::number;
    first.value = first.text.size() > 2 ? 100 : row_number(first.text).value_or(0);
  }
  if (senses.empty()) senses.push_back(first);
  words.insert(words.end(), senses.begin(), senses.end());
  return std::max<std::size_t>(longest, 1);
}

}  // namespace

bool has_letters(std::u32string_view text) {
  return std::any_of(text.begin(), text.end(), [](char32_t character) {
    return is_folded_letter(character) ||
           (character >= U'A' && is_folded_letter(fold(std::u32string_view(&character, 1))[0]));
  });
}

bool is_punctuation(char32_t character) {
  return is_folded_separator(character) || has_any_of(U"=*_!…", {&character, 1}) || is_arrow(character) ||
         (character >= U'─' && character <= U'╿');
}

std::u32string trim_blanks(std::u32string_view text) { return decode_utf8(trim(encode_utf8(text))); }

bool Word::is(std::initializer_list<Sense> senses) const {
  return std::find(senses.begin(), senses.end(), sense) != senses.end();
}

bool Word::names_key_pegs() const {
  return is({Sense::exact, Sense::misplaced, Sense::present, Sense::place}) &&
         (text.size() > 1 || !is_folded_letter(text.front()));
}

bool has_sense(std::span<const Word> words, std::initializer_list<Sense> senses) {
  return std::any_of(words.begin(), words.end(), [&](const Word& word) { return word.is(senses); });
}

bool names_key_pegs(std::span<const Word> words) {
  return std::any_of(words.begin(), words.end(), [](const Word& word) { return word.names_key_pegs(); });
}

Words words_in(std::u32string_view typed) {
  const Words tokens = tokens_in(typed);
  Words words;
  words.reserve(tokens.size());
  for (std::size_t at = 0; at < tokens.size();) at += take_phrase(std::span(tokens).subspan(at), words);
  return words;
}

std::vector<std::vector<std::string_view>> listed_words(std::string_view key, Language language) {
  std::vector<std::vector<std::string_view>> lines(1);
  const std::string_view list = catalogue_pattern(language, key);
  for (std::size_t start = 0, end = 0; start < list.size(); start = list.find_first_not_of(' ', end + 1)) {
    end = std::min(list.find_first_of(",\n", start), list.size());
    if (end > start) lines.back().push_back(list.substr(start, end - start));
    if (list.substr(end).starts_with('\n')) lines.emplace_back();
  }
  return lines;
}

std::vector<std::vector<std::u32string>> listed_words(std::string_view key) {
  std::vector<Tokens> folded;
  for (const Language language : {Language::english, Language::french}) {
    const auto lines = listed_words(key, language);
    folded.resize(std::max(folded.size(), lines.size()));
    for (std::size_t line = 0; line < lines.size(); ++line) {
      for (const std::string_view entry : lines[line]) folded[line].push_back(fold(entry));
    }
  }
  return folded;
}

}  // namespace mastermind
