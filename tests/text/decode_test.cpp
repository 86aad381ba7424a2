#include "mastermind/text/decode.hpp"

#include <gtest/gtest.h>

namespace mastermind {
namespace {

TEST(DecodeFile, GivesUtf8) {
  using namespace std::string_literals;
  EXPECT_EQ(decode_file(""), "");
  EXPECT_EQ(decode_file("doré 🔴"), "doré 🔴");
  EXPECT_EQ(decode_file("\xFF\xFE\xE9\0\x3D\xD8\x34\xDD"s), "é🔴");
  EXPECT_EQ(decode_file("\xFE\xFF\0\xE9\xD8\x3D\xDD\x34"s), "é🔴");
  EXPECT_EQ(decode_file("\xFF\xFE\x3D\xD8x\0"s), "\uFFFDx");
  EXPECT_EQ(decode_file("o\0k\0"s), "ok");
  EXPECT_EQ(decode_file("\0o\0k"s), "ok");
  EXPECT_EQ(decode_file("\x9Cil \x80 dor\xE9"), "œil € doré");
}

TEST(DecodeFile, IsNotMisledByOneSequence) {
  EXPECT_EQ(decode_file("\xAB\xA0plac\xE9\xA0\xBB"), "«\u00A0placé\u00A0»");
  EXPECT_EQ(decode_file("été \xC3"), "été \xC3");
}

TEST(DecodeFile, ConvertsALongTextWhole) {
  std::string utf8;
  std::string utf16 = "\xFE\xFF";
  for (int count = 0; count < 10'000; ++count) {
    utf8 += "€";
    utf16 += "\x20\xAC";
  }
  EXPECT_EQ(decode_file(utf16), utf8);
  EXPECT_EQ(decode_file(std::string(10'000, '\x80')), utf8);
}

TEST(DecodeFile, ReadsOnAfterDamage) {
  using namespace std::string_literals;
  EXPECT_EQ(decode_file("\xFF\xFE\x34\xDDo\0k\0\x3D\xD8"s), "\uFFFDok\uFFFD");
  EXPECT_EQ(decode_file("\xFF\xFEo\0k\0!"s), "ok");
  EXPECT_TRUE(decode_file("\x81 dor\xE9").ends_with(" doré"));
}

TEST(DecodeFile, ReadsWindows1252FromASingleAccent) {
  EXPECT_EQ(decode_file("# Zo\xE9\ndef gagnant(p, s):\n"), "# Zoé\ndef gagnant(p, s):\n");
  EXPECT_EQ(decode_file("Nom;Note\r\nAna\xEFs;12\r\n"), "Nom;Note\r\nAnaïs;12\r\n");
  EXPECT_EQ(decode_file("1122 1 bien plac\xE9"), "1122 1 bien placé");
}

TEST(DecodeFile, ReadsWindows1252ThatStartsLikeUtf8) {
  EXPECT_EQ(decode_file("PLAC\xC9\xA0: 1, MAL PLAC\xC9\n"), "PLACÉ\u00A0: 1, MAL PLACÉ\n");
}

TEST(DecodeFile, ReadsALineOfWindows1252ThatIsValidUtf8ByChance) {
  EXPECT_EQ(decode_file("Zo\xE9\nBIEN PLAC\xC9\xA0: 1\n"), "Zoé\nBIEN PLACÉ\u00A0: 1\n");
  EXPECT_EQ(decode_file("Zoé ɠ\n"), "Zoé ɠ\n");
}

TEST(DecodeFile, ReadsLinesFromTwoEditors) {
  EXPECT_EQ(decode_file("Zo\xE9\n1122 ●○\n1344 1 mal plac\xE9\n"), "Zoé\n1122 ●○\n1344 1 mal placé\n");
}

TEST(DecodeFile, KeepsUtf8ThatIsCutWithinACharacter) {
  EXPECT_EQ(decode_file("1122 ●○\n1344 ●\xE2\x97"), "1122 ●○\n1344 ●\xE2\x97");
}

}  // namespace
}  // namespace mastermind
