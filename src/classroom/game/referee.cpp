#include "classroom/game/referee.hpp"

#include <algorithm>

#include "classroom/game/endings.hpp"
#include "classroom/game/verdicts.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind::classroom {
namespace {

/// A game with no limit must last this many turns. One that stops after `enough_turns` can still be enjoyed.
constexpr int endless_turns = 30;
constexpr int enough_turns = 5;
constexpr const char* second_game_hint = "dialogue.second_game";

Message secret_in_words(const Rules& rules, const Code& secret) {
  return Message("dialogue.secret").with("secret", to_text(rules, secret));
}

class Referee {
 public:
  explicit Referee(const Dialogue& dialogue) : player_(dialogue), rules_(player_.rules()) {}

  /// The gravest faults are looked for first, since the first one that is found sets the credit.
  FunctionResult judge() {
    const Dialogue& dialogue = player_.dialogue();
    if (!dialogue.draws()) {
      const Play& win = dialogue.stage->play(dialogue.script(0).then(dialogue.form.lines(dialogue.secret(0))));
      return played_fault(Mistake::same_secret, Credit::playable, win.transcript(), Message("dialogue.wanted.draw"));
    }
    if (!player_.has_board()) {
      return played_unsure(Message("dialogue.unsure.board"), dialogue.stage->play(dialogue.script(0)).transcript());
    }
    for (const auto check : {&Referee::first_turns, &Referee::wins, &Referee::ignored_guess, &Referee::long_games,
                             &Referee::early_secret, &Referee::endings, &Referee::second_game, &Referee::board}) {
      if (std::optional<FunctionResult> fault = (this->*check)()) return *fault;
    }
    return {.credit = Credit::full, .sample_game = won_at(0, 2).play->transcript()};
  }

 private:
  using Fault = std::optional<FunctionResult>;

  [[nodiscard]] int turns() const { return rules_.turns == 0 ? endless_turns : rules_.turns; }
  [[nodiscard]] int usual_turns() const { return rules_.turns == 0 ? endless_turns / 3 : rules_.turns; }

  [[nodiscard]] FunctionResult with_secret(const Match& match, FunctionResult result) const {
    result.hints.insert(result.hints.begin(), secret_in_words(rules_, match.secret));
    return result;
  }

  [[nodiscard]] FunctionResult fault(const Match& match, std::size_t turn, Mistake mistake, Credit credit,
                                     const Message& wanted) const {
    return with_secret(match, played_fault(mistake, credit, match.play->transcript(match.turns[turn].step), wanted));
  }

  [[nodiscard]] FunctionResult unsure(const Match& match, std::size_t turn, const char* reason) const {
    return with_secret(match, played_unsure(Message(reason), match.play->transcript(match.turns[turn].step)));
  }

  /// Whether a game with a secret of its own starts straight after the first guess, at another line.
  [[nodiscard]] bool is_test_of_functions(const Match& match) const {
    const Dialogue& first = player_.dialogue();
    const Script after = first.script(0).then(first.form.lines(first.wrong_guess(0)));
    const Play& play = first.stage->play(after);
    if (match.turns.size() > 1 || play.last().place == first.stage->play(first.script(0)).last().place) return false;
    const std::optional<Dialogue> next = find_dialogue(*first.stage, after).dialogue;
    return next && next->opening.lines == after.lines && next->secret(0) != first.secret(0) &&
           next->reaction_after(after.then(next->form.lines(next->wrong_guess(0)))) != Reaction::none;
  }

  /// What is wrong with a game that does something else after a wrong guess than ask for the next.
  [[nodiscard]] FunctionResult early_end(const Match& match) const {
    const std::size_t turn = match.turns.size() - 1;
    const Sequel sequel = match.turns.back().sequel;
    if (sequel == Sequel::unknown) return unsure(match, turn, "dialogue.unsure.question");
    if (is_test_of_functions(match)) return unsure(match, turn, "dialogue.unsure.test");
    if (sequel == Sequel::new_secret) {
      // The transcript goes on to the first secret, which no longer wins.
      const Dialogue& dialogue = player_.dialogue();
      Script script = dialogue.script(match.seed);
      for (const Turn& played : match.turns) script = script.then(dialogue.form.lines(player_.words(played.guess)));
      const Play& play = dialogue.stage->play(script.then(dialogue.form.lines(player_.words(match.secret))));
      return with_secret(match, played_fault(Mistake::secret_redrawn, Credit::started, play.transcript(),
                                             Message("dialogue.wanted.one_secret")));
    }
    if (turn + 1 < enough_turns) {
      return fault(match, turn, Mistake::stops_early, Credit::started, Message("dialogue.wanted.next_guess"));
    }
    if (rules_.turns == 0) {
      return fault(match, turn, Mistake::stops_early, Credit::playable, Message("dialogue.wanted.no_limit"));
    }
    return fault(match, turn, Mistake::wrong_turns, Credit::playable, wanted_turns("dialogue.wanted.more_turns", turn));
  }

