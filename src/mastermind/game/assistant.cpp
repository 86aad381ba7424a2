#include "mastermind/game/assistant.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/coach/advice.hpp"
#include "mastermind/game/view.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/hues.hpp"
#include "mastermind/text/read_board.hpp"

namespace mastermind {
namespace assistant {
namespace {

void require_row_on(const AssistantState& state, int number) {
  if (number >= 1 && number <= std::ssize(state.rows)) return;
  if (state.rows.empty()) throw Error(Message("play.empty_board"));
  throw Error(Message("assistant.which_row").with("rows", state.rows.size()));
}

/// Whether a row means the same under both sets of rules, provided that both palettes have its colours.
bool has_same_scoring(const Rules& a, const Rules& b) {
  return a.pegs == b.pegs && a.repeats == b.repeats && a.feedback == b.feedback;
}

/// The colour that a person sees in a palette's entry, as an index into `color_names`. A preset's digits and letters
/// are drawn in colour, so they count as that colour. In a custom palette only the name counts: nobody would take `R`
/// for blue because it comes first.
std::optional<std::size_t> perceived_color(const AssistantState& state, std::size_t color) {
  const auto named = named_color(state.rules.palette[color]);
  return named || has_own_palette(state.preset, state.rules) ? named : color;
}

/// Maps each colour of `before` to the matching colour of `after`, if there is one. No two colours map to the same one.
std::vector<std::optional<Color>> color_mapping(const AssistantState& before, const AssistantState& after) {
  const Palette& old_names = before.rules.palette;
  const Palette& names = after.rules.palette;
  std::vector<std::optional<Color>> same(old_names.size());
  const auto pair_up = [&](const auto& are_same) {
    for (std::size_t old = 0; old < same.size(); ++old) {
      for (Color color = 0; color < after.rules.colors() && !same[old]; ++color) {
        if (are_same(old, color) && std::count(same.begin(), same.end(), color) == 0) same[old] = color;
      }
    }
  };
  pair_up([&](std::size_t old, Color color) { return fold(old_names[old]) == fold(names[color]); });
  pair_up([&](std::size_t old, Color color) {
    return perceived_color(before, old) && perceived_color(before, old) == perceived_color(after, color);
  });
  // In a custom palette of the same size, a new name in the position of an old one renames that colour.
  const bool is_renamed = has_own_palette(after.preset, after.rules) && names.size() == old_names.size();
  pair_up([&](std::size_t old, Color color) { return is_renamed && old == color; });
  return same;
}

/// Converts the rows of `before` to the rules of `after`. Returns nothing if any row would look different or change its
/// meaning.
std::optional<std::vector<Row>> converted_rows(const AssistantState& before, const AssistantState& after) {
  if (!has_same_scoring(before.rules, after.rules)) return std::nullopt;
  const auto same = color_mapping(before, after);
  std::vector<Row> rows = before.rows;
  for (Row& row : rows) {
    for (Color& peg : row.guess) {
      const std::optional<Color> color = peg < same.size() ? same[peg] : std::nullopt;
      if (!color) return std::nullopt;
      peg = *color;
    }
  }
  return rows;
}

void set_rules(AssistantState& state, Preset preset, const Rules& rules) {
  validate(rules);
  const bool is_alike = has_same_scoring(state.rules, rules);
  if (!is_alike || state.rules.colors() != rules.colors()) state.swapped = false;
  // A strategy file is valid only for the rules that it was made for.
  if (!is_alike || state.rules.palette != rules.palette) state.player.tree.reset();
  state.preset = preset;
  state.rules = rules;
}

/// A visitor that applies each kind of command to a state.
struct StateEditor {
  AssistantState& state;

  void operator()(const Advise& /*command*/) const {}
  void operator()(const Undo& /*command*/) const {}
  void operator()(const Clear& /*command*/) const {
    state.rows.clear();
    state.unapplied.clear();
  }

  void operator()(const SetRules& command) const {
    const AssistantState before = state;
    set_rules(state, command.preset, command.rules);
    const auto rows = converted_rows(before, state);
    state.rows = rows.value_or(std::vector<Row>{});
    state.swapped = rows && before.swapped;
    if (!rows) state.unapplied.clear();
  }

  void operator()(const PutRow& command) const {
    if (command.number == std::ssize(state.rows) + 1) state.rows.emplace_back();
    require_row_on(state, command.number);
    const auto& [guess, given] = command.row;
    state.rows[command.number - 1] = {guess, command.bare ? in_entry_order(state, given) : given};
    state.unapplied.insert(state.unapplied.end(), command.unapplied.begin(), command.unapplied.end());
  }

