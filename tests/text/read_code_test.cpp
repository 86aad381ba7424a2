#include "mastermind/text/read_code.hpp"

#include <gmock/gmock.h>

#include "support/boards.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;

/// Reads a code, and returns its canonical text or else the refusal.
std::string read(const Rules& rules, std::string_view typed, Language language = Language::english) {
  std::string text;
  const std::string refused = refusal([&] { text = to_text(rules, read_code(rules, typed, Role::guess)); }, language);
  return text + refused;
}

void expect_code(const Rules& rules, std::string_view expected, std::initializer_list<std::string> forms) {
  for (const std::string& typed : forms) {
    EXPECT_EQ(read(rules, typed), expected) << typed;
    EXPECT_EQ(read(rules, "\uFEFF \u00A0" + typed + "\u202F\t\r\n"), expected) << typed;
  }
}

TEST(ReadCode, Digits) {
  expect_code(Rules{}, "1234",
              {"1 2 3 4", "1234", "1,2,3,4", "1;2;3;4", "1-2-3-4", "[1, 2, 3, 4]", "12 34", "1–2–3–4",
               "«\u00A01234\u00A0»", "１２３４", "1️⃣2️⃣3️⃣4️⃣"});
  expect_code(make_rules(Preset::bulls), "0123", {"0123"});
}

TEST(ReadCode, AFrenchKeyboardWithoutShift) {
  expect_code(Rules{}, "1234", {"&é\"'", "& é \" '", "&É”’", "&e\u0301\"'"});
  expect_code(Rules{}, "5665", {"(--(", "(§§("});
  expect_code(make_rules(Preset::bulls), "7890", {"è_çà"});
  EXPECT_EQ(read(Rules{}, "1-23"), "4 pegs wanted, 3 given.");
  EXPECT_EQ(read(Rules{}, "(12)"), "4 pegs wanted, 2 given.");
  EXPECT_EQ(read(Rules{}, "&é\""), "4 pegs wanted, 3 given.");
  EXPECT_EQ(read(Rules{}, "\"\""), "4 pegs wanted, 0 given.");
}

TEST(ReadCode, Letters) {
  expect_code(make_rules(Preset::letters), "EFAAB", {"efaab", "E F A A B", "\"EFAAB\"", "“éfàab”"});
}

TEST(ReadCode, NamedColors) {
  const Rules colors = make_rules(Preset::colors);
  expect_code(colors, "bleu rouge vert blanc",
              {"Bleu, ROUGE, vert, blanc", "['bleu', 'rouge', 'vert', 'blanc']", "bleue rouge verte blanche",
               "blue red green white", "ble r v bla", "‘bleu’ ‘rouge’ ‘vert’ ‘blanc’", "bleus rouges vertes blancs",
               "bleurougevertblanc", "blervbla", "🔵 🔴 🟢 ⚪\uFE0F"});
  expect_code(colors, "rouge vert jaune orange", {"r v j o", "rvjo", "🔴🟢🟡🟠", "RGYO", "rou ve jau or"});
  expect_code(make_rules(Preset::colors, {.colors = 12}), "rose noir gris violet",
              {"pink black gray purple", "ros n g vi"});
}

TEST(ReadCode, CustomPalettes) {
  expect_code({.palette = {"Été", "cœur", "bleu-ciel"}}, "Été cœur bleu-ciel Été",
              {"ete COEUR Bleu-Ciel e\u0301té", "ecbe"});
  expect_code({.palette = {"+", "-", "/"}}, "+--/", {"+, -, -, /"});
  expect_code({.palette = {"❤️", "🇫🇷", "🐱"}}, "❤️ 🇫🇷 🐱 ❤️", {"❤🇫🇷🐱❤️"});
  expect_code({.palette = {"red", "green"}}, "red red green red", {"rrgr", "🔴🔴🟢 rouge"});
  expect_code({.palette = {"α", "β"}}, "αββα", {"ΑΒΒΑ"});
  expect_code({.palette = {"a", "A"}}, "aAAa", {"aAAa"});
}

TEST(ReadCode, NumbersOfTwoDigitsAreNeverGuessedAt) {
  const Rules rules{.palette = {"1", "2", "3", "10", "11", "12"}};
  expect_code(rules, "1 10 2 12", {"1,10,2,12", "110212"});
  expect_code(rules, "1 1 1 2", {"1112"});
  EXPECT_THAT(read(rules, "11233"), HasSubstr("several ways"));
  EXPECT_EQ(read(rules, "12 3 3"), "4 pegs wanted, 3 given.");
}

TEST(ReadCode, RefusalsNameTheCause) {
  EXPECT_EQ(read(Rules{}, "123"), "4 pegs wanted, 3 given.");
  EXPECT_EQ(read(Rules{}, "12345"), "4 pegs wanted, 5 given.");
  EXPECT_EQ(read(Rules{}, "123", Language::french), "Il faut 4 pions, et non 3.");
  EXPECT_EQ(read(Rules{}, "1237"), "\"7\" is not a digit of this game. Choose from 1–6.");
  EXPECT_EQ(read(Rules{}, "0123"), "\"0\" is not a digit of this game. Choose from 1–6.");
  EXPECT_THAT(read(Rules{}, "12\x1b[2J"), testing::StartsWith("\"\uFFFD\" is not"));
  EXPECT_THAT(read(make_rules(Preset::letters), "ABCDZ"), testing::StartsWith("\"Z\" is not"));
  EXPECT_THAT(read(make_rules(Preset::bulls), "1123"), testing::StartsWith("1 repeats"));
  EXPECT_EQ(read(Rules{}, std::string(1 << 20, '1')), "This text is longer than the limit of 4096 bytes.");
}

TEST(ReadCode, RefusalsHelpWithNames) {
  const Rules colors = make_rules(Preset::colors);
  for (const char* typed : {"b r v j", "brvj"}) {
    EXPECT_THAT(read(colors, typed),
                testing::StartsWith("Is \"b\" blue or white? These short forms work: blu (blue), r (red)"));
  }
  EXPECT_THAT(read(colors, "bleu rouje vert blanc"), HasSubstr("Did you mean red?"));
  EXPECT_THAT(read(colors, "bleu rouge vret blanc"), HasSubstr("Did you mean green?"));
  EXPECT_THAT(read(colors, "bleu banane vert blanc"),
              HasSubstr("\"banane\" is not a colour of this game. Choose from blue,"));
  EXPECT_EQ(read(colors, "ro v j"), "4 pegs wanted, 3 given.");
  EXPECT_THAT(refusal([&] { read_code(colors, "r r v j", Role::secret); }), HasSubstr("red repeats"));
}

TEST(ReadHiddenSecret, ARefusalDependsOnTheKindOfMistakeAlone) {
  const Rules colors = make_rules(Preset::colors, {.colors = 8});
  const auto refused = [&](const char* typed) { return refusal([&] { read_hidden_secret(colors, typed); }); };
  EXPECT_EQ(read_hidden_secret(colors, "bleu jaune o vi"), (Code{0, 4, 5, 6}));
  EXPECT_THAT(refused("j j o ble"), HasSubstr("A colour repeats"));
  EXPECT_EQ(refused("j j o ble"), refused("o j ble ble"));
  EXPECT_THAT(refused("rouje j o ble"), HasSubstr("not a colour"));
  EXPECT_EQ(refused("rouje j o ble"), refused("j o ble xyz"));
  EXPECT_THAT(refused("b j o vi"), HasSubstr("more than one colour"));
  EXPECT_EQ(refused("b j o vi"), refused("j o r ble"));
}

}  // namespace
}  // namespace mastermind
