#include "classroom/game/answers.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "classroom/work/file_names.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

bool is_ascii_digit(char32_t character) { return character >= '0' && character <= '9'; }

std::string without_digits(std::string text) {
  std::erase_if(text, is_ascii_digit);
  return text;
}

/// The numbers in a text, in digits or in French words, in their order.
std::vector<int> numbers_in(const std::string& text) {
  constexpr std::array<std::u32string_view, 6> words{U"un", U"une", U"deux", U"trois", U"quatre", U"cinq"};
  std::vector<int> numbers;
  const std::u32string folded = fold(text);
  for (auto start = folded.begin(); start != folded.end();) {
    const auto end = std::find_if_not(start, folded.end(), is_ascii_digit(*start) ? is_ascii_digit : is_folded_letter);
    const std::u32string word(start, end);
    const auto* const known = std::find(words.begin(), words.end(), word);
    if (known != words.end()) numbers.push_back(std::max(1, static_cast<int>(known - words.begin())));
    if (const auto number = row_number(word)) numbers.push_back(*number);
    start = end == start ? end + 1 : end;
  }
  return numbers;
}

std::vector<int> sorted_numbers_in(const std::string& text) {
  std::vector<int> numbers = numbers_in(text);
  std::sort(numbers.begin(), numbers.end());
  return numbers;
}

/// Whether the text's digits spell the marks, either in a row or each after another digit, such as its position.
bool has_marks(std::string text, const std::string& marks) {
  std::erase_if(text, [](char character) { return !is_ascii_digit(character); });
  std::array<std::string, 2> alternate;
  for (std::size_t i = 0; i < text.size(); ++i) alternate.at(i % 2) += text[i];
  return (text + ' ' + alternate[0] + ' ' + alternate[1]).find(marks) != std::string::npos;
}

/// Whether the numbers include both counts. A count of 0 may be put in words, or left out.
bool has_counts(const std::vector<int>& numbers, int first, int second) {
  const auto has = [&](int count) {
    return count == 0 || std::count(numbers.begin(), numbers.end(), count) >= (first == second ? 2 : 1);
  };
  return has(first) && has(second);
}

/// The number that a text labels "bien placé", if it plainly labels one.
std::optional<int> number_called_well_placed(const std::string& printed) {
  std::string text;
  for (const std::string& line : split(printed, '\n')) text += encode_utf8(fold(line)) + '\n';
  const std::size_t label = text.find("bien plac");
  const std::size_t other = text.find("present");
  if (label == std::string::npos || label != text.rfind("bien plac") || text.find("pas bien") != std::string::npos)
    return std::nullopt;
  const auto numbers_around = [&](const char* separators) {
    const std::size_t start = text.find_last_of(separators, label) + 1;
    const std::size_t end = text.find_first_of(separators, label);
    return std::pair(numbers_in(text.substr(start, end - start)), start <= other && other < end);
  };
  const auto [clause, is_shared] = numbers_around("\n,;|/");
  const std::optional<int> beside = clause.size() == 1 && !is_shared ? std::optional(clause[0]) : std::nullopt;
  auto [numbers, has_other] = numbers_around("\n");
  if (!has_other) return beside;
  // Both counts are on one line, or in the first row of a table that this line heads, in the order of their labels.
  const bool is_heading = numbers.empty();
  for (const std::string& row : split(text.substr(text.find('\n', label)), '\n')) {
    if (numbers.empty()) numbers = numbers_in(row);
  }
  if (is_heading && numbers.size() == 3) numbers.erase(numbers.begin());  // the number of the turn
  if (numbers.size() != 2 || other != text.rfind("present")) return std::nullopt;
  const int in_order = numbers[label < other ? 0 : 1];
  return beside.value_or(in_order) == in_order ? std::optional(in_order) : std::nullopt;
}

/// The guesses that are tried on every secret. The last one repeats colours.
std::vector<Code> trial_guesses(const Rules& rules) {
  std::vector<Code> guesses(3);
  const int last = rules.colors() - 1;
  for (int peg = 0; peg < rules.pegs; ++peg) {
    guesses[0].push_back(static_cast<Color>(peg % rules.colors()));
    guesses[1].push_back(static_cast<Color>(last - (peg % rules.colors())));
    guesses[2].push_back(static_cast<Color>(peg % 4 < 2 ? 0 : last));
  }
  return guesses;
}

}  // namespace

AnswerReader::AnswerReader(Rules rules, const FirstTurn& first_turn) : rules_(std::move(rules)) {
  constexpr int few_secrets = 5;
  for (const int secrets : {few_secrets, most_secrets}) {
    replies_.clear();
    for (const Code& guess : trial_guesses(rules_)) {
      for (int secret = 0; secret < secrets; ++secret) {
        if (std::optional<Reply> reply = first_turn(secret, guess)) replies_.emplace_back(*reply).number = secret;
      }
    }
    // Where secrets have no repeats, a game may turn down a guess that has some. It then says the same for every
    // secret.
    const auto varies = [](const Reply& a, const Reply& b) {
      return repeated_color(a.guess) && a.printed != b.printed;
    };
    if (!rules_.may_repeat(Role::secret) && rules_.colors() >= rules_.pegs && !first_pair(varies)) {
      std::erase_if(replies_, [](const Reply& reply) { return repeated_color(reply.guess).has_value(); });
    }
    if (replies_.empty()) return;
    bad_reply_ = learn();
    if (reads_digits_) return;
  }
}

