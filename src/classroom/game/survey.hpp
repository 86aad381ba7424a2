#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classroom/game/stage.hpp"

namespace mastermind::classroom {

/// Where a program may start a game, as harness/surveying.py finds it. It covers the files that the program imports.
struct Survey {
  struct Function {
    std::string name;
    Words parameters;  ///< Those that have no default value.
    bool may_be_game;
  };

  bool asks = false;        ///< Whether the code mentions the keyboard.
  bool has_loop = false;    ///< Whether one of its loops both asks for a line and calls a scorer, if it has any.
  bool has_window = false;  ///< Whether it imports a module for windows, such as tkinter.
  std::vector<Function> functions{};

  /// Finds a function by name, ignoring accents and case.
  [[nodiscard]] const Function* find(std::string_view name) const;
};

/// The session must be loaded.
Survey survey_program(PythonSession& session);

}  // namespace mastermind::classroom
