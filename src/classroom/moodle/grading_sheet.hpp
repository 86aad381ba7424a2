#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "classroom/moodle/table.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/message.hpp"

// Moodle's grading worksheet, which a teacher downloads, fills in and uploads again.

namespace mastermind::classroom {

inline constexpr std::size_t max_grading_sheet_bytes = 1 << 24;

/// A row of the worksheet.
struct Participant {
  std::string number;
  std::string name;       ///< As Moodle shows it. Where marking is anonymous, it is the row's identifier.
  std::string surname{};  ///< Empty unless the worksheet has a column for it.
  std::string group{};    ///< Empty unless the work is handed in by groups, and the participant is in one.
};

/// What goes back to Moodle for a row: a share of the maximum from 0 to 1, or nothing to leave the row as it is.
using RowMarks = std::vector<std::optional<double>>;

class GradingSheet {
 public:
  /// Reads a worksheet in French or English, as downloaded or as a spreadsheet saved it again. Throws Error, naming
  /// `file_name` and the cause, if it is not one, or if Moodle could not take it back.
  GradingSheet(const std::string& file_name, const std::string& bytes);

  /// Whether a file has the headings of a worksheet, even if it is then refused.
  static bool is_recognised(const std::string& bytes);

  [[nodiscard]] const std::vector<Participant>& participants() const { return participants_; }

  /// For each row, the place among `senders` of the one whose mark it gets, if any. `senders` are the names in Moodle's
  /// archive of submissions. A group's number is never taken for a participant's.
  [[nodiscard]] std::vector<std::optional<std::size_t>> match(const std::vector<MoodleName>& senders) const;

  /// The name under which a row's work would be in that archive, and which `match` would give to that row. For a group
  /// it has no ID, since the worksheet does not tell it.
  [[nodiscard]] MoodleName sender_of(std::size_t row) const;

  /// A copy for Moodle, in which only the grades of the rows that have a mark are changed.
  [[nodiscard]] std::string filled(const RowMarks& marks) const;

  /// What the teacher must know before uploading that copy: the maximum that the marks were scaled to, the box to tick,
  /// and the marks that Moodle may skip or replace, with the pupils' names.
  [[nodiscard]] std::vector<Message> advice(const RowMarks& marks) const;

 private:
  /// A grade or a maximum, in hundredths of a point.
  using Points = std::int64_t;

  struct Row {
    std::string person;           // the name without a participant's number, or `moodle::anonymous`
    std::optional<Points> grade;  // the one that it has already
    bool is_locked = false;
  };

  void read_row(const std::string& file_name, const moodle::Record& record);
  [[nodiscard]] std::optional<Points> points_for(const RowMarks& marks, std::size_t row) const;
  [[nodiscard]] bool is_by_groups() const { return table_.has(moodle::Column::group); }
  [[nodiscard]] bool is_own_work(std::size_t row, const MoodleName& sender) const;

  moodle::Table table_;
  Points maximum_ = 0;
  std::vector<Participant> participants_;
  std::vector<Row> rows_;
};

}  // namespace mastermind::classroom
