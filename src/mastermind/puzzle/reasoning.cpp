#include "mastermind/puzzle/reasoning.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/rules/score.hpp"

namespace mastermind {
namespace {

bool is_among(const Fact& fact, const std::vector<Fact>& facts) {
  return std::find(facts.begin(), facts.end(), fact) != facts.end();
}

/// The facts that may be supposed next, because the notes neither know nor deny them: one more copy of a colour, or a
/// colour for an unsettled peg.
std::vector<Fact> open_facts(const Rules& rules, const Notes& notes) {
  const auto colors = static_cast<Color>(rules.colors());
  std::vector<Fact> facts;
  for (Color color = 0; color < colors; ++color) {
    if (notes.least(color) < notes.most(color)) facts.push_back({Fact::Kind::at_least, color, notes.least(color) + 1});
  }
  for (int peg = 0; peg < rules.pegs; ++peg) {
    for (Color color = 0; color < colors && !notes.is_settled(peg); ++color) {
      if (notes.allows(peg, color)) facts.push_back({Fact::Kind::is, color, peg});
    }
  }
  return facts;
}

/// A chain of reasoning under way: its steps, and the facts in the order in which they were found.
class Derivation {
 public:
  Derivation(const Rules& rules, const ClueReasoner& reasoner)
      : reasoner_(&reasoner), notes_{Notes(rules)}, with_repeats_(rules.pegs, rules.colors(), true) {}

  [[nodiscard]] const Notes& notes() const { return notes_.back(); }

  /// Returns a derivation that knows `fact` as well as all that this one knows, and has no steps yet.
  [[nodiscard]] Derivation supposing(const Fact& fact) const {
    Derivation trial = *this;
    trial.steps_.clear();
    trial.learn(fact);
    return trial;
  }

  void add(Step step) {
    std::erase_if(step.conclusions, [&](const Fact& fact) { return !learn(fact); });
    steps_.push_back(std::move(step));
  }

  /// Takes the simplest step again and again, until the notes are solved, stuck or contradictory.
  void advance(Scope scope) {
    while (const auto step = next_step(scope)) {
      add(*step);
      if (step->conclusions.empty()) return;
    }
  }

  /// Returns only the steps that lead to the `wanted` facts, or to the contradiction. It fills in their premises, and
  /// adds those to `wanted`.
  std::vector<Step> leading_to(std::vector<Fact>& wanted) const {
    std::vector<Step> kept;
    std::size_t known = facts_.size();
    for (std::size_t index = steps_.size(); index-- > 0;) {
      const Step& whole = steps_[index];
      known -= whole.conclusions.size();
      Step step = whole;
      std::erase_if(step.conclusions, [&](const Fact& fact) { return !is_among(fact, wanted); });
      if (step.conclusions.empty() && !whole.conclusions.empty()) continue;
      if (step.trial.empty()) justify(step, whole, known);
      wanted.insert(wanted.end(), step.premises.begin(), step.premises.end());
      kept.push_back(std::move(step));
    }
    std::reverse(kept.begin(), kept.end());
    return kept;
  }

  [[nodiscard]] bool has_found(const Fact& fact) const { return is_among(fact, facts_); }

 private:
  bool learn(const Fact& fact) {
    if (notes().knows(fact)) return false;
    facts_.push_back(fact);
    notes_.push_back(notes());
    notes_.back().learn(fact);
    return true;
  }

  /// Finds the simplest step that applies. A contradiction is preferred to any conclusion, so that a supposition ends
  /// as soon as it can.
  [[nodiscard]] std::optional<Step> next_step(Scope scope) const {
    std::optional<Step> first;
    std::vector<Fact> facts;
    for (const Argument& argument : reasoner_->arguments(scope)) {
      facts.clear();
      if (!reasoner_->conclude(argument, notes(), facts)) return Step{argument};
      if (!first && !facts.empty()) first = Step{.argument = argument, .conclusions = facts};
    }
    return first;
  }

  [[nodiscard]] bool follows(const Step& step, Notes notes) const {
    std::vector<Fact> facts;
    if (!reasoner_->conclude(step.argument, notes, facts)) return step.conclusions.empty();
    notes.learn(facts);
    const auto is_known = [&](const Fact& fact) { return notes.knows(fact); };
    return !step.conclusions.empty() && std::all_of(step.conclusions.begin(), step.conclusions.end(), is_known);
  }

  /// Finds which of the first `known` facts a step needs. Early facts are preferred, since they rest on fewer steps.
  [[nodiscard]] std::vector<Fact> premises_of(const Step& step, std::size_t known) const {
    std::vector<Fact> premises;
    while (known-- > 0) {
      Notes without = notes_[known];
      without.learn(premises);
      if (!follows(step, without)) premises.insert(premises.begin(), facts_[known]);
    }
    return premises;
  }

