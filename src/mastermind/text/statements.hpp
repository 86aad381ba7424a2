#pragma once

#include <optional>

#include "mastermind/text/answer_grammar.hpp"

namespace mastermind {

/// What a text that is not a row says about the game.
struct Statement {
  std::optional<bool> repeats{};     ///< Whether the secret may hold a symbol twice.
  std::optional<Palette> symbols{};  ///< The game's symbols, as in "digits from 1 to 9".
  Glossary legend{};                 ///< The meanings of labels, as in "X = right place".
  bool mentions_key_pegs = false;    ///< The text says something about key pegs that `legend` does not capture.
  bool has_other_condition = false;  ///< The text has a condition on the secret that no rule can express.
};

Statement statement_in(const Rules& rules, Text text, Language language);

/// Finds a range of symbols, such as `1-8` or `A to F`, and removes it from `words`.
std::optional<Palette> take_range(Text text, Words& words);

}  // namespace mastermind
