#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/base/names.hpp"
#include "mastermind/rules/code.hpp"
#include "mastermind/rules/feedback.hpp"

namespace mastermind {

/// Which codes may use a colour more than once: secrets and guesses, only guesses, or none.
enum class Repeats : std::uint8_t { both, guess, none };
constexpr std::array<std::string_view, 3> names_of(Repeats /*tag*/) { return {"both", "guess", "none"}; }

/// How a guess is answered. docs/rules.md defines each rule.
enum class FeedbackRule : std::uint8_t { pegs, positions, present, present_each, placed };
constexpr std::array<std::string_view, 5> names_of(FeedbackRule /*tag*/) {
  return {"pegs", "positions", "present", "present-each", "placed"};
}

/// Whether a code is a secret or a guess, since the rule on repeats may differ between them.
enum class Role : std::uint8_t { secret, guess };

/// The names of a game's colours, indexed by Color.
using Palette = std::vector<std::string>;

inline constexpr int max_turns = 1000;
inline constexpr int max_color_name_length = 24;

/// The rules of a game. The rest of the library assumes that `validate` accepts them.
struct Rules {
  int pegs = 4;
  Palette palette{"1", "2", "3", "4", "5", "6"};
  Repeats repeats = Repeats::both;
  FeedbackRule feedback = FeedbackRule::pegs;
  int turns = 0;  ///< The most guesses that a game allows, or 0 for no limit. Strategies ignore it.

  [[nodiscard]] int colors() const { return static_cast<int>(palette.size()); }
  [[nodiscard]] bool may_repeat(Role role) const {
    return repeats == Repeats::both || (repeats == Repeats::guess && role == Role::guess);
  }
  [[nodiscard]] bool is_win(const Feedback& answer) const { return answer.exact == pegs; }

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// Throws Error, naming the cause, unless a game can be played by these rules.
void validate(const Rules& rules);

/// The first colour to appear a second time in `code`.
std::optional<Color> repeated_color(const Code& code);

bool is_legal(const Rules& rules, const Code& code, Role role);

}  // namespace mastermind
