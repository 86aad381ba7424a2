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
inline constexpr std::size_t max_criteria = 20;

struct Scale {
  int out_of = 20;
  std::optional<Preset> exercise{};  ///< If unset, the class is marked on the exercise that most pupils did.
  std::map<std::string_view, double> weights{};
  Percents percents{};
  std::vector<Criterion> criteria{};  ///< Their points are part of `out_of`, and the functions share the rest.

  /// Changes the highest mark, and the points of the criteria in proportion.
  void rescale(int highest);
  /// Sets a function's weight from typed text, with a decimal point or comma. 0 leaves the function out, and any other
  /// weight has it marked. Throws Error for a bad name, and leaves a bad weight to `validate`.
  void weigh(std::string_view function, const std::string& typed);
  /// Sets what a level of partial credit earns, from typed text. Throws Error for a bad name.
  void credit(std::string_view level, const std::string& typed);
};

/// Makes a criterion from typed text. `validate` checks it.
Criterion typed_criterion(int id, const std::string& name, const std::string& points);

/// Throws Error if a figure is out of range, if a function of another exercise has a weight, or if a criterion has no
/// name of its own.
void validate(const Scale& scale);

/// Sets `result.summary` and each pupil's `mark`. Everyone is marked on the same functions: those of each part of the
/// exercise that at least a quarter of the class wrote, and those that a marked game is built on. Throws Error, and
/// changes nothing, if the scale is not valid or leaves nothing to mark.
void mark_class(ClassResult& result, const Scale& scale);

PupilMark mark_pupil(const PupilResult& pupil, const ClassSummary& summary);

/// States the points of each function and criterion, and which functions are not marked. It is shown with every mark,
/// since the scale depends on what the rest of the class wrote.
Message scale_in_words(const ClassSummary& summary);

/// The one thing that a marked pupil should do next, if anything is left.
std::optional<Message> next_step(const PupilResult& pupil);

/// A mark with as few decimals as it needs: 12, 12.5 or 12.25.
Message figure_in_words(double figure);

}  // namespace mastermind::classroom
