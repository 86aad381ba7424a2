#include <algorithm>
#include <optional>
#include <utility>

#include "mastermind/text/answer_grammar.hpp"

// The second half of the grammar of answers: what each label may mean, and which answers the terms then add up to.

namespace mastermind {
namespace {

/// Combines the words of a label into one sense. "Wrong place" and "correct but not in the right place" are both
/// `misplaced`.
Sense sense_of(Words words) {
  const auto has = [&](std::initializer_list<Sense> senses) { return has_sense(words, senses); };
  if (std::any_of(words.begin(), words.end(), [](const Word& word) { return word.sense > Sense::verb; })) {
    return Sense::unknown;
  }
  std::erase_if(words, [](const Word& word) { return word.is({Sense::verb, Sense::among, Sense::rest}); });
  const auto is_at = [&](std::size_t at, std::initializer_list<Sense> senses) {
    return at < words.size() && words[at].is(senses);
  };
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool of_place = is_at(at + 1, {Sense::place}) ||
                          (is_at(at - 1, {Sense::place}) && !is_at(at + 1, {Sense::digit, Sense::color}));
    if (is_at(at, {Sense::wrong}) && of_place) words[at].sense = Sense::misplaced;
  }
  const auto denial =
      std::find_if(words.begin(), words.end(), [](const Word& word) { return word.is({Sense::negation}); });
  if (denial != words.end()) {
    const auto is_placing = [](const Word& word) { return word.is({Sense::right, Sense::place, Sense::exact}); };
    const bool denies_place = has({Sense::place, Sense::exact}) && denial + 1 != words.end() &&
                              std::all_of(denial + 1, words.end(), is_placing);
    words.erase(denial, words.end());
    if (!denies_place || !has({Sense::right, Sense::present})) return Sense::unknown;
    words.push_back({Sense::misplaced, U"not"});
  }
  const bool is_in = has({Sense::exact, Sense::misplaced, Sense::present, Sense::right, Sense::place});
  if ((has({Sense::misplaced}) && has({Sense::exact})) || (is_in && has({Sense::wrong, Sense::absent}))) {
    return Sense::unknown;
  }
  if (!has({Sense::misplaced}) && has({Sense::right}) && has({Sense::place})) return Sense::exact;
  for (const Sense sense :
       {Sense::misplaced, Sense::exact, Sense::absent, Sense::right, Sense::present, Sense::wrong, Sense::either}) {
    if (has({sense})) return sense;
  }
  return Sense::unknown;
}

std::u32string label_of(const Words& words) {
  std::u32string label;
  for (const Word& word : words) {
    if (word.is({Sense::verb, Sense::digit, Sense::among})) continue;
    const bool is_plural = word.text.size() > 3 && word.text.ends_with(U's');
    label += (label.empty() ? U"" : U" ") + word.text.substr(0, word.text.size() - (is_plural ? 1 : 0));
  }
  return label;
}

/// The words and senses of all the terms of an answer, since what one term means depends on the others.
struct TermContext {
  const Rules& rules;
  Words words;
  std::vector<Sense> senses;

  [[nodiscard]] bool counts(Sense sense) const { return std::count(senses.begin(), senses.end(), sense) > 0; }
  [[nodiscard]] bool is_sentence() const { return has_sense(words, {Sense::digit, Sense::verb}); }

  /// The meanings of a term such as "2 correct" or "2 present". It says that pegs are in the code, and only the other
  /// terms can tell whether they are well placed.
  [[nodiscard]] std::set<Meaning> meanings_of_right(const Term& term, Sense sense, bool leads) const {
    using enum Meaning;
    const bool is_total = has_sense(words, {Sense::among}) || rules.feedback != FeedbackRule::pegs;
    if (sense == Sense::present && (is_total || counts(Sense::misplaced))) return {present};
    if (counts(Sense::exact)) {
      return is_total || (leads && is_sentence()) ? std::set{present} : std::set{misplaced, present};
    }
    if (sense == Sense::present) return is_sentence() ? std::set{present} : std::set{misplaced, present};
    if (counts(Sense::misplaced) || counts(Sense::present)) {
      if (has_sense(words, {Sense::among})) return {present};
      return is_sentence() || has_sense(term.words, {Sense::color}) ? std::set{exact, present} : std::set{exact};
    }
    const bool is_win = term.count == rules.pegs && !has_sense(words, {Sense::digit, Sense::color});
    if (is_win || rules.feedback == FeedbackRule::placed) return {exact};
    return {exact, only_exact, misplaced, present};
  }

