#include "mastermind/text/asides.hpp"

#include <algorithm>
#include <map>

#include "mastermind/text/fold.hpp"

namespace mastermind {
namespace {

using Kind = Passage::Kind;

/// What stays the same when a program prints a line again with other numbers.
std::u32string form_of(Text text) {
  std::u32string form = fold(text);
  std::erase_if(form, [](char32_t character) { return is_figure(character) || is_punctuation(character); });
  return form;
}

class AsideFinder {
 public:
  explicit AsideFinder(const std::vector<Passage>& passages) : passages_(passages) {
    for (const Passage& passage : passages) {
      forms_.push_back(form_of(passage.text));
      if (passage.kind != Kind::row) continue;
      ++rows_;
      if (has_sense(words_in(passage.label), {Sense::unknown})) ++names_[form_of(passage.label)];
    }
  }

  std::vector<Aside> find() && {
    for (std::size_t line = 0; line < passages_.size(); ++line) {
      const Passage& passage = passages_[line];
      if (passage.kind == Kind::stray) add({line, passage.text, true});
      if (passage.kind == Kind::note) add_note(line, passage.text);
      if (passage.kind == Kind::row) add_row(line, passage);
    }
    return std::move(asides_);
  }

 private:
  /// Whether a text has one of these senses, and does not stand with nearly every row, as a prompt does.
  [[nodiscard]] bool stands_out(Text text, std::initializer_list<Sense> senses) const {
    const Words words = words_in(text);
    // Symbols and emoji, from U+2000 up, are taken for decoration.
    const auto is_telling = [&](const Word& word) { return word.is(senses) && word.text[0] < U'\u2000'; };
    if (has_sense(words, {Sense::doubt, Sense::retraction}) || has_any_of(text, U"~❌✗✘\u0336") ||
        text.starts_with(U"//"))
      return true;
    return std::any_of(words.begin(), words.end(), is_telling) && !is_routine(text);
  }

  [[nodiscard]] bool is_routine(Text text) const {
    const std::u32string form = form_of(text);
    const auto has_it = [&](const std::u32string& other) { return other.find(form) != Text::npos; };
    return !form.empty() && std::count_if(forms_.begin(), forms_.end(), has_it) >= std::max(2, rows_ - 1);
  }

  void add(Aside aside) {
    const bool is_of_row = passages_[aside.line].kind == Kind::row;
    const bool is_new = seen_.insert(is_of_row ? form_of(aside.text) : aside.text).second;
    if ((aside.is_odd && is_of_row) || (is_new && (aside.is_odd || !words_in(aside.text).empty())))
      asides_.push_back(std::move(aside));
  }

  /// A title may be any text. Below the rows, so may a short greeting or a question.
  void add_note(std::size_t line, const std::u32string& text) {
    using enum Sense;
    const Words words = words_in(text);
    const bool is_between = rows_above_ > 0 && rows_above_ < rows_;
    const bool is_greeting = words.size() < 4 || has_any_of(text, U"!?") || has_sense(words, {seek, win});
    const bool is_odd = is_between ? stands_out(text, {unknown, title, negation})
                                   : rows_above_ > 0 && !is_greeting && stands_out(text, {unknown, number});
    add({line, text, is_odd, is_between});
  }

  /// Rows may be those of two games if their numbers start again, or if two names take turns before them.
  void add_row(std::size_t line, const Passage& passage) {
    using enum Sense;
    const Words label = words_in(passage.label);
    const auto is_figures = [](const Word& word) { return word.is_in_figures(); };
    const auto first = std::find_if(label.begin(), label.end(), is_figures);
    const int turn = first == label.end() ? 0 : first->value;
    const bool restarts = turn == 1 && last_turn_ == rows_above_ && rows_above_ > 1;
    const bool has_two_names = names_.size() == 2 && names_.begin()->second > 1 && names_.rbegin()->second > 1;
    last_turn_ = turn;
    add({line, passage.label,
         restarts || (has_two_names && rows_above_ == 1) || stands_out(passage.label, {negation, wrong}), restarts});
    for (const std::u32string& remark : passage.remarks) {
      const Words words = words_in(remark);
      const bool numbers_row = words.size() == 1 && words[0].value == rows_above_ + 1 &&
                               !has_letters(remark) && !remark.starts_with(U'(');
      add({line, remark, !numbers_row && stands_out(remark, {unknown, negation, wrong, right, number})});
    }
    ++rows_above_;
  }

  const std::vector<Passage>& passages_;
  std::vector<std::u32string> forms_;    // of each passage
  std::map<std::u32string, int> names_;  // the forms of the labels that have unknown words
  int rows_ = 0;
  int rows_above_ = 0;
  int last_turn_ = 0;
  std::set<std::u32string> seen_;
  std::vector<Aside> asides_;
};

}  // namespace

std::vector<Aside> asides_of(const std::vector<Passage>& passages) { return AsideFinder(passages).find(); }

}  // namespace mastermind
