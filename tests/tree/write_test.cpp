#include <gmock/gmock.h>

#include "mastermind/tree/verify.hpp"
#include "tree/trees.hpp"

namespace mastermind {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

StrategyTree tree_of_palette(const Palette& palette) {
  return plain_tree(make_rules(Preset::classic, {.pegs = 2, .palette = palette}));
}

void expect_read_back(const StrategyTree& tree, TreeFormat format) {
  const std::string text = written(tree, format);
  const StrategyTree read = read_strategy(text, format == TreeFormat::braces ? tree.rules : Rules{});
  EXPECT_EQ(read.rules, tree.rules);
  EXPECT_EQ(written(read, format), text);
  EXPECT_EQ(totals_of(read).lengths, totals_of(tree).lengths);
}

TEST(WriteStrategy, IsReadBackUnderEveryRule) {
  for (const Repeats repeats : {Repeats::both, Repeats::guess, Repeats::none}) {
    expect_read_back(plain_tree(board(3, 5, FeedbackRule::pegs, repeats)), TreeFormat::braces);
    for (const std::string_view feedback : names_of(FeedbackRule{})) {
      expect_read_back(plain_tree(board(3, 5, from_name<FeedbackRule>(feedback).value(), repeats)), TreeFormat::json);
    }
  }
  expect_read_back(plain_tree(board(1, 26)), TreeFormat::braces);
  expect_read_back(plain_tree(board(10, 2)), TreeFormat::json);
  expect_read_back(tree_of_palette({"\"", "\\", "🔴", "a\\u0"}), TreeFormat::json);
}

TEST(WriteStrategy, KeepsToVersion1) {
  const std::string text = sample("version-1-names.json");
  EXPECT_EQ(written(read_strategy(text), TreeFormat::json), text);
}

TEST(WriteStrategy, RefusesBracesThatCouldNotBeRead) {
  EXPECT_THAT(refusal([] { require_format(board(10, 2), {}, TreeFormat::braces); }), HasSubstr("9 pegs at most"));
  EXPECT_THAT(refusal([] { written(plain_tree(board(2, 2, FeedbackRule::present)), TreeFormat::braces); }),
              HasSubstr("\"pegs\" feedback"));
}

TEST(WriteStrategy, DrawsAGraph) {
  EXPECT_THAT(written(plain_tree(board(2, 2)), TreeFormat::dot), EndsWith(R"(
  n0 [label="11"];
  n0 -> n1 [label="0,0"];
  n1 [label="22"];
  n0 -> n2 [label="1,0"];
  n2 [label="12"];
  n2 -> n3 [label="0,2"];
  n3 [label="21"];
}
)"));
  const std::string awkward = written(tree_of_palette({"\"", "\\", "&"}), TreeFormat::dot);
  EXPECT_THAT(awkward, HasSubstr(R"([label="\"\\"];)"));
  EXPECT_THAT(awkward, HasSubstr(R"([label="&amp;&amp;"];)"));
}

TEST(WriteStrategy, GivesALineASecret) {
  EXPECT_EQ(written(plain_tree(board(2, 2)), TreeFormat::csv), R"(secret,guesses,row_1,row_2,row_3
11,1,"11=2,0",,
12,2,"11=1,0","12=2,0",
21,3,"11=1,0","12=0,2","21=2,0"
22,2,"11=0,0","22=2,0",
)");
}

TEST(WriteStrategy, KeepsCellsAsText) {
  const auto csv = [](const Palette& palette) { return written(tree_of_palette(palette), TreeFormat::csv); };
  EXPECT_THAT(csv({"0", "1"}), HasSubstr("\n0 1,2,\"00=1,0\""));
  EXPECT_THAT(csv({"+", "-"}), HasSubstr("\n'--,2,\"'++=0,0\",\"'--=2,0\""));
  EXPECT_THAT(csv({"@SUM(A1)", "b"}), HasSubstr("\n'@SUM(A1) b,"));
  EXPECT_THAT(csv({"\"", "b"}), HasSubstr("\n\"\"\"b\",2,"));
  EXPECT_THAT(csv({"doré", "b"}), StartsWith("\xEF\xBB\xBFsecret,"));
}

TEST(WriteStrategy, PrintsASheetToPlayFrom) {
  const StrategyTree tree = plain_tree(board(2, 2));
  const auto lines = EndsWith("\n\n11\n├─ 0,0 → 22\n└─ 1,0 → 12\n   └─ 0,2 → 21\n");
  EXPECT_THAT(written(tree, TreeFormat::text), AllOf(HasSubstr("2 pegs, chosen from 1 and 2"), lines));
  EXPECT_THAT(written(tree, TreeFormat::text, Language::french), AllOf(HasSubstr("2 pions choisis parmi"), lines));
}

TEST(WriteStrategy, ListsAnswersInTheOrderOfTheirText) {
  const Rules rules = board(2, 3, FeedbackRule::present, Repeats::none);
  const std::string sheet = written(plain_tree(rules), TreeFormat::text);
  EXPECT_LT(sheet.find("\n├─ 1,1"), sheet.find("\n└─ 2,0"));
  EXPECT_THAT(sheet, EndsWith("└─ 2,0 → 21\n"));
}

TEST(WriteStrategy, TellsThatPlacedAnswersAreOneNumber) {
  EXPECT_THAT(written(plain_tree(board(2, 2, FeedbackRule::placed)), TreeFormat::text),
              HasSubstr("counts only the well-placed pegs"));
}

}  // namespace
}  // namespace mastermind
