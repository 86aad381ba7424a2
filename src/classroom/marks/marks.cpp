#include "classroom/marks/marks.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>

#include "classroom/work/file_names.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

constexpr double helper_weight = 0.25;

const FunctionResult* result_for(const PupilResult& pupil, std::string_view name) {
  for (const FunctionResult& function : pupil.functions) {
    if (function.name == name) return &function;
  }
  return nullptr;
}

/// The pupils who took on a function that `is_wanted`. An untouched starter file counts only if `even_empty`.
template <typename Wanted>
std::ptrdiff_t count_takers(const std::vector<PupilResult>& pupils, bool even_empty, const Wanted& is_wanted) {
  return std::count_if(pupils.begin(), pupils.end(), [&](const PupilResult& pupil) {
    return std::any_of(pupil.functions.begin(), pupil.functions.end(), [&](const FunctionResult& function) {
      return (function.is_attempted || even_empty) && is_wanted(exercise_function(function.name));
    });
  });
}

double weight_of(const ExerciseFunction& function, const Scale& scale, bool is_owed) {
  if (const auto given = scale.weights.find(function.name); given != scale.weights.end()) return given->second;
  if (!is_owed) return 0;
  return function.is_optional() ? helper_weight : 1;
}

Message notice_about(Assignment assignment, bool is_owed) {
  std::vector<Message> names;
  for (const ExerciseFunction& function : exercise_functions) {
    if (function.assignment == assignment) names.push_back(Message::text(function.name));
  }
  return Message(is_owed ? "class.notice.counted" : "class.notice.not_counted")
      .with("functions", Message::all_of(names));
}

/// The exercise that most pupils did. A helper of their own may bear a name from another, so each pupil counts only
/// for the one in which they got furthest.
Preset commonest_exercise(const std::vector<PupilResult>& pupils) {
  std::map<Preset, std::pair<int, int>> votes;  // of those who wrote something, then of all
  const auto best_in = [](const auto& scores) {
    return std::max_element(scores.begin(), scores.end(),
                            [](const auto& a, const auto& b) { return a.second < b.second; });
  };
  for (const PupilResult& pupil : pupils) {
    std::map<Preset, std::pair<int, int>> progress;  // credit, then functions written
    for (const FunctionResult& function : pupil.functions) {
      auto& [credit, written] = progress[exercise_function(function.name).exercise];
      credit += percent_of(function.credit);
      written += function.is_attempted ? 1 : 0;
    }
    if (progress.empty()) continue;
    const auto best = best_in(progress);
    votes[best->first].first += best->second.second > 0 ? 1 : 0;
    ++votes[best->first].second;
  }
  return votes.empty() ? school_exercises.front() : best_in(votes)->first;
}

void choose_functions(const std::vector<PupilResult>& pupils, const Scale& scale, ClassMarks& marks) {
  const bool even_empty = count_takers(pupils, false, [](const ExerciseFunction&) { return true; }) == 0;
  const Preset exercise = scale.exercise.value_or(commonest_exercise(pupils));
  const std::ptrdiff_t takers =
      count_takers(pupils, even_empty, [&](const ExerciseFunction& one) { return one.exercise == exercise; });
  std::set<Assignment> noticed;
  for (const ExerciseFunction& function : exercise_functions) {
    const std::ptrdiff_t part_takers = count_takers(
        pupils, even_empty, [&](const ExerciseFunction& one) { return one.assignment == function.assignment; });
    const bool is_of_exercise = function.exercise == exercise && (takers > 0 || scale.exercise);
    const bool is_owed = is_of_exercise && 4 * part_takers >= takers;
    const double weight = weight_of(function, scale, is_owed);
    if (weight > 0) marks.functions.push_back({function.name, weight, 0});
    if (weight == 0 && is_of_exercise) marks.unmarked.emplace_back(function.name);

    const bool is_disputed = part_takers > 0 && (!is_owed || 2 * part_takers <= takers);
    if (is_disputed && !scale.weights.contains(function.name) && noticed.insert(function.assignment).second) {
      marks.notices.push_back(notice_about(function.assignment, is_owed).with("count", part_takers));
    }
  }
  double total = 0;
  for (const MarkedFunction& function : marks.functions) total += function.weight;
  if (total == 0 && !scale.weights.empty()) throw Error(Message("class.no_weight"));
  for (MarkedFunction& function : marks.functions) function.points = scale.out_of * function.weight / total;
}

