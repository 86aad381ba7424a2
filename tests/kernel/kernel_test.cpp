#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <set>

#include "mastermind/kernel/scanner.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "support/engine.hpp"

namespace mastermind {
namespace {

using Sizes = std::vector<std::uint32_t>;

std::vector<CodeId> every_guess(const Board& codes) {
  std::vector<CodeId> ids(codes.guess_count());
  std::iota(ids.begin(), ids.end(), 0);
  return ids;
}

std::vector<CodeId> sample(std::span<const CodeId> ids, std::size_t count, Random& random) {
  std::set<CodeId> chosen;
  while (chosen.size() < std::min(count, ids.size())) chosen.insert(ids[random.below(ids.size())]);
  return {chosen.begin(), chosen.end()};
}

Sizes sorted_sizes(std::span<const std::uint32_t> sizes) {
  Sizes sorted(sizes.begin(), sizes.end());
  std::erase(sorted, 0);
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

/// The results for one guess according to the plain scorer, which the kernels must match.
struct Expected {
  std::vector<AnswerId> answers;
  Sizes sizes;
  bool can_win = false;

  Expected(const Board& codes, Candidates secrets, CodeId guess) {
    for (const CodeId secret : secrets) {
      answers.push_back(codes.answer_id(score(codes.rules().feedback, codes.code(secret), codes.code(guess))));
      can_win |= secret == guess;
    }
    std::vector<AnswerId> sorted = answers;
    std::sort(sorted.begin(), sorted.end());
    for (std::size_t i = 0; i < sorted.size(); ++i) {
      if (i == 0 || sorted[i] != sorted[i - 1]) sizes.push_back(0);
      ++sizes.back();
    }
    std::sort(sizes.begin(), sizes.end());
  }

  [[nodiscard]] int parts_and_win() const { return static_cast<int>(sizes.size()) + (can_win ? 1 : 0); }
};

using Expectations = std::map<CodeId, Expected>;

void check_splitter(const Board& codes, Candidates secrets, const Expectations& expected) {
  Splitter splitter(codes);
  splitter.load(secrets);
  Partition partition;
  for (const auto& [guess, plain] : expected) {
    const auto answers = splitter.answers(guess);
    ASSERT_TRUE(std::equal(answers.begin(), answers.end(), plain.answers.begin(), plain.answers.end())) << guess;
    const PartSizes parts = splitter.sizes(guess);
    ASSERT_EQ(sorted_sizes(parts.sizes), plain.sizes);
    ASSERT_EQ(parts.can_win, plain.can_win);
    if (guess % 64 != 0) continue;
    splitter.split(guess, partition);
    ASSERT_EQ(partition.parts.size() + (plain.can_win ? 1 : 0), plain.sizes.size());
    for (const Part& part : partition.parts) {
      ASSERT_EQ(filter(codes, secrets, {codes.code(guess), codes.feedback(part.answer)}),
                std::vector(part.secrets.begin(), part.secrets.end()));
    }
  }
}

/// Checks the scanner with thresholds taken from an average guess, so that some guesses must pass and others must not.
void check_scanner(const Board& codes, Candidates secrets, const GuessList& list, const Expectations& expected) {
  std::vector<Cost> squares(secrets.size() + 1);
  for (std::size_t size = 0; size < squares.size(); ++size) squares[size] = static_cast<Cost>(size * size);
  const PartCosts costs(squares);
  const Expected& middling = expected.at(list.ids()[list.ids().size() / 3]);
  const Cost limit = costs.sum(middling.sizes);

  Scanner scanner(codes);
  scanner.load(secrets);
  std::set<CodeId> enough_parts;
  std::set<CodeId> cheap;
  for (std::size_t block = 0; block < list.blocks(); ++block) {
    scanner.by_parts(list, block, middling.parts_and_win(), [&](CodeId guess, int parts, bool can_win) {
      EXPECT_EQ(parts, expected.at(guess).sizes.size());
      EXPECT_EQ(can_win, expected.at(guess).can_win);
      enough_parts.insert(guess);
    });
    scanner.by_cost(list, block, costs, middling.sizes.back(), limit, [&](CodeId guess, const PartSizes& parts) {
      EXPECT_EQ(sorted_sizes(parts.sizes), expected.at(guess).sizes);
      EXPECT_EQ(parts.can_win, expected.at(guess).can_win);
      cheap.insert(guess);
    });
  }
  for (const auto& [guess, plain] : expected) {
    ASSERT_EQ(enough_parts.contains(guess), plain.parts_and_win() >= middling.parts_and_win()) << guess;
    ASSERT_TRUE(cheap.contains(guess) || costs.sum(plain.sizes) > limit) << guess;
  }
}

void check_kernels(const Rules& rules, Candidates secrets, const std::vector<CodeId>& guesses, const Board& plain) {
  SCOPED_TRACE(testing::Message() << rules << ", " << secrets.size() << " secrets");
  Expectations expected;
  for (const CodeId guess : guesses) expected.emplace(guess, Expected(plain, secrets, guess));
  on_every_instruction_set([&] {
    const Board codes(rules);
    check_splitter(codes, secrets, expected);
    check_scanner(codes, secrets, GuessList(codes, guesses), expected);
  });
}

TEST(Kernels, AgreeWithThePlainScorerOnEveryPairOfSmallBoards) {
  for (const Rules& rules : every_variant({{1, 26}, {2, 6}, {3, 5}, {4, 4}, {5, 3}, {7, 2}})) {
    const Board codes(rules);
    check_kernels(rules, codes.secrets(), every_guess(codes), codes);
  }
}

TEST(Kernels, AgreeWithThePlainScorerOnSamplesOfLargeBoards) {
  Random random(1);
  for (const Rules& rules : every_variant({{3, 26}, {5, 8}, {6, 6}, {8, 3}, {12, 2}, {16, 2}})) {
    const Board codes(rules);
    for (const std::size_t count : {3, 37}) {
      const std::vector<CodeId> secrets = sample(codes.secrets(), count, random);
      std::vector<CodeId> guesses = sample(every_guess(codes), 520, random);
      guesses.insert(guesses.end(), secrets.begin(), secrets.end());
      std::sort(guesses.begin(), guesses.end());
      guesses.erase(std::unique(guesses.begin(), guesses.end()), guesses.end());
      check_kernels(rules, secrets, guesses, codes);
    }
  }
}

// Secrets that have the same colours take special paths: they are counted in runs, and a set of only such secrets uses
// other kernels.
TEST(Kernels, AgreeWithThePlainScorerOnSecretsThatShareTheirColors) {
  Random random(3);
  for (const Rules& rules : every_variant({{4, 5}, {6, 4}, {7, 3}, {11, 2}})) {
    const Board codes(rules);
    const CodeId model = codes.secrets()[codes.secrets().size() * 3 / 7];
    const auto is_alike = [&](CodeId secret) {
      const Code code = codes.code(secret);
      return std::is_permutation(code.begin(), code.end(), codes.code(model).begin());
    };
    std::vector<CodeId> alike;
    std::copy_if(codes.secrets().begin(), codes.secrets().end(), std::back_inserter(alike), is_alike);
    const std::vector<CodeId> guesses = sample(every_guess(codes), 100, random);
    for (const std::size_t count : {2, 4, 7, 16, 31, 32, 500}) {
      std::vector<CodeId> secrets = sample(alike, count, random);
      check_kernels(rules, secrets, guesses, codes);
      if (!is_alike(codes.secrets().front())) secrets.insert(secrets.begin(), codes.secrets().front());
      check_kernels(rules, secrets, guesses, codes);
    }
  }
}

TEST(Kernels, CountPartsThatOutgrowOneByteOrTwo) {
  Random random(2);
  const Board codes(board(4, 26));
  check_kernels(codes.rules(), sample(codes.secrets(), PartCosts::most_sifted, random),
                sample(every_guess(codes), 40, random), codes);
  check_kernels(codes.rules(), codes.secrets().first(140'000), sample(every_guess(codes), 24, random), codes);
}

TEST(Kernels, CountBitByBitWhereverThereAreVectors) {
#ifdef __EMSCRIPTEN__
  const bool has_vectors = true;
#else
  const bool has_vectors = instruction_sets().size() > 1;
#endif
  EXPECT_TRUE(!has_vectors || kernels_for(board(5, 8)).count_parts != nullptr);
  EXPECT_EQ(kernels_for(board(7, 3, FeedbackRule::positions)).count_parts, nullptr);
}

TEST(Board, NumbersCodesInOrder) {
  for (const Rules& rules : every_variant({{4, 5}})) {
    const Board codes(rules);
    const std::vector<Code> guesses = list_codes(rules, Role::guess);
    ASSERT_EQ(codes.guess_count(), guesses.size());
    for (CodeId id = 0; id < guesses.size(); ++id) {
      ASSERT_EQ(codes.code(id), guesses[id]);
      ASSERT_EQ(codes.id(guesses[id]), id);
      const Feedback feedback = score(rules.feedback, guesses[7], guesses[id]);
      ASSERT_EQ(codes.feedback(codes.answer_id(feedback)), feedback);
    }
    EXPECT_EQ(codes.secrets().size(), count_codes(rules, Role::secret));
  }
}

TEST(Filter, KeepsNothingForAnAnswerOfMorePegsThanThereAre) {
  const Board codes(board(4, 6));
  EXPECT_TRUE(filter(codes, codes.secrets(), {code(codes.rules(), "1122"), {0, 6}}).empty());
}

}  // namespace
}  // namespace mastermind
