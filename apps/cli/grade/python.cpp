#include "cli/grade/python.hpp"

#include <unistd.h>

#include <cstring>

#include "cli/grade/scratch.hpp"
#include "mastermind/base/json.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {
namespace {

constexpr double start_seconds = 60;

std::optional<std::string> first_line_of(ChildProcess& process, const Work& work) {
  std::optional<std::string> line = process.ask("", start_seconds, [&] { return work.stop_requested(); });
  if (work.stop_requested()) throw Stopped();
  return line;
}

/// What all the Pythons of a run share: the interpreter, the harness, and the parent of their scratch folders.
struct PythonSetup {
  explicit PythonSetup(const Work& work) {
    for (const classroom::HarnessFile& file : classroom::harness_files()) root.write("lib/" + file.path, file.text);
    const std::string harness = root.path() / "lib";
    // `python3` may be a version manager's wrapper, which needs our environment and is slow to start. So it is run only
    // once, to find the real interpreter.
    ChildProcess::Start start{{"python3", "-I", harness + "/mastermind_harness/installation.py"}, {}};
    for (char* const* entry = environ; *entry != nullptr; ++entry) start.variables.emplace_back(*entry);
    ChildProcess python(start);
    const std::string line = first_line_of(python, work).value_or("");
    if (!line.starts_with('{')) throw Error(Message("grade.bad_python"));
    const Json found = parse_json(line);
    command = {string_field(found, "program"), "-S", "-m", "mastermind_harness.process"};
    for (const std::string& folder : strings_field(found, "path")) command.push_back(folder);
    readable = strings_field(found, "readable");
    variables = strings_field(found, "variables");
  }

  ScratchFolder root{environment("TMPDIR").empty() ? "/tmp" : environment("TMPDIR")};
  FolderRemover remover{root.path()};
  std::vector<std::string> command;
  std::vector<std::string> readable;
  std::vector<std::string> variables;
};

/// A Python in a child process, which runs harness/process.py.
class ChildPython : public classroom::Python {
 public:
  ChildPython(const PythonSetup& setup, Work work, bool is_confined)
      : work_(std::move(work)), scratch_(setup.root.path()) {
    std::optional<Confinement> confinement;
    if (is_confined) confinement.emplace(setup.readable, scratch_.path());
    process_.emplace(ChildProcess::Start{.command = setup.command,
                                         .variables = setup.variables,
                                         .folder = scratch_.path(),
                                         .confinement = confinement ? &*confinement : nullptr});
    // A Python that cannot even start is an error of ours, and must not be reported as a pupil's crash.
    if (first_line_of(*process_, work_)) return;
    if (!is_confined) throw Error(Message("grade.bad_python"));
    throw Error(Message("grade.cannot_confine").with("cause", Message("grade.python_fails_confined")));
  }

  Answer ask(std::string_view request, double seconds) override {
    const auto should_stop = [&] { return work_.stop_requested() || scratch_.overflows(); };
    // A request may hold any bytes, so a line with its length goes first.
    const std::string framed = (std::to_string(request.size()) + '\n').append(request);
    if (auto line = process_->ask(framed, classroom::last_resort_seconds(seconds), should_stop))
      return {std::move(line)};
    if (work_.stop_requested()) throw Stopped();
    return {std::nullopt, process_->ran_out_of_time(), current_call()};
  }

 private:
  [[nodiscard]] std::size_t current_call() const {
    std::uint64_t index = 0;
    try {
      const std::string bytes = read_file(scratch_.path() / "progress", sizeof index);
      std::memcpy(&index, bytes.data(), bytes.size());
    } catch (const Error&) {
      return 0;  // Python died before its first call
    }
    return index;
  }

  Work work_;
  ScratchFolder scratch_;
  std::optional<ChildProcess> process_;
};

}  // namespace

classroom::StartPython child_python(const Work& work, bool is_confined) {
  if (is_confined && !kernel_can_confine()) {
    throw Error(Message("grade.cannot_confine").with("cause", Message("grade.no_landlock")));
  }
  return [setup = std::make_shared<const PythonSetup>(work), work, is_confined] {
    return std::make_unique<ChildPython>(*setup, work, is_confined);
  };
}

}  // namespace mastermind::cli