MarkedPupil mark_pupil(PupilResult pupil, const std::vector<MarkedFunction>& marked) {
  std::vector<FunctionResult> functions;
  double mark = 0;
  for (const MarkedFunction& owed : marked) {
    const FunctionResult* found = result_for(pupil, owed.name);
    FunctionResult function = found == nullptr ? missing_function(owed.name) : *found;
    const FunctionResult* helped = result_for(pupil, exercise_function(owed.name).helps);
    if (!function.is_attempted && helped != nullptr && helped->is_attempted) {
      function.credit = helped->credit;
      function.remarks = {Message("class.without_helper").with("function", helped->name)};
      function.doubts.clear();
    }
    mark += owed.points * percent_of(function.credit);
    pupil.doubts.insert(pupil.doubts.end(), function.doubts.begin(), function.doubts.end());
    functions.push_back(std::move(function));
  }
  const auto is_attempted = [](const FunctionResult& function) { return function.is_attempted; };
  const auto other_work = std::find_if(pupil.functions.begin(), pupil.functions.end(), is_attempted);
  if (other_work != pupil.functions.end() && std::none_of(functions.begin(), functions.end(), is_attempted)) {
    pupil.doubts.emplace_back(Message("class.doubt.other_work").with("function", other_work->name));
  }
  if (mark == 0 && pupil.doubts.empty()) pupil.doubts.emplace_back(Message("class.doubt.zero"));
  pupil.functions = std::move(functions);
  return {std::move(pupil), std::round(mark) / 100};
}

std::vector<CommonFault> common_faults(const ClassMarks& marks) {
  std::vector<CommonFault> faults;
  for (std::size_t column = 0; column < marks.functions.size(); ++column) {
    std::map<std::string, CommonFault> by_words;
    for (const MarkedPupil& pupil : marks.pupils) {
      const Sentence& fault = pupil.result.functions[column].fault;
      if (fault.empty()) continue;
      by_words.try_emplace(fault.en, CommonFault{marks.functions[column].name, fault, {}})
          .first->second.pupils.push_back(pupil.result.name);
    }
    for (auto& [words, fault] : by_words) faults.push_back(std::move(fault));
  }
  std::stable_sort(faults.begin(), faults.end(),
                   [](const CommonFault& a, const CommonFault& b) { return a.pupils.size() > b.pupils.size(); });
  return faults;
}

std::vector<std::vector<std::string>> look_alikes_among(const std::vector<PupilResult>& pupils) {
  std::vector<std::vector<std::string>> groups;
  std::map<std::string, std::size_t> places;
  for (const PupilResult& pupil : pupils) {
    if (pupil.fingerprint.empty()) continue;
    const auto [place, is_new] = places.emplace(pupil.fingerprint, groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(pupil.name);
  }
  std::erase_if(groups, [](const std::vector<std::string>& group) { return group.size() < 2; });
  return groups;
}

}  // namespace

int percent_of(Credit credit) {
  constexpr std::array<int, names_of(Credit{}).size()> percents{0, 50, 50, 50, 80, 80, 100};
  return percents.at(static_cast<std::size_t>(credit));
}

Message credit_rule() {
  return Message("class.rule")
      .with("most", percent_of(Credit::changes_arguments))
      .with("half", percent_of(Credit::without_repeats));
}

void Scale::weigh(std::string_view function, std::string typed) {
  std::replace(typed.begin(), typed.end(), ',', '.');
  typed = trim(typed);
  char* end = nullptr;
  const double weight = std::strtod(typed.c_str(), &end);  // emscripten's from_chars reads only integers
  if (typed.empty() || *end != '\0' || std::isnan(weight) || weight < 0 || weight > max_weight) {
    throw Error(Message("class.weight_range").with("function", function).with("limit", max_weight));
  }
  weights[exercise_function(function).name] = weight;
}

void validate(const Scale& scale) {
  if (scale.out_of < 1 || scale.out_of > max_out_of)
    throw Error(Message("class.out_of_range").with("limit", max_out_of));
  for (const auto& [name, weight] : scale.weights) {
    if (weight > 0 && scale.exercise && exercise_function(name).exercise != scale.exercise) {
      throw Error(Message("class.other_exercise").with("function", name).with("rules", name_of(*scale.exercise)));
    }
  }
}

ClassMarks mark_class(std::vector<PupilResult> results, const Scale& scale) {
  validate(scale);
  std::stable_sort(results.begin(), results.end(),
                   [](const PupilResult& a, const PupilResult& b) { return comes_before(a.name, b.name); });
  ClassMarks marks{.out_of = scale.out_of, .look_alikes = look_alikes_among(results)};
  choose_functions(results, scale, marks);
  for (PupilResult& result : results) marks.pupils.push_back(mark_pupil(std::move(result), marks.functions));
  marks.faults = common_faults(marks);
  return marks;
}

Message scale_in_words(const ClassMarks& marks) {
  std::vector<Message> shares;
  for (const MarkedFunction& function : marks.functions) {
    shares.push_back(
        Message("class.share").with("function", function.name).with("points", figure_in_words(function.points)));
  }
  if (shares.empty()) return Message("class.no_scale");
  return Message(marks.unmarked.empty() ? "class.scale" : "class.partial_scale")
      .with("shares", Message::all_of(shares))
      .with("unmarked", some_of(marks.unmarked));
}

Message figure_in_words(double figure) {
  const long hundredths = std::lround(figure * 100);
  if (hundredths % 100 == 0) return Message::decimal(figure, 0);
  return Message::decimal(figure, hundredths % 10 == 0 ? 1 : 2);
}

}  // namespace mastermind::classroom
