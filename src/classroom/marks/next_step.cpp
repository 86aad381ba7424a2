#include <algorithm>

#include "classroom/base/exercise.hpp"
#include "classroom/marks/words.hpp"
#include "classroom/work/file_names.hpp"

namespace mastermind::classroom {
namespace {

Message with_advice(const Message& step, const std::optional<Message>& advice) {
  return advice ? followed_by(step, *advice) : step;
}

/// The first error of this kind that stops one of the files that count.
std::optional<Message> error_to_mend(const PupilResult& pupil, Problem::Kind kind) {
  for (const FileResult& file : pupil.files) {
    if (!pupil.taken.empty() && std::count(pupil.taken.begin(), pupil.taken.end(), file.path) == 0) continue;
    std::vector<Problem> problems = file.cut_short;
    if (file.problem) problems.insert(problems.begin(), *file.problem);
    for (Problem& problem : problems) {
      if (problem.kind != kind || !problem.too_old_python.empty()) continue;
      if (problem.file.empty() && pupil.files.size() > 1) problem.file = original_name(file.path);
      return with_advice(Message("class.next.error").with("trouble", in_words(problem)), meaning_of(problem));
    }
  }
  return std::nullopt;
}

Message function_to_mend(const FunctionResult& function) {
  const Message step = Message("class.next.mend").with("function", name_in_words(function.name));
  if (function.mistake) return followed_by(step.with("fault", mistake_in_words(function)), advice_on(function));
  if (function.problem) {
    return with_advice(step.with("fault", in_words(*function.problem)), meaning_of(*function.problem));
  }
  return step.with("fault", failure_in_words(function));
}

std::optional<Message> function_to_write(const PupilResult& pupil, const std::vector<std::string_view>& owed) {
  for (const std::string_view name : owed) {
    const ChosenFunction& chosen = pupil.function(name);
    if (chosen.result.is_attempted() || exercise_function(name).is_optional()) continue;
    Message step = Message("class.next.write").with("function", name_in_words(name));
    if (chosen.stand_in) {
      return Message("class.next.rename").with("name", chosen.stand_in->spelling).with("function", name);
    }
    if (chosen.result.is_empty || chosen.result.line.number == 0) return step;
    return Message("class.next.mend").with("function", name).with("fault", remarks_on(chosen.result).front());
  }
  return std::nullopt;
}

}  // namespace

std::optional<Message> next_step(const PupilResult& pupil, const std::vector<std::string_view>& owed) {
  if (auto step = error_to_mend(pupil, Problem::Kind::syntax)) return step;
  if (pupil.functions.empty()) return std::nullopt;
  for (const std::string_view name : owed) {
    const FunctionResult& function = pupil.function(name).result;
    if (fault_of(function) && function.helper.empty()) return function_to_mend(function);
  }
  // A program often crashes only for want of a function, so that comes first.
  if (auto step = function_to_write(pupil, owed)) return step;
  for (const std::string_view name : owed) {
    if (fault_of(pupil.function(name).result)) return function_to_mend(pupil.function(name).result);
  }
  return error_to_mend(pupil, Problem::Kind::exception);
}

}  // namespace mastermind::classroom
