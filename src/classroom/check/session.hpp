#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/base/exercise.hpp"
#include "classroom/check/findings.hpp"
#include "classroom/python/python.hpp"
#include "classroom/work/program.hpp"
#include "mastermind/base/work.hpp"

namespace mastermind::classroom {

/// A step of grading: one function of a file or, with no function, its top level.
struct Step {
  std::string path;
  std::string function;

  friend bool operator==(const Step&, const Step&) = default;
};

/// A step that took down the caller's Python for good, as it can in a page. It is not tried again.
struct Runaway {
  Step step;
  Trouble::Kind kind;
};

inline constexpr double max_call_seconds = 3600;

struct RunSettings {
  StartPython python{};
  double call_seconds = 5;
  std::uint64_t seed = 0;
  Work work{};
  Variant variant{};
  std::vector<Runaway> runaways{};
  std::function<void(const Step&)> on_step{};  ///< Called before the pupil's code runs. May be empty.
};

/// What can be told of a file without running it.
struct Outline {
  struct Function {
    std::string name;
    std::string spelling;
    SourceLine line;
    bool is_callable;  ///< If not, its name only comes close, or it is within a function or a class.
    int parameters = 0;
    bool is_empty = false;
    std::vector<std::string> unread{};           ///< Parameters that its body never reads.
    std::vector<std::pair<int, int>> returns{};  ///< The first and last line of each, as Python counts.
    SourceLine stub{};                           ///< An empty one of the same name below it, which is ignored.
  };

  std::vector<Function> functions{};
  std::vector<std::string> imports{};
  std::optional<Trouble> trouble{};       ///< Why none of it can be run.
  std::optional<Trouble> syntax_error{};  ///< The first. The rest of the file can be run.
  std::vector<Function> others{};         ///< The pupil's own functions.
  std::string fingerprint{};
  std::string python{};
  bool has_main = false;  ///< `if __name__ == "__main__":`
};

struct Case {
  Call arguments;
  Value expected{};
};

/// A call that went wrong.
struct Miss {
  std::size_t index;
  Value got{};
  std::optional<Trouble> trouble{};
  std::optional<Call> modified{};
  std::string printed{};  ///< The end of it, if the call returned None.
};

struct Reply;

/// One pupil's file in Python, which is started afresh whenever a call has left it unfit.
/// Every member throws Stopped if the work stops.
class Session {
 public:
  /// Receives the number of a case and its result.
  using Accept = std::function<bool(std::size_t, const Value&)>;

  struct Manner {
    double patience = 1;  ///< Multiplies the limits on time and output.
    bool may_modify = false;
    bool reads_screen = false;  ///< What a call prints stands for its result, if it returns none.
  };

  struct Purpose {
    bool may_modify = false;
    bool wants_cause = true;  ///< If not, a check stops at its verdict.
  };

  Session(const RunSettings& settings, std::string path, Program program);

  [[nodiscard]] const Variant& variant() const { return settings_.variant; }
  [[nodiscard]] Rules rules(Preset preset) const { return variant().rules(preset); }
  [[nodiscard]] SourceLine line_at(int number) const { return program_.line_at("", number); }

  /// Finds these functions, under the teacher's names for them or else the exercise's.
  Outline outline(const std::vector<std::string_view>& names);

  /// Announces a step. Returns its trouble instead, if it is a known runaway.
  std::optional<Trouble> begin_step(std::string_view function);
  /// Whether the function has run away or out of time, and must not be called again.
  [[nodiscard]] bool is_spent(std::string_view function) const { return spent_.contains(function); }

  /// Runs the file's top level, unless that is done. Returns why it could not.
  std::optional<Trouble> load();
  [[nodiscard]] const std::vector<Trouble>& cut_short() const { return cut_short_; }
  /// Starts the file's main program, to see whether an error ends it before it asks for anything. It comes last.
  void try_main();

  /// The next call is made in a new Python, where no earlier one has left a trace.
  void restart();

  /// The next calls get a new allowance of time in all, and the same random draws whatever came before.
  void begin_check(const Purpose& purpose);
  [[nodiscard]] const Purpose& purpose() const { return purpose_; }

  /// Makes the calls in order, until one has trouble, changes its arguments or is not accepted.
  std::optional<Miss> first_miss(std::string_view function, std::span<const Case> cases, const Accept& accept,
                                 const Manner& manner);
  std::optional<Miss> first_miss(std::string_view function, std::span<const Case> cases, const Accept& accept) {
    return first_miss(function, cases, accept, {});
  }
  /// Nothing if the call has trouble, or if the function is spent.
  std::optional<Value> result_of(std::string_view function, const Call& arguments);
  [[nodiscard]] double last_seconds() const { return last_seconds_; }

  /// The line, as Python counts, at which the function ends this call; 0 if that is not known.
  int last_line(std::string_view function, const Call& arguments);

  /// Whether the function's code names the helper, or another function that does.
  bool uses(std::string_view function, std::string_view helper);

  /// Has the pupil's code call this Python expression instead, until the next restart.
  void replace(std::string_view function, const std::string& expression);

  /// Has the pupil's code look up the results of a function of two `values`, instead of computing them. `classes`
  /// has a letter for each pair, the same wherever the result is known to be.
  void tabulate(std::string_view function, const Value& values, const std::string& classes);

 private:
  Reply ask(const std::string& fields, double patience = 1);
  [[nodiscard]] std::string quoted_spelling(std::string_view function) const;
  /// The first fields of a request about a function.
  [[nodiscard]] std::string order(const char* action, std::string_view function) const;

  const RunSettings& settings_;
  std::string path_;
  Program program_;
  std::map<std::string, std::string, std::less<>> spellings_;
  std::string version_;
  Purpose purpose_;
  std::unique_ptr<Python> python_;
  bool is_loaded_ = false;
  bool is_seeded_ = false;
  std::optional<Trouble> load_trouble_;
  std::vector<Trouble> cut_short_;
  std::set<std::string, std::less<>> spent_;
  double check_seconds_ = 0;
  double last_seconds_ = 0;
};

}  // namespace mastermind::classroom
