#include <algorithm>

#include "mastermind/coach/deductions.hpp"
#include "mastermind/coach/domains.hpp"
#include "mastermind/game/game.hpp"
#include "mastermind/puzzle/clue_reasoner.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/text/symbols.hpp"

namespace mastermind {
namespace {

/// The facts that the marks of the `positions` rule state directly, without any reasoning.
Notes marked_facts(const Rules& rules, std::span<const Row> rows) {
  const ClueReasoner reasoner(rules, rows);
  Notes notes(rules);
  std::vector<Fact> facts;
  for (int row = 0; row < std::ssize(rows); ++row) reasoner.conclude({Argument::Kind::marks, row}, notes, facts);
  notes.learn(facts);
  return notes;
}

/// Whether a deduction merely repeats an answer, such as "two of these four colours" or the mark of a peg. It would
/// make a poor hint.
bool restates_rows(const Rules& rules, std::span<const Row> rows, const Deduction& deduction) {
  using enum Deduction::Kind;
  const Deduction::Kind kind = deduction.kind;
  if (kind == some || kind == some_or_more) return deduction.rows.size() == 1;
  if (rules.feedback != FeedbackRule::positions || kind == among) return false;
  const Notes marked = marked_facts(rules, rows);
  return std::all_of(deduction.colors.begin(), deduction.colors.end(), [&](Color color) {
    if (deduction.pegs.empty()) {
      return (kind == at_most || marked.least(color) >= deduction.count) &&
             (kind == at_least || marked.most(color) <= deduction.count);
    }
    return std::all_of(deduction.pegs.begin(), deduction.pegs.end(),
                       [&](int peg) { return kind == certain ? marked.has(peg, color) : !marked.allows(peg, color); });
  });
}

/// A hint about the secret's pegs that a row did not match, which players often overlook. There is none under the rules
/// `placed` and `present-each`, whose answers do not tell how many such pegs there are.
std::optional<Message> describe_unmatched_pegs(const Rules& rules, const Row& row, std::size_t number) {
  const int unfound = rules.pegs - row.feedback.present();
  if (unfound == 0 || rules.feedback == FeedbackRule::placed || rules.feedback == FeedbackRule::present_each) {
    return std::nullopt;
  }
  const std::vector<Color> others = colors_in((only_color(rules.colors()) - 1) & ~color_set_of(row.guess));
  const char* key = rules.may_repeat(Role::secret) && unfound < rules.pegs ? "unfound.either" : "unfound.others";
  return Message(others.empty() ? "unfound.repeats" : key)
      .about(noun_of(rules.palette))
      .with("lead",
            Message("unfound.lead").with("row", number).with("count", unfound).with("number", count_in_words(unfound)))
      .with("count", unfound)
      .with("colors", colors_as_attribute(rules, others, 1));
}

}  // namespace

void Game::give_hint(const Work& work) {
  expect(Phase::guess);
  if (view_.hints.empty()) {
    if (const auto deduction = next_deduction(work)) {
      hinted_deductions_.push_back(deduction->in(Language::english));
      view_.hints.push_back({HintStep::deduction, *deduction});
      return;
    }
  }
  if (view_.hints.empty() || view_.hints.back().step == HintStep::deduction) {
    view_.hints.push_back({HintStep::count, describe(count_fitting(sampling_budget, work))});
    return;
  }
  if (view_.hints.back().step == HintStep::guess) return;
  Player adviser(rules(), {.consistent = view_.setup.consistent});
  const std::optional<Move> move = search_move(adviser, work);
  if (!move) return;
  const Code& guess = move->guess;
  const Message advice(objection(guess) ? "game.hint.probe" : "game.hint.guess");
  view_.hints.push_back({HintStep::guess, advice.with("code", code_words(rules(), guess)), guess});
}

/// The most useful deduction that takes some reasoning and has not been given as a hint in this game.
std::optional<Message> Game::next_deduction(const Work& work) {
  if (view_.rows.empty()) return std::nullopt;
  const std::vector<Deduction> deductions =
      is_huge(rules()) ? deduce(rules(), view_.rows, most_deductions, work) : deduce(tracker_.board(), view_.rows);
  std::vector<Message> hints;
  for (const Deduction& deduction : deductions) {
    if (!restates_rows(rules(), view_.rows, deduction)) hints.push_back(describe(rules(), deduction));
  }
  if (hints.size() < deductions.size()) {
    if (auto instead = describe_unmatched_pegs(rules(), view_.rows.back(), view_.rows.size()))
      hints.push_back(*instead);
  }
  for (const Message& words : hints) {
    if (std::find(hinted_deductions_.begin(), hinted_deductions_.end(), words.in(Language::english)) ==
        hinted_deductions_.end())
      return words;
  }
  return std::nullopt;
}

std::optional<Message> Game::objection(const Code& guess) const {
  if (is_legal(rules(), guess, Role::secret) && is_consistent(rules().feedback, guess, view_.rows)) return std::nullopt;
  return why(rules(), view_.rows, guess);
}

}  // namespace mastermind
