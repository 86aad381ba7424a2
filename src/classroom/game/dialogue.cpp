#include "classroom/game/dialogue.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

constexpr int trial_seeds = 3;
constexpr std::size_t likely_forms = 3;

Words rotated(Words code) {
  if (!code.empty()) std::rotate(code.begin(), code.begin() + 1, code.end());
  return code;
}

/// Where a run has got to: the line at which it waits, its end, or its error.
std::string fate_of(const Play& play) { return play.problem ? "!" : play.last().place; }

/// How many times a run printed this digit after its first `known` steps.
std::ptrdiff_t count_printed(const Play& play, std::size_t known, char digit) {
  std::ptrdiff_t count = 0;
  for (std::size_t i = known; i < play.steps.size(); ++i) {
    count += std::count(play.steps[i].printed.begin(), play.steps[i].printed.end(), digit);
  }
  return count;
}

/// Searches the questions that a program may ask, the nearest to its start first, for the one that takes a guess.
class DialogueFinder {
 public:
  DialogueFinder(Stage& stage, Script start) : stage_(stage), start_(std::move(start)) {}

  DialogueSearch find() && {
    if (const Play& launch = stage_.play(start_); !launch.is_waiting()) {
      return {.crash = launch.problem ? &launch : nullptr};
    }
    // "1" is the usual way into a menu, and "4" the usual number of pegs, which a program may accept unchecked.
    for (const bool tries_everything : {false, true}) {
      for (const char* first_answer : {"1", "4"}) {
        if (walk(first_answer, tries_everything)) return found_;
      }
    }
    return found_;
  }

 private:
  [[nodiscard]] Words plain_guess() const {
    const Rules& rules = stage_.rules();
    return {rules.palette.begin(), rules.palette.begin() + std::min(rules.pegs, rules.colors())};
  }

  bool walk(const char* first_answer, bool tries_everything) {
    constexpr std::size_t most_questions = 12;
    std::vector<Script> openings{start_};
    std::set<std::string> seen{stage_.play(openings.front()).last().site};
    for (std::size_t next = 0; next < std::min(openings.size(), most_questions); ++next) {
      const Script opening = openings[next];
      if (takes_guess(opening, tries_everything)) return true;
      std::set<std::pair<std::string, int>> fates;
      for (const std::string& answer : answers_to(stage_.play(opening).last(), {first_answer})) {
        const Play* play = &stage_.play(opening.then({answer}));
        fates.emplace(play->problem ? play->problem->text : "", play->problem ? play->problem->line.number : -1);
        if (play->is_waiting() && seen.insert(play->last().site).second) openings.push_back(opening.then({answer}));
      }
      // No answer at all gets past this question. An IndexError only says that the answers were too short.
      const Play* play = &stage_.play(opening.then({first_answer}));
      const bool is_dead_end = fates.size() == 1 && play->problem && !may_be_refusal(*play->problem) &&
                               !play->problem->text.starts_with("IndexError") && play->problem->is_error();
      if (!is_dead_end || found_.crash != nullptr) continue;
      const Play& guessed = stage_.play(opening.then(plain_forms(plain_guess()).front().lines(plain_guess())));
      found_.crash = guessed.problem ? &guessed : play;
    }
    return false;
  }

  bool takes_guess(const Script& opening, bool tries_everything) {
    const Palette& palette = stage_.rules().palette;
    const Variables variables = stage_.play(opening).variables();
    std::set<Words> tried;
    for (const auto& [name, value] : variables) {
      Dialogue dialogue{&stage_, opening, name};
      if (!may_be_secret(dialogue, tries_everything) || !tried.insert(value).second) continue;
      std::vector<Form> forms = plain_forms(value);
      if (tries_everything) {
        for (const Form& form : rarer_forms(value, variables, palette)) forms.push_back(form);
      }
      if (choose_form(dialogue, forms) || (tries_everything && wins_now_and_then(dialogue))) return true;
    }
    // The secret may be drawn only once a guess has been typed.
    const Words guess = plain_guess();
    const std::vector<Form> forms = plain_forms(guess);
    for (const Form& form : std::span(forms).first(likely_forms)) {
      for (const auto& [name, value] : stage_.play(opening.then(form.lines(guess))).variables()) {
        Dialogue dialogue{&stage_, opening, name, form.lines(guess)};
        if (!tried.contains(value) && may_be_secret(dialogue, false) && choose_form(dialogue, {form})) return true;
      }
    }
    return false;
  }

