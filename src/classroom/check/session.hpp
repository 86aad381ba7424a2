#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "classroom/base/exercise.hpp"
#include "classroom/check/results.hpp"
#include "classroom/python/python.hpp"
#include "classroom/work/program.hpp"
#include "mastermind/base/work.hpp"

namespace mastermind::classroom {

inline constexpr double max_call_seconds = 3600;

struct RunSettings {
  StartPython python{};
  double call_seconds = 5;
  std::uint64_t seed = 0;
  Work work{};
  Variant variant{};
  /// Called with the name of each function before it is checked, and with "" before a file's top level runs. May be
  /// empty.
  std::function<void(std::string_view)> on_step{};
};

/// Throws Error, naming the cause, unless pupils can be graded with these settings.
void validate(const RunSettings& settings);

/// What is known of a file from parsing it, without running it.
struct Outline {
  struct Function {
    std::string name;
    std::string spelling;
    SourceLine line;
    bool is_callable;  ///< False if its name is only similar, or if it is nested in a function or a class.
    int parameters = 0;
    bool is_empty = false;
    std::vector<std::string> unread{};           ///< Parameters that its body never reads.
    std::vector<std::pair<int, int>> returns{};  ///< The first and last line of each `return`, as Python counts.
    SourceLine stub{};                           ///< A later empty function of the same name, which is ignored.
  };

  std::vector<Function> functions{};
  std::vector<std::string> imports{};
  std::optional<Problem> problem{};       ///< Why none of the file can be run.
  std::optional<Problem> syntax_error{};  ///< The first syntax error. The rest of the file can still be run.
  std::vector<Function> others{};         ///< The functions that the exercise does not ask for.
  std::string fingerprint{};
  std::string python{};
  bool has_main = false;  ///< Whether it has `if __name__ == "__main__":`.
};

struct TestCase {
  Call arguments;
  Value expected{};
  std::string written{};  ///< May hold `written_for_harness(arguments)`, for a case that many pupils get.
};

std::string written_for_harness(const Call& arguments);

/// A call that went wrong.
struct FailedCall {
  std::size_t index;
  Value got{};
  std::optional<Problem> problem{};
  std::optional<Call> modified{};
  std::string printed{};  ///< The start of what that call printed. It ends with "…" if it was cut.
};

struct HarnessReply;

/// Runs one pupil's file. Python is restarted whenever a call has crashed it, or has run out of time or memory. Every
/// member throws Stopped if the work stops.
class PythonSession {
 public:
  /// Says whether a result is right, given the index of its case.
  using Accept = std::function<bool(std::size_t, const Value&)>;

  struct CallOptions {
    double limit_factor = 1;  ///< Multiplies the limits on time and output.
    bool may_modify = false;
    bool reads_output = false;  ///< If set, what a call prints replaces a result of None.
  };

  struct CheckOptions {
    bool may_modify = false;
    bool wants_cause = true;  ///< If false, a check gives its verdict without diagnosing a failure.
  };

  PythonSession(const RunSettings& settings, Program program) : settings_(settings), program_(std::move(program)) {}

  [[nodiscard]] const Variant& variant() const { return settings_.variant; }
  [[nodiscard]] const RunSettings& settings() const { return settings_; }
  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] Rules rules(Preset preset) const { return variant().rules(preset); }
  [[nodiscard]] SourceLine line_at(int number) const { return program_.line_at("", number); }

  /// Finds these functions, under the teacher's names for them or else the exercise's.
  Outline outline(const std::vector<std::string_view>& names);

  /// Reports progress: this function is about to be checked, or with "" the file's top level is about to run.
  void begin_step(std::string_view function) const {
    if (settings_.on_step) settings_.on_step(function);
  }
  /// Whether the function has run out of time, and must not be called again.
  [[nodiscard]] bool has_timed_out(std::string_view function) const { return timed_out_.contains(function); }

  /// Runs the file's top level, unless that is already done. Returns the problem if it could not be run.
  std::optional<Problem> load();
  [[nodiscard]] const std::vector<Problem>& cut_short() const { return cut_short_; }
  /// Starts the file's main program, to see whether an error ends it before it asks for input. Call this after all the
  /// checks, since that program may change global names.
  void try_main();

  /// Ends this Python, so that the next call is made in a new one where no earlier call has left a trace.
  void restart();

  /// Starts the check of a function: it gets a full allowance of time, and the same random draws whatever came before.
  void begin_check(const CheckOptions& check_options);
  [[nodiscard]] const CheckOptions& check_options() const { return check_options_; }

  /// Makes the calls in order, and returns the first that has a problem, changes its arguments or is not accepted.
  std::optional<FailedCall> first_failure(std::string_view function, std::span<const TestCase> cases,
                                          const Accept& accept, const CallOptions& options);
  std::optional<FailedCall> first_failure(std::string_view function, std::span<const TestCase> cases,
                                          const Accept& accept) {
    return first_failure(function, cases, accept, {});
  }
  /// Makes one call. Returns nothing if it has a problem, or if the function has already timed out.
  std::optional<Value> result_of(std::string_view function, const Call& arguments);
  [[nodiscard]] double last_seconds() const { return last_seconds_; }

  /// The line, as Python counts, at which the function ends this call; 0 if that is not known.
  int last_line(std::string_view function, const Call& arguments);

  /// Whether the function's code names the helper, or another function that does.
  bool uses(std::string_view function, std::string_view helper);

  /// Replaces one of the pupil's functions by a Python expression, until the next restart.
  void replace(std::string_view function, const std::string& expression);

  /// Replaces a function of two `values` by a table of its own results, which is quicker. `classes` has a letter for
  /// each pair of values, and pairs with the same letter must be known to give the same result.
  void tabulate(std::string_view function, const Value& values, const std::string& classes);

  /// Sends the harness a request, given as the fields of a JSON object without its braces. `limit_factor` multiplies
  /// the limits on time and output.
  HarnessReply ask(const std::string& fields, double limit_factor = 1);

 private:
  /// Like `ask`, but the request also brings the pupil's files if Python has yet to start.
  HarnessReply send(const std::string& fields, double limit_factor);
  std::string printed_by(const HarnessReply& batch, std::size_t call);
  [[nodiscard]] std::string quoted_spelling(std::string_view function) const;
  /// The first fields of a request about a function.
  [[nodiscard]] std::string function_request(const char* action, std::string_view function) const;

  const RunSettings& settings_;
  Program program_;
  std::map<std::string, std::string, std::less<>> spellings_;
  std::string version_;
  CheckOptions check_options_;
  std::unique_ptr<Python> python_;
  bool is_loaded_ = false;
  bool is_seeded_ = false;
  std::optional<Problem> load_problem_;
  std::vector<Problem> cut_short_;
  std::set<std::string, std::less<>> timed_out_;
  double check_seconds_ = 0;
  double last_seconds_ = 0;
};

}  // namespace mastermind::classroom
