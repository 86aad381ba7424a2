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

/// A call of best_move gets the time limit once for every so many codes in its list.
constexpr std::size_t codes_within_the_limit = 50;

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
    constexpr double instant_seconds = 0.0005;
    const bool may_score = session_.last_seconds() > instant_seconds || session_.uses(name_, "get_pegs");
    const Value code = code_value(rules_, codes_.front());
    if (may_score && is_classic() && session_.result_of("get_pegs", {code, code}) &&
        check_get_pegs(session_, "get_pegs").passes()) {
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
      play(secrets, *opening);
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

  /// Asks the function for its move in each position, which is a list of the codes that are still possible. All get the
  /// time limit of the last. Stops once any call has failed.
  Codes moves_in(std::span<const Codes> positions) {
    if (failure_) return {};
    std::vector<TestCase> calls;
    for (const Codes& codes : positions) calls.push_back({{types_.codes(codes)}, types_.code(codes.front())});
    Codes moves;
    const auto is_offered = [&](std::size_t index, const Value& got) {
      const std::vector<Value>& offered = calls[index].arguments.front().items;
      const auto chosen = std::find(offered.begin(), offered.end(), got);
      if (chosen != offered.end()) moves.push_back(positions[index][chosen - offered.begin()]);
      return chosen != offered.end();
    };
    const double limit_factor = std::max(1.0, static_cast<double>(positions.back().size()) / codes_within_the_limit);
    if (const auto failure = session_.first_failure(name_, calls, is_offered, {.limit_factor = limit_factor})) {
      failure_ = result_of_failure(calls[failure->index], *failure);
      failure_->counterexample->wanted = Message("grade.wanted.remaining");
      return {};
    }
    for (std::size_t i = 0; i < moves.size() && keeps_worst_case_smallest_; ++i) {
      keeps_worst_case_smallest_ = has_smallest_worst_case(rules_, positions[i], moves[i]);
    }
    return moves;
  }

  std::optional<Code> move_in(const Codes& codes) {
    const Codes moves = moves_in({&codes, 1});
    return moves.empty() ? std::nullopt : std::optional(moves.front());
  }

  /// Plays a move as guess number `guesses`. Counts the game that it wins, and returns the positions of those that go
  /// on.
  std::vector<Codes> open_parts(const Codes& position, const Code& move, const std::set<Code>& secrets,
                                std::size_t guesses) {
    const auto is_secret = [&](const Code& code) { return secrets.contains(code); };
    std::vector<Codes> open;
    for (auto& [answer, part] : parts_after(position, move)) {
      if (std::none_of(part.begin(), part.end(), is_secret)) continue;
      if (rules_.is_win(answer)) {
        games_.add_game(guesses);
      } else {
        open.push_back(std::move(part));
      }
    }
    return open;
  }

  /// Plays the games against `secrets` side by side, so that the small positions of a turn go to Python together.
  void play(const std::set<Code>& secrets, const Code& opening) {
    std::vector<Codes> positions{codes_};
    Codes moves{opening};
    for (std::size_t guesses = 1; !positions.empty() && !failure_; ++guesses) {
      std::vector<Codes> small;
      std::vector<Codes> large;
      for (std::size_t i = 0; i < positions.size(); ++i) {
        for (Codes& part : open_parts(positions[i], moves[i], secrets, guesses)) {
          (part.size() <= codes_within_the_limit ? small : large).push_back(std::move(part));
        }
      }
      // With the shortest lists first, a failing call is easy to read, and the first calls do not suggest a slow check.
      std::stable_sort(small.begin(), small.end(), [](const Codes& a, const Codes& b) { return a.size() < b.size(); });
      moves = small.empty() ? Codes() : moves_in(small);
      positions = std::move(small);
      for (Codes& codes : large) {
        if (const std::optional<Code> move = move_in(codes)) moves.push_back(*move);
        positions.push_back(std::move(codes));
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