  [[nodiscard]] std::set<Meaning> meanings_of(const Term& term, Sense sense, bool leads) const {
    using enum Meaning;
    if (sense == Sense::right || sense == Sense::present) return meanings_of_right(term, sense, leads);
    if (sense == Sense::either && senses.size() == 1) return {exact, misplaced};
    if (sense == Sense::either) return {counts(Sense::exact) || counts(Sense::right) ? misplaced : exact};
    if (sense == Sense::wrong && term.count < rules.pegs && !has_sense(term.words, {Sense::digit, Sense::color}) &&
        !(is_sentence() && has_sense(term.words, {Sense::rest}))) {
      return {misplaced, absent};
    }
    if (sense == Sense::unknown || std::count(senses.begin(), senses.end(), sense) > 1) return {};
    // The label `c` means "cows" (misplaced) only beside `b` for "bulls". Alone, it may mean "correct".
    if (term.label == U"c" && !counts(Sense::either)) return {};
    if (sense == Sense::exact) return {exact};
    return {sense == Sense::misplaced ? misplaced : absent};
  }
};

using Counts = std::array<std::optional<int>, 4>;  // the pegs that are exact, misplaced, present and absent

void add_readings(const Rules& rules, const ParsedAnswer& answer, const Counts& counts, std::set<Feedback>& readings) {
  const auto& [exact, misplaced, present, absent] = counts;
  const int total = present.value_or(absent ? rules.pegs - *absent : exact.value_or(0) + misplaced.value_or(0));
  const int well_placed = exact.value_or(misplaced ? total - *misplaced : 0);
  const Feedback reading{well_placed, misplaced.value_or(total - well_placed)};
  // A total below the number well placed is kept only if a "present" term states it. It is then an impossible answer
  // rather than a misreading.
  const bool is_short = reading.exact < 0 || (reading.misplaced < 0 && !present);
  if (is_short || reading.present() != total || (absent && total + *absent != rules.pegs)) return;
  readings.insert(reading);
  const bool is_sentence = answer.form == ParsedAnswer::Form::sentence;
  const bool names_present = !answer.terms.empty() && sense_of(answer.terms[0].words) == Sense::present;
  for (int placed = 1; placed <= total && !exact && !misplaced && (is_sentence || !names_present); ++placed) {
    readings.insert({placed, total - placed});
  }
  // "No digit is well placed" does not say how many are misplaced, and the reverse, so both are ambiguous.
  const Sense denied =
      is_sentence && answer.terms.size() == 1 && total == 0 ? sense_of(answer.terms[0].words) : Sense::unknown;
  if (denied == Sense::exact) readings.insert({0, 1});
  if (denied == Sense::misplaced) readings.insert({1, 0});
}

/// The meanings that a term may have. The board's glossary decides, unless the grammar allows only one.
std::set<Meaning> meanings_under(const Glossary& glossary, const Term& term) {
  const auto said = glossary.find(term.label);
  if (said != glossary.end() && term.meanings.size() != 1) return {said->second};
  if (!term.meanings.empty()) return term.meanings;
  return {Meaning::exact, Meaning::misplaced, Meaning::present, Meaning::absent, Meaning::nothing};
}

void try_meanings(const Rules& rules, const ParsedAnswer& answer, const Glossary& glossary, std::size_t at,
                  const Counts& so_far, std::set<Feedback>& readings) {
  if (at == answer.terms.size()) {
    add_readings(rules, answer, so_far, readings);
    return;
  }
  for (const Meaning meaning : meanings_under(glossary, answer.terms[at])) {
    Counts counts = so_far;
    const int kind = std::max(static_cast<int>(meaning) - 1, 0);  // only_exact counts as exact
    if (meaning != Meaning::nothing && std::exchange(counts.at(kind), answer.terms[at].count)) continue;
    try_meanings(rules, answer, glossary, at + 1, counts, readings);
  }
}

/// Reads an answer that has a mark for each peg. The result is empty if the meaning of some mark is unresolved.
std::set<Feedback> readings_of_marks(const ParsedAnswer& answer, const Glossary& glossary) {
  Feedback feedback;
  for (int peg = 0; peg < std::ssize(answer.terms); ++peg) {
    const std::set<Meaning> meanings = meanings_under(glossary, answer.terms[peg]);
    if (meanings.size() > 1) return {};
    if (meanings.contains(Meaning::exact)) feedback.add_mark(peg, Mark::exact);
    if (meanings.contains(Meaning::misplaced)) feedback.add_mark(peg, Mark::misplaced);
  }
  return {feedback};
}

/// Turns counts into marks. That is possible only when every peg has the same mark, as in "none" or "all well placed".
std::set<Feedback> as_marks(const Rules& rules, const std::set<Feedback>& readings) {
  if (readings == std::set{Feedback{}}) return readings;
  if (readings != std::set<Feedback>{{rules.pegs, 0}} && readings != std::set<Feedback>{{0, rules.pegs}}) return {};
  Feedback marks;
  for (int peg = 0; peg < rules.pegs; ++peg)
    marks.add_mark(peg, readings.begin()->exact > 0 ? Mark::exact : Mark::misplaced);
  return {marks};
}

}  // namespace

