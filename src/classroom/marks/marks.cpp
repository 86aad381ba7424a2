#include "classroom/marks/marks.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "classroom/marks/words.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/number.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

/// The levels of credit whose worth is a matter of choice, from the highest to the lowest.
std::vector<Credit> partial_credits() {
  std::vector<Credit> credits;
  for (int level = static_cast<int>(Credit::unsure) - 1; level > 0; --level)
    credits.push_back(static_cast<Credit>(level));
  return credits;
}

/// Lists functions of one exercise. If they include all those of its game, it says so.
Message functions_in_words(const std::vector<std::string>& names) {
  std::vector<Message> listed;
  std::vector<Message> played;
  std::ptrdiff_t game_size = 0;
  for (const std::string& name : names) {
    const ExerciseFunction& function = exercise_function(name);
    const auto is_of_part = [&](const ExerciseFunction& other) { return other.assignment == function.assignment; };
    (function.is_played() ? played : listed).push_back(name_in_words(name));
    if (function.is_played())
      game_size = std::count_if(exercise_functions.begin(), exercise_functions.end(), is_of_part);
  }
  if (game_size > 1 && std::ssize(played) == game_size) {
    played = {Message("class.game_of").with("functions", Message::all_of(played))};
  }
  listed.insert(listed.end(), played.begin(), played.end());
  return Message::all_of(listed);
}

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
  return is_owed ? function.weight : 0;
}

Message notice_about(Assignment assignment, bool is_owed) {
  std::vector<std::string> names;
  for (const ExerciseFunction& function : exercise_functions) {
    if (function.assignment == assignment) names.emplace_back(function.name);
  }
  return Message(is_owed ? "class.notice.counted" : "class.notice.not_counted")
      .with("functions", functions_in_words(names));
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
      credit += percent_of(function);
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
    // A game is built on its exercise's functions, so whoever takes it on owes those too.
    const bool is_basis = function.exercise != Preset::classic && !function.is_played();
    const bool is_owed = is_of_exercise && (is_basis || 4 * part_takers >= takers);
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
  for (MarkedFunction& function : summary.functions)
    function.points = summary.automatic_out_of * function.weight / total;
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

double points_left_by_criteria(const Scale& scale) {
  double left = scale.out_of;
  for (const Criterion& criterion : scale.criteria) left -= criterion.points;
  return rounded(left);
}

void validate_criteria(const Scale& scale) {
  constexpr std::size_t longest_name = 60;
  if (scale.criteria.size() > max_criteria) throw Error(Message("gradebook.many_criteria").with("limit", max_criteria));
  std::set<std::u32string> names;
  for (const Criterion& criterion : scale.criteria) {
    const std::u32string name = fold(criterion.name);
    if (name.empty() || name.size() > longest_name || !names.insert(name).second) {
      throw Error(Message("gradebook.criterion_name").with("limit", longest_name));
    }
    if (criterion.points <= 0 || rounded(criterion.points) != criterion.points) {
      throw Error(Message("gradebook.criterion_points").with("name", criterion.name));
    }
  }
  if (points_left_by_criteria(scale) <= 0) throw Error(Message("gradebook.criteria_total").with("limit", scale.out_of));
}

std::optional<double> average_of(const std::vector<PupilResult>& pupils) {
  double sum = 0;
  int count = 0;
  for (const PupilResult& pupil : pupils) {
    sum += pupil.mark.total.value_or(0);
    count += pupil.mark.total ? 1 : 0;
  }
  return count == 0 ? std::nullopt : std::optional(rounded(sum / count));
}

}  // namespace

int percent_of(Credit credit, const Percents& changed) {
  constexpr std::array<int, names_of(Credit{}).size()> usual{0, 30, 30, 50, 50, 50, 50, 70, 80, 80, 80, 100, 100};
  return changed.contains(credit) ? changed.at(credit) : usual.at(static_cast<std::size_t>(credit));
}

int percent_of(const FunctionResult& function, const Percents& changed) {
  return percent_of(function.credit, changed) * percent_of(function.once_mended, changed) / 100;
}

bool marks_game(const ClassSummary& summary) {
  return std::any_of(summary.functions.begin(), summary.functions.end(),
                     [](const MarkedFunction& function) { return exercise_function(function.name).is_played(); });
}

