#pragma once

#include <string>
#include <vector>

#include "mastermind/text/read_board.hpp"
#include "support/boards.hpp"

namespace mastermind {

inline constexpr const char* two_rows = "1122=1,0 1344=0,1";

inline StatedRules stated(Preset preset, const RuleOverrides& overrides = {}) {
  return {preset, make_rules(preset, overrides)};
}

inline BoardReading board_in(const std::string& file, const StatedRules& rules = {}, bool chosen = false) {
  return read_board(rules, chosen, {file}, Language::english);
}

inline std::string rows_of(const BoardReading& board) {
  std::string text;
  for (const Row& read : board.rows) text += (text.empty() ? "" : " ") + to_text(board.rules, read);
  return text;
}

/// Reads a board, and returns its rows in canonical text, or "asked: " and the first question, or "refused: " and the
/// cause.
inline std::string outcome(const std::string& file, const StatedRules& rules = {}, bool chosen = false) {
  std::string text;
  const std::string refused = refusal([&] {
    const BoardReading board = study_board(rules, chosen, {file}, Language::english);
    const Question* question = board.open_question();
    text = question == nullptr ? rows_of(board) : "asked: " + in_place(board, *question).in(Language::english);
  });
  return refused.empty() ? text : "refused: " + refused;
}

/// Reads a board, giving these replies to its questions in turn. It throws unless there is exactly one for each
/// question.
inline BoardReading replied(const std::string& file, const std::vector<std::string>& replies,
                            const StatedRules& rules = {}, bool chosen = false) {
  BoardText text{file};
  for (const std::string& reply : replies) {
    const BoardReading board = study_board(rules, chosen, text, Language::english);
    if (board.open_question() == nullptr) throw std::logic_error("nothing was asked before " + reply);
    text.replies[board.open_question()->id] = reply;
  }
  return read_board(rules, chosen, text, Language::english);
}

}  // namespace mastermind
