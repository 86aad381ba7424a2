#include "cli/coach/assistant.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "cli/coach/advice_report.hpp"
#include "cli/coach/rows.hpp"
#include "cli/dialogue/narration.hpp"
#include "cli/dialogue/repairs.hpp"
#include "cli/dialogue/request.hpp"
#include "cli/options/work.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/unless_refused.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_feedback.hpp"
#include "mastermind/text/symbols.hpp"
#include "terminal/board.hpp"
#include "terminal/console.hpp"
#include "terminal/interrupt.hpp"
#include "terminal/keyboard.hpp"
#include "terminal/pegs.hpp"

namespace mastermind::cli {
namespace {

class AssistantDialogue {
 public:
  AssistantDialogue(const Arguments& arguments, AssistantState state)
      : arguments_(arguments), assistant_(make_assistant(arguments, std::move(state))) {}

  void run() {
    const GameSetup setup{.rules = rules(), .maker = Maker::manual};
    print_wrapped({goal_text(setup), translate(Message("assistant.welcome"))});
    print_wrapped(typing_tips(setup));
    apply(assistant::Advise{});
    while (const auto line = keyboard_.read(translate(question()) + ' ')) {
      try {
        require_short(*line);
        if (!take_line(trim(*line))) return;
      } catch (const Error& error) {
        print_line(styled(translate(error.message()), "1;31", Stream::err), Stream::err);
      }
    }
  }

 private:
  using Step = assistant::Phase;

  [[nodiscard]] const assistant::View& view() const { return assistant_.view(); }
  [[nodiscard]] const Rules& rules() const { return view().state.rules; }
  [[nodiscard]] const std::vector<Row>& rows() const { return view().state.rows; }
  [[nodiscard]] bool has_guess() const { return view().phase == Step::guess || view().phase == Step::last_code; }

  [[nodiscard]] Message question() const {
    if (pending_) return Message("play.ask.answer").with("code", code_words(rules(), *pending_));
    if (view().phase == Step::correction) return Message("assistant.ask.repair");
    if (view().phase == Step::solved) return Message("assistant.ask.leave");
    if (!has_guess()) return Message("play.ask.guess").with("turn", view().turn());
    return Message("assistant.ask.guess")
        .with("turn", view().turn())
        .with("code", code_words(rules(), view().advice->guess));
  }

  void apply(const assistant::Command& command) {
    apply_with_progress(assistant_, command, arguments_);
    pending_.reset();
    show(shows_all_ = false);
  }

  void show(bool all) const {
    Lines lines{""};
    if (uses_color() && !rows().empty()) {
      const View board{{.rules = rules()}, has_guess() ? Phase::guess : Phase::correction, rows()};
      append(lines, draw_board(board, {}, terminal_columns() - 1, board_height(board)));
      append(lines, draw_legend(board, terminal_columns() - 1, true));
      lines.emplace_back();
    } else {
      append(lines, numbered_rows(rules(), rows()));
    }
    append(lines, advice_lines(view(), all));
    print_wrapped(lines);
  }

  /// Sets row `number` from a typed line. The line is read like an operand of `hint`, so the first row may be a
  /// riddle's clue that sets the rules.
  void put_row(int number, const std::string& typed) {
    const StatedRules stated{view().state.preset, rules()};
    RowSource source{.text = {.rows = {typed}, .replies = replies_}};
    const bool has_fixed_rules = has_chosen_rules(view().state) || !rows().empty();
    const BoardReading read = asked_board(source, stated, has_fixed_rules, keyboard_);
    // Replies about what a label or a sign means also apply to later rows. Other replies concern only this row.
    for (const auto& reply : source.text.replies) {
      if (reply.first.starts_with("label")) replies_.insert(reply);
    }
    if (read.rows.empty() && read.unapplied.empty()) return;
    print_reading(read);
    if (read.rules != rules() && !rows().empty())
      throw Error(Message("rows.other_game").with("rules", describe(read.rules)));
    if (read.rules != rules() || read.rows.empty()) {
      assistant::SetBoard board{read.preset, read.rules, read.rows.empty() ? rows() : read.rows,
                                view().state.unapplied};
      board.unapplied.insert(board.unapplied.end(), read.unapplied.begin(), read.unapplied.end());
      apply(board);
      return;
    }
    apply(assistant::PutRow{number, read.rows.front(), read.lines.front().is_bare, read.unapplied});
    const auto options = view().phase == Step::correction ? other_options(stated, source.text) : std::nullopt;
    if (options) print_wrapped({translate(*options)});
  }

  void answer(int number, const Code& guess, const std::string& typed) {
    const Row row{guess, read_feedback(rules(), typed, language())};
    apply(assistant::PutRow{number, row, is_bare_answer(rules(), typed, language())});
  }

