#include "classroom/console.hpp"

#include <utility>

#include "classroom/check/reply.hpp"
#include "classroom/marks/words.hpp"
#include "mastermind/protocol/request.hpp"
#include "mastermind/protocol/values.hpp"

namespace mastermind::classroom {
namespace {

/// The longest that a program may work between two typed lines. The pupil can stop it sooner.
constexpr double console_seconds = 60;

Message console_message(std::string_view name) { return Message("classroom.console." + std::string(name)); }

std::optional<Message> console_advice(const Problem& problem) {
  const auto says = [&](std::string_view words) { return problem.text.find(words) != std::string::npos; };
  if (problem.kind == Problem::Kind::module) return console_message("module_advice");
  if (problem.kind == Problem::Kind::output) return Message("python.endless");
  if (says("FileNotFoundError")) return console_message("no_file");
  if (says("input expected at most")) return console_message("one_prompt");
  if (says("can't start new thread") || says("does not support processes")) return console_message("unsupported");
  return meaning_of(problem);
}

std::vector<Message> ending_in_words(const std::string& state, const HarnessReply& reply, const Program& program) {
  if (state != "ended") return {console_message(state)};
  if (const std::optional<Problem>& problem = reply.problem) {
    std::vector<Message> words{console_message(name_of(problem->kind)).with("text", problem->text)};
    if (const auto advice = console_advice(*problem)) words.push_back(*advice);
    return words;
  }
  if (!reply.run.value("is_silent", false)) return {console_message("ended")};
  std::vector<Message> words{console_message("silent")};
  const bool has_functions = ('\n' + program.files.at(program.main)).find("\ndef ") != std::string::npos;
  if (has_functions) words.push_back(console_message("only_functions"));
  return words;
}

std::vector<int> lines_of_error(const HarnessReply& reply) {
  constexpr std::size_t most_lines = 4;
  if (!reply.problem || !reply.problem->file.empty() || reply.problem->line.number == 0) return {};
  std::vector<int> lines{reply.problem->line.number};
  for (const Json& caller : reply.run.value("callers", Json::array())) {
    if (caller.is_number() && caller != lines.front() && lines.size() < most_lines) lines.push_back(caller.get<int>());
  }
  return lines;
}

}  // namespace

Json Console::run(const Json& request, const StartPython& start_python) {
  using protocol::has_field;
  using protocol::object_of;
  std::string fields = R"("do":"console")";
  if (has_field(request, "code")) {
    protocol::require_only(request, "id do code");
    const std::string name = "mastermind.py";
    settings_ = {.python = start_python, .call_seconds = console_seconds};
    session_.emplace(settings_, Program{name, {{name, script_text(string_field(request, "code"))}}});
    fields += R"(,"kept":)" + kept_files_.dump();
  } else if (!session_ || has_field(request, "line") != wants_line_) {
    throw Error(console_message("no_run"));
  } else if (wants_line_) {
    protocol::require_only(request, "id do line waited");
    if (!field(request, "waited").is_number()) throw bad_field("waited");
    fields += R"(,"line":)" + Json(string_field(request, "line")).dump() + R"(,"waited":)" + request["waited"].dump();
  } else {
    protocol::require_only(request, "id do");
  }

  HarnessReply reply;
  try {
    reply = session_->ask(fields);
  } catch (...) {
    session_.reset();  // which ends a program that the pupil has stopped
    throw;
  }
  if (!reply.run.is_object()) reply.run = Json::object();  // Python died
  kept_files_ = reply.run.value("kept", kept_files_);
  const std::string state = reply.run.value("state", "ended");
  Json answer = object_of({{"output", reply.run.value("output", Json::array())}, {"state", state}});
  wants_line_ = state.ends_with("input");
  if (wants_line_ || state == "running") return answer;

  answer["state"] = "ended";
  answer["ending"] = object_of({{"is_error", reply.problem || state != "ended"},
                                {"words", protocol::sentences_json(ending_in_words(state, reply, session_->program()))},
                                {"lines", lines_of_error(reply)}});
  session_.reset();
  return answer;
}

}  // namespace mastermind::classroom
