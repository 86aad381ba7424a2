#include "classroom/check/reply.hpp"

#include "mastermind/base/utf8.hpp"

namespace mastermind::classroom {
namespace {

const Json& items_in(const Json& object, const char* name) {
  static const Json no_items = Json::array();
  return object.contains(name) ? object[name] : no_items;
}

Value value_from_harness(const Json& json) {
  if (json.is_string()) return Value::string(json.get<std::string>());
  if (json.is_boolean()) return Value::boolean(json.get<bool>());
  if (json.is_number()) return Value::integer(json.get<std::int64_t>());
  if (json.is_null()) return {};
  const auto kind = json.at(0).get<std::string>();
  if (kind == "huge" || kind == "other") {
    return {.kind = kind == "huge" ? Value::Kind::huge : Value::Kind::other, .text = json.at(1).get<std::string>()};
  }
  Value sequence = kind == "list" ? Value::list({}) : Value::tuple({});
  for (std::size_t i = 1; i < json.size(); ++i) sequence.items.push_back(value_from_harness(json[i]));
  return sequence;
}

Problem problem_from_harness(const Json& json, const Program& program, const std::string& python) {
  std::string file = string_field(json, "file");
  if (printable(file) == printable(program.main)) file.clear();
  return {.kind = enum_field<Problem::Kind>(json, "kind"),
          .text = string_field(json, "text"),
          .file = file,
          .line = program.line_at(file, int_field(json, "line")),
          .too_old_python = json.value("newer", false) ? python : "",
          .input_name = json.value("typed", ""),
          .follows_skipped_statement = json.value("skipped", false)};
}

std::vector<Outline::Function> functions_from_harness(const Json& list, const Program& program) {
  std::vector<Outline::Function> functions;
  for (const Json& json : list) {
    Outline::Function function{string_field(json, "name"), string_field(json, "as"),
                               program.line_at("", int_field(json, "line")), bool_field(json, "callable")};
    function.stub = program.line_at("", json.value("stub", 0));
    if (json.contains("parameters")) {
      function.parameters = int_field(json, "parameters");
      function.is_empty = bool_field(json, "empty");
      function.unread = strings_field(json, "unread");
      for (const Json& lines : items_in(json, "returns"))
        function.returns.emplace_back(lines.at(0).get<int>(), lines.at(1).get<int>());
    }
    functions.push_back(std::move(function));
  }
  return functions;
}

}  // namespace

HarnessReply read_reply(const Json& json, const Program& program, const std::string& python) {
  HarnessReply reply;
  Outline& outline = reply.outline;
  outline.python = json.value("python", python);
  if (json.contains("imports")) {
    outline.functions = functions_from_harness(items_in(json, "functions"), program);
    outline.others = functions_from_harness(items_in(json, "others"), program);
    outline.imports = strings_field(json, "imports");
    outline.fingerprint = string_field(json, "fingerprint");
    outline.has_main = bool_field(json, "has_main");
  }
  for (const Json& note : items_in(json, "notes")) {
    reply.notes.push_back(problem_from_harness(note, program, outline.python));
  }
  for (const Json& result : items_in(json, "results")) reply.results.push_back(value_from_harness(result));
  if (json.contains("problem")) reply.problem = problem_from_harness(json["problem"], program, outline.python);
  for (const char32_t mark : decode_utf8(json.value("order", ""))) {
    if (reply.order.emplace_back(mark - U'0') >= reply.results.size()) throw bad_field("order");
  }
  reply.failed_call = reply.order.size();
  if (json.contains("modified")) {
    reply.modifying_call = int_field(json, "modified");
    reply.modified = value_from_harness(field(json, "arguments")).items;
  }
  reply.printed = json.value("printed", "");
  reply.prints = json.value("prints", false);
  reply.run = json.value("run", Json());
  reply.seconds = json.value("seconds", 0.0);
  return reply;
}

}  // namespace mastermind::classroom
