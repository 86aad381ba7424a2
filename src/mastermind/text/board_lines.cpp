#include "mastermind/text/board_lines.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "mastermind/base/catalogue.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/answer_grammar.hpp"
#include "mastermind/text/decode.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind {
namespace {

constexpr Text cell_delimiters = U";,\t";

/// Finds the end of the first line. As in CSV, a line break inside a quoted cell does not end it.
std::size_t record_end(Text text) {
  for (std::size_t at = 0; (at = text.find_first_of(U"\"\r\n\u2028", at)) != Text::npos; ++at) {
    if (text[at] != U'"') return at;
    if (at > 0 && cell_delimiters.find(text[at - 1]) == Text::npos) continue;
    std::size_t close = text.find(U'"', at + 1);
    while (close != Text::npos && text.substr(close).starts_with(U"\"\"")) close = text.find(U'"', close + 2);
    if (close == Text::npos) continue;
    const Text next = text.substr(close + 1, 1);
    if (has_any_of(next, cell_delimiters) || (at > 0 && (next.empty() || has_any_of(next, U"\r\n")))) at = close;
  }
  return text.size();
}

/// Strips a line of its formatting: terminal escape sequences, a list's bullet, the `##` of a heading, the `(s)` of a
/// plural, and the `.0` that a data frame adds to whole numbers.
std::u32string plain_line(Text line) {
  std::u32string plain;
  std::u32string whole;
  const std::size_t indent = std::min(line.find_first_not_of(U" \t"), line.size());
  const std::size_t text = line.starts_with(U"##") ? std::min(line.find_first_not_of(U'#'), line.size()) : 0;
  for (std::size_t at = line.substr(indent).starts_with(U"• ") ? indent + 2 : text; at < line.size(); ++at) {
    if (line.substr(at).starts_with(U"\x1B[")) {
      at = std::min(line.find_first_not_of(U"0123456789;?", at + 2), line.size());
    } else if (line.substr(at).starts_with(U"(s)")) {
      at += 2;
    } else {
      plain += line[at];
    }
  }
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const bool ends_cell =
        at + 2 == plain.size() || (at + 2 < plain.size() && has_any_of(U";,\t\" ", {&plain[at + 2], 1}));
    if (at > 0 && is_ascii_digit(plain[at - 1]) && ends_cell && plain.compare(at, 2, U".0") == 0) {
      ++at;
    } else {
      whole += plain[at];
    }
  }
  return plain.size() - whole.size() > 2 ? whole : plain;  // a single `1.0` is kept: it may be the answer 1,0
}

/// For a row that this program printed, such as `1. 1122=1,0 (…)`, returns the part before the `=`. For any other line,
/// the result is empty.
Text printed_guess(Text line) {
  const std::size_t dot = line.find(U". ");
  const std::size_t equals = line.find(U'=', dot);
  const bool is_printed = line.find(U" (", equals) != Text::npos && row_number(trim_blanks(line.substr(0, dot)));
  return is_printed ? line.substr(0, equals) : U"";
}

/// Rewrites a line of the framed board that `play` draws as the row that it would print, or as an empty line if it
/// shows no answered guess. Any other line is returned unchanged.
std::u32string row_from_drawn_line(Text whole) {
  std::vector<std::u32string> cells;
  for (Text line = whole; std::count(whole.begin(), whole.end(), U'│') == 4 && cells.size() < 3;) {
    line.remove_prefix(line.find(U'│') + 1);
    cells.push_back(trim_blanks(line.substr(0, line.find(U'│'))));
  }
  if (cells.empty() || (!cells[0].empty() && !row_number(cells[0]))) return std::u32string(whole);
  if (cells[0].empty() || cells[2].empty() || cells[2] == U"?") return U"";
  // The drawn key pegs are dropped, since they only repeat the numbers beside them.
  const std::size_t keys_end = cells[2].rfind(U"  ");
  if (keys_end != Text::npos && cells[2].find_first_not_of(U"●○· ") > keys_end) cells[2].erase(0, keys_end);
  return cells[0] + U". " + cells[1] + U'=' + cells[2] + U" ()";
}

