#include "mastermind/search/certificate.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <numeric>
#include <sstream>

#include "mastermind/player/solve.hpp"
#include "mastermind/search/strategy_search.hpp"
#include "mastermind/tree/verify.hpp"
#include "support/engine.hpp"
#include "support/program.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;
using Lines = std::vector<std::string>;

ProgramResult run_checker(const std::string& certificate, std::vector<std::string> options = {"--json"}) {
  options.emplace_back("-");
  return run_program(options, {.input = certificate, .program = MASTERMIND_CHECKER});
}

nlohmann::json report_of(const ProgramResult& result) { return nlohmann::json::parse(result.out); }

Solution certified(const Rules& rules, SolveOptions options = {}) {
  options.strategy = Strategy::optimal;
  options.search.keeps_proofs = true;
  return solve(rules, options, {.threads = 2});
}

void expect_confirmed(const Rules& rules, const SolveOptions& options) {
  const Solution solution = certified(rules, options);
  const Totals totals = totals_of(solution.tree);
  const ProgramResult result = run_checker(solution.certificate);
  ASSERT_EQ(result.status, 0) << result;
  if (options.search.objective == Objective::total) {
    EXPECT_EQ(report_of(result)["lower_bound"], totals.total());
  } else {
    EXPECT_EQ(report_of(result)["least_worst"], totals.max());
  }
}

void expect_refused(const std::string& certificate, int status, const std::string& cause) {
  const ProgramResult result = run_checker(certificate);
  EXPECT_EQ(result.status, status) << result;
  EXPECT_EQ(report_of(result)["valid"], false);
  EXPECT_THAT(report_of(result).value("problem", ""), HasSubstr(cause));
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

Lines lines_of(const std::string& text) {
  Lines lines;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) lines.push_back(line + '\n');
  return lines;
}

/// A sound certificate for 4×4, with more lines before its end.
std::string ending_with(const std::string& lines) {
  return replaced(certified(board(4, 4)).certificate, "end\n", lines + "\nend\n");
}

TEST(Certificates, AreConfirmedUnderEveryRule) {
  for (const Rules& rules : every_variant({{1, 2}, {1, 5}, {2, 7}, {3, 4}, {4, 3}, {4, 4}, {5, 2}})) {
    // Games are longer under `placed`, and their proofs far longer.
    if (rules.feedback == FeedbackRule::placed && rules.pegs == 4 && rules.colors() == 4) continue;
    for (const Objective objective : {Objective::total, Objective::worst}) {
      for (const bool consistent : {false, true}) {
        SCOPED_TRACE(testing::Message() << rules << ' ' << name_of(objective) << " consistent " << consistent);
        expect_confirmed(rules, {.consistent = consistent, .search = {.objective = objective}});
      }
    }
  }
}

TEST(Certificates, AreConfirmedWithEveryOption) {
  const Rules classic = board(4, 6);
  const Rules marks = board(4, 6, FeedbackRule::positions);
  const std::vector rows{row(classic, "1122=1,0")};
  for (const Objective objective : {Objective::total, Objective::worst}) {
    SCOPED_TRACE(name_of(objective));
    const SearchOptions search{.objective = objective};
    expect_confirmed(classic, {.search = search});
    expect_confirmed(marks, {.search = search});
    expect_confirmed(board(8, 2), {.search = search});
    expect_confirmed(classic, {.first = code(classic, "1234"), .search = search});
    expect_confirmed(classic, {.search = search, .rows = rows});
    expect_confirmed(classic, {.first = code(classic, "1122"), .search = search, .rows = rows});
    expect_confirmed(classic, {.search = search, .rows = {row(classic, "1111=0,0"), row(classic, "2345=0,0")}});
    expect_confirmed(marks, {.first = code(marks, "3345"), .search = search, .rows = {row(marks, "1122=0000")}});
    for (const std::string_view name : names_of(Pruning{})) {
      SCOPED_TRACE(name);
      SearchOptions without = search;
      without.switch_off(*from_name<Pruning>(name));
      expect_confirmed(board(3, 5), {.search = without});
    }
  }
  expect_confirmed(classic, {.search = {.max_guesses = 5}});
  const Rules wide = board(5, 7);
  expect_confirmed(
      wide, {.search = {.objective = Objective::worst}, .rows = {row(wide, "12345=0,2"), row(wide, "11667=0,2")}});
}

