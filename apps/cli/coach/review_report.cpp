#include "cli/coach/review_report.hpp"

#include "cli/dialogue/request.hpp"
#include "cli/options/work.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/coach/review_words.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/read_code.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"
#include "terminal/pegs.hpp"

namespace mastermind::cli {
namespace {

void print_review_text(const std::string& text, const std::string& indent = "") {
  if (!is_terminal(Stream::out)) {
    print_line(indent + text);
    return;
  }
  for (const std::string& line : hanging_indent(indent, text, terminal_columns() - 1)) print_line(line);
}

std::string played_row(const Rules& rules, std::size_t number, const Row& row) {
  return std::to_string(number) + ". " + painted_code(rules, row.guess) + '=' + answer_cell(rules, row.feedback);
}

/// Prints the moves so that the output can be read back as rows: every line that is not a row is indented.
void print_moves(const Rules& rules, const review::View& review) {
  std::size_t number = 0;
  for (const review::Move& move : review.moves) {
    print_line(played_row(rules, ++number, move.row) + " (" + (move.verdict ? translate(*move.verdict) : "?") + ')');
    for (const Message& reason : move.reasons) print_review_text(painted(reason), "   ");
    if (move.example) print_review_text(painted(*move.example), "   ");
  }
}

/// Prints the figures as a table, or as a line or two for each move if the table is wider than the terminal.
void print_figures(const Rules& rules, const review::View& review) {
  TableRows table{{""}};
  for (const char* key : {"review.column.codes", "review.column.best", "review.column.loss", "review.column.luck"}) {
    table.front().push_back(styled(translate(Message(key)), "2"));
  }
  Lines prose;
  for (const review::Move& move : review.moves) {
    const std::string number = std::to_string(table.size()) + '.';
    const std::string codes = std::to_string(move.before) + " → " + std::to_string(move.after);
    const std::string best = move.best ? painted_code(rules, *move.best) : "?";
    const Message loss = guesses_figure(move.loss, move.exact);
    const Message luck = luck_figure(move.luck, move.exact);
    table.push_back({number, codes, best, translate(loss), translate(luck)});
    const Message figures = Message("review.figures").with("codes", codes).with("loss", loss).with("luck", luck);
    prose.push_back(number + ' ' + translate(figures));
    if (move.loss > 0) prose.push_back(translate(Message("review.best_is")) + ' ' + best);
  }
  const std::string text =
      format_table(table, {Align::right, Align::right, Align::left, Align::right, Align::right}, "  ");
  // The last column is aligned right, so every line is as wide as the first.
  if (display_width(text.substr(0, text.find('\n'))) < terminal_columns()) {
    write_text(text);
  } else {
    for (const std::string& line : prose) print_review_text(line, "  ");
  }
}

void judge_retry(GameReview& review, const std::string& line) {
  try {
    require_short(line);
    const Code guess = read_code(review.figures().rules, line, Role::guess);
    ProgressBar bar(Message("review.working"));
    review.apply(review::Retry{guess}, chosen_work({}, bar));
    bar.clear();
    print_review_text(painted(*review.view().challenge->verdict));
  } catch (const Error& error) {
    print_review_text(translate(error.message()));
  }
}

void offer_retry(GameReview& review, Keyboard& keyboard) {
  const Rules& rules = review.figures().rules;
  const review::Challenge& challenge = *review.view().challenge;
  print_line();
  print_review_text(translate(challenge.offer));
  for (int row = 1; row < challenge.move; ++row) {
    print_line("  " + played_row(rules, row, review.view().moves[row - 1].row));
  }
  print_review_text(painted(challenge.played));
  while (!challenge.answer) {
    const std::string line =
        keyboard.read(translate(Message("review.retry.ask").with("move", challenge.move))).value_or("");
    const auto request = read_request(line);
    if (trim(line).empty() || (request && (request->prefixed || !code_from_text(rules, trim(line))))) {
      review.apply(review::Reveal{});
    } else {
      judge_retry(review, line);
    }
  }
  print_review_text(painted(*challenge.answer));
  if (const auto& example = review.view().moves[challenge.move - 1].example) print_review_text(painted(*example));
}

}  // namespace

void print_review(GameReview review, Keyboard* keyboard) {
  const review::View& view = review.view();
  for (const Message& sentence : view.summary) print_review_text(translate(sentence));
  print_line();
  print_moves(review.figures().rules, view);
  print_line();
  print_line(styled(translate(Message("review.details_title")), "1"));
  print_figures(review.figures().rules, view);
  for (const Message& sentence : view.details) print_review_text(translate(sentence), "  ");
  if (view.challenge) offer_retry(review, *keyboard);
}

}  // namespace mastermind::cli
