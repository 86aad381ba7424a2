#pragma once

#include "classroom/python/python.hpp"
#include "mastermind/base/json.hpp"

namespace mastermind::classroom {

/// Runs a pupil's program for the pupil to play.
class Console {
 public:
  Json run(const Json& request, const StartPython&) { return request; }
};

}  // namespace mastermind::classroom
