#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/base/value.hpp"
#include "classroom/work/program.hpp"
#include "mastermind/base/message.hpp"
#include "mastermind/tree/totals.hpp"

// The results of grading one file. The enums' names appear in the JSON report, and end the keys of their messages.

namespace mastermind::classroom {

enum class Verdict : std::uint8_t { pass, fail, missing, error, timeout, unsure };
constexpr std::array<std::string_view, 6> names_of(Verdict /*tag*/) {
  return {"pass", "fail", "missing", "error", "timeout", "unsure"};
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
  // The mistakes below are those of a game.
  secret_redrawn,
  same_secret,
  secret_shown,
  no_answer,
  wrong_answer,
  counts_swapped,
  stops_early,
  goes_on,
  wrong_turns,
  wrong_ending,
  shows_nothing,
};
constexpr std::array<std::string_view, 29> names_of(Mistake /*tag*/) {
  return {"counted-twice", "well-placed-again", "well-placed-left-out", "repeats-once",      "one-pass",
          "marks-order",   "arguments-swapped", "results-swapped",      "argument-modified", "prints",
          "no-return",     "wrong-type",        "keeps-state",          "every-copy",        "from-zero",
          "other-count",   "wrong-scorer",      "wrong-helper",         "secret-redrawn",    "same-secret",
          "secret-shown",  "no-answer",         "wrong-answer",         "counts-swapped",    "stops-early",
          "goes-on",       "wrong-turns",       "wrong-ending",         "shows-nothing"};
}

/// One of the ways in which an exercise may be understood.
enum class Reading : std::uint8_t { present, present_each, four_pegs, five_pegs, random, worst_case, other_move };
constexpr std::array<std::string_view, 7> names_of(Reading /*tag*/) {
  return {"present", "present-each", "four-pegs", "five-pegs", "random", "worst-case", "other-move"};
}

/// How much of a function is right, from the least to the most. Each level is established by running a check.
enum class Credit : std::uint8_t {
  none,
  started,   ///< A game that asks for a guess, but cannot be played as the rules say.
  one_part,  ///< A scorer with one of its two counts right.
  close,     ///< A function that makes codes, with a flaw such as a letter that it never draws.
  nearly,
  without_repeats,
  other_form,
  playable,  ///< A game that answers guesses and can be won, but has a fault such as one turn too few.
  mended,    ///< It earns a share of what it would earn without a small slip.
  through_helper,
  changes_arguments,
  unsure,  ///< The grader could not tell, so the points stand until the teacher decides.
  full,
};
constexpr std::array<std::string_view, 13> names_of(Credit /*tag*/) {
  return {
      "none",   "started",        "one-part",          "close",  "nearly", "without-repeats", "other-form", "playable",
      "mended", "through-helper", "changes-arguments", "unsure", "full"};
}

/// Why a call, a top-level statement or a whole file did not run to its end.
struct Problem {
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
  std::string text{};  ///< Python's error message, or the name of the missing module.
  std::string file{};  ///< The file where it happened. Empty for the file being graded.
  SourceLine line{};
  std::optional<Message> cause{};          ///< Why the file cannot be read, for the kind `unreadable`.
  std::string too_old_python{};            ///< Python's version, if a newer one may accept this syntax.
  std::string input_name{};                ///< A name that is undefined because an `input()` was skipped.
  bool follows_skipped_statement = false;  ///< Whether it is a NameError for a name that skipped code may have set.

