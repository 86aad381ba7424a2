#include <gmock/gmock.h>

#include "mastermind/text/decode.hpp"
#include "mastermind/tree/verify.hpp"
#include "tree/trees.hpp"

namespace mastermind {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view small_braces = "{AA:{00:BB,10:{AB:{02:BA}}}}\n";

std::string as_braces(std::string_view text) { return written(read_strategy(text, board(2, 2)), TreeFormat::braces); }

std::string refusal_of(std::string_view text, const Rules& rules = board(2, 2)) {
  return refusal([&] { read_strategy(text, rules); });
}

/// Returns the sample strategy with the text `before` replaced by `after`.
std::string edited(std::string_view before, std::string_view after) {
  std::string text = sample("version-1.json");
  return text.replace(text.find(before), before.size(), after);
}

std::string repeated(std::string_view piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += piece;
  return text;
}

TEST(ReadStrategy, ReadsVersion1) {
  EXPECT_EQ(read_strategy(sample("version-1.json")).rules, board(2, 2));
  EXPECT_EQ(as_braces(sample("version-1.json")), small_braces);
  EXPECT_EQ(as_braces(sample("version-1.braces")), small_braces);
  EXPECT_EQ(as_braces(edited(": 1,", ": 1.0,")), small_braces);
  EXPECT_THAT(totals_of(read_strategy(sample("version-1-names.json"))).lengths, ElementsAre(1, 5));
}

TEST(ReadStrategy, TakesKeysInAnyOrderAndIgnoresUnknownOnes) {
  EXPECT_EQ(as_braces(R"({"tree": {"next": {"1,0": {"next": {"0,2": {"guess": "21", "next": {}}}, "guess": "12"},
      "0,0": {"note": {"guess": 3, "next": [{"tree": null}, 1.5]}, "guess": "22"}}, "guess": "11"}, "by": ["me", true],
      "rules": {"feedback": "pegs", "repeats": "both", "x": 0, "palette": ["1", "2"], "pegs": 2},
      "version": 1, "format": "mastermind-strategy"})"),
            small_braces);
}

TEST(ReadStrategy, TakesBracesAsPeopleLayThemOut) {
  EXPECT_EQ(as_braces("\r\n {\taa : {\r\n 10 : {AB: {02: {BA:{}}}},\r\n 00: {bb} } }\r\n\r\n"), small_braces);
}

TEST(ReadStrategy, TakesWhatNotepadSaves) {
  std::string utf16 = "\xFF\xFE";
  for (const char byte : sample("version-1.json")) utf16 += {byte, '\0'};
  EXPECT_EQ(as_braces(decode_file(utf16)), small_braces);
  EXPECT_EQ(as_braces(decode_file("\xEF\xBB\xBF" + sample("version-1.braces"))), small_braces);
}

TEST(ReadStrategy, SaysThatEveryPrefixIsCutShort) {
  for (const char* name : {"version-1.json", "version-1-names.json", "version-1.braces"}) {
    const std::string text = sample(name);
    for (std::size_t size = 1; size <= text.rfind('}'); ++size) {
      EXPECT_THAT(refusal_of(text.substr(0, size)), HasSubstr("cut short")) << name << ' ' << size;
    }
  }
}

