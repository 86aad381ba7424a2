#include "cli/grade/output_files.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <set>

#include "classroom/gradebook/class_file.hpp"
#include "classroom/report/handback.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/work/file_names.hpp"
#include "cli/grade/class_files.hpp"
#include "cli/grade/options.hpp"
#include "mastermind/base/checksum.hpp"
#include "mastermind/base/error.hpp"
#include "terminal/backup.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {
namespace {

/// Whether a file is an output or a backup that this program wrote, under whatever options.
bool is_earlier_output(const std::string& path) {
  const std::optional<Provenance> provenance = read_provenance(path);
  return provenance && (provenance->is_copy || !classroom::is_code(path));
}

/// Whether a file is a saved class that holds some of a teacher's work.
bool holds_entries(const std::string& path) {
  if (!is_saved_class(path)) return false;
  const std::map<int, classroom::Review> reviews = read_saved_class(path).contents().reviews;
  return !reviews.empty();
}

std::string column_text(const classroom::ClassResult& result) {
  std::string text;
  for (const classroom::MarkColumn::Row& row : mark_column(result).rows) {
    text += (row.mark ? translate(classroom::figure_in_words(*row.mark)) : "") + '\n';
  }
  return text;
}

}  // namespace

bool wants_reports_archive(const Arguments& arguments) {
  return lower_case(arguments.text("reports").value_or("")).ends_with(".zip");
}

OutputFiles::OutputFiles(const Arguments& arguments, const std::optional<std::string>& saved)
    : arguments_(arguments), outputs_(arguments) {
  std::error_code error;
  const std::optional<std::string> copy = arguments.text("save");
  const bool saves_in_place = saved && copy && std::filesystem::equivalent(*saved, *copy, error);
  if (saved && !saves_in_place) outputs_.add_input(*saved);
  if (copy && !saves_in_place && holds_entries(*copy))
    throw Error(Message("grade.save_overwrites").with("path", *copy));
  if (const auto sheet = arguments.text("moodle")) outputs_.add_input(*sheet);
  for (const char* option : file_options) {
    // After `--csv class/*.py`, a slip that is easy to make, the table would replace the first pupil's work.
    const std::string path = arguments.text(option).value_or("-");
    if (classroom::kind_of(std::filesystem::weakly_canonical(path, error).string()) != classroom::FileKind::other) {
      throw Error(Message("grade.csv_overwrites").with("path", path).with("option", option));
    }
  }
}

void OutputFiles::set_aside(classroom::ClassFiles& files) {
  std::error_code error;
  // An archive of reports that lies among the work would pass for Moodle's own.
  std::erase_if(files.code, [&](const std::string& path) {
    const std::vector<std::string>& named = arguments_.operands();
    return std::count(named.begin(), named.end(), path) == 0 && !classroom::is_code(path) && is_earlier_output(path);
  });
  for (const std::string& path : files.code) outputs_.add_input(path);
  if (const auto folder = arguments_.text("reports"); folder && !wants_reports_archive(arguments_)) {
    make_folders(*folder);
    require_writable(std::filesystem::path(*folder) / "report.html");
  }
  std::set<std::string> places;
  std::erase_if(files.skipped, [&](const std::string& path) {
    const bool is_ours = is_earlier_output(path);
    if (!is_ours && !is_output(path)) return false;
    if (!is_ours) in_doubt_.push_back(path);
    places.insert(classroom::folder_of(path));
    return true;
  });
  // A folder that holds only outputs is dropped too, or it would look like a pupil who handed nothing in.
  std::erase_if(files.folders, [&](const std::string& folder) {
    const auto is_inside = [&](const std::string& path) { return path.starts_with(folder); };
    const bool is_for_outputs =
        places.contains(folder) || std::filesystem::equivalent(folder, arguments_.text("reports").value_or(""), error);
    return is_for_outputs && std::none_of(files.code.begin(), files.code.end(), is_inside) &&
           std::none_of(files.skipped.begin(), files.skipped.end(), is_inside);
  });
}

bool OutputFiles::is_output(const std::string& path) const {
  const auto is_named_by = [&](const char* option, const std::filesystem::path& place) {
    std::error_code ignored;
    return equivalent(place, arguments_.text(option).value_or(""), ignored);
  };
  return std::any_of(file_options.begin(), file_options.end(),
                     [&](const char* option) { return is_named_by(option, path); }) ||
         (path.ends_with(".html") && is_named_by("reports", std::filesystem::absolute(path).parent_path()));
}

void OutputFiles::protect_pupils_files(const classroom::Files& store, classroom::ClassFiles files,
                                       const classroom::Layout& layout) {
  if (!in_doubt_.empty()) {
    files.skipped.insert(files.skipped.end(), in_doubt_.begin(), in_doubt_.end());
    for (const classroom::Pupil& pupil : build_roster(store, files, layout).pupils) {
      // A table or a report that the teacher has edited looks like a pupil with no code, and may be replaced.
      if (pupil.code.empty()) continue;
      for (const std::string& path : pupil.others) outputs_.add_input(path);
      for (const std::string& path : pupil.borrowed) outputs_.add_input(path);
    }
  }
  for (const char* option : file_options) {
    if (const auto path = arguments_.text(option)) outputs_.add(option, *path);
  }
  if (wants_reports_archive(arguments_)) outputs_.add("reports", arguments_.text("reports").value_or(""));
}

void OutputFiles::write(classroom::Gradebook& book) {
  const classroom::ClassResult& result = book.result();
  // Each output is stamped with the work that it is about, so that marking that work again replaces it with no backup.
  std::string work;
  for (const std::string& path : arguments_.operands())
    work += (std::filesystem::absolute(path) / "").lexically_normal().string() + '\n';
  for (const classroom::PupilResult& pupil : result.pupils) work += pupil.name + '\n';

  std::vector<Output> outputs;
  std::deque<std::string> contents;  // an Output only points to its bytes
  const auto add = [&](const std::string& path, std::string bytes, const std::string& subject) {
    outputs.push_back({path, contents.emplace_back(std::move(bytes)), {checksum(subject)}});
  };
  if (const auto path = arguments_.text("save")) {
    // The class that this one replaces is always kept as a backup, since an entry may have been changed by mistake.
    const std::string bytes = write_class_file(book);
    add(*path, bytes, bytes);
  }
  if (const auto path = arguments_.text("reports"); path && wants_reports_archive(arguments_)) {
    add(*path, reports_archive(result, language()), work + "reports");
  } else if (path) {
    for (classroom::PupilPage& page : pupil_pages(result, language())) {
      add(std::filesystem::path(*path) / page.file, std::move(page.html), work);
      outputs_.add("reports", outputs.back().path);
    }
  }
  if (const auto path = arguments_.text("marks")) {
    const bool fills_sheet = arguments_.has("moodle");
    add(*path, fills_sheet ? filled_sheet(result) : marks_table(result, language()),
        work + (fills_sheet ? "moodle" : "marks"));
  }
  if (const auto path = arguments_.text("csv")) add(*path, verdicts_table(result, language()), work + "csv");
  if (const auto path = arguments_.text("column")) add(*path, column_text(result), work + "column");
  write_outputs(outputs);
}

}  // namespace mastermind::cli
