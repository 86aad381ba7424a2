#include "mastermind/text/read_feedback.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "mastermind/base/unless_refused.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/answer_grammar.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/fold.hpp"

// The first half of the grammar of answers: splitting a text into terms. answer_meanings.cpp says what they mean.

namespace mastermind {
namespace {

constexpr std::size_t max_terms = 4;
constexpr std::array meaning_of_mark{Meaning::absent, Meaning::misplaced, Meaning::exact};

Error unknown_in_answer(Text word) {
  return Error(Message("answer.unknown_word").with("typed", excerpt(encode_utf8(word), 20)));
}

std::set<Meaning> meanings_of_mark(const std::u32string& sign) {
  static const auto marks = listed_words("typed.marks");
  for (std::size_t mark = 0; mark < marks.size(); ++mark) {
    if (std::count(marks[mark].begin(), marks[mark].end(), sign) > 0) return {meaning_of_mark.at(mark)};
  }
  return has_any_of(sign, U"·._-") ? std::set{Meaning::absent} : std::set<Meaning>();
}

/// Splits a text into signs, one for each key peg: either their names, or single characters. The result is empty if the
/// text holds other words.
std::vector<Term> signs_in(Text typed) {
  const Words words = words_in(typed);
  if (has_sense(words, {Sense::number, Sense::all, Sense::win})) return {};
  std::vector<Term> signs;
  // Names and lone letters must not be mixed: beside a whole word, a letter is more likely an article than a key peg.
  std::set<bool> kinds;
  for (std::size_t at = 0; at < typed.size(); ++at) {
    const auto word = std::find_if(words.begin(), words.end(), [=](const Word& one) { return one.start == at; });
    Text sign = typed.substr(at, word == words.end() ? 1 : word->end - at);
    const bool is_word = fold(sign).size() > 1;
    const bool is_name =
        is_word && (word->is({Sense::exact, Sense::misplaced, Sense::answer}) || !meanings_of_mark(fold(sign)).empty());
    if (is_word && !is_name && has_any_of(sign, U"adefhiklmpqstuz")) return {};
    if (!is_name) sign = sign.substr(0, 1);
    at += sign.size() - 1;
    const std::u32string label = is_name ? word->text : fold(sign);
    if (label.empty() || (is_name && word->is({Sense::answer})) ||
        (is_punctuation(label[0]) && !has_any_of(label, U"-_.·*")))
      continue;
    if (has_letters(label)) kinds.insert(is_name);
    signs.push_back({1, meanings_of_mark(label), label, std::u32string(sign)});
  }
  return kinds.size() > 1 ? std::vector<Term>() : signs;
}

/// Parses signs as one mark for each peg. `g` is green, but among French initials it is gris. If two different signs
/// would mean the same mark, both are left unresolved.
ParsedAnswer from_marks(const Rules& rules, std::vector<Term> signs, Language language) {
  if (std::ssize(signs) != rules.pegs) {
    throw Error(Message("answer.wrong_length").with("pegs", rules.pegs).with("given", signs.size()));
  }
  std::u32string all;
  for (const Term& sign : signs) all += sign.label.size() == 1 ? sign.label : U"";
  const bool is_french = has_any_of(all, U"vj") || (language == Language::french && !has_any_of(all, U"-_.ybx"));
  std::map<std::set<Meaning>, std::set<std::u32string>> labels;
  for (Term& sign : signs) {
    if (sign.label == U"g" && is_french) sign.meanings = {Meaning::absent};
    labels[sign.meanings].insert(sign.label);
  }
  for (Term& sign : signs) {
    if (labels[sign.meanings].size() > 1) sign.meanings.clear();
  }
  return {ParsedAnswer::Form::marks, std::move(signs)};
}

/// Counts the signs of an answer, so that `RRW` becomes `2 R 1 W`. Dots stand for empty holes. Only the letters r, n, w
/// and b have a known meaning.
ParsedAnswer from_signs(const Rules& rules, const std::vector<Term>& signs) {
  std::vector<Term> terms;
  for (const Term& sign : signs) {
    const auto same =
        std::find_if(terms.begin(), terms.end(), [&](const Term& term) { return term.words[0].text == sign.label; });
    if (same != terms.end()) ++same->count;
    if (same != terms.end() || has_any_of(sign.label, U"·._")) continue;
    const bool is_known = sign.label.size() > 1 || sign.label[0] > U'z' || has_any_of(sign.label, U"rnwb");
    terms.push_back({1, {}, U"", sign.typed, {is_known ? words_in(sign.label).front() : Word{.text = sign.label}}});
  }
  return {ParsedAnswer::Form::signs, terms.empty() ? terms : interpret(rules, terms).terms};
}

/// Parses marks that are written as digits, such as `02112`. A single 0 marks every peg 0.
ParsedAnswer from_numbered_marks(const Rules& rules, const Words& numbers, bool is_zero) {
  std::vector<Term> terms;
  for (const Word& number : numbers) {
    for (const char32_t digit : number.text) {
      if (digit < U'0' || digit > U'2') throw unknown_in_answer({&digit, 1});
      terms.push_back({1, {meaning_of_mark.at(digit - U'0')}});
    }
  }
  if (std::ssize(terms) == rules.pegs || (is_zero && terms.size() == 1)) return {.terms = terms};
  throw Error(Message("answer.wrong_length").with("pegs", rules.pegs).with("given", terms.size()));
}

/// Parses numbers without labels, in the rule's order. If there are too many or too few, they get no meaning, so that
/// the board's reader can ask about them.
ParsedAnswer from_numbers(const Rules& rules, Words numbers) {
  using enum Meaning;
  const bool is_zero = numbers.size() == 1 && numbers[0].value == 0;
  if (is_zero && !numbers[0].is_numeral()) return {ParsedAnswer::Form::tally};
  if (rules.feedback == FeedbackRule::positions) return from_numbered_marks(rules, numbers, is_zero);
  std::vector<Meaning> order{exact, misplaced};
  if (rules.feedback != FeedbackRule::pegs) order = {present, exact};
  const bool is_win = numbers.size() == 1 && numbers[0].value == rules.pegs && rules.feedback == FeedbackRule::pegs;
  if (numbers.size() == 1 && numbers[0].is_numeral() && numbers[0].text.size() == 2 && !is_zero &&
      rules.feedback != FeedbackRule::placed) {
    if (rules.pegs >= 10) throw Error(Message("answer.needs_separator"));
    numbers = {{.value = numbers[0].value / 10}, {.value = numbers[0].value % 10}};
  } else if (rules.feedback == FeedbackRule::placed || is_zero || is_win) {
    order = {exact};
  }
  std::vector<Term> terms;
  for (const Word& number : numbers) {
    terms.push_back({number.value});
    if (numbers.size() == order.size()) terms.back().meanings = {order[terms.size() - 1]};
  }
  return {.terms = terms};
}

/// Puts each number next to its label: `red/white: 2/1` becomes `red: 2, white: 1`.
Words paired(Words words) {
  const auto is_key = [](const Word& word) { return word.is({Sense::exact, Sense::misplaced, Sense::either}); };
  if (words.size() == 4 && is_key(words[0]) && is_key(words[1]) && words[2].is_numeral() && words[3].is_numeral())
    std::swap(words[1], words[2]);
  return words;
}

/// Parses numbers with labels, which may come after them (`2 red 1 white`) or before (`red: 2, white: 1`).
ParsedAnswer from_words(const Rules& rules, Text typed, const Words& words) {
  const auto is_count = [](const Word& word) { return word.is({Sense::number, Sense::rest}); };
  const bool number_first = !is_count(words.back());
  std::vector<Term> terms;
  Words waiting;
  for (const Word& word : words) {
    if (is_count(word)) terms.push_back({.count = word.value, .words = std::exchange(waiting, {})});
    if (!word.is({Sense::number})) (number_first && !terms.empty() ? terms.back().words : waiting).push_back(word);
  }
  // In "2 is well placed", the 2 is a peg and not a count, so the answer is refused.
  const auto names_digit = [](const Word& digit, const Word& verb) {
    return digit.is_numeral() && digit.value > 1 && (verb.text == U"is" || verb.text == U"est");
  };
  if (terms.empty() || std::adjacent_find(words.begin(), words.end(), names_digit) != words.end())
    throw Error(Message("answer.no_number"));
  for (const Word& word : words) {
    if (is_count(word) || !number_first) break;
    if (!word.is({Sense::verb, Sense::among})) throw Error(Message("answer.unpaired"));
  }
  for (Term& term : terms) {
    if (term.words.empty() || terms.size() > max_terms) throw Error(Message("answer.unpaired"));
    term.typed = typed.substr(term.words.front().start, term.words.back().end - term.words.front().start);
  }
  // "No digit" and "nothing is right" can only mean that no peg is present.
  const auto is_vague = [](const Word& word) {
    return word.is({Sense::digit, Sense::color, Sense::verb, Sense::right});
  };
  const bool is_none = terms.size() == 1 && terms[0].count == 0 && !has_any_of(typed, U"0") &&
                       std::all_of(terms[0].words.begin(), terms[0].words.end(), is_vague);
  return is_none ? ParsedAnswer{ParsedAnswer::Form::sentence} : interpret(rules, std::move(terms));
}

/// Whether a word can be dropped from an answer. Besides fillers, that is the "three" of "all three" and the "both" of
/// "two are right, both misplaced".
bool adds_nothing(const Word& word, const Words& before, int pegs) {
  if (word.is({Sense::filler, Sense::conjunction, Sense::answer, Sense::tally})) return true;
  if (before.empty()) return false;
  if (word.is({Sense::win})) return before.size() > 1 && before[0].value == pegs && before[1].is({Sense::exact});
  const Word& last = before.back();
  if (word.is({Sense::number})) return last.is({Sense::rest}) || (last.text == U"all" && last.value == word.value);
  return word.is({Sense::all, Sense::both}) && !last.is({Sense::negation}) && has_sense(before, {Sense::number}) &&
         before.front().value > 0 && has_sense(before, {Sense::right, Sense::present}) &&
         !has_sense(before, {Sense::exact, Sense::misplaced, Sense::place});
}

bool is_decoration(const Word& word) {
  return word.is({Sense::unknown}) && (word.text[0] > U'ÿ' || word.text == U"+") && !has_letters(word.text);
}

/// Whether the "a" at index `at` means one, as in "a black peg" and unlike in "à sa place".
bool means_one(const Words& words, std::size_t at, Text typed) {
  return at + 1 < words.size() && words[at + 1].sense <= Sense::color && typed[words[at].start] <= U'z';
}

/// Appends a word, turning "all" and "both" into numbers, and a win into "all well placed".
void add_word(Words& words, Word word, int pegs) {
  if (word.is({Sense::all, Sense::both, Sense::win}))
    words.push_back({Sense::number, U"all", word.is({Sense::both}) ? 2 : pegs, word.start, word.end});
  if (word.is({Sense::win})) word.sense = Sense::exact;
  if (!word.is({Sense::all, Sense::both})) words.push_back(std::move(word));
}

/// Parses digits that were typed without Shift on a French keyboard, as `é&` for 2,1. Stray punctuation uses the same
/// keys, so only a possible answer is accepted.
std::optional<ParsedAnswer> from_unshifted_keys(const Rules& rules, Text typed) {
  const auto digits =
      shifted_digits(encode_utf8(typed.substr(std::min(typed.find_first_not_of(U" =:"), typed.size()))));
  if (!digits || (trim(*digits).size() < 2 && trim(*digits) != "0") || typed.find_first_not_of(U" =:-_") == Text::npos)
    return {};
  const auto answer = unless_refused([&] { return from_numbers(rules, words_in(decode_utf8(*digits))); });
  if (!answer || answer->terms.empty() || !answer->is_understood()) return std::nullopt;
  return unless_refused([&] { return require_possible(rules, *readings_of(rules, *answer, {}).begin()), *answer; });
}

Feedback only_reading(const Rules& rules, const ParsedAnswer& answer, Language language) {
  const bool wants_one = rules.feedback == FeedbackRule::placed;
  if (answer.form == ParsedAnswer::Form::numbers && (answer.terms.empty() || !answer.is_understood())) {
    throw Error(
        Message(wants_one ? "answer.not_one_number" : "answer.not_two_numbers").with("given", answer.terms.size()));
  }
  for (const Term& term : answer.terms) {
    const auto is_unknown = [](const Word& word) { return word.sense > Sense::tally; };
    const auto unknown = std::find_if(term.words.begin(), term.words.end(), is_unknown);
    if (unknown != term.words.end()) throw unknown_in_answer(unknown->text);
    if (term.meanings.empty() && term.label != U"-")
      throw Error(Message("answer.unclear").with("typed", excerpt(encode_utf8(term.typed))));
  }
  Glossary glossary = usual_glossary(language);
  glossary[U"-"] = Meaning::nothing;
  std::set<Feedback> readings = readings_of(rules, answer, glossary);
  if (readings.size() > 1) std::erase_if(readings, [](const Feedback& one) { return one.misplaced < 0; });
  if (readings.size() == 1) return *readings.begin();
  if (rules.feedback == FeedbackRule::positions) throw Error(Message("answer.counts_for_marks"));
  if (readings.empty()) throw Error(Message(wants_one ? "answer.not_placed" : "answer.bad_sum"));
  throw Error(Message("answer.two_readings")
                  .with("first", describe(Rules{}, *readings.rbegin()))
                  .with("second", describe(Rules{}, *readings.begin())));
}

}  // namespace

Message answer_advice(FeedbackRule rule) {
  if (rule == FeedbackRule::positions) return Message("answer.how_positions");
  if (rule == FeedbackRule::placed) return Message("answer.how_placed");
  return Message(rule == FeedbackRule::pegs ? "answer.how_pegs" : "answer.how_present");
}

Words answer_words(Text typed, int pegs) {
  const Words all = words_in(typed);
  const bool is_worded =
      std::any_of(all.begin(), all.end(), [](const Word& word) { return word.text.size() > 2 && !word.is_numeral(); });
  Words words;
  for (std::size_t at = 0; at < all.size(); ++at) {
    Word word = all[at];
    const bool is_other_sense = at > 0 && all[at - 1].start == word.start;
    if (is_other_sense && word.sense > Sense::tally) continue;
    // "the others" must not also be read as "the other", which is 1
    if (is_other_sense && word.is({Sense::rest})) words.pop_back();
    // Among words, "a" is an article and not a key peg, and an emoji or a plus sign is decoration.
    const bool follows_count = !words.empty() && words.back().is({Sense::number});
    if (is_worded && word.text == U"a" && !follows_count) {
      if (!means_one(all, at, typed) || (!words.empty() && !all[at - 1].is({Sense::conjunction}))) continue;
      word = {Sense::number, U"one", 1, word.start, word.end};
    }
    if (adds_nothing(word, words, pegs) || (is_worded && is_decoration(word) && !follows_count)) continue;
    add_word(words, word, pegs);
  }
  return words;
}

ParsedAnswer parse_answer(const Rules& rules, Text typed, Language language) {
  if (const auto unshifted = from_unshifted_keys(rules, typed)) return *unshifted;
  // N/A would otherwise be read as two key pegs: n for noir, and the A of 1A2B.
  if (fold(typed).find(U"n/a") != Text::npos) throw unknown_in_answer(U"N/A");
  if (std::vector<Term> signs = signs_in(typed); !signs.empty()) {
    if (rules.feedback == FeedbackRule::positions) return from_marks(rules, std::move(signs), language);
    const ParsedAnswer answer = from_signs(rules, signs);
    if (std::ssize(signs) <= rules.pegs || answer.is_understood()) return answer;
  }
  const Words words = answer_words(typed, rules.pegs);
  // A dash may separate two numbers, but before the first it can only be a minus sign.
  if (!words.empty() && words[0].is_numeral() && fold(typed.substr(0, words[0].start)).ends_with(U'-')) {
    throw Error(Message("answer.negative"));
  }
  const auto is_number = [](const Word& word) { return word.is({Sense::number}); };
  const bool is_bare = std::all_of(words.begin(), words.end(), is_number);
  for (const Word& word : words) {
    if (word.is({Sense::doubt, Sense::retraction})) throw unknown_in_answer(word.text);
    if (!is_number(word) || word.value <= 99 || (is_bare && rules.feedback == FeedbackRule::positions)) continue;
    throw Error(Message("answer.huge_number").with("typed", excerpt(encode_utf8(word.text), 20)));
  }
  if (is_bare && !words.empty() && words[0].is_numeral() && has_sense(words_in(typed), {Sense::filler}))
    throw Error(Message("answer.unpaired"));
  if (is_bare && words.size() > max_terms && rules.feedback != FeedbackRule::positions) {
    throw Error(Message("answer.not_two_numbers").with("given", words.size()));
  }
  return is_bare ? from_numbers(rules, words) : from_words(rules, typed, paired(words));
}

Feedback read_feedback(const Rules& rules, std::string_view typed, Language language) {
  require_short(typed);
  try {
    return only_reading(rules, parse_answer(rules, decode_utf8(typed), language), language);
  } catch (const Error& error) {
    throw Error(
        Message("answer.unreadable").with("cause", error.message()).with("advice", answer_advice(rules.feedback)));
  }
}

}  // namespace mastermind
