#include "classroom/game/parts.hpp"

#include <algorithm>

#include "classroom/game/verdicts.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

/// What a called function printed and was typed, without what the file's top level printed before it.
std::vector<Exchange> own_transcript(Play play) {
  play.before.clear();
  return play.transcript();
}

std::string all_printed(const Play& play) {
  std::string text;
  for (const Step& step : play.steps) text += step.printed + '\n';
  return text;
}

Value list_of_words(const Words& words) {
  Value list = Value::list({});
  for (const std::string& word : words) list.items.push_back(Value::string(word));
  return list;
}

class PartChecker {
 public:
  PartChecker(Stage& stage, const Survey::Function& written, const std::optional<Dialogue>& dialogue)
      : stage_(stage), rules_(stage.rules()), written_(written), dialogue_(dialogue) {
    if (dialogue && !dialogue->secret(0).empty()) rules_.pegs = static_cast<int>(dialogue->secret(0).size());
    rules_.pegs = std::min(rules_.pegs, rules_.colors());
  }

  FunctionResult shows_something() {
    const Play& play = call({}, {"4", "4"});
    if (play.problem) return crash(play, written_.parameters.empty());
    if (!trim(all_printed(play)).empty()) return {.credit = Credit::full};
    if (const std::string text = trim(play.result.text); dialogue_ && !text.empty()) {  // the game may print it
      if (all_printed(stage_.play(dialogue_->script(0))).find(text) != std::string::npos)
        return {.credit = Credit::full};
    }
    return silent(play, Message("dialogue.wanted.display"));
  }

  FunctionResult shows_counts() {
    if (written_.parameters.size() < 2) return played_unsure(Message("dialogue.unsure.parameters"), {});
    std::optional<FunctionResult> found;
    const AnswerReader reader(rules_, [&](int number, const Code& guess) -> std::optional<Reply> {
      Random random(number);
      const Code secret = draw_secret(rules_, random);
      if (found || secret == guess) return std::nullopt;
      const Play& play = verify(secret, guess);
      if (play.problem) found = with_call(crash(play, written_.parameters.size() == 2), secret, guess);
      return {{secret, guess, all_printed(play)}};
    });
    if (found || !reader.bad_reply()) return found.value_or(FunctionResult{.credit = Credit::full});
    const Reply& bad = reader.replies()[reader.bad_reply()->index];
    if (reader.bad_reply()->mistake == Mistake::no_answer) {
      return silent(verify(bad.secret, bad.guess), Message("dialogue.wanted.counts"));
    }
    FunctionResult result = result_of_bad_reply(rules_, reader, own_transcript(verify(bad.secret, bad.guess)));
    if (result.verdict == Verdict::fail)
      result.credit = reader.bad_reply()->is_mostly_right ? Credit::nearly : Credit::none;
    return with_call(result, bad.secret, bad.guess);
  }

  FunctionResult reads_guess() {
    std::vector<FunctionResult> failures;
    for (const int pegs : {rules_.pegs, rules_.pegs + 1}) {
      // The colours are in no order that sorting them would keep.
      Words guess;
      for (int peg = 0; peg < std::min(pegs, rules_.colors()); ++peg) {
        guess.push_back(rules_.palette[peg < 2 ? 1 - peg : peg]);
      }
      std::vector<Form> forms = plain_forms(guess);
      if (dialogue_) forms.insert(forms.begin(), dialogue_->form);
      for (const Form& form : forms) {
        const std::optional<FunctionResult> result = read_guess(call({}, form.lines(guess)), guess);
        if (result && result->passes()) return *result;
        if (result) failures.push_back(*result);
      }
    }
    if (!failures.empty()) return failures.front();
    const Words guess(rules_.palette.begin(), rules_.palette.begin() + rules_.pegs);
    return played_unsure(Message("dialogue.unsure.form"), own_transcript(call({}, Form{}.lines(guess))));
  }