  [[nodiscard]] Message wanted_turns(const char* key, std::size_t turn) const {
    return Message(key).with("turns", rules_.turns).with("played", turn + 1);
  }

  [[nodiscard]] Fault fault_in_turn(const Match& match, std::size_t index) const {
    const Turn& turn = match.turns[index];
    const bool is_win = turn.guess == match.secret;
    const bool is_last = is_win || static_cast<int>(index) + 1 == rules_.turns;
    if (turn.sequel == Sequel::fails) {
      const Credit credit = is_last ? Credit::playable : Credit::started;
      return with_secret(match, played_crash(*match.play->problem, credit, match.play->transcript()));
    }
    if (is_last && turn.sequel != Sequel::asks_again) return std::nullopt;
    if (is_win) return fault(match, index, Mistake::goes_on, Credit::started, Message("dialogue.wanted.stop"));
    if (is_last) {
      return fault(match, index, Mistake::wrong_turns, Credit::playable,
                   wanted_turns("dialogue.wanted.last_turn", index));
    }
    if (turn.sequel != Sequel::asks_again) return early_end(match);
    if (!reader_ || reader_->has_answer({match.secret, turn.guess, turn.printed})) return std::nullopt;
    if (!reader_->reads_digits()) return unsure(match, index, "dialogue.unsure.answer");
    return fault(match, index, Mistake::wrong_answer, Credit::playable,
                 wanted_answer(rules_, match.secret, turn.guess));
  }

  [[nodiscard]] Fault fault_in(const Match& match) const {
    for (std::size_t turn = 0; turn < match.turns.size(); ++turn) {
      if (Fault found = fault_in_turn(match, turn)) return found;
    }
    return std::nullopt;
  }

  /// Plays the guesses. If the game goes wrong, it is played again without each guess that the fault does not need.
  Fault shortest_fault(int seed, std::vector<Code> guesses) {
    Fault found = fault_in(player_.play(seed, guesses));
    for (std::size_t left_out = guesses.size(); found && guesses.size() > 1 && left_out-- > 0;) {
      std::vector<Code> fewer = guesses;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(left_out));
      const Fault again = fault_in(player_.play(seed, fewer));
      const auto kind = [](const FunctionResult& result) {
        const bool is_stop = result.mistake == Mistake::wrong_turns || result.mistake == Mistake::stops_early;
        return std::pair(result.verdict, is_stop ? Mistake::stops_early : result.mistake);
      };
      if (!again || kind(*again) != kind(*found)) continue;
      guesses = fewer;
      found = again;
    }
    return found;
  }

  /// Different wrong guesses, since a game may turn down one that was already played. `first` come first.
  [[nodiscard]] std::vector<Code> wrong_guesses(int seed, int count, const std::vector<Code>& first = {}) const {
    constexpr int most_draws = 1000;
    Rules drawn = rules_;
    if (drawn.colors() < drawn.pegs) drawn.repeats = Repeats::both;
    Random random(seed + MatchPlayer::seeds);
    std::vector<Code> guesses;
    for (int i = 0; i < most_draws && std::ssize(guesses) < count; ++i) {
      const Code guess = i < std::ssize(first) ? first[i] : draw_secret(drawn, random);
      const bool is_new = std::find(guesses.begin(), guesses.end(), guess) == guesses.end();
      if (is_new && guess != player_.secret(seed)) guesses.push_back(guess);
    }
    return guesses;
  }

  /// Guesses with no peg well placed, since a game may remind the player of the pegs that they have found.
  [[nodiscard]] std::vector<Code> hopeless_guesses(int seed, int count) const {
    constexpr int drawn_for_each = 10;
    std::vector<Code> guesses = wrong_guesses(seed, drawn_for_each * count);
    std::erase_if(guesses,
                  [&](const Code& guess) { return score(rules_.feedback, player_.secret(seed), guess).exact > 0; });
    guesses.resize(std::min<std::size_t>(count, guesses.size()));
    return guesses;
  }

