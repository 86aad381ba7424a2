#include "classroom/game/stage.hpp"

#include <algorithm>

#include "classroom/check/reply.hpp"
#include "classroom/check/right_versions.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/checksum.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

constexpr char32_t first_escape_mark = 0xF0000;  // a plane of Unicode that is left to private use
constexpr char32_t escape_marks = 0xFFF0;
/// A game has less time to answer a line than a function has for a call, since the search may make it hang many times.
constexpr double share_of_call_limit = 0.2;
constexpr double calls_worth_a_game = 2;
constexpr std::size_t most_plays = 4000;

std::string with_escape_marks(const std::string& printed) {
  std::string text;
  for (std::size_t at = 0; at < printed.size(); ++at) {
    if (printed[at] != '\x1b') {
      text += printed[at];
      continue;
    }
    const std::size_t end = std::min(printed.find_first_not_of("[0123456789;?", at + 1), printed.size());
    const auto mark =
        static_cast<char32_t>(first_escape_mark + (checksum(printed.substr(at, end - at)) % escape_marks));
    text += encode_utf8({&mark, 1});
    at = end;
  }
  return text;
}

/// Printed text as a transcript shows it: with no control characters, and without the middle of a very long text.
std::string readable(const std::string& printed) {
  constexpr std::size_t most_lines = 24;
  constexpr std::size_t longest_line = 200;
  std::u32string text = decode_utf8(printed);
  std::replace(text.begin(), text.end(), U'\t', U' ');
  std::erase_if(text, [](char32_t one) { return is_escape_mark(one) || (one != '\n' && is_control(one)); });
  Words lines = split(encode_utf8(text), '\n');
  if (lines.size() > most_lines) *lines.erase(lines.begin() + (most_lines / 2), lines.end() - (most_lines / 2)) = "…";
  std::string shown;
  for (const std::string& line : lines) shown += (&line == lines.data() ? "" : "\n") + excerpt(line, longest_line);
  return shown;
}

Step step_from_harness(const Json& json) {
  Step step{with_escape_marks(string_field(json, "printed")), json.value("place", ""), json.value("site", "")};
  if (json.contains("typed")) step.typed = string_field(json, "typed");
  step.is_aside = json.value("aside", false);
  step.changed = field(json, "rows").get<Variables>();
  return step;
}

Json argument_json(const Value& value) {
  if (!value.is_sequence()) return value.is_number() ? Json(value.number) : Json(value.text);
  Json list = Json::array();
  for (const Value& item : value.items) list.push_back(argument_json(item));
  return list;
}

std::string fields_of(const Json& object) {
  const std::string text = object.dump();
  return text.substr(1, text.size() - 2);
}

}  // namespace

bool is_escape_mark(char32_t character) {
  return character >= first_escape_mark && character < first_escape_mark + escape_marks;
}

std::u32string Step::question() const {
  std::u32string letters;
  for (const std::string& line : split(printed, '\n')) {
    std::u32string own = fold(line);
    std::erase_if(own, [](char32_t one) { return !is_folded_letter(one); });
    if (!own.empty()) letters = own;
  }
  return letters;
}

bool Step::is_like(const Step& other) const {
  const auto line = [](const Step& step) { return step.place.substr(0, step.place.find(' ')); };
  return site == other.site || (line(*this) == line(other) && question() == other.question());
}

Variables Play::variables(std::size_t step) const {
  Variables all;
  for (std::size_t i = 0; i < steps.size() && i <= step; ++i) {
    for (const auto& change : steps[i].changed) {
      const auto known =
          std::find_if(all.begin(), all.end(), [&](const auto& one) { return one.first == change.first; });
      (known == all.end() ? all.emplace_back() : *known) = change;
    }
  }
  return all;
}

Words Play::variable(const std::string& name, std::size_t step) const {
  for (std::size_t i = std::min(step, steps.size() - 1) + 1; i-- > 0;) {
    for (const auto& [changed, value] : steps[i].changed) {
      if (changed == name) return value;
    }
  }
  return {};
}

std::vector<Exchange> Play::transcript(std::size_t last_step) const {
  std::vector<Exchange> exchanges;
  for (std::size_t i = 0; i < steps.size() && i <= last_step; ++i) {
    exchanges.push_back(
        {readable((i == 0 ? before : "") + steps[i].printed), i < last_step ? steps[i].typed : std::nullopt});
  }
  if (exchanges.size() == 1 && trim(exchanges.front().printed).empty()) exchanges.clear();
  return exchanges;
}

Script Script::then(const Words& more) const {
  Script longer = *this;
  longer.lines.insert(longer.lines.end(), more.begin(), more.end());
  return longer;
}

Stage::Stage(PythonSession& session, Preset exercise, const std::vector<std::string_view>& replaced)
    : session_(session), rules_(session.rules(exercise)) {
  Json fields{{"do", "play"}, {"watched", Json::array()}, {"replaced", Json::object()}};
  for (const ExerciseFunction& function : exercise_functions) {
    if (function.exercise != exercise) continue;
    const bool is_replaced = std::find(replaced.begin(), replaced.end(), function.name) != replaced.end();
    for (const std::string& spelling : {std::string(function.name), session.variant().name_for(function.name)}) {
      const std::string name = encode_utf8(fold(spelling));
      names_[name] = function.name;
      fields["watched"].push_back(name);
      if (is_replaced) fields["replaced"][name] = right_version_of(function, rules_);
    }
  }
  watch_fields_ = fields_of(fields);
}

const Play& Stage::play(const Script& script) {
  constexpr std::uint64_t seeds_apart = 1000;
  constexpr std::uint64_t most_seeds = 1'000'000;  // a seed also sets the program's clock
  if (const auto known = plays_.find(script); known != plays_.end()) return known->second;
  Json request{{"run_seed", (session_.settings().seed % most_seeds * seeds_apart) + script.seed},
               {"lines", script.lines},
               {"asides", script.asides}};
  if (!script.start.function.empty()) {
    request["function"] = script.start.function;
    request["arguments"] = argument_json(Value::list(script.start.arguments));
  }
  const double call_seconds = session_.settings().call_seconds;
  if (seconds_ > calls_worth_a_game * call_seconds || plays_.size() > most_plays || session_.load()) throw OutOfTime();

  const HarnessReply reply = session_.ask(watch_fields_ + ',' + fields_of(request), share_of_call_limit);
  seconds_ += reply.problem ? call_seconds : reply.seconds;
  Play play{.problem = reply.notes.empty() ? reply.problem : reply.notes.front()};
  try {
    play.before = reply.run.at("before").get<std::string>();
    play.result = reply.results.at(0);
    for (const Json& step : reply.run.at("steps")) play.steps.push_back(step_from_harness(step));
    for (const Json& name : reply.run.at("called")) called_.insert(names_[name.get<std::string>()]);
  } catch (const std::exception&) {  // Python died, or the pupil's code wrote in its place
    play.problem = play.problem.value_or(Problem{Problem::Kind::crash});
  }
  if (play.steps.empty()) play.steps.emplace_back();
  if (play.problem && (play.problem->kind == Problem::Kind::input || play.problem->kind == Problem::Kind::exit)) {
    play.problem.reset();
  }
  latest_ = &plays_.emplace(script, std::move(play)).first->second;
  return *latest_;
}

}  // namespace mastermind::classroom
