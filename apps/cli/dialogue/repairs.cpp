#include "cli/dialogue/repairs.hpp"

#include <algorithm>
#include <string>

#include "terminal/console.hpp"
#include "terminal/pegs.hpp"

namespace mastermind::cli {

Message describe_with_option(const Rules& rules, const Rereading& rereading) {
  if (rereading.rule == rules.feedback) return describe(rules, rereading);
  return Message(rereading.swapped ? "contradiction.swapped_option" : "contradiction.option")
      .with("reading", describe(rules, rereading))
      .with("rule", name_of(rereading.rule));
}

Lines contradiction_lines(const Rules& rules, std::span<const Row> rows, const Contradiction& contradiction,
                          std::size_t most) {
  const auto& [conflict, repairs, rereadings, complete] = contradiction;
  Lines lines{painted(describe_conflict(rules, rows, conflict))};
  int number = 0;
  const auto offer = [&](const Message& change) {
    lines.push_back("  [" + std::to_string(++number) + "] " + painted(change));
  };

  if (!repairs.empty() || complete) {
    lines.push_back(translate(Message(repairs.empty() ? "repairs.none" : "repairs.one_answer")));
  }
  for (std::size_t i = 0; i < std::min(repairs.size(), most); ++i) offer(describe(rules, rows, repairs[i]));
  if (repairs.size() > most) {
    lines.push_back("  " + translate(Message("repairs.more").with("count", repairs.size() - most)));
  }
  if (!rereadings.empty()) lines.push_back(translate(Message("repairs.other_reading")));
  for (const Rereading& rereading : rereadings) offer(describe_with_option(rules, rereading));
  if (!complete) lines.push_back(translate(Message("repairs.incomplete")));
  return lines;
}

ChosenRepair chosen_repair(const Contradiction& contradiction, int number, std::size_t most) {
  const std::size_t shown = std::min(contradiction.repairs.size(), most);
  const auto index = static_cast<std::size_t>(number) - 1;
  if (number < 1 || index >= shown + contradiction.rereadings.size()) return {};
  if (index < shown) return {.repair = &contradiction.repairs[index]};
  return {.rereading = &contradiction.rereadings[index - shown]};
}

}  // namespace mastermind::cli
