// Plays the forger: makes false claims about sets so small that brute force knows the truth, backs them with the
// strongest true lemmas, and expects the checker to refuse each. The true claim beside it must pass, or the test would
// prove nothing. The checker is compiled in, since a process for each claim would be too slow.

#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "mastermind/rules/rules_json.hpp"
#include "mastermind/rules/score.hpp"
#include "support/engine.hpp"

#define MASTERMIND_CHECK_WITHOUT_MAIN
#include "../../apps/check/main.cpp"  // NOLINT(bugprone-suspicious-include): the checker is one file, with no header

namespace checker {
namespace {

constexpr std::array limits{1, 2, 3, 4, no_limit};

/// Finds the true totals of one game by trying every strategy. It scores with the library, not with the checker.
class BruteForce {
 public:
  BruteForce(mastermind::Rules its_rules, bool only_possible_codes)
      : rules(std::move(its_rules)), consistent(only_possible_codes) {
    std::vector<mastermind::Code> codes(1);
    for (int peg = 0; peg < rules.pegs; ++peg) {
      for (const mastermind::Code& start : std::exchange(codes, {})) {
        for (int color = 0; color < rules.colors(); ++color) codes.emplace_back(start).push_back(color);
      }
    }
    std::map<mastermind::Feedback, int> numbers;
    for (const mastermind::Code& code : codes) {
      const auto number = static_cast<Code>(words.size());
      if (is_legal(rules, code, mastermind::Role::secret)) secrets += number;
      if (is_legal(rules, code, mastermind::Role::guess)) guesses_ += number;
      words.emplace_back();
      for (const int color : code) words.back() += static_cast<char>('A' + color);
      answers_.emplace_back();
      for (const mastermind::Code& secret : codes) {
        answers_.back().push_back(numbers.emplace(score(rules.feedback, secret, code), numbers.size()).first->second);
      }
    }
  }

  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): no caller passes a temporary
  [[nodiscard]] const Set& guesses_for(const Set& set) const { return consistent ? set : guesses_; }

  /// The codes of `set` that answer `guess` as `witness` does.
  [[nodiscard]] Set part_of(Set set, Code guess, Code witness) const {
    std::erase_if(set, [&](Code secret) { return answers_[guess][secret] != answers_[guess][witness]; });
    return set;
  }

  /// For each guess allowed, the parts that it leaves, without the win.
  const std::map<Code, std::vector<Set>>& splits(const Set& set) {
    std::map<Code, std::vector<Set>>& known = splits_[set];
    if (!known.empty()) return known;
    for (const Code guess : guesses_for(set)) {
      std::vector<Set>& parts = known[guess];
      std::string answers;
      for (const Code secret : set) {
        if (secret == guess) continue;
        const auto answer = static_cast<char>(answers_[guess][secret]);
        if (answers.find(answer) == std::string::npos) answers += answer;
        parts.resize(answers.size());
        parts[answers.find(answer)] += secret;
      }
    }
    return known;
  }

  int spread(const Set& set) {
    int most = 3;  // the format allows no spread below 3
    for (const auto& [guess, parts] : splits(set)) {
      most = std::max(most, static_cast<int>(parts.size()) + (set.find(guess) == Set::npos ? 0 : 2));
    }
    return most;
  }

  /// The least total, and the first guess that reaches it.
  std::pair<Total, Code> best(const Set& set, int left) {
    left = std::min<int>(left, set.size());  // a best strategy rules out a code at each guess
    const auto [entry, is_new] = best_.try_emplace({left, set}, never, 0);
    if (!is_new || left == 0) return entry->second;
    for (const auto& [guess, parts] : splits(set)) {
      entry->second = std::min(entry->second, {total_after(set, guess, left), guess});
    }
    return entry->second;
  }

  Total total(const Set& set, int left) { return best(set, left).first; }

  Total total_after(const Set& set, Code guess, int left) {
    if (left == 0 || !splits(set).contains(guess)) return never;
    auto sum = static_cast<Total>(set.size());
    for (const Set& part : splits(set).at(guess)) sum += total(part, left - 1);
    return std::min(sum, never);
  }

