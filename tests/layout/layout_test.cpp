// Checks the rules of docs/architecture.md and docs/library.md that a compiler does not enforce.

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <regex>
#include <set>
#include <sstream>

#include "mastermind/base/catalogue.hpp"

namespace mastermind {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

const fs::path root = MASTERMIND_SOURCE_DIR;

std::string text_of(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

/// For each occurrence of `start` in `text`, what stands between it and the next quotation mark.
std::vector<std::string> quoted_after(const std::string& text, const std::string& start) {
  std::vector<std::string> found;
  for (auto at = text.find(start); at != std::string::npos; at = text.find(start, at)) {
    at += start.size();
    found.push_back(text.substr(at, text.find('"', at) - at));
  }
  return found;
}

std::vector<std::string> includes_of(const fs::path& file) { return quoted_after(text_of(file), "#include \""); }

std::vector<fs::path> sources_in(const fs::path& folder) {
  std::vector<fs::path> sources;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") sources.push_back(entry.path());
  }
  return sources;
}

using Graph = std::map<std::string, std::set<std::string>>;

void reach(const Graph& graph, const std::string& from, std::set<std::string>& reached) {
  const auto edges = graph.find(from);
  if (edges == graph.end()) return;
  for (const std::string& next : edges->second) {
    if (reached.insert(next).second) reach(graph, next, reached);
  }
}

/// The folders of C++ that the tables of the contributor's guide list, from the lowest layer to the highest.
std::vector<std::string> documented_layers() {
  const std::string guide = text_of(root / "docs/architecture.md");
  const std::regex row(R"(\n\| `((src|apps)/[a-z/]+)/` \|)");
  std::vector<std::string> layers;
  for (std::sregex_iterator at(guide.begin(), guide.end(), row), end; at != end; ++at) layers.push_back((*at)[1]);
  return layers;
}

TEST(Layout, EachFolderUsesOnlyThoseThatTheGuideListsBeforeIt) {
  const std::vector<std::string> layers = documented_layers();
  const auto level_of = [&](const fs::path& file) {
    const std::string folder = fs::relative(file, root).parent_path();
    EXPECT_THAT(layers, testing::Contains(folder));
    return std::find(layers.begin(), layers.end(), folder) - layers.begin();
  };
  int checked = 0;
  for (const char* top : {"src", "apps"}) {
    for (const fs::path& file : sources_in(root / top)) {
      const auto level = level_of(file);
      for (const std::string& included : includes_of(file)) {
        const fs::path header = root / (fs::exists(root / "src" / included) ? "src" : "apps") / included;
        EXPECT_LE(level_of(header), level) << file << " includes " << included;
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 1000);
  for (const std::string& layer : layers) EXPECT_TRUE(fs::is_directory(root / layer)) << layer;
}

TEST(Layout, PublicHeadersAreDocumentedAndBringNoKernel) {
  Graph headers;
  for (const fs::path& file : sources_in(root / "src")) {
    for (const std::string& included : includes_of(file)) headers[fs::relative(file, root / "src")].insert(included);
  }
  const std::string manual = text_of(root / "docs/library.md");
  std::istringstream list(text_of(root / "src/public-headers.txt"));
  std::set<std::string> reached;
  for (std::string header; list >> header;) {
    EXPECT_TRUE(fs::exists(root / "src" / header)) << header;
    EXPECT_THAT(manual, HasSubstr('`' + header.substr(header.find('/') + 1) + '`'));
    reach(headers, header, reached);
  }
  EXPECT_TRUE(reached.contains("mastermind/rules/code.hpp"));
  EXPECT_THAT(reached, testing::Each(Not(HasSubstr("/kernel/"))));
}

TEST(Layout, TheManualQuotesExamplesThatAreCompiled) {
  const std::string manual = text_of(root / "docs/library.md");
  for (const char* name : {"play_game.cpp", "get_hint.cpp", "solve_board.cpp"}) {
    const std::string source = text_of(root / "examples" / name);
    const std::size_t start = source.find("  using namespace");
    EXPECT_THAT(manual, HasSubstr(source.substr(start, source.find("\n}", start) - start))) << name;
  }
}

TEST(Layout, NoMessageOfTheLibrariesNamesAFlag) {
  int checked = 0;
  for (const fs::path& file : sources_in(root / "src")) {
    for (const std::string& key : quoted_after(text_of(file), "\"")) {
      for (const Language language : {Language::english, Language::french}) {
        if (!catalogue(language).contains(key)) continue;
        EXPECT_THAT(catalogue_pattern(language, key), Not(testing::ContainsRegex("--[a-z]"))) << key;
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 100);
}

}  // namespace
}  // namespace mastermind
