#include "mastermind/text/statements.hpp"

#include <algorithm>

#include "mastermind/base/unless_refused.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/segments.hpp"
#include "mastermind/text/spellings.hpp"

namespace mastermind {
namespace {

/// Reads one entry of a legend, such as "Black = right place". Returns false if the text is not one, or if it gives a
/// known label another meaning, which the user must confirm.
bool read_entry(const Rules& rules, Text entry, Language language, Glossary& legend) {
  const std::size_t equals =
      std::min({entry.find_first_of(U"=:→"), entry.find(U" - "), entry.find(U"   ", entry.find_first_not_of(U' '))});
  if (equals == Text::npos) return false;
  const auto term_in = [&](Text label) {
    const auto answer = unless_refused([&] { return parse_answer(rules, label, language); });
    return answer && !answer->terms.empty() ? answer->terms[0] : Term{};
  };
  const Words said = words_in(entry.substr(equals + 1));
  const bool is_counted = has_sense(said, {Sense::number});
  const Term meant = term_in((is_counted ? U"" : U"1 ") + std::u32string(entry.substr(equals + 1)));
  Term sign = term_in(entry.substr(0, equals));
  if (sign.label.empty()) sign = term_in(U"1 " + std::u32string(entry.substr(0, equals)));
  const bool is_sign =
      !sign.meanings.empty() || (sign.label.size() == 1 && trim_blanks(entry.substr(0, equals)).size() < 4);
  if (meant.meanings.size() != 1 || meant.count != 1 || !is_sign || sign.label.empty() ||
      has_any_of(entry.substr(0, equals), U"0123456789"))
    return false;
  legend[sign.label] = *meant.meanings.begin();
  return sign.meanings.size() != 1 || sign.meanings == meant.meanings;
}

bool read_legend(const Rules& rules, Text sentence, Language language, Glossary& legend) {
  // The comma before the next `=` ends an entry.
  for (std::size_t end = 0; !sentence.empty(); sentence.remove_prefix(std::min(end + 1, sentence.size()))) {
    const std::size_t next = sentence.find_first_of(U"=:→", sentence.find_first_of(U"=:→") + 1);
    end = next == Text::npos ? sentence.size() : std::min(sentence.find_last_of(U",;|", next), sentence.size());
    if (!read_entry(rules, sentence.substr(0, end), language, legend)) return false;
  }
  return true;
}

/// Removes the numbers that are no condition on the secret: the code's length ("4 digits"), the number of colours,
/// which may set `symbols`, and numbers that count guesses or name a puzzle.
void take_counts(const Rules& rules, Words& words, std::optional<Palette>& symbols) {
  for (std::size_t at = words.size(); at-- > 0;) {
    if (!words[at].is({Sense::number}) || (words[at].value == 0 && !words[at].is_numeral())) continue;
    const int count = words[at].value;
    const auto next = std::span(words).subspan(at + 1).first(std::min<std::size_t>(words.size() - at - 1, 2));
    const bool counts_colors = has_sense(next.first(next.empty() ? 0 : 1), {Sense::color}) && count != rules.pegs;
    if (counts_colors && count > 1 && count < 10 && rules.palette[0].size() == 1 && !symbols) {
      symbols = make_rules(has_letters(words_in(fold(rules.palette[0]))[0].text) ? Preset::letters : Preset::classic,
                           {.pegs = 1, .colors = count})
                    .palette;
    }
    const bool is_label = has_sense(next, {Sense::row, Sense::guess}) ||
                          (at > 0 && words[at - 1].is({Sense::row, Sense::guess, Sense::title}));
    const bool is_article = count == 1 && !words[at].is_numeral() && (next.empty() || !next[0].is_numeral());
    const bool is_length =
        count == rules.pegs && !next.empty() && has_sense(next, {Sense::digit, Sense::color, Sense::filler});
    if (is_label || is_article || is_length || (counts_colors && (symbols || count == rules.colors())))
      words.erase(words.begin() + static_cast<std::ptrdiff_t>(at));
  }
}

/// Finds a list of symbols, as in "the colours are R, G, B, Y and W", and removes it from `words`. To differ from a
/// guess, the list must be longer than a code.
std::optional<Palette> take_list(const Rules& rules, Text text, Words& words) {
  const Spellings spellings(rules.palette);
  Palette symbols;
  Words others;
  std::size_t last = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::vector<Color> colors = spellings.meanings(words[at].text);
    const bool is_symbol =
        colors.size() == 1 &&
        (words[at].text.size() > 2 || (text[words[at].start] < U'a' && rules.palette[colors[0]].size() == 1));
    if (is_symbol && at > last + 3 && std::ssize(symbols) <= rules.pegs) symbols.clear();
    if (is_symbol && (symbols.empty() || at <= last + 3)) {
      if (std::count(symbols.begin(), symbols.end(), rules.palette[colors[0]]) == 0)
        symbols.push_back(rules.palette[colors[0]]);
      last = at;
    } else {
      others.push_back(words[at]);
    }
  }
  if (std::ssize(symbols) <= std::max(rules.pegs, 4)) return std::nullopt;
  words = others;
  return symbols;
}

bool is_subject(const Word& word) { return word.is({Sense::code, Sense::digit, Sense::color}); }

bool is_denial(const Word& word) {
  return word.is({Sense::negation}) || (word.is({Sense::number}) && word.value == 0 && !word.is_numeral());
}

/// Whether a sentence has unknown words that could be a condition on the code. In an invitation to find the code, only
/// the words after "the code is" count. In a sentence about repeats, only those after an "and" do.
bool says_more(const Words& words, bool of_repeats) {
  const auto find = [&](auto from, Sense sense) {
    return std::find_if(from, words.end(), [=](const Word& word) { return word.is({sense}); });
  };
  auto said = of_repeats ? find(words.begin(), Sense::conjunction) : words.begin();
  if (!of_repeats && has_sense(words, {Sense::seek, Sense::guess}))
    said = find(std::find_if(said, words.end(), is_subject), Sense::verb);
  return std::any_of(said, words.end(),
                     [](const Word& word) { return word.is({Sense::unknown}) && has_letters(word.text); });
}

/// Whether a sentence gives away a digit of the secret, as in "there is a 7", `?4?` or `x + y = 6`.
bool names_a_digit(Text sentence, const Words& words) {
  const auto is_named = [&](const Word& before, const Word& digit) {
    return digit.is_numeral() &&
           (Text(U" a an ? contains has un contient ").find(U' ' + before.text + U' ') != Text::npos ||
            has_any_of(sentence.substr(before.end, digit.start - before.end), U"=<>"));
  };
  return std::adjacent_find(words.begin(), words.end(), is_named) != words.end();
}

/// Whether a sentence about repeats allows them. The result is empty if it neither clearly allows nor clearly forbids
/// them.
std::optional<bool> allows_repeats(const Words& words) {
  const auto denials = std::count_if(words.begin(), words.end(), is_denial);
  const bool of_repeating = has_sense(words, {Sense::repeat});
  const bool has_may = has_sense(words, {Sense::may});
  if (denials == 0 && has_may) return of_repeating ? std::optional(true) : std::nullopt;
  return denials == (of_repeating ? 1 : 0) ? std::optional(false) : std::nullopt;
}

/// The palette of the symbols from `low` to `high`. It is empty unless that is a likely range for a game.
std::optional<Palette> symbols_from(char32_t low, char32_t high) {
  constexpr char32_t fewest_symbols = 4;  // a shorter range, such as `1-2`, is more likely an answer
  const char32_t end = is_ascii_digit(low) ? U'9' : low + (U'z' - U'a');
  if (!has_any_of(U"01Aa", {&low, 1}) || high + 1 < low + fewest_symbols || high > end) return std::nullopt;
  Palette symbols;
  for (char32_t symbol = low; symbol <= high; ++symbol)
    symbols.emplace_back(1, static_cast<char>(symbol >= U'a' ? symbol - U'a' + U'A' : symbol));
  return symbols;
}

/// Reads what a sentence says about the secret into `statement`. A rule such as "no digit comes twice" is kept only if
/// nothing qualifies it, as "twice in a row" does.
void read_conditions(const Rules& rules, Text sentence, Words words, Statement& statement) {
  const auto has = [&](std::initializer_list<Sense> senses) { return has_sense(words, senses); };
  const bool has_subject =
      std::any_of(words.begin(), words.end(), is_subject) || words[0].text == U"it" || words[0].text == U"il";
  std::optional<Palette> symbols =
      has_subject || has({Sense::seek, Sense::guess}) ? take_range(sentence, words) : std::nullopt;
  if (!symbols) symbols = take_list(rules, sentence, words);
  take_counts(rules, words, symbols);
  const auto denials = std::count_if(words.begin(), words.end(), is_denial);
  const bool has_number = std::any_of(words.begin(), words.end(),
                                      [](const Word& word) { return word.is({Sense::number}) && !is_denial(word); });
  const bool of_repeats = has({Sense::repeat}) || (has({Sense::distinct}) && (has_subject || !has({Sense::unknown})));
  const bool is_narrowed = has({Sense::property, Sense::retraction}) ||
                           ((has_subject || has_number || of_repeats) && has({Sense::detail, Sense::doubt}));
  if (symbols && !is_narrowed && (denials == 0 || of_repeats)) statement.symbols = symbols;
  statement.has_other_condition |=
      is_narrowed || (has_subject && has_number) || ((has_subject || of_repeats) && says_more(words, of_repeats));
  if (!of_repeats) {
    statement.has_other_condition |= (denials > 0 && (has_subject || has_number || denials > 1)) ||
                                     has({Sense::wrong}) || names_a_digit(sentence, words);
    return;
  }
  const std::optional<bool> repeats =
      is_narrowed || has_number || has_any_of(sentence, U"?") ? std::nullopt : allows_repeats(words);
  if (repeats) statement.repeats = repeats;
  statement.has_other_condition |= !repeats;
}

}  // namespace

