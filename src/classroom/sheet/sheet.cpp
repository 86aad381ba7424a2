#include "classroom/sheet/sheet.hpp"

#include <algorithm>

#include "classroom/base/html.hpp"
#include "classroom/sheet/puzzle_words.hpp"
#include "mastermind/base/number.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/symbols.hpp"

namespace mastermind {
namespace embedded {
std::string_view sheet_style();
}  // namespace embedded

namespace classroom {
namespace {

/// With more pegs than this, a row has no room to draw a key peg for each.
constexpr int most_keys_in_a_row = 8;

/// Whether feedback is given as in the colours game: a count of colours present, and a count of well-placed ones.
bool counts_present(const Rules& rules) {
  return rules.feedback == FeedbackRule::present || rules.feedback == FeedbackRule::present_each;
}

/// How a board fits on paper.
struct SheetLayout {
  bool side_by_side = false;  ///< Whether two puzzles fit across the page.
  std::string variables;      ///< A CSS rule that sets the variables which sheet.css uses.
};

/// The width of a name, in letters. An ideograph or an emoji counts as two.
int letters_wide(const std::string& name) {
  constexpr char32_t first_wide = 0x2600;
  int width = 0;
  for (const char32_t character : fold(name)) width += character < first_wide ? 1 : 2;
  return width;
}

SheetLayout sheet_layout(const Rules& rules) {
  // These lengths are in millimetres, and must match sheet.css.
  constexpr double page = 180;
  constexpr double half_page = 88;
  constexpr double card_margins = 18;  // includes the column of row numbers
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
  set("--option", named ? column : column / (rules.colors() > 10 ? 3.4 : 2.8));  // two or three fit side by side
  return {side_by_side, "body { " + css + "}\n"};
}

/// A short tag that matches a sheet to its key. Unlike a game ID, it does not let pupils find the answers.
std::string sheet_tag(const GameId& asked, std::size_t count) {
  constexpr std::string_view symbols = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";  // none can be misread as another
  constexpr int length = 4;
  Random random(count);
  for (const unsigned char byte : to_text(asked)) random = Random(random.next() ^ byte);
  std::string tag;
  for (int i = 0; i < length; ++i) tag += symbols[random.below(symbols.size())];
  return tag;
}

class SheetWriter {
 public:
  SheetWriter(const GameId& asked, std::span<const Puzzle> puzzles, Language language)
      : id_{asked, static_cast<int>(puzzles.size())},
        rules_(shown_rules(asked.rules, language)),
        puzzles_(puzzles),
        language_(language),
        tag_(sheet_tag(asked, puzzles.size())),
        layout_(sheet_layout(rules_)),
        marks_(rules_.feedback == FeedbackRule::positions),
        wide_(rules_.pegs > most_keys_in_a_row) {}

  [[nodiscard]] Worksheet both() const { return {id_, puzzle_pages(), key_pages()}; }

 private:
  [[nodiscard]] Printout puzzle_pages() const {
    const std::string title = html_of(Message("sheet.title"));
    std::string body = element("header", element("h1", title) + element("span.blank", html_of(Message("sheet.name")))) +
                       '\n' + legend() + '\n';
    const std::size_t across = layout_.side_by_side ? 2 : 1;
    for (std::size_t first = 0; first < puzzles_.size(); first += across) {
      std::string cards;
      for (std::size_t i = first; i < std::min(first + across, puzzles_.size()); ++i)
        cards += card(puzzles_[i], i + 1) + '\n';
      body += element("div.pair", cards);
    }
    return printout("sheet.file.puzzles", title, body);
  }

  [[nodiscard]] Printout key_pages() const {
    std::string answers;
    for (std::size_t i = 0; i < puzzles_.size(); ++i) answers += answer(puzzles_[i], i + 1) + '\n';
    const std::string title = html_of(Message("sheet.answers").with("tag", tag_));
    const std::string notes = element("p", html_of(Message("sheet.again").with("id", to_text(id_)))) +
                              element("p", html_of(answer_vocabulary(rules_)));
    return printout("sheet.file.key", title,
                    element("div.mastermind-key",
                            element("h1", title) + element("div.legend", notes) + element("div.columns", answers)));
  }

