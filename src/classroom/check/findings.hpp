#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/base/value.hpp"
#include "classroom/work/program.hpp"
#include "mastermind/base/message.hpp"
#include "mastermind/tree/totals.hpp"

// What grading finds out. The names of the enums are those of the JSON report, and end the keys of their messages.

namespace mastermind::classroom {

enum class Verdict : std::uint8_t { pass, fail, missing, error, timeout };
constexpr std::array<std::string_view, 5> names_of(Verdict /*tag*/) {
  return {"pass", "fail", "missing", "error", "timeout"};
}

enum class Mistake : std::uint8_t {
  counted_twice,
  well_placed_again,
  well_placed_left_out,
  repeats_once,
  one_pass,
  marks_order,
  arguments_swapped,
  results_swapped,
  argument_modified,
  prints,
  no_return,
  wrong_type,
  keeps_state,
  every_copy,
  from_zero,
  other_count,
  wrong_scorer,
  wrong_helper,
};
constexpr std::array<std::string_view, 18> names_of(Mistake /*tag*/) {
  return {"counted-twice", "well-placed-again", "well-placed-left-out", "repeats-once",      "one-pass",
          "marks-order",   "arguments-swapped", "results-swapped",      "argument-modified", "prints",
          "no-return",     "wrong-type",        "keeps-state",          "every-copy",        "from-zero",
          "other-count",   "wrong-scorer",      "wrong-helper"};
}

/// One of the ways in which an exercise may be understood.
enum class Reading : std::uint8_t { present, present_each, four_pegs, five_pegs, random, worst_case, other_move };
constexpr std::array<std::string_view, 7> names_of(Reading /*tag*/) {
  return {"present", "present-each", "four-pegs", "five-pegs", "random", "worst-case", "other-move"};
}

/// How far a function is right. Each is earned by a check of its own, never guessed from the mistake.
enum class Credit : std::uint8_t { none, nearly, without_repeats, other_form, through_helper, changes_arguments, full };
constexpr std::array<std::string_view, 7> names_of(Credit /*tag*/) {
  return {"none", "nearly", "without-repeats", "other-form", "through-helper", "changes-arguments", "full"};
}

/// Why a call, a top-level statement or a whole file came to nothing.
struct Trouble {
  enum class Kind : std::uint8_t {
    exception,
    syntax,
    module,
    undefined,
    exit,
    input,
    memory,
    output,
    crash,
    timeout,
    slow,
    unreadable,
    no_functions,
  };

  Kind kind;
  std::string text{};  ///< Python's words, or the name of the missing module.
  std::string file{};  ///< Empty for the file being graded.
  SourceLine line{};
  std::optional<Message> cause{};  ///< For `unreadable`.
  std::string older_python{};      ///< Its version, if a newer one may accept this syntax.
  std::string typed_name{};        ///< A name that is lacking because an `input()` was passed over.
  bool follows_a_skip = false;     ///< It lacks a name that a statement which was passed over may have set.

  [[nodiscard]] bool is_about_time() const { return kind == Kind::timeout || kind == Kind::slow; }
  /// Whether it would end the program on the pupil's own computer too.
  [[nodiscard]] bool is_error() const { return kind == Kind::exception || kind == Kind::syntax; }
};
constexpr std::array<std::string_view, 13> names_of(Trouble::Kind /*tag*/) {
  return {"exception", "syntax", "module",  "undefined", "exit",       "input",       "memory",
          "output",    "crash",  "timeout", "slow",      "unreadable", "no-functions"};
}

bool is_same_trouble(const Trouble& a, const Trouble& b);

/// Two codes, for a table that scores them step by step.
struct Scoring {
  Rules rules;
  Code secret;
  Code guess;
};

struct Counterexample {
  Call arguments;
  Value expected{};
  Value got{};
  std::optional<Message> wanted{};  ///< Instead of `expected`, where many results would be right.
  std::optional<Message> seen{};    ///< What is wrong with many results together; `got` is the first.
  std::optional<Call> modified{};   ///< The arguments after the call, if it changed them.
  std::optional<Scoring> scoring{};
};

struct FunctionFindings {
  std::string_view name{};
  Verdict verdict = Verdict::pass;
  std::string spelling{};  ///< Its name in the file; if it is missing, a name that comes close.
  SourceLine line{};
  bool is_optional = false;
  std::vector<Reading> readings{};
  std::optional<Counterexample> counterexample{};  ///< With a `trouble`, it has no `got`.
  std::optional<Mistake> mistake{};
  std::optional<Trouble> trouble{};
  std::optional<Totals> games{};  ///< Of `best_move`.
  Credit credit = Credit::none;
  std::vector<Message> hints{};  ///< What was seen of the cause.
  SourceLine shown{};            ///< The line to look at, where there is no trouble to give one.
  bool is_empty = false;         ///< As in a starter file.
  std::string helper{};          ///< The function through which it fails.

  [[nodiscard]] bool passes() const { return verdict == Verdict::pass; }
  /// Whether it is part of the pupil's score.
  [[nodiscard]] bool counts() const { return verdict != Verdict::missing || !is_optional; }
};

/// A function that would pass for a missing one, if it had that one's name.
struct StandIn {
  std::string_view function;
  std::string spelling;
  SourceLine line;
};

struct FileFindings {
  std::string path;
  std::vector<FunctionFindings> functions{};
  std::optional<Trouble> problem{};    ///< Why none of it could be tried, or its first syntax error.
  std::vector<Trouble> cut_short{};    ///< Top-level statements, which cost the pupil nothing.
  std::vector<std::string> imports{};  ///< The words of its import lines.
  std::vector<StandIn> stand_ins{};
  std::string fingerprint{};  ///< The same for files that differ only by comments and spacing.
  std::string python{};       ///< The version that ran it.
  bool is_launcher = false;   ///< It has none of the functions, but starts the program that has them.
  std::string owner{};        ///< The pupil's name; empty for a file that is left out.

  [[nodiscard]] const FunctionFindings* find(std::string_view name) const;
  [[nodiscard]] int passed() const;
  [[nodiscard]] int counted() const;
  [[nodiscard]] bool passes() const { return !problem && passed() == counted(); }
};

/// A known way to play, beside which `best_move` is ranked.
struct Yardstick {
  std::string_view name;
  Totals games;
};

struct ClassFindings {
  std::vector<FileFindings> files{};
  std::vector<std::string> skipped{};   ///< What the folders hold besides Python.
  std::vector<Yardstick> yardsticks{};  ///< Best first. Empty unless some `best_move` has played.
};

}  // namespace mastermind::classroom
