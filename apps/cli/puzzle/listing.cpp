#include "cli/puzzle/listing.hpp"

#include <algorithm>

#include "classroom/sheet/puzzle_words.hpp"
#include "cli/coach/advice_report.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/symbols.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"
#include "terminal/pegs.hpp"

namespace mastermind::cli {
namespace {

void print_heading(const Message& heading) {
  print_line();
  print_line("  " + styled(translate(heading), "1"));
}

}  // namespace

void print_prose(const Message& message, const std::string& label) {
  for (const std::string& line : hanging_indent(label, painted(message), terminal_columns() - 1)) print_line(line);
}

void print_clues(const Rules& rules, const Puzzle& puzzle, const Message& name) {
  const Message heading = Message("puzzle.heading").with("name", name);
  print_heading(heading.with("level", classroom::level_name(puzzle.level)).with("seed", puzzle.seed));
  for (const std::string& line : numbered_rows(rules, puzzle.clues)) print_line(line);
}

void print_step(const Rules& rules, const Puzzle& puzzle, std::span<const WorkedStep> steps, std::size_t index) {
  const WorkedStep& step = steps[index];
  const auto told = steps.first(index + 1);
  const auto number = std::count_if(told.begin(), told.end(), [](const WorkedStep& it) { return !it.supposed; });
  const std::string label = step.supposed ? "        - " : pad_left(std::to_string(number), 4) + ") ";
  print_prose(step.words, label);
  for (const int row : step.rows) {
    const auto& [guess, feedback] = puzzle.clues[row - 1];
    const Message cited = Message("worked.cited").with("row", row).with("guess", code_words(rules, guess));
    const bool is_marked = rules.feedback == FeedbackRule::positions;
    const Message answer = is_marked ? Message::text(to_text(rules, feedback)) : describe(rules, feedback);
    // Indented, and whole to its full stop, it is not read back as a second copy of the row.
    print_line(std::string(label.size() + 2, ' ') + painted(cited.with("answer", answer)));
  }
}

void print_puzzles(const Rules& rules, std::span<const Puzzle> puzzles, bool with_answers, bool seed_was_given) {
  const bool several = puzzles.size() > 1;
  print_prose(classroom::puzzle_goal(rules));
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    print_clues(rules, puzzles[i],
                several ? Message("puzzle.numbered").with("number", i + 1) : Message("puzzle.alone"));
  }
  print_line();
  if (!with_answers) {
    const Message how(seed_was_given ? "puzzle.for_answers" : "puzzle.for_answers_with_seed");
    print_prose(how.with("count", puzzles.size()).with("seed", puzzles.front().seed));
    return;
  }
  print_prose(classroom::answer_vocabulary(rules));
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    print_heading(several ? Message("puzzle.answer_to").with("number", i + 1) : Message("puzzle.answer"));
    const std::vector<WorkedStep> steps = worked_steps(rules, puzzles[i]);
    for (std::size_t step = 0; step < steps.size(); ++step) print_step(rules, puzzles[i], steps, step);
  }
}

}  // namespace mastermind::cli