  [[nodiscard]] Printout printout(const char* file, const std::string& title, const std::string& body) const {
    return {Message(file).with("tag", tag_).in(language_),
            html_page(title, layout_.variables + std::string(embedded::sheet_style()), body, language_)};
  }

  [[nodiscard]] std::string legend() const {
    const auto paragraph = [&](const char* key) { return element("p", html_of(Message(key))); };
    std::string html = element("p", html_of(puzzle_goal(rules_)));
    if (counts_present(rules_)) {
      html += paragraph("sheet.counts");
      html += paragraph(rules_.feedback == FeedbackRule::present ? "sheet.present_once" : "sheet.each_counts");
    } else if (rules_.feedback == FeedbackRule::placed) {
      html += paragraph("sheet.keys") +
              element("p", term(Mark::exact, "sheet.exact") + (wide_ ? "" : term(Mark::none, "sheet.not_placed")));
    } else {
      std::string terms = term(Mark::exact, "sheet.exact") + term(Mark::misplaced, "sheet.misplaced");
      if (marks_ || !wide_) terms += term(Mark::none, "sheet.neither");
      html += paragraph(marks_ ? "sheet.marks" : "sheet.keys") + element("p", terms) +
              paragraph(marks_ ? "sheet.marked_once" : "sheet.counts_once");
    }
    return element("div.legend", html + element("p", example()));
  }

  [[nodiscard]] std::string card(const Puzzle& puzzle, std::size_t number) const {
    std::string rows = ruler();
    for (std::size_t row = 0; row < puzzle.clues.size(); ++row) rows += clue_row(puzzle.clues[row], row + 1);
    std::string options;
    for (const std::string& name : rules_.palette) options += element("span", as_html(name));
    rows += pupil_row("tr.reply", element("div.peg", ""), "sheet.reply");
    rows += pupil_row("tr.scratch", element("div", options), "sheet.scratch");
    return element("section.puzzle",
                   title(number, Message("sheet.aside").with("level", level_name(puzzle.level)).with("tag", tag_)) +
                       element("table", rows));
  }

  [[nodiscard]] std::string answer(const Puzzle& puzzle, std::size_t number) const {
    std::string rows;
    for (std::size_t row = 0; row < puzzle.clues.size(); ++row) {
      const auto& [guess, feedback] = puzzle.clues[row];
      rows +=
          element("tr", element("th", std::to_string(row + 1) + '.') + element("td", as_html(to_text(rules_, guess))) +
                            element("td", html_of(describe(rules_, feedback))));
    }
    std::string steps;
    for (const std::vector<Message>& paragraph : worked_paragraphs(rules_, puzzle)) {
      std::string supposed;
      for (const Message& step : std::span(paragraph).subspan(1)) supposed += element("li", html_of(step));
      steps += element("li", html_of(paragraph.front()) + (supposed.empty() ? "" : element("ul", supposed))) + '\n';
    }
    return element("section.answer",
                   title(number, Message::text(id_of(puzzle))) + element("table", rows) + element("ol", steps));
  }

  [[nodiscard]] std::string html_of(const Message& message) const {
    return as_html(message.about(noun_of(rules_.palette)).in(language_));
  }

  [[nodiscard]] std::string id_of(const Puzzle& puzzle) const {
    GameId id = id_.first;
    id.seed = puzzle.seed;
    return to_text(id);
  }

  [[nodiscard]] std::string title(std::size_t number, const Message& aside) const {
    return element("h2", html_of(Message("puzzle.numbered").with("number", number)) + element("small", html_of(aside)));
  }

  /// A row that numbers the pegs, on boards too wide for a pupil to find the 7th peg at a glance.
  [[nodiscard]] std::string ruler() const {
    if (rules_.pegs <= 6) return "";
    std::string cells = element("th", "");
    for (int peg = 1; peg <= rules_.pegs; ++peg) cells += element("td", std::to_string(peg));
    return element("tr.ruler", cells);
  }

