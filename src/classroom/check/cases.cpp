#include "classroom/check/cases.hpp"

#include <algorithm>
#include <numeric>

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

/// At every depth: ("4", 0) is no pair of numbers. A huge value's type is not known.
bool has_type_of(const Value& model, const Value& got) {
  if (!are_alike(model, got)) return got.kind == Value::Kind::huge;
  const auto fits = [&](const Value& item) { return has_type_of(model.items.front(), item); };
  return model.items.empty() || std::all_of(got.items.begin(), got.items.end(), fits);
}

Session::Accept expecting(std::span<const Case> cases, Order order) {
  return [=](std::size_t index, const Value& got) { return is_expected(cases[index].expected, got, order); };
}

/// Whether the function is right once its arguments are given in some other order.
bool swaps_arguments(Session& session, std::string_view function, std::span<const Case> cases, const Miss& miss,
                     Order order) {
  constexpr std::size_t enough_cases = 100;
  std::vector<std::size_t> sample = spread_sample(cases.size(), enough_cases);
  sample.insert(sample.begin(), miss.index);
  std::vector<std::size_t> places(cases.front().arguments.size());
  std::iota(places.begin(), places.end(), 0);
  while (std::next_permutation(places.begin(), places.end())) {
    std::vector<Case> swapped;
    for (const std::size_t index : sample) {
      swapped.push_back({{}, cases[index].expected});
      for (const std::size_t place : places) swapped.back().arguments.push_back(cases[index].arguments[place]);
    }
    if (!session.first_miss(function, swapped, expecting(swapped, order), {.may_modify = true})) return true;
  }
  return false;
}

}  // namespace

std::optional<Miss> first_wrong(Session& session, std::string_view function, std::span<const Case> cases, Order order) {
  return session.first_miss(function, cases, expecting(cases, order));
}

FunctionFindings findings_of(const Case& failed, const Miss& miss) {
  FunctionFindings findings{.verdict = Verdict::fail, .trouble = miss.trouble};
  findings.counterexample = {failed.arguments, failed.expected, miss.got};
  findings.counterexample->modified = miss.modified;
  if (miss.trouble) {
    findings.verdict = miss.trouble->is_about_time() ? Verdict::timeout : Verdict::error;
  } else if (miss.got.kind == Value::Kind::none && !miss.printed.empty()) {
    findings.mistake = Mistake::prints;
  } else if (miss.modified) {
    findings.mistake = Mistake::argument_modified;
  } else if (miss.got.kind == Value::Kind::none) {
    findings.mistake = Mistake::no_return;
  } else if (!has_type_of(failed.expected, miss.got)) {
    findings.mistake = Mistake::wrong_type;
  }
  return findings;
}

FunctionFindings diagnose(Session& session, std::string_view function, std::span<const Case> cases, const Miss& miss,
                          Order order) {
  const Case& failed = cases[miss.index];
  FunctionFindings findings = findings_of(failed, miss);
  if (!session.purpose().wants_cause) return findings;
  if (findings.mistake || (miss.trouble && miss.trouble->kind != Trouble::Kind::exception)) return findings;
  // The teacher who tries this call alone must be told why it gives something else.
  session.restart();
  const std::optional<Value> alone = session.result_of(function, failed.arguments);
  if (alone && (miss.trouble || *alone != miss.got)) {
    findings.mistake = Mistake::keeps_state;
  } else if (swaps_arguments(session, function, cases, miss, order)) {
    findings.mistake = Mistake::arguments_swapped;
    findings.credit = Credit::other_form;
  }
  return findings;
}

FunctionFindings check_cases(Session& session, std::string_view function, std::span<const Case> cases, Order order) {
  const std::optional<Miss> miss = first_wrong(session, function, cases, order);
  return miss ? diagnose(session, function, cases, *miss, order) : FunctionFindings{};
}

std::vector<std::size_t> spread_sample(std::size_t total, std::size_t count) {
  std::vector<std::size_t> sample;
  for (std::size_t index = 0; index < total; index += (total / count) + 1) sample.push_back(index);
  return sample;
}

}  // namespace mastermind::classroom
