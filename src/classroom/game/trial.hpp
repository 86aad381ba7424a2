#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/game/dialogue.hpp"
#include "classroom/game/survey.hpp"

namespace mastermind::classroom {

/// A game, as it went with the pupil's own functions or with some of them made right.
struct Trial {
  std::unique_ptr<Stage> stage;
  FunctionResult result{.verdict = Verdict::missing};
  std::optional<Dialogue> dialogue{};
  std::set<std::string> called{};  ///< The exercise's functions that the game ran.
};

/// Starts the program's game, by running its file or else by calling a function, and judges it. The verdict is
/// `missing` if the program holds no game.
Trial try_game(PythonSession& session, const Outline& outline, const Survey& survey, Preset exercise,
               const std::vector<std::string_view>& replaced);

}  // namespace mastermind::classroom
