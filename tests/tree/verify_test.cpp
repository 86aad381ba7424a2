#include "mastermind/tree/verify.hpp"

#include <gmock/gmock.h>

#include "tree/trees.hpp"

namespace mastermind {
namespace {

using testing::ElementsAre;

std::string problem(const StrategyTree& tree) {
  const Verdict verdict = verify(tree);
  return verdict.failure ? describe(tree.rules, *verdict.failure).in(Language::english) : "";
}

TEST(RequireConsistent, PassesOverBranchesThatNoSecretReaches) {
  const Rules rules = board(2, 3);
  const auto repeating_after = [&](const char* typed) {
    const Row played = row(rules, typed);
    return StrategyTree{rules, {played.guess, {{played.feedback, {played.guess}}}}};
  };
  EXPECT_NO_THROW(require_consistent(repeating_after("11=0,1")));
  EXPECT_EQ(refusal([&] { require_consistent(repeating_after("11=1,0")); }),
            "The strategy is not consistent: after 11=1,0 it guesses 11, which cannot be the secret.");
}

TEST(Verify, GivesTheKnownTotalsOfTheLowestCodeStrategy) {
  const Totals totals = totals_of(plain_tree(board(4, 6)));
  EXPECT_THAT(totals.lengths, ElementsAre(1, 4, 25, 108, 305, 602, 196, 49, 6));
  EXPECT_EQ(totals.games(), 1296);
  EXPECT_EQ(totals.total(), 7471);
  EXPECT_EQ(totals.max(), 9);
}

TEST(Verify, NamesTheLowestSecretThatFailsWithItsPath) {
  const Rules rules = board(2, 2);
  const StrategyTree tree = read_strategy("{AA:{10:AB}}", rules);
  const Failure failure = verify(tree).failure.value_or(Failure{});
  EXPECT_EQ(failure.secret, code(rules, "21"));
  EXPECT_THAT(failure.path, ElementsAre(row(rules, "11=1,0"), row(rules, "12=0,2")));
  EXPECT_EQ(problem(tree),
            "The secret 21 is never found: guess 2, 12, is answered 0,2, and that answer has no branch.");
  EXPECT_THROW(totals_of(tree), std::logic_error);
}

TEST(Verify, NoticesAnyMissingBranchOrWrongLastGuess) {
  const StrategyTree whole = plain_tree(board(3, 3));
  for (std::size_t i = 0; i < whole.root.next.size(); ++i) {
    StrategyTree tree = whole;
    tree.root.next.erase(tree.root.next.begin() + static_cast<std::ptrdiff_t>(i));
    EXPECT_NE(problem(tree), "");
  }
  EXPECT_NE(problem(read_strategy("{AA:{00:BA,10:{AB:{02:BA}}}}", board(2, 2))), "");
}

TEST(Verify, RefusesAnIllegalGuessEvenIfItWouldWork) {
  StrategyTree tree = plain_tree(board(2, 2));
  tree.rules.repeats = Repeats::none;
  EXPECT_EQ(problem(tree), "Against the secret 12, guess 1, 11, is illegal.");
}

TEST(Verify, CountsOnlyWhatIsPlayed) {
  const StrategyTree tree = read_strategy("{AA:{00:{BB:{00:{AB:{00:{AB:{00:AB}}}}}},10:{AB:{02:BA}}}}", board(2, 2));
  EXPECT_THAT(totals_of(tree).lengths, ElementsAre(1, 2, 1));
}

TEST(Verify, RefusesABoardTooLargeToList) {
  EXPECT_THAT(refusal([] { verify({board(12, 12), {Code::filled(12, 0)}}); }), testing::HasSubstr("can list"));
}

}  // namespace
}  // namespace mastermind
