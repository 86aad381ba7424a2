#pragma once

#include <exception>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "classroom/check/results.hpp"
#include "classroom/check/session.hpp"

// Runs a pupil's program with scripted lines. harness/playing.py is the other side.

namespace mastermind::classroom {

/// Lines to type, or the items of one of the pupil's lists or strings.
using Words = std::vector<std::string>;

/// A program's variables that hold short lists or strings, by name, in the order in which they were first set.
using Variables = std::vector<std::pair<std::string, Words>>;

/// What a program did up to a call of `input`, or up to its end.
struct Step {
  std::string printed{};
  std::string place{};  ///< The line of that call, and then those of its callers. Empty at the program's end.
  std::string site{};   ///< The place and the prompt, without the digits that may change from turn to turn.
  std::optional<std::string> typed{};
  bool is_aside = false;  ///< Whether `typed` came from `Script::asides`.
  Variables changed{};

  /// The letters of the last line that has any.
  [[nodiscard]] std::u32string question() const;
  /// Whether both steps ask the same thing from the same line, whatever called it.
  [[nodiscard]] bool is_like(const Step& other) const;
};

/// One run of a program.
struct Play {
  std::string before{};  ///< What the top level printed, if the run then called a function.
  std::vector<Step> steps{};
  std::optional<Problem> problem{};  ///< What ended the run, unless it ended by itself or is waiting for a line.
  Value result{};

  [[nodiscard]] const Step& last() const { return steps.back(); }
  [[nodiscard]] bool is_waiting() const { return !problem && !last().place.empty(); }
  /// The variables as they were at that step, or by default at the last.
  [[nodiscard]] Variables variables(std::size_t step = -1) const;
  [[nodiscard]] Words variable(const std::string& name, std::size_t step = -1) const;
  /// The dialogue for people to read, up to what that step printed.
  [[nodiscard]] std::vector<Exchange> transcript(std::size_t last_step = -1) const;
};

/// How a run begins: as `python3` would run the file, or with a call of one of its functions.
struct Start {
  std::string function{};
  Call arguments{};
};

struct Script {
  Start start{};
  int seed = 0;
  Words lines{};
  std::map<std::string, std::string> asides{};  ///< Answers by `Step::site`, to questions that take none of `lines`.

  [[nodiscard]] Script then(const Words& more) const;
  friend bool operator<(const Script& a, const Script& b) {
    const auto key = [](const Script& it) {
      return std::tie(it.seed, it.lines, it.start.function, it.start.arguments, it.asides);
    };
    return key(a) < key(b);
  }
};

/// Thrown once a program has taken all the time that it is allowed.
struct OutOfTime : std::exception {};

class Stage {
 public:
  /// The functions in `replaced` are swapped for right ones.
  Stage(PythonSession& session, Preset exercise, const std::vector<std::string_view>& replaced = {});

  [[nodiscard]] const Rules& rules() const { return rules_; }

  /// The same script gives the same play, so each is run only once. Throws OutOfTime.
  const Play& play(const Script& script);

  [[nodiscard]] std::vector<Exchange> latest_transcript() const {
    return latest_ != nullptr ? latest_->transcript() : std::vector<Exchange>();
  }
  /// Which of the exercise's functions have run, by their names in the exercise.
  [[nodiscard]] const std::set<std::string>& called() const { return called_; }

 private:
  PythonSession& session_;
  Rules rules_;
  std::string watch_fields_;
  std::map<std::string, std::string> names_;  // from the pupil's folded name of a function to the exercise's
  std::map<Script, Play> plays_;
  std::set<std::string> called_;
  const Play* latest_ = nullptr;
  double seconds_ = 0;
};

/// Whether this character of `Step::printed` stands for an escape sequence, by which some games colour their answers.
bool is_escape_mark(char32_t character);

}  // namespace mastermind::classroom
