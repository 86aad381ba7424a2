#include "mastermind/rules/presets.hpp"

#include "mastermind/base/error.hpp"

namespace mastermind {
namespace {

struct PresetRules {
  int pegs;
  int colors;
  Repeats repeats;
  FeedbackRule feedback;
  int turns;
};

constexpr std::array<PresetRules, names_of(Preset{}).size()> preset_rules{{
    {4, 6, Repeats::both, FeedbackRule::pegs, 0},       // classic
    {5, 8, Repeats::both, FeedbackRule::positions, 0},  // letters
    {4, 6, Repeats::guess, FeedbackRule::present, 10},  // colors
    {5, 8, Repeats::both, FeedbackRule::pegs, 12},      // super
    {4, 10, Repeats::none, FeedbackRule::pegs, 0},      // bulls
    {4, 6, Repeats::both, FeedbackRule::pegs, 10},      // boxed
    {3, 10, Repeats::both, FeedbackRule::pegs, 0},      // padlock
}};

/// The palette of the `boxed` preset: the six colours of the usual board game, the two that larger editions add, then
/// the rest of `color_names`.
constexpr std::array<std::string_view, color_names.size()> boxed_names{
    "red", "blue", "green", "yellow", "black", "white", "orange", "brown", "purple", "pink", "grey", "cyan"};

Palette symbols_from(char first, int colors) {
  Palette palette;
  for (int color = 0; color < colors; ++color) palette.emplace_back(1, static_cast<char>(first + color));
  return palette;
}

Palette preset_palette(Preset preset, int colors) {
  if (colors < 2 || colors > max_colors) {
    throw Error(Message("rules.colors_range").with("given", colors).with("limit", max_colors));
  }
  if ((preset == Preset::colors || preset == Preset::boxed) && colors <= static_cast<int>(color_names.size())) {
    const auto& names = preset == Preset::boxed ? boxed_names : color_names;
    return {names.begin(), names.begin() + colors};
  }
  if (preset == Preset::letters || colors > 10) return symbols_from('A', colors);
  const bool from_zero = preset == Preset::bulls || preset == Preset::padlock || colors == 10;
  return symbols_from(from_zero ? '0' : '1', colors);
}

}  // namespace

bool has_own_palette(Preset preset, const Rules& rules) {
  return rules.palette != preset_palette(preset, rules.colors());
}

Rules make_rules(Preset preset, const RuleOverrides& overrides) {
  const PresetRules& usual = preset_rules.at(static_cast<std::size_t>(preset));
  Rules rules{
      .pegs = overrides.pegs.value_or(usual.pegs),
      .palette = overrides.palette.value_or(preset_palette(preset, overrides.colors.value_or(usual.colors))),
      .repeats = overrides.repeats.value_or(usual.repeats),
      .feedback = overrides.feedback.value_or(usual.feedback),
      .turns = overrides.turns.value_or(usual.turns),
  };
  if (overrides.colors && *overrides.colors != rules.colors()) {
    throw Error(Message("rules.palette_mismatch").with("colors", *overrides.colors).with("names", rules.colors()));
  }
  validate(rules);
  return rules;
}

}  // namespace mastermind
