#include "mastermind/text/segments.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/base/utf8.hpp"
#include "mastermind/text/line_parser.hpp"
#include "mastermind/text/table_header.hpp"

namespace mastermind {
namespace {

using Kind = Segment::Kind;

bool is_bare_guess(const Segment& segment) { return segment.kind == Kind::row && segment.answer.empty(); }

/// Whether a guess without an answer may be the number in a title: "Puzzle 127", as opposed to "Guess: 127".
bool may_be_title(const Segment& row) {
  return row.answer.empty() && has_letters(row.prefix) && !has_sense(words_in(row.prefix), {Sense::guess, Sense::row});
}

std::u32string pegs_of(const Segment& row) {
  std::u32string pegs = fold(row.guess);
  std::erase_if(pegs, is_punctuation);
  return pegs;
}

bool is_win(Text text) {
  const Words words = words_in(text);
  return has_sense(words, {Sense::win}) && !has_sense(words, {Sense::unknown, Sense::negation, Sense::doubt});
}

/// Writes each number of an answer with its label after it.
std::u32string labelled(const ParsedAnswer& numbers, const std::vector<std::u32string>& labels) {
  std::u32string text;
  for (std::size_t at = 0; at < std::min(numbers.terms.size(), labels.size()); ++at) {
    text += decode_utf8(std::to_string(numbers.terms[at].count)) + U' ' + labels[at] + U' ';
  }
  return text;
}

void join(Segment& row, const Segment& line, const std::u32string& part, bool is_above) {
  row.answer = trim_blanks(is_above ? part + U' ' + row.answer : row.answer + U' ' + part);
  row.text = is_above ? line.text + U'\n' + row.text : row.text + U'\n' + line.text;
  row.number = std::min(row.number, line.number);
  if (part == line.answer) row.remarks.insert(row.remarks.end(), line.remarks.begin(), line.remarks.end());
}

class Segmenter {
 public:
  Segmenter(const Rules& rules, Language language) : rules_(rules), parser_(rules, language), language_(language) {}

  std::vector<Segment> find(const std::vector<BoardLine>& lines) && {
    for (const BoardLine& line : lines) take(line);
    const bool are_above = answers_stand_above();
    if (are_above) std::reverse(segments_.begin(), segments_.end());
    join_answers(are_above);
    if (are_above) std::reverse(segments_.begin(), segments_.end());
    classify_unanswered_guesses();
    const auto header = std::find_if(segments_.begin(), segments_.end(),
                                     [this](const Segment& one) { return one.number == header_number_; });
    label_columns(header == segments_.end() ? nullptr : &*header);
    return std::move(segments_);
  }

 private:
  /// Finds the `#` that starts a comment, if any. A `#` starts none if it numbers a row (`#1 1122 1 0`), is a colour,
  /// stands in brackets, or starts a spreadsheet's error such as `#N/A` or `#REF!`.
  [[nodiscard]] std::size_t comment_start(Text line) const {
    for (std::size_t hash = 0; (hash = line.find(U'#', hash)) != Text::npos && !parser_.finder().is_symbol(U'#');
         ++hash) {
      const Text rest = line.substr(hash + 1);
      const std::size_t digits = std::min(rest.find_first_not_of(U"0123456789"), rest.size());
      const Words label = words_in(line.substr(0, hash));
      const bool is_row = label.empty() ? parser_.segment_of(rest.substr(digits), 1).kind == Kind::row
                                        : has_sense(std::span(label).last(std::min<std::size_t>(label.size(), 4)),
                                                    {Sense::row, Sense::guess}) &&
                                              (label.size() < 6 || !label.back().is_numeral());
      const bool is_bracketed = line.rfind(U'(', hash) + 1 > line.rfind(U')', hash) + 1;
      if ((digits == 0 || digits > 2 || !is_row) && !is_bracketed && !rest.starts_with(U"N/A") && rest.find(U'!') > 6)
        return hash;
    }
    return Text::npos;
  }

  /// Whether a line of a transcript was printed by this program. A complete row counts as typed by a person, unless it
  /// is in a list or after a prompt.
  [[nodiscard]] bool is_program_output(const BoardLine& line) const {
    const Segment row = parser_.segment_of(line.text, line.number);
    const bool is_list = line.text.starts_with(U' ') && (rules_.pegs < 3 || words_in(row.answer).size() != 2);
    const bool is_row =
        row.has_code && row.remarks.empty() && words_in(row.prefix).size() < 4 && !is_list && parser_.read(row.answer);
    return (line.is_printed && !is_row) || has_sense(words_in(line.text), {Sense::printed});
  }

  void take(const BoardLine& line) {
    const Text text = Text(line.text).substr(0, comment_start(line.text));
    if (line.number == 0) {
      segments_.push_back(parser_.segment_of(text, 0));
      return;
    }
    const bool is_own = line.is_in_transcript && is_program_output(line);
    // The header is looked for in the whole line, comment included, since a header may hold a `#` or follow one.
    TableHeader header(parser_.finder(), (has_rows_ && !header_) || is_own ? U"" : line.text);
    const bool is_header = header.is_known() && !(header.has_only_answers() && follows_bare_guess());
    const bool is_comment = is_own || is_header || (text != line.text && words_in(text).empty());
    if (is_header) take_header(std::move(header), line.number);
    if (is_comment && !words_in(line.text).empty()) segments_.push_back({Kind::comment, line.number, line.text});
    if (is_comment) return;
    for (const std::u32string& clue : header_ ? std::vector{std::u32string(text)} : parser_.clues_in(text))
      take_clue(clue, line);
  }

