#include "cli/coach/advice_report.hpp"

#include <algorithm>
#include <string>

#include "cli/dialogue/narration.hpp"
#include "cli/dialogue/repairs.hpp"
#include "mastermind/coach/choice_words.hpp"
#include "mastermind/game/board_notes.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/symbols.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"
#include "terminal/pegs.hpp"

namespace mastermind::cli {
namespace {

/// Lays out the codes that still fit side by side. Without `all`, they take two lines at most.
Lines candidate_lines(const Rules& rules, const Advice& advice, bool all) {
  const std::string gap = has_long_names(rules) ? ", " : "  ";
  const int columns = terminal_columns() - 5;
  Lines lines;
  std::size_t shown = 0;
  for (const Code& code : advice.candidates) {
    const std::string text = painted_code(rules, code);
    const bool fits = !lines.empty() && display_width(lines.back() + gap + text) <= columns;
    if (!fits && !all && lines.size() == 2) break;
    if (!fits) lines.emplace_back();
    lines.back() += (fits ? gap : "  ") + text;
    ++shown;
  }
  if (!lines.empty() && (advice.sampled || static_cast<double>(shown) < advice.remaining)) lines.back() += "  …";
  return lines;
}

Lines remaining_lines(const Rules& rules, const Advice& advice, bool all) {
  const Count count = advice.fitting();
  if (count.is_unknown() && advice.candidates.empty()) return {translate(Message("hint.none_found"))};
  const Message counted = Message(count.exact ? "hint.remaining" : "hint.estimated").with("count", figure_of(count));
  Lines lines{translate(count.is_unknown() ? Message("hint.uncounted") : counted)};
  append(lines, candidate_lines(rules, advice, all));
  return lines;
}

Lines outlook_table(const Rules& rules, const Comparison& comparison, bool sampled) {
  std::vector<Outlook> outlooks{comparison.chosen};
  outlooks.insert(outlooks.end(), comparison.runners_up.begin(), comparison.runners_up.end());
  TableRows table(1);
  for (const char* key : {"hint.column.guess", "hint.column.average", "hint.column.worst", "hint.column.answers",
                          "hint.column.can_win", "hint.column.guesses"}) {
    table.front().push_back(styled(translate(Message(key)), "2"));
  }
  if (!comparison.chosen.guesses) table.front().pop_back();
  for (const Outlook& outlook : outlooks) {
    table.push_back({painted_code(rules, outlook.guess),
                     translate(sampled ? figure_of({outlook.average, false}) : Message::decimal(outlook.average, 2)),
                     translate(figure_of({outlook.worst, !sampled})),
                     (sampled ? "≥" : "") + std::to_string(outlook.answers),
                     translate(Message(outlook.can_win ? "hint.yes" : "hint.no"))});
    if (outlook.guesses) table.back().push_back(translate(Message::decimal(*outlook.guesses, 3)));
  }
  const std::string text =
      format_table(table, {Align::left, Align::right, Align::right, Align::right, Align::left, Align::right}, "  ");
  return wrap_text(text.substr(0, text.size() - 1), terminal_columns());
}

Lines guess_lines(const assistant::View& view, const Advice& advice) {
  const Rules& rules = view.state.rules;
  Lines lines{styled(translate(Message("hint.play")), "1") + ' ' + painted_code(rules, advice.guess)};
  if (view.tells_proof) lines.back() += ' ' + translate(Message("hint.proven"));
  if (advice.substitute) lines.push_back(translate(describe_substitute(view.state.player.tree != nullptr)));
  const std::vector<Message> probe = describe_probe(rules, view.state.rows, advice);
  for (const Message& sentence : probe) lines.push_back(painted(sentence));
  if (!probe.empty()) lines.back() += ' ' + translate(Message("probe.avoid"));
  if (!advice.comparison) {
    lines.push_back(translate(Message("hint.no_table")));
    return lines;
  }
  lines.push_back(translate(Message("hint.table")));
  append(lines, outlook_table(rules, *advice.comparison, advice.sampled));
  if (const auto choice = describe_choice(rules, advice)) lines.push_back(painted(*choice));
  return lines;
}

Lines result_lines(const assistant::View& view, const Advice& advice, bool all) {
  const Rules& rules = view.state.rules;
  const std::vector<Row>& rows = view.state.rows;
  if (const auto& found = advice.contradiction) {
    return contradiction_lines(rules, rows, *found, all ? found->repairs.size() : repairs_shown);
  }
  const Message guess = code_words(rules, advice.guess);
  if (advice.winning_row > 0) {
    return {painted(Message("hint.solved").with("row", advice.winning_row).with("code", guess))};
  }
  Lines lines = remaining_lines(rules, advice, all);
  if (rows.empty() && !all) lines.resize(1);
  if (!advice.deductions.empty()) lines.push_back(translate(Message("hint.deductions")));
  for (const Deduction& deduction : advice.deductions) lines.push_back("  " + painted(describe(rules, deduction)));
  lines.emplace_back();
  if (view.phase == assistant::Phase::last_code) {
    lines.push_back(styled(translate(describe_last_code(view.state)), "1") + ' ' + painted_code(rules, advice.guess));
  } else {
    append(lines, guess_lines(view, advice));
  }
  return lines;
}

}  // namespace

Lines advice_lines(const assistant::View& view, bool all) {
  if (!view.advice) return {translate(Message("cli.time_up"))};
  Lines lines;
  for (const Message& premise : describe_premises(view.state)) lines.push_back(translate(premise));
  append(lines, result_lines(view, *view.advice, all));
  return lines;
}

Lines numbered_rows(const Rules& rules, std::span<const Row> rows) {
  const View view{.setup = {.rules = rules}, .rows = {rows.begin(), rows.end()}};
  Lines lines;
  for (int row = 1; row < view.turn(); ++row) lines.push_back(row_text(view, row));
  return lines;
}

void print_wrapped(const Lines& lines) {
  for (const std::string& line : lines) {
    const bool wraps = is_terminal(Stream::out) && !line.empty();
    for (const std::string& part : wraps ? wrap_text(line, terminal_columns() - 1) : Lines{line}) print_line(part);
  }
}

void print_paragraph(const Message& message) { print_wrapped({translate(message), ""}); }

void print_reading(const BoardReading& reading) {
  if (const auto skipped = describe_skipped(reading.skipped)) print_line(*skipped, Stream::err);
  if (reading.assumed) print_paragraph(*reading.assumed);
}

}  // namespace mastermind::cli
