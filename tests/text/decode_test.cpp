#include "mastermind/text/decode.hpp"

#include <gtest/gtest.h>

namespace mastermind {
namespace {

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

TEST(DecodeFile, ReadsLinesFromTwoEditors) {
  EXPECT_EQ(decode_file("Zo\xE9\n1122 ●○\n1344 1 mal plac\xE9\n"), "Zoé\n1122 ●○\n1344 1 mal placé\n");
}

TEST(DecodeFile, KeepsUtf8ThatIsCutWithinACharacter) {
  EXPECT_EQ(decode_file("1122 ●○\n1344 ●\xE2\x97"), "1122 ●○\n1344 ●\xE2\x97");
}

}  // namespace
}  // namespace mastermind
