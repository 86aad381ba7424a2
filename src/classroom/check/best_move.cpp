#include <algorithm>
#include <map>
#include <set>

#include "classroom/check/cases.hpp"
#include "classroom/check/checks.hpp"
#include "classroom/check/solver_types.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/strategy/reference.hpp"

namespace mastermind::classroom {
namespace {

using Codes = std::vector<Code>;

const Codes& classic_codes() {
  static const Codes codes = list_codes(Rules{}, Role::secret);
  return codes;
}

std::map<Feedback, Codes> parts_after(const Codes& codes, const Code& guess) {
  std::map<Feedback, Codes> parts;
  for (const Code& code : codes) parts[score(FeedbackRule::pegs, code, guess)].push_back(code);
  return parts;
}

std::size_t largest_part(const Codes& codes, const Code& guess) {
  std::size_t largest = 0;
  for (const auto& [answer, part] : parts_after(codes, guess)) largest = std::max(largest, part.size());
  return largest;
}

bool has_smallest_worst_case(const Rules& rules, const Codes& codes, const Code& guess) {
  const auto smallest_of = [&](const Codes& some) {
    return largest_part(some, reference_guess(rules, some, Strategy::knuth, /*consistent=*/true));
  };
  if (codes != classic_codes()) return largest_part(codes, guess) == smallest_of(codes);
  static const std::size_t at_the_opening = smallest_of(classic_codes());
  return largest_part(codes, guess) == at_the_opening;
}

/// Small positions from real games, keyed by their number of codes. Trying them first finds an endless loop under the
/// plain time limit, which is longer for large positions.
const std::map<std::size_t, Codes>& short_positions() {
  static const std::map<std::size_t, Codes> positions = [] {
    std::map<std::size_t, Codes> found;
    for (const auto& [answer, part] : parts_after(parts_after(classic_codes(), {0, 0, 1, 1})[{1, 0}], {0, 2, 3, 3})) {
      found.emplace(part.size(), part);
    }
    return found;
  }();
  return positions;
}

/// The table for `PythonSession::tabulate`: a letter for each pair of classic codes, which stands for their feedback.
const std::string& answer_letters() {
  static const std::string letters = [] {
    const std::span<const Code> codes = classic_codes();
    std::string all(codes.size() * codes.size(), 'a');
    char* next = all.data();
    for (const Code& guess : codes) {
      for (const Code& secret : codes) {
        const Feedback answer = score(FeedbackRule::pegs, secret, guess);
        *next++ += static_cast<char>((5 * answer.exact) + answer.misplaced);
      }
    }
    return all;
  }();
  return letters;
}

/// Has the pupil's function play against every secret. Games that reach the same position share one call.
class BestMoveCheck {
 public:
  BestMoveCheck(PythonSession& session, std::string_view name, SolverTypes types)
      : session_(session),
        name_(name),
        types_(std::move(types)),
        rules_(session.rules(Preset::classic)),
        codes_(solver_codes(rules_)) {}

  FunctionResult result() && {
    const bool is_random = warm_up();
    if (failure_) return *failure_;
    // The pupil's best_move may call get_pegs millions of times. If get_pegs is right, a quicker table of its results
    // can replace it.
    const Value code = code_value(rules_, codes_.front());
    if (is_classic() && session_.result_of("get_pegs", {code, code}) && check_get_pegs(session_, "get_pegs").passes()) {
      session_.tabulate("get_pegs", SolverTypes{rules_}.codes(classic_codes()), answer_letters());
    }
    session_.begin_check(session_.check_options());
    std::optional<Code> opening = move_in(codes_);
    // A random player opens several times, each for a share of the secrets. Otherwise its luck in a single opening
    // would decide its average.
    constexpr double quick_seconds = 0.1;
    const std::size_t rounds = is_random && session_.last_seconds() < quick_seconds ? 12 : 1;
    for (std::size_t round = 0; round < rounds && opening; ++round) {
      std::set<Code> secrets;
      for (std::size_t i = 0; i < codes_.size(); ++i) {
        if ((i + (i / rounds)) % rounds == round) secrets.insert(codes_[i]);
      }
      play(codes_, secrets, *opening, 1);
      if (round + 1 < rounds) opening = move_in(codes_);
    }
    if (failure_) return *failure_;
    const Reading otherwise = is_random ? Reading::random : Reading::other_move;
    return {.readings = {keeps_worst_case_smallest_ ? Reading::worst_case : otherwise},
            .games = is_classic() ? std::optional(games_) : std::nullopt};
  }

