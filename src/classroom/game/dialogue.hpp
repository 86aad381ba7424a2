#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "classroom/game/forms.hpp"
#include "classroom/game/stage.hpp"

// Finds out how to talk to a pupil's game, by trying. The secret is read from the program's variables, and a way to
// type it is known to be right when the program reacts to it as to no other guess.

namespace mastermind::classroom {

/// What shows that a program has taken the lines after a script for a guess.
enum class Reaction : std::uint8_t {
  none,
  shows_a_win,   ///< It prints a better answer for the secret than for the same pegs in another order.
  takes_a_turn,  ///< It goes elsewhere for the secret than for a wrong guess.
};

struct Dialogue {
  Stage* stage;
  Script opening{};        ///< Its lines answer what is asked before the first guess, such as a name or a menu.
  std::string variable{};  ///< The variable that holds the secret.
  Words before_draw{};     ///< A first guess, for a program that draws its secret only once it has one.
  Form form{};
  /// If set, the dialogue is about a second game. These lines start it, once the first has been won.
  std::optional<Words> rematch{};

  [[nodiscard]] Script script(int seed) const;
  [[nodiscard]] Words secret(int seed) const;
  /// Whether different seeds give different secrets.
  [[nodiscard]] bool draws() const;
  /// A guess that has other colours than the secret, where the board allows it.
  [[nodiscard]] Words wrong_guess(int seed) const;
  [[nodiscard]] Reaction reaction_after(const Script& script) const;
  /// The variable in which the program keeps a guess that is typed after this script. Empty if there is none.
  [[nodiscard]] std::string guess_variable(const Script& script) const;
};

struct DialogueSearch {
  std::optional<Dialogue> dialogue{};
  const Play* crash = nullptr;         ///< If there is no dialogue: a run that fails on what no program could refuse.
  std::optional<Script> after_draw{};  ///< The first script after which the program waited, holding a random code.
};

DialogueSearch find_dialogue(Stage& stage, const Script& start);

/// The dialogue for a second game in the same run, if the program offers one.
std::optional<Dialogue> find_rematch(const Dialogue& first);

/// Whether a right program could end like this because it was expecting something else, such as a number.
bool may_be_refusal(const Problem& problem);

/// Answers to try on a question that is not a guess: those that are `likeliest`, the usual ones, and its own words.
Words answers_to(const Step& question, Words likeliest);

}  // namespace mastermind::classroom