  /// Fills in the premises of `step`, which is a copy of `whole` without its unused conclusions.
  void justify(Step& step, const Step& whole, std::size_t known) const {
    step.premises = premises_of(step, known);
    const auto given = [&](Notes notes) {
      notes.learn(step.premises);
      return notes;
    };
    // Unused conclusions are put back here, since "all its pegs are present" would look like a mistake if only some of
    // their colours followed.
    const Argument::Kind kind = step.argument.kind;
    const bool counts_colors = kind == Argument::Kind::present_found || kind == Argument::Kind::present_needed;
    if (counts_colors && follows(whole, given(notes_.front()))) step.conclusions = whole.conclusions;
    step.needs_no_repeats = !follows(step, given(with_repeats_));
  }

  const ClueReasoner* reasoner_;
  std::vector<Step> steps_;
  std::vector<Fact> facts_;
  std::vector<Notes> notes_;  // the notes before each of `facts_`, and after the last
  Notes with_repeats_;        // empty notes for the same board, with repeats allowed
};

/// The step that refutes `supposed`, which must lead to a contradiction.
Step refutation(const Derivation& derivation, const Fact& supposed) {
  Derivation trial = derivation.supposing(supposed);
  trial.advance(Scope::one_row);
  Step step{.argument = {Argument::Kind::supposition}, .conclusions = {supposed.opposite()}};
  step.trial = trial.leading_to(step.premises);
  std::erase_if(step.premises, [&](const Fact& fact) { return !derivation.has_found(fact); });
  return step;
}

/// Finds the supposition that removes the most uncertainty for its number of steps.
std::optional<Step> best_supposition(const Rules& rules, const ClueReasoner& reasoner, const Derivation& derivation) {
  std::optional<Step> best;
  int best_gain = 0;
  const auto length = [](const Step& step) { return static_cast<int>(step.trial.size()) + 1; };
  for (const Fact& open : open_facts(rules, derivation.notes())) {
    for (const Fact& supposed : {open, open.opposite()}) {
      Notes notes = derivation.notes();
      notes.learn(supposed);
      if (reasoner.propagate(notes, Scope::one_row)) continue;
      notes = derivation.notes();
      notes.learn(supposed.opposite());
      reasoner.propagate(notes, Scope::two_rows);
      const int gain = derivation.notes().uncertainty() - notes.uncertainty();
      Step step = refutation(derivation, supposed);
      if (best && gain * length(*best) <= best_gain * length(step)) continue;
      best = std::move(step);
      best_gain = gain;
    }
  }
  return best;
}

}  // namespace

std::optional<std::vector<Step>> derive_steps(const Rules& rules, std::span<const Row> rows, const Work& work) {
  const ClueReasoner reasoner(rules, rows);
  Derivation derivation(rules, reasoner);
  derivation.advance(Scope::two_rows);
  for (int made = 0; !derivation.notes().is_solved(); ++made) {
    if (work.stop_requested()) throw Stopped();
    auto step = made < max_suppositions(rules) ? best_supposition(rules, reasoner, derivation) : std::nullopt;
    if (!step) return std::nullopt;
    derivation.add(std::move(*step));
    derivation.advance(Scope::two_rows);
  }
  const Code code = derivation.notes().code();
  std::vector<Fact> wanted;
  for (int peg = 0; peg < rules.pegs; ++peg) wanted.push_back({Fact::Kind::is, code[peg], peg});
  return derivation.leading_to(wanted);
}

int count_rounds(const Rules& rules, std::span<const Row> rows) {
  const ClueReasoner reasoner(rules, rows);
  Notes notes(rules);
  for (int rounds = 0;; ++rounds) {
    std::vector<Fact> facts;
    for (const Argument& argument : reasoner.arguments(Scope::one_row)) {
      if (rounds > 0 || argument.kind == Argument::Kind::marks) reasoner.conclude(argument, notes, facts);
    }
    notes.learn(facts);
    if (notes.is_solved() || facts.empty()) return rounds;
  }
}

bool has_other_solution(const Rules& rules, std::span<const Row> rows, const Code& solution, const Work& work) {
  const ClueReasoner reasoner(rules, rows);
  std::vector<Notes> cases{Notes(rules)};
  while (!cases.empty()) {
    if (work.stop_requested()) throw Stopped();
    Notes notes = cases.back();
    cases.pop_back();
    if (!reasoner.propagate(notes, Scope::one_row)) continue;
    if (notes.is_solved()) {
      if (notes.code() != solution && is_consistent(rules.feedback, notes.code(), rows)) return true;
      continue;
    }
    // The search branches on a colour's count if the rows tell of counts, and otherwise on a peg. Other solutions tend
    // to resemble the known one, so its branch is tried first.
    const std::vector<Fact> open = open_facts(rules, notes);
    const Fact split = *std::find_if(open.begin(), open.end(), [&](const Fact& fact) {
      if (fact.kind == Fact::Kind::is) return true;
      if (rules.feedback == FeedbackRule::placed) return false;
      return rules.feedback != FeedbackRule::present_each || fact.number == 1;
    });
    const Fact likely = split.holds_for(solution) ? split : split.opposite();
    for (const Fact& fact : {likely.opposite(), likely}) cases.emplace_back(notes).learn(fact);
  }
  return false;
}

}  // namespace mastermind
