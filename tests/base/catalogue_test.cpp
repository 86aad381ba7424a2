#include "mastermind/base/catalogue.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace mastermind {
namespace {

using Names = std::set<std::string>;

/// The arguments that a pattern uses. Braces that are not `{name}` or `{name|one|many}` fail the test.
Names placeholders(std::string_view pattern) {
  Names names;
  for (auto open = pattern.find_first_of("{}"); open != std::string_view::npos; open = pattern.find_first_of("{}")) {
    const auto close = pattern.find_first_of("{}", open + 1);
    if (pattern[open] != '{' || close == std::string_view::npos || pattern[close] != '}') {
      ADD_FAILURE() << "unbalanced braces in: " << pattern;
      break;
    }
    const std::string_view inside = pattern.substr(open + 1, close - open - 1);
    const auto bars = std::count(inside.begin(), inside.end(), '|');
    EXPECT_TRUE(!inside.empty() && (bars == 0 || bars == 2)) << inside;
    names.emplace(inside.substr(0, inside.find('|')));
    pattern.remove_prefix(close + 1);
  }
  return names;
}

/// Collects the string literals that look like message keys (`topic.name`): those passed straight to Message, and those
/// that have a known topic and do not name a file.
Names keys_in(const std::string& source, const Names& topics) {
  const Names extensions{"json", "txt", "csv", "dot", "hpp", "cpp", "h", "py", "html"};
  Names keys;
  for (auto open = source.find('"'); open != std::string::npos; open = source.find('"', open + 1)) {
    const auto close = source.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.", open + 1);
    if (close == std::string::npos || source[close] != '"') continue;
    const std::string text = source.substr(open + 1, close - open - 1);
    const auto dot = text.find('.');
    if (dot == std::string::npos || text.ends_with('.') || text.ends_with('_')) continue;
    const bool given = std::string_view(source).substr(0, open).ends_with("Message(");
    if (given || (topics.contains(text.substr(0, dot)) && !extensions.contains(text.substr(dot + 1))))
      keys.insert(text);
  }
  return keys;
}

TEST(Catalogue, BothLanguagesHaveTheSameKeysAndArguments) {
  const Catalogue& english = catalogue(Language::english);
  const Catalogue& french = catalogue(Language::french);
  for (const auto& [key, pattern] : french) EXPECT_TRUE(english.contains(key)) << key << " has no English";
  for (const auto& [key, pattern] : english) {
    ASSERT_TRUE(french.contains(key)) << key << " has no French";
    EXPECT_EQ(placeholders(pattern), placeholders(french.at(key))) << key;
  }
}

TEST(Catalogue, HoldsEveryKeyThatTheSourcesUse) {
  const Catalogue& english = catalogue(Language::english);
  Names topics;
  for (const auto& [key, pattern] : english) topics.emplace(key.substr(0, key.find('.')));

  Names used;
  for (const char* folder : {MASTERMIND_SOURCE_DIR "/src", MASTERMIND_SOURCE_DIR "/apps"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
      if (file.path().extension() != ".cpp" && file.path().extension() != ".hpp") continue;
      std::ostringstream source;
      source << std::ifstream(file.path()).rdbuf();
      used.merge(keys_in(source.str(), topics));
    }
  }
  EXPECT_TRUE(used.contains("rules.pegs_range"));
  for (const std::string& key : used) EXPECT_TRUE(english.contains(key)) << key;
}

}  // namespace
}  // namespace mastermind
