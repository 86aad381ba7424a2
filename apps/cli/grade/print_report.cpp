#include "cli/grade/print_report.hpp"

#include <algorithm>

#include "classroom/marks/words.hpp"
#include "mastermind/base/utf8.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"
#include "terminal/scoring_table.hpp"

namespace mastermind::cli {
namespace {

constexpr std::string_view detail_indent = "      ";

std::string indented_prose(const Message& message, std::string_view indent) {
  std::string text;
  for (const std::string& line : wrap_text(translate(message), terminal_columns() - static_cast<int>(indent.size()))) {
    text.append(indent).append(line).append("\n");
  }
  return text;
}

std::string explanation_text(const classroom::Explanation& explanation, std::string_view indent) {
  const std::string code = std::string(indent) + "    " + styled(explanation.code, "36") + '\n';
  return indented_prose(explanation.text, indent) + (explanation.code.empty() ? "" : code);
}

/// A syntax error is told once, for the file.
bool is_files_own_trouble(const classroom::FunctionFindings& function, const classroom::FileFindings& file) {
  return function.trouble && file.problem && is_same_trouble(*function.trouble, *file.problem);
}

std::string failure_text(const classroom::FunctionFindings& function) {
  TableRows rows;
  for (const auto& [label, value] : facts_of(function)) rows.push_back({translate(label), translate(value)});
  std::string text = rows.empty() ? "" : format_table(rows, {}, detail_indent);
  for (const classroom::Explanation& explanation : explanations_of(function)) {
    text += explanation_text(explanation, detail_indent);
  }
  if (function.counterexample && function.counterexample->scoring) {
    const auto& pair = function.counterexample->scoring;
    text += '\n' + scoring_table(pair->rules, explain_score(pair->rules, pair->secret, pair->guess), detail_indent);
  }
  return text;
}

std::string verdict_text(const classroom::FunctionFindings& function) {
  int width = 0;
  for (std::size_t i = 0; i < names_of(classroom::Verdict{}).size(); ++i) {
    width = std::max(width, display_width(translate(in_words(static_cast<classroom::Verdict>(i)))));
  }
  const char* style = function.verdict == classroom::Verdict::missing ? "33" : "1;31";
  return pad_right(styled(translate(in_words(function.verdict)), function.passes() ? "32" : style), width);
}

std::string function_text(const classroom::FunctionFindings& function, const classroom::FileFindings& file) {
  std::string remarks;
  const bool is_told = is_files_own_trouble(function, file);
  for (const Message& remark : is_told ? std::vector<Message>() : remarks_on(function)) {
    remarks += (remarks.empty() ? "  (" : translate(Message("grade.remark_joint")) + ' ') + translate(remark);
  }
  std::string text = "  " + verdict_text(function) + "  " + std::string(function.name);
  text += remarks + (remarks.empty() ? "\n" : ")\n");
  if (function.games) {
    const Message games = Message("grade.games").with("games", function.games->games());
    text += indented_prose(
        games.with("average", classroom::average_in_words(*function.games)).with("max", function.games->max()),
        detail_indent);
  }
  if (const std::string failure = is_told ? "" : failure_text(function); !failure.empty()) text += failure + '\n';
  return text;
}

std::string file_text(const classroom::FileFindings& file) {
  std::string text = styled(printable(file.path), "1");
  if (file.counted() > 0) text += "  " + std::to_string(file.passed()) + '/' + std::to_string(file.counted());
  text += '\n';
  if (file.problem) {
    text += "  " + styled(translate(in_words(*file.problem)), "31") + '\n';
    const std::string code = shown_code(file.problem->line);
    if (!code.empty()) text += std::string(detail_indent) + styled(code, "36") + '\n';
    if (const auto meaning = meaning_of(*file.problem)) text += indented_prose(*meaning, "  ");
  }
  if (!file.problem && file.functions.empty()) text += indented_prose(Message("grade.companion"), "  ");
  for (const classroom::FunctionFindings& function : file.functions) text += function_text(function, file);
  for (const classroom::StandIn& stand_in : file.stand_ins) text += indented_prose(explanation_of(stand_in).text, "  ");
  for (const classroom::Trouble& trouble : file.cut_short) {
    text += "  " + styled(translate(cut_short_in_words(trouble)), trouble.is_error() ? "31" : "2") + '\n';
  }
  return text.ends_with("\n\n") ? text : text + '\n';
}

std::string ranking_text(const classroom::ClassFindings& findings) {
  TableRows rows;
  std::vector<double> averages;
  const auto rank = [&](const std::string& name, const Totals& games) {
    const auto place = std::upper_bound(averages.begin(), averages.end(), games.average());
    rows.insert(rows.begin() + (place - averages.begin()),
                {translate(classroom::average_in_words(games)), std::to_string(games.max()), name});
    averages.insert(place, games.average());
  };
  for (const classroom::Yardstick& yardstick : findings.yardsticks) {
    rank(styled(translate(in_words(yardstick)), "36"), yardstick.games);
  }
  for (const classroom::FileFindings& file : findings.files) {
    for (const classroom::FunctionFindings& function : file.functions) {
      if (function.games) rank(printable(file.path), *function.games);
    }
  }
  rows.insert(rows.begin(), {translate(Message("grade.column.average")), translate(Message("grade.column.max"))});
  return styled(translate(Message("grade.ranking")), "1") + '\n' +
         format_table(rows, {Align::right, Align::right}, "  ") + '\n';
}

std::string skipped_text(const std::vector<std::string>& skipped) {
  constexpr std::size_t most_shown = 20;
  std::string text = translate(Message("grade.skipped").with("count", skipped.size())) + '\n';
  for (std::size_t i = 0; i < std::min(skipped.size(), most_shown); ++i) text += "  " + printable(skipped[i]) + '\n';
  return text + (skipped.size() > most_shown ? "  …\n\n" : "\n");
}

}  // namespace

void print_report(const classroom::ClassFindings& findings) {
  int graded = 0;
  int right = 0;
  for (const classroom::FileFindings& file : findings.files) {
    write_text(file_text(file));
    if (file.functions.empty() && !file.problem) continue;
    ++graded;
    const auto is_error = [](const classroom::Trouble& trouble) { return trouble.is_error(); };
    right += file.passes() && std::none_of(file.cut_short.begin(), file.cut_short.end(), is_error) ? 1 : 0;
  }
  if (!findings.yardsticks.empty()) write_text(ranking_text(findings));
  if (!findings.skipped.empty()) write_text(skipped_text(findings.skipped));
  print_line(Message("grade.total").with("graded", graded).with("right", right));
}

}  // namespace mastermind::cli