  bool may_be_secret(const Dialogue& dialogue, bool even_if_constant) {
    const Words secret = dialogue.secret(0);
    if (std::ssize(secret) > max_exercise_pegs || dialogue.secret(1).size() != secret.size()) return false;
    if (dialogue.draws()) {
      const bool goes_on = stage_.play(dialogue.opening.then(dialogue.before_draw)).is_waiting();
      if (!found_.after_draw && goes_on) found_.after_draw = dialogue.opening;
      return true;
    }
    const Rules& rules = stage_.rules();
    const auto is_color = [&](const std::string& peg) {
      return std::any_of(rules.palette.begin(), rules.palette.end(),
                         [&](const std::string& color) { return fold(color) == fold(peg); });
    };
    return even_if_constant && std::ssize(secret) < rules.colors() &&
           std::all_of(secret.begin(), secret.end(), is_color);
  }

  bool choose_form(Dialogue& dialogue, const std::vector<Form>& forms) {
    for (const Form& form : forms) {
      dialogue.form = form;
      const Reaction reaction = dialogue.reaction_after(dialogue.script(0));
      if (reaction == Reaction::none) note_crash(dialogue);
      // A form that only shows a win is kept in case no other takes a turn.
      if (reaction == Reaction::none || (reaction == Reaction::shows_a_win && found_.dialogue)) continue;
      int agreeing = 1;
      for (int seed = 1; seed <= trial_seeds; ++seed) {
        agreeing += dialogue.reaction_after(dialogue.script(seed)) == Reaction::none ? 0 : 1;
      }
      if (agreeing < trial_seeds) continue;
      found_.dialogue = dialogue;
      if (reaction == Reaction::takes_a_turn) break;
    }
    return found_.dialogue.has_value();
  }

  /// A game may turn down or misread some legal guesses, and so let only some of its secrets be found.
  bool wins_now_and_then(Dialogue& dialogue) {
    constexpr int seeds = 12;
    const std::vector<Form> forms = plain_forms(dialogue.secret(0));
    for (const Form& form : std::span(forms).first(likely_forms)) {
      dialogue.form = form;
      int wins = 0;
      for (int seed = 0; seed < seeds && dialogue.draws(); ++seed) {
        wins += dialogue.reaction_after(dialogue.script(seed)) == Reaction::takes_a_turn ? 1 : 0;
      }
      if (wins >= 2) found_.dialogue = dialogue;
      if (found_.dialogue) break;
    }
    return found_.dialogue.has_value();
  }

  /// Keeps a run that read the secret correctly from the keyboard, and then failed.
  void note_crash(const Dialogue& dialogue) {
    const Play& play = stage_.play(dialogue.script(0).then(dialogue.form.lines(dialogue.secret(0))));
    const bool is_fault = play.problem && !may_be_refusal(*play.problem);
    if (is_fault && !dialogue.guess_variable(dialogue.script(0)).empty()) found_.crash = &play;
  }

  Stage& stage_;
  Script start_;
  DialogueSearch found_;
};

}  // namespace

Script Dialogue::script(int seed) const {
  Script seeded = opening;
  seeded.seed = seed;
  if (!rematch) return seeded;
  const Dialogue first{stage, opening, variable};
  return seeded.then(form.lines(first.wrong_guess(seed))).then(form.lines(first.secret(seed))).then(*rematch);
}

Words Dialogue::secret(int seed) const { return stage->play(script(seed).then(before_draw)).variable(variable); }

bool Dialogue::draws() const { return secret(0) != secret(1) || secret(0) != secret(2); }

