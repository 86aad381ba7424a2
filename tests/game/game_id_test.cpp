#include "mastermind/game/game_id.hpp"

#include <gmock/gmock.h>

#include "mastermind/base/error.hpp"

namespace mastermind {
namespace {

GameId id_of(Preset preset, const RuleOverrides& overrides, std::uint64_t seed, std::optional<Level> level = {}) {
  return {preset, make_rules(preset, overrides), seed, level};
}

// People keep game IDs, so the text of an ID must never change.
TEST(GameId, KeepsItsMeaning) {
  const std::vector<std::pair<const char*, GameId>> samples{
      {"classic-tk42", id_of(Preset::classic, {}, 42)},
      {"super-c10-t0-hp42", id_of(Preset::super, {.colors = 10, .turns = 0}, 42)},
      {"hard-bulls-db42", id_of(Preset::bulls, {}, 42, Level::hard)},
      {"colors-p5-none-each-qk0",
       id_of(Preset::colors, {.pegs = 5, .repeats = Repeats::none, .feedback = FeedbackRule::present_each}, 0)},
      {"letters-xc3a92c6f72-pegs-jh18446744073709551615",
       id_of(Preset::letters, {.palette = Palette{"é", "or"}, .feedback = FeedbackRule::pegs}, UINT64_MAX)},
  };
  for (const auto& [text, id] : samples) {
    EXPECT_EQ(to_text(id), text);
    EXPECT_EQ(read_game_id(text), id) << text;
  }
}

TEST(GameId, IsReadAsPeoplePasteIt) {
  const GameId id = id_of(Preset::classic, {}, 42);
  for (const std::string& typed :
       std::vector<std::string>{"classic-42", "Mastermind · 2 guesses\n🔴🔶\nclassic-42\n", " CLASSIC–42\r\n",
                                "« classic-42 ».", "https://example.org/m.html?a=1#" + to_text(id) + ")"}) {
    EXPECT_EQ(read_game_id(typed), id) << typed;
  }
}

TEST(GameId, IsRefusedWhenCutShortOrMistyped) {
  const std::string whole = to_text(id_of(Preset::super, {.pegs = 6, .colors = 10}, 482130571, Level::easy));
  for (std::size_t length = 0; length < whole.size(); ++length) {
    EXPECT_THROW(read_game_id(whole.substr(0, length)), Error) << length;
    std::string mistyped = whole;
    mistyped[length] = whole[length] == '7' ? '8' : '7';
    EXPECT_THROW(read_game_id(mistyped), Error) << mistyped;
  }
  for (const char* typed : {"classic--1", "classic-x6-1", "classic-xzz-1", "classic-x61-1", "classic-xff2c61-1",
                            "classic-18446744073709551616", "classic-p0-1", "hard"}) {
    EXPECT_THROW(read_game_id(typed), Error) << typed;
  }
}

TEST(GameId, HoldsTheNewerPresetsAndPlaced) {
  const std::vector<std::pair<std::string, GameId>> samples{
      {"boxed-c8-", id_of(Preset::boxed, {.colors = 8}, 42)},
      {"padlock-p5-placed-", id_of(Preset::padlock, {.pegs = 5, .feedback = FeedbackRule::placed}, 42)}};
  for (const auto& [start, id] : samples) {
    EXPECT_THAT(to_text(id), testing::StartsWith(start));
    EXPECT_EQ(read_game_id(to_text(id)), id);
    EXPECT_EQ(read_game_id(start + "42"), id);
  }
}

}  // namespace
}  // namespace mastermind
