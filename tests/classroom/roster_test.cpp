#include <set>

#include "classroom/grade/grader.hpp"
#include "classroom/work/archive.hpp"
#include "classroom/work/file_names.hpp"
#include "cli/grade/confinement.hpp"
#include "cli/grade/python.hpp"
#include "grade/grading.hpp"
#include "mastermind/rules/random.hpp"

// Properties that must hold for any class, tested on random classes.

namespace mastermind::classroom {
namespace {

const std::vector<std::string> first_names{"Zoé", "Zoe", "zoe", "ana", "bob", "Li_Na", "Li Na", "bob2", "Ève", "max"};

/// A random class, with the true author of each file.
class DrawnClass {
 public:
  explicit DrawnClass(std::uint64_t seed) : random_(seed), is_moodle_(random_.below(3) == 0) {
    const std::size_t classes = 1 + random_.below(4) / 3;
    for (std::size_t number = 0; number < classes; ++number) {
      const std::string folder = "work/2" + std::string(1, static_cast<char>('A' + number)) + '/';
      truth_[layout_key(folder)] = FolderKind::pupils;
      const std::size_t first = random_.below(first_names.size());
      const std::size_t count = 2 + random_.below(5);
      for (std::size_t i = 0; i < count; ++i) add_pupil(folder, first_names[(first + i) % first_names.size()], i < 2);
      for (const char* extra : {"corrigé.py", "notes.csv", ".DS_Store", "sujet.pdf", "__MACOSX/._a.py"}) {
        if (random_.below(3) == 0) files[folder + extra] = {right_scorer, ""};
      }
    }
  }

  struct File {
    std::string bytes;
    std::string author;  ///< Empty for the teacher, and for tools.
  };
  std::map<std::string, File> files;

  /// Builds the roster from the files of `author`, or from all files if that is empty. Questions are answered
  /// truthfully.
  Roster roster(MemoryFiles& store, const std::string& author = "") const {
    std::vector<std::string> paths;
    for (const auto& [path, file] : files) {
      if (author.empty() || file.author == author) paths.push_back(store.add(path, file.bytes));
    }
    ClassFiles found;
    found.add_all(paths);
    found = unpack_archives(store, found, {});
    for (Layout answers;;) {
      Roster roster = build_roster(store, found, answers);
      if (roster.questions.empty()) return roster;
      for (const Question& question : roster.questions) {
        const bool is_pupils =
            !truth_.contains(question.folder) && std::count(question.folder.begin(), question.folder.end(), '/') > 1;
        if (!answers.emplace(question.folder, is_pupils ? FolderKind::pupil : FolderKind::pupils).second) {
          throw std::logic_error("asked twice about " + question.folder);
        }
      }
    }
  }

 private:
  template <typename Items>
  auto one_of(const Items& items) {
    return *(items.begin() + random_.below(items.size()));
  }

  std::string some_code() {
    const std::string mate = one_of(first_names);
    return one_of(std::vector<std::string>{
        right_scorer, wrong_scorer, "import " + mate + '\n' + wrong_scorer,
        "import ana, bob, max, zoe, corrigé\ndef get_pegs(a, b): return (ana or bob).get_pegs(a, b)\n",
        wrong_scorer + "exec(open('" + mate + ".py').read())\n"});
  }

  void add_pupil(const std::string& folder, const std::string& name, bool has_code) {
    const std::string author = folder + name;
    const std::string start =
        author + (is_moodle_ ? '_' + std::to_string(files.size()) + "_assignsubmission_file" : "");
    const std::string loose = start + (is_moodle_ ? "/tp" : "");
    const std::vector<Entries> forms{
        {{loose + ".py", some_code()}},
        {{loose + ".txt", some_code()}},
        {{loose + ".ipynb.json", notebook_of({some_code()})}},
        {{loose + ".py", some_code()}, {loose + "_v2.py", some_code()}},
        {{start + "/state.py", some_code()}, {start + "/main.py", "import state"}},
        {{start + "/jeu.py", "from calcul import *\n" + wrong_scorer}, {start + "/calcul.py", scorer_named("score")}},
        {{start + "/venv/tp.py", some_code()}, {start + "/venv/pyvenv.cfg", ""}, {start + "/venv/lib/a.py", ""}},
        {{start + "/essai.py", some_code()}, {start + "/final.py", some_code()}, {start + "/.git/a", ""}},
        {{loose + ".py", "from " + one_of(first_names) + " import *"}},
        {{loose + ".pdf", "%PDF"}},
    };
    for (const auto& [path, bytes] : forms[random_.below(forms.size() - (has_code ? 2 : 0))]) {
      const bool is_tools = path.ends_with(".cfg") || path.ends_with("/a.py") || path.ends_with("/a");
      files[path] = {bytes, is_tools ? "" : author};
    }
  }

  Random random_;
  bool is_moodle_;
  Layout truth_;
};

TEST(AnyClass, HasEachFileWithItsAuthorAloneOrListed) {
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    SCOPED_TRACE(seed);
    const DrawnClass drawn(seed);
    MemoryFiles store;
    const Roster roster = drawn.roster(store);
    std::map<std::string, int> places;
    std::set<std::string> authors;
    for (const Pupil& pupil : roster.pupils) {
      ASSERT_FALSE(pupil.files().empty()) << pupil.name;
      const std::string& author = drawn.files.at(pupil.files().front()).author;
      ASSERT_TRUE(authors.insert(author).second) << author << " is two pupils";
      ASSERT_THAT(pupil.borrowed, testing::IsEmpty());
      for (const std::string& path : pupil.files()) {
        ASSERT_EQ(drawn.files.at(path).author, author) << path;
        ++places[path];
      }
    }
    for (const auto& [path, file] : drawn.files) {
      const auto is_listed = [&, &path = path](const auto& entry) {
        return entry.first == path || (entry.first.ends_with('/') && path.starts_with(entry.first));
      };
      ASSERT_EQ(places[path], file.author.empty() ? 0 : 1) << path;
      ASSERT_EQ(places[path] + std::count_if(roster.left_out.begin(), roster.left_out.end(), is_listed), 1) << path;
    }
  }
}

TEST(AnyClass, GivesEachPupilTheVerdictsThatTheyGetAlone) {
  const RunSettings settings{.python = cli::child_python({}, cli::kernel_can_confine())};
  const auto verdicts_in = [&](const DrawnClass& drawn, const std::string& author) {
    MemoryFiles store;
    std::map<std::string, std::string> verdicts;
    for (const auto& files : grade_files(store, drawn.roster(store, author).pupils, settings)) {
      for (const FileResult& file : files) {
        for (const FunctionResult& function : file.functions) verdicts[file.path] += name_of(function.verdict);
      }
    }
    return verdicts;
  };
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const DrawnClass drawn(seed);
    std::set<std::string> authors;
    for (const auto& [path, file] : drawn.files) {
      if (!file.author.empty() && !path.ends_with(".pdf")) authors.insert(file.author);
    }
    std::map<std::string, std::string> alone;
    for (const std::string& author : authors) alone.merge(verdicts_in(drawn, author));
    EXPECT_FALSE(alone.empty());
    EXPECT_EQ(verdicts_in(drawn, ""), alone) << seed;
  }
}

}  // namespace
}  // namespace mastermind::classroom
