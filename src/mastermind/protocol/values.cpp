#include "mastermind/protocol/values.hpp"

#include <cmath>

#include "mastermind/game/view_words.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/rules_json.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/hues.hpp"
#include "mastermind/text/spellings.hpp"
#include "mastermind/text/symbols.hpp"

namespace mastermind::protocol {
namespace {

template <typename Text>
Json in_each_language(const Text& text) {
  return object_of({{"en", text(Language::english)}, {"fr", text(Language::french)}});
}

}  // namespace

Json object_of(std::initializer_list<Member> members) {
  Json object = Json::object();
  for (const Member& member : members) object[std::string(member.name)] = member.value;
  return object;
}

Json sentence_json(const Message& message) {
  Json sentence = in_each_language([&](Language language) { return message.in(language); });
  if (message.palette().empty()) return sentence;
  const auto phrase_json = [](const Phrase& phrase) {
    return object_of({{"text", phrase.text}, {"pegs", list_of(phrase.pegs, [](Color color) { return int{color}; })}});
  };
  sentence["phrases"] =
      in_each_language([&](Language language) { return list_of(message.phrases(language), phrase_json); });
  return sentence;
}

Json sentence_or_null(const std::optional<Message>& message) { return message ? sentence_json(*message) : Json(); }

Json sentences_json(std::span<const Message> messages) { return list_of(messages, sentence_json); }

Json figure_json(double figure) {
  constexpr double millionths = 1e6;
  const double rounded = std::abs(figure) < 1e9 ? std::round(figure * millionths) / millionths : std::round(figure);
  if (rounded != std::round(rounded) || std::abs(rounded) >= 0x1p53) return rounded;
  return static_cast<std::int64_t>(rounded);
}

void round_figures(Json& reply) {
  if (reply.is_number_float()) reply = figure_json(reply.get<double>());
  if (!reply.is_structured()) return;
  for (Json& member : reply) round_figures(member);
}

Json count_json(const Count& count) { return count.is_unknown() ? Json() : figure_json(count.codes); }

Json number_or_null(int number) { return number > 0 ? Json(number) : Json(); }

Json code_json(const Rules& rules, const Code& code) {
  return object_of({{"text", to_text(rules, code)}, {"pegs", list_of(code, [](Color color) { return int{color}; })}});
}

Json code_json(const Rules& rules, const std::optional<Code>& code) { return code ? code_json(rules, *code) : Json(); }

Json feedback_json(const Rules& rules, const Feedback& feedback) {
  return object_of({{"text", to_text(rules, feedback)},
                    {"exact", feedback.exact},
                    {"misplaced", feedback.misplaced},
                    {"keys", list_of(key_marks(rules, feedback), [](Mark mark) { return static_cast<int>(mark); })},
                    {"words", sentence_json(describe(rules, feedback))}});
}

Json rows_json(const Rules& rules, std::span<const Row> rows) {
  return list_of(rows, [&](const Row& row) {
    return object_of({{"guess", code_json(rules, row.guess)}, {"feedback", feedback_json(rules, row.feedback)}});
  });
}

std::vector<std::string> counts_of(FeedbackRule rule) {
  if (rule == FeedbackRule::positions) return {};
  if (rule == FeedbackRule::placed) return {"exact"};
  if (rule == FeedbackRule::pegs) return {"exact", "misplaced"};
  return {"present", "exact"};
}

Json stated_rules_json(Preset preset, const Rules& rules) {
  Json stated = object_of({{"preset", name_of(preset)}});
  stated.update(rules_to_json(rules));
  stated["turns"] = rules.turns;
  return stated;
}

Json board_json(Preset preset, const Rules& rules) {
  const auto shade_json = [](const std::optional<Shade>& shade) {
    return shade ? object_of({{"hue", shade->color}, {"tone", shade->tone}}) : Json();
  };
  return object_of(
      {{"rules", stated_rules_json(preset, rules)},
       {"custom", rules != make_rules(preset)},
       {"own_palette", has_own_palette(preset, rules)},
       {"repeatable",
        object_of({{"secret", rules.may_repeat(Role::secret)}, {"guess", rules.may_repeat(Role::guess)}})},
       {"symbols", short_forms(rules.palette)},
       {"hues", hues_of(rules.palette)},
       {"shades", list_of(shades_of(rules.palette), shade_json)},
       {"counts", counts_of(rules.feedback)},
       {"goal", sentences_json(describe_goal({.preset = preset, .rules = rules}))},
       {"scoring", sentence_json(describe_scoring(rules))},
       {"noun", name_of(noun_of(rules.palette))},
       {"names", in_each_language([&](Language language) { return shown_palette(rules.palette, language); })},
       {"short_names",
        in_each_language([&](Language language) { return shown_short_forms(rules.palette, language); })}});
}

Json id_json(const GameId& id) {
  return object_of({{"game_id", to_text(id)},
                    {"board", board_json(id.preset, id.rules)},
                    {"seed", std::to_string(id.seed)},
                    {"level", id.level ? Json(name_of(*id.level)) : Json()}});
}

Json skipped_json(const BoardReading& reading) {
  return list_of(reading.skipped, [](const SkippedLine& line) { return line.number; });
}

}  // namespace mastermind::protocol