ProgramResult check_sample(const std::string& name) {
  return run_program({MASTERMIND_SOURCE_DIR "/tests/check/samples/" + name}, {.program = MASTERMIND_CHECKER});
}

TEST(Checker, GivesTheVersionOfTheProject) {
  const ProgramResult result = run_program({"--version"}, {.program = MASTERMIND_CHECKER});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, testing::StartsWith("mastermind-check " MASTERMIND_VERSION "\nRevision "))
      << "apps/check/main.cpp has its own copy of the version.";
}

TEST(Checker, ReadsVersion1) {
  for (const auto& [name, verdict] : {std::pair{"total-v1.txt", "Valid: a strategy totals 206 guesses"},
                                      std::pair{"worst-v1.txt", "Valid: 5 guesses are always enough"}}) {
    const ProgramResult result = check_sample(name);
    EXPECT_THAT(result.out, HasSubstr(verdict)) << result;
  }
}

TEST(Checker, RefusesARaisedClaim) {
  const Rules rules = board(4, 4);
  expect_refused(replaced(certified(rules).certificate, ":905}", ":906}"), 1, "does not give the figure");
  // These certificates have a strategy that reaches their claim, but a better one exists once the opening is free.
  for (const Objective objective : {Objective::total, Objective::worst}) {
    const Solution poor = certified(rules, {.first = code(rules, "1111"), .search = {.objective = objective}});
    const std::string freed = replaced(poor.certificate, "\"AAAA\"", "null");
    expect_refused(freed, 1, "do not add up");
    const std::string lemma = poor.lower_bound ? std::to_string(*poor.lower_bound) + " 0" : "never 4";
    expect_refused(replaced(freed, "end\n", "part AAAA\n" + lemma + " 15 AAAA\nend\n"), 1, "not shown to reach");
  }
  const std::string consistent = certified(rules, {.consistent = true}).certificate;
  expect_refused(replaced(consistent, "\"consistent\":true", "\"consistent\":false"), 1, "A guess");
}

TEST(Checker, RefusesAStrategyThatBreaksTheRules) {
  const std::string distinct = certified(board(2, 5, FeedbackRule::pegs, Repeats::none)).certificate;
  expect_refused(replaced(distinct, "play AB", "play AA"), 1, "Line 2. A guess is not allowed");
}

TEST(Checker, RefusesAnyLemmaThatIsRaisedTooFar) {
  const Lines lines = lines_of(certified(board(3, 5)).certificate);
  int lemmas = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (std::isdigit(lines[i][0]) == 0 || lemmas++ % 4 != 0) continue;
    Lines changed = lines;
    changed[i] = std::to_string(2 * std::stoi(lines[i])) + lines[i].substr(lines[i].find(' '));
    expect_refused(std::accumulate(changed.begin(), changed.end(), std::string()), 1, "Line " + std::to_string(i + 1));
  }
  EXPECT_GT(lemmas, 20);
}

TEST(Checker, RefusesFalseLemmas) {
  EXPECT_EQ(run_checker(ending_with("part AAAA\n700 0 15 AAAA")).status, 0);
  expect_refused(ending_with("part AAAA\n700 0 9 AAAA"), 1, "more parts than the lemma allows");
  expect_refused(ending_with("part AAAA\nnever 4 15 AAAA"), 1, "not shown to reach");
  expect_refused(ending_with("part AAAA\nnever 1 15 ABCD ABCD"), 1, "not shown to reach");
  // A bound within a limit says nothing of longer games.
  expect_refused(ending_with("part AAAA\nnever 3 15 AAAA\nnever 0 15 AAAA"), 1, "not shown to reach");
}

