#include "classroom/game/game.hpp"

#include <algorithm>
#include <tuple>

#include "classroom/check/checks.hpp"
#include "classroom/game/parts.hpp"
#include "classroom/game/trial.hpp"
#include "classroom/game/verdicts.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

std::string_view game_of(Preset exercise) { return exercise == Preset::letters ? "game" : "jouer"; }

bool mentions(const Program& program, std::string_view word) {
  return std::any_of(program.files.begin(), program.files.end(),
                     [&](const auto& file) { return fold(file.second).find(fold(word)) != std::u32string::npos; });
}

/// The exercise to which a program's words point, if any.
std::optional<Preset> exercise_mentioned(const Program& program) {
  for (const char* name : {"get_pegs", "best_move", "test_code", "choix_joueur", "creer_combinaison_solution"}) {
    if (mentions(program, name)) return exercise_function(name).exercise;
  }
  const Palette colors = make_rules(Preset::colors, {}).palette;
  const auto is_mentioned = [&](const std::string& color) { return mentions(program, color); };
  const bool has_colors = std::count_if(colors.begin(), colors.end(), is_mentioned) + 1 >= std::ssize(colors);
  return has_colors ? std::optional(Preset::colors) : std::nullopt;
}

/// The exercise whose game this file may hold. A file with none of the exercises' functions is placed by its words.
std::optional<Preset> exercise_of(const PythonSession& session, const FileResult& file) {
  const std::optional<Preset> chosen = session.variant().exercise;
  const Preset exercise = file.functions.empty()
                              ? exercise_mentioned(session.program()).value_or(chosen.value_or(Preset::letters))
                              : exercise_function(file.functions.back().name).exercise;
  return exercise == Preset::classic || exercise != chosen.value_or(exercise) ? std::nullopt : std::optional(exercise);
}

class GameChecker {
 public:
  GameChecker(PythonSession& session, const Outline& outline, const FileResult& file, Preset exercise)
      : session_(session), outline_(outline), file_(file), exercise_(exercise), survey_(survey_program(session)) {}

  std::vector<FunctionResult> results() {
    const auto is_defined = [&](const ExerciseFunction& function) { return is_part(function) && outlined(function); };
    const bool has_part = std::any_of(exercise_functions.begin(), exercise_functions.end(), is_defined);
    if (!survey_.asks && !survey_.has_window && !has_part) return {};
    session_.begin_step(game_of(exercise_));
    const Trial own = try_game({});
    std::vector<FunctionResult> results;
    for (const ExerciseFunction& function : exercise_functions) {
      if (is_part(function)) results.push_back(described(check_part(function, own), function));
    }
    results.push_back(described(without_second_blame(own, results), exercise_function(game_of(exercise_))));
    const auto is_there = [](const FunctionResult& one) { return one.verdict != Verdict::missing || one.line.number; };
    return std::any_of(results.begin(), results.end(), is_there) && is_of_exercise(own) ? results
                                                                                        : std::vector<FunctionResult>();
  }

 private:
  [[nodiscard]] bool is_part(const ExerciseFunction& function) const {
    return function.exercise == exercise_ && function.is_played() && !function.is_game();
  }

  [[nodiscard]] const Outline::Function* outlined(const ExerciseFunction& function) const {
    const auto found = std::find_if(outline_.functions.begin(), outline_.functions.end(),
                                    [&](const Outline::Function& one) { return one.name == function.name; });
    return found == outline_.functions.end() || function.is_program() ? nullptr : &*found;
  }

  /// A file with nothing to place it was tried as `letters`. That is kept only if it has a game of those letters.
  [[nodiscard]] bool is_of_exercise(const Trial& own) const {
    if (exercise_ != Preset::letters || !file_.functions.empty() || session_.variant().exercise) return true;
    if (mentions(session_.program(), "test_code")) return true;
    std::string words;
    for (const auto& [name, content] : session_.program().files) words += content;
    std::erase_if(words, [](char character) { return character < 'A' || character > 'Z'; });
    const Palette& letters = own.stage->rules().palette;
    const auto is_letter = [&](const std::string& peg) { return std::count(letters.begin(), letters.end(), peg) > 0; };
    const Words secret = own.dialogue ? own.dialogue->secret(0) : Words();
    return words.find(Form{""}.lines(letters).front()) != std::string::npos ||
           (!secret.empty() && std::all_of(secret.begin(), secret.end(), is_letter));
  }

