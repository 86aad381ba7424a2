#include <gmock/gmock.h>

#include "mastermind/text/describe.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_palette.hpp"
#include "mastermind/text/spellings.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(ReadPalette, TrimsAndUnquotesNames) {
  for (const char* typed : {"Or,été", "\uFEFF Or ,\u00A0été\r\n", "['Or', 'été']", "“Or”, “été”", "\"Or,été\""}) {
    EXPECT_THAT(read_palette(typed), ElementsAre("Or", "été")) << typed;
  }
  EXPECT_THAT(read_palette("[,]"), ElementsAre("[", "]"));
}

TEST(ReadPalette, BlanksWithinANameBecomeAHyphen) {
  EXPECT_THAT(read_palette("light blue, 'bleu \u00A0très foncé'"), ElementsAre("light-blue", "bleu-très-foncé"));
}

TEST(Palette, ANameMayBeTypedWithItsBlanks) {
  const Rules rules{.palette = read_palette("light blue, blue, bleu très foncé, red, blue red, light blue sky")};
  const auto read = [&](const char* typed) { return read_code(rules, typed, Role::guess); };
  EXPECT_EQ(read("light blue blue Light  Blue bleu tres fonce"), (Code{0, 1, 0, 2}));
  EXPECT_EQ(read("['light blue', 'light-blue', 'light blue sky', 'red']"), (Code{0, 0, 5, 3}));
  EXPECT_EQ(read("Blue red blue-red red"), (Code{1, 3, 4, 3}));
  EXPECT_THAT(refusal([&] { read("light blue red red"); }), HasSubstr("3 given"));
}

TEST(ReadPalette, RefusesNamesThatCannotBeTypedApart) {
  for (const auto& [typed, cause] :
       std::vector<std::pair<std::string, std::string>>{{"a,A", "told apart"},
                                                        {"rose,rosé", "told apart"},
                                                        {"a,a", "twice"},
                                                        {"a,,b", "empty"},
                                                        {"a,\u200B", "empty"},
                                                        {"a b c", "commas"},
                                                        {"a,b;c", "semicolon"},
                                                        {"a b,a-b", "twice"},
                                                        {"a,\x1b[2J", "control"},
                                                        {"a,\xE9", "UTF-8"},
                                                        {std::string(1 << 20, ','), "limit"}}) {
    const std::string& list = typed;
    EXPECT_THAT(refusal([&] { read_palette(list); }), HasSubstr(cause));
  }
}

TEST(Palette, ShortFormsAreTheShortestThatTellColorsApart) {
  EXPECT_THAT(short_forms(make_rules(Preset::colors).palette), ElementsAre("ble", "r", "v", "bla", "j", "o"));
  EXPECT_THAT(short_forms({"Été", "or", "orange", "e\u0301cru"}), ElementsAre("Ét", "or", "ora", "e\u0301c"));
  EXPECT_THAT(short_forms({"10", "20", "🇫🇷"}), ElementsAre("10", "20", "🇫🇷"));
}

TEST(Palette, IsDescribedAsARangeOrAList) {
  EXPECT_EQ(describe_palette(make_rules(Preset::letters).palette).in(Language::english), "A–H");
  EXPECT_EQ(describe_palette({"1", "2"}).in(Language::english), "1, 2");
  EXPECT_EQ(describe_palette({"1", "2", "4"}).in(Language::english), "1, 2, 4");
}

TEST(Palette, NamedColorsHaveAnEnglishName) {
  for (const std::string_view name : color_names) EXPECT_TRUE(english_name(name)) << name;
  EXPECT_EQ(english_name("marron"), "brown");
  EXPECT_FALSE(english_name("A"));
}

}  // namespace
}  // namespace mastermind
