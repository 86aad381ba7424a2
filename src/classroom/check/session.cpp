#include "classroom/check/session.hpp"

#include <algorithm>
#include <utility>

#include "classroom/check/reply.hpp"

// harness/serving.py answers the requests that are written here.

namespace mastermind::classroom {
namespace {

constexpr double output_bytes_a_call = 1e7;
/// The time limit for all the calls that check one function, as a multiple of the limit for one call.
constexpr double calls_worth_a_check = 6;

void append_for_harness(std::string& text, const std::vector<Value>& items);

/// Writes a value as JSON without the JSON library, which is too slow for tens of thousands of calls.
void append_for_harness(std::string& text, const Value& value) {
  if (value.kind == Value::Kind::string) {
    // Only a palette gives strings, and none holds control characters.
    text += '"';
    for (const char byte : value.text) {
      if (byte == '"' || byte == '\\') text += '\\';
      text += byte;
    }
    text += '"';
  } else if (value.kind == Value::Kind::tuple) {
    append_for_harness(text += R"({"tuple":)", value.items);
    text += '}';
  } else if (value.kind == Value::Kind::list) {
    append_for_harness(text, value.items);
  } else {
    text += std::to_string(value.number);
  }
}

void append_for_harness(std::string& text, const std::vector<Value>& items) {
  text += '[';
  for (const Value& item : items) {
    if (&item != items.data()) text += ',';
    append_for_harness(text, item);
  }
  text += ']';
}

std::string calls_field(std::span<const TestCase> cases) {
  constexpr std::size_t enough_bytes = 1 << 16;
  std::string text = R"(,"calls":[)";
  for (const TestCase& one : cases) {
    if (one.written.empty()) append_for_harness(text, one.arguments);
    text += one.written;
    text += ',';
    if (text.size() > enough_bytes) break;
  }
  text.back() = ']';
  return text;
}

/// The end of a request that has a new Python write the pupil's files. The JSON gives only the length of each name and
/// content, whose bytes follow it on the next line.
std::string files_ending(const Program& program) {
  std::string lengths;
  std::string bytes = program.main;
  for (const auto& [name, content] : program.files) {
    lengths += ',' + std::to_string(name.size()) + ',' + std::to_string(content.size());
    bytes.append(name).append(content);
  }
  return R"(,"files":[)" + std::to_string(program.main.size()) + lengths + "]}\n" + bytes;
}

}  // namespace

void validate(const RunSettings& settings) {
  validate(settings.variant);
  if (settings.call_seconds <= 0 || settings.call_seconds > max_call_seconds) {
    throw Error(Message("grade.time_range").with("limit", static_cast<int>(max_call_seconds)));
  }
}

std::string written_for_harness(const Call& arguments) {
  std::string text;
  append_for_harness(text, arguments);
  return text;
}

std::string PythonSession::quoted_spelling(std::string_view function) const {
  const auto spelling = spellings_.find(function);
  return Json(spelling == spellings_.end() ? std::string(function) : spelling->second).dump();
}

std::string PythonSession::function_request(const char* action, std::string_view function) const {
  return R"("do":")" + std::string(action) + R"(","function":)" + quoted_spelling(function);
}

HarnessReply PythonSession::ask(const std::string& fields, double limit_factor) {
  if (!python_) {
    // The files go first and alone, since the request that brings them must run none of the pupil's code.
    const bool was_seeded = std::exchange(is_seeded_, true);
    HarnessReply started = send(R"("do":"start")", std::max(1.0, limit_factor));
    is_seeded_ = was_seeded;
    if (started.problem) return started;
  }
  return send(fields, limit_factor);
}

HarnessReply PythonSession::send(const std::string& fields, double limit_factor) {
  if (settings_.work.stop_requested()) throw Stopped();
  const double seconds = settings_.call_seconds * limit_factor;
  std::string request = '{' + fields + R"(,"seconds":)" + Json(seconds).dump() + R"(,"output":)" +
                        std::to_string(static_cast<std::int64_t>(output_bytes_a_call * limit_factor));
  if (!std::exchange(is_seeded_, true)) request += R"(,"seed":)" + std::to_string(settings_.seed);
  request += python_ ? "}" : files_ending(program_);
  if (!python_) python_ = settings_.python();
  const Python::Answer answer = python_->ask(request, seconds);

  std::optional<HarnessReply> reply;
  try {
    if (answer.line) {
      const Json json = parse_json(*answer.line, answer.line->size());
      // The harness turns a notebook into a script once. From then on, line numbers refer to that script.
      if (json.contains("script")) program_.files[program_.main] = string_field(json, "script");
      reply = read_reply(json, program_, version_);
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the pupil's code wrote to our socket, which is a crash
  } catch (const Json::exception&) {  // NOLINT(bugprone-empty-catch)
  }
  if (!reply) {
    reply = {.problem = Problem{answer.ran_out_of_time ? Problem::Kind::timeout : Problem::Kind::crash},
             .failed_call = answer.current_call};
  }
  for (const Problem::Kind unfit : {Problem::Kind::crash, Problem::Kind::timeout, Problem::Kind::memory}) {
    if (reply->problem && reply->problem->kind == unfit) restart();
  }
  return std::move(*reply);
}

Outline PythonSession::outline(const std::vector<std::string_view>& names) {
  Value list = Value::list({});
  for (const std::string_view name : names) {
    list.items.push_back(Value::string(std::string(name)));
    if (variant().names.contains(name)) list.items.push_back(Value::string(variant().name_for(name)));
  }
  std::string request = R"("do":"scan","names":)";
  append_for_harness(request, list);
  // Parsing runs none of the pupil's code, so it gets at least the default time, however low the teacher's limit is.
  HarnessReply reply = send(request, std::max(1.0, RunSettings{}.call_seconds / settings_.call_seconds));
  Outline& outline = reply.outline;
  outline.problem = reply.problem;
  if (outline.problem && outline.problem->kind == Problem::Kind::unreadable) {
    outline.problem->cause =
        Message("class.bad_notebook").with("name", program_.main).with("cause", reply.problem->text);
  }
  if (!reply.notes.empty()) outline.syntax_error = reply.notes.front();
  version_ = outline.python;
  const std::vector<Outline::Function> found = std::exchange(outline.functions, {});
  for (const std::string_view name : names) {
    const Outline::Function* best = nullptr;
    for (const std::string& wanted : {variant().name_for(name), std::string(name)}) {
      // The teacher may have given this name to another function.
      const auto is_taken = [&](const auto& other) { return other.first != name && other.second == wanted; };
      if (std::any_of(variant().names.begin(), variant().names.end(), is_taken)) continue;
      const auto is_better = [&](const Outline::Function& function) {
        return function.name == wanted && (best == nullptr || (function.is_callable && !best->is_callable));
      };
      if (const auto better = std::find_if(found.begin(), found.end(), is_better); better != found.end())
        best = &*better;
    }
    const bool is_defined = best != nullptr && best->is_callable;
    spellings_.emplace(name, is_defined ? best->spelling : variant().name_for(name));
    if (best != nullptr) outline.functions.emplace_back(*best).name = name;
  }
  return outline;
}

std::optional<Problem> PythonSession::load() {
  if (is_loaded_ || load_problem_) return load_problem_;
  is_seeded_ = false;
  const HarnessReply reply = ask(R"("do":"load")");
  cut_short_ = reply.notes;
  is_loaded_ = !reply.problem;
  return load_problem_ = reply.problem;
}

void PythonSession::try_main() {
  constexpr double limit_factor = 0.2;  // a program that is still running after this short time has started well enough
  if (load()) return;
  for (const Problem& note : ask(R"("do":"main")", limit_factor).notes) cut_short_.push_back(note);
}

void PythonSession::restart() {
  python_.reset();
  is_loaded_ = false;
}

void PythonSession::begin_check(const CheckOptions& check_options) {
  check_options_ = check_options;
  check_seconds_ = 0;
  is_seeded_ = false;
}

std::string PythonSession::printed_by(const HarnessReply& batch, std::size_t call) {
  // A later call of the batch may have ended Python, which then no longer knows what this one printed.
  return batch.prints && python_ ? ask(R"("do":"printed","call":)" + std::to_string(call)).printed : "";
}

std::optional<FailedCall> PythonSession::first_failure(std::string_view function, std::span<const TestCase> cases,
                                                       const Accept& accept, const CallOptions& options) {
  if (const auto problem = load()) return FailedCall{.index = 0, .problem = problem};
  const double allowance = calls_worth_a_check * settings_.call_seconds;
  const double spent_before = check_seconds_;
  const char* output_field = options.reads_output ? R"(,"reads_output":true)" : "";
  for (std::size_t done = 0; done < cases.size();) {
    const double spent = check_seconds_ - spent_before;
    const bool is_hopeless = spent > settings_.call_seconds &&
                             spent * static_cast<double>(cases.size()) > 2 * allowance * static_cast<double>(done);
    if (check_seconds_ > allowance || is_hopeless)
      return FailedCall{.index = done, .problem = Problem{Problem::Kind::slow}};
    // Batches grow, since a wrong function is most often wrong at once.
    const std::span<const TestCase> batch = cases.subspan(done, std::min(1 + (4 * done), cases.size() - done));
    HarnessReply reply =
        ask(function_request("call", function) + calls_field(batch) + output_field, options.limit_factor);
    last_seconds_ = reply.seconds;
    check_seconds_ += reply.seconds / options.limit_factor;
    for (std::size_t i = 0; i < std::min(reply.order.size(), batch.size()); ++i) {
      Value& got = reply.results[reply.order[i]];
      const bool modifies = reply.modifying_call == i && !check_options_.may_modify;
      if (accept(done + i, got) && (!modifies || options.may_modify)) continue;
      return FailedCall{.index = done + i,
                        .got = std::move(got),
                        .modified = modifies ? std::optional(reply.modified) : std::nullopt,
                        .printed = printed_by(reply, i)};
    }
    if (reply.problem || reply.order.empty()) {
      if (reply.problem && reply.problem->is_timeout()) timed_out_.emplace(function);
      return FailedCall{.index = done + std::min(reply.failed_call, batch.size() - 1),
                        .problem = reply.problem.value_or(Problem{Problem::Kind::crash}),
                        .printed = reply.printed};
    }
    done += reply.order.size();
  }
  return std::nullopt;
}

std::optional<Value> PythonSession::result_of(std::string_view function, const Call& arguments) {
  if (has_timed_out(function)) return std::nullopt;
  const TestCase only{arguments};
  const FailedCall failure =
      *first_failure(function, {&only, 1}, [](std::size_t /*index*/, const Value& /*got*/) { return false; });
  return failure.problem ? std::nullopt : std::optional(failure.got);
}

int PythonSession::last_line(std::string_view function, const Call& arguments) {
  const TestCase only{arguments};
  if (has_timed_out(function) || load()) return 0;
  const HarnessReply reply = ask(function_request("trace", function) + calls_field({&only, 1}));
  return reply.results.empty() ? 0 : static_cast<int>(reply.results.front().number);
}

bool PythonSession::uses(std::string_view function, std::string_view helper) {
  if (load()) return false;
  const HarnessReply reply = ask(function_request("uses", function) + R"(,"helper":)" + quoted_spelling(helper));
  return !reply.results.empty() && reply.results.front().number != 0;
}

void PythonSession::replace(std::string_view function, const std::string& expression) {
  if (!load()) ask(function_request("replace", function) + R"(,"by":)" + Json(expression).dump());
}

void PythonSession::tabulate(std::string_view function, const Value& values, const std::string& classes) {
  if (load()) return;
  std::string request = function_request("tabulate", function) + R"(,"values":)";
  append_for_harness(request, values);
  ask(request + R"(,"classes":")" + classes + '"');
}

}  // namespace mastermind::classroom
