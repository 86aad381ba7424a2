#include "terminal/pegs.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "mastermind/rules/notation.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/hues.hpp"
#include "mastermind/text/symbols.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {
namespace {

/// A peg's colours, as indices into the terminal's 256-colour palette, which themes do not change.
struct PegColors {
  int background;
  int foreground;
};

constexpr int dark_text = 16;
constexpr int light_text = 231;

/// The colours of each hue that `hues_of` can return.
constexpr std::array<PegColors, max_colors> hue_colors{{
    {26, light_text}, {160, light_text}, {28, light_text}, {254, dark_text},  {226, dark_text}, {208, dark_text},
    {92, light_text}, {218, dark_text},  {94, light_text}, {235, light_text}, {246, dark_text}, {51, dark_text},
    {118, dark_text}, {201, dark_text},  {18, light_text}, {23, light_text},  {52, light_text}, {229, dark_text},
    {111, dark_text}, {142, dark_text},  {158, dark_text}, {125, light_text}, {183, dark_text}, {209, dark_text},
    {37, dark_text},  {60, light_text},
}};

/// For each of the first twelve hues, the backgrounds of its darker tones (-2 and -1) and lighter tones (1 and 2).
constexpr auto shade_backgrounds = std::to_array<std::array<int, 4>>({
    {17, 19, 75, 153},     // blue
    {52, 88, 203, 210},    // red
    {65, 22, 77, 157},     // green
    {187, 188, 231, 230},  // white
    {142, 184, 229, 228},  // yellow
    {130, 166, 215, 223},  // orange
    {53, 54, 141, 183},    // purple
    {162, 205, 225, 217},  // pink
    {58, 95, 137, 180},    // brown
    {233, 16, 239, 237},   // black
    {240, 242, 250, 252},  // grey
    {30, 37, 159, 123},    // cyan
});

PegColors shade_colors(const Shade& shade) {
  if (shade.tone == 0) return hue_colors.at(shade.color);
  const int background = shade_backgrounds.at(shade.color).at(shade.tone + (shade.tone < 0 ? 2 : 1));
  // In the 256-colour palette, 16 to 231 form a 6×6×6 cube of red, green and blue, and 232 onwards a ramp of greys.
  const int cube = background - 16;
  const bool is_light = background >= 232 ? background >= 244 : 3 * (cube / 36) + 6 * (cube / 6 % 6) + cube % 6 >= 20;
  return {background, is_light ? dark_text : light_text};
}

/// The shape of each hue that `hues_of` can return. The first ones resemble those of the web page, and none is a disc,
/// which would look like a key peg.
constexpr std::array<std::string_view, max_colors> peg_shapes{"◆", "♥", "▲", "☾", "★", "■", "+", "♣", "≡",
                                                              "♠", "×", "▼", "♪", "□", "△", "◇", "☆", "▽",
                                                              "♡", "#", "%", "&", "@", "§", "¤", "∞"};

std::string key_peg(Mark mark) {
  if (mark == Mark::exact) return styled("●", "1;38;5;196");
  return mark == Mark::misplaced ? styled("○", "1") : styled("·", "2");
}

std::string mark_digit(Mark mark) {
  if (mark == Mark::exact) return styled("2", "1;38;5;231;48;5;28");
  return mark == Mark::misplaced ? styled("1", "1;38;5;16;48;5;220") : styled("0", "2");
}

}  // namespace

std::vector<std::string> peg_styles(const Palette& palette) {
  std::vector<std::string> styles;
  const std::vector<std::size_t> hues = hues_of(palette);
  for (const std::optional<Shade>& shade : shades_of(palette)) {
    const auto [background, foreground] = shade ? shade_colors(*shade) : hue_colors.at(hues[styles.size()]);
    styles.push_back("1;38;5;" + std::to_string(foreground) + ";48;5;" + std::to_string(background));
  }
  return styles;
}

std::vector<std::string> peg_symbols(const Palette& palette) {
  const auto is_narrow = [](const std::string& name) { return display_width(name) <= 2; };
  if (std::all_of(palette.begin(), palette.end(), is_narrow)) return palette;
  std::vector<std::string> symbols;
  for (const std::size_t hue : hues_of(palette)) symbols.emplace_back(peg_shapes.at(hue));
  return symbols;
}

std::string confetti() {
  constexpr int most_columns = 41;
  const int columns = std::min(terminal_columns() - 1, most_columns);
  constexpr std::array colors{"196", "208", "220", "40", "39", "135", "205"};
  constexpr std::array flakes{"★", "·", "*", "·"};
  std::string line;
  for (int i = 0; 2 * i < columns; ++i) {
    line += i == 0 ? "" : " ";
    line += styled(flakes.at(i % flakes.size()), std::string("1;38;5;") + colors.at(i % colors.size()));
  }
  return line;
}

std::string painted_code(const Rules& rules, const Code& code) {
  const Rules shown = shown_rules(rules, language());
  if (!uses_color()) return to_text(shown, code);
  const std::vector<std::string> styles = peg_styles(rules.palette);
  std::string text;
  for (const Color color : code) {
    if (has_long_names(rules) && !text.empty()) text += ' ';
    text += styled(shown.palette[color], styles[color]);
  }
  return text;
}

std::string painted(const Message& message) {
  const Rules rules{.palette = message.palette()};
  if (!uses_color() || rules.palette.empty()) return translate(message);
  const std::vector<std::string> styles = peg_styles(rules.palette);
  std::string text;
  for (const auto& [words, pegs] : message.phrases(language())) {
    Code code;
    for (const Color color : pegs) code.push_back(color);
    if (pegs.size() == 1) {
      text += styled(words, styles[pegs.front()]);  // keep the message's own form, as French inflects colour names
    } else {
      text += pegs.empty() ? words : painted_code(rules, code);
    }
  }
  return text;
}

std::string key_pegs(const Rules& rules, const Feedback& feedback, bool spaced) {
  std::string keys;
  for (const Mark mark : key_marks(rules, feedback)) keys += (spaced && !keys.empty() ? " " : "") + key_peg(mark);
  return keys;
}

std::string answer_cell(const Rules& rules, const Feedback& feedback) {
  if (rules.feedback != FeedbackRule::positions) return to_text(rules, feedback);
  std::string marks;
  for (int peg = 0; peg < rules.pegs; ++peg) marks += mark_digit(feedback.mark(peg));
  return marks;
}

std::vector<std::string> answer_legend(const Rules& rules) {
  const bool marks = rules.feedback == FeedbackRule::positions;
  const auto item = [&](Mark mark, const char* key) {
    return (marks ? mark_digit(mark) : key_peg(mark)) + ' ' + translate(Message(key));
  };
  if (rules.feedback == FeedbackRule::present || rules.feedback == FeedbackRule::present_each) {
    return {key_peg(Mark::exact) + '+' + item(Mark::misplaced, "board.present"), item(Mark::exact, "board.exact")};
  }
  std::vector<std::string> items{item(Mark::exact, "board.exact")};
  if (rules.feedback != FeedbackRule::placed) items.push_back(item(Mark::misplaced, "board.misplaced"));
  if (marks) items.push_back(item(Mark::none, "board.unmatched"));
  return items;
}

}  // namespace mastermind::cli
