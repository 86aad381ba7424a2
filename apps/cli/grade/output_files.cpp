#include "cli/grade/output_files.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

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

/// Whether a file is a table, a report or a backup that this program wrote, under whatever options.
bool is_earlier_output(const std::string& path) {
  const std::optional<Provenance> provenance = read_provenance(path);
  return provenance && (provenance->is_copy || path.ends_with(".csv") || path.ends_with(".html"));
}

}  // namespace

OutputFiles::OutputFiles(const Arguments& arguments, classroom::ClassFiles& files)
    : arguments_(arguments), outputs_(arguments) {
  std::error_code error;
  for (const std::string& path : files.code) outputs_.add_input(path);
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
        places.contains(folder) || std::filesystem::equivalent(folder, arguments.text("reports").value_or(""), error);
    return is_for_outputs && std::none_of(files.code.begin(), files.code.end(), is_inside) &&
           std::none_of(files.skipped.begin(), files.skipped.end(), is_inside);
  });
}

bool OutputFiles::is_output(const std::string& path) const {
  const auto is_named_by = [&](const char* option, const std::filesystem::path& place) {
    std::error_code ignored;
    return equivalent(place, arguments_.text(option).value_or(""), ignored);
  };
  return is_named_by("csv", path) || is_named_by("marks", path) ||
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
  for (const char* option : table_options) {
    if (const auto path = arguments_.text(option)) outputs_.add(option, *path);
  }
}

void OutputFiles::write(const classroom::ClassResult& result) {
  // Each output is stamped with the work that it is about, so that marking that work again replaces it with no backup.
  std::string work;
  for (const std::string& path : arguments_.operands())
    work += (std::filesystem::absolute(path) / "").lexically_normal().string() + '\n';
  for (const classroom::PupilResult& pupil : result.pupils) work += pupil.name + '\n';

  std::vector<Output> outputs;
  const std::optional<std::filesystem::path> folder = arguments_.text("reports");
  const auto pages = folder ? pupil_pages(result, language()) : std::vector<classroom::PupilPage>();
  for (const classroom::PupilPage& page : pages) {
    outputs.push_back({folder.value_or("") / page.file, page.html, {checksum(work)}});
    outputs_.add("reports", outputs.back().path);
  }
  const std::string by_pupil = marks_table(result, language());
  const std::string by_file = verdicts_table(result, language());
  if (const auto path = arguments_.text("marks")) outputs.push_back({*path, by_pupil, {checksum(work + "marks")}});
  if (const auto path = arguments_.text("csv")) outputs.push_back({*path, by_file, {checksum(work + "csv")}});
  write_outputs(outputs);
}

}  // namespace mastermind::cli
