#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// The index in `color_names` of the colour that `name` stands for, in either language. Empty for any other name.
std::optional<std::size_t> named_color(std::string_view name);

/// How to paint a colour whose name contains that of a named colour, such as `dark-blue` or `rouge2`.
struct Shade {
  std::size_t color = 0;  ///< The named colour's index in `color_names`.
  int tone = 0;           ///< From -2, the darkest, to 2, the lightest. The named colour itself is 0.

  friend bool operator==(const Shade&, const Shade&) = default;
};

/// Gives a shade to each name of the palette that contains a named colour, and none to the others. Up to five shades of
/// one colour get different tones.
std::vector<std::optional<Shade>> shades_of(const Palette& palette);

/// Gives each colour of the palette a different one of a front end's `max_colors` styles (a paint and a shape). The
/// first twelve styles are those of `color_names`. Each goes to that colour, or else to a shade of it, and the other
/// colours take the first styles that are left.
std::vector<std::size_t> hues_of(const Palette& palette);

}  // namespace mastermind
