#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "classroom/check/session.hpp"
#include "classroom/gradebook/class_list.hpp"
#include "classroom/marks/marks.hpp"

namespace mastermind::classroom {

/// A title for some files or folders: their first few names.
std::string title_of(const std::vector<std::string>& paths);

/// A class as a teacher works on it: the pupils' files, the exercise, the scale, the results of running the code, and
/// what the teacher entered. The terminal and the page both do everything through it. A member that throws Error has
/// changed nothing.
class Gradebook {
 public:
  /// In place of a pupil's ID, this stands for the code that is left out, such as a model answer.
  static constexpr int nobody = 0;

  /// All that a saved class holds. Only `variant`, `call_seconds` and `seed` count in `settings`.
  struct Contents {
    std::string title{};
    std::shared_ptr<GatheredFiles> files = std::make_shared<GatheredFiles>();
    ClassList list{};
    RunSettings settings{};
    Scale scale{};
    std::map<int, Review> reviews{};
    int last_criterion = 0;
  };
  using Results = std::vector<FileResult>;

  explicit Gradebook(Contents contents, std::map<int, Results> results = {});

  [[nodiscard]] const Contents& contents() const { return book_; }
  /// Counts the changes.
  [[nodiscard]] int revision() const { return revision_; }

  /// These two are those of ClassList. The first work gives the class its title. `take_back` undoes the last
  /// addition after that, whose title is `last_added`, with any worksheet that came with it.
  std::vector<Message> add_work(const Delivery& delivery, const std::string& title, std::optional<int> owner = {});
  void set_sheet(const std::string& name, const std::string& bytes, bool came_with_work = false);
  void take_back();
  [[nodiscard]] std::optional<std::string> last_added() const;

  /// Gives a file to a pupil or, without one, to nobody.
  void give(const std::string& path, std::optional<int> owner);
  void give_to_newcomer(const std::string& path, const std::string& name);

  /// Choosing an exercise drops the weights of the other exercises' functions.
  void set_settings(const RunSettings& settings);
  /// Has all the code run again, as after a new release of the grader.
  void forget_results();
  /// A criterion whose ID is 0 is new.
  void set_scale(Scale scale);

  /// The results of a pupil's present files with the present settings, or null if they have still to be run.
  [[nodiscard]] const Results* results_of(int id) const;
  [[nodiscard]] std::vector<int> ungraded() const;
  /// Runs these pupils' code, as `grade_files` does. `host` gives the Python, the threads and the reports of progress.
  void grade(const std::vector<int>& ids, RunSettings host,
             const std::function<void(const std::string&)>& on_graded = {});
  [[nodiscard]] Pupil work_of(int id) const;

  /// The marked class. This and the members below throw Error while a pupil is ungraded.
  const ClassResult& result();
  const PupilResult& result_of(int id);

  // The teacher's entries, as they were typed. Blank text takes an entry away.
  void set_mark(int id, const std::string& typed);
  void set_points(int id, const std::string& function, const std::string& typed);
  void set_criterion(int id, int criterion, const std::string& typed);
  void set_comment(int id, const std::string& typed);
  void set_absent(int id, bool is_absent);
  void tick(int id, const std::string& doubt, bool is_ticked);

 private:
  [[nodiscard]] std::string grading_key(const Pupil& pupil) const;
  void work_changed();
  void marks_changed();
  /// Drops the pupils who were listed only for a file that has gone, or for a row of an earlier worksheet.
  void drop_needless_pupils(const std::function<bool(const ListedPupil&)>& may_go);

  Contents book_;
  std::map<std::string, Results> results_;  // by `grading_key`, so that undoing a change runs no code again
  std::optional<std::pair<std::string, ClassList>> before_;
  std::optional<ClassResult> result_;
  bool is_marked_ = false;
  int revision_ = 0;
};

}  // namespace mastermind::classroom