  /// Handles one typed line. Returns false if the person quits.
  bool take_line(const std::string& line) {
    const auto code = unless_refused([&] { return read_code(rules(), line, Role::guess); });
    const bool takes_codes = !pending_ && view().phase != Step::correction;
    if (line.starts_with('/') || !code || !takes_codes) {
      if (const auto request = read_request(line)) return run_request(*request);
      if (take_assistant_command(line)) return true;
      if (line.starts_with('/')) throw Error(Message("play.unknown_command"));
    }
    if (pending_) {
      answer(view().turn(), *pending_, line);
    } else if (!takes_codes) {
      take_repair(line);
    } else if (view().phase == Step::solved) {
      if (line.empty()) return false;
      throw Error(Message("game.over"));
    } else if (code || (line.empty() && has_guess())) {
      pending_ = code ? *code : view().advice->guess;
    } else {
      take_row_or_answer(line);
    }
    return true;
  }

  void take_row_or_answer(const std::string& line) {
    const int next = view().turn();
    // `12` is more likely half a guess than an answer.
    const bool is_spelt_out = line.find_first_of("0123456789") != std::string::npos && line.size() > 2;
    const auto read =
        unless_refused([&] { return study_board({.rules = rules()}, true, {.rows = {line}}, language()); });
    const bool is_row = read && read->lines.front().guess;
    if (!is_row && has_guess() && is_spelt_out &&
        unless_refused([&] { return read_feedback(rules(), line, language()); })) {
      answer(next, view().advice->guess, line);
    } else if (is_row || line.find_first_of("=:") != std::string::npos) {
      put_row(next, line);
    } else {
      read_code(rules(), line, Role::guess);  // this throws the error that explains why the line is not a guess
    }
  }

  void take_repair(const std::string& line) {
    const Contradiction& found = *view().advice->contradiction;
    const int number = row_number(fold(line)).value_or(0);
    const auto [repair, rereading] = chosen_repair(found, number, shows_all_ ? found.repairs.size() : repairs_shown);
    if (repair == nullptr && rereading == nullptr) throw Error(Message("assistant.which_repair"));
    apply(repair != nullptr ? assistant::Command(*repair) : *rereading);
  }

  /// Handles the commands that only the assistant has: why, delete and list. Returns false for any other line.
  bool take_assistant_command(const std::string& line) {
    const std::size_t start = line.starts_with('/') ? 1 : 0;
    const std::size_t end = std::min(line.find(' '), line.size());
    const std::u32string word = fold(line.substr(start, end - start));
    const std::string rest = trim(line.substr(end));
    if (word == U"why" || word == U"pourquoi") {
      print_wrapped({painted(why(rules(), rows(), read_code(rules(), rest, Role::guess)))});
    } else if (word == U"delete" || word == U"supprimer") {
      apply(assistant::DeleteRow{row_number(fold(rest)).value_or(0)});
    } else if (word == U"list" || word == U"liste") {
      show(shows_all_ = true);
    } else {
      return false;
    }
    return true;
  }

  void fix(const Request& request) {
    const int number = request.row.value_or(0);
    assistant_.require_row(number);
    if (request.answer.find('=') == std::string::npos) {
      answer(number, rows()[number - 1].guess, request.answer);
    } else {
      put_row(number, request.answer);
    }
  }

  bool run_request(const Request& request) {
    if (request.verb == Verb::quit || request.verb == Verb::give_up) return false;
    if (request.verb == Verb::board) {
      show(shows_all_);
    } else if (request.verb == Verb::undo) {
      if (!std::exchange(pending_, std::nullopt)) apply(assistant::Undo{});
    } else if (request.verb == Verb::fix) {
      fix(request);
    } else if (request.verb == Verb::again) {
      replies_.clear();
      apply(assistant::Clear{});
    } else {
      print_wrapped({translate(Message("assistant.help"))});
    }
    return true;
  }

  const Arguments& arguments_;
  Assistant assistant_;
  std::optional<Code> pending_;  // a guess whose answer is being asked for
  Replies replies_;
  bool shows_all_ = false;
  Keyboard keyboard_;
};

}  // namespace

Assistant make_assistant(const Arguments& arguments, AssistantState state) {
  constexpr std::size_t all_candidates = 10'000;
  return {std::move(state), arguments.has("all") ? Assistant::Options{all_candidates} : Assistant::Options{}};
}

void apply_with_progress(Assistant& assistant, const assistant::Command& command, const Arguments& arguments) {
  ProgressBar bar(Message("play.thinking"));
  // The search for a guess uses all the time that it gets. It stops at 65% of the limit, to leave time for the reasons,
  // and those stop at 90%, to leave time for printing.
  assistant.apply(command, chosen_work(arguments, bar, 0.65), chosen_work(arguments, bar, 0.9));
  throw_if_interrupted();
}

void assist(const Arguments& arguments, AssistantState state) { AssistantDialogue(arguments, std::move(state)).run(); }

}  // namespace mastermind::cli
