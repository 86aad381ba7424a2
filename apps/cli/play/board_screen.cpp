#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "cli/dialogue/exercise.hpp"
#include "cli/dialogue/narration.hpp"
#include "cli/play/screen.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/fold.hpp"
#include "terminal/board.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"
#include "terminal/pegs.hpp"

namespace mastermind::cli {
namespace {

int terminal_rows() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 ? size.ws_row : 24;
}

/// The width to draw in. The last column stays empty, since terminals differ on when they wrap after writing in it.
int usable_columns() { return terminal_columns() - 1; }

bool has_room_for_frames() { return usable_columns() >= exercise_columns; }

/// Fits a line to the terminal. If it is too wide, the spaces that align it in a table are collapsed and it is wrapped.
Lines fitted(std::string line) {
  if (display_width(line) <= usable_columns()) return {line};
  line.erase(std::unique(line.begin(), line.end(), [](char a, char b) { return a == ' ' && b == ' '; }), line.end());
  return wrap_text(trim(line), usable_columns());
}

Lines wrapped(const Lines& texts, std::string_view style = "") {
  Lines lines;
  for (const std::string& text : texts) {
    for (const std::string& line : wrap_text(text, usable_columns())) append(lines, fitted(line));
  }
  for (std::string& line : lines) line = style.empty() ? line : styled(line, style);
  return lines;
}

const char* status_style(Phase phase) {
  if (phase == Phase::won) return "1;32";
  if (phase == Phase::correction) return "1;31";
  return phase == Phase::lost || phase == Phase::given_up ? "1" : "";
}

Message usual_commands(const GameSetup& setup) {
  if (setup.breaker == Breaker::human) return Message("board.commands");
  return Message(setup.maker == Maker::manual ? "board.commands_to_answer" : "board.commands_to_watch");
}

/// Whether a person has just found the code, or won a match.
bool deserves_confetti(const Sitting& sitting) {
  if (const MatchView* match = sitting.match()) return match->is_over() && match->leader();
  const View& view = sitting.game().view();
  return view.phase == Phase::won && view.setup.breaker == Breaker::human;
}

/// A screen that redraws a coloured board in place. It uses the terminal's normal buffer, not the alternate one, so the
/// last board stays in view and nothing needs restoring if the program is killed or suspended.
class BoardScreen final : public Screen {
 public:
  explicit BoardScreen(std::string author) : author_(std::move(author)) {}

  void start(const Sitting& sitting) override {
    take_screen();
    codes_left_.clear();
    rows_.clear();
    update(sitting);
  }

  void update(const Sitting& sitting) override {
    const View& view = sitting.game().view();
    if (is_suspended_) take_screen();
    pinned_.clear();
    std::size_t unchanged = 0;
    while (unchanged < std::min(rows_.size(), view.rows.size()) && rows_[unchanged] == view.rows[unchanged])
      ++unchanged;
    codes_left_.erase(codes_left_.upper_bound(static_cast<int>(unchanged)), codes_left_.end());
    rows_ = view.rows;
    if (view.setup.breaker == Breaker::computer && view.remaining) codes_left_[view.turn() - 1] = *view.remaining;
  }

  void say(const std::string& text, Tone tone) override {
    append(notes_, wrapped({text}, tone == Tone::problem ? "1;31" : ""));
  }

  void pin(const Lines& lines) override { pinned_ = lines; }

  void show_all_rows(const View& /*view*/) override {
    if (is_suspended_) take_screen();
    shows_every_row_ = true;
  }

  void draw(const Sitting& sitting, const Lines& question) override {
    if (is_suspended_) {
      for (const std::string& note : std::exchange(notes_, {})) print_line(note);
      return;
    }
    const View& view = sitting.game().view();
    Lines below = draw_legend(view, usable_columns(), !question.empty());
    below.emplace_back();
    append(below, notes_.empty() || view.is_over() ? latest_answer(view) : Lines());
    append(below, wrapped(match_lines(sitting), "1"));
    if (deserves_confetti(sitting)) below.push_back(confetti());
    append(below, wrapped(status_lines(sitting), status_style(view.phase)));
    append(below, wrapped(pinned_));
    for (const Hint& hint : view.hints) append(below, wrapped({hint_text(hint)}, "36"));
    append(below, std::exchange(notes_, {}));

    // Two lines are kept for the prompt and for the newline that Enter adds. When height is short, the heading is
    // dropped first, then the guidance, and only then rows of the board.
    const Lines last = wrapped(question);
    const Lines tips = guidance(view);
    int room = terminal_rows() - 2 - static_cast<int>(below.size() + last.size());
    if (board_height(view) + std::ssize(tips) <= room) {
      append(below, tips);
      room -= static_cast<int>(tips.size());
    }
    append(below, last);
    Lines frame = heading(view.setup);
    if (board_height(view) + std::ssize(frame) > room) frame.clear();
    int height = room - static_cast<int>(frame.size());
    if (std::exchange(shows_every_row_, false)) height = std::max(height, board_height(view));
    append(frame, draw_board(view, codes_left_, usable_columns(), height));
    append(frame, below);

    std::string text = "\x1b[H";  // erasing line by line avoids the flicker of clearing the screen
    for (const std::string& line : frame) {
      const bool overflows = display_width(line) > terminal_columns();
      text += "\x1b[2K" + line + (overflows ? "\x1b[K\n" : "\n");
    }
    write_text(text + "\x1b[J");
  }

  void suspend_redrawing() override { is_suspended_ = true; }

  void pause() override {
    constexpr int pause_ms = 400;
    poll(nullptr, 0, pause_ms);  // unlike sleep_for, poll returns at Ctrl-C
  }

 private:
  void take_screen() {
    write_text(std::string(terminal_rows() - 1, '\n'));  // scroll the earlier output up, so that it is not overwritten
    is_suspended_ = false;
  }

  [[nodiscard]] Lines heading(const GameSetup& setup) const {
    if (is_exercise(setup) && has_room_for_frames()) return exercise_banner(author_);
    Lines lines{styled("Mastermind", "1") + "  " + styled(translate(usual_commands(setup)), "2")};
    if (display_width(lines.front()) > usable_columns()) lines.front() = styled("Mastermind", "1");
    append(lines, wrapped({goal_text(setup, true)}));
    return lines;
  }

  static Lines guidance(const View& view) {
    Lines lines = guidance_lines(view);
    // The exercise's banner replaces the heading that lists the commands, so the player is told of /help here.
    if (is_exercise(view.setup) && view.rows.empty()) lines.push_back(translate(Message("play.see_help")));
    return wrapped(lines, view.setup.maker == Maker::manual && view.rows.empty() ? "" : "2");
  }

  /// Describes the last row's answer in words.
  static Lines latest_answer(const View& view) {
    if (view.rows.empty() || view.phase == Phase::given_up) return {};
    if (is_exercise(view.setup) && !view.pending && has_room_for_frames()) {
      return wrapped(exercise_answer(view.setup.rules, view.rows.back()));
    }
    if (view.phase == Phase::won) return {};
    const Message words = describe(view.setup.rules, view.rows.back().feedback);
    return wrapped({translate(Message("board.latest").with("row", view.rows.size()).with("answer", words))});
  }

  std::string author_;
  std::vector<Row> rows_;  // the rows at the last update, to notice corrections
  CodesLeft codes_left_;
  Lines pinned_;
  Lines notes_;  // messages for the next drawing only
  bool shows_every_row_ = false;
  bool is_suspended_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_board_screen(const std::string& author) { return std::make_unique<BoardScreen>(author); }

}  // namespace mastermind::cli
