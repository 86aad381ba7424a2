#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// The ready-made sets of rules, which docs/rules.md describes.
enum class Preset : std::uint8_t { classic, letters, colors, super, bulls, boxed, padlock };
constexpr std::array<std::string_view, 7> names_of(Preset /*tag*/) {
  return {"classic", "letters", "colors", "super", "bulls", "boxed", "padlock"};
}

/// The twelve named colours, in French. The `colors` preset uses the first six, or more in a larger game.
inline constexpr std::array<std::string_view, 12> color_names{"bleu",   "rouge", "vert",   "blanc", "jaune", "orange",
                                                              "violet", "rose",  "marron", "noir",  "gris",  "cyan"};

/// The changes that a player asks for in a preset. An empty field keeps the preset's value.
struct RuleOverrides {
  std::optional<int> pegs{};
  /// The number of colours. They are the preset's kind of symbol if there are enough of those, and otherwise letters.
  std::optional<int> colors{};
  std::optional<Palette> palette{};
  std::optional<Repeats> repeats{};
  std::optional<FeedbackRule> feedback{};
  std::optional<int> turns{};
};

/// Returns the rules of a preset, with the overrides applied. Throws Error if the result cannot be played.
Rules make_rules(Preset preset, const RuleOverrides& overrides = {});

/// Whether the rules have a custom palette, that is, not the one that `preset` gives for their number of colours.
bool has_own_palette(Preset preset, const Rules& rules);

}  // namespace mastermind
