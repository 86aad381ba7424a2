#include "mastermind/game/board_notes.hpp"

#include <algorithm>

#include "mastermind/sampling/consistent_search.hpp"
#include "mastermind/text/describe.hpp"

namespace mastermind {

std::optional<Message> describe_skipped(std::span<const SkippedLine> skipped) {
  constexpr std::size_t most_quoted = 3;
  constexpr std::size_t most_numbered = 20;
  if (skipped.empty()) return std::nullopt;
  std::vector<Message> lines;
  for (std::size_t i = 0; i < std::min(skipped.size(), most_numbered); ++i) {
    const Message line(i < most_quoted ? "notes.quoted_line" : "notes.line");
    lines.push_back(line.with("number", skipped[i].number).with("text", skipped[i].text));
  }
  if (skipped.size() > lines.size())
    lines.push_back(Message("notes.more").with("count", skipped.size() - lines.size()));
  return Message("notes.skipped").with("count", skipped.size()).with("lines", Message::all_of(lines));
}

std::optional<Message> describe_unapplied(std::span<const std::string> conditions) {
  if (conditions.empty()) return std::nullopt;
  std::vector<Message> quoted;
  for (const std::string& condition : conditions) {
    quoted.push_back(Message("rows.quoted").with("text", condition.substr(0, condition.find_last_not_of('.') + 1)));
  }
  return Message("notes.unapplied").with("conditions", Message::all_of(quoted)).with("count", quoted.size());
}

std::vector<Message> describe_premises(const AssistantState& state) {
  std::vector<Message> premises{Message("notes.assumes").with("rules", describe(state.rules))};
  if (const auto unapplied = describe_unapplied(state.unapplied)) premises.push_back(*unapplied);
  return premises;
}

Message describe_last_code(const AssistantState& state) {
  return Message(state.unapplied.empty() ? "hint.last" : "hint.last_unchecked");
}

std::vector<OtherRules> other_rules_for(const StatedRules& stated, const BoardText& text, Language language) {
  constexpr Effort quick_budget = sampling_budget / 20;
  std::vector<OtherRules> found;
  for (const FittingRules& choice : fitting_rules(stated, text, language)) {
    const Rules rules = make_rules(choice.preset, choice.overrides);
    const BoardReading read = study_board({choice.preset, rules}, true, text, language);
    found.push_back({choice, rules, sample_consistent(read.rules, read.rows, 0, {}, quick_budget).fitting()});
  }
  const auto leaves_none = [](const OtherRules& other) { return other.fitting.is_none(); };
  if (!std::all_of(found.begin(), found.end(), leaves_none)) std::erase_if(found, leaves_none);
  return found;
}

Message describe(const OtherRules& other) { return describe(other, describe(other.rules)); }

Message describe(const OtherRules& other, const Message& name) {
  if (other.fitting.is_unknown()) return name;
  if (other.fitting.is_none()) return Message("notes.with_no_code").with("rules", name);
  return Message("notes.with_codes").with("rules", name).with("count", figure_of(other.fitting));
}

}  // namespace mastermind
