#include "cli/coach/rows.hpp"

#include <algorithm>
#include <utility>

#include "cli/coach/advice_report.hpp"
#include "cli/dialogue/request.hpp"
#include "cli/options/common.hpp"
#include "mastermind/game/board_notes.hpp"
#include "mastermind/game/save.hpp"
#include "mastermind/protocol/values.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/fold.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {
namespace {

std::string as_options(const FittingRules& choice) {
  const RuleOverrides& changes = choice.overrides;
  std::string options = "--rules " + std::string(name_of(choice.preset));
  if (changes.pegs) options += " --pegs " + std::to_string(*changes.pegs);
  if (changes.colors) options += " --colors " + std::to_string(*changes.colors);
  if (changes.palette) options += " --palette " + shell_quoted(palette_as_option(*changes.palette));
  if (changes.repeats) options += " --repeats " + std::string(name_of(*changes.repeats));
  if (changes.feedback) options += " --feedback " + std::string(name_of(*changes.feedback));
  return options;
}

Message in_file(const RowSource& source, const Message& cause) {
  return Message("rows.bad_file").with("path", source.path.value_or("-")).with("cause", cause);
}

BoardReading studied(const RowSource& source, const StatedRules& stated, bool rules_were_chosen) {
  try {
    return study_board(stated, rules_were_chosen, source.text, language());
  } catch (const BoardError& error) {
    throw Error(source.path ? in_file(source, error.message()) : error.message());
  }
}

/// A question and its choices. They are labelled with letters, since a typed number could be an answer to a guess.
std::vector<Message> question_lines(const BoardReading& board, const Question& question) {
  std::vector<Message> lines{in_place(board, question)};
  for (const Question::Choice& choice : question.choices) {
    const std::string letter(1, static_cast<char>('a' + lines.size() - 1));
    lines.push_back(Message("rows.lettered").with("letter", "  [" + letter + ']').with("choice", choice.words));
  }
  return lines;
}

Message one_below_another(std::span<const Message> lines) {
  if (lines.size() == 1) return lines.front();
  return Message("notes.lines")
      .with("above", one_below_another(lines.first(lines.size() / 2)))
      .with("below", one_below_another(lines.subspan(lines.size() / 2)));
}

/// Asks each open question of `board`, which is the reading of `source`, and reads the text again after each reply.
BoardReading ask_open_questions(BoardReading board, RowSource& source, const StatedRules& stated,
                                bool rules_were_chosen, Keyboard& keyboard) {
  std::string asked;
  while (const Question* question = board.open_question()) {
    const bool is_again = std::exchange(asked, question->id) == question->id;
    print_wrapped({is_again ? styled(translate(Message("rows.bad_reply")), "1;31") : ""});
    for (const Message& line : question_lines(board, *question)) print_wrapped({translate(line)});
    if (question->typing) print_wrapped({translate(*question->typing)});
    const std::optional<std::string> typed = keyboard.read(translate(Message("rows.prompt")));
    const std::optional<Request> request = read_request(typed.value_or("/quit"));
    if (request && request->prefixed) throw Error(Message("rows.unanswered"));
    const std::u32string letter = fold(trim(*typed));
    const std::size_t choice = letter.size() == 1 ? letter[0] - U'a' : question->choices.size();
    source.text.replies[question->id] = choice < question->choices.size() ? question->choices[choice].reply : *typed;
    board = studied(source, stated, rules_were_chosen);
  }
  return board;
}

}  // namespace

Option rows_file_option() { return file_option("file", "rows.option.file"); }

RowSource row_source(const std::optional<std::string>& path, const std::vector<std::string>& operands) {
  return {path, {path ? read_file(*path, std::max(max_row_file_bytes, max_save_bytes)) : "", operands}};
}

BoardReading asked_board(RowSource& source, const StatedRules& stated, bool rules_were_chosen, Keyboard& keyboard) {
  return ask_open_questions(studied(source, stated, rules_were_chosen), source, stated, rules_were_chosen, keyboard);
}

BoardReading chosen_board(const Arguments& arguments, RowSource& source, const StatedRules& stated,
                          bool rules_were_chosen) {
  if (!source.path && source.text.rows.empty()) return {stated.preset, stated.rules};
  BoardReading board = studied(source, stated, rules_were_chosen);
  const Question* question = board.open_question();
  if (question == nullptr) return board;
  if (is_interactive() && !arguments.has("json")) {
    Keyboard keyboard;
    return ask_open_questions(std::move(board), source, stated, rules_were_chosen, keyboard);
  }
  std::vector<Message> lines = question_lines(board, *question);
  if (board.lines[question->line].number > 0) lines[0] = in_file(source, lines[0]);
  if (const auto options = other_options(stated, source.text)) lines.push_back(*options);
  const std::string options = as_options(as_choice({board.preset, board.rules}));
  lines.push_back(
      Message(board.rules == stated.rules ? "rows.to_complete" : "rows.to_complete_under").with("options", options));
  for (const ReadLine& line : board.lines) {
    const std::string answer = line.answer ? to_text(board.rules, *line.answer) : "?";
    if (line.guess) lines.push_back(Message::text(to_text(board.rules, *line.guess) + '=' + answer));
    if (!line.guess && line.use == ReadLine::Use::asked) lines.push_back(Message::text("? # " + line.text));
  }
  throw Error(one_below_another(lines));
}

std::optional<Message> other_options(const StatedRules& stated, const BoardText& text) {
  std::vector<Message> options;
  for (const OtherRules& other : other_rules_for(stated, text, language())) {
    options.push_back(describe(other, Message::text(as_options(other.choice))));
  }
  if (options.empty()) return std::nullopt;
  return Message("notes.other_options").with("options", Message::one_of(options));
}

Json reading_output(const BoardReading& reading) {
  return protocol::object_of({{"skipped", protocol::skipped_json(reading)},
                              {"assumed", reading.assumed ? Json(translate(*reading.assumed)) : Json()},
                              {"unapplied", reading.unapplied},
                              {"rules", protocol::stated_rules_json(reading.preset, reading.rules)}});
}

}  // namespace mastermind::cli
