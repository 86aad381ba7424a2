#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/coach/findings.hpp"
#include "mastermind/player/player.hpp"
#include "mastermind/rules/presets.hpp"

namespace mastermind {

class Adviser;

/// The assistant's state: the rules and the rows of a game that is played elsewhere, and the strategy to advise with.
/// `Undo` restores all of it.
struct AssistantState {
  Preset preset = Preset::classic;
  Rules rules{};
  /// The answers are stored in the library's order, even if the game gives them `swapped`.
  std::vector<Row> rows{};
  /// The game gives an answer's two numbers, or the marks 1 and 2, in the opposite order to the library's.
  bool swapped = false;
  PlayerOptions player{};
  /// Conditions from a pasted text, such as "it is even", that the advice does not take into account.
  std::vector<std::string> unapplied{};
};

/// Converts an answer from the library's order to the order in which the person enters it. A swap is its own inverse,
/// so this also converts back.
Feedback in_entry_order(const AssistantState& state, const Feedback& feedback);

/// Whether the user chose the rules or a strategy file. If not, a pasted riddle may set its own rules.
inline bool has_chosen_rules(const AssistantState& state) {
  return state.rules != make_rules(Preset::classic) || state.player.tree;
}

namespace assistant {

/// Asks for advice without changing the state. Use it for the first advice, or to try again after time ran out.
struct Advise {};

/// Replaces a row, or adds one after the last.
struct PutRow {
  int number = 0;  ///< The row's number, counted from 1.
  Row row;
  /// The answer was entered as numbers without labels, so it is swapped if the state is `swapped`.
  bool bare = false;
  std::vector<std::string> unapplied{};  ///< Conditions that came with the row. They are added to the state's.
};

struct DeleteRow {
  int number = 0;
};

/// Replaces the rules and every row. If the pegs, the number of colours, the repeats or the feedback rule change, this
/// is taken for another game, and `swapped` is cleared.
struct SetBoard {
  Preset preset = Preset::classic;
  Rules rules{};
  std::vector<Row> rows{};
  std::vector<std::string> unapplied{};
};

/// Changes the rules. The rows are kept if only the palette or the turn limit changes, and the new palette has every
/// colour that they use. Colours are matched by name in either language, or by the colour in which a preset's digits
/// and letters are drawn. Otherwise the board is emptied.
struct SetRules {
  Preset preset = Preset::classic;
  Rules rules{};
};

struct SetStrategy {
  Strategy strategy = default_strategy;
  bool consistent = false;
};

/// Removes the rows and the unapplied conditions, and keeps the rules and the strategy.
struct Clear {};
struct Undo {};

/// Any command for an Assistant. A contradiction offers two of them: a Repair changes the answer of one row, and a
/// Rereading reinterprets every row's answer, as well as the bare answers that are entered later.
using Command =
    std::variant<Advise, PutRow, DeleteRow, Repair, Rereading, SetBoard, SetRules, SetStrategy, Clear, Undo>;

enum class Phase : std::uint8_t {
  unadvised,   ///< No advice has been asked for yet, or time ran out.
  guess,       ///< There is a guess to play.
  last_code,   ///< Only one code is left, and it is the guess to play.
  correction,  ///< No code fits the rows.
  solved,      ///< A row has won.
};
constexpr std::array<std::string_view, 5> names_of(Phase /*tag*/) {
  return {"unadvised", "guess", "last-code", "correction", "solved"};
}

/// Everything that a front end needs in order to draw the assistant.
struct View {
  AssistantState state;
  Phase phase = Phase::unadvised;
  std::optional<Advice> advice{};  ///< The advice is empty in the phase `unadvised`.
  /// The guess is proven best and more than two codes are left, so a front end should say so.
  bool tells_proof = false;

  /// The number of the next row.
  [[nodiscard]] int turn() const { return static_cast<int>(state.rows.size()) + 1; }
};

}  // namespace assistant

/// Advises on a game that is played elsewhere. A front end sends it commands, and draws its view.
class Assistant {
 public:
  struct Options {
    /// How many of the codes that still fit are listed in the advice.
    std::size_t most_candidates = 100;
    /// How much effort goes into comparing the advised guess with others.
    Depth depth = Depth::full;
  };

  /// `history` holds the states that `Undo` brings back, oldest first. There is no advice until the first command.
  /// Throws Error if the rules of `state` are invalid.
  Assistant(AssistantState state, const Options& options, std::vector<AssistantState> history = {});
  explicit Assistant(AssistantState state) : Assistant(std::move(state), Options{}) {}
  Assistant(const Assistant&) = delete;
  Assistant(Assistant&&) noexcept;
  Assistant& operator=(const Assistant&) = delete;
  Assistant& operator=(Assistant&&) noexcept;
  ~Assistant();

  [[nodiscard]] const assistant::View& view() const { return view_; }
  /// The states that `Undo` brings back, oldest first.
  [[nodiscard]] std::span<const AssistantState> history() const { return history_; }

  /// Applies a command, and advises on the new state. `thinking` limits the search for the guess, and `explaining` the
  /// search for its reasons. If they stop before there is a guess, the command still takes effect, and the phase is
  /// `unadvised`. Throws Error, and changes nothing, if the command is refused.
  const assistant::View& apply(const assistant::Command& command, const Work& thinking = {},
                               const Work& explaining = {});

  /// Throws Error unless a row with this number exists. A front end can call it before asking for the row's new
  /// contents.
  void require_row(int number) const;

 private:
  assistant::View view_of(const AssistantState& state, const Work& thinking, const Work& explaining);

  Options options_;
  assistant::View view_;
  std::vector<AssistantState> history_;
  // The adviser lists the board's codes, so it is kept while the rules and strategy stay the same.
  std::unique_ptr<Adviser> adviser_;
};

}  // namespace mastermind