  [[nodiscard]] FunctionResult described(FunctionResult result, const ExerciseFunction& function) const {
    if (const std::optional<Problem> problem = result.problem; problem && problem->may_be_local()) {
      result = played_unsure(Message("dialogue.unsure.computer"), result.transcript);
      result.problem = problem;
    }
    result.name = function.name;
    const Outline::Function* written = outlined(function);
    if (written == nullptr || (!written->is_callable && result.verdict != Verdict::missing)) return result;
    if (written->is_empty && !result.passes()) {
      result = played_fault(Mistake::shows_nothing, Credit::none, {}, Message("dialogue.wanted.display"));
      result.name = function.name;
      result.is_empty = true;
    }
    result.spelling = written->spelling;
    result.line = written->line;
    return result;
  }

  Trial try_game(const std::vector<std::string_view>& replaced) {
    return classroom::try_game(session_, outline_, survey_, exercise_, replaced);
  }

  /// The functions outside the game that it may call, and that fail their own checks.
  const std::vector<std::string_view>& wrong_functions() {
    if (wrong_) return *wrong_;
    wrong_.emplace();
    for (const ExerciseFunction& function : exercise_functions) {
      if (function.exercise != exercise_ || function.is_played()) continue;
      const FunctionResult* own = file_.find(function.name);
      const bool is_here = own != nullptr && own->verdict != Verdict::missing;
      if (!is_here && survey_.find(session_.variant().name_for(function.name)) == nullptr) continue;
      if (is_here ? !own->passes() : !would_pass(session_, function, function.name)) wrong_->push_back(function.name);
    }
    return *wrong_;
  }

  void add_replaced_hint(FunctionResult& result, const std::set<std::string>& called) {
    std::vector<Message> names;
    for (const std::string_view function : wrong_functions()) {
      if (called.contains(std::string(function))) names.push_back(Message::text(session_.variant().name_for(function)));
    }
    if (names.empty()) return;
    result.hints.push_back(
        Message("dialogue.replaced").with("names", Message::all_of(names)).with("count", names.size()));
  }

  /// Whether one of the wrong functions has its own kind of result, on which the game may rightly rely.
  bool has_own_conventions() {
    return std::any_of(wrong_functions().begin(), wrong_functions().end(), [&](std::string_view name) {
      const FunctionResult* own = file_.find(name);
      return own != nullptr && (own->mistake == Mistake::wrong_type || own->mistake == Mistake::arguments_swapped);
    });
  }

  FunctionResult without_second_blame(const Trial& own, const std::vector<FunctionResult>& parts) {
    FunctionResult result = own.result;
    if (result.passes() || result.verdict == Verdict::missing) return result;
    std::vector<std::string_view> replaced = wrong_functions();
    if (!replaced.empty()) {
      const Trial trial = try_game(replaced);
      FunctionResult again = trial.result;
      const bool is_same = again.verdict == result.verdict && again.mistake == result.mistake;
      if (!again.passes() && !is_same && has_own_conventions()) {
        FunctionResult unsure = played_unsure(Message("dialogue.unsure.scorer"), result.transcript);
        unsure.problem = result.problem;
        return unsure;
      }
      add_replaced_hint(again, trial.called);
      result = again;
    }
    const FunctionResult* culprit = nullptr;
    for (const FunctionResult& part : parts) {
      if (part.passes() || part.verdict == Verdict::missing || part.verdict == Verdict::unsure) continue;
      replaced.push_back(part.name);
      if (culprit == nullptr || part.name == "verifications" || part.name == "choix_joueur") culprit = &part;
    }
    if (result.passes() || culprit == nullptr || !try_game(replaced).result.passes()) return result;
    if (result.verdict == Verdict::unsure) {
      result = played_fault({}, {}, result.transcript, Message("dialogue.wanted.game"));
    }
    result.helper = culprit->spelling;
    result.mistake = Mistake::wrong_helper;
    result.credit = Credit::through_helper;
    return result;
  }