std::optional<Palette> take_range(Text text, Words& words) {
  for (auto first = words.begin(); first != words.end(); ++first) {
    for (auto last = first + 1; last != words.end() && last < first + 3; ++last) {
      const Text joint = text.substr(first->end, last->start - first->end);
      const bool is_joined = last == first + 1
                                 ? has_any_of(fold(joint), U"-.…")
                                 : Text(U" to and et a through ").find(U' ' + first[1].text + U' ') != Text::npos;
      const bool are_single = first->end == first->start + 1 && last->end == last->start + 1;
      std::optional<Palette> symbols = symbols_from(text[first->start], text[last->start]);
      if (!is_joined || !are_single || !symbols) continue;
      words.erase(first, last + 1);
      return symbols;
    }
  }
  return std::nullopt;
}

Statement statement_in(const Rules& rules, Text text, Language language) {
  Statement statement;
  for (const Text sentence : sentences_in(text)) {
    const Words words = words_in(sentence);
    if (words.empty() || read_legend(rules, sentence, language, statement.legend)) continue;
    Words unlisted = words;
    const bool names_keys = names_key_pegs(words) && !take_list(rules, sentence, unlisted);
    const bool defines_signs = has_any_of(sentence, U"=") && has_sense(words, {Sense::right, Sense::wrong});
    statement.mentions_key_pegs |=
        names_keys || defines_signs || std::any_of(words.begin(), words.end(), [](const Word& word) {
          return word.is({Sense::retraction}) && word.value == 0;
        });
    if (!names_keys || has_sense(words, {Sense::property, Sense::repeat, Sense::retraction}))
      read_conditions(rules, sentence, words, statement);
  }
  return statement;
}

}  // namespace mastermind
