#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/base/exercise.hpp"
#include "classroom/marks/result.hpp"

namespace mastermind::classroom {

/// The share of a function's points that it earns.
int percent_of(Credit credit);

/// That rule, as the reports state it.
Message credit_rule();

inline constexpr int max_out_of = 1000;
inline constexpr int max_weight = 1000;

struct Scale {
  int out_of = 20;
  std::optional<Preset> exercise{};  ///< Else the one that most pupils did.
  std::map<std::string_view, double> weights{};

  /// The weight is as typed, with a decimal point or comma. 0 leaves a function out, and any other weight has it
  /// marked. Throws Error for a bad name or weight.
  void weigh(std::string_view function, std::string typed);
};

/// Throws Error if it is out of range, or weighs a function of another exercise.
void validate(const Scale& scale);

struct MarkedFunction {
  std::string_view name;
  double weight;
  double points;  ///< Its share of the mark.
};

struct MarkedPupil {
  PupilResult result;  ///< With just the functions that the class is marked on, and all its doubts together.
  double mark = 0;     ///< To the nearest hundredth.
};

struct CommonFault {
  std::string_view function;
  Sentence fault;
  std::vector<std::string> pupils;
};

struct ClassMarks {
  int out_of = 0;
  std::vector<MarkedFunction> functions{};
  std::vector<std::string> unmarked{};                  ///< The exercise's other functions.
  std::vector<MarkedPupil> pupils{};                    ///< In the order of their names.
  std::vector<CommonFault> faults{};                    ///< The commonest first.
  std::vector<std::vector<std::string>> look_alikes{};  ///< Pupils whose code differs only by comments and spacing.
  std::vector<Message> notices{};                       ///< How the functions were chosen, where that was not plain.
};

/// Marks everyone on the same functions: those of each part of the exercise that a quarter of the class took on.
/// Throws Error if the scale is not valid, or leaves nothing to mark.
ClassMarks mark_class(std::vector<PupilResult> results, const Scale& scale);

/// The points of each function, and what is left out. It goes with every mark, since a class chooses its own scale.
Message scale_in_words(const ClassMarks& marks);

/// 12, 12.5 or 12.25.
Message figure_in_words(double figure);

}  // namespace mastermind::classroom
