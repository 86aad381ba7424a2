#include "cli/grade/print_report.hpp"

#include <algorithm>
#include <set>

#include "classroom/grade/grader.hpp"
#include "classroom/marks/marks.hpp"
#include "classroom/marks/words.hpp"
#include "classroom/report/handback.hpp"
#include "cli/grade/class_table.hpp"
#include "cli/grade/options.hpp"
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

std::string explanation_text(const classroom::Note& explanation, std::string_view indent) {
  const std::string code = std::string(indent) + "    " + styled(explanation.code, "36") + '\n';
  return indented_prose(explanation.text, indent) + (explanation.code.empty() ? "" : code);
}

/// Whether a function failed on the file's own syntax error, which is printed once for the whole file.
bool is_problem_of_file(const classroom::FunctionResult& function, const classroom::FileResult& file) {
  return function.problem && file.problem && is_same_problem(*function.problem, *file.problem);
}

/// Every line gets a sign in its margin, so that typed lines stand out without colours, and nothing printed can pass
/// for one.
std::string transcript_text(const classroom::FunctionResult& function, bool is_whole) {
  if (function.transcript.empty()) return "";
  std::string text = indented_prose(transcript_label(function), detail_indent);
  const auto add = [&](const std::string& line) { text.append(detail_indent).append("  ").append(line) += '\n'; };
  const auto add_all = [&](const std::vector<classroom::Exchange>& lines) {
    for (const classroom::Exchange& line : lines) {
      if (!line.printed.empty() || !line.typed) add("| " + line.printed);
      if (line.typed) add(styled("> " + *line.typed, "1;36"));
    }
  };
  const classroom::ShownTranscript shown = shown_transcript(function, is_whole);
  add_all(shown.start);
  if (shown.gap) add(translate(*shown.gap));
  add_all(shown.end);
  return text;
}

std::string explanations_text(const std::vector<classroom::Note>& explanations) {
  std::string text;
  for (const classroom::Note& explanation : explanations) text += explanation_text(explanation, detail_indent);
  return text;
}

std::string failure_text(const classroom::FunctionResult& function, bool is_whole) {
  TableRows rows;
  for (const auto& [label, value] : facts_of(function)) rows.push_back({translate(label), translate(value)});
  std::string text = rows.empty() ? "" : format_table(rows, {}, detail_indent);
  text += explanations_text(explanations_of(function)) + transcript_text(function, is_whole);
  if (function.counterexample && function.counterexample->scoring) {
    const auto& pair = function.counterexample->scoring;
    text += '\n' + scoring_table(pair->rules, explain_score(pair->rules, pair->secret, pair->guess), detail_indent);
  }
  return text;
}

const char* verdict_style(const classroom::FunctionResult& function) {
  if (function.passes()) return "32";
  return function.verdict == classroom::Verdict::missing || function.verdict == classroom::Verdict::unsure ? "33"
                                                                                                           : "1;31";
}

std::string verdict_text(const classroom::FunctionResult& function) {
  int width = 0;
  for (std::size_t i = 0; i < names_of(classroom::Verdict{}).size(); ++i) {
    width = std::max(width, display_width(translate(in_words(static_cast<classroom::Verdict>(i)))));
  }
  return pad_right(styled(translate(in_words(function.verdict)), verdict_style(function)), width);
}

std::string function_text(const classroom::FunctionResult& function, const classroom::FileResult& file, bool is_whole) {
  std::string text = "  " + verdict_text(function) + "  " + translate(classroom::name_in_words(function.name));
  if (function.is_empty) return text + "  (" + translate(Message("class.not_written")) + ")\n";
  std::string remarks;
  const bool is_told = is_problem_of_file(function, file);
  for (const Message& remark : is_told ? std::vector<Message>() : remarks_on(function)) {
    remarks += (remarks.empty() ? "  (" : translate(Message("grade.remark_joint")) + ' ') + translate(remark);
  }
  text += remarks + (remarks.empty() ? "\n" : ")\n");
  if (function.games) {
    const Message games = Message("grade.games").with("games", function.games->games());
    text += indented_prose(
        games.with("average", classroom::average_in_words(*function.games)).with("max", function.games->max()),
        detail_indent);
  }
  const std::string failure = is_told ? explanations_text(mends_in_words(function)) : failure_text(function, is_whole);
  return failure.empty() ? text : text + failure + '\n';
}