/// Whether an unindented line of a transcript was typed by a person. It was if it has a word that the program never
/// prints, states a short condition on the secret, starts with a row number, or holds an `=`.
bool looks_typed(Text line) {
  static const std::string sentences = [] {
    std::string all;
    for (const Language language : {Language::english, Language::french}) {
      for (const auto& [key, pattern] : catalogue(language)) all += pattern + '\n';
    }
    return all;
  }();
  const Words words = words_in(line);
  const auto is_foreign = [&](const Word& word) {
    // The word is looked up without its capital or its plural `s`, which the catalogue's pattern may lack.
    const std::size_t start = word.start + (line[word.start] < U'a' ? 1 : 0);
    const std::string stem =
        encode_utf8(line.substr(start, word.end - start - (word.text.ends_with(U's') && word.text.size() > 1 ? 1 : 0)));
    return (word.is({Sense::property, Sense::repeat, Sense::distinct}) && line.size() < 40 &&
            !has_sense(words, {Sense::may})) ||
           (word.is({Sense::unknown}) && line[word.end - 1] >= U'a' && sentences.find(stem) == std::string::npos);
  };
  return std::any_of(words.begin(), words.end(), is_foreign) || has_any_of(line, U"=") ||
         row_number(line.substr(0, line.find(U". ")));
}

/// In a transcript of this program, marks the lines that are its own sentences. It also keeps only the last copy of
/// each row, since a game prints a row again when it is corrected or the board is redrawn.
void mark_program_output(std::vector<BoardLine>& lines) {
  constexpr std::size_t narrowest_line = 25;
  std::map<std::u32string, BoardLine*> rows;
  bool is_wrapped = false;
  for (BoardLine& line : lines) {
    if (line.text.starts_with(U'↑')) throw BoardError(Message("rows.hidden"), true, line.number);
    const std::u32string guess(printed_guess(line.text));
    line.is_in_transcript = guess.empty();
    line.is_printed = guess.empty() && (is_wrapped || line.text.starts_with(U' ') || !looks_typed(line.text));
    is_wrapped = line.is_printed && line.text.size() > narrowest_line && !has_any_of(U".:)", {&line.text.back(), 1});
    if (guess.empty()) continue;
    // The brackets after a printed row hold its answer in words, which is kept, or a verdict on the move, which is not.
    const std::size_t bracket = line.text.find(U" (", guess.size());
    if (!has_any_of(line.text.substr(bracket), U"0123456789") || has_any_of(line.text.substr(bracket), U";") ||
        !has_any_of(line.text.substr(0, bracket), U","))
      line.text.resize(bracket);
    BoardLine* first = rows.try_emplace(guess, &line).first->second;
    if (first != &line) first->text = std::exchange(line.text, U"");
  }
}

}  // namespace

std::vector<BoardLine> lines_of(const BoardText& text) {
  const auto refuse = [](const Message& message) { return BoardError(message, true, 0); };
  if (text.file.size() > max_row_file_bytes) throw refuse(Message("text.too_long").with("limit", max_row_file_bytes));
  std::u32string file = decode_utf8(decode_file(text.file));
  if (file.find(U'\0') != Text::npos) throw refuse(Message("rows.not_text"));
  std::vector<BoardLine> lines;
  std::size_t number = 1;
  for (Text rest = file; !rest.empty(); ++number) {
    if (number > max_row_file_lines) throw refuse(Message("rows.too_many_lines").with("limit", max_row_file_lines));
    const Text line = rest.substr(0, record_end(rest));
    lines.push_back({row_from_drawn_line(plain_line(line)), number});
    number += std::count(line.begin(), line.end(), U'\n');
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with(U"\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));
  }
  if (std::any_of(lines.begin(), lines.end(),
                  [](const BoardLine& line) { return !printed_guess(line.text).empty(); })) {
    mark_program_output(lines);
  }
  for (const std::string& row : text.rows) lines.push_back({row_from_drawn_line(plain_line(decode_utf8(row))), 0});
  for (const BoardLine& line : lines) {
    if (line.text.size() > max_typed_bytes) throw refuse(Message("text.too_long").with("limit", max_typed_bytes));
  }
  return lines;
}

std::string quotation(Text text, std::size_t max_characters) {
  std::u32string line;
  for (const char32_t character : text.substr(0, max_typed_bytes)) {
    const char32_t shown = character == U'\t' || character == U'\r' ? U' ' : character;
    line += character == U'\n' ? U" / " : std::u32string{shown};
  }
  return printable(excerpt(trim(encode_utf8(line)), max_characters));
}

}  // namespace mastermind
