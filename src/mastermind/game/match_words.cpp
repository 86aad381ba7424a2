#include "mastermind/game/match_words.hpp"

#include "mastermind/game/view_words.hpp"

namespace mastermind {
namespace {

Message about_round(const char* key, const MatchView& match) {
  return Message(key)
      .with("maker", player_name(match.setup, match.maker()))
      .with("breaker", player_name(match.setup, match.breaker()));
}

const char* outcome_key(Phase phase) {
  if (phase == Phase::won) return "match.found";
  return phase == Phase::lost ? "match.not_found" : "match.given_up";
}

}  // namespace

Message player_name(const MatchSetup& setup, int player) {
  const std::string& name = setup.names.at(player);
  return name.empty() ? Message("match.player").with("number", player + 1) : Message::text(name);
}

Message describe_match_rule() { return Message("match.rule"); }

Message describe_roles(const MatchView& match) {
  return about_round("match.roles", match).with("round", match.round).with("rounds", match.setup.rounds);
}

Message describe_standing(const MatchView& match) {
  const std::optional<int> leader = match.leader();
  if (!leader) return Message(match.is_over() ? "match.drawn" : "match.level").with("score", match.score(0));
  return Message(match.is_over() ? "match.won" : "match.leads")
      .with("name", player_name(match.setup, *leader))
      .with("score", match.score(*leader))
      .with("other", match.score(1 - *leader));
}

std::vector<Message> describe_status(const MatchView& match, const View& round) {
  if (round.phase == Phase::secret) return {about_round("match.to_hide", match)};
  if (round.phase == Phase::guess) return {about_round("match.to_guess", match)};
  if (round.phase == Phase::answer) return {about_round("match.to_answer", match)};
  std::vector<Message> sentences = describe_status(round);
  if (!match.is_round_over()) return sentences;
  // The verdict of a single game says "you", which in a match could mean either player, so it is replaced.
  sentences.front() = about_round(outcome_key(round.phase), match).with("points", match.points.back());
  sentences.push_back(describe_standing(match));
  return sentences;
}

}  // namespace mastermind
