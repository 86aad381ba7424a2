#include "mastermind/protocol/session.hpp"

#include <algorithm>

#include "mastermind/base/utf8.hpp"
#include "mastermind/coach/review_words.hpp"
#include "mastermind/game/typing.hpp"
#include "mastermind/protocol/engine.hpp"
#include "mastermind/protocol/results.hpp"
#include "mastermind/protocol/values.hpp"
#include "mastermind/puzzle/worked_steps.hpp"
#include "mastermind/text/decode.hpp"
#include "mastermind/text/read_code.hpp"

namespace mastermind::protocol {
namespace {

Json hello_json() {
  const auto preset_json = [](std::string_view name) {
    const Preset preset = from_name<Preset>(name).value_or(Preset::classic);
    return board_json(preset, make_rules(preset));
  };
  return object_of({{"protocol", protocol_version},
                    {"presets", list_of(names_of(Preset{}), preset_json)},
                    {"strategies", names_of(Strategy{})},
                    {"repeats", names_of(Repeats{})},
                    {"feedback", names_of(FeedbackRule{})},
                    {"levels", names_of(Level{})},
                    {"limits", object_of({{"pegs", max_pegs},
                                          {"colors", max_colors},
                                          {"turns", max_turns},
                                          {"rounds", max_rounds},
                                          {"name", max_player_name_length}})}});
}

Json advise(const Json& request, const Work& work) {
  const GameSetup setup = rules_field(request);
  const AssistantState state{setup.preset, setup.rules, rows_field(request, setup.rules), false,
                             player_fields(request)};
  Assistant assistant(state, {.depth = depth_field(request)});
  const std::optional<Advice>& advice = assistant.apply(assistant::Advise{}, work, work).advice;
  if (!advice) throw Stopped();
  return advice_json(setup, state.rows, *advice);
}

Json explain_why(const View& view, const Json& request) {
  const Rules& rules = view.setup.rules;
  return why_json(rules, view.rows, read_suspect(rules, typed_code_field(request, "code", rules)));
}

Json score_pair(const Json& request) {
  const Rules rules = rules_field(request).rules;
  const Code secret = code_field(request, "secret", rules, Role::secret);
  return score_json(rules, secret, code_field(request, "guess", rules, Role::guess));
}

Json board_reply(const Json& request) {
  const GameSetup setup = rules_field(request);
  return object_of({{"board", board_json(setup.preset, setup.rules)}});
}

Json check_guess(const Json& request) {
  const Rules rules = rules_field(request).rules;
  return object_of({{"code", code_json(rules, code_field(request, "code", rules, Role::guess))}});
}

typing::Line line_fields(const Json& request) {
  return {string_field(request, "text"), has_field(request, "entered") ? string_field(request, "entered") : ""};
}

typing::Holes holes_field(const Json& request, const Rules& rules) {
  if (!has_field(request, "row")) return typing::Holes(rules.pegs);
  const Json& row = request["row"];
  if (!row.is_array() || std::ssize(row) != rules.pegs) throw bad_field("row");
  typing::Holes holes;
  for (const Json& peg : row) {
    const bool is_color = peg.is_number_unsigned() && peg.get<std::uint64_t>() < rules.palette.size();
    if (!is_color && !peg.is_null()) throw bad_field("row");
    holes.push_back(is_color ? std::optional(peg.get<Color>()) : std::nullopt);
  }
  return holes;
}

Json color_or_null(const std::optional<Color>& color) { return color ? Json(*color) : Json(); }

Json typed_line_json(const typing::Reading& reading, std::initializer_list<Member> members) {
  Json reply = object_of(
      {{"text", reading.text}, {"state", name_of(reading.state)}, {"refusal", sentence_or_null(reading.refusal)}});
  reply.update(object_of(members));
  return reply;
}

Json typed_code_reply(const Json& request) {
  const Rules rules = rules_field(request).rules;
  const int cursor = has_field(request, "cursor") ? int_field(request, "cursor") : 0;
  if (cursor < 0 || cursor > rules.pegs) throw bad_field("cursor");
  const Role role = flag_field(request, "secret") ? Role::secret : Role::guess;
  const auto reading = typing::read_code(rules, role, line_fields(request), holes_field(request, rules), cursor);
  return typed_line_json(reading, {{"row", list_of(reading.row, color_or_null)},
                                   {"cursor", reading.cursor},
                                   {"last", color_or_null(reading.last)}});
}

Json typed_answer_reply(const Json& request) {
  const auto reading =
      typing::read_answer(rules_field(request).rules, line_fields(request),
                          {language_field(request), flag_field(request, "swapped"), flag_field(request, "possible")});
  return typed_line_json(reading, {{"values", reading.values}});
}

bool is_request(const Json& request, std::string_view type, const std::string& fields = "") {
  return is_of_type(request, type, "type id lang progress", fields);
}

bool is_review_of(const Review& review, const PlayedGame& game) {
  return review.rules == game.rules && review.consistent == game.consistent &&
         std::equal(game.rows.begin(), game.rows.end(), review.moves.begin(), review.moves.end(),
                    [](const Row& row, const ReviewedMove& move) { return row == move.row; });
}

}  // namespace

Json Session::reply_to(const Json& request, const Work& work) {
  const std::string type = string_field(request, "type");
  language_field(request);  // an invalid `lang` is refused even if the request does not use it
  const auto is = [&](std::string_view name, const std::string& fields = "") {
    return is_request(request, name, fields);
  };

  if (const std::optional<Json> reply = game_reply(request, work)) return *reply;

  if (is("assistant", "sheets command brief")) return assistant_.open(request, work);
  if (is("assistant-command", "command")) return assistant_.apply(request, work);
  if (is("read-board", "rules chosen text replies")) return read_board_reply(request);
  if (is("game-review", "rules rows consistent retry reveal")) return game_review(request, work);

  if (is("typed-code", "rules text entered secret row cursor")) return typed_code_reply(request);
  if (is("typed-answer", "rules text entered swapped possible")) return typed_answer_reply(request);

  if (is("hello")) return hello_json();
  if (is("board", "rules")) return board_reply(request);
  if (is("game-id", "rules seed level game_id")) return id_json(id_fields(request, draw_seed_));
  if (is("check-guess", "rules code")) return check_guess(request);
  if (is("advise", "rules rows strategy consistent brief")) return advise(request, work);
  if (is("why", "rules rows code")) return explain_why(requested_board(request), request);
  if (is("review", "rules rows consistent")) return review_json(cached_review(request, work));
  if (is("retry", "rules rows consistent move code")) return retry(request, work);
  if (is("score", "rules secret guess")) return score_pair(request);
  if (is("puzzle", "rules seed level game_id")) return puzzle(request, work);
  throw Error(Message("protocol.unknown_type").with("type", excerpt(type)));
}

std::optional<Json> Session::game_reply(const Json& request, const Work& work) {
  if (is_request(request, "save")) return object_of({{"save", sitting().save()}});
  if (is_request(request, "current-game-id")) {
    return object_of({{"game_id", game_id_json(game().view().setup, game().secret_seed())}});
  }
  if (is_request(request, "new", "rules seed game_id maker breaker strategy consistent secret match")) {
    start(request);
  } else if (is_request(request, "load", "save bytes")) {
    load(request);
  } else if (is_request(request, "next-round")) {
    sitting().next_round();
  } else if (const std::optional<Command> command = command_in(request)) {
    sitting().apply(*command, work);
  } else if (!is_request(request, "view")) {
    return std::nullopt;
  }
  return object_of({{"view", game_view_json(sitting(), work)}});
}

std::optional<Command> Session::command_in(const Json& request) {
  const auto feedback = [&] { return feedback_field(request, rules(), language_field(request)); };
  if (is_request(request, "secret", "code")) {
    return command::SetSecret{read_hidden_secret(rules(), typed_code_field(request, "code", rules()))};
  }
  if (is_request(request, "guess", "code")) return command::Guess{code_field(request, "code", rules(), Role::guess)};
  if (is_request(request, "think")) return command::Think{};
  if (is_request(request, "hint")) return command::Hint{};
  if (is_request(request, "answer", "feedback")) return command::Answer{feedback()};
  if (is_request(request, "correct", "row feedback")) return command::Correct{int_field(request, "row"), feedback()};
  if (is_request(request, "undo")) return command::Undo{};
  if (is_request(request, "give-up")) return command::GiveUp{};
  return std::nullopt;
}

void Session::start(const Json& request) {
  const GameId id = id_fields(request, draw_seed_);
  if (id.level) throw Error(Message("id.of_a_puzzle"));
  const Breaker implied = has_field(request, "strategy") ? Breaker::computer : Breaker::human;
  const std::optional<MatchSetup> match = match_field(request);
  const GameSetup setup{.preset = id.preset,
                        .rules = id.rules,
                        .maker = choice_field(request, "maker", match ? Maker::human : Maker::computer),
                        .breaker = choice_field(request, "breaker", implied),
                        .strategy = choice_field(request, "strategy", default_strategy),
                        .consistent = flag_field(request, "consistent")};
  std::optional<Code> secret;
  if (has_field(request, "secret")) secret = code_field(request, "secret", id.rules, Role::secret);
  Sitting started = match ? Sitting(Match(*match, setup)) : Sitting(Game(setup, id.seed, secret));
  if (match && secret) started.apply(command::SetSecret{*secret});
  sitting_ = std::move(started);
}

void Session::load(const Json& request) {
  try {
    sitting_ = Sitting::load(decode_file(file_fields(request, "save")));
  } catch (const Error& error) {
    throw Error(Message("protocol.bad_save").with("cause", error.message()));
  }
}

Json Session::puzzle(const Json& request, const Work& work) {
  GameId id = id_fields(request, draw_seed_);
  if (!id.level && has_field(request, "game_id")) throw Error(Message("id.of_a_game"));
  id.level = id.level.value_or(Level::medium);
  const Puzzle made = make_puzzle(id.rules, *id.level, id.seed, work);
  Json reply = puzzle_json(id, made);
  reply["steps"] = list_of(worked_steps(id.rules, made), [](const WorkedStep& step) {
    Json sentence = sentence_json(step.words);
    sentence.update(object_of({{"rows", step.rows}, {"supposed", step.supposed}}));
    return sentence;
  });
  return reply;
}

Json Session::retry(const Json& request, const Work& work) {
  const int move = int_field(request, "move");
  const Review& review = cached_review(request, work);
  const double loss = retry_move(review, move, code_field(request, "code", review.rules, Role::guess), work);
  return object_of({{"loss", loss}, {"words", sentence_json(retry_verdict(review.moves[move - 1], loss))}});
}

Json Session::game_review(const Json& request, const Work& work) {
  GameReview review(cached_review(request, work), game_to_review(request).by_a_person);
  const Rules& rules = review.figures().rules;
  if (has_field(request, "retry")) review.apply(review::Retry{code_field(request, "retry", rules, Role::guess)}, work);
  if (flag_field(request, "reveal")) review.apply(review::Reveal{});
  return review_view_json(rules, review.view());
}

const ReasonedReview& Session::cached_review(const Json& request, const Work& work) {
  const PlayedGame game = game_to_review(request);
  if (!review_ || !is_review_of(*review_, game)) review_ = reasoned_review(game, work);
  return *review_;
}

PlayedGame Session::game_to_review(const Json& request) {
  const View view = requested_board(request);
  if (!has_field(request, "rows")) return played_game(view);
  return {view.setup.rules, view.rows, flag_field(request, "consistent")};
}

Sitting& Session::sitting() {
  if (!sitting_) throw Error(Message("protocol.no_game"));
  return *sitting_;
}

View Session::requested_board(const Json& request) {
  if (!has_field(request, "rows")) {
    if (has_field(request, "rules") || has_field(request, "consistent")) throw bad_field("rows");
    return game().view();
  }
  const GameSetup setup = rules_field(request);
  return {.setup = setup, .rows = rows_field(request, setup.rules)};
}

}  // namespace mastermind::protocol
