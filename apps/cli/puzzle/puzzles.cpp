#include "cli/puzzle/puzzles.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "classroom/sheet/puzzle_words.hpp"
#include "cli/coach/advice_report.hpp"
#include "cli/dialogue/request.hpp"
#include "cli/options/common.hpp"
#include "cli/options/work.hpp"
#include "mastermind/base/unless_refused.hpp"
#include "mastermind/coach/findings.hpp"
#include "mastermind/puzzle/worked_steps.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/read_code.hpp"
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

/// Prints a paragraph, wrapped beside `label`. It is indented, which is how `read_board` tells prose from rows.
void print_prose(const Message& message, const std::string& label = "  ") {
  for (const std::string& line : hanging_indent(label, painted(message), terminal_columns() - 1)) print_line(line);
}

/// Prints a puzzle's rows under a heading with its name, level and seed.
void print_clues(const Rules& rules, const Puzzle& puzzle, const Message& name) {
  const Message heading = Message("puzzle.heading").with("name", name);
  print_heading(heading.with("level", classroom::level_name(puzzle.level)).with("seed", puzzle.seed));
  for (const std::string& line : numbered_rows(rules, puzzle.clues)) print_line(line);
}

/// Prints one step of a worked answer, and repeats the rows that it cites, since the puzzle may have scrolled away.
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
    // The cited row is indented and never wrapped, so that `read_board` takes it for prose, not for a second copy.
    print_line(std::string(label.size() + 2, ' ') + painted(cited.with("answer", answer)));
  }
}

class PuzzleDialogue {
 public:
  PuzzleDialogue(const Rules& rules, Puzzle puzzle)
      : rules_(rules), puzzle_(std::move(puzzle)), steps_(worked_steps(rules, puzzle_)) {}

  /// Asks for the code until it is found or revealed. Returns false if the player leaves before then.
  bool run(Keyboard& keyboard) {
    print_line();
    print_prose(classroom::puzzle_goal(rules_));
    print_clues(rules_, puzzle_, Message("puzzle.alone"));
    print_line();
    print_prose(Message("solving.help"));
    while (!is_solved_ && steps_shown_ < steps_.size()) {
      const std::optional<std::string> line = keyboard.read(translate(Message("solving.ask")));
      try {
        if (!line || !respond(trim(*line))) return false;
      } catch (const Error& error) {
        print_prose(error.message());
      }
    }
    return true;
  }

 private:
  /// Handles a typed guess or command. Returns false if the player wants to leave.
  bool respond(const std::string& line) {
    const auto read = [&] { return read_code(rules_, line, Role::guess); };
    const std::optional<Request> request = read_request(line);
    if (request && (request->prefixed || !unless_refused(read))) return run_request(request->verb);
    if (line.starts_with('/') && !unless_refused(read)) throw Error(Message("play.unknown_command"));
    if (!line.empty()) check_guess(read());
    return true;
  }

  bool run_request(Verb verb) {
    if (verb == Verb::hint) {
      show_steps(steps_shown_ + 1);
    } else if (verb == Verb::give_up || verb == Verb::again) {
      show_steps(steps_.size());
    } else if (verb == Verb::board) {
      print_clues(rules_, puzzle_, Message("puzzle.alone"));
    } else if (verb != Verb::quit) {
      print_prose(Message("solving.help"));
    }
    return verb != Verb::quit;
  }

  void check_guess(const Code& code) {
    is_solved_ = code == puzzle_.solution;
    if (!is_solved_) {
      print_prose(why(rules_, puzzle_.clues, code));
      return;
    }
    if (uses_color()) print_line(confetti());
    print_line(styled(painted(Message("solving.solved").with("code", code_words(rules_, code))), "1;32"));
  }

  void show_steps(std::size_t end) {
    if (steps_shown_ == 0) print_prose(classroom::answer_vocabulary(rules_));
    for (; steps_shown_ < end; ++steps_shown_) print_step(rules_, puzzle_, steps_, steps_shown_);
  }

  const Rules& rules_;
  Puzzle puzzle_;
  std::vector<WorkedStep> steps_;  // the last step reveals the code
  std::size_t steps_shown_ = 0;
  bool is_solved_ = false;
};

bool wants_another_puzzle(Keyboard& keyboard) {
  while (const auto line = keyboard.read(translate(Message("solving.ask_another")))) {
    if (const auto answer = trim(*line).empty() ? true : read_yes_or_no(*line)) return *answer;
    if (const auto request = read_request(*line); request && request->verb == Verb::quit) break;
    print_prose(Message("play.yes_or_no"));
  }
  return false;
}

}  // namespace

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

void solve_puzzles(GameId id, Keyboard& keyboard, const Arguments& arguments) {
  for (;; id.seed = chosen_seed({})) {
    ProgressBar bar(Message("puzzle.making"));
    Puzzle puzzle = make_puzzle(id.rules, id.level.value_or(Level::easy), id.seed, chosen_work(arguments, bar));
    bar.clear();
    const bool is_done = PuzzleDialogue(id.rules, std::move(puzzle)).run(keyboard);
    print_prose(Message("solving.id").with("id", to_text(id)), "");
    if (!is_done || !wants_another_puzzle(keyboard)) return;
  }
}

}  // namespace mastermind::cli
