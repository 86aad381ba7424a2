#include "fuzzing.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/read_board.hpp"

/// The input holds the rules, a language, and then a file of rows.
void mastermind::fuzz(std::string_view input) {
  const Rules rules = take_rules(input);
  const auto language = static_cast<Language>(take_choice(input, 2));
  const StatedRules stated{Preset::classic, rules};
  const BoardText text{std::string(input)};
  // Whatever the text, each question can be shown, and always taking the first choice ends the questions.
  for (BoardText replied = text;;) {
    const BoardReading board = study_board(stated, false, replied, language);
    const Question* question = board.open_question();
    if (question == nullptr) break;
    expect(!in_place(board, *question).in(language).empty());
    expect(replied.replies.emplace(question->id, question->choices.at(0).reply).second);
  }
  std::vector<Row> rows = read_rows(rules, text, language);
  expect_no_refusal([&] { expect(read_board(stated, true, text, language).rows == rows); });
  // Counts written in words can add up to more than 99, which cannot be typed in digits, so such rows are dropped.
  std::erase_if(rows, [](const Row& row) { return row.feedback.present() > 99 || row.feedback.exact > 99; });
  std::string canonical;
  for (const Row& row : rows) {
    expect(is_legal(rules, row.guess, Role::guess));
    canonical += to_text(rules, row) + '\n';
  }
  expect_no_refusal([&] { expect(read_rows(rules, {canonical}, language) == rows); });
}
