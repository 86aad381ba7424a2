#include "mastermind/protocol/results.hpp"

#include <array>

#include "mastermind/coach/choice_words.hpp"
#include "mastermind/coach/review_words.hpp"
#include "mastermind/game/match_words.hpp"
#include "mastermind/game/view_words.hpp"
#include "mastermind/protocol/values.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/text/explain.hpp"

namespace mastermind::protocol {
namespace {

Json rereading_json(const GameSetup& setup, std::span<const Row> rows, const Rereading& rereading) {
  Rules meant = setup.rules;
  meant.feedback = rereading.rule;
  return object_of({{"feedback", name_of(rereading.rule)},
                    {"swapped", rereading.swapped},
                    {"remaining", count_json(rereading.fitting())},
                    {"estimated", rereading.estimated},
                    {"rows", rows_json(meant, reread(setup.rules, rows, rereading))},
                    {"words", sentence_json(describe(setup.rules, rereading))}});
}

Json outlooks_json(const Rules& rules, const std::optional<Comparison>& comparison) {
  if (!comparison) return Json::array();
  std::vector outlooks{comparison->chosen};
  outlooks.insert(outlooks.end(), comparison->runners_up.begin(), comparison->runners_up.end());
  return list_of(outlooks, [&](const Outlook& outlook) {
    return object_of({{"guess", code_json(rules, outlook.guess)},
                      {"can_win", outlook.can_win},
                      {"answers", outlook.answers},
                      {"average", outlook.average},
                      {"worst", count_json({outlook.worst})},
                      {"guesses", outlook.guesses ? Json(*outlook.guesses) : Json()}});
  });
}

/// Encodes a deduction as a sentence, with extra fields that state the same fact for programs.
Json deduction_json(const Rules& rules, const Deduction& deduction) {
  Json sentence = sentence_json(describe(rules, deduction));
  sentence.update(object_of({{"kind", name_of(deduction.kind)},
                             {"colors", list_of(deduction.colors, [&](Color color) { return rules.palette[color]; })},
                             {"pegs", list_of(deduction.pegs, [](int peg) { return peg + 1; })},
                             {"count", deduction.count},
                             {"rows", deduction.rows}}));
  return sentence;
}

Json twins_json(const Rules& rules, const Twins& twins) {
  const auto answer_json = [&](const Feedback& answer) { return feedback_json(rules, answer); };
  return object_of({{"codes", list_of(twins.codes, [&](const Code& code) { return code_json(rules, code); })},
                    {"feedback", answer_json(twins.answer)},
                    {"best_feedback", list_of(twins.best_answers, answer_json)}});
}

Json split_json(const Split& split) {
  return object_of({{"groups", split.groups}, {"worst", split.worst()}, {"average", split.average}});
}

Json reason_json(const Rules& rules, const ReviewedMove& move, const Reason& reason) {
  const bool splits = reason.compares_splits();
  return object_of({{"kind", name_of(reason.kind)},
                    {"colors", list_of(reason.colors, [&](Color color) { return rules.palette[color]; })},
                    {"pegs", list_of(reason.pegs, [](int peg) { return peg + 1; })},
                    {"rows", reason.rows},
                    {"played", splits ? split_json(reason.played) : Json()},
                    {"best", splits ? split_json(reason.best) : Json()},
                    {"example", reason.twins ? twins_json(rules, *reason.twins) : Json()},
                    {"words", sentence_json(describe(rules, move, reason))}});
}

Json match_json(const MatchView& match, GameSetup chosen) {
  if (match.adds_limit) chosen.rules.turns = 0;
  const auto player_json = [&](int player) {
    return object_of({{"name", sentence_json(player_name(match.setup, player))}, {"score", match.score(player)}});
  };
  const std::optional<int> leader = match.leader();
  return object_of({{"names", match.setup.names},
                    {"rounds", match.setup.rounds},
                    {"board", board_json(chosen.preset, chosen.rules)},
                    {"round", match.round},
                    {"players", list_of(std::array{0, 1}, player_json)},
                    {"maker", match.maker()},
                    {"points", match.points},
                    {"leader", leader ? Json(*leader) : Json()},
                    {"over", match.is_over()},
                    {"rule", sentence_json(describe_match_rule())},
                    {"roles", sentence_json(describe_roles(match))},
                    {"standing", sentence_json(describe_standing(match))}});
}

Json pegs_left_json(const PegsLeft& pegs) {
  return list_of(pegs, [](const std::optional<Color>& color) { return color ? Json(int{*color}) : Json(); });
}

}  // namespace

Json game_id_json(const GameSetup& setup, const std::optional<std::uint64_t>& seed) {
  return seed ? Json(to_text(GameId{setup.preset, setup.rules, *seed})) : Json();
}

Json game_view_json(const Sitting& sitting, const Work& work) {
  const View& view = sitting.game().view();
  const MatchView* match = sitting.match();
  const GameSetup& setup = view.setup;
  const Rules& rules = setup.rules;
  const auto hint_json = [&](const Hint& hint) {
    return object_of(
        {{"step", name_of(hint.step)}, {"words", sentence_json(hint.text)}, {"guess", code_json(rules, hint.guess)}});
  };
  const bool tells_count = view.remaining && (setup.breaker == Breaker::computer || view.is_over());
  const Json contradiction = view.phase == Phase::correction
                                 ? contradiction_json(setup, view.rows, explain_contradiction(rules, view.rows, work))
                                 : Json();
  return object_of({{"board", board_json(setup.preset, rules)},
                    {"maker", name_of(setup.maker)},
                    {"breaker", name_of(setup.breaker)},
                    {"strategy", name_of(setup.strategy)},
                    {"consistent", setup.consistent},
                    {"goal", sentences_json(describe_goal(setup))},
                    {"instructions", sentences_json(describe_instructions(view))},
                    {"match", match ? match_json(*match, setup) : Json()},
                    {"phase", name_of(view.phase)},
                    {"over", view.is_over()},
                    {"rows", rows_json(rules, view.rows)},
                    {"pending", code_json(rules, view.pending)},
                    {"proven", view.proven},
                    {"proof", sentence_or_null(describe_proof(view))},
                    {"remaining", tells_count ? Json(*view.remaining) : Json()},
                    {"hints", list_of(view.hints, hint_json)},
                    {"status", sentences_json(match ? describe_status(*match, view) : describe_status(view))},
                    {"contradiction", contradiction},
                    {"winning_row", number_or_null(view.winning_row)},
                    {"secret", code_json(rules, view.secret)},
                    {"game_id", game_id_json(setup, view.seed)},
                    {"reviewable", can_be_reviewed(view)}});
}

Json contradiction_json(const GameSetup& setup, std::span<const Row> rows, const Contradiction& contradiction) {
  const Rules& rules = setup.rules;
  const auto repair_json = [&](const Repair& repair) {
    return object_of({{"row", repair.row},
                      {"feedback", feedback_json(rules, repair.feedback)},
                      {"remaining", count_json(repair.fitting())},
                      {"estimated", repair.estimated},
                      {"words", sentence_json(describe(rules, rows, repair))}});
  };
  const auto reading_json = [&](const Rereading& rereading) { return rereading_json(setup, rows, rereading); };
  return object_of({{"conflict", contradiction.conflict},
                    {"words", sentence_json(describe_conflict(rules, rows, contradiction.conflict))},
                    {"repairs", list_of(contradiction.repairs, repair_json)},
                    {"readings", list_of(contradiction.rereadings, reading_json)},
                    {"complete", contradiction.complete},
                    {"board", board_json(setup.preset, rules)}});
}

Json advice_json(const GameSetup& setup, std::span<const Row> rows, const Advice& advice) {
  const Rules& rules = setup.rules;
  const auto& contradiction = advice.contradiction;
  return object_of(
      {{"board", board_json(setup.preset, rules)},
       {"rows", rows_json(rules, rows)},
       {"contradiction", contradiction ? contradiction_json(setup, rows, *contradiction) : Json()},
       {"winning_row", number_or_null(advice.winning_row)},
       {"remaining", count_json(advice.fitting())},
       {"estimated", advice.estimated},
       {"sampled", advice.sampled},
       {"candidates", list_of(advice.candidates, [&](const Code& code) { return code_json(rules, code); })},
       {"deductions", list_of(advice.deductions, [&](const Deduction& it) { return deduction_json(rules, it); })},
       {"guess", contradiction ? Json() : code_json(rules, advice.guess)},
       {"proven", advice.proven},
       {"substitute", advice.substitute},
       {"probe", sentences_json(describe_probe(rules, rows, advice))},
       {"outlooks", outlooks_json(rules, advice.comparison)},
       {"choice", sentence_or_null(describe_choice(rules, advice))}});
}

Json review_json(const ReasonedReview& review) {
  auto reasons = review.reasons.begin();
  const auto move_json = [&](const ReviewedMove& move) {
    const auto encode_reason = [&](const Reason& reason) { return reason_json(review.rules, move, reason); };
    return object_of({{"guess", code_json(review.rules, move.row.guess)},
                      {"feedback", feedback_json(review.rules, move.row.feedback)},
                      {"before", move.before},
                      {"after", move.after},
                      {"best", code_json(review.rules, move.best)},
                      {"expected", move.expected},
                      {"loss", move.loss},
                      {"luck", move.luck},
                      {"exact", move.exact},
                      {"can_win", move.can_win},
                      {"verdict", sentence_json(move_verdict(move))},
                      {"reasons", list_of(*reasons++, encode_reason)}});
  };
  return object_of({{"rows", list_of(review.moves, move_json)},
                    {"expected", review.expected()},
                    {"loss", review.loss()},
                    {"luck", review.luck()},
                    {"skill", skill_score(review)},
                    {"still_expected", review.still_expected},
                    {"won", review.won()},
                    {"exact", review.exact()},
                    {"consistent", review.consistent},
                    {"worst", number_or_null(review.worst_move())},
                    {"summary", sentences_json(review_summary(review))}});
}

Json review_view_json(const Rules& rules, const review::View& view) {
  const auto move_json = [&](const review::Move& move) {
    return object_of({{"guess", code_json(rules, move.row.guess)},
                      {"feedback", feedback_json(rules, move.row.feedback)},
                      {"before", move.before},
                      {"after", move.after},
                      {"loss", move.loss},
                      {"luck", move.luck},
                      {"exact", move.exact},
                      {"best", code_json(rules, move.best)},
                      {"verdict", sentence_or_null(move.verdict)},
                      {"figures", object_of({{"loss", sentence_json(guesses_figure(move.loss, move.exact))},
                                             {"luck", sentence_json(luck_figure(move.luck, move.exact))}})},
                      {"reasons", sentences_json(move.reasons)},
                      {"example", sentence_or_null(move.example)},
                      {"splits", move.splits ? list_of(*move.splits, split_json) : Json()}});
  };
  const auto challenge_json = [](const review::Challenge& challenge) {
    return object_of({{"move", challenge.move},
                      {"offer", sentence_json(challenge.offer)},
                      {"played", sentence_json(challenge.played)},
                      {"verdict", sentence_or_null(challenge.verdict)},
                      {"answer", sentence_or_null(challenge.answer)}});
  };
  return object_of({{"moves", list_of(view.moves, move_json)},
                    {"worst", number_or_null(view.worst_move)},
                    {"skill", view.skill},
                    {"summary", sentences_json(view.summary)},
                    {"details", sentences_json(view.details)},
                    {"challenge", view.challenge ? challenge_json(*view.challenge) : Json()}});
}

Json why_json(const Rules& rules, std::span<const Row> rows, const Code& code) {
  const std::vector<Objection> objections = objections_to(rules, rows, code);
  const auto objection_json = [&](const Objection& objection) {
    return object_of({{"row", objection.row}, {"feedback", feedback_json(rules, objection.due)}});
  };
  return object_of({{"code", code_json(rules, code)},
                    {"possible", objections.empty() && is_legal(rules, code, Role::secret)},
                    {"against", list_of(objections, [](const Objection& objection) { return objection.row; })},
                    {"objections", list_of(objections, objection_json)},
                    {"words", sentence_json(why(rules, rows, code))}});
}

Json score_json(const Rules& rules, const Code& secret, const Code& guess) {
  const auto step_json = [&](const ScoringStep& step) {
    return object_of({{"words", sentence_json(step.action)},
                      {"peg", step.peg ? Json(*step.peg + 1) : Json()},
                      {"secret", pegs_left_json(step.secret)},
                      {"guess", pegs_left_json(step.guess)},
                      {"secret_left", to_text(rules, step.secret)},
                      {"guess_left", to_text(rules, step.guess)},
                      {"feedback", feedback_json(rules, step.answer)}});
  };
  return object_of({{"feedback", feedback_json(rules, score(rules.feedback, secret, guess))},
                    {"steps", list_of(explain_score(rules, secret, guess), step_json)},
                    {"secret", code_json(rules, secret)},
                    {"guess", code_json(rules, guess)}});
}

Json puzzle_json(const GameId& id, const Puzzle& puzzle) {
  const Rules& rules = id.rules;
  const PuzzleEffort& effort = puzzle.effort;
  Json result = id_json({id.preset, rules, puzzle.seed, id.level});
  result.update(object_of(
      {{"reached", name_of(puzzle.level)},
       {"clues", rows_json(rules, puzzle.clues)},
       {"solution", code_json(rules, puzzle.solution)},
       {"effort", object_of({{"steps", effort.steps},
                             {"comparisons", effort.comparisons},
                             {"suppositions", effort.suppositions},
                             {"rounds", rules.feedback == FeedbackRule::positions ? Json(effort.rounds) : Json()}})}}));
  return result;
}

}  // namespace mastermind::protocol