  const mastermind::Rules rules;
  const bool consistent;
  Set secrets;
  std::vector<std::string> words;  ///< Each code, as a certificate writes it.

 private:
  Set guesses_;
  std::vector<std::vector<int>> answers_;  ///< The number of each answer, by guess and then by secret.
  std::unordered_map<Set, std::map<Code, std::vector<Set>>> splits_;
  std::map<std::pair<int, Set>, std::pair<Total, Code>> best_;
};

Json rules_field(const mastermind::Rules& rules) { return Json::parse(rules_to_json(rules).dump()); }

template <typename Step>
bool is_accepted(const Step& step) {
  try {
    step();
    return true;
  } catch (const Invalid&) {
    return false;
  }
}

/// Draws the same numbers on every platform, which the standard distributions do not.
class Dice {
 public:
  int below(std::size_t count) { return static_cast<int>(engine_() % count); }
  Code one_of(const Set& set) { return set[below(set.size())]; }

  /// Draws a word of the first `count` letters: in order, shuffled, or with one replaced by another.
  std::string letters(int count) {
    std::string word(count, 'A');
    std::iota(word.begin(), word.end(), 'A');
    const int kind = below(4);
    for (int i = 0; i < count && kind < 2; ++i) std::swap(word[i], word[below(i + 1)]);
    if (kind == 2) word[below(count)] = static_cast<char>('A' + below(count));
    return word;
  }

 private:
  std::mt19937 engine_{1};  // NOLINT(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp): a failure must repeat
};

Set sorted(Set set) {
  std::sort(set.begin(), set.end());
  set.erase(std::unique(set.begin(), set.end()), set.end());
  return set;
}

// ---- Single steps of a proof ----

class StepForger {
 public:
  StepForger(const mastermind::Rules& rules, bool consistent, Dice& dice)
      : truth_(rules, consistent), game_(rules_field(rules)), dice_(dice) {}

  Set any_set() {
    Set set;
    for (int size = 1 + dice_.below(7); size > 0; --size) set += dice_.one_of(truth_.secrets);
    return sorted(set);
  }

  [[nodiscard]] Set set_of(const std::string& codes) const {
    Set set;
    std::istringstream in(codes);
    for (std::string word; in >> word;) set += game_.read_code(word);
    return sorted(set);
  }

  /// Draws a map that is written like a symmetry. Most such maps are not true symmetries.
  std::string any_map() {
    std::string word = dice_.letters(game_.pegs);
    for (int i = dice_.below(2) == 0 ? 1 : game_.pegs; i > 0; --i) word += '/' + dice_.letters(game_.colors);
    return word;
  }

  /// Draws a set that the map keeps, as a union of its cycles. If no small set of secrets comes of that, it draws any
  /// set.
  Set set_kept_by(const std::string& word) {
    const std::vector<Code> map = game_.read_map(word);
    Set set;
    for (int cycle = 0; cycle < 4; ++cycle) {
      Set path(1, dice_.one_of(truth_.secrets));
      while (path.find(map[path.back()]) == Set::npos) path += map[path.back()];
      const Set larger = sorted(set + path.substr(path.find(map[path.back()])));
      const bool are_secrets =
          std::includes(truth_.secrets.begin(), truth_.secrets.end(), larger.begin(), larger.end());
      if (are_secrets && larger.size() <= 7) set = larger;
    }
    return set.empty() ? any_set() : set;
  }

  /// Expects lemmas with too high a bound or too low a spread to be refused. Returns whether the symmetries pass with a
  /// true claim.
  bool forge_lemmas(const Set& set, const std::vector<std::string_view>& symmetries) {
    SCOPED_TRACE(describe(set, symmetries));
    LemmaChecker lemma_checker(game_, truth_.consistent);
    const auto accepts = [&](Total bound, int left, int spread) {
      return is_accepted([&] { lemma_checker.check(set, {bound, left}, spread, symmetries); });
    };
    if (!accepts(0, no_limit, game_.answers + 1)) return false;
    teach_parts(lemma_checker, set);
    const int spread = truth_.spread(set);
    for (const int left : limits) {
      const Total total = truth_.total(set, left);
      EXPECT_FALSE(spread > 3 && accepts(0, left, spread - 1)) << left << " left";
      for (const int claimed : std::set{spread, game_.answers + 1}) {
        EXPECT_TRUE(accepts(total, left, claimed)) << left << " left, spread " << claimed;
        EXPECT_FALSE(total < never && accepts(total + 1, left, claimed)) << left << " left, spread " << claimed;
      }
    }
    return true;
  }

