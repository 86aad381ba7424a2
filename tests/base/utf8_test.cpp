#include "mastermind/base/utf8.hpp"

#include <gtest/gtest.h>

namespace mastermind {
namespace {

TEST(Utf8, EveryCharacterSurvivesEncoding) {
  EXPECT_EQ(encode_utf8(U"aé€🔴"), "aé€🔴");
  std::u32string all;
  for (char32_t character = 0; character <= 0x10FFFF; ++character) {
    if (character < 0xD800 || character > 0xDFFF) all += character;
  }
  EXPECT_TRUE(decode_utf8(encode_utf8(all)) == all);
}

TEST(Utf8, AnInvalidSequenceIsReplaced) {
  // A lone continuation byte, a cut sequence, an overlong one, a surrogate, a value past U+10FFFF, and a bad lead byte.
  for (const std::string bad : {"\x80", "\xE2\x82", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"}) {
    EXPECT_EQ(decode_utf8(bad), U"\uFFFD");
    EXPECT_EQ(decode_utf8("é" + bad + "z"), U"é\uFFFDz");
  }
}

TEST(Utf8, PrintableTextCannotDriveATerminal) {
  EXPECT_EQ(printable(encode_utf8(std::u32string{U'é', 0x1B, U'\n', 0x7F, 0x9B, 0x202E})),
            "é\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD");
}

TEST(Utf8, AnExcerptIsCutBetweenCharacters) {
  EXPECT_EQ(excerpt("ééé", 3), "ééé");
  EXPECT_EQ(excerpt("éééé", 3), "ééé…");
}

}  // namespace
}  // namespace mastermind
