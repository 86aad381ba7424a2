#include "mastermind/game/match.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind {
namespace {

constexpr std::uint64_t round_seed = 0;  // nothing is drawn in a game between two people

MatchSetup with_tidy_names(MatchSetup setup) {
  for (std::string& name : setup.names) name = printable(trim(name));
  return setup;
}

GameSetup with_turn_limit(GameSetup setup) {
  if (setup.rules.turns == 0) setup.rules.turns = setup.rules.pegs + setup.rules.colors();
  return setup;
}

int points_if_unbroken(const Rules& rules) { return rules.turns + 1; }

}  // namespace

void validate(const MatchSetup& setup) {
  if (setup.rounds < 2 || setup.rounds > max_rounds || setup.rounds % 2 != 0) {
    throw Error(Message("match.rounds_range").with("given", setup.rounds).with("limit", max_rounds));
  }
  const auto [first, second] = with_tidy_names(setup).names;
  for (const std::string& name : {first, second}) {
    if (std::ssize(decode_utf8(name)) <= max_player_name_length) continue;
    throw Error(Message("match.long_name").with("name", excerpt(name)).with("limit", max_player_name_length));
  }
  if (!first.empty() && first == second) throw Error(Message("match.same_names").with("name", first));
}

int MatchView::score(int player) const {
  int total = 0;
  for (int played = 1; played <= std::ssize(points); ++played) {
    if (maker_of(played) == player) total += points[played - 1];
  }
  return total;
}

std::optional<int> MatchView::leader() const {
  if (score(0) == score(1)) return std::nullopt;
  return score(0) > score(1) ? 0 : 1;
}

Match::Match(const MatchSetup& setup, const GameSetup& game)
    : Match(setup, Game(with_turn_limit(game), round_seed), {}, game.rules.turns == 0) {}

Match::Match(const MatchSetup& setup, Game game, std::vector<int> earlier, bool adds_limit)
    : view_{with_tidy_names(setup), static_cast<int>(earlier.size()) + 1, std::move(earlier), adds_limit},
      game_(std::move(game)) {
  validate(setup);
  const GameSetup& round = game_.view().setup;
  if (round.breaker != Breaker::human || (round.maker != Maker::human && round.maker != Maker::manual)) {
    throw Error(Message("match.needs_people"));
  }
  const auto is_possible = [&](int points) { return points >= 1 && points <= points_if_unbroken(round.rules); };
  if (round.rules.turns == 0 || view_.round > setup.rounds ||
      !std::all_of(view_.points.begin(), view_.points.end(), is_possible)) {
    throw Error(Message("match.impossible_score"));
  }
  score_round();
}

const MatchView& Match::apply(const Command& command, const Work& work) {
  // Giving up is refused until the code is set, or the maker could take the most points without hiding anything.
  if (std::holds_alternative<command::GiveUp>(command) && game_.view().phase == Phase::secret) {
    throw Error(Message("game.waits_for_secret"));
  }
  game_.apply(command, work);
  score_round();
  return view_;
}

const MatchView& Match::next_round() {
  if (view_.is_over()) throw Error(Message("match.over"));
  if (!view_.is_round_over()) throw Error(Message("match.round_goes_on"));
  game_ = Game(game_.view().setup, round_seed);
  ++view_.round;
  return view_;
}

void Match::score_round() {
  const View& round = game_.view();
  view_.points.resize(view_.round - 1);
  if (!round.is_over()) return;
  view_.points.push_back(round.phase == Phase::won ? round.winning_row : points_if_unbroken(round.setup.rules));
}

}  // namespace mastermind
