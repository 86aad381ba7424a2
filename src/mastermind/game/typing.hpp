#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/rules/rules.hpp"

// Reads a code or an answer while it is still being typed, so that a front end can show it after each key. The line
// goes through the readers of text/, so it is accepted or refused exactly as in the terminal.

namespace mastermind::typing {

enum class State : std::uint8_t {
  begun,  ///< More typing may complete the line.
  whole,  ///< The line gives a complete code or answer, though the rules may forbid it.
  wrong,  ///< The line holds something that cannot be read, or is too long.
};
constexpr std::array<std::string_view, 3> names_of(State /*tag*/) { return {"begun", "whole", "wrong"}; }

struct Line {
  std::string text;
  /// The previous line, which was refused at Enter and is still on screen. If it was only `begun`, `text` continues it.
  /// But if `text` is whole by itself, or the two are wrong together, `text` is a new try, as in a terminal.
  std::string entered{};
};

struct Reading {
  std::string text;  ///< The line that was read: `Line::text`, after `Line::entered` if it continues that.
  State state = State::wrong;
  std::optional<Message> refusal{};  ///< Why the line cannot be played as it stands, if it cannot.
};

/// A row whose holes may be empty.
using Holes = std::vector<std::optional<Color>>;

struct CodeReading : Reading {
  Holes row{};
  int cursor = 0;  ///< The hole that the next peg goes in, or the number of pegs if there is none.
  /// The last peg that the line placed.
  std::optional<Color> last{};
};

/// Reads a code that is typed over `row`, starting at the hole `cursor`. A whole code replaces the row. Fewer pegs fill
/// that hole and then the empty ones or, if the row is full, replace its pegs from `cursor` on. If `cursor` is past the
/// end, the row is ignored. A refusal quotes no part of a secret.
CodeReading read_code(const Rules& rules, Role role, const Line& line, const Holes& row, int cursor);

struct AnswerOptions {
  Language language = Language::english;
  bool swapped = false;   ///< The game gives its numbers in the opposite order, as in AssistantState.
  bool possible = false;  ///< Refuse an answer that no secret and guess could give, as a game does.
};

struct AnswerReading : Reading {
  /// The numbers or marks typed so far, in the order in which the person's game gives them.
  std::vector<int> values{};
};

AnswerReading read_answer(const Rules& rules, const Line& line, const AnswerOptions& options);

}  // namespace mastermind::typing
