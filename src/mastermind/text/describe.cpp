#include "mastermind/text/describe.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "mastermind/rules/notation.hpp"
#include "mastermind/text/symbols.hpp"

namespace mastermind {
namespace {

Message describe_marks(const Rules& rules, const Feedback& feedback) {
  std::optional<Message> sentence;
  for (const auto& [mark, key] :
       {std::pair{Mark::exact, "describe.exact_pegs"}, std::pair{Mark::misplaced, "describe.misplaced_pegs"},
        std::pair{Mark::none, "describe.unmatched_pegs"}}) {
    std::vector<Message> pegs;
    for (int peg = 0; peg < rules.pegs; ++peg) {
      if (feedback.mark(peg) == mark) pegs.push_back(Message::text(std::to_string(peg + 1)));
    }
    if (pegs.empty()) continue;
    const Message clause = Message(key).with("count", pegs.size()).with("pegs", Message::all_of(pegs));
    sentence = sentence ? Message("describe.clauses").with("left", *sentence).with("right", clause) : clause;
  }
  return sentence.value_or(Message::text(""));
}

/// Whether a palette is three or more consecutive digits or letters, which can be written as a range.
bool is_symbol_range(const Palette& palette) {
  std::string symbols;
  for (const std::string& name : palette) symbols += name;
  const auto holds_them = [&](std::string_view run) { return run.find(symbols) != std::string_view::npos; };
  return palette.size() > 2 && symbols.size() == palette.size() &&
         (holds_them("0123456789") || holds_them("ABCDEFGHIJKLMNOPQRSTUVWXYZ") ||
          holds_them("abcdefghijklmnopqrstuvwxyz"));
}

/// Joins with commas the strings that `items(language)` returns, in each language.
template <typename Items>
Message comma_list(const Items& items) {
  const auto text = [&](Language language) {
    std::string list;
    for (const std::string& item : items(language)) list += (list.empty() ? "" : ", ") + item;
    return list;
  };
  return Message::pegs({}, text(Language::english), text(Language::french));
}

}  // namespace

Message describe(const Rules& rules) {
  return Message(rules.may_repeat(Role::secret) ? "notes.rules" : "notes.rules_without_repeats")
      .with("pegs", rules.pegs)
      .with("palette", describe_palette(rules.palette))
      .with("answers", Message("notes.answers." + std::string(name_of(rules.feedback))));
}

Message describe(const Rules& rules, const Feedback& feedback) {
  if (rules.feedback == FeedbackRule::positions) return describe_marks(rules, feedback);
  if (rules.feedback == FeedbackRule::placed) return Message("placed.answer").with("exact", feedback.exact);
  if (rules.feedback == FeedbackRule::pegs) {
    return Message("describe.pegs").with("exact", feedback.exact).with("misplaced", feedback.misplaced);
  }
  return Message("describe.present").with("present", feedback.present()).with("exact", feedback.exact);
}

Message quoted_answer(const Rules& rules, const Feedback& feedback) {
  if (rules.feedback == FeedbackRule::positions) return Message::text(to_text(rules, feedback));
  return Message("describe.quoted").with("answer", describe(rules, feedback));
}

std::vector<Mark> key_marks(const Rules& rules, const Feedback& feedback) {
  std::vector<Mark> keys(rules.pegs, Mark::none);
  for (int key = 0; key < rules.pegs; ++key) {
    if (key < feedback.present()) keys[key] = Mark::misplaced;
    if (key < feedback.exact) keys[key] = Mark::exact;
    if (rules.feedback == FeedbackRule::positions) keys[key] = feedback.mark(key);
  }
  return keys;
}

Message describe_palette(const Palette& palette) {
  if (is_symbol_range(palette)) return Message::text(palette.front() + "–" + palette.back());
  return comma_list([&](Language language) { return shown_palette(palette, language); });
}

Message describe_short_forms(const Palette& palette) {
  return comma_list([&](Language language) {
    const Palette names = shown_palette(palette, language);
    std::vector<std::string> forms = shown_short_forms(palette, language);
    for (std::size_t color = 0; color < forms.size(); ++color) {
      if (forms[color] != names[color]) forms[color] += " (" + names[color] + ")";
    }
    return forms;
  });
}

}  // namespace mastermind
