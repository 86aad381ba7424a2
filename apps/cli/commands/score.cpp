#include "mastermind/rules/score.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/common.hpp"
#include "mastermind/protocol/results.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/explain.hpp"
#include "mastermind/text/read_code.hpp"
#include "terminal/json_output.hpp"
#include "terminal/scoring_table.hpp"

namespace mastermind::cli {
namespace {

Code read_scored_code(const Rules& rules, const std::string& typed, Role role) {
  try {
    return read_code(rules, typed, role);
  } catch (const Error& error) {
    throw Error(Message(role == Role::secret ? "score.bad_secret" : "score.bad_guess").with("cause", error.message()));
  }
}

Json score_output(const Rules& rules, const Json& result, bool explains) {
  Json output = select_fields(result, {"secret", "guess", "feedback"});
  if (!explains) return output;
  Json& steps = output["steps"] = Json::array();
  for (const Json& step : result["steps"]) {
    if (step["peg"].is_null()) continue;
    steps.push_back({{"pass", std::ssize(steps) < rules.pegs ? 1 : 2},
                     {"peg", step["peg"]},
                     {"secret", step["secret_left"]},
                     {"guess", step["guess_left"]},
                     {"feedback", step["feedback"]["text"]}});
  }
  return output;
}

Exit run_score(const Arguments& arguments) {
  const Rules rules = chosen_rules(arguments);
  const Code secret = read_scored_code(rules, arguments.operands()[0], Role::secret);
  const Code guess = read_scored_code(rules, arguments.operands()[1], Role::guess);
  const Feedback feedback = score(rules.feedback, secret, guess);
  const std::string answer = to_text(rules, feedback);
  const bool explains = arguments.has("explain");

  if (arguments.has("json")) {
    print_json(score_output(rules, protocol::score_json(rules, secret, guess), explains));
  } else if (explains || is_terminal(Stream::out)) {
    if (explains) print_line(scoring_table(rules, explain_score(rules, secret, guess)));
    print_line(Message("score.in_words").with("answer", answer).with("words", describe(rules, feedback)));
  } else {
    print_line(answer);
  }
  return Exit::done;
}

}  // namespace

Command score_command() {
  return {
      .name = "score",
      .summary = "score.summary",
      .details = "score.details",
      .operands = {.placeholder = "score.operands", .fewest = 2, .most = 2},
      .options = {flag_option("explain", "score.option.explain"), json_option()},
      .rules = RulesTaken::codes,
      .run = run_score,
  };
}

}  // namespace mastermind::cli
