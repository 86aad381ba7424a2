#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdlib>

#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/explain.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_feedback.hpp"
#include "mastermind/text/read_palette.hpp"
#include "mastermind/text/spellings.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

/// Checks a property with a fixed seed, so that a failure can be reproduced. Set RC_PARAMS="seed=N max_success=N" to
/// try other cases.
template <typename Property>
void check_property(const Property& property) {
  setenv("RC_PARAMS", "seed=1", /*replace=*/0);  // NOLINT(concurrency-mt-unsafe): no other thread runs
  EXPECT_TRUE(rc::check(property));
}

/// Draws a number uniformly. Left to itself, rapidcheck draws small values in its first cases.
int pick(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

std::string pick_text(const std::vector<std::string>& pieces, int most) {
  std::string text;
  for (int count = pick(1, most); count > 0; --count) text += *rc::gen::elementOf(pieces);
  return text;
}

/// Draws a palette whose names overlap as awkwardly as `read_palette` allows.
Palette pick_palette() {
  Palette palette{"rouge", "1"};
  for (int tries = pick(0, 12); tries > 0; --tries) {
    const std::string name = pick_text({"r", "e", "É", "d", "1", "0", "-", "🔴", "bleu"}, 3);
    const auto is_twin = [&](const std::string& other) { return fold(other) == fold(name); };
    if (std::none_of(palette.begin(), palette.end(), is_twin)) palette.push_back(name);
  }
  return palette;
}

Rules pick_rules() {
  RuleOverrides overrides{.pegs = pick(1, max_pegs), .repeats = Repeats::both};
  overrides.feedback = static_cast<FeedbackRule>(pick(0, 3));
  if (pick(0, 1) == 0) {
    overrides.palette = pick_palette();
  } else {
    overrides.colors = pick(2, max_colors);
  }
  return make_rules(static_cast<Preset>(pick(0, 4)), overrides);
}

Code pick_code(const Rules& rules) {
  Random random(pick(0, 1 << 30));
  return draw_secret(rules, random);
}

TEST(Properties, ACodeIsReadBackFromItsNamesOrShortForms) {
  check_property([] {
    const Rules rules = pick_rules();
    const Code secret = pick_code(rules);
    const std::vector<std::string> forms = short_forms(rules.palette);
    std::string typed;
    for (const Color color : secret) {
      typed += (pick(0, 1) == 0 ? forms : rules.palette)[color] + pick_text({" ", ",", ";", "\u00A0", "\t", "’"}, 2);
    }
    RC_LOG() << typed;
    RC_ASSERT(read_code(rules, typed, Role::guess) == secret);
    RC_ASSERT(read_hidden_secret(rules, to_text(rules, secret)) == secret);
  });
}

TEST(Properties, APaletteIsReadBackFromItsList) {
  check_property([] {
    const Palette palette = pick_palette();
    RC_ASSERT(read_palette(describe_palette(palette).in(Language::english)) == palette);
  });
}

TEST(Properties, AnAnswerIsPossibleExplainedAndReadBack) {
  check_property([] {
    const Rules rules = pick_rules();
    const Code secret = pick_code(rules);
    const Code guess = pick_code(rules);
    const auto language = static_cast<Language>(pick(0, 1));
    const Feedback feedback = score(rules.feedback, secret, guess);
    require_possible(rules, feedback);
    const std::vector<ScoringStep> steps = explain_score(rules, secret, guess);
    for (const ScoringStep& step : steps) RC_ASSERT(!step.action.in(language).empty());
    RC_ASSERT(steps.back().answer == feedback);
    RC_ASSERT(read_feedback(rules, to_text(rules, feedback), language) == feedback);
    if (rules.feedback == FeedbackRule::positions) return;
    RC_ASSERT(read_feedback(rules, describe(rules, feedback).in(language), language) == feedback);
  });
}

TEST(Properties, NoiseIsReadOrRefusedInPrintableWords) {
  check_property([] {
    const Rules rules = pick_rules();
    const std::string noise =
        pick_text({"1", "0", "2", " ", "-", "b", "r", "é", "\x1b", "\xFF", "\u0301", "●", "all"}, 8);
    const auto language = static_cast<Language>(pick(0, 1));
    const std::string refusals =
        refusal([&] { RC_ASSERT(is_legal(rules, read_code(rules, noise, Role::guess), Role::guess)); }, language) +
        refusal([&] { require_possible(rules, read_feedback(rules, noise, language)); }, language);
    RC_ASSERT(printable(refusals) == refusals);
  });
}

}  // namespace
}  // namespace mastermind