  void take_clue(const std::u32string& clue, const BoardLine& line) {
    Segment segment = parser_.segment_of(header_ ? header_->as_row(parser_.finder(), clue) : clue, line.number);
    // A row may be withdrawn by a word in a column of notes, or by being struck through.
    const bool is_taken_back =
        has_any_of(clue, U"\u0336") || (segment.text != clue && has_sense(words_in(clue), {Sense::retraction}));
    if (is_taken_back) segment.remarks.push_back(clue);
    segment.text = clue;
    if (!has_letters(clue) && !has_any_of(clue, U"0123456789") && !may_be_signs(segment)) return;
    if (segment.kind == Kind::row && !may_be_title(segment) && !std::exchange(has_rows_, true) && !header_)
      take_title_above(clue);
    segments_.push_back(std::move(segment));
    line_above_ = line.text;
  }

  [[nodiscard]] bool follows_bare_guess() const { return !segments_.empty() && is_bare_guess(segments_.back()); }

  /// Whether a line of nothing but symbols may be an answer. Below a guess it may; elsewhere it is decoration, unless
  /// the symbols are key pegs.
  [[nodiscard]] bool may_be_signs(const Segment& line) const {
    if (line.kind == Kind::note || fold(line.text).find_first_not_of(U" -_") == Text::npos) return false;
    return line.kind == Kind::row || follows_bare_guess() || has_any_of(line.text, U"●○");
  }

  void take_header(TableHeader header, std::size_t number) {
    header_ = std::move(header);
    header_number_ = number;
  }

  void take_title_above(Text row) {
    if (segments_.empty() || segments_.back().kind == Kind::comment) return;
    TableHeader above(parser_.finder(), line_above_);
    if (!above.has_columns_of(row)) return;
    segments_.back().kind = Kind::comment;
    take_header(std::move(above), segments_.back().number);
  }

  /// Whether answers are written above their guesses. They are if the first lone guess has an answer above it, and the
  /// last has none below it.
  [[nodiscard]] bool answers_stand_above() const {
    const auto is_lone = [](const Segment& segment) { return is_bare_guess(segment) && !has_letters(segment.prefix); };
    const auto first = std::find_if(segments_.begin(), segments_.end(), is_lone);
    const auto last = std::find_if(segments_.rbegin(), segments_.rend(), is_lone);
    if (first == segments_.end() || first == segments_.begin()) return false;
    return (first[-1].kind == Kind::unpaired || parser_.is_continuation(first[-1].text)) &&
           (last == segments_.rbegin() || last[-1].kind != Kind::unpaired);
  }

  /// The text that a line adds to the answer of a row, if any. `was_bare` says that the row's own line had no answer.
  [[nodiscard]] std::u32string addition(const Segment& row, bool was_bare, const Segment& line) const {
    if (line.kind == Kind::row || line.kind == Kind::comment) return U"";
    if (is_win(line.text)) return row.answer.empty() ? U"won" : U"";
    const bool is_wrapped = has_letters(row.answer)
                                ? parser_.parse(row.answer + U' ' + line.text).has_value()
                                : row.answer.empty() && line.answer.empty() && names_key_pegs(words_in(line.text));
    if (is_wrapped && row.answer != U"won" && parser_.is_continuation(line.text)) return line.text;
    const bool is_half = row_number(trim_blanks(row.answer)) && trim_blanks(row.answer).size() == 1 &&
                         rules_.feedback != FeedbackRule::placed;
    const bool takes_more = row.answer.empty() || is_half ||
                            (has_letters(row.answer) && has_letters(line.answer) &&
                             (!parser_.read(row.answer) || parser_.parse(row.answer + U' ' + line.answer)));
    return was_bare && takes_more ? line.answer : U"";
  }

  void join_answers(bool are_above) {
    std::vector<Segment> joined;
    std::size_t open = Text::npos;  // the index of the row whose answer may continue on the next line
    bool was_bare = false;
    for (Segment& line : segments_) {
      const std::u32string part = open == Text::npos ? U"" : addition(joined[open], was_bare, line);
      if (!part.empty()) {
        join(joined[open], line, part, are_above);
        continue;
      }
      if (open != Text::npos && !joined[open].answer.empty()) open = Text::npos;
      if (line.kind == Kind::row) {
        open = line.has_code || !may_be_title(line) ? joined.size() : Text::npos;
        was_bare = line.answer.empty();
      }
      if (line.kind == Kind::unpaired && is_win(line.text)) line.kind = Kind::note;
      joined.push_back(std::move(line));
    }
    segments_ = std::move(joined);
  }

