#include "mastermind/text/annotations.hpp"

#include <algorithm>
#include <map>

#include "mastermind/text/fold.hpp"

namespace mastermind {
namespace {

using Kind = Segment::Kind;

/// Strips a text of its digits and punctuation, which leaves what stays the same when a program prints the line again
/// with other numbers.
std::u32string template_of(Text text) {
  std::u32string form = fold(text);
  std::erase_if(form, [](char32_t character) { return is_ascii_digit(character) || is_punctuation(character); });
  return form;
}

class AnnotationFinder {
 public:
  explicit AnnotationFinder(const std::vector<Segment>& segments) : segments_(segments) {
    for (const Segment& segment : segments) {
      templates_.push_back(template_of(segment.text));
      if (segment.kind != Kind::row) continue;
      ++rows_;
      if (has_sense(words_in(segment.prefix), {Sense::unknown})) ++names_[template_of(segment.prefix)];
    }
  }

  std::vector<Annotation> find() && {
    for (std::size_t line = 0; line < segments_.size(); ++line) {
      const Segment& segment = segments_[line];
      if (segment.kind == Kind::unpaired) add({line, segment.text, true});
      if (segment.kind == Kind::note) add_note(line, segment.text);
      if (segment.kind == Kind::row) add_row(line, segment);
    }
    return std::move(annotations_);
  }

 private:
  /// Whether a text may matter. It does if it shows doubt or is struck out. It also does if it has a word of one of
  /// these senses, unless it comes with nearly every row, as a prompt does.
  [[nodiscard]] bool stands_out(Text text, std::initializer_list<Sense> senses) const {
    const Words words = words_in(text);
    // Symbols and emoji, from U+2000 up, are taken for decoration.
    const auto is_telling = [&](const Word& word) { return word.is(senses) && word.text[0] < U'\u2000'; };
    if (has_sense(words, {Sense::doubt, Sense::retraction}) || has_any_of(text, U"~❌✗✘\u0336") ||
        text.starts_with(U"//"))
      return true;
    return std::any_of(words.begin(), words.end(), is_telling) && !is_repeated_prompt(text);
  }

  [[nodiscard]] bool is_repeated_prompt(Text text) const {
    const std::u32string form = template_of(text);
    const auto has_it = [&](const std::u32string& other) { return other.find(form) != Text::npos; };
    return !form.empty() && std::count_if(templates_.begin(), templates_.end(), has_it) >= std::max(2, rows_ - 1);
  }

  void add(Annotation annotation) {
    const bool is_of_row = segments_[annotation.line].kind == Kind::row;
    const bool is_new = seen_.insert(is_of_row ? template_of(annotation.text) : annotation.text).second;
    if ((annotation.is_suspect && is_of_row) ||
        (is_new && (annotation.is_suspect || !words_in(annotation.text).empty())))
      annotations_.push_back(std::move(annotation));
  }

  /// Adds a line that is not a row. Any text may stand above the rows, as a title, without being suspect. Below them,
  /// so may a short greeting or a question.
  void add_note(std::size_t line, const std::u32string& text) {
    using enum Sense;
    const Words words = words_in(text);
    const bool is_between = rows_above_ > 0 && rows_above_ < rows_;
    const bool is_greeting = words.size() < 4 || has_any_of(text, U"!?") || has_sense(words, {seek, win});
    const bool is_suspect = is_between ? stands_out(text, {unknown, title, negation})
                                       : rows_above_ > 0 && !is_greeting && stands_out(text, {unknown, number});
    add({line, text, is_suspect, is_between});
  }

  /// Adds the prefix and the remarks of a row. The board may hold two games if the turn numbers start again at 1, or if
  /// the prefixes show two players' names.
  void add_row(std::size_t line, const Segment& segment) {
    using enum Sense;
    const Words label = words_in(segment.prefix);
    const auto is_numeral = [](const Word& word) { return word.is_numeral(); };
    const auto first = std::find_if(label.begin(), label.end(), is_numeral);
    const int turn = first == label.end() ? 0 : first->value;
    const bool restarts = turn == 1 && last_turn_ == rows_above_ && rows_above_ > 1;
    const bool has_two_names = names_.size() == 2 && names_.begin()->second > 1 && names_.rbegin()->second > 1;
    last_turn_ = turn;
    add({line, segment.prefix,
         restarts || (has_two_names && rows_above_ == 1) || stands_out(segment.prefix, {negation, wrong}), restarts});
    for (const std::u32string& remark : segment.remarks) {
      const Words words = words_in(remark);
      const bool numbers_row =
          words.size() == 1 && words[0].value == rows_above_ + 1 && !has_letters(remark) && !remark.starts_with(U'(');
      add({line, remark, !numbers_row && stands_out(remark, {unknown, negation, wrong, right, number})});
    }
    ++rows_above_;
  }

  const std::vector<Segment>& segments_;
  std::vector<std::u32string> templates_;  // `template_of` the text of each segment
  // Counts the rows that have each prefix with unknown words, which may be a player's name.
  std::map<std::u32string, int> names_;
  int rows_ = 0;
  int rows_above_ = 0;
  int last_turn_ = 0;
  std::set<std::u32string> seen_;
  std::vector<Annotation> annotations_;
};

}  // namespace

std::vector<Annotation> annotations_of(const std::vector<Segment>& segments) {
  return AnnotationFinder(segments).find();
}

}  // namespace mastermind