Words Dialogue::wrong_guess(int seed) const {
  constexpr int most_tried = 6;
  const Words own = secret(seed);
  for (int other = 0; other < most_tried; ++other) {
    Words guess = secret(other);
    if (guess.size() == own.size() && !std::is_permutation(own.begin(), own.end(), guess.begin())) return guess;
  }
  return rotated(own);
}

Reaction Dialogue::reaction_after(const Script& script) const {
  const Words code = secret(script.seed);
  const Play& win = stage->play(script.then(form.lines(code)));
  if (fate_of(win) != fate_of(stage->play(script.then(form.lines(wrong_guess(script.seed)))))) {
    return Reaction::takes_a_turn;
  }
  const bool has_marks = stage->rules().feedback == FeedbackRule::positions;
  const char best = has_marks ? '2' : std::to_string(code.size()).front();
  const std::size_t known = stage->play(script).steps.size();
  const std::ptrdiff_t shown = count_printed(win, known, best);
  const bool is_better =
      shown > 0 && shown > count_printed(stage->play(script.then(form.lines(rotated(code)))), known, best);
  return is_better ? Reaction::shows_a_win : Reaction::none;
}

std::string Dialogue::guess_variable(const Script& script) const {
  const Words guess = wrong_guess(script.seed);
  const Play& play = stage->play(script.then(form.lines(guess)));
  for (std::size_t step = stage->play(script).steps.size(); step < play.steps.size(); ++step) {
    for (const auto& [name, value] : play.steps[step].changed) {
      if (value == guess) return name;
    }
  }
  return "";
}

bool may_be_refusal(const Problem& problem) {
  return problem.text.starts_with("ValueError") || problem.text.starts_with("KeyError") ||
         problem.text.starts_with("AssertionError") || problem.text.starts_with("SyntaxError");
}

DialogueSearch find_dialogue(Stage& stage, const Script& start) { return DialogueFinder(stage, start).find(); }

std::optional<Dialogue> find_rematch(const Dialogue& first) {
  const std::vector<Step>& opening = first.stage->play(first.script(0)).steps;
  Dialogue second = first;
  second.rematch = Words();
  const Play& won = first.stage->play(second.script(0));
  if (!won.is_waiting() || !first.before_draw.empty()) return std::nullopt;
  std::vector<Words> answers{{}};
  for (const std::string& answer : answers_to(won.last(), {"o", "oui"})) answers.push_back({answer});
  for (const Words& answer : answers) {
    second.rematch = answer;
    // The questions that came before the first game get the same answers again.
    for (const Step& step : opening) {
      if (!first.stage->play(second.script(0)).last().is_like(step)) continue;
      if (&step == &opening.back()) return second;
      second.rematch->push_back(step.typed.value_or(""));
    }
  }
  return std::nullopt;
}

Words answers_to(const Step& question, Words likeliest) {
  constexpr std::size_t characters_read = 300;
  constexpr std::size_t most_answers = 36;
  Words answers;
  const auto add = [&](const std::string& answer) {
    if (std::find(answers.begin(), answers.end(), answer) == answers.end()) answers.push_back(answer);
  };
  likeliest.insert(likeliest.end(), {"1", "4", "o", "oui", "O", "", "n", "non", "2", "10"});
  for (const std::string& answer : likeliest) add(answer);
  const std::u32string text = decode_utf8(question.printed);
  std::u32string word;
  for (std::size_t i = 1; i <= std::min(text.size() + 1, characters_read) && answers.size() < most_answers; ++i) {
    const char32_t character = i <= text.size() ? text[text.size() - i] : U' ';
    const std::u32string folded = fold(std::u32string(1, character));
    if ((character >= '0' && character <= '9') || (!folded.empty() && is_folded_letter(folded.front()))) {
      word.insert(word.begin(), character);
    } else if (!word.empty()) {
      add(encode_utf8(std::exchange(word, {})));
    }
  }
  return answers;
}

}  // namespace mastermind::classroom
