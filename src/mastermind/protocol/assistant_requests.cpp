#include "mastermind/protocol/assistant_requests.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/base/utf8.hpp"
#include "mastermind/game/board_notes.hpp"
#include "mastermind/game/game_review.hpp"
#include "mastermind/protocol/request.hpp"
#include "mastermind/protocol/results.hpp"
#include "mastermind/protocol/values.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/describe.hpp"

namespace mastermind::protocol {
namespace {

/// The size limit of a reply's undo history. Older sheets are dropped, so that the rest always fit in a request.
constexpr std::size_t most_sheet_bytes = std::size_t{1} << 18;

AssistantState state_from_json(const Json& object) {
  if (!object.is_object()) throw bad_field("sheets");
  require_only(object, "rules rows swapped strategy consistent unapplied");
  const GameSetup setup = rules_field(object);
  return {setup.preset,
          setup.rules,
          rows_field(object, setup.rules),
          flag_field(object, "swapped"),
          player_fields(object),
          has_field(object, "unapplied") ? strings_field(object, "unapplied") : std::vector<std::string>()};
}

Json state_json(const AssistantState& state) {
  const auto row_json = [&](const Row& row) {
    return object_of({{"guess", to_text(state.rules, row.guess)}, {"feedback", to_text(state.rules, row.feedback)}});
  };
  Json object = object_of({{"rules", stated_rules_json(state.preset, state.rules)},
                           {"rows", list_of(state.rows, row_json)},
                           {"swapped", state.swapped},
                           {"strategy", name_of(state.player.strategy)},
                           {"consistent", state.player.consistent}});
  if (!state.unapplied.empty()) object["unapplied"] = state.unapplied;
  return object;
}

Json sheets_json(const Assistant& assistant) {
  Json sheets = Json::array();
  sheets.push_back(state_json(assistant.view().state));
  std::size_t bytes = 0;
  for (std::size_t i = assistant.history().size(); i-- > 0;) {
    sheets.push_back(state_json(assistant.history()[i]));
    bytes += sheets.back().dump().size();
    if (bytes > most_sheet_bytes) break;
  }
  std::reverse(sheets.begin(), sheets.end());
  return sheets;
}

Assistant assistant_from_sheets(const Json& request, const Assistant::Options& options) {
  std::vector<AssistantState> states;
  if (has_field(request, "sheets")) {
    if (!request["sheets"].is_array()) throw bad_field("sheets");
    for (const Json& sheet : request["sheets"]) states.push_back(state_from_json(sheet));
  }
  if (states.empty()) states.emplace_back();
  AssistantState current = std::move(states.back());
  states.pop_back();
  return {std::move(current), options, std::move(states)};
}

assistant::Command assistant_command(const Json& command, const AssistantState& state, Language language) {
  const Rules& rules = state.rules;
  const std::string type = string_field(command, "type");
  const auto is = [&](std::string_view name, const std::string& fields = "") {
    return is_of_type(command, name, "type", fields);
  };
  if (is("row", "row guess feedback")) {
    const Row row{code_field(command, "guess", rules, Role::guess), feedback_field(command, rules, language)};
    return assistant::PutRow{int_field(command, "row"), row, true};
  }
  if (is("delete", "row")) return assistant::DeleteRow{int_field(command, "row")};
  if (is("repair", "row feedback")) return Repair{int_field(command, "row"), feedback_field(command, rules, language)};
  if (is("reading", "feedback swapped")) {
    return Rereading{enum_field<FeedbackRule>(command, "feedback"), flag_field(command, "swapped")};
  }
  if (is("rules", "rules")) {
    const GameSetup setup = rules_field(command);
    return assistant::SetRules{setup.preset, setup.rules};
  }
  if (is("strategy", "strategy consistent")) {
    const PlayerOptions player = player_fields(command);
    return assistant::SetStrategy{player.strategy, player.consistent};
  }
  if (is("clear")) return assistant::Clear{};
  if (is("undo")) return assistant::Undo{};
  throw Error(Message("protocol.unknown_type").with("type", excerpt(type)));
}

/// The `entry` of a reply: what each number or mark of an answer stands for in the person's game, and each row's answer
/// in that order.
Json entry_json(const AssistantState& state) {
  std::vector<std::string> counts = counts_of(state.rules.feedback);
  if (state.swapped) std::reverse(counts.begin(), counts.end());
  const auto given = [&](const Row& row) { return to_text(state.rules, in_entry_order(state, row.feedback)); };
  return object_of({{"counts", counts},
                    {"marks", state.swapped ? std::array{0, 2, 1} : std::array{0, 1, 2}},
                    {"answers", list_of(state.rows, given)}});
}

/// The fields of a request to review these rows. If the advice kept to codes that could still win, the review does too.
Json review_subject_json(const AssistantState& state, const Advice& advice) {
  const View view{.setup = {.rules = state.rules, .consistent = state.player.consistent},
                  .rows = state.rows,
                  .winning_row = advice.winning_row};
  const PlayedGame game = played_game(view, true);
  const Json stated = state_json({state.preset, game.rules, game.rows});
  return object_of({{"rules", stated["rules"]}, {"rows", stated["rows"]}, {"consistent", game.consistent}});
}

Json apply_and_show(Assistant& assistant, const assistant::Command& command, const Work& work) {
  const assistant::View& view = assistant.apply(command, work, work);
  if (!view.advice) throw Stopped();
  const AssistantState& state = view.state;
  return object_of({{"sheet", state_json(state)},
                    {"undo_steps", assistant.history().size()},
                    {"phase", name_of(view.phase)},
                    {"advice", advice_json({state.preset, state.rules}, state.rows, *view.advice)},
                    {"tells_proof", view.tells_proof},
                    {"premises", sentences_json(describe_premises(state))},
                    {"last_code", sentence_json(describe_last_code(state))},
                    {"entry", entry_json(state)},
                    {"review_subject", review_subject_json(state, *view.advice)}});
}

Json other_rules_json(const StatedRules& stated, const BoardText& text, Language language) {
  return list_of(other_rules_for(stated, text, language), [](const OtherRules& other) {
    return object_of(
        {{"rules", stated_rules_json(other.choice.preset, other.rules)}, {"words", sentence_json(describe(other))}});
  });
}

/// Reads a pasted `text`, and the `replies` to the questions that it raised.
BoardText pasted_text(const Json& object) {
  BoardText text{string_field(object, "text")};
  if (!has_field(object, "replies")) return text;
  const Json& replies = object["replies"];
  if (!replies.is_object()) throw bad_field("replies");
  for (const auto& reply : replies.items()) text.replies[reply.key()] = string_field(replies, reply.key().c_str());
  return text;
}

Json paste(Assistant& assistant, const Json& command, Language language, const Work& work) {
  const AssistantState& state = assistant.view().state;
  const bool has_rules = has_field(command, "rules");
  const GameSetup setup = has_rules ? rules_field(command) : GameSetup{state.preset, state.rules};
  const BoardText text = pasted_text(command);
  try {
    const BoardReading read = read_board({setup.preset, setup.rules}, has_rules, text, language);
    Json reply =
        apply_and_show(assistant, assistant::SetBoard{read.preset, read.rules, read.rows, read.unapplied}, work);
    const bool is_contradictory = assistant.view().phase == assistant::Phase::correction;
    reply["notes"] = Json::array();
    for (const std::optional<Message>& note : {read.assumed, describe_skipped(read.skipped)}) {
      if (note) reply["notes"].push_back(sentence_json(*note));
    }
    reply["skipped"] = skipped_json(read);
    reply["other_rules"] =
        is_contradictory ? other_rules_json({read.preset, read.rules}, text, language) : Json::array();
    return reply;
  } catch (const BoardError& error) {
    return object_of({{"ok", false},
                      {"error", sentence_json(error.message())},
                      {"other_rules", other_rules_json({setup.preset, setup.rules}, text, language)}});
  }
}

Json question_json(const Question& question) {
  const auto choice_json = [](const Question::Choice& choice) {
    return object_of({{"reply", choice.reply}, {"words", sentence_json(choice.words)}});
  };
  return object_of({{"id", question.id},
                    {"line", question.line + 1},
                    {"words", sentence_json(question.words)},
                    {"choices", list_of(question.choices, choice_json)},
                    {"typing", sentence_or_null(question.typing)},
                    {"reply", question.reply.empty() ? Json() : Json(question.reply)}});
}

/// Applies the request's `command`. Without one, it advises on the rows as they are.
Json command_reply(Assistant& assistant, const Json& request, const Work& work) {
  if (!has_field(request, "command")) return apply_and_show(assistant, assistant::Advise{}, work);
  const Json& command = request["command"];
  const Language language = language_field(request);
  if (is_of_type(command, "paste", "type", "text rules replies")) return paste(assistant, command, language, work);
  return apply_and_show(assistant, assistant_command(command, assistant.view().state, language), work);
}

}  // namespace

Json AssistantSession::open(const Json& request, const Work& work) {
  const Assistant::Options options{.depth = depth_field(request)};
  Assistant opened = assistant_from_sheets(request, options);
  Json reply = command_reply(opened, request, work);
  if (!reply.value("ok", true)) return reply;  // a refused paste is returned, not thrown, since it offers other rules
  reply["sheets"] = sheets_json(opened);
  options_ = options;
  assistant_ = std::move(opened);
  return reply;
}

Json AssistantSession::apply(const Json& request, const Work& work) {
  if (!assistant_) throw Error(Message("protocol.no_assistant"));
  // An Assistant keeps a change on which it had no time to advise. In the protocol that is a refusal, which must change
  // nothing, so the assistant is then put back from this copy.
  Assistant before(assistant_->view().state, options_, {assistant_->history().begin(), assistant_->history().end()});
  try {
    return command_reply(*assistant_, request, work);
  } catch (const Stopped&) {
    assistant_ = std::move(before);
    throw;
  }
}

Json read_board_reply(const Json& request) {
  const GameSetup setup = rules_field(request);
  const BoardReading read = study_board({setup.preset, setup.rules}, flag_field(request, "chosen"),
                                        pasted_text(request), language_field(request));
  const auto line_json = [&](const ReadLine& line) {
    return object_of({{"id", line.id},
                      {"number", line.number},
                      {"text", line.text},
                      {"use", name_of(line.use)},
                      {"guess", code_json(read.rules, line.guess)},
                      {"feedback", line.answer ? feedback_json(read.rules, *line.answer) : Json()}});
  };
  return object_of({{"board", board_json(read.preset, read.rules)},
                    {"words", sentence_json(describe(read.rules))},
                    {"lines", list_of(read.lines, line_json)},
                    {"questions", list_of(read.questions, question_json)}});
}

}  // namespace mastermind::protocol
