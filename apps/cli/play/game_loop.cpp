#include "cli/play/game_loop.hpp"

#include <utility>

#include "cli/coach/review_report.hpp"
#include "cli/dialogue/exercise.hpp"
#include "cli/dialogue/narration.hpp"
#include "cli/dialogue/repairs.hpp"
#include "cli/options/work.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/unless_refused.hpp"
#include "mastermind/game/game_id.hpp"
#include "mastermind/game/view_words.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_feedback.hpp"
#include "mastermind/text/symbols.hpp"
#include "terminal/console.hpp"
#include "terminal/interrupt.hpp"
#include "terminal/pegs.hpp"

namespace mastermind::cli {
namespace {

Feedback read_possible_answer(const Rules& rules, std::string_view typed) {
  const Feedback feedback = read_feedback(rules, typed, language());
  require_possible(rules, feedback);
  return feedback;
}

/// The repair whose number `line` is, if any.
std::optional<command::Correct> picked_repair(const Contradiction& contradiction, const std::string& line) {
  static_assert(repairs_shown < 10, "two digits are an answer");
  const std::string digit = shifted_digits(line).value_or(line);
  const Repair* repair = digit.size() == 1 ? chosen_repair(contradiction, digit.front() - '0').repair : nullptr;
  if (repair == nullptr) return std::nullopt;
  return command::Correct{repair->row, repair->feedback};
}

}  // namespace

GameLoop::GameLoop(Sitting& sitting, Keyboard& keyboard, Screen& screen, SaveFile& save_file,
                   const Arguments& arguments, bool& warns)
    : sitting_(sitting),
      keyboard_(keyboard),
      screen_(screen),
      save_file_(save_file),
      arguments_(arguments),
      warns_(warns) {}

GameLoop::Outcome GameLoop::play() {
  screen_.start(sitting_);
  save();
  try {
    find_repairs();
    // For a script, the loop ends with the game. A person may still play again, or correct the last answer.
    while (!outcome_ && (!view().is_over() || is_interactive())) {
      if (view().phase == Phase::thinking && row_to_fix_ == 0) {
        let_computer_guess();
      } else if (const auto line = ask()) {
        respond(*line);
      } else {
        break;
      }
    }
  } catch (const Stopped&) {
    finish();
    throw;
  }
  if (!is_interactive() && is_between_rounds()) outcome_ = Outcome::go_on;
  if (outcome_ == Outcome::go_on) return Outcome::go_on;
  finish();
  return Outcome::leave;
}

void GameLoop::let_computer_guess() {
  if (view().setup.maker != Maker::manual) {
    screen_.draw(sitting_, {});
    screen_.pause();
  }
  throw_if_interrupted();
  ProgressBar bar(Message("play.thinking"));
  sitting_.apply(command::Think{}, chosen_work(arguments_, bar));
  bar.clear();
  show_change();
  if (view().substitute) say(describe_substitute(!view().setup.strategy_file.empty()));
  if (const auto proof = describe_proof(view())) say(*proof);
  save();
}

void GameLoop::show_change() {
  screen_.update(sitting_);
  find_repairs();
}

void GameLoop::find_repairs() {
  contradiction_ = {};
  if (view().phase != Phase::correction) return;
  const Rules& rules = view().setup.rules;
  contradiction_ = explain_contradiction(rules, view().rows, {.stop = interrupted});
  // A game cannot change its rules, so another reading of the answers is mentioned but cannot be picked.
  const std::vector<Rereading> rereadings = std::exchange(contradiction_.rereadings, {});
  Lines lines = contradiction_lines(rules, view().rows, contradiction_);
  if (!rereadings.empty()) {
    const Message reading = describe_with_option(rules, rereadings.front());
    lines.push_back(translate(Message("play.other_reading").with("reading", reading)));
  }
  lines.push_back(translate(Message("play.mend_any")));
  screen_.pin(lines);
}

std::optional<std::string> GameLoop::ask() {
  if (view().phase == Phase::guess && row_to_fix_ == 0 && !unconfirmed_guess_ && is_exercise(view().setup)) {
    screen_.draw(sitting_, exercise_question(view().setup.rules));
    return keyboard_.read(is_interactive() ? translate(prompt()) : "");
  }
  if (const auto seed = view().seed; seed && !reviewed_) {
    const GameId id{view().setup.preset, view().setup.rules, *seed};
    say(Message("play.seed").with("id", to_text(id)).with("seed", *seed));
  }
  screen_.draw(sitting_, {});
  const std::string question = translate(prompt());
  return view().phase == Phase::secret ? keyboard_.read_hidden(question) : keyboard_.read(question);
}

Message GameLoop::prompt() const {
  const Rules& rules = view().setup.rules;
  if (const int row = row_to_correct(); row > 0) {
    const bool offers_repairs = row_to_fix_ == 0 && !contradiction_.repairs.empty();
    const Message question(offers_repairs ? "play.ask.repair" : "play.ask.correction");
    return question.with("row", row).with("code", code_words(rules, view().rows[row - 1].guess));
  }
  if (is_between_rounds()) return Message(offers_review() ? "play.ask.next_or_review" : "play.ask.next");
  if (view().is_over()) return Message(offers_review() ? "play.ask.again_or_review" : "play.ask.again");
  if (unconfirmed_guess_) return Message("play.ask.anyway");
  if (view().phase == Phase::secret) return Message("play.ask.secret");
  if (const auto& pending = view().pending) return Message("play.ask.answer").with("code", code_words(rules, *pending));
  const Message guess(rules.turns > 0 ? "play.ask.limited_guess" : "play.ask.guess");
  return guess.with("turn", view().turn()).with("turns", rules.turns);
}

int GameLoop::row_to_correct() const {
  return row_to_fix_ == 0 && view().phase == Phase::correction ? view().turn() - 1 : row_to_fix_;
}

void GameLoop::respond(const std::string& line) {
  std::optional<mastermind::Command> move;
  try {
    require_short(line);
    move = interpret(trim(line));
    if (!move) return;
    ProgressBar bar(Message("play.thinking"));
    sitting_.apply(*move, chosen_work(arguments_, bar));
  } catch (const Error& error) {
    say(error.message(), Tone::problem);
    return;
  } catch (const Stopped&) {
    throw_if_interrupted();
    say(Message("play.no_hint_in_time"), Tone::problem);
    return;
  }
  row_to_fix_ = 0;
  unconfirmed_guess_.reset();
  reviewed_ = false;
  show_change();
  if (std::holds_alternative<command::SetSecret>(*move) && view().setup.breaker == Breaker::human &&
      sitting_.match() == nullptr) {
    say(Message("play.hand_over"));
  }
  save();
  if (view().phase == Phase::won) show_skill();
}

std::optional<mastermind::Command> GameLoop::interpret(const std::string& line) {
  const std::optional<Request> request = read_request(line);
  if (request && (request->prefixed || !reads_as_move(line))) {
    row_to_fix_ = 0;
    return run_request(*request);
  }
  if (view().is_over() && row_to_fix_ == 0) {
    answer_play_again(line);
    return std::nullopt;
  }
  if (line.empty() && unconfirmed_guess_) return command::Guess{*unconfirmed_guess_};
  if (line.empty()) {
    row_to_fix_ = 0;
    return std::nullopt;
  }
  if (line.starts_with('/') && !reads_as_move(line)) throw Error(Message("play.unknown_command"));
  if (request && view().phase == Phase::guess) say(Message("play.taken_as_code").with("word", line));
  return confirm_guess(read_move(line));
}

/// With warnings on, says why a guess cannot win. A person must then confirm it; a script's guess is played anyway.
std::optional<mastermind::Command> GameLoop::confirm_guess(const mastermind::Command& move) {
  const auto* guess = std::get_if<command::Guess>(&move);
  if (guess == nullptr || !warns_ || view().setup.consistent || unconfirmed_guess_ == guess->code) return move;
  const std::optional<Message> reason = sitting_.game().objection(guess->code);
  if (!reason) return move;
  say(*reason);
  if (!is_interactive()) return move;
  unconfirmed_guess_ = guess->code;
  return std::nullopt;
}

void GameLoop::answer_play_again(const std::string& line) {
  if (const std::u32string key = fold(line); key == U"r" || key == U"b") {
    review();
    return;
  }
  const std::optional<bool> again = line.empty() ? true : read_yes_or_no(line);
  if (!again) throw Error(Message(is_between_rounds() ? "play.next_or_leave" : "play.yes_or_no"));
  outcome_ = *again ? Outcome::go_on : Outcome::leave;
}

/// Shows the review's skill score after a win. The player did not ask for it, so it is limited to boards small enough
/// to be reviewed at once.
void GameLoop::show_skill() {
  constexpr double most_codes = 1296;
  const GameSetup& setup = view().setup;
  if (!is_interactive() || setup.breaker != Breaker::human || sitting_.match() != nullptr) return;
  if (count_codes(setup.rules, Role::guess) > most_codes || !can_be_reviewed(view())) return;
  const auto review = unless_refused([&] { return GameReview(played_game(view()), {.stop = interrupted}); });
  if (review) say(review->view().summary.front());
}

void GameLoop::review() {
  ProgressBar bar(Message("review.working"));
  GameReview review(played_game(view()), chosen_work({}, bar));
  bar.clear();
  screen_.suspend_redrawing();
  reviewed_ = true;
  print_line();
  print_review(std::move(review), &keyboard_);
  print_line();
}

bool GameLoop::offers_review() const { return !reviewed_ && can_be_reviewed(view()); }

bool GameLoop::reads_as_move(const std::string& line) const {
  if (view().is_over() && row_to_fix_ == 0) return false;
  return unless_refused([&] { return read_move(line); }).has_value();
}

mastermind::Command GameLoop::read_move(const std::string& line) const {
  const Rules& rules = view().setup.rules;
  if (const auto repair = row_to_fix_ == 0 ? picked_repair(contradiction_, line) : std::nullopt) return *repair;
  if (const int row = row_to_correct(); row > 0) return command::Correct{row, read_possible_answer(rules, line)};
  if (view().phase == Phase::secret) return command::SetSecret{read_hidden_secret(rules, line)};
  if (view().phase == Phase::answer) return command::Answer{read_possible_answer(rules, line)};
  return command::Guess{read_code(rules, line, Role::guess)};
}

std::optional<mastermind::Command> GameLoop::run_request(const Request& request) {
  switch (request.verb) {
    case Verb::help:
      for (const std::string& text : help_lines(view().setup)) screen_.say(text, Tone::info);
      break;
    case Verb::board:
      if (view().rows.empty()) say(Message("play.empty_board"));
      screen_.show_all_rows(view());
      break;
    case Verb::hint:
      return command::Hint{};
    case Verb::warn:
      warns_ = !warns_;
      say(Message(warns_ ? "play.warnings_on" : "play.warnings_off"));
      break;
    case Verb::review:
      review();
      break;
    case Verb::undo:
      return command::Undo{};
    case Verb::fix:
      return fix(request);
    case Verb::give_up:
      return command::GiveUp{};
    case Verb::again:
      // A person who restarts in mid-game gives up first, so sees the code and is asked whether to play again.
      if (view().is_over() || (!is_interactive() && sitting_.match() == nullptr)) outcome_ = Outcome::go_on;
      if (!view().is_over()) return command::GiveUp{};
      break;
    case Verb::quit:
      outcome_ = Outcome::leave;
      break;
  }
  return std::nullopt;
}

std::optional<mastermind::Command> GameLoop::fix(const Request& request) {
  const int row = request.row.value_or(view().turn() - 1);
  sitting_.game().require_correctable(row);
  if (!request.answer.empty()) return command::Correct{row, read_possible_answer(view().setup.rules, request.answer)};
  row_to_fix_ = row;
  return std::nullopt;
}

/// A save that fails is reported once and tried again at each move: it never stops the game.
void GameLoop::save() {
  try {
    if (const auto notice = save_file_.save(sitting_)) say(*notice, Tone::problem);
    save_failure_.reset();
  } catch (const Error& error) {
    if (!save_failure_) say(Message("play.not_saved").with("cause", error.message()), Tone::problem);
    save_failure_ = error.message();
  }
}

void GameLoop::finish() {
  if (save_failure_ || save_file_.needs_rewriting()) save();
  screen_.draw(sitting_, {});
  if (save_failure_ && save_file_.is_named()) throw Error(*save_failure_);
  if (save_failure_ || sitting_.is_over() || !save_file_.can_be_resumed()) return;
  const Message saved(save_file_.is_named() ? "play.saved_in" : "play.autosaved");
  print_line(saved.with("path", save_file_.path()), is_interactive() ? Stream::out : Stream::err);
}

void GameLoop::say(const Message& message, Tone tone) {
  screen_.say(tone == Tone::info ? painted(message) : translate(message), tone);
}

}  // namespace mastermind::cli