TEST(Checker, RefusesFalseSymmetries) {
  EXPECT_EQ(run_checker(ending_with("part BBBB AAAA\n9 0 15 BBBB BACD/ACBD")).status, 0);
  expect_refused(ending_with("part BBBB AAAA\n9 0 15 BBBB ABCD/BACD"), 1, "does not keep the set");
  expect_refused(ending_with("part BBBB AAAA\n9 0 15 BBBB ABCD/ABBD"), 1, "merges two codes");
  // Both false symmetries keep the set: one recolours a single peg, and the other turns an absent colour into a present
  // one.
  expect_refused(ending_with("part AAAA\n9 0 15 AAAA ABCD/BACD/ABCD/ABCD/ABCD"), 1, "changes how a guess splits");
  expect_refused(ending_with("part BBBB AAAA\n9 0 15 BBBB ABCD/BBCD"), 1, "changes how a guess splits");
  expect_refused(ending_with("mirror ABCD/BACD/ABCD/ABCD/ABCD AAAA"), 1, "changes how a guess splits");
  const std::string distinct = certified(board(2, 5, FeedbackRule::pegs, Repeats::none)).certificate;
  expect_refused(replaced(distinct, "end\n", "part CD AB\n3 0 6 CD AB/AACDE\nend\n"), 1, "makes a guess illegal");
}

// Both samples are about one position. The false one claims five guesses: it maps seven codes that can be won in three
// onto seven that split more finely, yet need four when only possible codes may be guessed.
TEST(Checker, RefusesAMirrorThatSplitsMoreFinelyUnderConsistent) {
  EXPECT_THAT(check_sample("finer-mirror-true.txt").out, HasSubstr("Valid: 4 guesses are always enough"));
  const ProgramResult forged = check_sample("finer-mirror-false.txt");
  EXPECT_EQ(forged.status, 1) << forged;
  EXPECT_THAT(forged.err, HasSubstr("Line 51. A symmetry changes how a guess splits"));
}

TEST(Checker, KeepsOneCopyOfAMirroredLemma) {
  std::string mirrors;
  for (int i = 0; i < 40; ++i) mirrors += "mirror ABCD/ABCD AAAA\n";
  EXPECT_EQ(run_checker(ending_with(mirrors)).status, 0);
}

TEST(Checker, RefusesWhatIsMissing) {
  const std::string whole = certified(board(4, 4)).certificate;
  const auto without = [&](std::size_t from, std::size_t to) { return whole.substr(0, from) + whole.substr(to); };
  const std::size_t first_part = whole.find("part ");
  expect_refused(without(whole.rfind("play "), first_part), 1, "lacks a guess");
  expect_refused(without(first_part, whole.rfind("part ")), 1, "not shown to reach");
  expect_refused(without(whole.rfind("part "), whole.rfind("end")), 1, "do not add up");
  // This removes the last symmetry of the last lemma.
  expect_refused(without(whole.rfind(' '), whole.rfind("\nend")), 1, "not shown to reach");
  for (std::size_t length = 0; length + 1 < whole.size(); length += 97) {
    EXPECT_THAT(run_checker(whole.substr(0, length)).status, testing::AnyOf(1, 2)) << length;
  }
  expect_refused(whole.substr(0, whole.rfind("end")), 2, "cut short");
}