  /// Decides what each guess without an answer is: the number in a title, an unpaired guess, or the echo of a row that
  /// follows. After an echo a program may print the whole board again, so repeated rows are then skipped.
  void classify_unanswered_guesses() {
    bool has_echo = false;
    bool has_row = false;
    for (auto row = segments_.begin(); row != segments_.end(); ++row) {
      if (row->kind != Kind::row || row->number == 0) continue;
      const auto answers_it = [&](const Segment& other) {
        return !other.answer.empty() && pegs_of(other) == pegs_of(*row);
      };
      const auto is_same = [&](const Segment& other) { return other.kind == Kind::row && other.text == row->text; };
      const bool is_title = !has_row && may_be_title(*row);
      if (!row->answer.empty()) {
        has_row = true;
        if (has_echo && std::any_of(segments_.begin(), row, is_same)) row->kind = Kind::comment;
      } else if (!is_title && std::any_of(row, segments_.end(), answers_it)) {
        has_echo = true;
        row->kind = Kind::comment;
      } else {
        row->kind = is_title ? Kind::note : Kind::unpaired;
      }
    }
  }

  /// Reclassifies a header that may mean more than it seems. With no column for the guess and no bare numbers below, it
  /// may be a legend. With a column of games, the table may hold several.
  void check_header(Segment& header, const std::vector<Segment*>& rows) const {
    const auto has_numbers = [](const Segment* row) {
      return !has_letters(row->answer) && has_any_of(row->answer, U"0123456789");
    };
    if (header_->has_only_answers() && !header.text.starts_with(U'#') &&
        std::none_of(rows.begin(), rows.end(), has_numbers))
      header.kind = Kind::note;
    if (header_->is_known() && has_sense(words_in(header.text), {Sense::title})) header.kind = Kind::unpaired;
  }

  /// Labels the bare numbers of each answer with the names of their columns. With no header, they are labelled "first
  /// column" and so on if they cannot be read in the rule's order, or if some stand before the guess and are not row
  /// numbers.
  void label_columns(Segment* header) {
    std::vector<Segment*> rows;
    for (Segment& row : segments_) {
      if (row.kind == Kind::row) rows.push_back(&row);
    }
    const auto number_of = [&](std::size_t at) {
      const Words label = words_in(at < rows.size() && !has_letters(rows[at]->prefix) ? rows[at]->prefix : U"");
      return label.empty() || !label[0].is_numeral() || label[0].value > rules_.pegs ? -2 : label[0].value;
    };
    if (header != nullptr) check_header(*header, rows);
    for (std::size_t at = 0; at < rows.size(); ++at) {
      Segment& row = *rows[at];
      const int number = number_of(at);
      const bool is_count = number >= 0 && !has_any_of(row.prefix, U".:)]#/-\u20E3");
      const bool counts_rows =
          words_in(row.prefix).size() == 1 && (number == static_cast<int>(at) + 1 || number == static_cast<int>(at));
      const bool lacks_a_number = row_number(trim_blanks(row.answer)) && trim_blanks(row.answer).size() == 1;
      const int last = number_of(rows.size() - 1);
      const bool is_split = is_count && (!counts_rows || (lacks_a_number && last >= 0 && last != std::ssize(rows)));
      if (is_split) row.answer = std::exchange(row.prefix, U"") + U' ' + row.answer;
      if (!has_letters(row.answer) && rules_.feedback != FeedbackRule::positions) label(row, header, is_split);
    }
  }

  void label(Segment& row, Segment* header, bool is_split) {
    const ParsedAnswer numbers = parser_.parse(row.answer).value_or(ParsedAnswer{ParsedAnswer::Form::sentence});
    if (numbers.form != ParsedAnswer::Form::numbers) return;
    std::vector<std::u32string> labels =
        header != nullptr && row.number > 0 ? header_->labels(numbers.terms.size()) : std::vector<std::u32string>();
    if (header != nullptr && labels.size() > (rules_.feedback == FeedbackRule::placed ? 0 : 1)) {
      const auto named = parser_.read(labelled({.terms = {{2}, {1}}}, labels));
      if (named && named != parser_.read(U"2 1")) header->kind = Kind::reordering_header;
    } else if (is_split || !numbers.is_understood() || !labels.empty()) {
      const auto names = listed_words("typed.columns", language_).at(numbers.terms.size() == 1 ? 0 : 1);
      labels.clear();
      for (std::size_t at = 0; at < numbers.terms.size(); ++at) labels.push_back(decode_utf8(names.at(at)));
    }
    if (labels.empty()) return;
    row.has_code &= labels.size() == numbers.terms.size();
    row.answer = labelled(numbers, labels);
  }

  const Rules& rules_;
  LineParser parser_;
  Language language_;
  std::vector<Segment> segments_;
  std::optional<TableHeader> header_;
  std::size_t header_number_ = Text::npos;
  Text line_above_;
  bool has_rows_ = false;
};

}  // namespace

std::vector<Segment> segments_of(const Rules& rules, const std::vector<BoardLine>& lines, Language language) {
  return Segmenter(rules, language).find(lines);
}

}  // namespace mastermind