  [[nodiscard]] bool is_timeout() const { return kind == Kind::timeout || kind == Kind::slow; }
  /// Whether the cause may be this computer or its sandbox, so that the program might run on the pupil's own.
  [[nodiscard]] bool may_be_local() const {
    return kind == Kind::module || kind == Kind::crash || !too_old_python.empty() || text.starts_with("OSError") ||
           text.starts_with("PermissionError") || text.starts_with("FileNotFoundError");
  }
  /// Whether the problem would end the program on the pupil's own computer too.
  [[nodiscard]] bool is_error() const { return kind == Kind::exception || kind == Kind::syntax; }
};
constexpr std::array<std::string_view, 13> names_of(Problem::Kind /*tag*/) {
  return {"exception", "syntax", "module",  "undefined", "exit",       "input",       "memory",
          "output",    "crash",  "timeout", "slow",      "unreadable", "no-functions"};
}

inline bool is_same_problem(const Problem& a, const Problem& b) {
  return a.kind == b.kind && a.file == b.file && a.line.number == b.line.number && a.line.cell == b.line.cell;
}

/// The two codes of a failing call, for the table that scores them step by step.
struct ScoringExample {
  Rules rules;
  Code secret;
  Code guess;
};

/// What a program printed, and the line that was then typed to it.
struct Exchange {
  std::string printed;  ///< It ends with the prompt, if there is one, and holds no control character but `\n`.
  std::optional<std::string> typed{};
};

/// A call that shows a fault. For a function that `is_played`, `arguments` are the lines typed, `wanted` says what
/// should have happened, and `got` is the last text printed.
struct Counterexample {
  Call arguments;
  Value expected{};
  Value got{};
  std::optional<Message> wanted{};  ///< Replaces `expected` where many results would be right.
  std::optional<Message> seen{};    ///< What is wrong with a series of draws, of which `got` is the first.
  std::optional<Call> modified{};   ///< The arguments after the call, if it changed them.
  std::optional<ScoringExample> scoring{};
};

struct FunctionResult {
  std::string_view name{};
  Verdict verdict = Verdict::pass;
  std::string spelling{};  ///< Its name in the file. For a missing function, a similar name, if any.
  SourceLine line{};
  bool is_optional = false;
  std::vector<Reading> readings{};
  std::optional<Counterexample> counterexample{};  ///< The failing call. It has no `got` if there is a `problem`.
  std::optional<Mistake> mistake{};
  std::optional<Problem> problem{};
  std::optional<Totals> games{};  ///< The games that `best_move` played on the classic board.
  Credit credit = Credit::none;
  std::vector<Message> hints{};  ///< Observations that point to the cause of a failure.
  SourceLine suspect_line{};     ///< The line to show the pupil, if there is no `problem` to give one.
  bool is_empty = false;         ///< Whether its body is only a placeholder, as in a starter file.
  /// For a function that `is_played`, the shortest dialogue that shows its fault, or the one that left the grader
  /// unsure. For any other, what the failing call printed, if anything.
  std::vector<Exchange> transcript{};
  std::vector<Exchange>
      sample_game{};     ///< For a game that passes: a short dialogue, for the teacher to judge its look.
  std::string helper{};  ///< The wrong helper that makes it fail, if there is one.
  /// For the credit `mended`: the lines as they should read, with the number 0 for one to add, and what it then earns.
  std::vector<SourceLine> mends{};
  Credit once_mended = Credit::full;

  [[nodiscard]] bool passes() const { return verdict == Verdict::pass; }
  [[nodiscard]] bool is_attempted() const { return verdict != Verdict::missing && !is_empty; }
  /// Whether its points stand only because the grader could not tell.
  [[nodiscard]] bool needs_teacher() const { return verdict == Verdict::unsure || once_mended == Credit::unsure; }
  /// Whether the function counts in its file's total. A missing optional helper does not, nor does an unsure verdict.
  [[nodiscard]] bool counts() const { return verdict == Verdict::missing ? !is_optional : verdict != Verdict::unsure; }
};

/// A function that would pass for a missing one, if it had that one's name.
struct StandIn {
  std::string_view function;
  std::string spelling;
  SourceLine line;
};

struct FileResult {
  std::string path;
  std::vector<FunctionResult> functions{};
  std::optional<Problem> problem{};    ///< Why none of the file could be run, or else its first syntax error.
  std::vector<Problem> cut_short{};    ///< Top-level statements that did not finish. They cost no points.
  std::vector<std::string> imports{};  ///< The words in its import statements.
  std::vector<StandIn> stand_ins{};
  std::string fingerprint{};  ///< Equal for files that differ only by comments and spacing.
  std::string python{};       ///< The version of Python that ran it.
  bool is_launcher = false;   ///< Whether it only starts a program whose functions are in other files.
  std::string script{};       ///< The code that was run, as `numbered_lines` takes it.

  [[nodiscard]] const FunctionResult* find(std::string_view name) const {
    for (const FunctionResult& function : functions) {
      if (function.name == name) return &function;
    }
    return nullptr;
  }
  [[nodiscard]] std::ptrdiff_t passed() const {
    return std::count_if(functions.begin(), functions.end(), std::mem_fn(&FunctionResult::passes));
  }
  [[nodiscard]] std::ptrdiff_t counted() const {
    return std::count_if(functions.begin(), functions.end(), std::mem_fn(&FunctionResult::counts));
  }
  [[nodiscard]] bool passes() const { return !problem && passed() == counted(); }
};

/// A known strategy, against which a pupil's `best_move` is ranked.
struct Baseline {
  std::string_view name;
  Totals games;
};

}  // namespace mastermind::classroom
