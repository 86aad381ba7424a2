#include <algorithm>
#include <utility>

#include "cli/coach/advice_report.hpp"
#include "cli/dialogue/exercise.hpp"
#include "cli/dialogue/narration.hpp"
#include "cli/play/screen.hpp"
#include "mastermind/text/symbols.hpp"
#include "terminal/console.hpp"
#include "terminal/keyboard.hpp"

namespace mastermind::cli {
namespace {

class PlainScreen final : public Screen {
 public:
  explicit PlainScreen(std::string author) : author_(std::move(author)) {}

  void start(const Sitting& sitting) override {
    const View& view = sitting.game().view();
    if (view.setup.preset == Preset::colors) print(exercise_banner(author_));
    print_wrapped({goal_text(view.setup, is_exercise(view.setup) && view.phase == Phase::guess)});
    print_wrapped(match_lines(sitting));
    if (is_interactive()) {
      print_wrapped(guidance_lines(view));
      print_line(Message("play.see_help"));
    }
    show_all_rows(view);
    printed_ = view.rows;
    phase_ = view.phase;
    print(status_lines(sitting));
    print_pending(view);
  }

  void update(const Sitting& sitting) override {
    const View& view = sitting.game().view();
    if (!view.hints.empty()) {  // a command that gives a hint changes nothing else
      print_line(hint_text(view.hints.back()));
      return;
    }
    printed_.resize(std::min(printed_.size(), view.rows.size()));
    // A row is printed again if its answer was corrected, which happens only to answers given by hand.
    for (std::size_t i = 0; view.setup.maker == Maker::manual && i < printed_.size(); ++i) {
      if (std::exchange(printed_[i], view.rows[i]) != view.rows[i]) print_line(row_text(view, static_cast<int>(i) + 1));
    }
    while (printed_.size() < view.rows.size()) {
      printed_.push_back(view.rows[printed_.size()]);
      if (is_exercise(view.setup)) print(exercise_answer(view.setup.rules, printed_.back()));
      print_line(row_text(view, static_cast<int>(printed_.size())));
    }
    const bool was_hiding = std::exchange(phase_, view.phase) == Phase::secret;
    if (was_hiding && is_interactive()) print_wrapped(guidance_lines(view));
    if (view.phase != Phase::answer || sitting.match() != nullptr) print(status_lines(sitting));
    print_pending(view);
  }

  void say(const std::string& text, Tone tone) override {
    print_line(text, tone == Tone::problem ? Stream::err : Stream::out);
  }

  void pin(const Lines& lines) override { print(lines); }

  void show_all_rows(const View& view) override {
    for (int row = 1; row < view.turn(); ++row) print_line(row_text(view, row));
  }

  void draw(const Sitting& /*sitting*/, const Lines& question) override { print(question); }

  void suspend_redrawing() override {}

  void pause() override {}

 private:
  static void print(const Lines& lines) {
    for (const std::string& line : lines) print_line(line);
  }

  static void print_pending(const View& view) {
    if (view.phase != Phase::answer || view.setup.breaker != Breaker::computer || !view.pending) return;
    print_line(Message("play.computer_guess")
                   .with("turn", view.turn())
                   .with("code", code_words(view.setup.rules, *view.pending)));
  }

  std::string author_;
  std::vector<Row> printed_;
  Phase phase_ = Phase::guess;  // the phase at the last update
};

}  // namespace

std::unique_ptr<Screen> make_plain_screen(const std::string& author) { return std::make_unique<PlainScreen>(author); }

}  // namespace mastermind::cli
