#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/marks/class_result.hpp"

// What takes the marks and the reports back to where the work came from, and what the teacher must know about it.

namespace mastermind::classroom {

bool is_from_moodle(const ClassResult& result);

/// What is unfinished, and so concerns whatever is handed back.
std::vector<Message> handback_warnings(const ClassResult& result);

/// Moodle's worksheet with the final marks. Throws Error if the class has none.
std::string filled_sheet(const ClassResult& result);
/// How to upload it, and the rows and pupils that it leaves without a mark. Without a worksheet, how to get one.
std::vector<Message> sheet_notes(const ClassResult& result);

/// A zip archive of the pupils' reports, which Moodle takes as feedback files.
std::string reports_archive(const ClassResult& result, Language language);
/// How to upload it, and the pupils whom Moodle cannot reach. Empty if the class is not from Moodle.
std::vector<Message> reports_notes(const ClassResult& result);

/// The marks as a column to paste into a school's own software, with a row for each member of a group.
struct MarkColumn {
  struct Row {
    std::string name;
    std::optional<double> mark;
  };

  Message order;  ///< Says how the rows are sorted.
  std::vector<Row> rows;
};
MarkColumn mark_column(const ClassResult& result);

}  // namespace mastermind::classroom
