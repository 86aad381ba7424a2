#include <gmock/gmock.h>

#include <fstream>

#include "mastermind/coach/advice.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

/// The example of Project Euler's problem 185, with "2 correct" read as 2,0.
std::vector<Row> number_mind_rows() {
  std::vector<Row> rows;
  for (const char* text : {"90342=2,0", "70794=0,0", "39458=2,0", "34109=1,0", "51545=2,0", "12531=1,0"}) {
    rows.push_back(row(board(5, 10), text));
  }
  return rows;
}

TEST(Placed, IsOfferedWhenOnlyTheWellPlacedPegsWereCounted) {
  const Rules pegs = board(5, 10);
  const std::vector<Row> rows = number_mind_rows();
  for (const Contradiction& found : {explain_contradiction(pegs, rows), searched_contradiction(pegs, rows)}) {
    ASSERT_FALSE(found.rereadings.empty());
    const Rereading& reading = found.rereadings.front();
    EXPECT_EQ(reading.rule, FeedbackRule::placed);
    EXPECT_EQ(describe(pegs, reading).in(Language::english),
              "The answers count only the well-placed pegs, which leaves 1 code.");
    const Rules placed = board(5, 10, reading.rule);
    EXPECT_THAT(Adviser(placed, {}).advise(reread(pegs, rows, reading)).candidates,
                testing::ElementsAre(code(placed, "39542")));
  }
}

TEST(Placed, IsNotOfferedOnceARowCountsAMisplacedPeg) {
  std::vector<Row> rows = number_mind_rows();
  rows.back().feedback.misplaced = 1;
  const Contradiction found = explain_contradiction(board(5, 10), rows);
  for (const Rereading& reading : found.rereadings) EXPECT_NE(reading.rule, FeedbackRule::placed);
}

TEST(Placed, HasRepairsButNoOtherReading) {
  const Rules rules = board(4, 6, FeedbackRule::placed);
  const Contradiction found = explain_contradiction(rules, std::vector{row(rules, "1234=3"), row(rules, "1235=0")});
  EXPECT_THAT(found.rereadings, testing::IsEmpty());
  EXPECT_FALSE(found.repairs.empty());
}

TEST(Placed, ARiddleOfSixteenDigitsIsSolvedOutright) {
  const Rules rules = board(16, 10, FeedbackRule::placed);
  std::vector<Row> rows;
  std::ifstream file(MASTERMIND_SOURCE_DIR "/bench/riddle.txt");
  for (std::string line; file >> line;) rows.push_back(row(rules, line));
  const Advice advice = Adviser(rules, {}).advise(rows);
  EXPECT_EQ(advice.fitting(), Count{1});
  EXPECT_EQ(advice.guess, code(rules, "2309721513405928"));
}

}  // namespace
}  // namespace mastermind
