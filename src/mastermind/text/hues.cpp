#include "mastermind/text/hues.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "mastermind/text/fold.hpp"
#include "mastermind/text/vocabulary.hpp"

namespace mastermind {
namespace {

constexpr std::size_t no_hue = max_colors;

/// For each of `color_names`, the words and emoji that stand for it in either language.
const std::vector<std::vector<std::u32string>>& words_of_hues() {
  static const auto words = listed_words("typed.colors");
  return words;
}

/// Finds the longest of the `words` that `name` contains, and returns the index of its line. Taking the longest keeps
/// `tired-blue` from being red.
std::optional<std::size_t> line_within(const std::u32string& name,
                                       const std::vector<std::vector<std::u32string>>& words) {
  std::optional<std::size_t> found;
  std::size_t longest = 0;
  for (std::size_t line = 0; line < words.size(); ++line) {
    for (const std::u32string& word : words[line]) {
      if (word.size() <= longest || name.find(word) == std::u32string::npos) continue;
      found = line;
      longest = word.size();
    }
  }
  return found;
}

/// The tone that a colour's name asks for. Names are given their tones in the order of these values.
enum class RequestedTone : std::uint8_t { plain, light, dark, any };

RequestedTone requested_tone(const std::string& name) {
  static const auto words = listed_words("symbols.tones");
  if (named_color(name)) return RequestedTone::plain;
  const auto line = line_within(fold(name), words);
  if (!line) return RequestedTone::any;
  return *line == 0 ? RequestedTone::light : RequestedTone::dark;
}

/// The tones that may go to a name, the most suitable first.
std::array<int, 5> tones_for(RequestedTone asked) {
  if (asked == RequestedTone::light) return {1, 2, 0, -1, -2};
  if (asked == RequestedTone::dark) return {-1, -2, 0, 1, 2};
  return {0, 1, -1, 2, -2};
}

}  // namespace

std::optional<std::size_t> named_color(std::string_view name) {
  const std::u32string folded = fold(name);
  for (std::size_t color = 0; color < words_of_hues().size(); ++color) {
    const auto& words = words_of_hues()[color];
    if (std::find(words.begin(), words.end(), folded) != words.end()) return color;
  }
  return std::nullopt;
}

std::vector<std::optional<Shade>> shades_of(const Palette& palette) {
  std::vector<std::optional<Shade>> shades(palette.size());
  for (const RequestedTone asked :
       {RequestedTone::plain, RequestedTone::light, RequestedTone::dark, RequestedTone::any}) {
    for (std::size_t i = 0; i < palette.size(); ++i) {
      if (requested_tone(palette[i]) != asked) continue;
      const auto color = line_within(fold(palette[i]), words_of_hues());
      if (!color) continue;
      const auto uses = [&](int tone) { return std::count(shades.begin(), shades.end(), Shade{*color, tone}); };
      const auto tones = tones_for(asked);
      const int tone = *std::min_element(tones.begin(), tones.end(), [&](int a, int b) { return uses(a) < uses(b); });
      shades[i] = Shade{*color, tone};
    }
  }
  return shades;
}

std::vector<std::size_t> hues_of(const Palette& palette) {
  const auto shades = shades_of(palette);
  std::vector<std::size_t> hues(palette.size(), no_hue);
  const auto is_free = [&](std::size_t hue) { return std::find(hues.begin(), hues.end(), hue) == hues.end(); };
  for (const bool is_plain : {true, false}) {
    for (std::size_t i = 0; i < hues.size(); ++i) {
      const std::optional<Shade>& shade = shades[i];
      if (shade && (shade->tone == 0) == is_plain && is_free(shade->color)) hues[i] = shade->color;
    }
  }
  std::size_t spare = 0;
  for (std::size_t& hue : hues) {
    for (; hue == no_hue; ++spare) {
      if (is_free(spare)) hue = spare;
    }
  }
  return hues;
}

}  // namespace mastermind
