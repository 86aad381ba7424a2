#include "classroom/game/match.hpp"

#include <algorithm>

#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

/// A text without its blanks and punctuation, or the "et" before the last item of a list.
std::u32string letters_and_digits(const std::string& text) {
  std::u32string kept = fold(text);
  for (auto at = kept.find(U" et "); at != std::u32string::npos; at = kept.find(U" et ")) kept.erase(at, 3);
  constexpr char32_t first_emoji = 0x1F000;
  std::erase_if(kept, [](char32_t one) {
    return is_escape_mark(one) || (!is_folded_letter(one) && (one < '0' || one > '9') && one < first_emoji);
  });
  return kept;
}

/// The step at which the line of that number is typed, or else the last. Asides are not counted.
std::size_t step_of_line(const Play& play, std::size_t line) {
  std::size_t step = 0;
  for (; step + 1 < play.steps.size(); ++step) {
    if (!play.steps[step].is_aside && line-- == 0) break;
  }
  return step;
}

std::string printed_between(const Play& play, std::size_t first, std::size_t last) {
  std::string text;
  for (std::size_t step = first; step <= last; ++step) text += play.steps[step].printed + '\n';
  return text;
}

}  // namespace

MatchPlayer::MatchPlayer(Dialogue dialogue) : dialogue_(std::move(dialogue)), rules_(dialogue_.stage->rules()) {
  std::vector<Words> drawn;
  Palette colors;
  for (int seed = 0; seed < seeds; ++seed) {
    for (const std::string& peg : drawn.emplace_back(dialogue_.secret(seed))) {
      if (std::find(colors.begin(), colors.end(), peg) == colors.end()) colors.push_back(peg);
    }
    has_board_ = has_board_ && drawn.back().size() == drawn.front().size();
  }
  const auto rank = [&](const std::string& peg) {
    const auto is_it = [&](const std::string& color) { return fold(color) == fold(peg); };
    return std::pair(std::find_if(rules_.palette.begin(), rules_.palette.end(), is_it), peg);
  };
  std::sort(colors.begin(), colors.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  rules_.palette = colors;
  rules_.pegs = static_cast<int>(drawn.front().size());
  has_board_ = has_board_ && rules_.colors() > 1 && rules_.colors() <= max_colors;
  for (const Words& pegs : has_board_ ? drawn : std::vector<Words>()) {
    Code& secret = secrets_.emplace_back();
    for (const std::string& peg : pegs) {
      secret.push_back(static_cast<Color>(std::find(colors.begin(), colors.end(), peg) - colors.begin()));
    }
  }
  questions_[dialogue_.stage->play(dialogue_.script(0)).last().site] = Question::guess;
}

Words MatchPlayer::words(const Code& code) const {
  Words pegs;
  for (const Color color : code) pegs.push_back(rules_.palette[color]);
  return pegs;
}

bool MatchPlayer::shows(const std::string& printed, const Code& secret) const {
  const std::u32string text = letters_and_digits(printed);
  const auto has = [&](const Words& pegs) {
    return text.find(letters_and_digits(Form{""}.lines(pegs).front())) != std::u32string::npos;
  };
  return has(words(secret)) || has(dialogue_.form.spelt(words(secret)));
}

bool MatchPlayer::looks_like_guess(const Script& script) const {
  const Script first = dialogue_.script(script.seed);
  if (dialogue_.stage->play(script).last().question() != dialogue_.stage->play(first).last().question()) return false;
  const std::string variable = dialogue_.guess_variable(script);
  return !variable.empty() && variable == dialogue_.guess_variable(first);
}

/// Finds what the question after this script is for. If it is an aside, the dialogue learns how to answer it.
MatchPlayer::Question MatchPlayer::classify(const Script& script, bool may_go_on) {
  Stage& stage = *dialogue_.stage;
  const Step& asked = stage.play(script).last();
  if (const auto known = questions_.find(asked.site); known != questions_.end()) return known->second;
  const bool is_first_question = asked.is_like(stage.play(dialogue_.script(script.seed)).last());
  if (is_first_question || dialogue_.reaction_after(script) != Reaction::none ||
      (may_go_on && looks_like_guess(script))) {
    return questions_[asked.site] = Question::guess;
  }
  if (!may_go_on) return Question::other;
  const Words secret = dialogue_.secret(script.seed);
  bool can_leave = false;
  for (const std::string& answer : answers_to(asked, {"", "n"})) {
    const Script answered = script.then({answer});
    const Play& play = stage.play(answered);
    if (!play.is_waiting() || play.variable(dialogue_.variable) != secret) {
      can_leave = can_leave || !play.problem;
    } else if (play.last().site != asked.site && dialogue_.reaction_after(answered) != Reaction::none) {
      dialogue_.opening.asides[asked.site] = answer;
      return Question::aside;
    }
  }
  return questions_[asked.site] = can_leave ? Question::other : Question::unknown;
}

/// `script` leads to the end of the turn. The result is `unknown` too if an aside has just been learnt.
Sequel MatchPlayer::sequel_of(const Match& match, const Turn& turn, const Script& script) {
  if (match.play->steps[turn.step].place.empty()) return match.play->problem ? Sequel::fails : Sequel::ends;
  const bool is_due_to_end = turn.guess == match.secret || std::ssize(match.turns) + 1 == rules_.turns;
  const auto known = questions_.find(match.play->steps[turn.step].site);
  const Question question = known == questions_.end() ? classify(script, !is_due_to_end) : known->second;
  if (question != Question::guess) return question == Question::other || is_due_to_end ? Sequel::ends : Sequel::unknown;
  if (match.play->variable(dialogue_.variable, turn.step) == words(match.secret)) {
    // A program that draws only once it has a guess still holds the old secret when it starts a new game.
    const bool may_restart = is_due_to_end && !dialogue_.before_draw.empty();
    return may_restart && dialogue_.reaction_after(script) == Reaction::none ? Sequel::ends : Sequel::asks_again;
  }
  if (dialogue_.reaction_after(script) == Reaction::takes_a_turn) return Sequel::asks_again;
  const bool has_played = !match.turns.empty() && shows(turn.printed, match.secret);
  return is_due_to_end || has_played ? Sequel::ends : Sequel::new_secret;
}

Match MatchPlayer::play(int seed, const std::vector<Code>& guesses) {
  Script script = dialogue_.script(seed);
  Script whole = script;
  for (const Code& guess : guesses) whole = whole.then(dialogue_.form.lines(words(guess)));
  const Play& play = dialogue_.stage->play(whole);
  Match match{seed, secret(seed), &play,
              play.before + printed_between(play, 0, step_of_line(play, script.lines.size()))};
  for (const Code& guess : guesses) {
    script = script.then(dialogue_.form.lines(words(guess)));
    const std::size_t last = step_of_line(play, script.lines.size());
    const std::size_t first = std::min(step_of_line(play, script.lines.size() - 1) + 1, last);
    Turn turn{guess, printed_between(play, first, last), last, Sequel::unknown};
    turn.sequel = sequel_of(match, turn, script);
    if (dialogue_.opening.asides != script.asides) return this->play(seed, guesses);
    match.turns.push_back(turn);
    if (turn.sequel != Sequel::asks_again) break;
  }
  return match;
}

}  // namespace mastermind::classroom
