#include "terminal/board.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "mastermind/text/symbols.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"
#include "terminal/pegs.hpp"

namespace mastermind::cli {
namespace {

/// How much detail a board shows, which decides its width.
struct Density {
  bool whole_names;
  bool padded;  ///< Whether a peg has a coloured space on each side of its label.
  bool spaced;  ///< Whether there are gaps between pegs.
  bool keys;    ///< Whether key pegs are drawn beside the numbers of an answer.
};

/// The layouts to try, from the widest to the narrowest.
constexpr std::array<Density, 8> densities{{{true, true, true, true},
                                            {true, false, true, true},
                                            {true, false, true, false},
                                            {false, true, true, true},
                                            {false, true, false, true},
                                            {false, true, false, false},
                                            {false, false, true, false},
                                            {false, false, false, false}}};

/// The lines of a board that hold no guess: three horizontal rules and the secret's row.
constexpr int board_frame_height = 4;

std::string faint(std::string_view text) { return styled(text, "2"); }

/// Counts the rows that have been played, plus the one being played.
int rows_in_use(const View& view) {
  const bool one_more = view.pending || view.phase == Phase::guess || view.phase == Phase::thinking;
  return std::max(1, static_cast<int>(view.rows.size()) + static_cast<int>(one_more));
}

class BoardPainter {
 public:
  BoardPainter(const View& view, Density density)
      : view_(view),
        rules_(view.setup.rules),
        density_(density),
        styles_(peg_styles(rules_.palette)),
        labels_(density.whole_names ? shown_palette(rules_.palette, language()) : peg_symbols(rules_.palette)) {
    for (const std::string& label : labels_) label_width_ = std::max(label_width_, display_width(label));
    widths_ = {std::max(2, static_cast<int>(std::to_string(std::max(rules_.turns, view.turn())).size())),
               display_width(holes("·")), display_width(answer({}))};
  }

  [[nodiscard]] int width() const { return display_width(spacer()); }
  [[nodiscard]] std::string spacer() const { return line("", "", ""); }
  [[nodiscard]] std::string secret_row() const { return line("", view_.secret ? code(*view_.secret) : holes("?"), ""); }

  [[nodiscard]] std::string rule(const char* left, const char* joint, const char* right) const {
    std::string text;
    for (const int width : widths_) {
      text += text.empty() ? left : joint;
      for (int i = 0; i < width + 2; ++i) text += "─";
    }
    return frame(text + right);
  }

  /// Draws a row of the board. Rows are numbered from 1.
  [[nodiscard]] std::string row(int number) const {
    const std::string label = std::to_string(number);
    if (number < view_.turn()) {
      const auto& [guess, feedback] = view_.rows[number - 1];
      return line(label, code(guess), answer(feedback));
    }
    if (number == view_.turn() && view_.pending) return line(styled(label, "1"), code(*view_.pending), "?");
    const bool is_current = number == rows_in_use(view_) && !view_.is_over();
    return line(is_current ? styled(label, "1") : faint(label), holes("·"), "");
  }

 private:
  [[nodiscard]] std::string frame(std::string_view text) const {
    return view_.phase == Phase::won ? styled(text, "32") : faint(text);
  }

  [[nodiscard]] std::string line(const std::string& number, const std::string& pegs, const std::string& keys) const {
    const std::string bar = frame("│");
    return bar + ' ' + pad_left(number, widths_[0]) + ' ' + bar + ' ' + pad_right(pegs, widths_[1]) + ' ' + bar + ' ' +
           pad_right(keys, widths_[2]) + ' ' + bar;
  }

  [[nodiscard]] std::string cell(const std::string& label, std::string_view style, int peg) const {
    const int width = label_width_ + (density_.padded ? 2 : 0);
    const std::string centred = pad_right(pad_left(label, (width + display_width(label)) / 2), width);
    return (peg > 0 && density_.spaced ? " " : "") + styled(centred, style);
  }

  [[nodiscard]] std::string code(const Code& pegs) const {
    std::string text;
    for (int peg = 0; peg < pegs.size(); ++peg) text += cell(labels_[pegs[peg]], styles_[pegs[peg]], peg);
    return text;
  }