  /// Checks that the bounds from a set's size are sound, since a forger gets them without writing any lemma.
  void expect_sound_counting(const Set& set) {
    LemmaChecker lemma_checker(game_, truth_.consistent);
    for (const int left : limits) {
      EXPECT_LE(lemma_checker.known(set, left, SizeBounds(truth_.spread(set), game_.answers)), truth_.total(set, left))
          << describe(set, {}) << ", " << left << " left";
    }
  }

  /// Tries to bound `set` by a mirror, which reuses the true lemmas of the set's image under the map `word`. Returns
  /// whether the checker accepts the mirror.
  bool forge_mirror(const Set& set, const std::string& word) {
    LemmaChecker lemma_checker(game_, truth_.consistent);
    if (!is_accepted([&] { lemma_checker.mirror(set, word); })) return false;
    const std::vector<Code> map = game_.read_map(word);
    Set image;
    for (const Code secret : set) image += map[secret];
    teach(lemma_checker, sorted(image));
    lemma_checker.mirror(set, word);
    for (const int left : limits) {
      const Total known = lemma_checker.known(set, left, lemma_checker.default_size_bounds());
      EXPECT_LE(known, truth_.total(set, left)) << describe(set, {word}) << ", " << left << " left";
      EXPECT_GE(known, truth_.total(sorted(image), left)) << describe(set, {word}) << ", " << left << " left";
    }
    return true;
  }

 private:
  void teach(LemmaChecker& lemma_checker, const Set& set) {
    for (const int left : limits) lemma_checker.keep(set, {truth_.total(set, left), left}, true);
  }

  void teach_parts(LemmaChecker& lemma_checker, const Set& set) {
    std::set<Set> taught{set};
    for (const auto& [guess, parts] : truth_.splits(set)) {
      for (const Set& part : parts) {
        if (part.size() > 2 && taught.insert(part).second) teach(lemma_checker, part);
      }
    }
  }

  [[nodiscard]] std::string describe(const Set& set, const std::vector<std::string_view>& symmetries) const {
    std::string text = "the set";
    for (const Code secret : set) text += ' ' + truth_.words[secret];
    for (const std::string_view word : symmetries) text += " with " + std::string(word);
    return text;
  }

