#include "mastermind/game/typing.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "mastermind/rules/presets.hpp"
#include "mastermind/text/read_code.hpp"
#include "support/boards.hpp"

namespace mastermind::typing {
namespace {

using testing::ElementsAre;

/// Reads `line`, and returns the row followed by the line's state. Colours are numbered from 1, and _ is an empty hole.
std::string shown(const Rules& rules, const Line& line, const std::string& under = "____", int cursor = 0) {
  Holes row;
  for (const char peg : under) row.push_back(peg == '_' ? std::nullopt : std::optional<Color>(peg - '1'));
  const CodeReading reading = read_code(rules, Role::guess, line, row, cursor);
  std::string text;
  for (const auto& color : reading.row) text += color ? static_cast<char>('1' + *color) : '_';
  return text + ' ' + std::string(name_of(reading.state));
}

TEST(Typing, PegsAreShownUpToTheFirstFault) {
  EXPECT_EQ(shown({}, {"12"}), "12__ begun");
  EXPECT_EQ(shown({}, {"(é"}), "52__ begun");
  EXPECT_EQ(shown({}, {"(1, 2"}), "12__ begun");
  EXPECT_EQ(shown({}, {"12745"}), "12__ wrong");
  EXPECT_EQ(shown({}, {"12345"}), "1234 wrong");
  EXPECT_EQ(shown({}, {std::string(5000, '1')}), "____ wrong");
  const Rules colors = make_rules(Preset::colors);
  EXPECT_EQ(shown(colors, {"ro"}), "2___ begun");
  EXPECT_EQ(shown(colors, {"roy"}), "265_ begun");
  EXPECT_EQ(shown(colors, {"red bl"}), "2___ begun");
  EXPECT_EQ(shown(colors, {"redblanch"}), "24__ begun");
  EXPECT_EQ(shown(colors, {"red bluw green"}), "2___ wrong");
}

TEST(Typing, ALineFillsTheFreeHolesOrReplacesTheRow) {
  EXPECT_EQ(shown({}, {"55"}, "1___", 1), "155_ begun");
  EXPECT_EQ(shown({}, {"556"}, "1___", 1), "1556 whole");
  EXPECT_EQ(shown({}, {"2556"}, "1___", 1), "2556 whole");
  EXPECT_EQ(shown({}, {"56"}, "_2_1", 2), "6251 whole");
  EXPECT_EQ(shown({}, {"345"}, "_2_1", 0), "345_ begun");
  EXPECT_EQ(shown({}, {"6"}, "1234", 1), "1634 whole");
  EXPECT_EQ(shown({}, {"6"}, "1234", 4), "6___ begun");
  const Holes held{0, std::nullopt, std::nullopt, std::nullopt};
  EXPECT_TRUE(read_code(make_rules(Preset::bulls), Role::guess, {"120"}, held, 1).refusal);
}

TEST(Typing, WhatFollowsARefusalFinishesItOrIsAnotherTry) {
  EXPECT_EQ(shown({}, {"4", "123"}), "1234 whole");
  EXPECT_EQ(shown({}, {"45", "123"}), "45__ begun");
  EXPECT_EQ(shown({}, {"6", "12345"}), "6___ begun");
  EXPECT_EQ(shown({}, {" ", "12345"}), "1234 wrong");
  EXPECT_EQ(shown({}, {"556", "5"}, "1___", 1), "1556 whole");
  EXPECT_THAT(read_answer({}, {" 1", "2"}, {}).values, ElementsAre(2, 1));
  EXPECT_EQ(read_answer({}, {"1", "5 1"}, {}).text, "1");
}

TEST(Typing, AnAnswerIsShownInTheOrderOfItsGame) {
  EXPECT_THAT(read_answer({}, {"é"}, {}).values, ElementsAre(2));
  EXPECT_THAT(read_answer({}, {"2 1"}, {.swapped = true}).values, ElementsAre(2, 1));
  EXPECT_THAT(read_answer({}, {"2 black 1 white"}, {.swapped = true}).values, ElementsAre(1, 2));
  EXPECT_THAT(read_answer({.pegs = 12}, {"11"}, {}).values, ElementsAre(11));
  EXPECT_THAT(read_answer(make_rules(Preset::letters), {"021"}, {}).values, ElementsAre(0, 2, 1));
  EXPECT_FALSE(read_answer({}, {"5 1"}, {}).refusal);
  EXPECT_TRUE(read_answer({}, {"5 1"}, {.possible = true}).refusal);
}

RC_GTEST_PROP(Typing, AnEmptyRowTakesJustWhatTheTerminalDoes, (bool is_named)) {
  const Rules rules = make_rules(is_named ? Preset::colors : Preset::bulls);
  const std::vector<std::string> keys =
      is_named ? std::vector<std::string>{"r", "o", "red", " vert", " bl", "u", " ", " et ", "j"}
               : std::vector<std::string>{"1", "2", "3", "4", "5", "x", " ", "(", "é"};
  std::string text;
  for (int count = *rc::gen::inRange(3, 7); count > 0; --count) text += *rc::gen::elementOf(keys);
  Code code;
  const std::string refused = refusal([&] { code = mastermind::read_code(rules, text, Role::guess); });
  const CodeReading reading = read_code(rules, Role::guess, {text}, Holes(4), 0);
  RC_ASSERT(refused == refusal([&] {
              if (reading.refusal) throw Error(*reading.refusal);
            }));
  RC_ASSERT(!refused.empty() || reading.row == Holes(code.begin(), code.end()));
}

}  // namespace
}  // namespace mastermind::typing
