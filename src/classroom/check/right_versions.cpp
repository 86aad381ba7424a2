#include "classroom/check/right_versions.hpp"

#include <map>

#include "mastermind/base/json.hpp"

namespace mastermind::classroom {

std::string right_version_of(const ExerciseFunction& function, const Rules& rules) {
  const std::string pegs =
      "(red := sum(a == b for a, b in zip(candidate, solution)), "
      "sum(min(candidate.count(c), solution.count(c)) for c in set(candidate)) - red)";
  const std::string present = "len(set(proposition) & set(solution))";
  const std::string placed = "sum(a == b for a, b in zip(proposition, solution))";
  const std::map<std::string_view, std::string> results{
      {"test_code",
       "(lambda pairs: ''.join('2' if b == e else '01'[[y for x, y in pairs[:i] if x != y].count(e) < "
       "[x for x, y in pairs if x != y].count(e)] for i, (b, e) in enumerate(pairs)))(list(zip(bon_code, "
       "essai_code)))"},
      {"code_aleatoire", "''.join(__import__('random').choices(" + Json(rules.palette).dump() +
                             ", k=" + std::to_string(rules.pegs) + "))"},
      {"replace_at_index", "chaine[:index] + car + chaine[index + 1:]"},
      {"creer_combinaison_solution", "__import__('random').sample(l, n)"},
      {"nombre_couleurs_présentes", present},
      {"nombre_couleurs_bien_placees", placed},
      {"gagnant", "list(proposition) == list(solution)"},
      {"premier_affichage", "print('MasterMind')"},
      {"afficher_gagnant", "print('Vous avez gagné.')"},
      {"choix_joueur", "input().split()"},
      {"verifications", "print(" + present + ", " + placed + ")"},
      {"get_pegs", pegs},
      {"filter_solutions", "[s for s in solutions if (lambda solution: " + pegs + ")(s) == tuple(pegs)]"}};
  const auto found = results.find(function.name);
  if (found == results.end()) return "";
  // The exercise does not fix all the parameters of the game's parts.
  std::string parameters(function.parameters);
  if (function.is_played()) parameters = function.name == "verifications" ? parameters + ", *_" : "*_";
  return "lambda " + parameters + ": " + found->second;
}

}  // namespace mastermind::classroom
