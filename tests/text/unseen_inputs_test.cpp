#include <gmock/gmock.h>

#include <fstream>

#include "text/boards_read.hpp"

// The inputs of these tests were written by a model that had not seen the reader's code.

namespace mastermind {
namespace {

using testing::HasSubstr;

// A line of clues.tsv has three columns: the answer that is meant, the start of the question that the reader asks if
// it cannot read the clue, and the clue.
TEST(UnseenInputs, EachClueGivesItsAnswerOrItsQuestion) {
  std::ifstream clues(MASTERMIND_SOURCE_DIR "/tests/text/samples/clues.tsv");
  int count = 0;
  for (std::string meant, question, clue;
       std::getline(clues, meant, '\t') && std::getline(clues, question, '\t') && std::getline(clues, clue); ++count) {
    const std::string result = outcome("682: " + clue, stated(Preset::padlock), true);
    if (question.empty()) {
      EXPECT_EQ(result, "682=" + meant) << clue;
    } else {
      EXPECT_THAT(result, testing::AllOf(testing::StartsWith("asked: Line 1"), HasSubstr(question))) << clue;
    }
  }
  EXPECT_EQ(count, 52);
}

TEST(UnseenInputs, AnArticleIsNoKeyPeg) {
  EXPECT_EQ(outcome("0123 - a cow", stated(Preset::bulls), true), "0123=0,1");
  EXPECT_EQ(outcome("0123 two bulls and a cow", stated(Preset::bulls), true), "0123=2,1");
  EXPECT_EQ(outcome("0123 a blow", stated(Preset::bulls), true), "0123=0,1");
  EXPECT_EQ(outcome("1122 1B\n1344 1A 1B"), "1122=0,1 1344=1,1");
}

TEST(UnseenInputs, ARowThatStartsWithKeyColoursIsNoHeader) {
  EXPECT_EQ(outcome("red, white, blue and blue → 1 black", stated(Preset::boxed), true), "red white blue blue=1,0");
}

TEST(UnseenInputs, WhatCouldMeanTwoThingsIsAskedAbout) {
  for (const char* first : {"RRBB none", "purple pink orange brown - nothing"}) {
    EXPECT_THAT(outcome(first + std::string("\nred green yellow yellow: 1 white"), stated(Preset::boxed), true),
                HasSubstr("Line 1"));
  }
  for (const auto& [text, cause] : std::vector<std::pair<const char*, const char*>>{
           {"In our game white means right place and black means wrong place\n1122 1 white", "asked: Line 1"},
           {"Chez nous le blanc veut dire bien placé et le rouge mal placé\n1122 1 blanc", "asked: Line 1"},
           {"Essai;Bonnes couleurs;Bien placés\n1122;1;1\n1344;1;0", R"("Bonnes couleurs" count)"},
           {"1122: Two digits are correct but not both in the right place", "Line 1"}}) {
    EXPECT_THAT(outcome(text, stated(Preset::classic), true), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace mastermind
