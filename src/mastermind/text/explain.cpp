#include "mastermind/text/explain.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/rules/notation.hpp"
#include "mastermind/text/symbols.hpp"

namespace mastermind {
namespace {

class ScoreExplainer {
 public:
  ScoreExplainer(const Rules& rules, const Code& secret, const Code& guess)
      : rules_(rules),
        secret_(secret),
        guess_(guess),
        secret_left_(secret.begin(), secret.end()),
        guess_left_(guess.begin(), guess.end()) {}

  std::vector<ScoringStep> steps() && {
    record(Message("explain.start"));
    const bool one_pass = rules_.feedback == FeedbackRule::placed;
    record(Message(one_pass ? "placed.only_pass" : "explain.first_pass"));
    for (int peg = 0; peg < rules_.pegs; ++peg) record(compare_in_place(peg), peg);
    if (one_pass) return std::move(steps_);
    record(second_pass());
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      if (guess_left_[peg]) record(look_elsewhere(peg), peg);
    }
    return std::move(steps_);
  }

 private:
  [[nodiscard]] bool uses_up() const { return rules_.feedback != FeedbackRule::present_each; }

  [[nodiscard]] Message second_pass() const {
    if (secret_ == guess_) return Message("explain.no_second_pass");
    return Message(uses_up() ? "explain.second_pass" : "explain.second_pass_each");
  }

  Message compare_in_place(int peg) {
    const bool exact = secret_[peg] == guess_[peg];
    if (exact) match(peg, peg);
    return Message(exact ? "explain.exact" : "explain.not_exact")
        .with("color", color_words(rules_, secret_[peg]))
        .with("other", color_words(rules_, guess_[peg]));
  }

  Message look_elsewhere(int peg) {
    const Color color = guess_[peg];
    const auto about = [&](const char* key) { return Message(key).with("color", color_words(rules_, color)); };
    const auto found = std::find(secret_left_.begin(), secret_left_.end(), color);
    if (found != secret_left_.end()) {
      const auto place = static_cast<int>(found - secret_left_.begin());
      match(place, peg);
      const bool says_present = rules_.feedback == FeedbackRule::present || !uses_up();
      return about(says_present ? "explain.present" : "explain.misplaced").with("place", place + 1);
    }
    const auto copies = std::count(secret_.begin(), secret_.end(), color);
    if (copies == 0) return about("explain.absent");
    return about(rules_.feedback == FeedbackRule::positions ? "explain.surplus_mark" : "explain.surplus")
        .with("copies", copies);
  }

  void match(int secret_peg, int guess_peg) {
    if (uses_up()) secret_left_[secret_peg].reset();
    guess_left_[guess_peg].reset();
    answer_.add_mark(guess_peg, secret_peg == guess_peg ? Mark::exact : Mark::misplaced);
    if (rules_.feedback != FeedbackRule::positions) answer_.marks = 0;
  }

  void record(const Message& action, std::optional<int> peg = std::nullopt) {
    steps_.push_back({peg ? action.with("peg", *peg + 1) : action, secret_left_, guess_left_, answer_, peg});
  }

  const Rules& rules_;
  Code secret_;
  Code guess_;
  PegsLeft secret_left_;
  PegsLeft guess_left_;
  Feedback answer_;
  std::vector<ScoringStep> steps_;
};

}  // namespace

std::vector<ScoringStep> explain_score(const Rules& rules, const Code& secret, const Code& guess) {
  return ScoreExplainer(rules, secret, guess).steps();
}

std::string to_text(const Rules& rules, const PegsLeft& pegs) {
  const bool spaced = has_long_names(rules);
  std::string text;
  for (const std::optional<Color>& peg : pegs) {
    if (spaced && !text.empty()) text += ' ';
    text += peg ? rules.palette[*peg] : "_";
  }
  return text;
}

}  // namespace mastermind
