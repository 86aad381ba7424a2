#include <rapidcheck.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "mastermind/game/save.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

auto contents(const View& view) {
  return std::tie(view.setup, view.phase, view.rows, view.pending, view.remaining, view.winning_row, view.secret,
                  view.seed);
}

/// Draws the next command. It is usually the one that the game waits for, with a truthful answer, but sometimes any
/// command at all, or a wrong answer.
Command some_command(const View& view, const Code& secret, Random& random) {
  const Rules& rules = view.setup.rules;
  const auto some_code = [&] { return random.below(6) == 0 ? secret : draw_secret(rules, random); };
  const auto answer_to = [&](const Code& guess) {
    return score(rules.feedback, random.below(4) == 0 ? draw_secret(rules, random) : secret, guess);
  };
  const auto row = static_cast<int>(random.below(view.rows.size() + 2));
  const bool row_exists = row >= 1 && row < view.turn();
  switch (random.below(3) == 0 ? static_cast<Phase>(random.below(names_of(Phase{}).size())) : view.phase) {
    case Phase::secret:
      return command::SetSecret{secret};
    case Phase::guess:
      return random.below(3) == 0 ? Command(command::Hint{}) : command::Guess{some_code()};
    case Phase::thinking:
      return command::Think{};
    case Phase::answer:
      return command::Answer{answer_to(view.pending.value_or(secret))};
    case Phase::correction:
      return command::Correct{row, answer_to(row_exists ? view.rows[row - 1].guess : secret)};
    case Phase::given_up:
      return random.below(4) == 0 ? Command(command::GiveUp{}) : command::Guess{Code::filled(rules.pegs, max_colors)};
    default:
      return command::Undo{};
  }
}

void check_view(const View& view, const Code& secret) {
  const Rules& rules = view.setup.rules;
  RC_ASSERT(view.is_over() || (!view.secret && !view.seed));
  RC_ASSERT(rules.turns == 0 || std::ssize(view.rows) <= rules.turns);
  const bool has_win =
      std::any_of(view.rows.begin(), view.rows.end(), [&](const Row& row) { return rules.is_win(row.feedback); });
  RC_ASSERT(has_win == (view.phase == Phase::won));
  if (view.setup.maker == Maker::evil) {
    RC_ASSERT(view.remaining.value_or(0) > 0U);
    RC_ASSERT(view.secret.has_value() == view.is_over());
    if (const auto& shown = view.secret) {
      RC_ASSERT(is_legal(rules, *shown, Role::secret) && is_consistent(rules.feedback, *shown, view.rows));
    }
  } else if (view.setup.maker != Maker::manual) {
    RC_ASSERT(is_consistent(rules.feedback, secret, view.rows));
    RC_ASSERT(!view.secret || view.secret == secret);
  } else if (!view.is_over()) {
    const std::size_t fitting = list_consistent(rules, view.rows).size();
    RC_ASSERT(view.remaining.value_or(0) == fitting);
    RC_ASSERT((view.phase == Phase::correction) == (fitting == 0));
  }
}

/// Checks that a hint changes nothing else in the view, and that each hint tells more than the one before.
void check_hints(const View& before, const View& view, const Command& command) {
  if (!std::holds_alternative<command::Hint>(command)) {
    RC_ASSERT(view.hints.empty());
    return;
  }
  RC_ASSERT(static_cast<bool>(contents(view) == contents(before)));
  const Hint& hint = view.hints.at(view.hints.size() - 1);
  if (!before.hints.empty()) RC_ASSERT(before.hints.back().step < hint.step || hint.step == HintStep::guess);
  RC_ASSERT(hint.guess.has_value() == (hint.step == HintStep::guess));
  if (hint.guess) RC_ASSERT(is_legal(view.setup.rules, *hint.guess, Role::guess));
}

/// Checks that every guess that ever had an answer is still on the board, in its place.
void check_no_refund(const View& view, std::vector<Code>& answered) {
  std::vector<Code> shown;
  for (const Row& row : view.rows) shown.push_back(row.guess);
  if (shown.size() > answered.size()) answered.push_back(shown.back());
  if (view.pending) shown.push_back(*view.pending);
  RC_ASSERT(shown.size() >= answered.size());
  RC_ASSERT(std::equal(answered.begin(), answered.end(), shown.begin()));
}

void play_at_random(const GameSetup& setup, std::uint64_t seed) {
  Random random(seed);
  const Code secret = draw_secret(setup.rules, random);
  Game game(setup, seed);
  std::vector<Code> answered;
  for (int step = 0; step < 20; ++step) {
    const View before = game.view();
    const Command command = some_command(before, secret, random);
    if (!refusal([&] { game.apply(command); }).empty()) {
      RC_ASSERT(static_cast<bool>(contents(game.view()) == contents(before)));
      continue;
    }
    check_view(game.view(), secret);
    check_hints(before, game.view(), command);
    check_no_refund(game.view(), answered);
    if (random.below(4) != 0) continue;
    Game loaded = load_game(save_game(game));
    RC_ASSERT(static_cast<bool>(contents(loaded.view()) == contents(game.view())));
    game = std::move(loaded);
  }
}

class RandomPlay : public testing::TestWithParam<std::tuple<Preset, Maker, Breaker>> {};

TEST_P(RandomPlay, KeepsTheRulesAndSurvivesSaving) {
  GameSetup setup;
  std::tie(setup.preset, setup.maker, setup.breaker) = GetParam();
  setenv("RC_PARAMS", "seed=1 max_success=8", /*replace=*/0);  // set RC_PARAMS yourself to try other games
  EXPECT_TRUE(rc::check([&] {
    RuleOverrides overrides{.turns = *rc::gen::element(0, 1, 3, 10)};
    // The evil maker searches before each answer, so its board is kept small.
    if (setup.maker == Maker::evil) overrides.pegs = 3;
    setup.rules = make_rules(setup.preset, overrides);
    setup.strategy = *rc::gen::element(Strategy::first, Strategy::random);
    play_at_random(setup, *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
  }));
}

INSTANTIATE_TEST_SUITE_P(EveryMode, RandomPlay,
                         testing::Combine(testing::Values(Preset::classic, Preset::letters, Preset::colors,
                                                          Preset::super, Preset::bulls),
                                          testing::Values(Maker::computer, Maker::human, Maker::manual, Maker::evil),
                                          testing::Values(Breaker::human, Breaker::computer)));

}  // namespace
}  // namespace mastermind
