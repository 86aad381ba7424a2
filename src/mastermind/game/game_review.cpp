#include "mastermind/game/game_review.hpp"

#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/coach/review.hpp"
#include "mastermind/coach/review_words.hpp"
#include "mastermind/text/symbols.hpp"

namespace mastermind {

PlayedGame played_game(const View& view, bool allow_unfinished) {
  if (!view.is_over() && !allow_unfinished) throw Error(Message("review.not_yet"));
  // A corrected answer may have put a win before the last row, or have made a later guess impossible after the event.
  const GameSetup& setup = view.setup;
  const auto rows = std::span(view.rows).first(view.winning_row > 0 ? view.winning_row : view.rows.size());
  const bool consistent = setup.consistent && first_probe(setup.rules, rows) == 0;
  return {setup.rules, {rows.begin(), rows.end()}, consistent, setup.breaker == Breaker::human};
}

bool can_be_reviewed(const View& view) {
  return view.is_over() && !view.rows.empty() && view.remaining != 0U && is_reviewable(view.setup.rules);
}

ReasonedReview reasoned_review(const PlayedGame& game, const Work& work) {
  return with_reasons(review_game(game.rules, game.consistent, game.rows, work), work);
}

GameReview::GameReview(const PlayedGame& game, const Work& work)
    : GameReview(reasoned_review(game, work), game.by_a_person) {}

GameReview::GameReview(ReasonedReview figures, bool by_a_person) : figures_(std::move(figures)) {
  view_.worst_move = figures_.worst_move();
  view_.skill = skill_score(figures_);
  view_.summary = review_scores(figures_);
  if (figures_.consistent) view_.summary.emplace_back("review.consistent");
  const Message precision(figures_.exact() ? "review.exact" : "review.estimated");
  view_.details = {review_equation(figures_), Message("review.skill_legend"),
                   Message("review.legend").with("precision", precision)};
  if (const int number = view_.worst_move; by_a_person && number > 0) {
    const ReviewedMove& move = figures_.moves[number - 1];
    view_.challenge = {number, Message("review.retry.offer").with("move", number).with("count", move.before),
                       Message("review.retry.played").with("code", code_words(figures_.rules, move.row.guess))};
  }
  show_moves();
}

const review::View& GameReview::apply(const review::Command& command, const Work& work) {
  if (!view_.challenge) throw Error(Message("review.nothing_to_retry"));
  review::Challenge& challenge = *view_.challenge;
  const ReviewedMove& move = figures_.moves[challenge.move - 1];
  if (const auto* retry = std::get_if<review::Retry>(&command)) {
    const double loss = retry_move(figures_, challenge.move, retry->guess, work);
    challenge.verdict = retry_verdict(move, loss);
    if (loss > 0) return view_;
  }
  challenge.answer = Message(move.exact ? "review.retry.answer" : "review.retry.answer_found")
                         .with("move", challenge.move)
                         .with("code", code_words(figures_.rules, move.best));
  show_moves();
  return view_;
}

void GameReview::explain(const ReviewedMove& move, const std::vector<Reason>& reasons, review::Move& shown) const {
  for (const Reason& reason : reasons) {
    shown.reasons.push_back(describe(figures_.rules, move, reason));
    if (reason.compares_splits()) shown.splits = {reason.played, reason.best};
    if (reason.twins && shown.best) shown.example = describe(figures_.rules, move, *reason.twins);
  }
}

void GameReview::show_moves() {
  const auto& challenge = view_.challenge;
  view_.moves.clear();
  for (const ReviewedMove& move : figures_.moves) {
    // Until the challenge is answered, the best guess is hidden for every move made from the same position. So is the
    // verdict on such a move if it lost nothing, since that move is itself a best guess.
    const bool hides = challenge && !challenge->answer && move.before == figures_.moves[challenge->move - 1].before;
    review::Move shown{move.row, move.before, move.after, move.loss, move.luck, move.exact};
    if (!hides) shown.best = move.best;
    if (!hides || move.loss > 0) shown.verdict = move_verdict(move);
    if (move.loss >= least_explained_loss) explain(move, figures_.reasons[view_.moves.size()], shown);
    view_.moves.push_back(std::move(shown));
  }
}

}  // namespace mastermind
