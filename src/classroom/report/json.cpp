#include "classroom/grade/grader.hpp"
#include "classroom/marks/words.hpp"
#include "classroom/report/handback.hpp"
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

Json problem_json(const Problem& problem) {
  Json json{{"kind", std::string(name_of(problem.kind))}, {"message", in_words(problem).in(Language::english)}};
  if (!problem.file.empty()) json["file"] = problem.file;
  add_line(json, problem.line);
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

Json function_json(const FunctionResult& function) {
  Json json{{"name", std::string(function.name)}, {"verdict", std::string(name_of(function.verdict))}};
  if (function.line.number != 0) {
    const char* relation = function.verdict == Verdict::missing ? "similar" : "defined_as";
    if (!function.spelling.empty()) json[relation] = function.spelling;
    add_line(json, function.line);
  }
  if (function.is_optional) json["optional"] = true;
  for (const Reading reading : function.readings) json["readings"].push_back(std::string(name_of(reading)));
  if (function.mistake) json["mistake"] = std::string(name_of(*function.mistake));
  if (function.problem) {
    json["problem"] = problem_json(*function.problem);
    if (function.counterexample) json["problem"]["args"] = values_json(function.counterexample->arguments);
  } else if (function.counterexample) {
    json["counterexample"] = counterexample_json(*function.counterexample);
  }
  if (const auto meaning = function.problem ? meaning_of(*function.problem) : std::nullopt) {
    json["hints"].push_back(meaning->in(Language::english));
  }
  for (const Message& hint : function.hints) json["hints"].push_back(hint.in(Language::english));
  for (const Exchange& exchange : function.transcript) {
    json["transcript"].push_back({{"printed", exchange.printed}});
    if (exchange.typed) json["transcript"].back()["typed"] = *exchange.typed;
  }
  for (const SourceLine& mend : function.mends) {
    json["mends"].push_back({{"code", mend.code}});
    add_line(json["mends"].back(), mend);
  }
  if (function.games) json["play"] = games_json(*function.games);
  return json;
}

Json file_json(const FileResult& file) {
  Json json{{"path", file.path}, {"passed", file.passed()}, {"out_of", file.counted()}, {"functions", Json::array()}};
  for (const FunctionResult& function : file.functions) json["functions"].push_back(function_json(function));
  if (file.problem) json["problem"] = problem_json(*file.problem);
  for (const Problem& problem : file.cut_short) json["cut_short"].push_back(problem_json(problem));
  for (const StandIn& stand_in : file.stand_ins) {
    json["stand_ins"].push_back({{"name", stand_in.function},
                                 {"defined_as", stand_in.spelling},
                                 {"message", explanation_of(stand_in).text.in(Language::english)}});
  }
  return json;
}

Json mark_json(const std::optional<double>& mark) { return mark ? Json(*mark) : Json(); }

/// Adds what the teacher entered, if anything.
void add_review(Json& json, const PupilResult& pupil, const ClassSummary& summary) {
  if (pupil.review.has_entries() || !summary.criteria.empty()) json["automatic_mark"] = mark_json(pupil.mark.automatic);
  if (pupil.mark.by_hand) json["by_hand"] = *pupil.mark.by_hand;
  if (pupil.review.absence) json["absent"] = true;
  if (pupil.review.comment) json["comment"] = pupil.review.comment->text;
  for (std::size_t i = 0; i < summary.criteria.size(); ++i) {
    const Criterion& criterion = summary.criteria[i];
    json["criteria"].push_back(
        {{"name", criterion.name}, {"points", mark_json(pupil.mark.criteria[i])}, {"out_of", criterion.points}});
  }
  if (!pupil.replaced.empty()) json["replaced"] = pupil.replaced;
}

Json marked_pupil_json(const PupilResult& pupil, const ClassSummary& summary) {
  Json json{{"name", pupil.name},       {"mark", mark_json(pupil.mark.total)}, {"out_of", summary.out_of},
            {"files", pupil.handed_in}, {"functions", Json::array()},          {"taken", pupil.taken}};
  for (std::size_t i = 0; i < summary.functions.size(); ++i) {
    const FunctionMark& mark = pupil.mark.functions[i];
    const ChosenFunction& function = pupil.function(mark.name);
    Json one{{"name", mark.name},
             {"verdict", name_of(function.result.verdict)},
             {"weight", summary.functions[i].weight},
             {"credit", name_of(mark.credit)},
             {"percent", mark.percent}};
    if (mark.by_hand) one["by_hand"] = rounded(*mark.by_hand);
    if (!function.file.empty()) one["file"] = function.file;
    if (function.result.mistake) one["mistake"] = name_of(*function.result.mistake);
    json["functions"].push_back(one);
  }
  if (const auto next = next_step(pupil)) json["next"] = next->in(Language::english);
  if (!pupil.problems.empty()) json["problem"] = pupil.problems.front().text.in(Language::english);
  for (const Message& doubt : pupil.mark.own_doubts()) json["doubts"].push_back(doubt.in(Language::english));
  add_review(json, pupil, summary);
  return json;
}

}  // namespace

Json report_json(const ClassResult& result) {
  const ClassSummary& summary = result.summary;
  const std::vector<const FileResult*> files = result.files();
  Json json{{"files", Json::array()}, {"skipped", result.handed_in.skipped}};
  for (const FileResult* file : files) json["files"].push_back(file_json(*file));
  if (result.has_ranking()) {
    for (const Baseline& known : classic_baselines())
      json["yardsticks"][std::string(known.name)] = games_json(known.games);
  }
  json["pupils"] = Json::array();
  for (const PupilResult& pupil : result.pupils) json["pupils"].push_back(marked_pupil_json(pupil, summary));
  json["scale"] = scale_in_words(summary).in(Language::english);
  if (!summary.unmarked.empty()) json["not_marked"] = summary.unmarked;
  for (const auto& [reason, paths] : by_reason(result.left_out)) {
    for (const std::string& path : paths) json["left_out"].push_back(path);
    json["reasons"].push_back({{"message", reason.in(Language::english)}, {"paths", paths}});
  }
  for (const std::vector<std::string>& group : summary.look_alikes) json["look_alikes"].push_back(group);
  for (const Message& notice : summary.notices) json["notices"].push_back(notice.in(Language::english));
  for (const Message& note : result.sheet ? sheet_notes(result) : std::vector<Message>()) {
    json["moodle"].push_back(note.in(Language::english));
  }
  json["python"] = nullptr;
  for (const FileResult* file : files) {
    if (!file->python.empty()) json["python"] = file->python;
  }
  return json;
}

}  // namespace mastermind::classroom
