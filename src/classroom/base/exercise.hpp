#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "mastermind/rules/presets.hpp"

namespace mastermind::classroom {

inline constexpr std::array<Preset, 3> school_exercises{Preset::letters, Preset::colors, Preset::classic};

/// Functions that are handed in together, in one file.
enum class Assignment : std::uint8_t { letters, colors, classic_scorer, classic_solver };

struct ExerciseFunction {
  std::string_view name;
  std::string_view parameters;
  Preset exercise;
  Assignment assignment;
  std::string_view helps{};      ///< The function for which the exercise offers this one as a help.
  bool has_common_name = false;  ///< Pupils make it up for a helper of their own, in the other exercises.

  [[nodiscard]] bool is_optional() const { return !helps.empty(); }
  [[nodiscard]] int parameter_count() const;
};

inline constexpr std::array<ExerciseFunction, 11> exercise_functions{{
    {"test_code", "bon_code, essai_code", Preset::letters, Assignment::letters},
    {"code_aleatoire", "", Preset::letters, Assignment::letters, "", true},
    {"replace_at_index", "chaine, car, index", Preset::letters, Assignment::letters, "test_code"},
    {"creer_combinaison_solution", "l, n", Preset::colors, Assignment::colors},
    {"nombre_couleurs_présentes", "proposition, solution", Preset::colors, Assignment::colors},
    {"nombre_couleurs_bien_placees", "proposition, solution", Preset::colors, Assignment::colors},
    {"gagnant", "proposition, solution", Preset::colors, Assignment::colors, "", true},
    {"get_pegs", "candidate, solution", Preset::classic, Assignment::classic_scorer},
    {"all_solutions", "size, colors", Preset::classic, Assignment::classic_solver},
    {"filter_solutions", "solutions, candidate, pegs", Preset::classic, Assignment::classic_solver},
    {"best_move", "solutions", Preset::classic, Assignment::classic_solver},
}};

/// Whatever its accents and case. Throws Error, with the names that exist, if there is none.
const ExerciseFunction& exercise_function(std::string_view name);

inline constexpr int max_exercise_pegs = 10;

/// The exercise as a teacher set it.
struct Variant {
  std::optional<Preset> exercise{};  ///< Else whichever each file does.
  std::optional<int> pegs{};
  std::optional<int> colors{};
  std::optional<Palette> palette{};  ///< `letters` needs single characters. In `classic`, numerals are numbers.
  std::map<std::string_view, std::string> names{};  ///< What the pupils were told to call each function.

  /// Throws Error unless `function` is known and `theirs` could be a name in Python. It chooses that function's
  /// exercise, and refuses a function of another.
  void rename(std::string_view function, const std::string& theirs);
  [[nodiscard]] std::string name_for(std::string_view function) const;

  /// Throws Error if that exercise cannot be played so.
  [[nodiscard]] Rules rules(Preset preset) const;
};

/// Throws Error, naming the cause, unless pupils can be graded on it.
void validate(const Variant& variant);

}  // namespace mastermind::classroom
