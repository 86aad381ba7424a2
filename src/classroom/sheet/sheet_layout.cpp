#include "classroom/sheet/sheet_layout.hpp"

#include <algorithm>

#include "mastermind/base/message.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {

namespace {

/// An ideograph or an emoji takes the room of two letters.
int letters_wide(const std::string& name) {
  constexpr char32_t first_wide = 0x2600;
  int width = 0;
  for (const char32_t character : fold(name)) width += character < first_wide ? 1 : 2;
  return width;
}

}  // namespace

SheetLayout sheet_layout(const Rules& rules) {
  // In millimetres, to match sheet.css.
  constexpr double page = 180;
  constexpr double half_page = 88;
  constexpr double card_margins = 18;  // with the row numbers
  constexpr double round_peg = 7.2;
  constexpr double letter = 1.7;

  int letters = 1;
  for (const std::string& name : rules.palette) letters = std::max(letters, letters_wide(name));
  const bool named = letters > 1;
  const double key = rules.feedback == FeedbackRule::positions ? 5 : 4;
  const double key_row = rules.pegs > most_keys_in_a_row ? 20 : std::max(16.0, rules.pegs * key) + 0.2;
  const double keys = counts_present(rules) ? 17 : key_row;
  const auto room = [&](double width) { return (width - card_margins - keys) / rules.pegs - 1; };
  const double tight = std::max(round_peg, letter * letters + 2);
  const bool side_by_side = tight <= room(half_page);
  const double card = side_by_side ? half_page : page;
  const double column = std::min(room(card), tight + 3);

  std::string css;
  const auto set = [&](const char* name, double size) {
    css += std::string(name) + ": " + Message::decimal(size, 2).in(Language::english) + "mm; ";
  };
  set("--card", card);
  set("--keys", keys);
  set("--column", column);
  set("--peg", named ? column : std::min(column, round_peg));
  set("--symbol", named ? 2.8 : 3.9);
  set("--option", named ? column : column / (rules.colors() > 10 ? 3.4 : 2.8));  // three or two abreast, and a gap
  return {side_by_side, "body { " + css + "}\n"};
}

}  // namespace mastermind::classroom
