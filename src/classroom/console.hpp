#pragma once

#include <optional>

#include "classroom/check/session.hpp"
#include "mastermind/base/json.hpp"

namespace mastermind::classroom {

/// Runs a pupil's program for the pupil to play, each time in a new Python. harness/console.py is the other side.
///
/// A request with `code` starts a run. The reply's `output` lists what the program did next: a string is printed text,
/// with any control characters, and a number is a pause in seconds. Its `state` says what to send then:
///
///   input, hidden-input   `line`, and `waited`, the seconds that the pupil took to type it
///   running               a request with no field, to get more output
///   ended                 nothing. `ending` is {is_error, words: [SENTENCE], lines: [number]}, where `lines` has the
///                         line of the error, and then those of the calls that led to it.
class Console {
 public:
  Json run(const Json& request, const StartPython& start_python);

 private:
  RunSettings settings_;
  std::optional<PythonSession> session_;
  bool wants_line_ = false;
  Json kept_files_ = Json::object();  ///< What programs have written, such as scores, for the next run to find.
};

}  // namespace mastermind::classroom
