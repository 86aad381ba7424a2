#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mastermind/base/error.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/rules.hpp"

// The functions of three French school exercises, under the names and argument orders that pupils know.
// Each throws Error if its arguments make no sense. Codes have 16 pegs and 26 colours at most.

namespace mastermind::inline exercises {

/// Returns this thread's generator, which the system seeds. Pass your own `Random` instead to get the same draws every
/// time.
Random& system_random();

// The letters game. A code is a string of capital letters.

/// Marks each letter of the guess `essai_code` against the secret `bon_code`: 2 if it is well placed, 1 if misplaced,
/// and otherwise 0. `test_code("AAFBG", "CAAFG")` is `"02112"`.
std::string test_code(std::string_view bon_code, std::string_view essai_code);

/// Draws a code of five letters from A to H.
std::string code_aleatoire(Random& random = system_random());

/// Returns `chaine` with `car` in place of the character at `index`, from 0. An accented letter counts as one
/// character.
std::string replace_at_index(std::string_view chaine, std::string_view car, int index);
std::string replace_at_index(std::string_view chaine, char car, int index);

// The colours game. A code is a list of names, and the guess comes first.

using Combinaison = std::vector<std::string>;

/// Draws `n` items of `l`, without replacement.
Combinaison creer_combinaison_solution(const std::vector<std::string>& l, int n, Random& random = system_random());

/// Counts the colours of the guess that are in the solution, well placed or not. With `FeedbackRule::present_each`,
/// every copy of a repeated colour counts.
int nombre_couleurs_presentes(const Combinaison& proposition, const Combinaison& solution,
                              FeedbackRule rule = FeedbackRule::present);
/// Counts the colours of the guess that are well placed.
int nombre_couleurs_bien_placees(const Combinaison& proposition, const Combinaison& solution);
/// Whether the guess is the solution.
bool gagnant(const Combinaison& proposition, const Combinaison& solution);

// The classic game. A code is a list of numbers from 1.

using NumberCode = std::vector<int>;

/// Returns (red, white): the numbers of well-placed and of misplaced pegs.
std::pair<int, int> get_pegs(const NumberCode& candidate, const NumberCode& solution);

/// Lists every code, in order. Size 0 has one code, the empty one.
std::vector<NumberCode> all_solutions(int size, int colors);

/// Keeps the solutions that would answer `candidate` with `pegs`.
std::vector<NumberCode> filter_solutions(const std::vector<NumberCode>& solutions, const NumberCode& candidate,
                                         std::pair<int, int> pegs);

/// Returns the solution that, played as a guess, leaves the fewest solutions in the worst case. The lowest wins a tie.
NumberCode best_move(const std::vector<NumberCode>& solutions);

/// Draws one of the solutions at random, as the exercise's first version of `best_move` does.
NumberCode random_move(const std::vector<NumberCode>& solutions, Random& random = system_random());

}  // namespace mastermind::inline exercises
