#include "cli/dialogue/exercise.hpp"

#include "mastermind/base/utf8.hpp"
#include "mastermind/text/symbols.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"
#include "terminal/pegs.hpp"

namespace mastermind::cli {
namespace {

constexpr int exercise_text_columns = exercise_columns - 4;

/// Wraps text to the frame's width, at spaces, or inside a word that is wider than the frame.
Lines fit_in_frame(const std::string& text) {
  Lines lines;
  for (const std::string& line : wrap_text(text, exercise_text_columns)) {
    lines.emplace_back();
    for (const char32_t character : decode_utf8(line)) {
      const std::string next = encode_utf8({&character, 1});
      if (display_width(lines.back() + next) > exercise_text_columns) lines.emplace_back();
      lines.back() += next;
    }
  }
  return lines;
}

Lines framed(const std::string& title, const Lines& texts) {
  const int hashes = exercise_columns - display_width(title) - 2;
  Lines lines{std::string(hashes / 2, '#') + ' ' + title + ' ' + std::string(hashes - (hashes / 2), '#')};
  for (const std::string& text : texts) {
    for (const std::string& line : fit_in_frame(text))
      lines.push_back("# " + pad_right(line, exercise_text_columns) + " #");
  }
  lines.emplace_back(exercise_columns, '#');
  return lines;
}

/// A line that states `count` in words, with a gauge such as "[oo..]" on the right if there is room.
std::string gauge_line(const char* key, int count, int pegs, char symbol) {
  const std::string words = translate(Message(key).with("count", count));
  const std::string gauge = '[' + std::string(count, symbol) + std::string(pegs - count, '.') + ']';
  const int room = exercise_text_columns - display_width(words);
  return room > display_width(gauge) ? words + pad_left(gauge, room) : words;
}

/// Says how close a guess is, in the words of a game of hot and cold.
Message temperature(const Rules& rules, const Feedback& feedback) {
  if (rules.is_win(feedback)) return Message("exercise.found");
  const int warmth = feedback.present() + feedback.exact;  // at most twice the number of pegs
  if (2 * warmth >= 3 * rules.pegs) return Message("exercise.hot");
  if (warmth >= rules.pegs) return Message("exercise.warm");
  return Message(2 * warmth > rules.pegs ? "exercise.mild" : "exercise.cold");
}

}  // namespace

bool is_exercise(const GameSetup& setup) { return setup.preset == Preset::colors && setup.breaker == Breaker::human; }

Lines exercise_banner(const std::string& author) {
  return framed("MasterMind", {translate(Message("exercise.author").with("author", author))});
}

Lines exercise_question(const Rules& rules) {
  Message colors = color_words(rules, 0);
  for (int color = 1; color < rules.colors(); ++color) {
    colors = Message("exercise.next_color")
                 .with("list", colors)
                 .with("color", color_words(rules, static_cast<Color>(color)));
  }
  return {painted(Message("exercise.colors").with("colors", colors)),
          translate(Message("exercise.question").with("pegs", rules.pegs))};
}

Lines exercise_answer(const Rules& rules, const Row& row) {
  Lines lines{translate(Message("exercise.proposed").with("code", code_words(rules, row.guess)))};
  append(lines, framed(translate(temperature(rules, row.feedback)),
                       {gauge_line("exercise.present", row.feedback.present(), rules.pegs, 'o'),
                        gauge_line("exercise.exact", row.feedback.exact, rules.pegs, '*')}));
  return lines;
}

Lines exercise_win(const Rules& rules, const Code& secret) {
  return {translate(Message("exercise.won")),
          translate(Message("exercise.was").with("code", code_words(rules, secret)))};
}

}  // namespace mastermind::cli