std::string file_text(const classroom::FileResult& file, bool is_whole) {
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
  for (const classroom::FunctionResult& function : file.functions) text += function_text(function, file, is_whole);
  for (const classroom::StandIn& stand_in : file.stand_ins) text += indented_prose(explanation_of(stand_in).text, "  ");
  for (const classroom::Problem& problem : file.cut_short) {
    text += "  " + styled(translate(cut_short_in_words(problem)), problem.is_error() ? "31" : "2") + '\n';
  }
  return text.ends_with("\n\n") ? text : text + '\n';
}

std::string ranking_text(const classroom::ClassResult& result) {
  TableRows rows;
  std::vector<double> averages;
  const auto rank = [&](const std::string& name, const Totals& games) {
    const auto place = std::upper_bound(averages.begin(), averages.end(), games.average());
    rows.insert(rows.begin() + (place - averages.begin()),
                {translate(classroom::average_in_words(games)), std::to_string(games.max()), name});
    averages.insert(place, games.average());
  };
  for (const classroom::Baseline& baseline : classroom::classic_baselines()) {
    rank(styled(translate(in_words(baseline)), "36"), baseline.games);
  }
  for (const classroom::FileResult* file : result.files()) {
    for (const classroom::FunctionResult& function : file->functions) {
      if (function.games) rank(printable(file->path), *function.games);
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

void print_part(const Message& title, const std::string& text, Stream stream = Stream::out) {
  if (!text.empty()) write_text('\n' + styled(translate(title), "1", stream) + '\n' + text, stream);
}

std::string hanging(const std::string& text) {
  std::string lines;
  for (const std::string& line : wrap_text(text, terminal_columns() - 4))
    lines += (lines.empty() ? "  " : "    ") + line + '\n';
  return lines;
}

std::string faults_text(const classroom::ClassSummary& summary) {
  constexpr std::size_t most_shown = 5;
  TableRows rows;
  for (const classroom::CommonFault& common : summary.faults) {
    if (rows.size() == most_shown || common.pupils.size() < 2) break;
    rows.push_back({std::to_string(common.pupils.size()), translate(classroom::name_in_words(common.function)),
                    translate(common.fault)});
  }
  return rows.empty() ? "" : format_table(rows, {Align::right}, "  ");
}

std::string checks_text(const classroom::ClassResult& result) {
  std::string text;
  for (const Message& notice : result.summary.notices) text += hanging(translate(notice));
  for (const classroom::PupilResult& pupil : result.pupils) {
    for (const Message& doubt : pupil.mark.own_doubts()) {
      text += hanging(translate(Message("grade.about").with("function", pupil.name).with("remark", doubt)));
    }
    for (const classroom::FunctionMark& mark : pupil.mark.functions) {
      const classroom::FunctionResult& function = pupil.function(mark.name).result;
      if (pupil.mark.own_doubts().empty() || !function.needs_teacher() || function.transcript.empty() ||
          result.pupils.size() == 1)
        continue;
      const Message title =
          Message("class.transcript_of").with("name", pupil.name).with("function", classroom::name_in_words(mark.name));
      text += hanging(translate(title)) + transcript_text(function, false);
    }
  }
  std::set<std::string> shared;
  for (const classroom::PupilResult& pupil : result.pupils) {
    for (const classroom::Doubt& doubt : pupil.mark.doubts) {
      if (doubt.is_shared && doubt.is_pending() && shared.insert(translate(doubt.words)).second)
        text += hanging(translate(doubt.words));
    }
  }
  return text;
}

std::string left_out_text(const classroom::LeftOut& left_out) {
  constexpr std::size_t most_shown = 20;
  std::string text;
  for (const auto& [reason, paths] : by_reason(left_out)) {
    text += hanging(translate(reason));
    for (std::size_t i = 0; i < std::min(paths.size(), most_shown); ++i) text += "    " + printable(paths[i]) + '\n';
    if (paths.size() > most_shown) {
      text += "    " + translate(Message("grade.more_left_out").with("count", paths.size() - most_shown)) + '\n';
    }
  }
  return text;
}

}  // namespace

void print_verdicts(const classroom::ClassResult& result, const std::optional<std::string>& details) {
  std::set<const classroom::FileResult*> named;
  for (const classroom::PupilResult& pupil : result.pupils) {
    if (!details || !is_named_by(*details, pupil.name)) continue;
    for (const classroom::FileResult& file : pupil.files) named.insert(&file);
  }
  const bool shows_all = result.pupils.size() <= 1 || details == everyone;
  int graded = 0;
  int right = 0;
  for (const classroom::FileResult* each : result.files()) {
    const classroom::FileResult& file = *each;
    if (shows_all || named.contains(each)) write_text(file_text(file, details.has_value()));
    if (file.functions.empty() && !file.problem) continue;
    ++graded;
    const auto is_error = [](const classroom::Problem& problem) { return problem.is_error(); };
    right += file.passes() && std::none_of(file.cut_short.begin(), file.cut_short.end(), is_error) ? 1 : 0;
  }
  if (result.has_ranking()) write_text(ranking_text(result));
  if (!result.handed_in.skipped.empty()) write_text(skipped_text(result.handed_in.skipped));
  print_line(Message("grade.total").with("graded", graded).with("right", right));
}

void print_marks(const classroom::ClassResult& result, bool is_detailed) {
  const auto count = std::count_if(result.pupils.begin(), result.pupils.end(),
                                   [](const auto& pupil) { return pupil.mark.total.has_value(); });
  const Message average = Message("gradebook.average")
                              .with("average", classroom::figure_in_words(result.summary.average.value_or(0)))
                              .with("count", count);
  const Message rest = is_detailed ? classroom::credit_rule(result.summary) : Message("grade.see_details");
  print_part(Message("class.marks").with("out_of", result.summary.out_of),
             class_table(result) + '\n' + (count > 1 ? hanging(translate(average)) : "") +
                 hanging(translate(scale_in_words(result.summary))) + hanging(translate(rest)));
  print_part(Message("class.faults"), faults_text(result.summary));
}

void print_comment(const classroom::PupilResult& pupil) {
  if (!pupil.review.comment) return;
  std::string text;
  for (const std::string& line : classroom::split(pupil.review.comment->text, '\n')) text += hanging(line);
  print_part(Message("grade.comment_on").with("name", pupil.name), text);
}

void print_handback(const classroom::ClassResult& result, const Handback& asked, Stream stream) {
  const auto prose = [](const std::vector<Message>& notes) {
    std::string text;
    for (const Message& note : notes) text += hanging(translate(note));
    return text;
  };
  if (asked.sheet || asked.reports || asked.column)
    print_part(Message("grade.back.unfinished"), prose(handback_warnings(result)), stream);
  if (asked.sheet) print_part(Message("grade.back.sheet"), prose(sheet_notes(result)), stream);
  if (asked.reports) print_part(Message("grade.back.reports"), prose(reports_notes(result)), stream);
  if (!asked.column) return;
  const classroom::MarkColumn column = mark_column(result);
  TableRows rows;
  for (const classroom::MarkColumn::Row& row : column.rows) {
    rows.push_back({printable(row.name), row.mark ? translate(classroom::figure_in_words(*row.mark)) : "-"});
  }
  print_part(Message("grade.back.column"),
             prose({column.order}) + format_table(rows, {Align::left, Align::right}, "  "), stream);
}

void print_doubts(const classroom::ClassResult& result) {
  print_part(Message("class.to_check"), checks_text(result));
  print_part(Message("class.left_out"), left_out_text(result.left_out));
}

}  // namespace mastermind::cli
