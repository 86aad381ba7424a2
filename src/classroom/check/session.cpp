#include "classroom/check/session.hpp"

#include <algorithm>
#include <utility>

#include "classroom/check/reply.hpp"
#include "classroom/python/hex.hpp"

// harness/serving.py is the other side of this conversation.

namespace mastermind::classroom {
namespace {

constexpr double output_bytes_a_call = 1e7;
/// All the calls that check one function may together take as long as this many single ones.
constexpr double calls_worth_a_check = 6;

void append_for_harness(std::string& text, const std::vector<Value>& items);

/// Written by hand, since there are tens of thousands.
void append_for_harness(std::string& text, const Value& value) {
  if (value.kind == Value::Kind::string) {
    const bool is_plain = value.text.find_first_of("\"\\") == std::string::npos;  // no palette has control characters
    text += is_plain ? '"' + value.text + '"' : Json(value.text).dump();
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

std::string calls_field(std::span<const Case> cases) {
  constexpr std::size_t enough_bytes = 1 << 16;
  std::string text = R"(,"calls":[)";
  for (const Case& one : cases) {
    append_for_harness(text, one.arguments);
    text += ',';
    if (text.size() > enough_bytes) break;
  }
  text.back() = ']';
  return text;
}

/// The fields that have a new Python write the pupil's files.
std::string files_fields(const Program& program) {
  std::string text = R"(,"main":")";
  append_hex(text, program.main);
  text += R"(","files":[)";
  for (const auto& [name, bytes] : program.files) {
    append_hex(text += R"([")", name);
    append_hex(text += R"(",")", bytes);
    text += R"("],)";
  }
  text.back() = ']';
  return text;
}

}  // namespace

Session::Session(const RunSettings& settings, std::string path, Program program)
    : settings_(settings), path_(std::move(path)), program_(std::move(program)) {
  for (const Runaway& runaway : settings.runaways) {
    if (runaway.step.path == path_) spent_.insert(runaway.step.function);
  }
}

std::string Session::quoted_spelling(std::string_view function) const {
  const auto spelling = spellings_.find(function);
  return Json(spelling == spellings_.end() ? std::string(function) : spelling->second).dump();
}

std::string Session::order(const char* action, std::string_view function) const {
  return R"("do":")" + std::string(action) + R"(","function":)" + quoted_spelling(function);
}

