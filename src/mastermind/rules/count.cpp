#include "mastermind/rules/count.hpp"

#include <algorithm>
#include <cmath>

namespace mastermind {

Message figure_of(const Count& count) {
  if (count.exact) return Message::decimal(count.codes, 0);
  // An estimate is rounded to two significant digits, so as not to look more precise than it is.
  const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(std::max(count.codes, 1.0))) - 1));
  const double rounded = std::round(count.codes / unit) * unit;
  const int exponent = static_cast<int>(std::log10(std::max(rounded, 1.0)) + 1e-9);
  const Message scientific = Message("number.scientific")
                                 .with("mantissa", Message::decimal(rounded / std::pow(10, exponent), 1))
                                 .with("exponent", exponent);
  return Message("deduction.about").with("number", exponent < 6 ? Message::decimal(rounded, 0) : scientific);
}

Message describe(const Count& count) {
  if (count.is_unknown()) return Message("game.count.none_found");
  constexpr double most_written_out = 1e15;
  const Message sentence(count.exact ? "game.count.exact" : "game.count.estimated");
  return sentence.with("count", figure_of({count.codes, count.exact && count.codes < most_written_out}));
}

}  // namespace mastermind
