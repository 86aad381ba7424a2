#include "classroom/game/trial.hpp"

#include <algorithm>
#include <functional>

#include "classroom/game/referee.hpp"
#include "classroom/game/verdicts.hpp"

namespace mastermind::classroom {
namespace {

/// What came of one way to start a game.
struct Outcome {
  FunctionResult result{.verdict = Verdict::missing};
  std::optional<Dialogue> dialogue{};
};

/// The functions that may play a game if the file itself starts none, or starts it after some tests.
std::vector<const Survey::Function*> entries_of(const Survey& survey, const Variant& variant, Preset exercise) {
  const Survey::Function* named = exercise == Preset::colors ? survey.find(variant.name_for("jouer")) : nullptr;
  if (named != nullptr) return {named};
  std::vector<const Survey::Function*> found;
  for (const Survey::Function& function : survey.functions) {
    if (function.may_be_game && found.size() < 2) found.push_back(&function);
  }
  return found;
}

/// Types three guesses in the usual way, to a program whose dialogue was not found.
const Play& plain_play(Stage& stage, Script script) {
  const Rules& rules = stage.rules();
  for (const int shift : {0, 1, 1}) {
    Words guess;
    for (int peg = 0; peg < rules.pegs; ++peg) guess.push_back(rules.palette[(peg + shift) % rules.colors()]);
    script = script.then(plain_forms(guess).front().lines(guess));
  }
  return stage.play(script);
}

/// Unless the code `looks_like_game`, a program that draws no secret is taken to ask for something else, or to be a
/// test.
Outcome try_start(const PythonSession& session, Stage& stage, const Script& start, bool looks_like_game) {
  const DialogueSearch search = find_dialogue(stage, start);
  if (search.dialogue) return {judge_game(*search.dialogue), search.dialogue};
  if (!looks_like_game && !search.after_draw) return {};
  if (const Play* crash = search.crash) {
    const bool has_asked = crash->steps.size() > 1;
    const std::vector<Problem>& skipped = session.cut_short();
    // A file that did load, within the longer limit of a call, is only slow.
    if (crash->problem->is_timeout() && !has_asked &&
        std::none_of(skipped.begin(), skipped.end(), std::mem_fn(&Problem::is_timeout))) {
      throw OutOfTime();
    }
    return {played_crash(*crash->problem, has_asked ? Credit::started : Credit::none, crash->transcript())};
  }
  const Play& play = plain_play(stage, search.after_draw.value_or(start));
  if (!search.after_draw && !play.is_waiting()) return {};
  return {played_unsure(Message("dialogue.unsure.form"), play.transcript())};
}

/// Chooses between what came of running the whole file, which is no pass, and of calling the function `entry`.
Outcome better_of(Outcome whole, Outcome called, const std::string& entry) {
  const bool is_missing = whole.result.verdict == Verdict::missing;
  if (!called.result.passes()) {
    return is_missing || (whole.result.verdict == Verdict::unsure && called.dialogue) ? called : whole;
  }
  if (is_missing) called.result.hints.push_back(Message("dialogue.not_called").with("name", entry));
  const std::optional<Problem>& problem = whole.result.problem;
  if (!problem || whole.result.credit != Credit::none || problem->may_be_local()) return called;
  // The game is right, but the file crashes before it gets there.
  whole.result.credit = Credit::playable;
  return {whole.result, called.dialogue};
}

/// The result for a function that should play a game, and in which none was found.
FunctionResult result_of_idle(Stage& stage, const Survey::Function& entry) {
  if (!entry.parameters.empty()) return played_unsure(Message("dialogue.unsure.parameters"), {});
  const Play& play = plain_play(stage, {{entry.name}});
  if (play.steps.size() > 1) return played_unsure(Message("dialogue.unsure.form"), play.transcript());
  return played_fault(Mistake::stops_early, Credit::none, play.transcript(), Message("dialogue.wanted.first_guess"));
}

}  // namespace

Trial try_game(PythonSession& session, const Outline& outline, const Survey& survey, Preset exercise,
               const std::vector<std::string_view>& replaced) {
  Trial trial{std::make_unique<Stage>(session, exercise, replaced)};
  Stage& stage = *trial.stage;
  const std::vector<const Survey::Function*> entries = entries_of(survey, session.variant(), exercise);
  if (!survey.asks && !survey.has_window && entries.empty()) return trial;
  Outcome best;
  try {
    best = try_start(session, stage, {}, survey.has_loop || !entries.empty());
    for (const Survey::Function* entry : entries) {
      if (best.result.passes() || is_about_second_game(best.result) || !entry->parameters.empty()) continue;
      best = better_of(best, try_start(session, stage, {{entry->name}}, true), entry->name);
    }
    const bool has_no_lead = !best.dialogue && !best.result.problem;
    if (has_no_lead && survey.has_window) {
      best.result = played_unsure(Message("dialogue.unsure.window"), {});
    } else if (has_no_lead && survey.has_loop && outline.syntax_error) {
      best.result = played_crash(*outline.syntax_error, Credit::none, {});
    } else if (best.result.verdict == Verdict::missing && !entries.empty()) {
      best.result = result_of_idle(stage, *entries.front());
    }
  } catch (const OutOfTime&) {
    best = {played_unsure(Message("dialogue.unsure.time"), stage.latest_transcript())};
  }
  trial.result = best.result;
  trial.dialogue = best.dialogue;
  trial.called = stage.called();
  return trial;
}

}  // namespace mastermind::classroom
