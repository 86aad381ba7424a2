#pragma once

#include "classroom/check/session.hpp"
#include "mastermind/base/json.hpp"

namespace mastermind::classroom {

/// A reply from the Python harness. Only the members that concern the request are set.
struct HarnessReply {
  Outline outline{};
  std::vector<Problem> notes{};
  std::vector<Value> results{};
  std::vector<std::size_t> order{};  ///< For each call of a batch that returned, the index of its value in `results`.
  std::optional<Problem> problem{};
  std::size_t failed_call = 0;
  std::optional<std::size_t> modifying_call{};
  Call modified{};
  std::string printed{};  ///< What the call that was asked about printed, or else the one that had the problem.
  bool prints = false;    ///< Whether a call that returned had printed something.
  double seconds = 0;
  Json run{};  ///< What a run of the whole program did. Whoever asked for the run reads it.
};

/// `python` is Python's version, if an earlier reply gave it. Throws Error or Json::exception for a malformed reply.
HarnessReply read_reply(const Json& json, const Program& program, const std::string& python);

}  // namespace mastermind::classroom
