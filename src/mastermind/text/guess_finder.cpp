#include "mastermind/text/guess_finder.hpp"

#include <algorithm>

#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/read_code.hpp"

namespace mastermind {
namespace {

Text spanning(Text first, Text last) { return {first.begin(), static_cast<std::size_t>(last.end() - first.begin())}; }
Text between(Text left, Text right) { return {left.end(), static_cast<std::size_t>(right.begin() - left.end())}; }

/// The separator in the gap between two pegs, without blanks and quotes.
std::u32string separator_in(Text gap) {
  std::u32string joint = fold(gap);
  std::erase_if(joint, [](char32_t character) { return has_any_of(U" \"'", {&character, 1}); });
  return joint;
}

std::size_t numbers_in_answer(const Rules& rules) {
  if (rules.feedback == FeedbackRule::positions) return rules.pegs;
  return rules.feedback == FeedbackRule::placed ? 1 : 2;
}

bool is_whole_answer(const Rules& rules, const Words& rest) {
  return rest.size() == numbers_in_answer(rules) || (rest.size() > 1 && !rest[1].is_numeral());
}

/// Whether unevenly spaced digits may be a short guess and its counts. They cannot if a `:` or `=` follows them.
bool may_hold_an_answer(Text line, Text guess) {
  return !has_letters(guess) && !has_any_of(text_after(line, guess).substr(0, 2), U":=");
}

/// Whether the words after a guess are a label with no number. In `1 1 2 1 black`, the last 1 may be that number, and
/// the guess a peg short.
bool starts_with_label(const Words& rest) {
  return !rest.empty() && rest[0].names_key_pegs() && has_letters(rest[0].text) && !has_sense(rest, {Sense::number});
}

bool may_be_name(const Rules& rules, Text piece) {
  return has_long_names(rules) && has_sense(words_in(piece), {Sense::unknown});
}

bool starts_with_date(Text text) {
  std::u32string shape(text.substr(0, 11));
  std::replace_if(shape.begin(), shape.end(), is_ascii_digit, U'9');
  std::replace_if(shape.begin(), shape.end(), [](char32_t joint) { return joint == U'/' || joint == U'.'; }, U'-');
  return (shape.starts_with(U"9999-99-99") || shape.starts_with(U"99-99-9999")) && !shape.ends_with(U"99999") &&
         !shape.ends_with(U"-999");
}

}  // namespace

GuessFinder::GuessFinder(const Rules& rules) : rules_(rules), spellings_(rules.palette) {
  for (const Spellings::Spelling& spelling : spellings_.joinable()) symbols_ += spelling.text;
}

bool GuessFinder::is_code(Text text) const {
  return spells_code(rules_, spellings_, encode_utf8(without_emphasis(text)));
}

std::u32string GuessFinder::without_emphasis(Text guess) const {
  std::u32string plain(guess);
  std::erase_if(plain, [this](char32_t character) { return character == U'*' && !is_symbol(character); });
  return plain;
}

GuessFinder::Pieces GuessFinder::pieces_of(Text line) const {
  const auto is_gap = [this](char32_t character) {
    const std::u32string folded = fold(Text(&character, 1));
    return !folded.empty() && !is_ascii_digit(folded[0]) && !is_folded_letter(folded[0]) &&
           !has_any_of(symbols_, folded);
  };
  Pieces pieces;
  for (std::size_t start = 0, end = 0; start < line.size(); start = ++end) {
    if (is_ascii_digit(line[start]) && starts_with_date(line.substr(start))) end += 10;
    // A question mark within a word may stand for a peg.
    const auto is_within = [&] { return line[end] == U'?' && end > start && has_letters(line.substr(end + 1, 1)); };
    while (end < line.size() && (!is_gap(line[end]) || is_within())) ++end;
    const std::u32string folded = fold(line.substr(start, end - start));
    if (!folded.empty() && !spellings_.joins_pegs(folded)) pieces.push_back(line.substr(start, end - start));
  }
  return pieces;
}

/// Whether a piece that spells a code is more likely an ordinary word, as happens when pegs are letters. With more than
/// 12 letters in the palette, a piece in lower case is a code only where a guess would stand.
bool GuessFinder::is_plain_word(Text line, Text piece) const {
  if (!has_letters(piece) || is_color(piece)) return false;
  const bool is_known = !has_sense(words_in(piece), {Sense::unknown});
  const bool has_capitals_only = !has_any_of(piece, U"abcdefghijklmnopqrstuvwxyz");
  const bool has_few_letters = rules_.colors() <= 12;
  if (is_known || has_few_letters || has_capitals_only) return is_known && !(has_few_letters && has_capitals_only);
  const Words rest = words_in(text_after(line, piece));
  const Text before = text_before(line, piece);
  const bool follows_word = !has_any_of(before.substr(std::max<std::size_t>(before.size(), 2) - 2), U":>?|") &&
                            (has_letters(before) || words_in(before).size() > 1);
  return piece[0] < U'a' || follows_word || (!rest.empty() && has_letters(rest[0].text));
}

/// Finds a code written as one piece for each peg, from piece `start`. The pegs must share one separator, and another
/// must set them off from their neighbours. With `may_run_on`, numbers may follow with the same separator.
std::optional<Text> GuessFinder::pegs_from(Text line, const Pieces& pieces, std::size_t start, bool may_run_on) const {
  const std::size_t end = start + rules_.pegs;
  if (rules_.pegs == 1 || end > pieces.size() || !is_color(pieces[start])) return std::nullopt;
  const Text inner = between(pieces[start], pieces[start + 1]);
  const auto pegs = std::span(pieces).subspan(start, rules_.pegs);
  const auto breaks_off = [&](Text left, Text right) {
    const Text gap = between(left, right);
    return !is_color(right) || (!has_letters(gap) && separator_in(gap) != separator_in(inner));
  };
  if (std::adjacent_find(pegs.begin(), pegs.end(), breaks_off) != pegs.end()) return std::nullopt;
  const auto is_uneven = [&](Text left, Text right) { return between(left, right) != inner; };
  const bool is_even = std::adjacent_find(pegs.begin(), pegs.end(), is_uneven) == pegs.end();
  const bool has_digits = row_number(pieces[start]).has_value();
  const auto runs_on = [&](Text neighbour, Text gap) {
    const bool is_alike = is_color(neighbour) || (has_digits && row_number(neighbour)) ||
                          (neighbour.data() < inner.data() && may_be_name(rules_, neighbour));
    return is_alike && (is_even ? gap == inner : separator_in(gap) == separator_in(inner));
  };
  const Text guess = spanning(pieces[start], pieces[end - 1]);
  if (has_digits && !is_even && may_hold_an_answer(line, guess)) return std::nullopt;
  // In `1 1 2 2 1 0` nothing sets the answer off from the guess, and in `3;1;1;2;2;1;0` nothing sets off the row's
  // number either.
  const Words rest = words_in(text_after(line, guess));
  if (may_run_on && has_digits && rest.size() == numbers_in_answer(rules_) && start == 1 && inner != U" ") return guess;
  if (start > 0 && runs_on(pieces[start - 1], between(pieces[start - 1], pieces[start]))) return std::nullopt;
  if (end < pieces.size() && runs_on(pieces[end], between(pieces[end - 1], pieces[end]))) {
    const bool is_last_peg = has_any_of(fold(text_after(line, pieces[end]).substr(0, 2)), U"=:\")]");
    if (!may_run_on || !has_digits || !is_whole_answer(rules_, rest) || is_last_peg) return std::nullopt;
  } else if (has_digits && starts_with_label(rest) && between(pieces[end - 1], pieces[end]) == inner) {
    return std::nullopt;
  }
  return is_code(guess) ? std::optional(guess) : std::nullopt;
}

std::optional<Text> GuessFinder::code_in(Text line) const {
  // Two forms are tried before the line is split at punctuation: canonical text, whose names may hold some, and digits
  // typed without Shift, as &é"' for 1234.
  const Text canonical = line.substr(0, line.find(U'='));
  if (code_from_text(rules_, encode_utf8(canonical))) return canonical;
  const Text keys = line.substr(0, line.find_first_of(U" \u00A0\t;=", line.find_first_not_of(U" \u00A0\t")));
  if (has_any_of(keys, U"&éèçà\"'") && shifted_digits(encode_utf8(keys)) && is_code(keys)) return keys;

  const Pieces pieces = pieces_of(line);
  for (const bool may_run_on : {false, true}) {
    for (std::size_t start = 0; start < pieces.size(); ++start) {
      const Text piece = pieces[start];
      const bool numbers_row = start == 0 && row_number(piece) && text_after(line, piece).starts_with(U". ") &&
                               code_in(text_after(line, piece));
      if (!may_run_on && std::ssize(piece) >= rules_.pegs && !numbers_row && is_code(piece) &&
          !is_plain_word(line, piece))
        return piece;
      if (const auto guess = pegs_from(line, pieces, start, may_run_on)) return guess;
    }
  }
  return std::nullopt;
}

void GuessFinder::count_lengths(Text line, std::map<int, int, std::greater<>>& codes) const {
  int run = 0;
  for (const Text piece : pieces_of(line)) {
    run = is_color(piece) ? run + 1 : 0;
    const std::u32string folded = fold(piece);
    const bool is_spelt = folded.find_first_not_of(symbols_) == Text::npos && !is_plain_word(line, piece);
    ++codes[run > 0 || !is_spelt ? run : static_cast<int>(folded.size())];
  }
}

std::optional<Text> GuessFinder::damaged_code_in(Text line) const {
  const Pieces pieces = pieces_of(line);
  for (std::size_t start = 0; start < pieces.size(); ++start) {
    const Text piece = pieces[start];
    const auto pegs = std::count_if(piece.begin(), piece.end(), [this](char32_t character) {
      return is_ascii_digit(character) || (character >= U'A' && character <= U'Z' && is_color({&character, 1}));
    });
    if (piece.size() > 2 && 2 * pegs >= std::ssize(piece) && !starts_with_date(piece)) return piece;
    // A damaged code may also be a run of pieces that share one separator, if most of them are colours.
    std::size_t end = start + 1;
    int colors = static_cast<int>(is_color(piece));
    for (; end < pieces.size() && (end < start + rules_.pegs || is_color(pieces[end])); ++end) {
      const Text gap = between(pieces[end - 1], pieces[end]);
      if (!has_letters(gap) && separator_in(gap) != separator_in(between(piece, pieces[start + 1]))) break;
      colors += static_cast<int>(is_color(pieces[end]));
    }
    if (2 * colors > rules_.pegs && colors > 1) return spanning(piece, pieces[end - 1]);
  }
  return std::nullopt;
}

}  // namespace mastermind
