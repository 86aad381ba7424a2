#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/check/results.hpp"
#include "classroom/marks/review.hpp"
#include "classroom/moodle/grading_sheet.hpp"
#include "classroom/work/roster.hpp"

// The result of grading a class, from which the terminal, the page, the tables and the reports all draw.
//
// It is filled in two stages. Running the pupils' code, which is slow, gives each pupil's `files`, and `pupil_result`
// combines those. Then `mark_class` (marks.hpp) applies the teacher's scale and each pupil's `review`, and writes only
// the members called `mark` and `summary`. So a class can be marked again at once, and a pupil graded again without the
// others.

namespace mastermind::classroom {

/// A sentence for the pupil.
struct Note {
  Message text;
  std::string code{};  ///< The line of the pupil's code that the note is about, if any.
};

/// The version of a function that counts for a pupil, who may have handed in several.
struct ChosenFunction {
  FunctionResult result{.verdict = Verdict::missing};
  std::string file{};                 ///< The file that defines it. Empty if it is missing.
  std::optional<StandIn> stand_in{};  ///< If it is not written: a function of another name that does its job.
  std::vector<Message> doubts{};      ///< What the teacher should check, if this function is marked.
};

/// The percentages that a teacher gave to some levels of credit, in place of the usual ones.
using Percents = std::map<Credit, int>;

/// What a pupil earns for one function.
struct FunctionMark {
  std::string_view name;
  Credit credit = Credit::none;
  int percent = 0;    ///< The share that counts, rounded.
  double points = 0;  ///< The points that count.
  double automatic = 0;
  std::optional<double> by_hand{};
  std::string_view credited_with{};  ///< For a helper that the pupil did without: the function whose credit it shares.
};

/// Something that the teacher should check.
struct Doubt {
  /// `settled` means that a mark given by hand answers it, and `owed` that only such a mark can.
  enum class State : std::uint8_t { open, ticked, settled, owed };

  std::string id;  ///< A checksum of its words, so that its tick holds for as long as the doubt is the same.
  Message words;
  State state;
  bool is_shared = false;  ///< Whether it is about several pupils. Nothing that a pupil reads may hint at it.

  [[nodiscard]] bool is_pending() const { return state == State::open || state == State::owed; }
};
constexpr std::array<std::string_view, 4> names_of(Doubt::State /*tag*/) {
  return {"open", "ticked", "settled", "owed"};
}

/// Its three marks are rounded to the nearest hundredth.
struct PupilMark {
  std::optional<double> total{};      ///< The final mark. A pupil who is absent, or handed in nothing, has none.
  std::optional<double> automatic{};  ///< What the grader gave, out of `ClassSummary::automatic_out_of`.
  std::optional<double> by_hand{};
  std::vector<FunctionMark> functions{};          ///< One for each of `ClassSummary::functions`.
  std::vector<std::optional<double>> criteria{};  ///< One for each of `ClassSummary::criteria`.
  std::vector<Doubt> doubts{};

  /// The pending doubts that are about this pupil alone. While there is one, the mark is provisional.
  [[nodiscard]] std::vector<Message> own_doubts() const;
  [[nodiscard]] bool needs_check() const;
};

struct PupilResult {
  std::string name{};
  std::vector<std::string> handed_in{};     ///< The paths of all their files, code or not.
  std::vector<FileResult> files{};          ///< The result of each file of code.
  std::vector<ChosenFunction> functions{};  ///< The functions found, in the order of `exercise_functions`.
  std::vector<std::string> taken{};         ///< The paths of the files that those functions come from.
  std::vector<Note> problems{};             ///< Errors outside the functions, or why there is nothing to grade.
  std::vector<Note> notes{};                ///< Remarks that cost no points.
  std::vector<Message> doubts{};            ///< What the teacher should check about the files, whatever the scale.
  std::string fingerprint{};                ///< Equal for pupils with the same code. Empty if they wrote nothing.
  std::string python{};                     ///< The version of Python that ran the pupil's code.
  int id = 0;
  Origin origin = Origin::file;
  std::optional<MoodleName> sender{};
  std::vector<std::string> replaced{};  ///< The paths of the files that gave way to a later copy.
  std::string work{};                   ///< A checksum of the files that they handed in.
  Review review{};
  PupilMark mark{};

  [[nodiscard]] bool has_work() const { return !handed_in.empty() || !functions.empty(); }
  /// A function that is not among `functions` has the verdict `missing`, and no name.
  [[nodiscard]] const ChosenFunction& function(std::string_view function_name) const;
};

/// A function that the whole class is marked on.
struct MarkedFunction {
  std::string_view name;
  double weight;
  double points;  ///< The function's share of the mark.
};

/// Something that the teacher marks by hand, such as style.
struct Criterion {
  int id = 0;  ///< It stays the same if the criterion is renamed.
  std::string name{};
  double points = 0;
};

/// A way in which one function goes wrong, and the pupils who have it.
struct CommonFault {
  std::string_view function;
  Message fault;
  std::vector<std::string> pupils;
};

/// What the marks of a class have in common.
struct ClassSummary {
  int out_of = 0;
  double automatic_out_of = 0;  ///< What the criteria leave for the functions.
  std::optional<double> average{};
  std::vector<Criterion> criteria{};
  Percents percents{};
  std::vector<MarkedFunction> functions{};
  std::vector<std::string> unmarked{};                  ///< The exercise's other functions.
  std::vector<CommonFault> faults{};                    ///< The commonest come first.
  std::vector<std::vector<std::string>> look_alikes{};  ///< Pupils whose code differs only by comments and spacing.
  std::vector<Message> notices{};                       ///< Why a part that few pupils wrote is marked, or is not.
};

struct ClassResult {
  ClassFiles handed_in{};
  LeftOut left_out{};                           ///< The files that are no pupil's, with the reason for each.
  std::vector<PupilResult> pupils{};            ///< The pupils' results, in the order of the roster.
  std::vector<FileResult> other_files{};        ///< The results of code that is left out, such as a model answer.
  std::shared_ptr<const GradingSheet> sheet{};  ///< Moodle's worksheet, if the teacher gave it.
  std::vector<std::optional<std::size_t>> row_owners{};  ///< For each of its rows, a place in `pupils`.
  ClassSummary summary{};

  /// The results of the pupils' files and of the others, in the order in which they were handed in.
  [[nodiscard]] std::vector<const FileResult*> files() const;
  /// Whether some `best_move` has played the classic game, so that there is a ranking to show.
  [[nodiscard]] bool has_ranking() const;
};

/// Combines the results of a pupil's files, without marking them. Where several files define a function, it is taken
/// from the one that came last, then from the one whose name shows the latest version, and then from the one that does
/// best.
PupilResult pupil_result(const Pupil& pupil, std::vector<FileResult> files);

}  // namespace mastermind::classroom