TEST(Checker, CatchesASearchWithAnUnsoundRule) {
  const Board codes(board(4, 5));
  const SearchOptions options{.keeps_proofs = true};
  int false_proofs = 0;
  for (const char* typed : {"1123=0,1", "1123=0,2", "1123=1,0", "1123=1,1", "1123=1,2", "1123=2,0", "1123=2,1"}) {
    const std::vector rows{row(codes.rules(), typed)};
    SearchStart start{position_after(codes, rows), rows};
    // The search is misled by being given the symmetries of another row.
    start.position.symmetry = position_after(codes, std::vector{row(codes.rules(), "1122=1,1")}).symmetry;
    StrategySearch search(codes, start, options, {});
    try {
      search.prove({&search.openings().front().parts.front(), unsolvable});
    } catch (const std::logic_error&) {
      continue;  // the misled search noticed its own contradiction
    }
    if (search.lower_bound() == certified(codes.rules(), {.rows = rows}).lower_bound) continue;
    ++false_proofs;
    EXPECT_EQ(run_checker(write_certificate(codes, start, options, search)).status, 1) << typed;
  }
  EXPECT_GT(false_proofs, 0);
}

TEST(Checker, NamesWhatItCannotRead) {
  const std::string whole = certified(board(2, 3)).certificate;
  expect_refused("", 2, "cut short");
  expect_refused("[1]\n", 2, "not a certificate");
  expect_refused(std::string(100'000, '['), 2, "too long");
  expect_refused(replaced(whole, "\"version\":1", "\"version\":2"), 2, "another version");
  expect_refused(replaced(whole, "\"pegs\":2", "\"pegs\":16"), 2, "over 65536 codes");
  expect_refused(replaced(whole, "\"consistent\":false", "\"consistent\":0"), 2, "wrong type");
  expect_refused(replaced(whole, "play A", "play Z"), 2, "Line 2. A letter is out of range");
  expect_refused(replaced(whole, "{", R"({"consistent":true,)"), 2, "a field twice");
  expect_refused(replaced(whole, R"("pegs":2)", R"("p\u0065gs":4,"pegs":2)"), 2, "a field twice");
  expect_refused(replaced(whole, "\n", std::string{'\0', '{', '}', '\n'}), 2, "not a certificate");
  expect_refused(replaced(whole, R"("version":1)", R"("version":1.0)"), 2, "another version");
  expect_refused(replaced(whole, "end\n", "-0 0 3 AA\nend\n"), 2, "A number is expected");
  expect_refused(whole + whole, 2, "after the end");
  expect_refused(replaced(whole, "end\n", "end play AA\n"), 2, "after the end");
  for (const Lines& arguments :
       {Lines{}, Lines{"missing"}, Lines{"/"}, Lines{"--share", "3/2", "-"}, Lines{"--what", "-"}}) {
    EXPECT_EQ(run_program(arguments, {.input = whole, .program = MASTERMIND_CHECKER}).status, 2);
  }
}

TEST(Checker, ReadsAFileThatWindowsHasSaved) {
  std::string saved = "\xEF\xBB\xBF";
  for (const std::string& line : lines_of(certified(board(3, 4)).certificate))
    saved += replaced(line, "\n", " \r\n\r\n");
  EXPECT_EQ(report_of(run_checker(saved))["lower_bound"], 206);
}

TEST(Checker, CoversEachPartInOneShareAndSaysSo) {
  const std::string sound = certified(board(4, 4)).certificate;
  const std::string unsound = ending_with("part AAAA\nnever 4 15 AAAA");
  int checked = 0;
  int refusals = 0;
  for (const std::string share : {"1/3", "2/3", "3/3"}) {
    const nlohmann::json report = report_of(run_checker(sound, {"--json", "--share", share, "--seed", "7"}));
    EXPECT_TRUE(report["valid"].is_null());
    checked += report["parts_checked"].get<int>();
    refusals += run_checker(unsound, {"--share", share, "--seed", "7"}).status;
  }
  EXPECT_EQ(checked, report_of(run_checker(sound))["parts"]);
  EXPECT_EQ(refusals, 1);
  EXPECT_THAT(run_checker(sound, {"--share", "1/3"}).out, testing::StartsWith("No fault in the "));
}

}  // namespace
}  // namespace mastermind