bool ParsedAnswer::is_understood() const {
  return std::none_of(terms.begin(), terms.end(), [](const Term& term) { return term.meanings.empty(); });
}

ParsedAnswer interpret(const Rules& rules, std::vector<Term> terms) {
  TermContext context{rules, {}, {}};
  for (Term& term : terms) {
    context.words.insert(context.words.end(), term.words.begin(), term.words.end());
    context.senses.push_back(sense_of(term.words));
    term.label = label_of(term.words);
  }
  // In "two are right, one is well placed and the other is not", the last term counts the misplaced.
  const bool has_total = terms.size() == 3 && context.senses[0] == Sense::right;
  if (has_total && context.senses[1] == Sense::exact && has_sense(terms[2].words, {Sense::negation}) &&
      std::all_of(terms[2].words.begin(), terms[2].words.end(),
                  [](const Word& word) { return word.is({Sense::verb, Sense::negation}); })) {
    context.senses[2] = Sense::misplaced;
  }
  for (std::size_t at = 0; at < terms.size(); ++at) {
    terms[at].meanings = context.meanings_of(terms[at], context.senses[at], at == 0);
  }
  if (Term& last = terms.back(); has_sense(last.words, {Sense::rest})) {
    // "The rest" is what the other terms leave. If it is said to be wrong, it adds nothing to them.
    last.count = has_total ? terms[0].count - terms[1].count : rules.pegs;
    for (std::size_t at = 0; at + 1 < terms.size() && !has_total; ++at) last.count -= terms[at].count;
    if (last.meanings == std::set{Meaning::absent}) last.meanings = {Meaning::nothing};
  }
  return {context.is_sentence() ? ParsedAnswer::Form::sentence : ParsedAnswer::Form::tally, std::move(terms)};
}

std::set<Feedback> readings_of(const Rules& rules, const ParsedAnswer& answer, const Glossary& glossary) {
  const bool has_marks = rules.feedback == FeedbackRule::positions;
  std::set<Feedback> readings;
  if (has_marks && answer.form <= ParsedAnswer::Form::marks) return readings_of_marks(answer, glossary);
  try_meanings(rules, answer, glossary, 0, {}, readings);
  if (has_marks) return as_marks(rules, readings);
  const auto counts_misplaced = [&](const Feedback& one) {
    return rules.feedback == FeedbackRule::placed && one.misplaced != 0;
  };
  std::erase_if(readings, counts_misplaced);
  return readings;
}

Glossary usual_glossary(Language language) {
  return {{U"b", language == Language::english ? Meaning::exact : Meaning::misplaced}};
}

}  // namespace mastermind