  [[nodiscard]] std::string holes(const std::string& symbol) const {
    std::string text;
    for (int peg = 0; peg < rules_.pegs; ++peg) text += cell(symbol, "2", peg);
    return text;
  }

  [[nodiscard]] std::string answer(const Feedback& feedback) const {
    if (rules_.feedback == FeedbackRule::positions) return answer_cell(rules_, feedback);
    const std::string numbers = pad_left(answer_cell(rules_, feedback), rules_.pegs < 10 ? 3 : 5);
    return density_.keys ? key_pegs(rules_, feedback, density_.spaced) + "  " + numbers : numbers;
  }

  const View& view_;
  const Rules& rules_;
  Density density_;
  std::vector<std::string> styles_;
  std::vector<std::string> labels_;
  int label_width_ = 1;
  std::array<int, 3> widths_{};  // the widths of the three columns: row numbers, pegs and answers
};

Density roomiest_density(const View& view, int columns) {
  const Palette& palette = view.setup.rules.palette;
  const bool has_words = peg_symbols(palette) != palette;
  for (const Density& density : densities) {
    // Only long names give up their padding first, to put off being replaced by shapes.
    if (density.whole_names && !density.padded && !has_words) continue;
    if (BoardPainter(view, density).width() <= columns) return density;
  }
  return densities.back();
}

/// Lays the items out side by side, on as many lines of `columns` as they need.
Lines flow(const std::vector<std::string>& items, const std::string& gap, int columns) {
  Lines lines;
  for (const std::string& item : items) {
    if (!lines.empty() && display_width(lines.back() + gap + item) <= columns) {
      lines.back() += gap + item;
    } else {
      lines.push_back(item);
    }
  }
  return lines;
}

}  // namespace

int board_height(const View& view) { return board_frame_height + rows_in_use(view); }

Lines draw_board(const View& view, const CodesLeft& codes_left, int columns, int height) {
  const BoardPainter painter(view, roomiest_density(view, columns));
  const int room = std::max(2, height - board_frame_height);
  const int used = rows_in_use(view);
  constexpr int most_empty_rows = 12;
  const int last = view.is_over() ? used : std::max(used, std::min({view.setup.rules.turns, room, most_empty_rows}));
  const int first = last <= room ? 1 : last - room + 2;
  const bool is_double_spaced = 2 * last - 1 <= room;

  Lines lines{painter.rule("╭", "┬", "╮"), painter.secret_row(), painter.rule("├", "┼", "┤")};
  if (first > 1) lines.push_back(faint(translate(Message("board.earlier").with("count", first - 1))));
  for (int number = first; number <= last; ++number) {
    if (is_double_spaced && number > first) lines.push_back(painter.spacer());
    lines.push_back(painter.row(number));
    if (number == view.winning_row && painter.width() + 2 <= columns) lines.back() += styled(" ★", "1;38;5;220");
    const auto left = codes_left.find(number);
    if (left == codes_left.end() || number == view.winning_row) continue;
    const std::string note = ' ' + translate(Message("board.left").with("count", left->second));
    if (painter.width() + display_width(note) <= columns) lines.back() += faint(note);
  }
  lines.push_back(painter.rule("╰", "┴", "╯"));
  return lines;
}

Lines draw_legend(const View& view, int columns, bool is_listed) {
  const Rules& rules = view.setup.rules;
  const std::vector<std::string> styles = peg_styles(rules.palette);
  const Palette names = shown_palette(rules.palette, language());
  const std::vector<std::string> symbols =
      roomiest_density(view, columns).whole_names ? names : peg_symbols(rules.palette);
  const bool has_shapes = symbols != names;
  std::vector<std::string> pegs;
  for (int color = 0; color < rules.colors() && (has_shapes || !is_listed); ++color) {
    pegs.push_back(styled(' ' + (has_shapes ? symbols[color] + ' ' : "") + names[color] + ' ', styles[color]));
  }
  Lines lines = flow(pegs, rules.colors() > 12 ? "" : " ", columns);
  append(lines, flow(answer_legend(rules), "  ", columns));
  return flow(lines, "   ", columns);
}

}  // namespace mastermind::cli
