#include <string>

#include "mastermind/coach/reasons.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/symbols.hpp"

namespace mastermind {
namespace {

Message describe_missed_win(const ReviewedMove& move, const Reason& reason) {
  const Message cause =
      reason.rows.empty() ? Message("reason.repeats") : Message("reason.row_against").with("row", reason.rows.front());
  return Message(move.before == 1 ? "reason.missed_last" : "reason.missed_win")
      .with("cause", cause)
      .with("codes", move.before);
}

/// Mentions the worst case, the average or both, according to which is worse for the move than for the best guess.
Message describe_coarser_split(const Reason& reason) {
  Message worst = Message("reason.split.worst").with("played", reason.played.worst()).with("best", reason.best.worst());
  constexpr double least_seen_in_tenths = 0.1;
  const int decimals = reason.played.average - reason.best.average < least_seen_in_tenths ? 3 : 1;
  Message average = Message("reason.split.average")
                        .with("played", Message::decimal(reason.played.average, decimals))
                        .with("best", Message::decimal(reason.best.average, decimals));
  if (reason.played.worst() <= reason.best.worst()) return average;
  if (reason.played.average <= reason.best.average) return worst;
  return Message("reason.split.both").with("worst", worst).with("average", average);
}

Message reason_words(const Rules& rules, const ReviewedMove& move, const Reason& reason) {
  const auto cited = [&](const char* key) {
    std::vector<Message> pegs;
    for (const int peg : reason.pegs) pegs.push_back(Message::text(std::to_string(peg + 1)));
    return Message(key)
        .with("colors", colors_as_subject(rules, reason.colors))
        .with("pegs", Message::all_of(pegs))
        .with("places", pegs.size())
        .with("rows", describe_rows(reason.rows))
        .with("count", reason.rows.size());
  };
  switch (reason.kind) {
    case Reason::Kind::absent_colors:
      return cited("reason.absent_colors");
    case Reason::Kind::excluded_place:
      return cited("reason.excluded_place");
    case Reason::Kind::missed_win:
      return describe_missed_win(move, reason);
    case Reason::Kind::nothing_new:
      return Message("reason.nothing_new");
    case Reason::Kind::coarser_split:
      return describe_coarser_split(reason);
    case Reason::Kind::harder_groups:
      break;
  }
  return Message(move.exact ? "reason.harder_groups" : "reason.harder_groups_estimated");
}

}  // namespace

Message describe(const Rules& rules, const ReviewedMove& move, const Reason& reason) {
  const Message words = reason_words(rules, move, reason).about(noun_of(rules.palette));
  return reason.best_too ? Message("reason.best_too").with("reason", words) : words;
}

Message describe(const Rules& rules, const ReviewedMove& move, const Twins& twins) {
  return Message("reason.twins")
      .with("one", code_words(rules, twins.codes[0]))
      .with("other", code_words(rules, twins.codes[1]))
      .with("answer", quoted_answer(rules, twins.answer))
      .with("best", code_words(rules, move.best))
      .with("first", quoted_answer(rules, twins.best_answers[0]))
      .with("second", quoted_answer(rules, twins.best_answers[1]));
}

}  // namespace mastermind
