#include "classroom/marks/words.hpp"
#include "classroom/report/reports.hpp"

namespace mastermind::classroom {
namespace {

Json values_json(const std::vector<Value>& values);

Json value_json(const Value& value) {
  if (value.is_sequence()) return values_json(value.items);
  if (value.kind == Value::Kind::none) return nullptr;
  if (value.kind == Value::Kind::boolean) return value.number != 0;
  if (value.kind == Value::Kind::integer) return value.number;
  if (value.kind == Value::Kind::string) return value.text;
  return {{"python", value.text}};
}

Json values_json(const std::vector<Value>& values) {
  Json list = Json::array();
  for (const Value& value : values) list.push_back(value_json(value));
  return list;
}

void add_line(Json& json, const SourceLine& line) {
  if (line.number != 0) json["line"] = line.number;
  if (line.cell != 0) json["cell"] = line.cell;
}

Json trouble_json(const Trouble& trouble) {
  Json json{{"kind", std::string(name_of(trouble.kind))}, {"message", in_words(trouble).in(Language::english)}};
  if (!trouble.file.empty()) json["file"] = trouble.file;
  add_line(json, trouble.line);
  return json;
}

Json counterexample_json(const Counterexample& example) {
  Json json{{"args", values_json(example.arguments)},
            {"expected", example.wanted ? Json(example.wanted->in(Language::english)) : value_json(example.expected)},
            {"got", value_json(example.got)}};
  if (example.seen) json["seen"] = example.seen->in(Language::english);
  if (example.modified) json["args_after"] = values_json(*example.modified);
  return json;
}

Json games_json(const Totals& games) {
  return {{"games", games.games()}, {"total", games.total()}, {"average", games.average()}, {"max", games.max()}};
}

Json function_json(const FunctionFindings& function) {
  Json json{{"name", std::string(function.name)}, {"verdict", std::string(name_of(function.verdict))}};
  if (function.line.number != 0) {
    json[function.verdict == Verdict::missing ? "similar" : "defined_as"] = function.spelling;
    add_line(json, function.line);
  }
  if (function.is_optional) json["optional"] = true;
  for (const Reading reading : function.readings) json["readings"].push_back(std::string(name_of(reading)));
  if (function.mistake) json["mistake"] = std::string(name_of(*function.mistake));
  if (function.trouble) {
    json["problem"] = trouble_json(*function.trouble);
    if (function.counterexample) json["problem"]["args"] = values_json(function.counterexample->arguments);
  } else if (function.counterexample) {
    json["counterexample"] = counterexample_json(*function.counterexample);
  }
  if (const auto meaning = function.trouble ? meaning_of(*function.trouble) : std::nullopt) {
    json["hints"].push_back(meaning->in(Language::english));
  }
  for (const Message& hint : function.hints) json["hints"].push_back(hint.in(Language::english));
  if (function.games) json["play"] = games_json(*function.games);
  return json;
}

Json file_json(const FileFindings& file) {
  Json json{{"path", file.path}, {"passed", file.passed()}, {"out_of", file.counted()}, {"functions", Json::array()}};
  for (const FunctionFindings& function : file.functions) json["functions"].push_back(function_json(function));
  if (file.problem) json["problem"] = trouble_json(*file.problem);
  for (const Trouble& trouble : file.cut_short) json["cut_short"].push_back(trouble_json(trouble));
  for (const StandIn& stand_in : file.stand_ins) {
    json["stand_ins"].push_back({{"name", stand_in.function},
                                 {"defined_as", stand_in.spelling},
                                 {"message", explanation_of(stand_in).text.in(Language::english)}});
  }
  return json;
}

Json marked_pupil_json(const MarkedPupil& marked, const ClassMarks& marks) {
  const PupilResult& pupil = marked.result;
  Json json{{"name", pupil.name},   {"mark", marked.mark},        {"out_of", marks.out_of},
            {"files", pupil.files}, {"functions", Json::array()}, {"taken", pupil.taken}};
  for (std::size_t i = 0; i < marks.functions.size(); ++i) {
    const FunctionResult& function = pupil.functions[i];
    Json one{{"name", function.name},
             {"verdict", name_of(function.verdict)},
             {"weight", marks.functions[i].weight},
             {"credit", name_of(function.credit)},
             {"percent", percent_of(function.credit)}};
    if (!function.file.empty()) one["file"] = function.file;
    if (!function.mistake.empty()) one["mistake"] = function.mistake;
    json["functions"].push_back(one);
  }
  if (!pupil.problems.empty()) json["problem"] = pupil.problems.front().text.en;
  for (const Sentence& doubt : pupil.doubts) json["doubts"].push_back(doubt.en);
  return json;
}

}  // namespace

Json report_json(const ClassFindings& findings, const ClassMarks& marks, const LeftOut& left_out) {
  Json json{{"files", Json::array()}, {"skipped", findings.skipped}};
  for (const FileFindings& file : findings.files) json["files"].push_back(file_json(file));
  for (const Yardstick& yardstick : findings.yardsticks) {
    json["yardsticks"][std::string(yardstick.name)] = games_json(yardstick.games);
  }
  json["pupils"] = Json::array();
  for (const MarkedPupil& pupil : marks.pupils) json["pupils"].push_back(marked_pupil_json(pupil, marks));
  json["scale"] = scale_in_words(marks).in(Language::english);
  if (!marks.unmarked.empty()) json["not_marked"] = marks.unmarked;
  for (const auto& [reason, paths] : by_reason(left_out)) {
    for (const std::string& path : paths) json["left_out"].push_back(path);
    json["reasons"].push_back({{"message", reason.in(Language::english)}, {"paths", paths}});
  }
  for (const std::vector<std::string>& group : marks.look_alikes) json["look_alikes"].push_back(group);
  for (const Message& notice : marks.notices) json["notices"].push_back(notice.in(Language::english));
  json["python"] = nullptr;
  for (const FileFindings& file : findings.files) {
    if (!file.python.empty()) json["python"] = file.python;
  }
  return json;
}

}  // namespace mastermind::classroom
