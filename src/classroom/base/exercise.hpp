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

/// A part of an exercise: functions that pupils hand in together, and that a class takes on or leaves as a whole.
enum class Assignment : std::uint8_t { letters, letters_game, colors, colors_game, classic_scorer, classic_solver };

struct ExerciseFunction {
  std::string_view name;
  std::string_view parameters;
  Preset exercise;
  Assignment assignment;
  int weight;                ///< By the work that it takes. Those of `letters`, like those of `colors`, add up to 20.
  std::string_view helps{};  ///< For an optional helper: the function that it is meant to help write.
  bool has_common_name = false;  ///< Whether pupils on another exercise often use this name for their own helper.

  [[nodiscard]] bool is_optional() const { return !helps.empty(); }
  /// Whether it talks to the player, and so is checked by playing and not by what it returns.
  [[nodiscard]] bool is_played() const {
    return assignment == Assignment::letters_game || assignment == Assignment::colors_game;
  }
  /// Whether it is a whole game, and not one of its parts.
  [[nodiscard]] bool is_game() const { return is_program() || name == "jouer"; }
  /// Whether it is the whole program of `letters`, which is marked like a function but has no `def`.
  [[nodiscard]] bool is_program() const { return assignment == Assignment::letters_game; }
  [[nodiscard]] int parameter_count() const;
};

inline constexpr std::array<ExerciseFunction, 17> exercise_functions{{
    {"test_code", "bon_code, essai_code", Preset::letters, Assignment::letters, 9},
    {"code_aleatoire", "", Preset::letters, Assignment::letters, 2, "", true},
    {"replace_at_index", "chaine, car, index", Preset::letters, Assignment::letters, 1, "test_code"},
    {"game", "", Preset::letters, Assignment::letters_game, 8},
    {"creer_combinaison_solution", "l, n", Preset::colors, Assignment::colors, 2},
    {"nombre_couleurs_présentes", "proposition, solution", Preset::colors, Assignment::colors, 3},
    {"nombre_couleurs_bien_placees", "proposition, solution", Preset::colors, Assignment::colors, 3},
    {"gagnant", "proposition, solution", Preset::colors, Assignment::colors, 2, "", true},
    {"premier_affichage", "", Preset::colors, Assignment::colors_game, 1},
    {"afficher_gagnant", "solution", Preset::colors, Assignment::colors_game, 1},
    {"choix_joueur", "", Preset::colors, Assignment::colors_game, 2},
    {"verifications", "proposition, solution", Preset::colors, Assignment::colors_game, 1},
    {"jouer", "", Preset::colors, Assignment::colors_game, 5},
    {"get_pegs", "candidate, solution", Preset::classic, Assignment::classic_scorer, 1},
    {"all_solutions", "size, colors", Preset::classic, Assignment::classic_solver, 1},
    {"filter_solutions", "solutions, candidate, pegs", Preset::classic, Assignment::classic_solver, 1},
    {"best_move", "solutions", Preset::classic, Assignment::classic_solver, 1},
}};

/// Finds a function by name, ignoring accents and case. Throws Error, listing the known names, if there is none.
const ExerciseFunction& exercise_function(std::string_view name);

inline constexpr int max_exercise_pegs = 10;

/// The exercise as a teacher set it.
struct Variant {
  std::optional<Preset> exercise{};  ///< If unset, each file is graded on whichever exercise it does.
  std::optional<int> pegs{};
  std::optional<int> colors{};
  std::optional<Palette> palette{};  ///< `letters` needs single characters. In `classic`, "1" is passed as 1.
  std::map<std::string_view, std::string> names{};  ///< What the pupils were told to call each function.

  /// Records that pupils call `function` by the name `theirs`, which also selects that function's exercise. Throws
  /// Error if the function is unknown or belongs to another exercise, or if the name is not valid Python or is taken.
  void rename(std::string_view function, const std::string& theirs);
  [[nodiscard]] std::string name_for(std::string_view function) const;

  /// The rules of an exercise with the teacher's changes. Throws Error if the changes do not suit it.
  [[nodiscard]] Rules rules(Preset preset) const;
};

/// Throws Error, naming the cause, unless pupils can be graded on this variant.
void validate(const Variant& variant);

}  // namespace mastermind::classroom