  /// The guesses that a careless test takes for a win: the secret's pegs in another order, and all its pegs but one.
  [[nodiscard]] std::vector<Code> near_misses(const Code& secret) const {
    std::vector<Code> guesses{secret};
    std::rotate(guesses[0].begin(), guesses[0].begin() + 1, guesses[0].end());
    for (const int peg : {0, secret.size() - 1}) {
      for (int color = 0; color < rules_.colors(); ++color) {
        if (std::find(secret.begin(), secret.end(), color) != secret.end()) continue;
        guesses.emplace_back(secret)[peg] = static_cast<Color>(color);
        break;
      }
    }
    return guesses;
  }

  Match won_at(int seed, int turn) {
    std::vector<Code> guesses = wrong_guesses(seed, turn - 1);
    guesses.push_back(player_.secret(seed));
    return player_.play(seed, guesses);
  }

  Fault first_turns() {
    Fault found;
    reader_ = AnswerReader(rules_, [&](int seed, const Code& guess) -> std::optional<Reply> {
      if (found || guess == player_.secret(seed)) return std::nullopt;
      const Match match = player_.play(seed, {guess});
      found = fault_in(match);
      return {{match.secret, guess, match.turns.front().printed}};
    });
    if (found || !reader_->bad_reply()) return found;
    const Reply& bad = reader_->replies()[reader_->bad_reply()->index];
    const Match match = player_.play(bad.number, {bad.guess});
    return with_secret(match, result_of_bad_reply(rules_, *reader_, match.play->transcript(match.turns.front().step)));
  }

  Fault wins() {
    constexpr int games = 8;
    for (int seed = 0; seed < games; ++seed) {
      std::vector<Code> guesses = near_misses(player_.secret(seed));
      guesses = wrong_guesses(seed, std::min(seed % 4, turns() - 1), guesses);
      guesses.push_back(player_.secret(seed));
      if (Fault found = shortest_fault(seed, guesses)) return found;
    }
    return std::nullopt;
  }

  /// A first guess that the game ignores was taken for a name when the dialogue was found.
  Fault ignored_guess() {
    const Dialogue& dialogue = player_.dialogue();
    Script script = dialogue.script(0);
    for (std::size_t lines = 0; lines < dialogue.opening.lines.size(); ++lines) {
      script.lines = dialogue.opening.lines;
      script.lines.resize(lines);
      if (!player_.looks_like_guess(script) || dialogue.reaction_after(script) != Reaction::none) continue;
      const Code guess = wrong_guesses(0, 1).front();
      const Play& play = dialogue.stage->play(script.then(dialogue.form.lines(player_.words(guess))));
      if (!play.last().is_like(dialogue.stage->play(dialogue.script(0)).last())) continue;
      return played_fault(Mistake::no_answer, Credit::playable, play.transcript(),
                          wanted_answer(rules_, player_.secret(0), guess));
    }
    return std::nullopt;
  }

  /// The guesses of a game that is lost, or that has no limit and is given up. They include those of the first turns.
  [[nodiscard]] std::vector<Code> long_game(int seed) const {
    std::vector<Code> first = wrong_guesses(seed, 1 + seed);
    for (const Reply& reply : reader_->replies()) first.push_back(reply.guess);
    if (repeated_color(first.back())) first.push_back(Code::filled(rules_.pegs, 1));
    return wrong_guesses(seed, seed == 0 ? turns() : usual_turns(), first);
  }

  Fault long_games() {
    for (const int seed : {0, 1}) {
      if (Fault found = shortest_fault(seed, long_game(seed))) return found;
    }
    return fault_in(won_at(0, usual_turns()));
  }

  /// A guess or a list of colours can spell the secret by chance, so it must be shown in several games.
  Fault early_secret() {
    const auto shows_it = [&](const Match& match, int turn) {
      return turn <= std::ssize(match.turns) &&
             player_.shows(turn == 0 ? match.opening : match.turns[turn - 1].printed, match.secret);
    };
    const Match longest = player_.play(0, long_game(0));
    for (int turn = 0; turn < turns(); ++turn) {
      const auto game = [&](int seed) { return player_.play(seed, hopeless_guesses(seed, turn)); };
      if (!shows_it(longest, turn) || !shows_it(game(1), turn) || !shows_it(game(2), turn)) continue;
      return with_secret(game(1), played_fault(Mistake::secret_shown, Credit::playable, game(1).play->transcript(),
                                               Message("dialogue.wanted.hidden")));
    }
    return std::nullopt;
  }

