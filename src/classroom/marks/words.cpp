#include "classroom/marks/words.hpp"

#include <algorithm>

#include "classroom/work/file_names.hpp"
#include "mastermind/base/names.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

Message grade_message(const char* prefix, std::string_view name) { return Message(prefix + std::string(name)); }

}  // namespace

Message in_words(Verdict verdict) { return grade_message("grade.verdict.", name_of(verdict)); }

Message in_words(Reading reading) { return grade_message("grade.reading.", name_of(reading)); }

Message in_words(const Trouble& trouble) {
  if (trouble.cause) return *trouble.cause;
  Message what = grade_message("grade.trouble.", name_of(trouble.kind)).with("text", trouble.text);
  if (!trouble.older_python.empty()) {
    what = Message("grade.newer_python").with("what", what).with("version", trouble.older_python);
  }
  if (trouble.line.number == 0) return what;
  return Message(trouble.file.empty() ? "grade.at_line" : "grade.at_file_line")
      .with("file", trouble.file)
      .with("line", in_words(trouble.line))
      .with("what", what);
}

Message kind_in_words(const Trouble& trouble) {
  if (trouble.kind == Trouble::Kind::syntax) return Message("class.fault.syntax");
  return in_words(Trouble{trouble.kind, trouble.text.substr(0, trouble.text.find(':'))});
}

Message cut_short_in_words(const Trouble& trouble) {
  return Message(trouble.is_error() ? "grade.crashes" : "grade.cut_short").with("trouble", in_words(trouble));
}

Message in_words(const Yardstick& yardstick) { return grade_message("grade.yardstick.", yardstick.name); }

Message look_alikes_in_words(const std::vector<std::string>& pupils) {
  constexpr std::size_t most_named = 40;
  return Message("class.look_alikes").with("pupils", some_of(pupils, most_named));
}

Message mistake_in_words(const FunctionFindings& function) {
  return grade_message("grade.mistake.", name_of(*function.mistake)).with("helper", function.helper);
}

Message advice_on(const FunctionFindings& function) {
  return grade_message("grade.advice.", name_of(*function.mistake)).with("helper", function.helper);
}

Message average_in_words(const Totals& games) { return Message::decimal(games.average(), 3); }

Message expected_in_words(const Counterexample& example) {
  return example.wanted.value_or(Message::text(python_text(example.expected)));
}

Message got_in_words(const Counterexample& example) {
  return example.seen.value_or(Message::text(python_text(example.got)));
}

std::vector<Message> remarks_on(const FunctionFindings& function) {
  std::vector<Message> remarks;
  if (function.verdict == Verdict::missing && function.line.number != 0) {
    const bool is_nested = fold(function.spelling) == fold(function.name);
    const Message remark(is_nested ? "grade.nested" : "grade.near_name");
    remarks.push_back(remark.with("name", function.spelling).with("line", in_words(function.line)));
  }
  if (!function.counts()) remarks.push_back(Message("grade.optional"));
  if (function.trouble) remarks.push_back(in_words(*function.trouble));
  if (function.mistake) remarks.push_back(mistake_in_words(function));
  for (const Reading reading : function.readings) remarks.push_back(in_words(reading));
  return remarks;
}

std::vector<std::pair<Message, Message>> facts_of(const FunctionFindings& function) {
  if (!function.counterexample) return {};
  const Counterexample& example = *function.counterexample;
  std::vector<std::pair<Message, Message>> facts{
      {Message("grade.call"), Message::text(python_text(function.spelling, example.arguments))}};
  if (!example.modified || (example.got != example.expected && function.credit != Credit::changes_arguments)) {
    facts.emplace_back(Message("grade.expected"), expected_in_words(example));
    if (!function.trouble) facts.emplace_back(Message("grade.got"), got_in_words(example));
  }
  for (std::size_t i = 0; example.modified && i < std::min(example.modified->size(), example.arguments.size()); ++i) {
    if ((*example.modified)[i] == example.arguments[i]) continue;
    facts.emplace_back(Message("grade.afterwards").with("number", i + 1),
                       Message::text(python_text((*example.modified)[i])));
  }
  return facts;
}

std::string shown_code(const SourceLine& line) {
  constexpr std::size_t longest = 160;
  std::string code = trim(line.code);
  std::replace(code.begin(), code.end(), '\t', ' ');
  return printable(excerpt(code, longest));
}

std::vector<Explanation> explanations_of(const FunctionFindings& function) {
  std::vector<Explanation> explanations;
  const SourceLine& line = function.trouble ? function.trouble->line : function.shown;
  if (const std::string code = shown_code(line); !code.empty()) {
    explanations.push_back({Message("grade.look_at").with("line", in_words(line)), code});
  }
  if (const auto meaning = function.trouble ? meaning_of(*function.trouble) : std::nullopt) {
    explanations.push_back({*meaning});
  }
  for (const Message& hint : function.hints) explanations.push_back({hint});
  if (function.mistake) explanations.push_back({advice_on(function)});
  return explanations;
}

Explanation explanation_of(const StandIn& stand_in) {
  return {Message("grade.stand_in").with("name", stand_in.spelling).with("function", stand_in.function),
          shown_code(stand_in.line)};
}

}  // namespace mastermind::classroom
