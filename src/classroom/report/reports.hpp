#pragma once

#include <string>
#include <vector>

#include "classroom/marks/marks.hpp"
#include "mastermind/base/json.hpp"

// The documents that are written from a class's result, once `mark_class` has marked it.

namespace mastermind::classroom {

/// What `grade --json` prints.
Json report_json(const ClassResult& result);

/// A CSV table of verdicts, with a line for each file and a column for each function. Cells are separated by `;`, and
/// numbers have the language's decimal mark.
std::string verdicts_table(const ClassResult& result, Language language);

/// A CSV table of marks, with a line for each pupil. Its separators and decimal marks are those that spreadsheets
/// expect in the language.
std::string marks_table(const ClassResult& result, Language language);

struct PupilPage {
  const PupilResult* pupil;
  std::string file;  ///< A file name that no other pupil's page has, with no folder.
  std::string html;
};

/// A pupil's printable report.
std::string pupil_page(const PupilResult& pupil, const ClassSummary& summary, Language language);

/// Nothing is known of a pupil who is only a row of Moodle's worksheet, so they get no report.
bool has_report(const PupilResult& pupil);

std::vector<PupilPage> pupil_pages(const ClassResult& result, Language language);

/// All the pupils' reports in one document, where each starts a new page.
std::string all_pupil_pages(const ClassResult& result, Language language);

}  // namespace mastermind::classroom
