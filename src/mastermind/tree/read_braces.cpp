#include <algorithm>

#include "mastermind/base/utf8.hpp"
#include "mastermind/tree/builder.hpp"
#include "mastermind/tree/format.hpp"
#include "mastermind/tree/read.hpp"
#include "mastermind/tree/readers.hpp"

namespace mastermind {
namespace {

/// A recursive-descent parser for this grammar:
///
/// node   = GUESS | "{" GUESS "}" | "{" GUESS ":" "{" [branch {"," branch}] "}" "}"
/// branch = ANSWER ":" node
///
/// The builder's limit on depth also bounds the recursion.
class BracesReader {
 public:
  BracesReader(std::string_view text, const Rules& rules, const Work& work)
      : text_(text), builder_(text, rules, work) {}

  StrategyTree read() {
    node();
    skip_blanks();
    if (at_ < text_.size()) throw error_at(text_, at_, Message("tree.trailing_text"));
    return builder_.finish();
  }

 private:
  void node() {
    const bool braced = accept('{');
    guess();
    if (braced && accept(':')) branches();
    if (braced) expect('}');
    builder_.close();
  }

  void branches() {
    expect('{');
    if (accept('}')) return;
    for (bool more = true; more; more = accept(',')) {
      answer();
      expect(':');
      node();
    }
    expect('}');
  }

  void guess() {
    const Rules& rules = builder_.rules();
    const std::string_view letters = word("tree.a_guess");
    const std::size_t start = at_ - letters.size();
    const auto color_of = [](char letter) { return static_cast<Color>((letter | ('a' - 'A')) - 'a'); };
    if (letters.size() != static_cast<std::size_t>(rules.pegs) ||
        std::any_of(letters.begin(), letters.end(), [&](char letter) { return color_of(letter) >= rules.colors(); })) {
      throw OtherBracesRules(error_at(text_, start,
                                      Message("tree.bad_braces_guess")
                                          .with("guess", excerpt(letters))
                                          .with("pegs", rules.pegs)
                                          .with("last", std::string(1, static_cast<char>('A' + rules.colors() - 1))))
                                 .message());
    }
    Code code;
    for (const char letter : letters) code.push_back(color_of(letter));
    builder_.set_guess(code, start);
  }

  void answer() {
    const std::string_view digits = word("tree.an_answer");
    const std::size_t start = at_ - digits.size();
    // A letter gives a value above 9 here, so the test on the number of pegs rejects it.
    const Feedback feedback{digits.front() - '0', digits.back() - '0'};
    if (digits.size() != 2 || feedback.present() > builder_.rules().pegs) {
      throw error_at(text_, start, Message("tree.bad_answer").with("answer", excerpt(digits)).with("example", "01"));
    }
    builder_.open(feedback, start);
  }

  std::string_view word(const char* wanted) {
    skip_blanks();
    const std::size_t start = at_;
    while (at_ < text_.size() && is_braces_symbol(text_[at_])) ++at_;
    // A valid file ends with a brace, so a word at the very end may be truncated, and is reported as such.
    if (at_ == start || text_.find_first_not_of(strategy_blanks, at_) == std::string_view::npos) {
      throw unexpected(Message(wanted));
    }
    return text_.substr(start, at_ - start);
  }

  void skip_blanks() { at_ = std::min(text_.find_first_not_of(strategy_blanks, at_), text_.size()); }

  bool accept(char symbol) {
    skip_blanks();
    if (!text_.substr(at_).starts_with(symbol)) return false;
    ++at_;
    return true;
  }

  void expect(char symbol) {
    if (!accept(symbol)) throw unexpected(Message("tree.a_symbol").with("symbol", std::string(1, symbol)));
  }

  Error unexpected(const Message& wanted) {
    skip_blanks();
    if (at_ == text_.size()) return error_at(text_, at_, Message("tree.cut_short"));
    return error_at(text_, at_,
                    Message("tree.unexpected").with("wanted", wanted).with("found", excerpt(text_.substr(at_), 8)));
  }

  std::string_view text_;
  std::size_t at_ = 0;
  TreeBuilder builder_;
};

}  // namespace

StrategyTree read_braces_strategy(std::string_view text, const Rules& rules, const Work& work) {
  require_format(rules, {}, TreeFormat::braces);
  return BracesReader(text, rules, work).read();
}

}  // namespace mastermind
