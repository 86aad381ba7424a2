#include "classroom/report/listing.hpp"

#include <algorithm>
#include <map>

#include "classroom/base/exercise.hpp"
#include "classroom/marks/words.hpp"
#include "mastermind/base/utf8.hpp"

namespace mastermind::classroom {
namespace {

/// Gathers the faults that lie in one file, whichever of the pupil's files was running.
class FaultFinder {
 public:
  explicit FaultFinder(const FileResult& file) : file_(file) {}

  void add_problem(const std::string& running, const Problem& problem) {
    const bool is_here =
        problem.file.empty() ? running == file_.path : name_of_file(problem.file) == original_name(file_.path);
    Problem bare = problem;
    bare.line = {};
    if (is_here) add(problem.line, in_words(bare));
  }

  void add_function(const ChosenFunction& chosen) {
    const FunctionResult& function = chosen.result;
    const std::optional<Message> fault = fault_of(function);
    if (function.problem && function.is_attempted()) add_problem(chosen.file, *function.problem);
    if (!fault || chosen.file != file_.path) return;
    const Message words = Message("grade.about").with("function", name_in_words(function.name)).with("remark", *fault);
    if (!function.problem || function.problem->line.number == 0) {
      add(function.suspect_line.number != 0 ? function.suspect_line : function.line, words);
    }
    for (const SourceLine& mend : function.mends) add(mend, Message("gradebook.mended").with("code", shown_code(mend)));
  }

  std::map<std::pair<int, int>, std::vector<Message>> faults;  // by cell and line

 private:
  void add(const SourceLine& line, const Message& words) {
    std::vector<Message>& there = faults[{line.cell, line.number}];
    const auto is_same = [&](const Message& other) {
      return other.in(Language::english) == words.in(Language::english);
    };
    if (std::none_of(there.begin(), there.end(), is_same)) there.push_back(words);
  }

  const FileResult& file_;
};

std::string printable_code(const std::string& code) {
  constexpr std::size_t longest = 1000;
  std::string shown;
  for (const std::string& part : split(excerpt(code, longest), '\t')) shown += printable(part) + '\t';
  shown.pop_back();
  return shown;
}

}  // namespace

Listing listing_of(const FileResult& file, const PupilResult& pupil) {
  constexpr std::size_t most_lines = 5000;
  FaultFinder finder(file);
  for (const FileResult& running : pupil.files) {
    if (running.problem) finder.add_problem(running.path, *running.problem);
    for (const Problem& problem : running.cut_short) {
      if (problem.kind != Problem::Kind::input && problem.kind != Problem::Kind::exit)
        finder.add_problem(running.path, problem);
    }
  }
  for (const FunctionMark& mark : pupil.mark.functions) finder.add_function(pupil.function(mark.name));

  std::vector<SourceLine> lines = numbered_lines(file.script);
  Listing listing;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    SourceLine& line = lines[i];
    const auto faults = finder.faults.find({line.cell, line.number});
    const bool ends_cell = i + 1 == lines.size() || lines[i + 1].cell != line.cell;
    if (ends_cell && line.code.empty() && faults == finder.faults.end()) continue;
    if (listing.lines.size() == most_lines) {
      ++listing.left_out;
      continue;
    }
    line.code = printable_code(line.code);
    listing.lines.push_back({std::move(line), faults == finder.faults.end() ? std::vector<Message>() : faults->second});
  }
  return listing;
}

std::vector<Exchange> game_of(const PupilResult& pupil) {
  for (const ChosenFunction& chosen : pupil.functions) {
    FunctionResult game = chosen.result;
    if (!exercise_function(game.name).is_game()) continue;
    if (game.transcript.empty()) game.transcript = game.sample_game;
    if (!game.transcript.empty()) return shown_transcript(game, true).start;
  }
  return {};
}

}  // namespace mastermind::classroom
