#include "mastermind/text/table_header.hpp"

#include <algorithm>
#include <utility>

namespace mastermind {
namespace {

bool counts_key_pegs(Text name) {
  const Words words = words_in(name);
  const auto counts = [](const Word& word) { return word.sense >= Sense::exact && word.sense <= Sense::place; };
  return std::any_of(words.begin(), words.end(), counts) && words.size() < 6 &&
         !has_sense(words, {Sense::number, Sense::row});
}

bool is_named(Text name, Sense sense) { return has_sense(words_in(name), {sense}); }

/// Splits a header that has no delimiter into names: `guess well placed misplaced` has three.
std::vector<std::u32string> names_run_together(Text line) {
  std::vector<std::u32string> names;
  for (const Word& word : answer_words(line, 0)) {
    if (names.empty() || !word.is({Sense::place, Sense::color})) names.emplace_back();
    names.back() += U' ' + word.text;
  }
  return names;
}

}  // namespace

TableHeader::TableHeader(const GuessFinder& finder, Text line) {
  for (const Text delimiter : {U"  ", U",", U"|", U"│", U";", U"\t"}) {
    if (line.find(delimiter) != Text::npos) delimiter_ = delimiter.front();
  }
  // In a header, `1;2;3;4` and `A;B;C;D` name the pegs. Any other number or code shows that the line is a row.
  std::u32string others;
  std::u32string numbers;
  for (const std::u32string& cell : delimiter_ == 0 ? names_run_together(line) : cells_in(line)) {
    if (const Words words = words_in(cell); !words.empty() && words[0].is({Sense::number})) numbers += cell;
    if (cell.size() > 1) others += cell + U';';
    if (counts_key_pegs(cell) && finder.rules().feedback != FeedbackRule::positions) answers_.push_back(names_.size());
    names_.push_back(cell.starts_with(U"n_") ? cell.substr(2) : cell);
  }
  const bool numbers_pegs = numbers == Text(U"123456789").substr(0, finder.rules().pegs);
  if ((!numbers.empty() && !numbers_pegs) || has_any_of(line, U"=:!?") || finder.code_in(others)) names_.clear();
  narrow_answers(line);
}

void TableHeader::narrow_answers(Text line) {
  // With too many candidates, one-letter names are dropped first, since they may name pegs or number the rows.
  while (answers_.size() > 2 && !names_.empty() && names_[answers_[0]].size() == 1) answers_.erase(answers_.begin());
  for (std::size_t column = 0; column < names_.size() && answers_.size() < 2; ++column) {
    if (is_named(names_[column], Sense::answer)) answers_ = {column};
  }
  const Words words = words_in(line);
  const bool is_foreign =
      has_sense(words, {Sense::unknown, Sense::title, Sense::distinct}) ||
      (answers_.size() < 2 && (names_.size() > 2 || !has_sense(words, {Sense::guess, Sense::code, Sense::row})));
  const bool is_whole = answers_.size() == 1 && !names_.empty() && is_named(names_[answers_[0]], Sense::answer);
  if (names_.size() < 2 || has_sense(words, {Sense::verb}) ||
      (is_foreign && (delimiter_ == 0 || (answers_.size() < 2 && !is_whole))))
    answers_.clear();
}

std::vector<std::u32string> TableHeader::cells_in(Text line) const {
  std::vector<std::u32string> cells(1);
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == U'"') {
      quoted = !quoted;
    } else if (line[at] != delimiter_ || quoted || (delimiter_ == U' ' && !line.substr(at).starts_with(U"  "))) {
      cells.back() += line[at];
    } else if (delimiter_ != U' ' || !cells.back().empty()) {
      cells.emplace_back();
    }
  }
  for (std::u32string& cell : cells) cell = trim_blanks(cell);
  while (cells.size() > std::max<std::size_t>(names_.size(), 1) && cells.back().empty()) cells.pop_back();
  return cells;
}

bool TableHeader::has_columns_of(Text row) const {
  const auto is_one_word = [](Text name) { return words_in(name).size() == 1 && !is_named(name, Sense::note); };
  if (delimiter_ == 0) return names_.size() == 3 && has_sense(words_in(names_[0]), {Sense::guess, Sense::row});
  if (names_.size() == 2) return is_one_word(names_[0]) && is_one_word(names_[1]);
  return names_.size() > 2 && (delimiter_ == U' ' || cells_in(row).size() == names_.size());
}

std::u32string TableHeader::as_row(const GuessFinder& finder, Text line) const {
  std::vector<std::u32string> cells = cells_in(line);
  if (is_known() && delimiter_ != U' ' && cells.size() > 2) cells.resize(std::max(cells.size(), names_.size()));
  const bool fills_columns = is_known() && cells.size() > answers_.back() && cells.size() <= names_.size();
  if (!fills_columns || has_only_answers() || cells[0].find(U'=', 1) != Text::npos) return {line.begin(), line.end()};
  std::u32string answer = U" =";
  for (const std::size_t column : answers_) {
    const std::u32string cell = std::exchange(cells[column], U"");
    answer += U' ' + cell.substr(0, cell.size() - (answers_.size() > 1 && cell.ends_with(U",0") ? 2 : 0));
  }
  // The guess is in a column named for it, or else spread over the unused columns, the first of which may be a row
  // number.
  std::u32string guess;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    std::erase(cells[column], U'=');  // a spreadsheet writes ="0123" to keep the leading zero
    if (is_named(names_[column], Sense::guess) && finder.is_code(cells[column])) return cells[column] + answer;
    if (!is_named(names_[column], Sense::note) && !cells[column].empty()) guess += cells[column] + U' ';
  }
  const std::u32string unnumbered = guess.substr(guess.find(U' ') + 1);
  const bool is_numbered = !finder.is_code(guess) && finder.is_code(unnumbered) && !has_any_of(names_[0], U"1");
  return (is_numbered ? unnumbered : guess) + answer;
}

std::vector<std::u32string> TableHeader::labels(std::size_t numbers) const {
  std::vector<std::u32string> labels;
  for (const std::size_t column : answers_) {
    if (counts_key_pegs(names_[column])) labels.push_back(names_[column]);
  }
  for (auto name = names_.rbegin(); name != names_.rend() && !is_known() && labels.size() < numbers; ++name) {
    if (!name->empty()) labels.insert(labels.begin(), *name);
  }
  for (std::u32string& label : labels) std::erase_if(label, is_ascii_digit);
  return labels;
}

}  // namespace mastermind