TEST(ReadStrategy, NamesTheCauseAndThePlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {" \n", "It is empty."},
      {"\ndigraph {}", "Line 2, column 1. This is not a strategy in the json or braces format"},
      {"{}", "Line 1, column 1. This is not a strategy file"},
      {edited("-strategy", "-save"), "Line 1, column 12. This is not a strategy file"},
      {edited(": 1,", ": 2,"), "Line 1, column 46. This strategy is in version 2"},
      {edited(": 1,", ": \"1\","), "Line 1, column 46. The field \"version\""},
      {R"({"rules": 0, "version": 7, "tree": [], "format": "mastermind-strategy"})", "Line 1, column 25. This strat"},
      {edited("\"pegs\": 2", "\"pegs\": 17"), "Line 2, column 11. A code has 1 to 16 pegs"},
      {edited("\"pegs\": 2", R"("pegs": 2, "pegs": 3)"), "Line 2, column 23. The field \"pegs\" appears twice"},
      {edited("\"tree\"", "\"tre\""), "Line 1, column 1. The field \"tree\" is missing"},
      {edited("\"22\"", "\"23\""), "Line 3, column 52. The guess \"23\" is illegal"},
      {edited("\"22\"", "22"), "Line 3, column 52. The field \"guess\""},
      {edited(R"({"guess": "22"})", "{}"), "Line 3, column 42. The field \"guess\" is missing"},
      {edited(R"({"guess": "22"})", "\"22\""), "Line 3, column 42. The field \"0,0\""},
      {edited("\"22\"", R"("22", "guess": "21")"), "Line 3, column 58. The field \"guess\" appears twice"},
      {edited("both", "none"), "Line 3, column 20. The guess \"11\" is illegal: it repeats"},
      {edited("1,0", "0,0"), "Line 4, column 35. The answer 0,0 has two branches"},
      {edited("1,0", "2,0"), "Line 4, column 35. The winning answer"},
      {edited("1,0", "2,1"), "Line 4, column 35. \"2,1\" is not an answer"},
      {edited("1,\n", "1;\n"), "Line 1, column 47. This is not valid JSON"},
      {edited("1,\n", "1e999,\n"), "Line 1, column 50. This is not valid JSON"},
      {sample("version-1.json") + "{}", "Line 5, column 1. This is not valid JSON"},
      {sample("version-1.json") + '\0' + "{}", "Line 5, column 1. There is more text"},
      {"{AA:{00:BC}}", "Line 1, column 9. The guess \"BC\" is illegal: a code has 2 letters from A to B"},
      {"{AA:{00:B1}}", "Line 1, column 9. The guess \"B1\" is illegal"},
      {"{" + repeated("A", 99) + "}", "Line 1, column 2. The guess"},
      {"{AA:{\r\n00:BB,\r\n10:AB,\r\n00:BA}}", "Line 4, column 1. The answer 0,0 has two branches"},
      {"{AA:{0:BB}}", "Line 1, column 6. \"0\" is not an answer"},
      {"{AA:{0A:BB}}", "Line 1, column 6. \"0A\" is not an answer"},
      {"{AA:{00:BB,}}", "Line 1, column 12. There should be an answer here"},
      {"{AA:{00;BB}}", "Line 1, column 8. There should be \":\" here"},
      {"{AA:{00:BB}}}", "Line 1, column 13. There is more text"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(refusal_of(text), StartsWith(message)) << text;
    EXPECT_NE(refusal([&file = text] { read_strategy(file, board(2, 2)); }, Language::french), refusal_of(text));
  }
}

TEST(ReadStrategy, CountsColumnsInCharacters) {
  EXPECT_THAT(refusal_of(R"({"é🔴": ?})"), StartsWith("Line 1, column 8."));
}

TEST(ReadStrategy, LimitsDepth) {
  const auto braces = [](int depth) { return repeated("{AA:{00:", depth - 1) + "BB" + repeated("}}", depth - 1); };
  EXPECT_EQ(refusal_of(written(read_strategy(braces(100), board(2, 2)), TreeFormat::json)), "");
  EXPECT_THAT(refusal_of(braces(101)), HasSubstr("more than 100 guesses deep"));
  EXPECT_THAT(refusal_of(edited("{\"guess\": \"22\"}", repeated(R"({"next":{"0,0":)", 10000))),
              HasSubstr("100 guesses"));
  EXPECT_THAT(refusal_of("{\"x\":" + repeated("[", 100000)), HasSubstr("column 261. It is nested more than 256"));
}

TEST(ReadStrategy, LimitsWhatTheParserHolds) {
  EXPECT_THAT(refusal_of("{\"x\":\"" + std::string(1 << 20, 'x')), HasSubstr("more than 1048576 bytes"));
}

TEST(ReadStrategy, RefusesBracesForOtherFeedback) {
  EXPECT_THAT(refusal_of(small_braces, board(2, 2, FeedbackRule::positions)), HasSubstr("only holds"));
}

}  // namespace
}  // namespace mastermind
