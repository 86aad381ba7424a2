#include "mastermind/game/game.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/coach/evil.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/sampling/consistent_search.hpp"
#include "mastermind/text/read_feedback.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind {
namespace {

Code secret_of_seed(const Rules& rules, std::uint64_t seed) {
  Random random(seed);
  return draw_secret(rules, random);
}

/// The error for a command that comes in the wrong phase. It says what the game is waiting for.
Error out_of_turn(Phase phase) {
  switch (phase) {
    case Phase::secret:
      return Error(Message("game.waits_for_secret"));
    case Phase::guess:
      return Error(Message("game.waits_for_guess"));
    case Phase::thinking:
      return Error(Message("game.waits_for_computer"));
    case Phase::answer:
      return Error(Message("game.waits_for_answer"));
    case Phase::correction:
      return Error(Message("game.waits_for_correction"));
    default:
      return Error(Message("game.over"));
  }
}

/// Checks an answer as the text readers would, because a program that uses the library can build any Feedback at all.
void require_playable_answer(const Rules& rules, const Feedback& feedback) {
  if (feedback_from_text(rules, to_text(rules, feedback)) != feedback) throw Error(Message("game.illegal_answer"));
  require_possible(rules, feedback);
}

}  // namespace

Game::Game(const GameSetup& setup, std::uint64_t seed, const std::optional<Code>& secret)
    : view_{setup}, seed_(seed), tracker_(setup.rules) {
  validate(rules());
  if (secret && setup.maker == Maker::manual) throw Error(Message("game.manual_with_secret"));
  if (secret && setup.maker == Maker::evil) throw Error(Message("game.evil_with_secret"));
  if (setup.maker == Maker::evil && !is_listable(rules())) {
    throw Error(Message("game.evil_too_large").with("limit", max_listed_codes));
  }
  if (secret && !is_legal(rules(), *secret, Role::secret)) throw Error(Message("game.illegal_secret"));
  secret_ = secret;
  if (!secret && setup.maker == Maker::computer) secret_ = secret_of_seed(rules(), seed);
  follow(nullptr);
  count_remaining();
  update_phase();
}

void Game::follow(std::shared_ptr<const StrategyTree> tree) {
  const GameSetup& setup = view_.setup;
  if (tree) {
    Rules limited = tree->rules;
    limited.turns = rules().turns;
    if (limited != rules()) throw Error(Message("game.other_rules"));
  }
  if (setup.breaker == Breaker::human) return;
  player_ = Player(
      rules(), {.strategy = setup.strategy, .consistent = setup.consistent, .seed = seed_, .tree = std::move(tree)});
}

const View& Game::apply(const Command& command, const Work& work) {
  if (std::holds_alternative<command::Hint>(command)) {
    give_hint(work);
    return view_;
  }
  const Count before = view_.fitting().value_or(Count{});
  view_.substitute = false;
  const bool thinks = player_ && std::holds_alternative<command::Think>(command);
  if (thinks) {
    think(work);
  } else {
    if (const auto* guess = std::get_if<command::Guess>(&command)) require_playable_by_a_person(guess->code);
    play(command);
    view_.proven = false;
  }
  if (view_.setup.maker == Maker::evil) play_evil_answer(work);
  view_.hints.clear();
  count_remaining(thinks ? Work{} : work);  // thinking has used up the time limit, so this count runs without one
  update_phase();
  view_.tells_proof = is_proof_worth_telling(view_.proven, before) && !view_.is_over();
  return view_;
}

void Game::think(const Work& work) {
  expect(Phase::thinking);
  if (const std::optional<Move> move = search_move(*player_, work)) {
    play(Command(command::Guess{move->guess}));
    view_.proven = move->proven;
    view_.substitute = move->substitute;
  }
}

/// Asks `player` for a move. On a huge board, its search may find that no code fits although the earlier count could
/// not tell. This then returns nothing, and the game waits for a correction.
std::optional<Move> Game::search_move(Player& player, const Work& work) {
  try {
    return player.move(view_.rows, work);
  } catch (const NoCodeFits&) {
    forget_count();
    view_.remaining = 0;
    view_.proven = false;
    view_.hints.clear();
    update_phase();
    return std::nullopt;
  }
}

