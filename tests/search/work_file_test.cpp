#include "mastermind/search/work_file.hpp"

#include <gmock/gmock.h>

#include <map>
#include <stdexcept>

#include "mastermind/player/solve.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/search/memory_plan.hpp"
#include "mastermind/search/strategy_search.hpp"
#include "mastermind/tree/verify.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;

struct MemoryFolder {
  std::map<std::string, std::string> files;
  std::vector<std::string> refusals;
  int saved = 0;
  int dropped = 0;

  Solution solve_3x4(SearchOptions options = {}) {
    saved = dropped = 0;
    const WorkFolder folder{.load =
                                [this](const auto& resume) {
                                  for (const auto& file : files) {
                                    const std::string cause = refusal([&] { resume(file.second); });
                                    if (!cause.empty()) refusals.push_back(cause);
                                  }
                                },
                            .save =
                                [this](const std::string& name, const std::string& text) {
                                  files[name] = text;
                                  ++saved;
                                },
                            .on_bounds_dropped = [this](int count) { dropped = count; }};
    return solve(board(3, 4), {.strategy = Strategy::optimal, .search = options, .folder = folder}, {.threads = 1});
  }

  /// Writes a file that has a valid checksum, but a bound that no search has proven.
  void forge_bound(Cost lower) {
    const Board codes(board(3, 4));
    StrategySearch search(codes, false, code(codes.rules(), "112"), {}, {});
    const std::span<Opening> openings = search.openings();
    SubPosition& position = openings.front().parts.front();
    position.result.lower = lower;
    const SearchTerms terms{codes, false, 0};
    files[work_file_name(terms, position.row)] = write_work_file(terms, position);
  }
};

TEST(KeptProofs, ThatOutgrowTheMemoryCostTheCertificateAlone) {
  for (const Objective objective : {Objective::total, Objective::worst}) {
    std::vector<std::string> files;
    int told = 0;
    const Solution solution = solve(board(3, 7),
                                    {.strategy = Strategy::optimal,
                                     .search = {.memory = 100, .objective = objective, .keeps_proofs = true},
                                     .folder = WorkFolder{[](const auto& /*resume*/) {},
                                                          [&](const auto& /*name*/, const std::string& text) {
                                                            if (told > 0) files.push_back(text);
                                                          }},
                                     .on_proofs_dropped = [&](const Message& /*cause*/) { ++told; }},
                                    {.threads = 1});
    EXPECT_EQ(told, 1);
    EXPECT_TRUE(solution.dropped_proofs);
    EXPECT_EQ(solution.certificate, "");
    const Totals totals = totals_of(solution.tree);
    EXPECT_TRUE(objective == Objective::total ? solution.lower_bound == totals.total()
                                              : solution.least_worst == totals.max());
    // A bound found after the proofs were dropped must not be saved as if it had a proof.
    ASSERT_FALSE(files.empty());
    EXPECT_THAT(files, Each(Not(HasSubstr("argument"))));
  }
}

TEST(MemoryPlan, TakesTheBuffersOfEachThreadOutOfWhatIsAllowed) {
  const auto plan = [](const Rules& rules, std::size_t megabytes) {
    const auto secrets = static_cast<std::size_t>(count_codes(rules, Role::secret));
    return plan_memory(rules, {.memory = megabytes << 20}, false, secrets, 64);
  };
  EXPECT_EQ(plan(board(5, 8), 1024).caches, std::size_t{1} << 30);
  EXPECT_EQ(plan(board(5, 8), 1024).threads, 64);
  EXPECT_EQ(plan(board(4, 26), 64).threads, 1);
  EXPECT_LT(plan(board(4, 26), 64).caches, 32 << 20);
  const std::string cause = refusal([&] { plan(board(7, 8), 64); });
  const std::size_t needed = std::stoul(cause.substr(cause.find_first_of("0123456789")));
  EXPECT_NO_THROW(plan(board(7, 8), needed));
  EXPECT_THROW(plan(board(7, 8), needed - 1), TooLittleMemory);
}

TEST(SearchResult, RefusesAPlanThatBeatsABoundAndStaysAsItWas) {
  SearchResult result{.lower = 10, .total = 12, .plan = {1}};
  EXPECT_THROW(result.merge({.total = 9, .plan = {2}}), std::logic_error);
  EXPECT_THROW(result.merge({.lower = 13}), std::logic_error);
  EXPECT_THAT(refusal([&] { result.merge({.lower = 13, .work_file = "a.json"}); }), HasSubstr("\"a.json\" is wrong"));
  EXPECT_EQ(result.lower, 10);
  EXPECT_EQ(result.plan, Plan{1});
}

TEST(WorkFiles, WithAFalseBoundAreNamed) {
  MemoryFolder folder;
  folder.forge_bound(30000);
  EXPECT_THAT(refusal([&] { folder.solve_3x4(); }), HasSubstr(folder.files.begin()->first + "\" is wrong"));

  folder.files.clear();
  folder.forge_bound(unsolvable);
  EXPECT_EQ(folder.solve_3x4().lower_bound, 206);
  EXPECT_THAT(folder.refusals, testing::ElementsAre(HasSubstr("lower_bound")));
}

TEST(WorkFiles, GiveTheirBoundsOnlyToTheSameMethod) {
  MemoryFolder folder;
  folder.solve_3x4();
  EXPECT_TRUE(folder.solve_3x4().proven);
  EXPECT_EQ(folder.dropped, 0);

  SearchOptions options;
  options.switch_off(Pruning::symmetry);
  for (const bool keeps_proofs : {false, true}) {
    options.keeps_proofs = keeps_proofs;
    EXPECT_EQ(folder.solve_3x4(options).lower_bound, 206);
    EXPECT_GT(folder.dropped, 0);
    EXPECT_GT(folder.saved, 0);
  }
  const std::string certificate = folder.solve_3x4(options).certificate;
  EXPECT_EQ(folder.saved, 0);
  EXPECT_THAT(certificate, HasSubstr("\npart "));
}

}  // namespace
}  // namespace mastermind
