#include "classroom/check/cases.hpp"

#include <algorithm>
#include <numeric>

#include "mastermind/base/utf8.hpp"

namespace mastermind::classroom {
namespace {

bool is_expected(const Value& expected, const Value& got, Order order) {
  if (expected == got) return true;
  if (order == Order::matters || !got.is_sequence()) return false;
  const auto sorted = [](Value list) {
    std::sort(list.items.begin(), list.items.end());
    return list;
  };
  return sorted(expected) == sorted(got);
}

/// Whether `got` has the type of `model` at every depth, so that ("4", 0) is not a pair of numbers. A huge value
/// passes, since its type is not known.
bool has_type_of(const Value& model, const Value& got) {
  if (!are_alike(model, got)) return got.kind == Value::Kind::huge;
  const auto fits = [&](const Value& item) { return has_type_of(model.items.front(), item); };
  return model.items.empty() || std::all_of(got.items.begin(), got.items.end(), fits);
}

PythonSession::Accept expecting(std::span<const TestCase> cases, Order order) {
  return [=](std::size_t index, const Value& got) { return is_expected(cases[index].expected, got, order); };
}

/// Whether the function is right once its arguments are given in some other order.
bool swaps_arguments(PythonSession& session, std::string_view function, std::span<const TestCase> cases,
                     const FailedCall& failure, Order order) {
  constexpr std::size_t enough_cases = 100;
  std::vector<std::size_t> sample = spread_sample(cases.size(), enough_cases);
  sample.insert(sample.begin(), failure.index);
  std::vector<std::size_t> places(cases.front().arguments.size());
  std::iota(places.begin(), places.end(), 0);
  while (std::next_permutation(places.begin(), places.end())) {
    std::vector<TestCase> swapped;
    for (const std::size_t index : sample) {
      swapped.push_back({{}, cases[index].expected});
      for (const std::size_t place : places) swapped.back().arguments.push_back(cases[index].arguments[place]);
    }
    if (!session.first_failure(function, swapped, expecting(swapped, order), {.may_modify = true})) return true;
  }
  return false;
}

/// The first lines of what a call printed, without the sequences that colour a terminal or move its cursor.
std::string first_lines_of(std::string_view printed) {
  constexpr int most_lines = 20;
  std::string shown;
  for (int lines = 0; !printed.empty(); ++lines) {
    if (lines == most_lines) return shown + "…";
    const std::size_t end = std::min(printed.find('\n'), printed.size());
    std::string line(printed.substr(0, end));
    for (std::size_t at = 0; (at = line.find("\x1b[", at)) != std::string::npos;) {
      const std::size_t last = line.find_first_not_of("0123456789;?", at + 2);
      line.erase(at, last == std::string::npos ? last : last + 1 - at);
    }
    std::erase(line, '\r');
    std::replace(line.begin(), line.end(), '\t', ' ');
    shown += printable(line) + (end < printed.size() ? "\n" : "");
    printed.remove_prefix(std::min(end + 1, printed.size()));
  }
  return shown;
}

}  // namespace

std::optional<FailedCall> first_wrong(PythonSession& session, std::string_view function,
                                      std::span<const TestCase> cases, Order order) {
  return session.first_failure(function, cases, expecting(cases, order));
}

FunctionResult result_of_failure(const TestCase& failed, const FailedCall& failure) {
  FunctionResult result{.verdict = Verdict::fail, .problem = failure.problem};
  result.counterexample = {failed.arguments, failed.expected, failure.got};
  result.counterexample->modified = failure.modified;
  if (!failure.printed.empty()) result.transcript = {{first_lines_of(failure.printed)}};
  if (failure.problem) {
    result.verdict = failure.problem->is_timeout() ? Verdict::timeout : Verdict::error;
  } else if (failure.got.kind == Value::Kind::none && !failure.printed.empty()) {
    result.mistake = Mistake::prints;
  } else if (failure.modified) {
    result.mistake = Mistake::argument_modified;
  } else if (failure.got.kind == Value::Kind::none) {
    result.mistake = Mistake::no_return;
  } else if (!has_type_of(failed.expected, failure.got)) {
    result.mistake = Mistake::wrong_type;
  }
  return result;
}

FunctionResult diagnose(PythonSession& session, std::string_view function, std::span<const TestCase> cases,
                        const FailedCall& failure, Order order) {
  const TestCase& failed = cases[failure.index];
  FunctionResult result = result_of_failure(failed, failure);
  if (!session.check_options().wants_cause) return result;
  if (result.mistake || (failure.problem && failure.problem->kind != Problem::Kind::exception)) return result;
  // If the call gives another result in a fresh Python, the function depends on earlier calls. The report must say so,
  // or a teacher who tries this call alone would not see the failure.
  session.restart();
  const std::optional<Value> alone = session.result_of(function, failed.arguments);
  if (alone && (failure.problem || *alone != failure.got)) {
    result.mistake = Mistake::keeps_state;
  } else if (swaps_arguments(session, function, cases, failure, order)) {
    result.mistake = Mistake::arguments_swapped;
    result.credit = Credit::other_form;
  }
  return result;
}

FunctionResult check_cases(PythonSession& session, std::string_view function, std::span<const TestCase> cases,
                           Order order) {
  const std::optional<FailedCall> failure = first_wrong(session, function, cases, order);
  return failure ? diagnose(session, function, cases, *failure, order) : FunctionResult{};
}

std::vector<std::size_t> spread_sample(std::size_t total, std::size_t count) {
  std::vector<std::size_t> sample;
  for (std::size_t index = 0; index < total; index += (total / count) + 1) sample.push_back(index);
  return sample;
}

}  // namespace mastermind::classroom