  /// The exercise leaves open what these functions take and return. So where a call by itself goes wrong, the game's
  /// own calls have the last word.
  static FunctionResult as_the_game_shows(const FunctionResult& alone, const ExerciseFunction& function,
                                          const Trial& game) {
    if (!game.called.contains(std::string(function.name))) return alone;
    const FunctionResult& whole = game.result;
    if (alone.problem && whole.problem && is_same_problem(*alone.problem, *whole.problem)) {
      return played_crash(*alone.problem, Credit::none, alone.transcript);
    }
    const auto is_among = [&](std::initializer_list<Mistake> mistakes) {
      return std::find(mistakes.begin(), mistakes.end(), whole.mistake) != mistakes.end();
    };
    const bool may_cause_fault = function.name == "afficher_gagnant"
                                     ? is_among({Mistake::wrong_ending})
                                     : is_among({Mistake::no_answer, Mistake::wrong_answer, Mistake::counts_swapped});
    const bool does_nothing = alone.mistake == Mistake::shows_nothing &&
                              (alone.credit == Credit::none || function.name == "premier_affichage");
    const bool is_played = game.dialogue && (whole.passes() || whole.verdict == Verdict::fail);
    if (is_played && !may_cause_fault && !does_nothing) return {.credit = Credit::full};
    if (!alone.problem || alone.problem->kind == Problem::Kind::syntax) return alone;
    FunctionResult result = played_unsure(Message("dialogue.unsure.alone"), alone.transcript);
    result.problem = alone.problem;
    return result;
  }

  FunctionResult check_part(const ExerciseFunction& function, const Trial& game) {
    const Outline::Function* outline = outlined(function);
    const Survey::Function* written = outline == nullptr ? nullptr : survey_.find(outline->spelling);
    if (outline == nullptr || !outline->is_callable) return {.verdict = Verdict::missing};
    if (written == nullptr) return played_unsure(Message("dialogue.unsure.parameters"), {});
    session_.begin_step(function.name);
    try {
      FunctionResult result = check_game_part(*game.stage, function, *written, game.dialogue);
      if (result.passes()) return result;
      if (!wrong_functions().empty()) {
        Stage stage(session_, exercise_, wrong_functions());
        FunctionResult again = check_game_part(stage, function, *written, game.dialogue);
        add_replaced_hint(again, stage.called());
        if (again.verdict != result.verdict || again.mistake != result.mistake) result = again;
      }
      return result.passes() ? result : as_the_game_shows(result, function, game);
    } catch (const OutOfTime&) {
      return played_unsure(Message("dialogue.unsure.time"), {});
    }
  }

  PythonSession& session_;
  const Outline& outline_;
  const FileResult& file_;
  Preset exercise_;
  Survey survey_;
  std::optional<std::vector<std::string_view>> wrong_;
};

}  // namespace

void add_game_results(PythonSession& session, const Outline& outline, FileResult& file) {
  const std::optional<Preset> exercise = outline.problem ? std::nullopt : exercise_of(session, file);
  if (!exercise) return;
  try {
    static_cast<void>(session.rules(*exercise));
  } catch (const Error&) {
    return;  // the teacher's board does not suit that exercise
  }
  session.begin_step("");
  if (session.load()) return;
  for (FunctionResult& result : GameChecker(session, outline, file, *exercise).results()) {
    file.functions.push_back(std::move(result));
  }
}

void keep_one_game(std::vector<FileResult>& files, bool (*go_together)(const FileResult&, const FileResult&)) {
  for (const std::string_view name : {"game", "jouer"}) {
    // The main program has the last word, since the pupil starts it. A file that it imports may hold only a part.
    const auto standing = [&](const FileResult& file) {
      const FunctionResult& game = *file.find(name);
      return std::tuple(game.verdict != Verdict::missing, game.verdict != Verdict::unsure, !game.helper.empty(),
                        file.imports.size());
    };
    for (FileResult& file : files) {
      const auto outranks = [&](const FileResult& other) {
        return other.find(name) != nullptr && go_together(file, other) && standing(other) >= standing(file);
      };
      if (file.find(name) == nullptr || std::none_of(files.begin(), files.end(), outranks)) continue;
      std::erase_if(file.functions, [&](const FunctionResult& function) { return function.name == name; });
    }
  }
}

}  // namespace mastermind::classroom
