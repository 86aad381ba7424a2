#include "classroom/base/exercise.hpp"

#include <algorithm>

#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {

int ExerciseFunction::parameter_count() const {
  return parameters.empty() ? 0 : 1 + static_cast<int>(std::count(parameters.begin(), parameters.end(), ','));
}

const ExerciseFunction& exercise_function(std::string_view name) {
  std::vector<Message> known;
  for (const ExerciseFunction& function : exercise_functions) {
    if (fold(function.name) == fold(name)) return function;
    known.push_back(Message::text(function.name));
  }
  throw Error(Message("grade.unknown_function").with("name", excerpt(name)).with("known", Message::one_of(known)));
}

void Variant::rename(std::string_view function, const std::string& theirs) {
  const std::u32string folded = fold(theirs);
  const auto may_start = [](char32_t character) { return character == '_' || is_folded_letter(character); };
  const auto may_follow = [&](char32_t next) { return may_start(next) || (next >= '0' && next <= '9'); };
  if (folded.empty() || !may_start(folded.front()) || !std::all_of(folded.begin(), folded.end(), may_follow)) {
    throw Error(Message("grade.bad_name").with("name", excerpt(theirs)));
  }
  const ExerciseFunction& renamed = exercise_function(function);
  if (renamed.is_program()) throw Error(Message("grade.name_of_program").with("function", renamed.name));
  if (exercise.value_or(renamed.exercise) != renamed.exercise) {
    throw Error(Message("grade.name_elsewhere").with("function", renamed.name).with("rules", name_of(*exercise)));
  }
  for (const auto& [other, name] : names) {
    if ((other == renamed.name) != (fold(name) == folded)) {
      throw Error(Message("grade.name_twice").with("function", renamed.name).with("name", theirs));
    }
  }
  exercise = renamed.exercise;
  names[renamed.name] = theirs;
}

std::string Variant::name_for(std::string_view function) const {
  const auto theirs = names.find(function);
  return theirs == names.end() ? std::string(function) : theirs->second;
}

Rules Variant::rules(Preset preset) const {
  const auto is_symbol = [](const std::string& name) { return decode_utf8(name).size() == 1; };
  if (preset == Preset::letters && palette && !std::all_of(palette->begin(), palette->end(), is_symbol)) {
    throw Error(Message("grade.long_letters"));
  }
  Rules rules = make_rules(preset, {.pegs = pegs, .colors = colors, .palette = palette});
  // Above nine colours the game switches to letters, but in the exercise colours are always numbers.
  for (int color = 0; preset == Preset::classic && !palette && color < rules.colors(); ++color) {
    rules.palette[color] = std::to_string(color + 1);
  }
  return rules;
}

void validate(const Variant& variant) {
  if (variant.pegs && (*variant.pegs < 2 || *variant.pegs > max_exercise_pegs)) {
    throw Error(Message("grade.pegs_range").with("limit", max_exercise_pegs));
  }
  // With no exercise chosen, the board is checked against `classic`, which accepts the most boards.
  const Preset preset = variant.exercise.value_or(Preset::classic);
  if (std::find(school_exercises.begin(), school_exercises.end(), preset) == school_exercises.end()) {
    throw Error(Message("grade.no_exercise").with("rules", name_of(preset)));
  }
  validate(variant.rules(preset));
}

}  // namespace mastermind::classroom
