#pragma once

#include <optional>

#include "mastermind/text/answer_grammar.hpp"

namespace mastermind {

/// What a text that is not a row says of the game.
struct Statement {
  std::optional<bool> repeats{};     ///< Whether the secret may hold a symbol twice.
  std::optional<Palette> symbols{};  ///< As in "digits from 1 to 9".
  Glossary legend{};                 ///< As in "X = right place".
  bool mentions_key_pegs = false;    ///< It says more of them than those three hold,
  bool has_other_condition = false;  ///< or more of the secret.
};

Statement statement_in(const Rules& rules, Text text, Language language);

/// The symbols of `1-8` or `A to F`, if a text has such a range. Its words are taken out.
std::optional<Palette> take_range(Text text, Words& words);

}  // namespace mastermind
