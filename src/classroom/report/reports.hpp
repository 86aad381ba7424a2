#pragma once

#include <string>

#include "classroom/check/findings.hpp"
#include "classroom/marks/marks.hpp"
#include "mastermind/base/json.hpp"

namespace mastermind::classroom {

Json report_json(const ClassFindings& findings, const ClassMarks& marks, const LeftOut& left_out);

/// A line for each file and a column for each function, with `;` between cells and the language's decimal mark.
std::string class_table(const ClassFindings& findings, Language language);

/// A line for each pupil, with cells parted and numbers written as the language's spreadsheets read them.
std::string marks_table(const ClassMarks& marks, Language language);

struct PupilPage {
  std::string file;  ///< A name of its own, with no folder.
  std::string html;
};

/// A page to print for each pupil.
std::vector<PupilPage> pupil_pages(const ClassMarks& marks, Language language);

/// The same in one document, each from a new page.
std::string all_pupil_pages(const ClassMarks& marks, Language language);

}  // namespace mastermind::classroom