  Fault endings() {
    if (rules_.turns == 0) return std::nullopt;
    const Match lost = player_.play(0, wrong_guesses(0, turns()));
    for (const int turn : {1, turns()}) {
      const Match won = won_at(0, turn);
      if (const std::optional<BadEnding> bad = bad_ending(rules_, won, lost)) {
        const Match& shown = bad->is_of_loss ? lost : won;
        const std::size_t last = shown.turns.size() - 1;
        return bad->is_sure ? fault(shown, last, Mistake::wrong_ending, Credit::playable, Message(bad->words))
                            : unsure(shown, last, bad->words);
      }
    }
    return std::nullopt;
  }

  /// No exercise asks for another game, but one that is offered must be a game too.
  Fault second_game() {
    const std::optional<Dialogue> second = find_rematch(player_.dialogue());
    if (!second) return std::nullopt;
    const auto is_kept = [&](int seed) { return second->secret(seed) == player_.dialogue().secret(seed); };
    Fault found;
    if (is_kept(0) && is_kept(1)) {
      const Play& play = second->stage->play(second->script(0).then(second->form.lines(second->secret(0))));
      found = played_fault(Mistake::same_secret, {}, play.transcript(), Message("dialogue.wanted.new_secret"));
    } else if (Referee again(*second); again.player_.has_board()) {
      if (reader_->reads_digits()) again.reader_.emplace(again.rules_);
      found = again.shortest_fault(0, again.wrong_guesses(0, turns()));
      if (!found) found = again.fault_in(again.won_at(1, 2));
    }
    if (found && found->verdict != Verdict::unsure) found->credit = Credit::playable;
    if (found) found->hints.emplace_back(second_game_hint);
    return found;
  }

  /// A game on another board may be what the teacher asked for, so it is for them to say.
  Fault board() {
    const Rules& asked = player_.dialogue().stage->rules();
    const bool has_marks = asked.feedback == FeedbackRule::positions;
    // `colors` allows a fifth peg and more colours. A dozen secrets of `letters` may well miss a letter.
    bool fits = rules_.pegs == asked.pegs || (!has_marks && rules_.pegs == 5);
    for (int seed = 0; seed < MatchPlayer::seeds && !has_marks; ++seed) {
      fits = fits && rules_.colors() >= asked.colors() && !repeated_color(player_.secret(seed));
    }
    if (fits) return std::nullopt;
    return unsure(player_.play(0, wrong_guesses(0, 1)), 0, "dialogue.unsure.board");
  }

  MatchPlayer player_;
  Rules rules_;
  std::optional<AnswerReader> reader_;
};

/// Whether another choice of level, at the start of the game, might have given another result.
bool may_be_chosen(const FunctionResult& result) {
  return result.mistake == Mistake::wrong_turns || result.mistake == Mistake::stops_early ||
         (result.verdict == Verdict::unsure && result.hints.back().key() == "dialogue.unsure.board");
}

}  // namespace

FunctionResult judge_game(const Dialogue& dialogue) {
  FunctionResult result = Referee(dialogue).judge();
  if (!may_be_chosen(result) || is_about_second_game(result)) return result;
  // The player may have chosen the number of turns, or a level, in the opening. The right number must be on offer.
  const Play& opening = dialogue.stage->play(dialogue.script(0));
  bool is_chosen = false;
  for (std::size_t line = 0; line < dialogue.opening.lines.size(); ++line) {
    constexpr int most_choices = 6;
    int choices = 0;
    for (const std::string& answer : answers_to(opening.steps[line], {"10", "5", "4", "2", "3", "1000"})) {
      Dialogue other = dialogue;
      other.opening.lines[line] = answer;
      if (other.secret(0).empty() || other.reaction_after(other.script(0)) == Reaction::none) continue;
      FunctionResult again = Referee(other).judge();
      if (!may_be_chosen(again)) return again;
      is_chosen = is_chosen || again.transcript.size() != result.transcript.size();
      if (++choices == most_choices) break;
    }
  }
  return is_chosen && result.mistake ? played_unsure(Message("dialogue.unsure.turns"), result.transcript) : result;
}

bool is_about_second_game(const FunctionResult& result) {
  return !result.hints.empty() && result.hints.back().key() == second_game_hint;
}

}  // namespace mastermind::classroom