 private:
  /// Only the classic board has a ranking, since the known strategies have not been measured on any other.
  [[nodiscard]] bool is_classic() const { return rules_ == Rules{}; }

  /// Tries the function on small positions. Returns whether it is random: it gave different moves for one position.
  bool warm_up() {
    std::map<std::size_t, Codes> positions = is_classic() ? short_positions() : std::map<std::size_t, Codes>();
    for (std::size_t size = 1; !is_classic() && size <= std::min<std::size_t>(codes_.size(), 32); size *= 2) {
      positions[size].assign(codes_.begin(), codes_.begin() + static_cast<std::ptrdiff_t>(size));
    }
    for (const auto& [size, codes] : positions) move_in(codes);
    std::set<std::optional<Code>> moves;
    for (int repeat = 0; repeat < 8; ++repeat) moves.insert(move_in(positions.rbegin()->second));
    return moves.size() > 1;
  }

  /// Asks the function for its move when `codes` are still possible. Returns nothing once any call has failed.
  std::optional<Code> move_in(const Codes& codes) {
    constexpr double codes_within_the_limit = 50;
    if (failure_) return std::nullopt;
    const TestCase call{{types_.codes(codes)}, types_.code(codes.front())};
    const std::vector<Value>& offered = call.arguments.front().items;
    std::size_t chosen = 0;
    const auto is_offered = [&](std::size_t /*index*/, const Value& got) {
      chosen = std::find(offered.begin(), offered.end(), got) - offered.begin();
      return chosen < offered.size();
    };
    const double limit_factor = std::max(1.0, static_cast<double>(codes.size()) / codes_within_the_limit);
    if (const auto failure = session_.first_failure(name_, {&call, 1}, is_offered, {.limit_factor = limit_factor})) {
      failure_ = result_of_failure(call, *failure);
      failure_->counterexample->wanted = Message("grade.wanted.remaining");
      return std::nullopt;
    }
    keeps_worst_case_smallest_ = keeps_worst_case_smallest_ && has_smallest_worst_case(rules_, codes, codes[chosen]);
    return codes[chosen];
  }

  /// Plays `guess` where `codes` are still possible, and finishes the games against those of them that are in
  /// `secrets`.
  void play(const Codes& codes, const std::set<Code>& secrets, const Code& guess, std::size_t guesses) {
    for (const auto& [answer, part] : parts_after(codes, guess)) {
      if (std::none_of(part.begin(), part.end(), [&](const Code& code) { return secrets.contains(code); })) continue;
      if (rules_.is_win(answer)) {
        games_.add_game(guesses);
      } else if (const std::optional<Code> next = move_in(part)) {
        play(part, secrets, *next, guesses + 1);
      }
    }
  }

  PythonSession& session_;
  std::string_view name_;
  SolverTypes types_;
  Rules rules_;
  Codes codes_;
  std::optional<FunctionResult> failure_;
  bool keeps_worst_case_smallest_ = true;
  Totals games_;
};

}  // namespace

FunctionResult check_best_move(PythonSession& session, std::string_view name) {
  return check_with_solver_types(
      session, [&](const SolverTypes& types) { return BestMoveCheck(session, name, types).result(); });
}

}  // namespace mastermind::classroom
