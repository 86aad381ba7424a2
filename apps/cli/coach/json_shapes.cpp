#include "cli/coach/json_shapes.hpp"

#include <cmath>

#include "mastermind/protocol/values.hpp"
#include "terminal/json_output.hpp"

namespace mastermind::cli {

Json advice_output(const Json& advice) {
  Json output = select_fields(advice, {"rows", "remaining", "estimated", "guess", "candidates"});
  for (Json& row : output["rows"]) row = row["guess"].get<std::string>() + '=' + row["feedback"].get<std::string>();
  if (!advice["contradiction"].is_null()) {
    output.update(contradiction_output(advice["contradiction"]));
    return output;
  }
  output["sampled"] = advice["sampled"];
  output["solved"] = !advice["winning_row"].is_null();
  output["proven"] = advice["proven"];
  output["substitute"] = advice["substitute"];
  output["deductions"] = select_fields(advice["deductions"], {"kind", "colors", "pegs", "count", "rows"});
  Json outlooks = select_fields(advice["outlooks"], {"guess", "can_win", "average", "worst", "answers", "guesses"});
  if (advice["winning_row"].is_null()) output["probe"] = !advice["probe"].empty();
  if (outlooks.empty()) return output;
  for (Json& outlook : outlooks) outlook["worst"] = protocol::figure_json(std::floor(outlook["worst"].get<double>()));
  output["outlook"] = outlooks.front();
  outlooks.erase(0);
  output["runners_up"] = outlooks;
  return output;
}

Json why_output(const Json& why) {
  Json output = select_fields(why, {"code", "possible"});
  output["rows"] = select_fields(why["objections"], {"row", "feedback"});
  return output;
}

Json review_output(const Json& review) {
  Json output =
      protocol::object_of({{"rows", select_fields(review["rows"], {"guess", "feedback", "before", "after", "best",
                                                                   "expected", "loss", "luck", "exact", "can_win"})}});
  for (std::size_t row = 0; row < review["rows"].size(); ++row) {
    output["rows"][row]["reasons"] =
        select_fields(review["rows"][row]["reasons"], {"kind", "colors", "pegs", "rows", "played", "best", "example"});
  }
  output.update(select_fields(
      review, {"expected", "loss", "luck", "still_expected", "exact", "won", "consistent", "worst", "skill"}));
  return output;
}

Json contradiction_output(const Json& contradiction) {
  return protocol::object_of(
      {{"conflict", contradiction["conflict"]},
       {"repairs", select_fields(contradiction["repairs"], {"row", "feedback", "remaining", "estimated"})},
       {"readings", select_fields(contradiction["readings"], {"feedback", "swapped", "remaining", "estimated"})},
       {"complete", contradiction["complete"]}});
}

}  // namespace mastermind::cli