  [[nodiscard]] std::string clue_row(const Row& clue, std::size_t number) const {
    const bool marks_below = marks_ && wide_;
    std::string cells = element("th", std::to_string(number) + '.');
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      const std::string symbol = element("div.peg", as_html(rules_.palette[clue.guess[peg]]));
      cells += element("td", marks_below ? symbol + key(clue.feedback.mark(peg)) : symbol);
    }
    return element("tr", cells + element("td.keys", marks_below ? "" : keys(clue.feedback))) + '\n';
  }

  [[nodiscard]] std::string pupil_row(std::string_view selector, const std::string& cell, const char* caption) const {
    std::string cells = element("th", "");
    for (int peg = 0; peg < rules_.pegs; ++peg) cells += element("td", cell);
    return element(selector, cells + element("td.keys", element("span", html_of(Message(caption))))) + '\n';
  }

  [[nodiscard]] std::string key(Mark mark) const {
    constexpr std::array<const char*, 3> classes{"none", "misplaced", "exact"};
    const auto digit = static_cast<std::size_t>(mark);
    return element(std::string(marks_ ? "span.mark " : "span.key ") + classes.at(digit),
                   marks_ ? std::to_string(digit) : "");
  }

  [[nodiscard]] std::string keys(const Feedback& feedback) const {
    if (counts_present(rules_)) {
      return element("span.counts",
                     element("span", html_of(Message("sheet.present").with("count", feedback.present()))) + ' ' +
                         element("span", html_of(Message("sheet.well_placed").with("count", feedback.exact))));
    }
    std::string html;
    if (wide_ && !marks_) {
      html = element("b", std::to_string(feedback.exact)) + key(Mark::exact);
      if (rules_.feedback != FeedbackRule::placed)
        html += element("b", std::to_string(feedback.misplaced)) + key(Mark::misplaced);
    } else {
      for (const Mark mark : key_marks(rules_, feedback)) html += key(mark);
    }
    return R"(<span role="img" aria-label=")" + html_of(describe(rules_, feedback)) + "\">" + html + "</span>";
  }

  [[nodiscard]] std::string term(Mark mark, const char* meaning) const {
    return element("span.term", key(mark) + "&nbsp;" + html_of(Message(meaning))) + ' ';
  }

  /// An example of feedback for the legend, with each kind of key peg. It never shows a puzzle's solution, and is empty
  /// if no such example is found quickly.
  [[nodiscard]] std::string example() const {
    Random random(1);
    for (int tried = 0; tried < 100; ++tried) {
      const Code code = draw_secret(rules_, random);
      const Code guess = draw_secret(rules_, random);
      const Feedback feedback = score(rules_.feedback, code, guess);
      const bool lacks_misplaced = feedback.misplaced == 0 && rules_.feedback != FeedbackRule::placed;
      if (feedback.exact == 0 || lacks_misplaced || feedback.present() == rules_.pegs) continue;
      const auto is_spoilt = [&](const Puzzle& puzzle) { return puzzle.solution == code || puzzle.solution == guess; };
      if (std::any_of(puzzles_.begin(), puzzles_.end(), is_spoilt)) continue;
      return html_of(
                 Message("sheet.example").with("code", to_text(rules_, code)).with("guess", to_text(rules_, guess))) +
             ' ' + element("span.example", keys(feedback));
    }
    return "";
  }

  SheetId id_;
  Rules rules_;  // these rules name the colours in the sheet's language
  std::span<const Puzzle> puzzles_;
  Language language_;
  std::string tag_;
  SheetLayout layout_;
  bool marks_;
  bool wide_;  // if set, key pegs are shown as counts, and marks go under their pegs
};

}  // namespace

std::string to_text(const SheetId& id) { return (id.count ? std::to_string(*id.count) + '-' : "") + to_text(id.first); }

SheetId read_sheet_id(std::string_view typed) {
  const std::string text = bare_id(typed);
  const std::size_t dash = text.find('-');
  const std::optional<int> count = number_from_text<int>(text.substr(0, dash));
  if (!count || dash == std::string::npos) return {read_game_id(typed)};
  return {read_game_id(text.substr(dash + 1)), count};
}

Worksheet worksheet(const GameId& asked, std::span<const Puzzle> puzzles, Language language) {
  return SheetWriter(asked, puzzles, language).both();
}

}  // namespace classroom
}  // namespace mastermind
