#include "mastermind/puzzle/puzzle.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/puzzle/reasoning.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"

// Clues drawn at random nearly always include a redundant one or need a long search. So the generator adds clues until
// the level's arguments solve the code, then replaces them one at a time, keeping each draft whose penalty is no
// higher.

namespace mastermind {
namespace {

using Clues = std::vector<Row>;

Clues all_but(Clues clues, std::size_t index) {
  clues.erase(clues.begin() + static_cast<std::ptrdiff_t>(index));
  return clues;
}

/// Makes a puzzle of these clues, with its level and effort measured. The result is empty if `derive_steps` cannot
/// solve it.
std::optional<Puzzle> measured(const Rules& rules, const Clues& clues, const Code& solution, const Work& work) {
  const auto steps = derive_steps(rules, clues, work);
  if (!steps) return std::nullopt;
  Puzzle puzzle{clues, solution};
  PuzzleEffort& effort = puzzle.effort;
  for (const Step& step : *steps) {
    effort.steps += 1 + static_cast<int>(step.trial.size());
    effort.comparisons += static_cast<int>(step.argument.compares());
    effort.suppositions += static_cast<int>(!step.trial.empty());
  }
  if (rules.feedback == FeedbackRule::positions) effort.rounds = count_rounds(rules, clues);
  if (effort.comparisons > 0 || effort.rounds > 1) puzzle.level = Level::medium;
  if (effort.suppositions > 0 || effort.rounds > 2) puzzle.level = Level::hard;
  return puzzle;
}

class PuzzleGenerator {
 public:
  PuzzleGenerator(const Rules& rules, Level level, std::uint64_t seed, const Work& work)
      : rules_(rules),
        level_(level),
        marked_(rules.feedback == FeedbackRule::positions),
        scope_(level == Level::easy ? Scope::one_row : Scope::two_rows),
        // The seed is scrambled so that the three levels, and the game of the same seed, draw their secrets
        // independently.
        random_(Random(seed).next() + static_cast<std::uint64_t>(level)),
        work_(work) {}

  std::optional<Puzzle> run() {
    // With one peg, or with two colours under `positions`, no puzzle is better than the first that is found.
    const bool all_alike = rules_.pegs == 1 || (marked_ && rules_.colors() == 2);
    const int drafts_per_secret = std::min(rules_.pegs * rules_.pegs, 25);
    constexpr int secrets = 40;
    for (int secret = 0; secret < secrets; ++secret) {
      work_.report(static_cast<double>(secret) / secrets);
      solution_ = draw_secret(rules_, random_);
      std::optional<Draft> current;
      for (int tried = 0; tried < drafts_per_secret; ++tried) {
        Draft next = draft_from(current ? without_one_clue(*current) : Clues{});
        // The more secrets have failed, the longer a worked answer is accepted. A wrong level still is not.
        const int tolerated = secret / 2;
        if (best_ && (best_penalty_ <= tolerated || all_alike)) return best_;
        if (!current || next.penalty <= current->penalty) current = std::move(next);
      }
    }
    return best_;
  }

 private:
  struct Draft {
    Clues clues;                         // the level's arguments need every one of these
    std::vector<std::size_t> redundant;  // the indices of the clues that an exhaustive search can do without
    int penalty = 0;
  };

  static constexpr int wrong_level = 1000;  // a penalty that outweighs all the others

  int below(std::size_t bound) { return static_cast<int>(random_.below(bound)); }

  /// Changes a guess slightly, by swapping two pegs or recolouring one.
  Code mutated(Code guess) {
    const int peg = below(rules_.pegs);
    const auto color = static_cast<Color>(below(rules_.colors()));
    Color* other = rules_.may_repeat(Role::guess) ? guess.end() : std::find(guess.begin(), guess.end(), color);
    if (below(3) == 0) other = &guess[below(rules_.pegs)];
    if (other == guess.end()) {
      guess[peg] = color;
    } else {
      std::swap(guess[peg], *other);
    }
    return guess;
  }

  /// Draws a guess of one of four kinds: close to an existing clue, close to a shuffle of the solution, of few colours,
  /// or uniformly random.
  Code drawn_guess(const Clues& clues) {
    const int way = below(8);
    if (way < 2 && !clues.empty()) return mutated(clues[below(clues.size())].guess);
    if (way == 2) {
      Code guess = solution_;
      for (int peg = 1; peg < rules_.pegs; ++peg) std::swap(guess[peg], guess[below(peg + 1)]);
      return mutated(guess);
    }
    Code guess = draw_secret(rules_, random_);
    if (way < 5 && rules_.may_repeat(Role::guess)) {
      const Code source = guess;
      const int kept = below(rules_.pegs) + 1;
      for (Color& color : guess) color = source[below(kept)];
    }
    return guess;
  }

  /// Makes a clue from a guess. Under `positions` a well-placed peg is given away, so the guess is mutated to have
  /// fewer of them at the harder levels.
  Row clue_from(const Code& guess) {
    const auto answered = [&](const Code& code) { return Row{code, score(rules_.feedback, solution_, code)}; };
    const int most_exact = marked_ ? rules_.pegs * (2 - static_cast<int>(level_)) / 4 : rules_.pegs;
    Row clue = answered(guess);
    for (int tried = 0; tried < 4 * rules_.pegs && clue.feedback.exact > most_exact; ++tried) {
      const Row other = answered(mutated(clue.guess));
      if (other.feedback.exact < clue.feedback.exact) clue = other;
    }
    return clue;
  }

