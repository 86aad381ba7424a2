#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

// What a teacher enters for a pupil. Each entry has a member `work`, which is the checksum of the pupil's work at that
// time, so that a later change can be pointed out.

namespace mastermind::classroom {

inline constexpr std::size_t max_comment_characters = 10'000;

/// Points given by hand. They keep their proportion if the scale changes.
struct HandMark {
  double points = 0;
  double out_of = 1;
  std::string work{};

  [[nodiscard]] double share() const { return out_of > 0 ? std::clamp(points / out_of, 0.0, 1.0) : 0; }
};

struct Comment {
  std::string text{};  ///< It holds no control character but `\n`.
  std::string work{};
};

struct Absence {
  std::string work{};
};

struct Review {
  std::optional<HandMark> mark{};
  std::map<std::string, HandMark> functions{};  ///< By name.
  std::map<int, HandMark> criteria{};           ///< By ID.
  std::optional<Comment> comment{};
  std::optional<Absence> absence{};
  std::map<std::string, std::string> ticks{};  ///< The work for which each doubt was ticked off, by the doubt's ID.

  [[nodiscard]] bool has_entries() const {
    return mark || comment || absence || !functions.empty() || !criteria.empty();
  }
};

/// Reads a number that is not negative, with a decimal point or comma.
std::optional<double> typed_number(std::string_view typed);

/// Reads points as a teacher types them: `12,5`, `12.5` or `12,5/20`. Blank text gives nothing. Throws Error unless
/// they are between 0 and `out_of`, with two decimals at most.
std::optional<HandMark> typed_mark(std::string_view typed, double out_of, const std::string& work);

/// Blank text gives nothing. Throws Error if the text is too long.
std::optional<Comment> typed_comment(std::string_view typed, const std::string& work);

/// Rounds a mark to the hundredths in which it is shown.
double rounded(double figure);

}  // namespace mastermind::classroom
