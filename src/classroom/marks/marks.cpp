#include "classroom/marks/marks.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>

#include "classroom/marks/words.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

constexpr double helper_weight = 0.25;

/// Counts the pupils who wrote a function that `is_wanted`. An untouched starter file counts only if `even_empty`.
template <typename Wanted>
std::ptrdiff_t count_takers(const std::vector<PupilResult>& pupils, bool even_empty, const Wanted& is_wanted) {
  return std::count_if(pupils.begin(), pupils.end(), [&](const PupilResult& pupil) {
    return std::any_of(pupil.functions.begin(), pupil.functions.end(), [&](const ChosenFunction& function) {
      return (function.result.is_attempted() || even_empty) && is_wanted(exercise_function(function.result.name));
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

/// The exercise that most pupils did. A pupil's own helper may have a name from another exercise, so each pupil counts
/// only for the one in which they got furthest.
Preset commonest_exercise(const std::vector<PupilResult>& pupils) {
  std::map<Preset, std::pair<int, int>> votes;  // pupils who wrote something, then all pupils
  const auto best_in = [](const auto& scores) {
    return std::max_element(scores.begin(), scores.end(),
                            [](const auto& a, const auto& b) { return a.second < b.second; });
  };
  for (const PupilResult& pupil : pupils) {
    std::map<Preset, std::pair<int, int>> progress;  // credit, then functions written
    for (const ChosenFunction& chosen : pupil.functions) {
      const FunctionResult& function = chosen.result;
      auto& [credit, written] = progress[exercise_function(function.name).exercise];
      credit += percent_of(function.credit);
      written += function.is_attempted() ? 1 : 0;
    }
    if (progress.empty()) continue;
    const auto best = best_in(progress);
    votes[best->first].first += best->second.second > 0 ? 1 : 0;
    ++votes[best->first].second;
  }
  return votes.empty() ? school_exercises.front() : best_in(votes)->first;
}

void choose_functions(const std::vector<PupilResult>& pupils, const Scale& scale, ClassSummary& summary) {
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
    if (weight > 0) summary.functions.push_back({function.name, weight, 0});
    if (weight == 0 && is_of_exercise) summary.unmarked.emplace_back(function.name);

    const bool is_disputed = part_takers > 0 && (!is_owed || 2 * part_takers <= takers);
    if (is_disputed && !scale.weights.contains(function.name) && noticed.insert(function.assignment).second) {
      summary.notices.push_back(notice_about(function.assignment, is_owed).with("count", part_takers));
    }
  }
  double total = 0;
  for (const MarkedFunction& function : summary.functions) total += function.weight;
  if (total == 0 && !scale.weights.empty()) throw Error(Message("class.no_weight"));
  for (MarkedFunction& function : summary.functions) function.points = scale.out_of * function.weight / total;
}

PupilMark mark_pupil(const PupilResult& pupil, const std::vector<MarkedFunction>& marked) {
  PupilMark mark{.doubts = pupil.doubts};
  double hundredths = 0;
  bool has_marked_work = false;
  for (const MarkedFunction& owed : marked) {
    const ChosenFunction& chosen = pupil.function(owed.name);
    const FunctionResult& helped = pupil.function(exercise_function(owed.name).helps).result;
    FunctionMark function{owed.name, chosen.result.credit};
    if (!chosen.result.is_attempted() && helped.is_attempted()) {
      function.credit = helped.credit;
      function.credited_with = helped.name;
    } else {
      mark.doubts.insert(mark.doubts.end(), chosen.doubts.begin(), chosen.doubts.end());
    }
    function.points = owed.points * percent_of(function.credit) / 100;
    hundredths += owed.points * percent_of(function.credit);
    has_marked_work = has_marked_work || chosen.result.is_attempted();
    mark.functions.push_back(function);
  }
  const auto is_attempted = [](const ChosenFunction& function) { return function.result.is_attempted(); };
  const auto other_work = std::find_if(pupil.functions.begin(), pupil.functions.end(), is_attempted);
  if (other_work != pupil.functions.end() && !has_marked_work) {
    mark.doubts.push_back(Message("class.doubt.other_work").with("function", other_work->result.name));
  }
  if (hundredths == 0 && mark.doubts.empty()) mark.doubts.emplace_back("class.doubt.zero");
  mark.total = std::round(hundredths) / 100;
  return mark;
}

std::vector<CommonFault> common_faults(const std::vector<PupilResult>& pupils,
                                       const std::vector<MarkedFunction>& marked) {
  std::vector<CommonFault> faults;
  for (const MarkedFunction& function : marked) {
    std::map<std::string, CommonFault> by_words;
    for (const PupilResult& pupil : pupils) {
      const std::optional<Message> fault = fault_of(pupil.function(function.name).result);
      if (!fault) continue;
      by_words.try_emplace(fault->in(Language::english), CommonFault{function.name, *fault, {}})
          .first->second.pupils.push_back(pupil.name);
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
  constexpr std::array<int, names_of(Credit{}).size()> percents{0, 30, 70, 50, 50, 50, 80, 80, 100, 100};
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

void mark_class(ClassResult& result, const Scale& scale) {
  validate(scale);
  ClassSummary summary{.out_of = scale.out_of, .look_alikes = look_alikes_among(result.pupils)};
  choose_functions(result.pupils, scale, summary);
  summary.faults = common_faults(result.pupils, summary.functions);
  for (PupilResult& pupil : result.pupils) pupil.mark = mark_pupil(pupil, summary.functions);
  result.summary = std::move(summary);
}

Message scale_in_words(const ClassSummary& summary) {
  std::vector<Message> shares;
  for (const MarkedFunction& function : summary.functions) {
    shares.push_back(
        Message("class.share").with("function", function.name).with("points", figure_in_words(function.points)));
  }
  if (shares.empty()) return Message("class.no_scale");
  return Message(summary.unmarked.empty() ? "class.scale" : "class.partial_scale")
      .with("shares", Message::all_of(shares))
      .with("unmarked", short_list(summary.unmarked));
}

Message figure_in_words(double figure) {
  const long hundredths = std::lround(figure * 100);
  if (hundredths % 100 == 0) return Message::decimal(figure, 0);
  return Message::decimal(figure, hundredths % 10 == 0 ? 1 : 2);
}

}  // namespace mastermind::classroom
