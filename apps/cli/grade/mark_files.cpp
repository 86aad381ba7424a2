#include "cli/grade/mark_files.hpp"

#include <array>
#include <filesystem>

#include "classroom/report/reports.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/checksum.hpp"
#include "mastermind/base/error.hpp"
#include "terminal/backup.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {
namespace {

constexpr std::array table_options{"csv", "marks"};

}  // namespace

MarkFiles::MarkFiles(const Arguments& arguments, classroom::ClassFiles& files)
    : arguments_(arguments), outputs_(arguments) {
  std::error_code error;
  for (const std::string& path : files.python) outputs_.add_input(path);
  for (const char* option : table_options) {
    // After `--csv class/*.py`, a slip that is easy to make, the table would replace the first pupil's work.
    const std::string path = arguments.text(option).value_or("-");
    if (classroom::kind_of(std::filesystem::weakly_canonical(path, error).string()) != classroom::FileKind::other) {
      throw Error(Message("grade.csv_overwrites").with("path", path).with("option", option));
    }
  }
  if (const auto folder = arguments.text("reports")) {
    make_folders(*folder);
    require_writable(std::filesystem::path(*folder) / "report.html");
    std::erase_if(files.folders,
                  [&](const std::string& other) { return std::filesystem::equivalent(other, *folder, error); });
  }
  for (const std::string& path : files.skipped) {
    if (is_output(path) && !is_unchanged_output(path)) in_doubt_.push_back(path);
  }
  std::erase_if(files.skipped, [&](const std::string& path) { return is_output(without_backup_ending(path)); });
}

bool MarkFiles::is_output(const std::string& path) const {
  const auto is_named_by = [&](const char* option, const std::filesystem::path& place) {
    std::error_code ignored;
    return equivalent(place, arguments_.text(option).value_or(""), ignored);
  };
  return is_named_by("csv", path) || is_named_by("marks", path) ||
         (path.ends_with(".html") && is_named_by("reports", std::filesystem::absolute(path).parent_path()));
}

void MarkFiles::spare_pupils_work(const classroom::Files& store, classroom::ClassFiles files,
                                  const classroom::Layout& layout) {
  if (!in_doubt_.empty()) {
    files.skipped.insert(files.skipped.end(), in_doubt_.begin(), in_doubt_.end());
    for (const classroom::Pupil& pupil : call_roll(store, files, layout).pupils) {
      // A table or a report that the teacher has edited passes for a pupil with no code.
      if (pupil.code.empty()) continue;
      for (const std::string& path : pupil.others) outputs_.add_input(path);
      for (const std::string& path : pupil.borrowed) outputs_.add_input(path);
    }
  }
  for (const char* option : table_options) {
    if (const auto path = arguments_.text(option)) outputs_.add(option, *path);
  }
}

void MarkFiles::write(const classroom::ClassFindings& findings, const classroom::ClassMarks& marks) {
  // Marking the same work again is meant to replace its marks.
  std::string work;
  for (const std::string& path : arguments_.operands())
    work += (std::filesystem::absolute(path) / "").lexically_normal().string() + '\n';
  if (const auto folder = arguments_.text("reports")) {
    const std::vector<classroom::PupilPage> pages = pupil_pages(marks, language());
    const std::filesystem::path place = *folder;
    for (const classroom::PupilPage& page : pages) outputs_.add("reports", place / page.file);
    for (const classroom::PupilPage& page : pages) write_output(place / page.file, page.html, {checksum(work)});
  }
  if (const auto path = arguments_.text("marks"))
    write_output(*path, marks_table(marks, language()), {checksum(work + "marks")});
  if (const auto path = arguments_.text("csv"))
    write_output(*path, class_table(findings, language()), {checksum(work + "csv")});
}

}  // namespace mastermind::cli
