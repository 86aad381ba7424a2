#include "mastermind/exercises.hpp"

#include <algorithm>
#include <random>

#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/presets.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/strategy/reference.hpp"

namespace mastermind::inline exercises {
namespace {

void require_same_length(std::size_t first, std::size_t second) {
  if (first != second) throw Error(Message("exercises.lengths_differ").with("first", first).with("second", second));
}

void require_solutions(const std::vector<NumberCode>& solutions) {
  if (solutions.empty()) throw Error(Message("exercises.no_solutions"));
}

Code from_numbers(const NumberCode& numbers) {
  if (numbers.size() > max_pegs) {
    throw Error(Message("rules.pegs_range").with("given", numbers.size()).with("limit", max_pegs));
  }
  Code code;
  for (const int number : numbers) {
    if (number < 1 || number > max_colors) {
      throw Error(Message("exercises.color_range").with("given", number).with("limit", max_colors));
    }
    code.push_back(static_cast<Color>(number - 1));
  }
  return code;
}

NumberCode to_numbers(const Code& code) {
  NumberCode numbers;
  for (const Color color : code) numbers.push_back(color + 1);
  return numbers;
}

Code from_capitals(std::string_view capitals) {
  NumberCode numbers;
  for (const char letter : capitals) {
    if (letter < 'A' || letter > 'Z') throw Error(Message("exercises.not_capitals").with("code", excerpt(capitals)));
    numbers.push_back(letter - 'A' + 1);
  }
  return from_numbers(numbers);
}

/// Scores two lists of arbitrary names. Each name is numbered by its first place in the solution, and the names that
/// the solution lacks all share one more number.
Feedback score_names(FeedbackRule rule, const Combinaison& proposition, const Combinaison& solution) {
  require_same_length(proposition.size(), solution.size());
  const auto numbered = [&](const Combinaison& names) {
    NumberCode numbers;
    for (const std::string& name : names) {
      numbers.push_back(1 + static_cast<int>(std::find(solution.begin(), solution.end(), name) - solution.begin()));
    }
    return from_numbers(numbers);
  };
  return score(rule, numbered(solution), numbered(proposition));
}

}  // namespace

Random& system_random() {
  static thread_local Random random = [] {
    std::random_device device;
    const std::uint64_t high = device();
    return Random(high << 32 | device());
  }();
  return random;
}

std::string test_code(std::string_view bon_code, std::string_view essai_code) {
  const Code secret = from_capitals(bon_code);
  const Code guess = from_capitals(essai_code);
  require_same_length(bon_code.size(), essai_code.size());
  const Rules rules = make_rules(Preset::letters, {.pegs = secret.size(), .colors = max_colors});
  return to_text(rules, score(rules.feedback, secret, guess));
}

std::string code_aleatoire(Random& random) {
  const Rules rules = make_rules(Preset::letters);
  return to_text(rules, draw_secret(rules, random));
}

std::string replace_at_index(std::string_view chaine, std::string_view car, int index) {
  std::u32string characters = decode_utf8(chaine);
  if (index < 0 || index >= static_cast<int>(characters.size())) {
    throw Error(Message("exercises.bad_index").with("index", index).with("length", characters.size()));
  }
  return encode_utf8(characters.replace(index, 1, decode_utf8(car)));
}

std::string replace_at_index(std::string_view chaine, char car, int index) {
  return replace_at_index(chaine, std::string_view(&car, 1), index);
}

Combinaison creer_combinaison_solution(const std::vector<std::string>& l, int n, Random& random) {
  const Rules rules = make_rules(Preset::colors, {.pegs = n, .colors = static_cast<int>(l.size())});
  Combinaison drawn;
  for (const Color color : draw_secret(rules, random)) drawn.push_back(l[color]);
  return drawn;
}

int nombre_couleurs_presentes(const Combinaison& proposition, const Combinaison& solution, FeedbackRule rule) {
  return score_names(rule, proposition, solution).present();
}

int nombre_couleurs_bien_placees(const Combinaison& proposition, const Combinaison& solution) {
  return score_names(FeedbackRule::present, proposition, solution).exact;
}

bool gagnant(const Combinaison& proposition, const Combinaison& solution) {
  return nombre_couleurs_bien_placees(proposition, solution) == static_cast<int>(solution.size());
}

std::pair<int, int> get_pegs(const NumberCode& candidate, const NumberCode& solution) {
  require_same_length(candidate.size(), solution.size());
  const Feedback feedback = score(FeedbackRule::pegs, from_numbers(solution), from_numbers(candidate));
  return {feedback.exact, feedback.misplaced};
}

std::vector<NumberCode> all_solutions(int size, int colors) {
  if (size < 0 || size > max_pegs || colors < 1 || colors > max_colors) {
    throw Error(Message("exercises.board_range").with("pegs", max_pegs).with("colors", max_colors));
  }
  // No game has 0 pegs or 1 colour, but the exercise's recursion does, and listing needs only the two sizes.
  const Rules sizes{.pegs = size, .palette = Palette(colors)};
  std::vector<NumberCode> solutions;
  for (const Code& code : list_codes(sizes, Role::secret)) solutions.push_back(to_numbers(code));
  return solutions;
}

std::vector<NumberCode> filter_solutions(const std::vector<NumberCode>& solutions, const NumberCode& candidate,
                                         std::pair<int, int> pegs) {
  std::vector<NumberCode> kept;
  for (const NumberCode& solution : solutions) {
    if (get_pegs(candidate, solution) == pegs) kept.push_back(solution);
  }
  return kept;
}

NumberCode best_move(const std::vector<NumberCode>& solutions) {
  require_solutions(solutions);
  std::vector<Code> candidates;
  for (const NumberCode& solution : solutions) {
    require_same_length(solutions.front().size(), solution.size());
    candidates.push_back(from_numbers(solution));
  }
  std::sort(candidates.begin(), candidates.end());
  const Rules rules = make_rules(Preset::classic, {.pegs = candidates.front().size(), .colors = max_colors});
  return to_numbers(reference_guess(rules, candidates, Strategy::knuth, /*consistent=*/true));
}

NumberCode random_move(const std::vector<NumberCode>& solutions, Random& random) {
  require_solutions(solutions);
  return solutions[random.below(solutions.size())];
}

}  // namespace mastermind::inline exercises