 private:
  /// A value for a parameter that the exercise does not fix, chosen by its name.
  [[nodiscard]] Value likely_value(const std::string& parameter) const {
    const std::string name = encode_utf8(fold(parameter));
    const auto has = [&](std::initializer_list<const char*> parts) {
      return std::any_of(parts.begin(), parts.end(), [&](auto part) { return name.find(part) != std::string::npos; });
    };
    if (name == "n" || has({"nb", "nombre", "tour", "coup", "essais", "tentative", "score", "taille", "num"})) {
      return Value::integer(rules_.pegs);
    }
    if (has({"nom", "pseudo", "auteur"})) return Value::string("Nom");
    const bool is_palette = name == "l" || has({"couleurs"});
    return list_of_words(
        {rules_.palette.begin(), rules_.palette.begin() + (is_palette ? rules_.colors() : rules_.pegs)});
  }

  const Play& call(Call arguments, const Words& lines) {
    while (arguments.size() < written_.parameters.size()) {
      arguments.push_back(likely_value(written_.parameters[arguments.size()]));
    }
    return stage_.play({.start = {written_.name, arguments}, .lines = lines});
  }

  const Play& verify(const Code& secret, const Code& guess) {
    return call({code_value(rules_, guess), code_value(rules_, secret)}, {""});
  }

  [[nodiscard]] FunctionResult with_call(FunctionResult result, const Code& secret, const Code& guess) const {
    const std::string call = python_text(written_.name, {code_value(rules_, guess), code_value(rules_, secret)});
    result.hints.insert(result.hints.begin(), Message("dialogue.call").with("call", call));
    return result;
  }

  /// A crash proves nothing if the arguments were guessed, or if the function needs a variable that the game sets.
  static FunctionResult crash(const Play& play, bool are_arguments_known) {
    const bool is_sure = play.problem->kind == Problem::Kind::syntax ||
                         (are_arguments_known && !play.problem->text.starts_with("NameError"));
    FunctionResult result = is_sure ? played_crash(*play.problem, Credit::none, own_transcript(play))
                                    : played_unsure(Message("dialogue.unsure.alone"), own_transcript(play));
    result.problem = play.problem;
    return result;
  }

  static FunctionResult silent(const Play& play, const Message& wanted) {
    const Credit credit = play.result.kind == Value::Kind::none ? Credit::none : Credit::other_form;
    return played_fault(trim(all_printed(play)).empty() ? Mistake::shows_nothing : Mistake::no_answer, credit,
                        own_transcript(play), wanted);
  }

  /// Judges one way to type a guess. Nothing if the function may only want another way.
  [[nodiscard]] std::optional<FunctionResult> read_guess(const Play& play, const Words& guess) const {
    if (play.problem && may_be_refusal(*play.problem)) return std::nullopt;
    if (play.problem) {
      if (play.problem->text.starts_with("IndexError")) return std::nullopt;
      return crash(play, written_.parameters.empty());
    }
    if (play.is_waiting()) return std::nullopt;
    std::vector<std::u32string> typed;
    std::vector<std::u32string> got;
    for (const std::string& peg : guess) typed.push_back(fold(peg));
    for (const Value& item : play.result.items) got.push_back(fold(item.text));
    if (got == typed) return {{.credit = Credit::full}};
    const auto failure = [&](std::optional<Mistake> mistake, Credit credit) {
      const Message wanted = Message("dialogue.wanted.guess").with("guess", python_text(list_of_words(guess)));
      FunctionResult result = played_fault(mistake, credit, own_transcript(play), wanted);
      result.hints.push_back(Message("dialogue.returned").with("value", python_text(play.result)));
      return result;
    };
    if (play.steps.size() == 1) return failure(std::nullopt, Credit::none);
    if (play.result.kind == Value::Kind::none) return failure(Mistake::no_return, Credit::other_form);
    if (play.result.kind == Value::Kind::string) return failure(Mistake::wrong_type, Credit::other_form);
    if (std::is_permutation(got.begin(), got.end(), typed.begin(), typed.end())) return failure({}, Credit::nearly);
    return std::nullopt;
  }

  Stage& stage_;
  Rules rules_;
  const Survey::Function& written_;
  const std::optional<Dialogue>& dialogue_;
};

}  // namespace

FunctionResult check_game_part(Stage& stage, const ExerciseFunction& function, const Survey::Function& written,
                               const std::optional<Dialogue>& dialogue) {
  PartChecker checker(stage, written, dialogue);
  if (function.name == "choix_joueur") return checker.reads_guess();
  return function.name == "verifications" ? checker.shows_counts() : checker.shows_something();
}

}  // namespace mastermind::classroom
