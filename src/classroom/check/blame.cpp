#include "classroom/check/blame.hpp"

#include <map>

#include "classroom/check/checks.hpp"

namespace mastermind::classroom {

std::string right_version_of(const ExerciseFunction& function) {
  static const std::string pegs =
      "(red := sum(a == b for a, b in zip(candidate, solution)), "
      "sum(min(candidate.count(c), solution.count(c)) for c in set(candidate)) - red)";
  static const std::map<std::string_view, std::string> results{
      {"replace_at_index", "chaine[:index] + car + chaine[index + 1:]"},
      {"nombre_couleurs_présentes", "len(set(proposition) & set(solution))"},
      {"nombre_couleurs_bien_placees", "sum(a == b for a, b in zip(proposition, solution))"},
      {"gagnant", "list(proposition) == list(solution)"},
      {"get_pegs", pegs},
      {"filter_solutions", "[s for s in solutions if (lambda solution: " + pegs + ")(s) == tuple(pegs)]"}};
  const auto found = results.find(function.name);
  return found == results.end() ? "" : "lambda " + std::string(function.parameters) + ": " + found->second;
}

std::optional<std::string_view> helper_to_blame(Session& session, const ExerciseFunction& function,
                                                std::string_view name) {
  std::vector<const ExerciseFunction*> wrong;
  for (const ExerciseFunction& helper : exercise_functions) {
    const bool may_help = &helper != &function && helper.exercise == function.exercise;
    if (!may_help || right_version_of(helper).empty() || !session.uses(name, helper.name)) continue;
    if (session.is_spent(helper.name) || !would_pass(session, helper, helper.name)) wrong.push_back(&helper);
  }
  if (wrong.empty()) return std::nullopt;
  session.restart();
  for (const ExerciseFunction* helper : wrong) session.replace(helper->name, right_version_of(*helper));
  const bool passes = would_pass(session, function, name);
  session.restart();
  return passes ? std::optional(wrong.front()->name) : std::nullopt;
}

}  // namespace mastermind::classroom
