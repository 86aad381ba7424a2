#pragma once

#include <optional>

#include "mastermind/base/json.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/game/assistant.hpp"

namespace mastermind::protocol {

/// The Assistant that the engine keeps between requests, with its undo history and the codes that it has listed. The
/// protocol calls an AssistantState a "sheet". A request that throws Error or Stopped leaves the assistant's rows and
/// history unchanged.
class AssistantSession {
 public:
  /// Handles `assistant`: replaces the assistant with one made from the request's `sheets`, and applies any `command`.
  Json open(const Json& request, const Work& work);

  /// Handles `assistant-command`: applies the request's `command` to the assistant that is already open.
  Json apply(const Json& request, const Work& work);

 private:
  Assistant::Options options_;
  std::optional<Assistant> assistant_;
};

/// Handles `read-board`: shows how each line of a pasted text is read, and lists the questions that the text raises.
Json read_board_reply(const Json& request);

}  // namespace mastermind::protocol
