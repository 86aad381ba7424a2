#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mastermind::cli {

enum class Verb : std::uint8_t { help, board, hint, warn, review, undo, fix, give_up, again, quit };

/// One of the commands that can be typed during a game, in either language.
struct Request {
  Verb verb = Verb::help;
  /// Whether the command starts with "/". Without the slash, a word that is also a legal code counts as the code.
  bool prefixed = false;
  std::optional<int> row{};  ///< The row to correct, for `fix`.
  std::string answer{};      ///< The new answer as it was typed, for `fix`.
};

std::optional<Request> read_request(std::string_view line);

/// Reads a yes or a no in English or French. Returns nothing for any other line.
std::optional<bool> read_yes_or_no(std::string_view line);

}  // namespace mastermind::cli