void Game::replay(std::span<const Command> moves) {
  forget_count();  // counting takes a pass over every code, so it is done once, at the end
  for (const Command& move : moves) {
    play(move);
    update_phase();
  }
  count_remaining();
  if (view_.setup.maker == Maker::evil && (view_.pending || view_.remaining == 0U)) {
    throw Error(Message("save.evil_answers"));
  }
  update_phase();
}

void Game::play(const Command& move) {
  std::visit([this](const auto& which) { this->play(which); }, move);
  if (!std::holds_alternative<command::SetSecret>(move)) moves_.push_back(move);
}

void Game::play(const command::SetSecret& move) {
  expect(Phase::secret);
  if (!is_legal(rules(), move.code, Role::secret)) throw Error(Message("game.illegal_secret"));
  secret_ = move.code;
}

void Game::play(const command::Guess& move) {
  expect(player_ ? Phase::thinking : Phase::guess);
  if (!is_legal(rules(), move.code, Role::guess)) throw Error(Message("game.illegal_guess"));
  if (secret_) {
    add_row({move.code, score(rules().feedback, *secret_, move.code)});
  } else {
    view_.pending = move.code;
  }
}

void Game::play(const command::Think& /*move*/) { throw Error(Message("game.no_computer")); }

void Game::play(const command::Hint& /*move*/) {}  // a hint changes no row, so it is never recorded

void Game::play(const command::Answer& move) {
  if (view_.phase != Phase::answer || !view_.pending) throw out_of_turn(view_.phase);
  require_playable_answer(rules(), move.feedback);
  add_row({*view_.pending, move.feedback});
  view_.pending.reset();
  pending_was_answered_ = false;
}

void Game::play(const command::Correct& move) {
  require_correctable(move.row);
  require_playable_answer(rules(), move.feedback);
  view_.rows[move.row - 1].feedback = move.feedback;
  // The computer chose its pending guess from the wrong answer.
  if (player_ && !pending_was_answered_) view_.pending.reset();
  forget_count();
  find_winning_row();
}

void Game::play(const command::Undo& /*move*/) {
  if (view_.rows.empty() && !view_.pending) throw Error(Message("game.nothing_to_undo"));
  expect_answers_by_hand("game.no_refund");
  if (pending_was_answered_) throw Error(Message("game.already_undone"));
  if (view_.pending && !player_) {
    view_.pending.reset();
    return;
  }
  if (view_.rows.empty()) throw Error(Message("game.nothing_to_undo"));
  view_.pending = view_.rows.back().guess;
  pending_was_answered_ = true;
  view_.rows.pop_back();
  forget_count();
  find_winning_row();
}

void Game::play(const command::GiveUp& /*move*/) {
  if (view_.is_over()) throw out_of_turn(view_.phase);
  given_up_ = true;
}

void Game::require_correctable(int row) const {
  expect_answers_by_hand("game.nothing_to_correct");
  if (view_.rows.empty()) throw Error(Message("game.no_answer_yet"));
  if (row < 1 || row >= view_.turn()) {
    throw Error(Message("game.no_such_row").with("row", row).with("rows", view_.rows.size()));
  }
}

/// Plays the `evil` maker's answer to the pending guess. It is recorded like an answer given by hand, so that old saves
/// still replay if a later release chooses its answers differently.
void Game::play_evil_answer(const Work& work) {
  if (!view_.pending) return;
  try {
    const Feedback answer = choose_evil_answer(*view_.pending, work);
    update_phase();
    play(Command(command::Answer{answer}));
  } catch (const Stopped&) {
    view_.pending.reset();
    moves_.pop_back();
    throw;
  }
}

Feedback Game::choose_evil_answer(const Code& guess, const Work& work) {
  try {
    const Position& position = tracker_.after(view_.rows, work);
    return evil_answer(tracker_.board(), position, guess, view_.setup.consistent, work);
  } catch (const Stopped&) {
    if (!work.has_deadline) throw;
  }
  const std::optional<Feedback> answer = evil_answer_by_sample(rules(), view_.rows, guess);
  // Overrunning the deadline is better than an answer that no code fits.
  return answer ? *answer : choose_evil_answer(guess, {});
}

