#include "classroom/marks/marks.hpp"

#include <gmock/gmock.h>

#include "classroom/work/file_names.hpp"

namespace mastermind::classroom {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

PupilResult pupil_with(const std::string& name, const std::map<std::string, Credit>& credits) {
  PupilResult pupil{.name = name};
  for (const auto& [function, credit] : credits) {
    pupil.functions.push_back({{.name = exercise_function(function).name, .credit = credit}});
  }
  return pupil;
}

ClassResult marked(std::vector<PupilResult> pupils, const Scale& scale) {
  ClassResult result{.pupils = std::move(pupils)};
  mark_class(result, scale);
  return result;
}

std::vector<double> figures_of(const ClassResult& result) {
  std::vector<double> figures;
  for (const PupilResult& pupil : result.pupils) figures.push_back(pupil.mark.total.value_or(-1));
  return figures;
}

TEST(ClassMarks, TheOptionalHelperWeighsLittleAndMayBeLeftOut) {
  constexpr Credit full = Credit::full;
  const ClassResult marks =
      marked({pupil_with("a", {{"test_code", full}, {"code_aleatoire", full}}),
              pupil_with("b", {{"test_code", full}, {"code_aleatoire", full}, {"replace_at_index", Credit::none}}),
              pupil_with("c", {{"replace_at_index", full}}), pupil_with("d", {{"code_aleatoire", full}})},
             {});
  EXPECT_THAT(figures_of(marks), ElementsAre(20, 18.33, 1.67, 3.33));
}

TEST(ClassMarks, EveryoneOwesWhatAQuarterOfTheClassTookOn) {
  std::vector<PupilResult> pupils{pupil_with("a", {{"get_pegs", Credit::full}, {"best_move", Credit::full}})};
  for (const char* name : {"b", "c", "d"}) pupils.push_back(pupil_with(name, {{"get_pegs", Credit::full}}));
  const ClassResult with_solver = marked(pupils, {});
  EXPECT_THAT(figures_of(with_solver), ElementsAre(10, 5, 5, 5));
  EXPECT_THAT(with_solver.summary.notices.at(0).in(Language::english), HasSubstr("everyone is marked on that"));

  pupils.push_back(pupil_with("e", {{"get_pegs", Credit::without_repeats}}));
  pupils.push_back(pupil_with("f", {{"gagnant", Credit::full}}));
  const ClassResult without = marked(pupils, {});
  EXPECT_THAT(figures_of(without), ElementsAre(20, 20, 20, 20, 10, 0));
  EXPECT_EQ(without.summary.notices.size(), 2);
  EXPECT_THAT(without.pupils.back().mark.own_doubts().at(0).in(Language::english), HasSubstr("The work is on gagnant"));

  Scale scale{.out_of = 100};
  scale.weigh("best_move", "3,0");
  EXPECT_THAT(figures_of(marked(pupils, scale)), ElementsAre(100, 25, 25, 25, 12.5, 0));
}

TEST(ClassMarks, TheRuleStatesEveryShare) {
  for (int level = 1; level < static_cast<int>(Credit::unsure); ++level) {
    const ClassSummary summary{.percents = {{static_cast<Credit>(level), 42}}, .functions = {{"game", 1, 20}}};
    EXPECT_THAT(credit_rule(summary).in(Language::english), HasSubstr("42%")) << level;
  }
}

TEST(FileNames, SortAsAClassList) {
  std::vector<std::string> names{"Zoé", "élise", "Eva", "Le Roy", "Lebon", "pupil-10", "pupil-2", "Édith"};
  std::sort(names.begin(), names.end(), natural_less);
  EXPECT_THAT(names, ElementsAre("Édith", "élise", "Eva", "Le Roy", "Lebon", "pupil-2", "pupil-10", "Zoé"));
}

TEST(FileNames, TellVersionsFromPupils) {
  int previous = -100;
  for (const char* stem : {"a b (brouillon)", "a b - Copie", "a b", "a b_v2", "a b V10", "a b version finale"}) {
    EXPECT_EQ(version_of(stem).work, "a b");
    EXPECT_GT(version_of(stem).rank, std::exchange(previous, version_of(stem).rank)) << stem;
  }
  for (const char* stem : {"pupil-2", "a(1)", "Vidal", "a_v"}) EXPECT_EQ(version_of(stem).work, stem);
}

}  // namespace
}  // namespace mastermind::classroom