bool AnswerReader::has_digits(const Reply& reply, const std::vector<int>& ignored) const {
  const Feedback answer = score(rules_.feedback, reply.secret, reply.guess);
  if (rules_.feedback == FeedbackRule::positions) return has_marks(reply.printed, to_text(rules_, answer));
  const std::vector<int> all = sorted_numbers_in(reply.printed);
  std::vector<int> numbers;
  std::set_difference(all.begin(), all.end(), ignored.begin(), ignored.end(), std::back_inserter(numbers));
  // "Present" has two readings for a guess with repeats, and a game may take the well-placed pegs away from either.
  const auto fits = [&](const Feedback& one) {
    return has_counts(numbers, one.exact, one.present()) || has_counts(numbers, one.exact, one.misplaced);
  };
  return fits(answer) || fits(score(FeedbackRule::present_each, reply.secret, reply.guess));
}

bool AnswerReader::has_same_answer(const Reply& a, const Reply& b) const {
  return score(rules_.feedback, a.secret, a.guess) == score(rules_.feedback, b.secret, b.guess);
}

std::optional<BadReply> AnswerReader::first_pair(const std::function<bool(const Reply&, const Reply&)>& fits) const {
  for (std::size_t b = 0; b < replies_.size(); ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      if (replies_[a].guess == replies_[b].guess && fits(replies_[a], replies_[b])) return {{a, std::nullopt, b}};
    }
  }
  return std::nullopt;
}

/// Words matter here, since nothing else tells which of two numbers is meant for which count.
std::optional<BadReply> AnswerReader::swapped_counts() const {
  constexpr std::size_t enough_replies = 3;
  std::vector<std::size_t> swapped;
  for (std::size_t i = 0; i < replies_.size() && rules_.feedback != FeedbackRule::positions; ++i) {
    const Feedback answer = score(FeedbackRule::present, replies_[i].secret, replies_[i].guess);
    const std::optional<int> shown = number_called_well_placed(replies_[i].printed);
    if (!shown || repeated_color(replies_[i].guess) || answer.misplaced == 0 || answer.misplaced == answer.exact)
      continue;
    if (shown != answer.present() && shown != answer.misplaced) return std::nullopt;
    swapped.push_back(i);
  }
  if (swapped.size() < enough_replies) return std::nullopt;
  return {{swapped.front(), Mistake::counts_swapped, std::nullopt, true}};
}

std::optional<BadReply> AnswerReader::learn() {
  // A number that every reply has, such as the number of turns, must not pass for a count.
  std::vector<int> constant = sorted_numbers_in(replies_.front().printed);
  for (const Reply& reply : replies_) {
    const std::vector<int> own = sorted_numbers_in(reply.printed);
    std::vector<int> common;
    std::set_intersection(own.begin(), own.end(), constant.begin(), constant.end(), std::back_inserter(common));
    constant = common;
  }
  const auto is_right = [&](const Reply& reply) { return has_digits(reply, constant); };
  const auto first_wrong =
      static_cast<std::size_t>(std::find_if_not(replies_.begin(), replies_.end(), is_right) - replies_.begin());
  reads_digits_ = first_wrong == replies_.size();
  if (reads_digits_) return swapped_counts();

  const auto look_alike = [](const Reply& a, const Reply& b) {
    return without_digits(a.printed) == without_digits(b.printed);
  };
  if (!first_pair([&](const Reply& a, const Reply& b) { return look_alike(a, b) != has_same_answer(a, b); })) {
    return std::nullopt;
  }
  for (std::size_t i = 0; i < replies_.size(); ++i) {
    const auto differs = [&](const Reply& one) {
      return one.guess == replies_[i].guess && one.printed != replies_[i].printed;
    };
    if (std::none_of(replies_.begin(), replies_.end(), differs)) return {{i, Mistake::no_answer}};
  }
  // If only numbers vary, and always as many, they are the answer. Plurals may vary with them.
  const auto frame = [](const Reply& reply) {
    std::string text = reply.printed;
    std::erase(text, 's');
    std::replace_if(text.begin(), text.end(), is_ascii_digit, '0');
    text.erase(std::unique(text.begin(), text.end()), text.end());
    return text;
  };
  const bool is_mostly_right = 2 * std::count_if(replies_.begin(), replies_.end(), is_right) > std::ssize(replies_);
  if (!first_pair([&](const Reply& a, const Reply& b) { return frame(a) != frame(b); })) {
    return {{first_wrong, Mistake::wrong_answer, std::nullopt, is_mostly_right}};
  }
  // An answer that names the pegs may be ambiguous only when the guess repeats one, which is for the teacher to judge.
  std::optional<BadReply> alike = first_pair([&](const Reply& a, const Reply& b) {
    return a.printed == b.printed && !has_same_answer(a, b) && !repeated_color(a.guess);
  });
  if (!alike) return {{first_wrong, std::nullopt}};
  return {{alike->index, Mistake::wrong_answer, alike->twin, is_mostly_right}};
}

bool AnswerReader::has_answer(const Reply& reply) const {
  if (reads_digits_) return has_digits(reply, {});
  const auto is_like_it = [&](const Reply& one) { return one.guess == reply.guess && one.secret == reply.secret; };
  const auto known = std::find_if(replies_.begin(), replies_.end(), is_like_it);
  if (known == replies_.end()) return true;
  const auto has_line = [](const Reply& one, const std::string& line) {
    return without_digits(one.printed).find(line) != std::string::npos;
  };
  const std::vector<std::string> lines = split(without_digits(known->printed), '\n');
  return std::all_of(lines.begin(), lines.end(), [&](const std::string& line) {
    const auto lacks_it = [&](const Reply& one) { return one.guess == reply.guess && !has_line(one, line); };
    return has_line(reply, line) || std::none_of(replies_.begin(), replies_.end(), lacks_it);
  });
}

}  // namespace mastermind::classroom
