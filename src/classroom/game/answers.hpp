#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "classroom/check/results.hpp"

// Reads the answer to a guess from what a game prints, whatever its words. Digits are looked for first. Failing those,
// any signs will do, if the same answer always gives the same signs and different answers never do.

namespace mastermind::classroom {

/// What a game printed after a guess.
struct Reply {
  Code secret;
  Code guess;
  std::string printed;
  int number = 0;  ///< The number of the secret, as `AnswerReader` asked for it.
};

/// Why the replies to first guesses are not all right.
struct BadReply {
  std::size_t index;
  std::optional<Mistake> mistake;     ///< Nothing if the reply cannot be read, and so may be right.
  std::optional<std::size_t> twin{};  ///< A reply with the same text, though its answer is different.
  bool is_mostly_right = false;
};

class AnswerReader {
 public:
  /// Plays a first guess against the secret of that number. Gives nothing if the guess wins, or if it shows a fault.
  using FirstTurn = std::function<std::optional<Reply>(int secret, const Code& guess)>;

  static constexpr int most_secrets = 12;

  /// Learns from the replies to a few guesses. Digits are soon recognised, but signs take many secrets.
  AnswerReader(Rules rules, const FirstTurn& first_turn);

  /// A reader of digits, which has nothing to learn.
  explicit AnswerReader(Rules rules) : rules_(std::move(rules)), reads_digits_(true) {}

  [[nodiscard]] const std::vector<Reply>& replies() const { return replies_; }
  [[nodiscard]] const std::optional<BadReply>& bad_reply() const { return bad_reply_; }
  [[nodiscard]] bool reads_digits() const { return reads_digits_; }

  /// Whether a later reply has the right answer, among whatever else the game prints. If the game answers in signs,
  /// only a reply to a guess that was learnt from can be found wanting.
  [[nodiscard]] bool has_answer(const Reply& reply) const;

 private:
  [[nodiscard]] bool has_digits(const Reply& reply, const std::vector<int>& ignored) const;
  [[nodiscard]] bool has_same_answer(const Reply& a, const Reply& b) const;
  /// The first two replies to one guess that satisfy a condition.
  [[nodiscard]] std::optional<BadReply> first_pair(const std::function<bool(const Reply&, const Reply&)>& fits) const;
  [[nodiscard]] std::optional<BadReply> swapped_counts() const;
  [[nodiscard]] std::optional<BadReply> learn();

  Rules rules_;
  std::vector<Reply> replies_;
  bool reads_digits_ = false;
  std::optional<BadReply> bad_reply_;
};

}  // namespace mastermind::classroom