void Game::require_playable_by_a_person(const Code& guess) const {
  expect(Phase::guess);
  if (!view_.setup.consistent || !is_legal(rules(), guess, Role::guess)) return;
  if (const auto reason = objection(guess)) throw Error(Message("game.must_be_consistent").with("reason", *reason));
}

void Game::expect(Phase phase) const {
  if (view_.phase != phase) throw out_of_turn(view_.phase);
}

/// Throws unless answers are given by hand and the game was not given up. Such answers can be changed even after a win
/// or a loss, which a typing mistake may have caused.
void Game::expect_answers_by_hand(const char* refusal) const {
  if (view_.setup.maker != Maker::manual) throw Error(Message(refusal));
  if (given_up_) throw out_of_turn(view_.phase);
}

void Game::add_row(const Row& row) {
  if (rules().is_win(row.feedback)) view_.winning_row = view_.turn();
  view_.rows.push_back(row);
  forget_count();
}

void Game::find_winning_row() {
  const auto& rows = view_.rows;
  const auto win = std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return rules().is_win(row.feedback); });
  view_.winning_row = win == rows.end() ? 0 : static_cast<int>(win - rows.begin()) + 1;
}

void Game::forget_count() {
  view_.remaining.reset();
  view_.estimate.reset();
}

/// Whether the remaining codes are counted from a list of all codes. On a huge board, a search takes less time and
/// memory than the list, unless the `evil` maker needs the list anyway.
bool Game::counts_by_listing() const { return view_.setup.maker == Maker::evil || !is_huge(rules()); }

Count Game::count_fitting(Effort budget, const Work& work) {
  if (const auto known = view_.fitting()) return *known;
  if (view_.rows.empty()) return {count_codes(rules(), Role::secret)};
  try {
    const Work limit = is_huge(rules()) && work.has_deadline ? work : Work{};
    if (counts_by_listing()) return {static_cast<double>(tracker_.after(view_.rows, limit).candidates.size())};
  } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): the sample below gives an estimate instead
  }
  return sample_consistent(rules(), view_.rows, 0, {work.threads, work.stop}, budget).fitting();
}

void Game::count_remaining(const Work& work) {
  if (!player_ && view_.setup.maker != Maker::manual && view_.setup.maker != Maker::evil) return;
  // Only answers given by hand can hide a contradiction, which is worth a longer search.
  const Count count = count_fitting(sampling_budget / (view_.setup.maker == Maker::manual ? 1 : 4), work);
  view_.remaining = count.whole();
  if (!view_.remaining) view_.estimate = count;
}

void Game::update_phase() {
  view_.phase = current_phase();
  view_.secret.reset();
  if (!view_.is_over()) return;
  view_.secret = view_.winning_row > 0 ? view_.rows[view_.winning_row - 1].guess : secret_;
  if (view_.setup.maker == Maker::evil && !view_.secret) {
    const std::vector<CodeId>& fitting = tracker_.after(view_.rows).candidates;
    // A damaged save may leave no code that fits.
    if (!fitting.empty()) view_.secret = tracker_.board().code(fitting.front());
  }
  view_.seed = secret_seed();
}

std::optional<std::uint64_t> Game::secret_seed() const {
  if (view_.setup.maker != Maker::computer || secret_ != secret_of_seed(rules(), seed_)) return std::nullopt;
  return seed_;
}

Phase Game::current_phase() const {
  if (given_up_) return Phase::given_up;
  if (view_.setup.maker == Maker::human && !secret_) return Phase::secret;
  // A winning answer ends the game, even if it contradicts an earlier answer.
  if (view_.winning_row > 0) return Phase::won;
  if (view_.remaining == 0U) return Phase::correction;
  if (view_.pending) return Phase::answer;
  if (rules().turns > 0 && view_.turn() > rules().turns) return Phase::lost;
  return player_ ? Phase::thinking : Phase::guess;
}

}  // namespace mastermind