Message credit_rule(const ClassSummary& summary) {
  std::map<int, std::vector<Message>, std::greater<>> cases;  // by percentage
  for (const Credit credit : partial_credits()) {
    const int percent = percent_of(credit, summary.percents);
    const bool is_for_games = credit == Credit::started || credit == Credit::playable;
    if (percent == 0 || credit == Credit::mended || (is_for_games && !marks_game(summary))) continue;
    cases[percent].emplace_back("class.credit." + std::string(name_of(credit)));
  }
  Message rule("class.rule.full");
  for (const auto& [percent, clauses] : cases) {
    rule =
        followed_by(rule, Message("class.rule.part").with("percent", percent).with("cases", Message::one_of(clauses)));
  }
  rule = followed_by(rule, Message("class.rule.none"));
  if (const int mended = percent_of(Credit::mended, summary.percents); mended > 0) {
    rule = followed_by(rule, Message("class.rule.mended").with("percent", mended));
  }
  return marks_game(summary) ? followed_by(rule, Message("class.rule.unsure")) : rule;
}

void Scale::rescale(int highest) {
  for (Criterion& criterion : criteria) criterion.points = std::max(0.01, rounded(criterion.points * highest / out_of));
  out_of = highest;
}

void Scale::weigh(std::string_view function, const std::string& typed) {
  weights[exercise_function(function).name] = typed_number(typed).value_or(-1);
}

Criterion typed_criterion(int id, const std::string& name, const std::string& points) {
  return {id, printable(trim(name)), typed_number(points).value_or(0)};
}

void Scale::credit(std::string_view level, const std::string& typed) {
  std::vector<Message> known;
  for (const Credit partial : partial_credits()) {
    known.push_back(Message::text(name_of(partial)));
    if (name_of(partial) != level) continue;
    percents[partial] = number_from_text<int>(trim(typed)).value_or(-1);
    return;
  }
  throw Error(Message("class.unknown_credit").with("name", excerpt(level)).with("known", Message::one_of(known)));
}

void validate(const Scale& scale) {
  if (scale.out_of < 1 || scale.out_of > max_out_of)
    throw Error(Message("class.out_of_range").with("limit", max_out_of));
  validate_criteria(scale);
  for (const auto& [credit, percent] : scale.percents) {
    if (percent < 0 || percent > 100) throw Error(Message("class.percent_range").with("credit", name_of(credit)));
  }
  for (const auto& [name, weight] : scale.weights) {
    if (weight < 0 || weight > max_weight) {
      throw Error(Message("class.weight_range").with("function", name).with("limit", max_weight));
    }
    if (weight > 0 && scale.exercise && exercise_function(name).exercise != scale.exercise) {
      throw Error(Message("class.other_exercise").with("function", name).with("rules", name_of(*scale.exercise)));
    }
  }
}

void mark_class(ClassResult& result, const Scale& scale) {
  validate(scale);
  ClassSummary summary{.out_of = scale.out_of,
                       .automatic_out_of = points_left_by_criteria(scale),
                       .criteria = scale.criteria,
                       .percents = scale.percents,
                       .look_alikes = look_alikes_among(result.pupils)};
  choose_functions(result.pupils, scale, summary);
  summary.faults = common_faults(result.pupils, summary.functions);
  for (PupilResult& pupil : result.pupils) pupil.mark = mark_pupil(pupil, summary);
  summary.average = average_of(result.pupils);
  result.summary = std::move(summary);
}

Message scale_in_words(const ClassSummary& summary) {
  std::vector<Message> shares;
  for (const MarkedFunction& function : summary.functions) {
    shares.push_back(Message("class.share")
                         .with("function", name_in_words(function.name))
                         .with("points", figure_in_words(function.points)));
  }
  for (const Criterion& criterion : summary.criteria) {
    shares.push_back(
        Message("class.share").with("function", criterion.name).with("points", figure_in_words(criterion.points)));
  }
  if (shares.empty()) return Message("class.no_scale");
  return Message(summary.unmarked.empty() ? "class.scale" : "class.partial_scale")
      .with("shares", Message::all_of(shares))
      .with("unmarked", functions_in_words(summary.unmarked));
}

std::optional<Message> next_step(const PupilResult& pupil) {
  std::vector<std::string_view> owed;
  for (const FunctionMark& mark : pupil.mark.functions) {
    if (!mark.by_hand || mark.percent < 100) owed.push_back(mark.name);  // the teacher may have found it right
  }
  return next_step(pupil, owed);
}

Message figure_in_words(double figure) {
  const long hundredths = std::lround(figure * 100);
  if (hundredths % 100 == 0) return Message::decimal(figure, 0);
  return Message::decimal(figure, hundredths % 10 == 0 ? 1 : 2);
}

}  // namespace mastermind::classroom
