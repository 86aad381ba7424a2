#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/base/exercise.hpp"
#include "classroom/marks/class_result.hpp"

namespace mastermind::classroom {

/// The percentage of a function's points that a level of credit earns.
int percent_of(Credit credit, const Percents& changed = {});
int percent_of(const FunctionResult& function, const Percents& changed = {});

/// The rule of partial credit, as the reports state it. It speaks of games only if one is marked.
Message credit_rule(const ClassSummary& summary);

/// Whether a game, or a part of one, counts in the marks.
bool marks_game(const ClassSummary& summary);

inline constexpr int max_out_of = 1000;
inline constexpr int max_weight = 1000;

struct Scale {
  int out_of = 20;
  std::optional<Preset> exercise{};  ///< If unset, the class is marked on the exercise that most pupils did.
  std::map<std::string_view, double> weights{};
  Percents percents{};

  /// Sets a function's weight from typed text, with a decimal point or comma. 0 leaves the function out, and any other
  /// weight has it marked. Throws Error for a bad name or weight.
  void weigh(std::string_view function, std::string typed);
  /// Sets what a level of partial credit earns, from typed text. Throws Error for a bad name or percentage.
  void credit(std::string_view level, const std::string& typed);
};

/// Throws Error if `out_of` is out of range, or if a function of another exercise has a weight.
void validate(const Scale& scale);

/// Sets `result.summary` and each pupil's `mark`. Everyone is marked on the same functions: those of each part of the
/// exercise that at least a quarter of the class wrote, and those that a marked game is built on. Throws Error, and
/// changes nothing, if the scale is not valid or leaves nothing to mark.
void mark_class(ClassResult& result, const Scale& scale);

/// States the points of each function, and which functions are not marked. It is shown with every mark, since the scale
/// depends on what the rest of the class wrote.
Message scale_in_words(const ClassSummary& summary);

/// The one thing that a marked pupil should do next, if anything is left.
std::optional<Message> next_step(const PupilResult& pupil);

/// A mark with as few decimals as it needs: 12, 12.5 or 12.25.
Message figure_in_words(double figure);

}  // namespace mastermind::classroom
