#pragma once

#include <cstdint>
#include <optional>

#include "mastermind/base/error.hpp"

namespace mastermind {

/// The number of codes that fit some rows, exact or estimated. Results that hold such a number give it through
/// `fitting()`.
struct Count {
  double codes = 0;   ///< A whole number, kept in a double because it may outgrow 64 bits.
  bool exact = true;  ///< False if `codes` is an estimate.

  /// Whether it is certain that no code fits.
  [[nodiscard]] bool is_none() const { return exact && codes == 0; }
  /// Whether a search ran out of time before it found any code. That does not prove the rows contradictory.
  [[nodiscard]] bool is_unknown() const { return !exact && codes < 1; }

  /// The count as an integer. Empty for an estimate, and for a count too large for a double to hold exactly.
  [[nodiscard]] std::optional<std::uint64_t> whole() const {
    constexpr double most_exact = 0x1p53;
    return exact && codes < most_exact ? std::optional(static_cast<std::uint64_t>(codes)) : std::nullopt;
  }

  friend bool operator==(const Count&, const Count&) = default;
};

/// Thrown by a computation that needs a code that fits the rows, once it is certain that none does.
struct NoCodeFits : Error {
  NoCodeFits() : Error(Message("player.contradiction")) {}
};

/// Writes the number alone: "256", or for an estimate "≈4200" or "≈3.1 × 10^9".
Message figure_of(const Count& count);

/// Writes a sentence: "256 codes are possible." or "≈3.1 × 10^12 codes are possible (an estimate)."
Message describe(const Count& count);

}  // namespace mastermind
