#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "classroom/moodle/grading_sheet.hpp"
#include "classroom/work/roster.hpp"

// Who is in a class and which files are whose, as late work arrives and the teacher moves files.

namespace mastermind::classroom {

/// Files that reached a pupil together.
struct Submission {
  std::vector<std::string> code{};
  std::vector<std::string> others{};
  std::vector<Message> doubts{};
  bool is_from_moodle = false;  ///< If so, it is all that Moodle holds, and replaces what Moodle gave before.
  std::string checksum{};       ///< Of the files as they came, to recognise them if they come again.
};

struct ListedPupil {
  int id = 0;
  std::string name{};  ///< No other pupil of the class has it.
  Origin origin = Origin::file;
  std::optional<MoodleName> sender{};
  std::vector<Submission> submissions{};  ///< The oldest comes first.
  std::vector<std::string> borrowed{};
  /// The checksums of the files that the teacher took from this pupil, which a new download must not bring back.
  std::vector<std::string> given_away{};

  /// The pupil with the files that count. A file is replaced by a later one of the same name, but is never forgotten,
  /// so taking the later one away brings it back.
  [[nodiscard]] Pupil current() const;
};

/// The files of a class, which may come from several places. The content of a path never changes.
class GatheredFiles : public Files {
 public:
  void add(const std::string& path, std::shared_ptr<const Files> source, const std::string& path_there) {
    places_.emplace(path, std::pair(std::move(source), path_there));
  }
  [[nodiscard]] bool has(const std::string& path) const { return places_.contains(path); }
  [[nodiscard]] std::string read(const std::string& path, std::size_t max_bytes) const override;

 private:
  std::map<std::string, std::pair<std::shared_ptr<const Files>, std::string>> places_;
};

/// A checksum of a pupil's files, which is the same wherever they lie.
std::string work_checksum(const Files& store, const Pupil& pupil);

/// Work to add to a class.
struct Delivery {
  std::shared_ptr<const Files> store;
  ClassFiles files;
  Roster roster;
};

struct ClassList {
  std::vector<ListedPupil> pupils{};  ///< Sorted by name.
  std::vector<std::string> code{};    ///< Every file of code, in the order in which they came.
  std::vector<std::string> others{};
  LeftOut left_out{};
  std::string sheet_name{};
  std::string sheet_bytes{};
  std::shared_ptr<const GradingSheet> sheet{};
  int last_id = 0;

  /// Throws Error if there is no such pupil.
  [[nodiscard]] const ListedPupil& pupil(int id) const;

  /// Whether these pupils look like a class of their own, since they are many and most are not listed.
  [[nodiscard]] bool is_other_class(const Roster& roster) const;

  /// Adds each pupil's work to that of the listed pupil with the same Moodle number or the same name, or else lists a
  /// new pupil. With `owner`, all the work is that pupil's. Returns what the teacher should hear.
  std::vector<Message> add_work(GatheredFiles& store, const Delivery& delivery, std::optional<int> owner = {});

  /// Takes Moodle's worksheet, and lists the participants who handed in nothing. Throws Error, and changes nothing, if
  /// it is not this class's.
  void set_sheet(const std::string& name, const std::string& bytes);

  /// Lists a pupil with no work, and returns their ID. Throws Error if the name is blank or taken.
  int add_pupil(const std::string& name);

  /// Makes a file the latest of that pupil's or, without one, nobody's. Throws Error if the class has no such file.
  void give(const GatheredFiles& store, const std::string& path, std::optional<int> owner);

  /// For each row of the worksheet, the place in `pupils` of the one whose mark it gets.
  [[nodiscard]] std::vector<std::optional<std::size_t>> row_owners() const;
};

}  // namespace mastermind::classroom
