#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/base/json.hpp"
#include "mastermind/game/game_id.hpp"
#include "mastermind/rules/count.hpp"
#include "mastermind/text/read_board.hpp"

// Encoders for the basic values of replies, such as sentences, codes and boards.

namespace mastermind::protocol {

/// One field for `object_of`. Objects are built this way because Json's own brace syntax is slow to compile, and makes
/// large WebAssembly.
struct Member {
  std::string_view name;
  Json value;
};
Json object_of(std::initializer_list<Member> members);

template <typename Items, typename Convert>
Json list_of(const Items& items, const Convert& convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

/// Encodes a message in both languages, so that a front end can switch language without asking again. A message that
/// names pegs is also split into `phrases`, so that the pegs can be drawn.
Json sentence_json(const Message& message);
Json sentence_or_null(const std::optional<Message>& message);
Json sentences_json(std::span<const Message> messages);

/// Encodes a number rounded to six decimal places, because the last bits of a logarithm differ between C libraries.
Json figure_json(double figure);
/// Rounds every fraction in a reply, as `figure_json` does.
void round_figures(Json& reply);

/// Encodes a count of codes, or null if the count is unknown.
Json count_json(const Count& count);
/// Encodes the number of a row or a move. The number 0 means none, and gives null.
Json number_or_null(int number);

Json code_json(const Rules& rules, const Code& code);
/// Encodes a code, or null if there is none.
Json code_json(const Rules& rules, const std::optional<Code>& code);
Json feedback_json(const Rules& rules, const Feedback& feedback);
Json rows_json(const Rules& rules, std::span<const Row> rows);

/// The names of what an answer's numbers count, in the order in which they are written. Empty if each peg gets a mark
/// instead.
std::vector<std::string> counts_of(FeedbackRule rule);

/// Encodes the rules in the form that the `rules` field of a request accepts.
Json stated_rules_json(Preset preset, const Rules& rules);

/// Encodes the rules together with everything that a front end needs to draw their board.
Json board_json(Preset preset, const Rules& rules);

Json id_json(const GameId& id);

/// Lists the numbers of a pasted text's lines that were not read as rows.
Json skipped_json(const BoardReading& reading);

}  // namespace mastermind::protocol