  [[nodiscard]] Notes after(const Clues& clues, Notes notes) const {
    if (work_.stop_requested()) throw Stopped();
    ClueReasoner(rules_, clues).propagate(notes, scope_);
    return notes;
  }

  /// Makes a clue by shifting every colour of the solution, so that no peg is well placed. Enough such clues solve any
  /// code, so this is the fallback when others stop helping.
  Row shifted_clue() {
    const int shift = 1 + below(rules_.colors() - 1);
    Code guess = solution_;
    for (Color& color : guess) color = static_cast<Color>((color + shift) % rules_.colors());
    return clue_from(guess);
  }

  /// Picks the most informative of a few clues, each drawn afresh or mutated from the best so far. Even that one may
  /// add nothing to the notes yet.
  Row next_clue(Clues clues, const Notes& notes) {
    std::optional<Row> best;
    int least_uncertainty = notes.uncertainty();
    const int tries = rules_.pegs;
    for (int tried = 0; tried < tries || (least_uncertainty == notes.uncertainty() && tried < 10 * tries); ++tried) {
      const Code guess = best && below(2) == 0 ? mutated(best->guess) : drawn_guess(clues);
      if (guess == solution_) continue;
      clues.push_back(clue_from(guess));
      if (const int uncertainty = after(clues, notes).uncertainty(); !best || uncertainty < least_uncertainty) {
        best = clues.back();
        least_uncertainty = uncertainty;
      }
      clues.pop_back();
    }
    return best ? *best : shifted_clue();
  }

  /// Adds clues until the level's arguments solve the code, then drops the clues that they can do without.
  Clues completed(Clues clues) {
    const Notes blank(rules_);
    Notes notes = after(clues, blank);
    for (int idle = 0; !notes.is_solved();) {
      clues.push_back(idle < 2 ? next_clue(clues, notes) : shifted_clue());
      const int uncertainty = notes.uncertainty();
      notes = after(clues, notes);
      idle = notes.uncertainty() < uncertainty ? 0 : idle + 1;
    }
    for (std::size_t index = 0; index < clues.size();) {
      if (after(all_but(clues, index), blank).is_solved()) {
        clues = all_but(clues, index);
      } else {
        ++index;
      }
    }
    return clues;
  }

  Clues without_one_clue(const Draft& draft) {
    const bool any = draft.redundant.empty() || below(2) == 0;
    return all_but(draft.clues, any ? below(draft.clues.size()) : draft.redundant[below(draft.redundant.size())]);
  }

  [[nodiscard]] bool is_redundant(const Clues& clues, std::size_t index) const {
    return !has_other_solution(rules_, all_but(clues, index), solution_, work_);
  }

  Draft draft_from(Clues start) {
    Clues clues = completed(std::move(start));
    Draft draft{clues, {}};
    for (std::size_t index = 0; index < clues.size(); ++index) {
      if (is_redundant(clues, index)) draft.redundant.push_back(index);
    }
    for (auto index = draft.redundant.rbegin(); index != draft.redundant.rend(); ++index) {
      if (index == draft.redundant.rbegin() || is_redundant(clues, *index)) clues = all_but(clues, *index);
    }

    // Removing the redundant clues makes a draft harder than it was built to be, which is how hard puzzles arise.
    const bool promising = draft.redundant.empty() || level_ == Level::hard || !best_;
    const std::optional<Puzzle> puzzle = promising ? measured(rules_, clues, solution_, work_) : std::nullopt;
    const int penalty = puzzle ? penalty_of(*puzzle) : 0;
    if (puzzle && (!best_ || penalty < best_penalty_)) {
      best_ = puzzle;
      best_penalty_ = penalty;
    }
    const bool is_on_level = puzzle && (puzzle->level == level_ || draft.redundant.empty());
    draft.penalty = is_on_level ? penalty : wrong_level * static_cast<int>(draft.redundant.size());
    return draft;
  }

  /// The penalty of a puzzle grows if it has the wrong level, if its worked answer is too long to print, or if it is so
  /// small that a glance solves it.
  [[nodiscard]] int penalty_of(const Puzzle& puzzle) const {
    const int level = static_cast<int>(level_);
    const int most_steps = 4 * (level + 1) * rules_.pegs / 3 + rules_.colors() / 2;
    const int fewest_clues = marked_ || rules_.pegs < 4 || rules_.colors() == 2 ? 2 : 3;
    return wrong_level * std::abs(static_cast<int>(puzzle.level) - level) +
           std::max(0, puzzle.effort.steps - most_steps) +
           4 * std::max(0, fewest_clues - static_cast<int>(puzzle.clues.size())) +
           4 * static_cast<int>(marked_ && puzzle.effort.rounds == 0);
  }

  const Rules& rules_;
  Level level_;
  bool marked_;
  Scope scope_;
  Random random_;
  const Work& work_;
  Code solution_;
  std::optional<Puzzle> best_;
  int best_penalty_ = 0;
};

}  // namespace

Puzzle make_puzzle(const Rules& rules, Level level, std::uint64_t seed, const Work& work) {
  require_listable(rules);
  std::optional<Puzzle> puzzle = PuzzleGenerator(rules, level, seed, work).run();
  if (!puzzle) throw Error(Message("puzzle.none_found"));
  puzzle->seed = seed;
  return std::move(*puzzle);
}

}  // namespace mastermind
