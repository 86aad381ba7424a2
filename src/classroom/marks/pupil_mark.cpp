#include <algorithm>
#include <cmath>

#include "classroom/marks/marks.hpp"
#include "classroom/marks/words.hpp"
#include "mastermind/base/checksum.hpp"

namespace mastermind::classroom {
namespace {

/// Works out one pupil's mark from the grader's results and the teacher's entries, and what is left to check.
class PupilMarker {
 public:
  PupilMarker(const PupilResult& pupil, const ClassSummary& summary)
      : pupil_(pupil),
        review_(pupil.review),
        summary_(summary),
        is_decided_(is_fresh(review_.mark) || is_fresh(review_.absence)) {}

  PupilMark mark() && {
    for (const Message& words : pupil_.doubts) doubt(words);
    for (const MarkedFunction& owed : summary_.functions) mark_function(owed);
    if (pupil_.has_work()) {
      mark_.automatic = std::round(automatic_hundredths_) / 100;
      doubt_low_mark();
    }
    for (const Criterion& criterion : summary_.criteria) {
      mark_.criteria.push_back(
          by_hand(review_.criteria, criterion.id, criterion.points, Message::text(criterion.name)));
      hundredths_ += 100 * mark_.criteria.back().value_or(0);
    }
    if (pupil_.has_work() || has_hand_points_) {
      mark_.total = std::round(hundredths_) / 100;
      owe_criteria();
    }
    apply_last_word();
    for (const std::vector<std::string>& group : summary_.look_alikes) {
      if (std::find(group.begin(), group.end(), pupil_.name) == group.end()) continue;
      // The ID leaves out the names, which Moodle's worksheet may spell better.
      add(look_alikes_in_words(group), Doubt::State::open, "alike " + std::to_string(group.size())).is_shared = true;
    }
    return std::move(mark_);
  }

 private:
  template <typename Entry>
  [[nodiscard]] bool is_fresh(const std::optional<Entry>& entry) const {
    return entry && entry->work == pupil_.work;
  }

  Doubt& add(const Message& words, Doubt::State state, std::string id = "") {
    if (id.empty()) id = std::to_string(checksum(words.in(Language::english)));
    const auto tick = review_.ticks.find(id);
    const bool is_ticked = state == Doubt::State::open && tick != review_.ticks.end() && tick->second == pupil_.work;
    mark_.doubts.push_back({id, words, is_ticked ? Doubt::State::ticked : state});
    return mark_.doubts.back();
  }

  void doubt(const Message& words, bool is_settled = false) {
    add(words, is_settled || is_decided_ ? Doubt::State::settled : Doubt::State::open);
  }

  template <typename Key>
  std::optional<double> by_hand(const std::map<Key, HandMark>& given, const Key& key, double out_of,
                                const Message& name) {
    const auto found = given.find(key);
    if (found == given.end()) return std::nullopt;
    has_hand_points_ = true;
    if (found->second.work != pupil_.work) outdated_.push_back(Message("gradebook.entry.points").with("name", name));
    return found->second.share() * out_of;
  }

  void mark_function(const MarkedFunction& owed) {
    const ChosenFunction& chosen = pupil_.function(owed.name);
    const FunctionResult& helped = pupil_.function(exercise_function(owed.name).helps).result;
    const bool follows = !chosen.result.is_attempted() && helped.is_attempted();
    const FunctionResult& credited = follows ? helped : chosen.result;
    FunctionMark function{owed.name, credited.credit, percent_of(credited, summary_.percents)};
    automatic_hundredths_ += owed.points * function.percent;
    function.automatic = owed.points * function.percent / 100;
    const std::size_t outdated_before = outdated_.size();
    function.by_hand = by_hand(review_.functions, std::string(owed.name), owed.points, name_in_words(owed.name));
    double percent = function.percent;
    if (function.by_hand) {
      percent = 100 * *function.by_hand / owed.points;
    } else if (follows) {
      function.credited_with = helped.name;
      const auto lead = review_.functions.find(std::string(helped.name));
      if (lead != review_.functions.end()) percent = 100 * lead->second.share();
    }
    function.percent = static_cast<int>(std::lround(percent));
    function.points = owed.points * percent / 100;
    hundredths_ += owed.points * percent;
    for (const Message& words : follows ? std::vector<Message>() : chosen.doubts) {
      doubt(words, function.by_hand && outdated_.size() == outdated_before);
    }
    has_marked_work_ = has_marked_work_ || chosen.result.is_attempted();
    mark_.functions.push_back(function);
  }

  /// Whether a game is right though it has none of the exercise's scorers, so that it must score guesses by itself.
  [[nodiscard]] bool has_game_alone() const {
    const auto is_missing = [&](std::string_view name) {
      return pupil_.function(name).result.verdict == Verdict::missing && pupil_.function(name).doubts.empty();
    };
    return (pupil_.function("game").result.passes() && is_missing("test_code")) ||
           (pupil_.function("jouer").result.passes() && is_missing("nombre_couleurs_bien_placees"));
  }

  void doubt_low_mark() {
    const auto is_attempted = [](const ChosenFunction& function) { return function.result.is_attempted(); };
    const auto written = std::find_if(pupil_.functions.begin(), pupil_.functions.end(), is_attempted);
    if (written != pupil_.functions.end() && !has_marked_work_) {
      doubt(Message("class.doubt.other_work").with("function", name_in_words(written->result.name)));
    }
    if (hundredths_ == 0 && automatic_hundredths_ == 0 && mark_.doubts.empty()) {
      const bool is_starter = written == pupil_.functions.end() && !pupil_.functions.empty();
      doubt(Message(is_starter ? "class.doubt.starter" : "class.doubt.zero"));
    }
    if (has_game_alone()) doubt(Message("class.doubt.game_alone"));
  }

  void owe_criteria() {
    for (std::size_t i = 0; i < mark_.criteria.size() && !review_.mark && !review_.absence; ++i) {
      if (mark_.criteria[i]) continue;
      add(Message("gradebook.doubt.criterion").with("name", summary_.criteria[i].name), Doubt::State::owed);
    }
  }

  void apply_last_word() {
    if (review_.mark) mark_.total = mark_.by_hand = rounded(review_.mark->share() * summary_.out_of);
    if (review_.absence) mark_.total.reset();
    if (review_.mark && !is_fresh(review_.mark)) outdated_.emplace_back("gradebook.entry.mark");
    if (review_.absence && !is_fresh(review_.absence)) outdated_.emplace_back("gradebook.entry.absence");
    if (review_.comment && !is_fresh(review_.comment)) outdated_.emplace_back("gradebook.entry.comment");
    // Each has a doubt of its own, so that entering one again leaves the ticks of the others as they are.
    for (const Message& entry : outdated_) {
      add(Message("gradebook.doubt.changed").with("entry", entry), Doubt::State::open);
    }
  }

  const PupilResult& pupil_;
  const Review& review_;
  const ClassSummary& summary_;
  bool is_decided_;  // whether the teacher has overruled the grader on this very work
  PupilMark mark_;
  double hundredths_ = 0;
  double automatic_hundredths_ = 0;
  bool has_marked_work_ = false;
  bool has_hand_points_ = false;
  std::vector<Message> outdated_;  // the entries that were made for other work
};

}  // namespace

PupilMark mark_pupil(const PupilResult& pupil, const ClassSummary& summary) {
  return PupilMarker(pupil, summary).mark();
}

}  // namespace mastermind::classroom
