#include "classroom/sheet/sheet.hpp"

#include <algorithm>

#include "classroom/base/html.hpp"
#include "classroom/sheet/puzzle_words.hpp"
#include "classroom/sheet/sheet_layout.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/symbols.hpp"

namespace mastermind {
namespace embedded {
std::string_view sheet_style();
}  // namespace embedded

namespace classroom {
namespace {

/// Matches a sheet to its key. Unlike a game ID, it gives pupils no way to the answers.
std::string sheet_tag(const GameId& asked, std::size_t count) {
  constexpr std::string_view symbols = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";  // none looks like another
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
    const std::string title = said(Message("sheet.title"));
    std::string body = element("header", element("h1", title) + element("span.blank", said(Message("sheet.name")))) +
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
    const std::string title = said(Message("sheet.answers").with("tag", tag_));
    const std::string notes = element("p", said(Message("sheet.again").with("id", to_text(id_)))) +
                              element("p", said(answer_vocabulary(rules_)));
    return printout("sheet.file.key", title,
                    element("div.mastermind-key",
                            element("h1", title) + element("div.legend", notes) + element("div.columns", answers)));
  }

  [[nodiscard]] Printout printout(const char* file, const std::string& title, const std::string& body) const {
    return {Message(file).with("tag", tag_).in(language_),
            html_page(title, layout_.variables + std::string(embedded::sheet_style()), body, language_)};
  }

  [[nodiscard]] std::string legend() const {
    const auto paragraph = [&](const char* key) { return element("p", said(Message(key))); };
    std::string html = element("p", said(puzzle_goal(rules_)));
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
                            element("td", said(describe(rules_, feedback))));
    }
    std::string steps;
    for (const std::vector<Message>& paragraph : worked_paragraphs(rules_, puzzle)) {
      std::string supposed;
      for (const Message& step : std::span(paragraph).subspan(1)) supposed += element("li", said(step));
      steps += element("li", said(paragraph.front()) + (supposed.empty() ? "" : element("ul", supposed))) + '\n';
    }
    return element("section.answer",
                   title(number, Message::text(id_of(puzzle))) + element("table", rows) + element("ol", steps));
  }

  [[nodiscard]] std::string said(const Message& message) const {
    return as_html(message.about(noun_of(rules_.palette)).in(language_));
  }

  [[nodiscard]] std::string id_of(const Puzzle& puzzle) const {
    GameId id = id_.first;
    id.seed = puzzle.seed;
    return to_text(id);
  }

  [[nodiscard]] std::string title(std::size_t number, const Message& aside) const {
    return element("h2", said(Message("puzzle.numbered").with("number", number)) + element("small", said(aside)));
  }

  /// The pegs' numbers, where there are too many to tell the 7th at a glance.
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
    return element(selector, cells + element("td.keys", element("span", said(Message(caption))))) + '\n';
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
                     element("span", said(Message("sheet.present").with("count", feedback.present()))) + ' ' +
                         element("span", said(Message("sheet.well_placed").with("count", feedback.exact))));
    }
    std::string html;
    if (wide_ && !marks_) {
      html = element("b", std::to_string(feedback.exact)) + key(Mark::exact);
      if (rules_.feedback != FeedbackRule::placed)
        html += element("b", std::to_string(feedback.misplaced)) + key(Mark::misplaced);
    } else {
      for (const Mark mark : key_marks(rules_, feedback)) html += key(mark);
    }
    return R"(<span role="img" aria-label=")" + said(describe(rules_, feedback)) + "\">" + html + "</span>";
  }

  [[nodiscard]] std::string term(Mark mark, const char* meaning) const {
    return element("span.term", key(mark) + "&nbsp;" + said(Message(meaning))) + ' ';
  }

  /// A row with each kind of key peg, if the board has one that is easy to find. It shows no solution.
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
      return said(Message("sheet.example").with("code", to_text(rules_, code)).with("guess", to_text(rules_, guess))) +
             ' ' + element("span.example", keys(feedback));
    }
    return "";
  }

  SheetId id_;
  Rules rules_;  // with the names to show
  std::span<const Puzzle> puzzles_;
  Language language_;
  std::string tag_;
  SheetLayout layout_;
  bool marks_;
  bool wide_;  // key pegs are counted, and marks go under their pegs
};

}  // namespace

Worksheet worksheet(const GameId& asked, std::span<const Puzzle> puzzles, Language language) {
  return SheetWriter(asked, puzzles, language).both();
}

}  // namespace classroom
}  // namespace mastermind
