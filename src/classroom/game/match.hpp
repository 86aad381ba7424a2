#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "classroom/game/answers.hpp"
#include "classroom/game/dialogue.hpp"

// Plays whole games through a dialogue, and cuts what the program prints into turns.

namespace mastermind::classroom {

/// What a game does once it has answered a guess.
enum class Sequel : std::uint8_t {
  asks_again,
  ends,        ///< It ends, offers another game, or shows the secret and starts one.
  new_secret,  ///< It asks for another guess, but about another secret.
  fails,       ///< It crashes or never ends.
  unknown,     ///< It asks a question that no answer gets past.
};

struct Turn {
  Code guess;
  std::string printed;
  std::size_t step;  ///< The last step of the turn.
  Sequel sequel;
};

struct Match {
  int seed;
  Code secret;
  const Play* play;
  std::string opening{};      ///< What was printed before the first guess.
  std::vector<Turn> turns{};  ///< Only the last may have another sequel than `asks_again`.
};

class MatchPlayer {
 public:
  /// The seeds from 0 up to this one give the secrets from which the colours are learnt.
  static constexpr int seeds = AnswerReader::most_secrets;

  explicit MatchPlayer(Dialogue dialogue);

  /// The exercise's rules, with the pegs and the colours that the program really draws.
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Dialogue& dialogue() const { return dialogue_; }
  /// Whether all the secrets are codes of one length that the engine can score.
  [[nodiscard]] bool has_board() const { return has_board_; }
  [[nodiscard]] Code secret(int seed) const { return secrets_.at(seed); }
  [[nodiscard]] Words words(const Code& code) const;

  /// Types the guesses for as long as the game asks for them, and answers any other question on the way.
  Match play(int seed, const std::vector<Code>& guesses);

  /// Whether the text has the secret's pegs in order, with nothing but blanks and punctuation between them.
  [[nodiscard]] bool shows(const std::string& printed, const Code& secret) const;

  /// Whether the question after this script has the words of the one for a first guess, and fills the same variable.
  [[nodiscard]] bool looks_like_guess(const Script& script) const;

 private:
  enum class Question : std::uint8_t { guess, aside, other, unknown };

  Question classify(const Script& script, bool may_go_on);
  Sequel sequel_of(const Match& match, const Turn& turn, const Script& script);

  Dialogue dialogue_;
  Rules rules_;
  bool has_board_ = true;
  std::vector<Code> secrets_;
  std::map<std::string, Question> questions_;  // by site
};

}  // namespace mastermind::classroom