  void operator()(const DeleteRow& command) const {
    require_row_on(state, command.number);
    state.rows.erase(state.rows.begin() + command.number - 1);
  }

  void operator()(const Repair& repair) const {
    require_row_on(state, repair.row);
    state.rows[repair.row - 1].feedback = repair.feedback;
  }

  void operator()(const Rereading& reading) const {
    if ((reading.rule == FeedbackRule::positions) != (state.rules.feedback == FeedbackRule::positions)) {
      throw Error(Message("assistant.no_such_reading"));
    }
    state.rows = reread(state.rules, state.rows, reading);
    state.swapped = state.swapped != reading.swapped && reading.rule != FeedbackRule::placed;
    if (std::exchange(state.rules.feedback, reading.rule) != reading.rule) state.player.tree.reset();
  }

  void operator()(const SetBoard& command) const {
    set_rules(state, command.preset, command.rules);
    state.rows = command.rows;
    state.unapplied = command.unapplied;
  }

  void operator()(const SetStrategy& command) const {
    state.player.strategy = command.strategy;
    state.player.consistent = command.consistent;
  }
};

bool can_share_adviser(const AssistantState& a, const AssistantState& b) {
  const auto inputs = [](const AssistantState& state) {
    const auto& [strategy, consistent, seed, tree] = state.player;
    return std::tie(state.rules, strategy, consistent, seed, tree);
  };
  return inputs(a) == inputs(b);
}

bool is_same_state(const AssistantState& a, const AssistantState& b) {
  return can_share_adviser(a, b) && a.preset == b.preset && a.rows == b.rows && a.swapped == b.swapped &&
         a.unapplied == b.unapplied;
}

Phase phase_of(const Advice& advice) {
  if (advice.contradiction) return Phase::correction;
  if (advice.winning_row > 0) return Phase::solved;
  const bool is_known = advice.fitting() == Count{1} && advice.candidates == std::vector{advice.guess};
  return is_known ? Phase::last_code : Phase::guess;
}

}  // namespace
}  // namespace assistant

Feedback in_entry_order(const AssistantState& state, const Feedback& feedback) {
  const Row row{{}, feedback};
  return reread(state.rules, {&row, 1}, {state.rules.feedback, state.swapped}).front().feedback;
}

Assistant::Assistant(AssistantState state, const Options& options, std::vector<AssistantState> history)
    : options_(options), view_{std::move(state)}, history_(std::move(history)) {
  validate(view_.state.rules);
}

Assistant::Assistant(Assistant&&) noexcept = default;
Assistant& Assistant::operator=(Assistant&&) noexcept = default;
Assistant::~Assistant() = default;

const assistant::View& Assistant::apply(const assistant::Command& command, const Work& thinking,
                                        const Work& explaining) {
  const bool undoes = std::holds_alternative<assistant::Undo>(command);
  if (undoes && history_.empty()) throw Error(Message("game.nothing_to_undo"));
  AssistantState state = undoes ? history_.back() : view_.state;
  std::visit(assistant::StateEditor{state}, command);
  if (state.rows.size() > max_rows) throw Error(Message("rows.too_many").with("limit", max_rows));
  for (const Row& row : state.rows) {
    if (!is_legal(state.rules, row.guess, Role::guess)) throw Error(Message("game.illegal_guess"));
  }

  assistant::View next = view_of(state, thinking, explaining);
  if (undoes) {
    history_.pop_back();
  } else if (!assistant::is_same_state(state, view_.state)) {
    history_.push_back(std::move(view_.state));
  }
  return view_ = std::move(next);
}

void Assistant::require_row(int number) const { assistant::require_row_on(view_.state, number); }

assistant::View Assistant::view_of(const AssistantState& state, const Work& thinking, const Work& explaining) {
  // The adviser is moved out of the member until the end. If an Error is thrown, the member then stays empty, and
  // cannot hold an adviser that was made for the refused state.
  std::unique_ptr<Adviser> adviser = std::move(adviser_);
  assistant::View view{state};
  try {
    if (!adviser || !assistant::can_share_adviser(state, view_.state)) {
      adviser.reset();
      adviser = std::make_unique<Adviser>(state.rules, state.player, options_.most_candidates, options_.depth);
    }
    const Advice& advice = view.advice.emplace(adviser->advise(state.rows, thinking, explaining));
    view.phase = assistant::phase_of(advice);
    view.tells_proof = is_proof_worth_telling(advice.proven, advice.fitting());
  } catch (const Stopped&) {
    view.phase = assistant::Phase::unadvised;
  }
  adviser_ = std::move(adviser);
  return view;
}

}  // namespace mastermind
