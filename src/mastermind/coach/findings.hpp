#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/rules/count.hpp"
#include "mastermind/rules/rules.hpp"

// The results that the coach produces, and the functions that put them into words. The other headers of this folder
// compute them.

namespace mastermind {

/// A list of row numbers, counted from 1, in increasing order.
using RowNumbers = std::vector<int>;

/// Returns a phrase such as "row 2" or "rows 1, 2 and 4".
Message describe_rows(const RowNumbers& numbers);

/// A fact that is true of every code that fits the rows.
struct Deduction {
  enum class Kind : std::uint8_t {
    certain,      ///< Each of `pegs` has the one colour of `colors`.
    absent,       ///< None of `colors` appears.
    exactly,      ///< Each of `colors` appears `count` times.
    at_least,     ///< Each of `colors` appears `count` times or more.
    at_most,      ///< Each of `colors` appears `count` times or fewer.
    among,        ///< Each of `pegs` has one of `colors`.
    excluded,     ///< None of `pegs` has any of `colors`.
    some,         ///< Exactly `count` of `colors` appear.
    some_or_more  ///< At least `count` of `colors` appear.
  };

  Kind kind = Kind::certain;
  std::vector<Color> colors{};
  std::vector<int> pegs{};  ///< Peg positions, counted from 0.
  int count = 0;
  RowNumbers rows{};  ///< The rows that prove the fact. The set is minimal unless a search ran out of budget.

  [[nodiscard]] bool holds_for(const Code& code) const;
};

constexpr std::array<std::string_view, 9> names_of(Deduction::Kind /*tag*/) {
  return {"certain", "absent", "exactly", "at-least", "at-most", "among", "excluded", "some", "some-or-more"};
}

/// Returns a sentence such as "Colour 3 appears at least twice (rows 1 and 2)."
Message describe(const Rules& rules, const Deduction& deduction);

/// A row that rules a code out.
struct Objection {
  int row = 0;   ///< The row's number, counted from 1.
  Feedback due;  ///< What that row would have scored, had the code been the secret.
};

/// Returns an objection for every row that rules `code` out.
std::vector<Objection> objections_to(const Rules& rules, std::span<const Row> rows, const Code& code);

/// Says whether `code` can be the secret. If it cannot, the message names a forbidden repeat or the first rows against
/// it.
Message why(const Rules& rules, std::span<const Row> rows, const Code& code);

/// A different answer for one row that would make all the rows consistent.
struct Repair {
  int row = 0;  ///< The row's number, counted from 1.
  Feedback feedback;
  /// How many codes fit after the repair. At least one does; an estimate of 0 means that the number is unknown.
  double remaining = 0;
  bool estimated = false;

  [[nodiscard]] Count fitting() const { return {remaining, !estimated}; }
};

/// A different interpretation of all the answers, such as another feedback rule, that would make the rows consistent.
struct Rereading {
  FeedbackRule rule = FeedbackRule::pegs;
  bool swapped = false;  ///< The two numbers change places; under `positions`, the marks 1 and 2 do.
  double remaining = 0;  ///< How many codes fit under this reading. An estimate of 0 means that the number is unknown.
  bool estimated = false;

  [[nodiscard]] Count fitting() const { return {remaining, !estimated}; }
};

struct Contradiction {
  RowNumbers conflict;  ///< A minimal set of rows that cannot all be true.
  /// The repairs, likeliest first. Likelihood depends on how many codes a repair leaves, and how easy the mistake is to
  /// make.
  std::vector<Repair> repairs{};
  std::vector<Rereading> rereadings{};  ///< The rereadings, starting with those closest to the rules in use.
  /// False if a search ran out of budget on a huge board, or was stopped. Everything listed is still proven, but the
  /// conflict may not be minimal, and repairs may be missing.
  bool complete = true;
};

/// Converts the rows to what they mean under a rereading. The result is to be used with the rule `rereading.rule`.
std::vector<Row> reread(const Rules& rules, std::span<const Row> rows, const Rereading& rereading);

/// Returns a sentence such as "Rows 1 and 2 cannot both be true." For a single row, it also gives the reason.
Message describe_conflict(const Rules& rules, std::span<const Row> rows, const RowNumbers& conflict);
/// Returns a sentence that says what a row's answer should be instead, and how many codes that would leave.
Message describe(const Rules& rules, std::span<const Row> rows, const Repair& repair);
Message describe(const Rules& rules, const Rereading& rereading);

/// Statistics on how a guess would split the candidates. A win counts as leaving no code.
struct Outlook {
  Code guess{};
  bool can_win = false;  ///< False if the guess cannot be the secret. Such a guess is called a probe.
  int answers = 0;       ///< How many different answers the guess can get. From a sample, this is a lower bound.
  double average = 0;    ///< The number of codes left, on average.
  double worst = 0;
  double bits = 0;  ///< The information that the answer gives, on average.
  /// The average number of guesses to finish with the best play, including this one. Set only if a complete search
  /// found it.
  std::optional<double> guesses{};
};

/// The chosen guess, together with the best alternatives.
struct Comparison {
  Outlook chosen{};
  std::vector<Outlook> runners_up{};  ///< Best first. A guess with the same figures as another is usually left out.
  std::optional<Outlook> rival{};     ///< If `chosen` is a probe, the best guess found that can win.
};

/// How much effort goes into comparing other guesses: a few moves' worth for `full`, and a fraction of one for `brief`.
enum class Depth : std::uint8_t { full, brief };

/// Everything that the assistant has to say about some rows.
struct Advice {
  /// Set if the rows are proven contradictory. No other member is then filled in.
  std::optional<Contradiction> contradiction{};
  int winning_row = 0;  ///< The number of the row that found the code, counted from 1, or 0 if none did.

  double remaining = 0;
  /// True if `remaining` is an estimate. An estimate of 0 means that the count is unknown, not that no code fits.
  bool estimated = false;
  std::vector<Code> candidates{};  ///< Some codes that fit, in order. They are the lowest ones, unless `sampled`.
  bool sampled = false;            ///< The candidates and the outlooks come from a sample.
  std::vector<Deduction> deductions{};

  Code guess{};         ///< What the computer would play.
  bool proven = false;  ///< A complete search showed that no guess does better on average.
  /// Empty after a win, or if the sample is too poor to give reliable figures.
  std::optional<Comparison> comparison{};
  bool substitute = false;  ///< True if `guess` is a fallback move (see Move::substitute).

  [[nodiscard]] Count fitting() const { return {remaining, !estimated}; }
};

/// If the advised guess cannot be the secret, returns sentences that say why not, and why it is still worth playing.
std::vector<Message> describe_probe(const Rules& rules, std::span<const Row> rows, const Advice& advice);

}  // namespace mastermind