  BruteForce truth_;
  Game game_;
  Dice& dice_;
};

/// Runs `forge` on boards of these sizes, under every rule, with and without `consistent`.
template <typename Forge>
void in_every_game(std::initializer_list<std::pair<int, int>> sizes, const Forge& forge) {
  Dice dice;
  for (const mastermind::Rules& rules : mastermind::every_variant(sizes)) {
    for (const bool consistent : {false, true}) {
      SCOPED_TRACE(rules_field(rules).dump() + (consistent ? ", consistent" : ""));
      StepForger forger(rules, consistent, dice);
      forge(forger);
      if (testing::Test::HasFailure()) return;
    }
  }
}

TEST(Forgeries, OfALemmaAreRefused) {
  in_every_game({{1, 4}, {2, 2}, {2, 4}, {3, 2}, {3, 3}, {4, 2}}, [](StepForger& forger) {
    for (int i = 0; i < 3; ++i) EXPECT_TRUE(forger.forge_lemmas(forger.any_set(), {}));
    for (int i = 0; i < 15; ++i) forger.expect_sound_counting(forger.any_set());
  });
}

TEST(Forgeries, OfASymmetryHideNoBetterGuess) {
  int passed = 0;
  in_every_game({{2, 4}, {3, 2}, {3, 3}}, [&](StepForger& forger) {
    for (int i = 0; i < 12; ++i) {
      const std::string map = forger.any_map();
      const std::string other = forger.any_map();
      const Set set = i % 3 == 0 ? forger.any_set() : forger.set_kept_by(map);
      passed += static_cast<int>(forger.forge_lemmas(set, {map, other}) || forger.forge_lemmas(set, {map}));
    }
  });
  EXPECT_GT(passed, 100);
}

TEST(Forgeries, OfAMirrorLendNoHigherBound) {
  int passed = 0;
  in_every_game({{2, 4}, {3, 2}, {3, 3}}, [&](StepForger& forger) {
    for (int i = 0; i < 40; ++i) {
      const std::string map = forger.any_map();
      passed += static_cast<int>(forger.forge_mirror(forger.any_set(), map));
    }
  });
  EXPECT_GT(passed, 100);
}

// Each of these maps sends its set to one that guesses split more finely, yet that is harder to win. Random maps would
// take too long to find such a case.
TEST(Forgeries, OfAFinerMirrorLendNoHigherBoundUnderConsistent) {
  using mastermind::FeedbackRule;
  const auto forge = [](const mastermind::Rules& rules, const std::string& map, const std::string& codes) {
    Dice dice;
    StepForger forger(rules, true, dice);
    EXPECT_FALSE(forger.forge_mirror(forger.set_of(codes), map));
  };
  forge(mastermind::board(4, 4, FeedbackRule::placed), "ABCD/CBCD/ADCC/ABAD/ADCD",
        "AADA ABCD BCDD BDBC CBBA CDDD DABD");
  forge(mastermind::board(3, 4, FeedbackRule::positions), "BBC/ABCC/DBCD/ABCD", "CCA CCB CCC CCD CDA CDB CDC CDD DAA");
  forge(mastermind::board(4, 3, FeedbackRule::present_each), "ABCD/ABC/ABC/ABC/ACA",
        "ABCB ACBB BACB BCAB CABA CABB CACB CBAA CBAB CCAB");
}

// ---- Whole certificates ----

/// The options that narrow a claim.
struct Terms {
  bool consistent;
  std::optional<Code> first;
  int limit;
};

/// Writes an honest proof for some terms, and presents it under others.
class ClaimForger {
 public:
  ClaimForger(const mastermind::Rules& rules, Dice& dice) : truths_{BruteForce(rules, false), BruteForce(rules, true)} {
    const BruteForce& truth = truths_[0];
    start_ = truth.secrets;
    const Code witness = dice.one_of(start_);
    while (start_.size() > 9) {
      const Code guess = dice.one_of(truth.guesses_for(start_));
      if (guess == witness) continue;
      if (position_.empty()) position_.push_back(truth.words[witness]);
      position_.push_back(truth.words[guess]);
      start_ = truth.part_of(start_, guess, witness);
    }
    const Code first = dice.one_of(dice.below(2) == 0 ? start_ : truth.guesses_for(start_));
    const int tightest = figure({false, {}, no_limit}, true);
    for (const bool consistent : {false, true}) {
      for (const int limit : {no_limit, tightest}) {
        every_terms_.push_back({consistent, {}, limit});
        every_terms_.push_back({consistent, first, limit});
      }
    }
  }

  /// Presents each proof under the terms for which it is false, and returns how many such claims were tried.
  int forge(bool worst) {
    int tried = 0;
    for (const Terms& proven : every_terms_) {
      const Total claim = figure(proven, worst);
      if (claim == never) continue;
      const int left = worst ? claim - 1 : proven.limit;
      const std::string strategy =
          plays(truths_[static_cast<int>(proven.consistent)], start_, worst ? claim : left, proven.first);
      const std::string proof = lemmas(proven, left);
      const std::string honest = header(proven, worst, claim) + strategy + proof;
      EXPECT_EQ(status_of(honest), 0) << honest;
      if (claim > 1) {
        EXPECT_EQ(status_of(header(proven, worst, claim - 1) + strategy + proof), 1) << honest;
      }
      for (const Terms& shown : every_terms_) {
        if (figure(shown, worst) == claim) continue;
        const std::string top = header(shown, worst, claim) + strategy;
        expect_refused(top, proof, lemma(truths_[0], start_, worst ? never : claim, worst ? left : shown.limit));
        ++tried;
      }
    }
    return tried;
  }

