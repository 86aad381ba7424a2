#include "classroom/game/game.hpp"

namespace mastermind::classroom {
void add_game_results(PythonSession&, const Outline&, FileResult&) {}
void keep_one_game(std::vector<FileResult>&, bool (*)(const FileResult&, const FileResult&)) {}
}  // namespace mastermind::classroom
