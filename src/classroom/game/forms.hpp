#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/game/stage.hpp"

namespace mastermind::classroom {

/// A way to type a guess.
struct Form {
  std::string separator = " ";  ///< With "\n", each peg is a line of its own.
  bool is_python_list = false;
  std::map<std::string, std::string> spelling{};  ///< What to type for a peg, if that is not its value in the program.
  Words confirmation{};                           ///< The answer to an "are you sure?" after the guess.

  [[nodiscard]] Words spelt(const Words& code) const;
  [[nodiscard]] Words lines(const Words& code) const;
};

/// The forms that type the pegs of this code as the program holds them, the likeliest first.
std::vector<Form> plain_forms(const Words& code);

/// The forms that type a number, an initial or an abbreviation for each peg, or that confirm the guess. The program's
/// own lists and dictionaries say which are worth trying.
std::vector<Form> rarer_forms(const Words& code, const Variables& variables, const Palette& palette);

}  // namespace mastermind::classroom