Reply Session::ask(const std::string& fields, double patience) {
  if (settings_.work.stop_requested()) throw Stopped();
  const double seconds = settings_.call_seconds * patience;
  std::string request = '{' + fields + R"(,"seconds":)" + Json(seconds).dump() + R"(,"output":)" +
                        std::to_string(static_cast<std::int64_t>(output_bytes_a_call * patience));
  if (!std::exchange(is_seeded_, true)) request += R"(,"seed":)" + std::to_string(settings_.seed);
  if (!python_) {
    python_ = settings_.python();
    request += files_fields(program_);
  }
  const Python::Answer answer = python_->ask(request + '}', 20 + (8 * seconds));  // with room for a busy machine

  std::optional<Reply> reply;
  try {
    if (answer.line) {
      const Json json = parse_json(*answer.line, answer.line->size());
      // A notebook is made a script once, and its lines are then those of the script.
      if (json.contains("script")) program_.files[program_.main] = string_field(json, "script");
      reply = read_reply(json, program_, version_);
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the pupil's code wrote to our socket, which is a crash
  } catch (const Json::exception&) {  // NOLINT(bugprone-empty-catch)
  }
  if (!reply) {
    reply = {.trouble = Trouble{answer.ran_out_of_time ? Trouble::Kind::timeout : Trouble::Kind::crash},
             .troubled_call = answer.call_under_way};
  }
  for (const Trouble::Kind unfit : {Trouble::Kind::crash, Trouble::Kind::timeout, Trouble::Kind::memory}) {
    if (reply->trouble && reply->trouble->kind == unfit) restart();
  }
  return std::move(*reply);
}

Outline Session::outline(const std::vector<std::string_view>& names) {
  Value list = Value::list({});
  for (const std::string_view name : names) {
    list.items.push_back(Value::string(std::string(name)));
    if (variant().names.contains(name)) list.items.push_back(Value::string(variant().name_for(name)));
  }
  std::string request = R"("do":"scan","names":)";
  append_for_harness(request, list);
  // Reading a file is no call: a low --time must not cut it short.
  Reply reply = ask(request, std::max(1.0, RunSettings{}.call_seconds / settings_.call_seconds));
  Outline& outline = reply.outline;
  outline.trouble = reply.trouble;
  if (outline.trouble && outline.trouble->kind == Trouble::Kind::unreadable) {
    outline.trouble->cause =
        Message("class.bad_notebook").with("name", program_.main).with("cause", reply.trouble->text);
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

std::optional<Trouble> Session::load() {
  if (is_loaded_ || load_trouble_) return load_trouble_;
  is_seeded_ = false;
  const Reply reply = ask(R"("do":"load")");
  cut_short_ = reply.notes;
  is_loaded_ = !reply.trouble;
  return load_trouble_ = reply.trouble;
}

void Session::try_main() {
  constexpr double patience = 0.2;  // a program that is still running by then has started well enough
  if (load()) return;
  for (const Trouble& note : ask(R"("do":"main")", patience).notes) cut_short_.push_back(note);
}

void Session::restart() {
  python_.reset();
  is_loaded_ = false;
}

std::optional<Trouble> Session::begin_step(std::string_view function) {
  const Step step{path_, std::string(function)};
  for (const Runaway& runaway : settings_.runaways) {
    if (runaway.step == step) return Trouble{runaway.kind};
  }
  if (settings_.on_step) settings_.on_step(step);
  return std::nullopt;
}

void Session::begin_check(const Purpose& purpose) {
  purpose_ = purpose;
  check_seconds_ = 0;
  is_seeded_ = false;
}

std::optional<Miss> Session::first_miss(std::string_view function, std::span<const Case> cases, const Accept& accept,
                                        const Manner& manner) {
  if (const auto trouble = load()) return Miss{.index = 0, .trouble = trouble};
  const double allowance = calls_worth_a_check * settings_.call_seconds;
  const double spent_before = check_seconds_;
  const char* screen_field = manner.reads_screen ? R"(,"reads_screen":true)" : "";
  for (std::size_t done = 0; done < cases.size();) {
    const double spent = check_seconds_ - spent_before;
    const bool is_hopeless = spent > settings_.call_seconds &&
                             spent * static_cast<double>(cases.size()) > 2 * allowance * static_cast<double>(done);
    if (check_seconds_ > allowance || is_hopeless) return Miss{.index = done, .trouble = Trouble{Trouble::Kind::slow}};
    // Batches grow, since a wrong function is most often wrong at once.
    const std::span<const Case> batch = cases.subspan(done, std::min(1 + (4 * done), cases.size() - done));
    Reply reply = ask(order("call", function) + calls_field(batch) + screen_field, manner.patience);
    last_seconds_ = reply.seconds;
    check_seconds_ += reply.seconds / manner.patience;
    for (std::size_t i = 0; i < std::min(reply.results.size(), batch.size()); ++i) {
      const bool modifies = reply.modifying_call == i && !purpose_.may_modify;
      if (accept(done + i, reply.results[i]) && (!modifies || manner.may_modify)) continue;
      return Miss{.index = done + i,
                  .got = std::move(reply.results[i]),
                  .modified = modifies ? std::optional(reply.modified) : std::nullopt,
                  .printed = reply.printed};
    }
    if (reply.trouble || reply.results.empty()) {
      if (reply.trouble && reply.trouble->is_about_time()) spent_.emplace(function);
      return Miss{.index = done + std::min(reply.troubled_call, batch.size() - 1),
                  .trouble = reply.trouble.value_or(Trouble{Trouble::Kind::crash})};
    }
    done += reply.results.size();
  }
  return std::nullopt;
}

std::optional<Value> Session::result_of(std::string_view function, const Call& arguments) {
  if (is_spent(function)) return std::nullopt;
  const Case only{arguments};
  const Miss miss =
      *first_miss(function, {&only, 1}, [](std::size_t /*index*/, const Value& /*got*/) { return false; });
  return miss.trouble ? std::nullopt : std::optional(miss.got);
}

int Session::last_line(std::string_view function, const Call& arguments) {
  const Case only{arguments};
  if (is_spent(function) || load()) return 0;
  const Reply reply = ask(order("trace", function) + calls_field({&only, 1}));
  return reply.results.empty() ? 0 : static_cast<int>(reply.results.front().number);
}

bool Session::uses(std::string_view function, std::string_view helper) {
  if (load()) return false;
  const Reply reply = ask(order("uses", function) + R"(,"helper":)" + quoted_spelling(helper));
  return !reply.results.empty() && reply.results.front().number != 0;
}

void Session::replace(std::string_view function, const std::string& expression) {
  if (!load()) ask(order("replace", function) + R"(,"by":)" + Json(expression).dump());
}

void Session::tabulate(std::string_view function, const Value& values, const std::string& classes) {
  if (load()) return;
  std::string request = order("tabulate", function) + R"(,"values":)";
  append_for_harness(request, values);
  ask(request + R"(,"classes":")" + classes + '"');
}

}  // namespace mastermind::classroom