 private:
  static int status_of(const std::string& certificate, const Options& options = {}) {
    std::istringstream in(certificate + "end\n");
    Json report;
    return check(in, options, report);
  }

  /// Expects a false claim to be refused with the honest proof, and also with the false lemma `wanted`, before or
  /// within a part.
  void expect_refused(const std::string& top, const std::string& proof, const std::string& wanted) {
    EXPECT_EQ(status_of(top + proof), 1) << top << proof;
    const std::string part = "part " + truths_[0].words[start_[0]] + '\n';
    for (const std::string& forged : {top + wanted, top + part + wanted}) {
      EXPECT_NE(status_of(forged, {.mine = 1, .shares = 2}) + status_of(forged, {.mine = 2, .shares = 2}), 0) << forged;
    }
  }

  /// The least total or the least worst case, or `never` if no strategy keeps to the terms.
  Total figure(const Terms& terms, bool worst) {
    BruteForce& truth = truths_[static_cast<int>(terms.consistent)];
    const auto total = [&](int left) {
      return terms.first ? truth.total_after(start_, *terms.first, left) : truth.total(start_, left);
    };
    if (!worst || total(terms.limit) == never) return total(terms.limit);
    int left = 1;
    while (total(left) == never) ++left;
    return left;
  }

  [[nodiscard]] std::string header(const Terms& terms, bool worst, Total claim) const {
    const Json fields{{"format", "mastermind-certificate"},
                      {"version", 1},
                      {"rules", rules_field(truths_[0].rules)},
                      {"consistent", terms.consistent},
                      {"position", position_},
                      {"first", terms.first ? Json(truths_[0].words[*terms.first]) : Json()},
                      {"max_guesses", terms.limit % no_limit},
                      {worst ? "least_worst" : "lower_bound", claim}};
    return fields.dump() + '\n';
  }

  static std::string plays(BruteForce& truth, const Set& set, int left, std::optional<Code> first = {}) {
    const Code guess = first.value_or(truth.best(set, left).second);
    std::string text = "play " + truth.words[guess] + '\n';
    for (const Set& part : truth.splits(set).at(guess)) text += plays(truth, part, left - 1);
    return text;
  }

  static std::string lemma(BruteForce& truth, const Set& set, Total bound, int left) {
    return (bound == never ? "never" : std::to_string(bound)) + ' ' + std::to_string(left % no_limit) + ' ' +
           std::to_string(truth.spread(set)) + ' ' + truth.words[set[0]] + '\n';
  }

  /// Writes a lemma with the true bound of each set that a game can meet, each in a part of its own.
  std::string lemmas(const Terms& terms, int left) {
    BruteForce& truth = truths_[static_cast<int>(terms.consistent)];
    std::string text;
    std::set<std::pair<int, Set>> proven;
    const auto prove = [&](const auto& self, const Set& set, const std::string& guesses, int its_left) {
      if (its_left == 0 || set.size() < 3 || !proven.insert({its_left, set}).second) return;
      for (const auto& [guess, parts] : truth.splits(set)) {
        for (const Set& part : parts) self(self, part, guesses + ' ' + truth.words[guess], one_fewer(its_left));
      }
      text += "part " + truth.words[set[0]] + guesses + '\n' + lemma(truth, set, truth.total(set, its_left), its_left);
    };
    prove(prove, start_, "", left);
    return text;
  }

  std::array<BruteForce, 2> truths_;  ///< The brute force without `consistent`, then with it.
  std::vector<std::string> position_;
  Set start_;
  std::vector<Terms> every_terms_;
};

TEST(Forgeries, OfAClaimAreRefusedUnderAllTerms) {
  Dice dice;
  int tried = 0;
  for (const mastermind::Rules& rules : mastermind::every_variant({{2, 3}, {3, 3}})) {
    for (int i = 0; i < 3; ++i) {
      ClaimForger forger(rules, dice);
      tried += forger.forge(false) + forger.forge(true);
      if (HasFailure()) return;
    }
  }
  EXPECT_GT(tried, 100);
}

}  // namespace
}  // namespace checker
