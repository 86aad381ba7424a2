#include "terminal/scoring_table.hpp"

#include "mastermind/rules/notation.hpp"
#include "mastermind/text/symbols.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {

// The description of a step is the last column, so that a long one cannot misalign the codes in a narrow terminal.
std::string scoring_table(const Rules& rules, const std::vector<ScoringStep>& steps, std::string_view indent) {
  const Rules shown = shown_rules(rules, language());
  TableRows rows(1);
  for (const char* key : {"score.secret", "score.guess", "score.answer", "score.action"}) {
    rows.front().push_back(styled(translate(Message(key)), "1"));
  }
  for (const ScoringStep& step : steps) {
    const std::string action = translate(step.action);
    if (step.peg || &step == &steps.front()) {
      rows.push_back({to_text(shown, step.secret), to_text(shown, step.guess), to_text(rules, step.answer), action});
    } else {
      rows.push_back({"", "", "", styled(action, "1")});
    }
  }
  return format_table(rows, {}, indent);
}

}  // namespace mastermind::cli
