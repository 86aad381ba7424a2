#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The interface through which the classroom runs Python. The program implements it with a child process, and the page
// with Pyodide.

namespace mastermind::classroom {

/// One `Server` of harness/serving.py, in an empty folder of its own, where no earlier pupil has left a trace.
/// Destroying it ends the pupil's code and removes the folder.
class Python {
 public:
  struct Answer {
    std::optional<std::string> line{};  ///< Nothing if Python died or had to be ended. It must not be asked again.
    bool ran_out_of_time = false;       ///< If there is no `line`, whether Python was ended for taking too long.
    std::size_t current_call = 0;       ///< If there is no `line`, the index of the running call, or 0 if unknown.
  };

  Python() = default;
  Python(const Python&) = delete;
  Python& operator=(const Python&) = delete;
  virtual ~Python() = default;

  /// Passes a request, which may hold any bytes, to `Server.answer`. `seconds` is the request's time limit, which
  /// the harness enforces itself. The first request runs none of the pupil's code. May throw Stopped.
  virtual Answer ask(std::string_view request, double seconds) = 0;
};

/// How long to wait for a harness that is stuck, given a request's time limit. It leaves room for a busy machine.
constexpr double last_resort_seconds(double seconds) { return 20 + (8 * seconds); }

/// Starts a new Python, or throws Error. It is called from several threads, unless the work has only one.
using StartPython = std::function<std::unique_ptr<Python>()>;

struct HarnessFile {
  std::string path;  ///< Such as `mastermind_harness/serving.py`, relative to a folder on Python's path.
  std::string_view text;
};

/// The Python files of harness/, which are built into the library.
std::vector<HarnessFile> harness_files();

}  // namespace mastermind::classroom
