#include "mastermind/text/line_parser.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/base/unless_refused.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/read_feedback.hpp"

namespace mastermind {
namespace {

/// The length of the heading that a text starts with, such as `Hint 1:`, `2)`, `Result:`, `How many?` or `It replies`,
/// or 0 if there is none. `Dead: 1` has no heading, since the word says what the number counts.
std::size_t label_length(Text text) {
  constexpr std::size_t max_words = 24;
  const Words words = words_in(text);
  const auto may_count = [](const Word& word) { return word.sense <= Sense::negation; };
  for (std::size_t count = 1; count < std::min(words.size(), max_words) && words[count].start < text.find(U'(');
       ++count) {
    const auto label = std::span(words).first(count);
    const bool is_name = std::none_of(label.begin(), label.end(), may_count);
    const std::size_t mark =
        label.back().text == U"?" ? label.back().start : text.find_first_of(U":.)", label.back().end);
    if (mark >= words[count].start) {
      const bool starts_count = words[count].is({Sense::number, Sense::all}) && !words.back().is({Sense::number});
      if (is_name && starts_count && has_sense(label, {Sense::unknown}) && has_letters(label.back().text))
        return words[count].start;
      continue;
    }
    const bool has_words = has_letters(text.substr(mark));
    const bool is_numbered = label.back().is_numeral() && has_words && text[mark + 1] == U' ' &&
                             (count == 1 || has_sense(label, {Sense::row, Sense::guess}));
    const bool labels_number =
        words[count].is_numeral() && words.back().is_numeral() && (has_words || count + 1 == words.size());
    const bool is_prompt = !has_words && words.size() == count + 2 && !has_sense(label, {Sense::number});
    return is_numbered || is_prompt || (is_name && text[mark] == U':' && !labels_number) ? mark + 1 : 0;
  }
  return 0;
}

/// The length of a text's first part. That is a heading, a pair of brackets, or everything up to an arrow, a full stop
/// or a prompt.
std::size_t part_length(Text text) {
  if (const std::size_t label = label_length(text); label > 0) return label;
  if (text[0] == U'(') return std::min(text.find(U')'), text.size() - 1) + 1;
  std::size_t end = 1;
  while (end < text.size() && !has_any_of(U"(<", text.substr(end, 1)) && !is_arrow(text[end]) &&
         (text[end] != U' ' || !has_any_of(U".!", text.substr(end - 1, 1)) || !has_letters(text.substr(0, end)))) {
    ++end;
  }
  bool has_count = false;
  for (const Word& word : words_in(text.substr(0, end))) {
    if (has_count && has_letters(text.substr(0, word.start)) &&
        (word.is({Sense::guess, Sense::seek}) || (word.is({Sense::row}) && text.ends_with(U':'))))
      return word.start;
    has_count |= word.is({Sense::number});
  }
  return end;
}

/// Removes a leading `-->`, whose dashes could be taken for key pegs.
Text without_arrow(Text line) {
  const Text rest = line.substr(std::min(line.find_first_not_of(U" -"), line.size()));
  return rest.starts_with(U'>') ? rest.substr(1) : line;
}

}  // namespace

std::vector<Text> sentences_in(Text text) {
  std::vector<Text> sentences;
  for (std::size_t end = 1; !text.empty(); ++end) {
    const bool has_stop = end < text.size() && text[end] == U' ' && has_any_of(U".!?", text.substr(end - 1, 1));
    if (end < text.size() && (!has_stop || !has_letters(text.substr(0, end)))) continue;
    sentences.push_back(text.substr(0, end));
    text.remove_prefix(std::exchange(end, 0));
  }
  return sentences;
}

std::optional<ParsedAnswer> LineParser::parse(Text answer) const {
  return unless_refused([&] { return parse_answer(rules(), answer, language_); });
}

std::optional<Feedback> LineParser::read(Text answer) const {
  return unless_refused([&] { return read_feedback(rules(), encode_utf8(answer), language_); });
}

/// Whether a number of pegs and a word for them stand close together.
bool LineParser::counts_pegs(Text text) const {
  const Words words = answer_words(text, rules().pegs);
  const auto is_count = [&](const Word& word) { return word.is({Sense::number}) && word.value <= rules().pegs; };
  const auto is_key = [](const Word& word) { return word.names_key_pegs() || word.is({Sense::right, Sense::wrong}); };
  for (auto first = words.begin(); first != words.end(); ++first) {
    int unknown = is_count(*first) || is_key(*first) ? 0 : 2;
    for (auto last = first + 1; last != words.end() && unknown < 2; ++last) {
      if (is_count(*first) ? is_key(*last) : is_count(*last)) return true;
      unknown += last->value > 99 ? 2 : static_cast<int>(last->sense > Sense::verb);
    }
  }
  return false;
}

bool LineParser::looks_like_answer(Text text) const {
  const Words words = words_in(text);
  if (has_sense(words, {Sense::title, Sense::seek}) && !read(text)) return false;
  if (has_sense(words, {Sense::repeat, Sense::distinct}) && !names_key_pegs(words)) return false;
  if (counts_pegs(text)) return true;
  const std::optional<ParsedAnswer> answer = parse(text);
  if (!answer || (answer->terms.empty() && words.empty()) || has_sense(words, {Sense::row, Sense::guess})) return false;
  const auto is_small = [&](const Term& term) { return term.count <= rules().pegs; };
  return !has_letters(text) || std::all_of(answer->terms.begin(), answer->terms.end(), is_small);
}

bool LineParser::is_continuation(Text text) const {
  const Words words = answer_words(text, rules().pegs);
  const auto is_known = [](const Word& word) { return word.sense <= Sense::verb && word.text != U"all"; };
  return has_letters(text) && !has_any_of(text, U"=") && !words.empty() &&
         std::all_of(words.begin(), words.end(), is_known);
}

/// Whether a line ends with an answer, even though no guess can be read in it: `not sure;1;0`, `RRBB none`.
bool LineParser::ends_like_row(Text line) const {
  const Words words = words_in(line);
  for (std::size_t at = words.size(); at > 1 && at + rules().pegs + 1 > words.size(); --at) {
    const Text end = line.substr(line.find_last_of(U" ;,=\t", words[at - 1].start) + 1);
    const std::optional<ParsedAnswer> answer = has_any_of(end, U"./:") ? std::nullopt : parse(end);
    const bool is_none = answer && answer->terms.empty() && std::ssize(words) <= rules().pegs + 1;
    if (is_none || (answer && answer->terms.size() > 1 && end.size() != 2 && read(end))) return true;
  }
  return false;
}

/// Removes the separator between a guess and its answer, since `->`, a dash or the stars of bold type could be taken
/// for key pegs.
Text LineParser::without_separator(Text rest) const {
  rest.remove_prefix(std::min(rest.find_first_not_of(U"*_`.-–"), rest.size()));
  const std::size_t gap = std::min(rest.find_first_not_of(U" \t\u00A0:=|)]-–—"), rest.size());
  if (gap < rest.size() && is_arrow(rest[gap])) return rest.substr(gap + 1);
  const std::size_t dash = fold(rest.substr(0, gap)).rfind(U"- ");
  const auto signs =
      std::count_if(rest.begin(), rest.end(), [](char32_t one) { return !has_any_of(U" :=|", {&one, 1}); });
  const bool is_sign = signs == rules().pegs && std::ssize(rest) >= 2 * signs && !has_any_of(rest, U"0123456789");
  return dash != Text::npos && !is_sign ? rest.substr(dash + 1)
                                        : rest.substr(std::min(rest.find_first_not_of(U" :="), rest.size()));
}

/// Adds each part of a text to the segment's answer or to its remarks. After an answer, a part in brackets or behind an
/// arrow may repeat it, add to its counts, or be a remark. Emoji after words are remarks.
void LineParser::classify_parts(Text text, Segment& segment) const {
  const std::size_t label = label_length(text);
  if (label == 0 && has_any_of(text, U"(") && read(text)) {
    segment.answer = text;
    return;
  }
  for (std::size_t start = 0, size = 0; start < text.size(); start += size) {
    size = part_length(text.substr(start));
    const Text part = text.substr(start, size);
    const bool has_answer = !segment.answer.empty();
    const bool is_apart = has_answer && (has_any_of(U"(<", part.substr(0, 1)) || is_arrow(part[0]));
    const bool is_label = part.ends_with(U':') || label_length(text.substr(start)) == size;
    const bool is_decoration = start > label && has_letters(text.substr(label, start - label)) && !has_letters(part) &&
                               !has_any_of(part, U"0123456789");
    if (is_apart && read(part) && read(part) == read(segment.answer)) continue;
    const bool is_remark = part.starts_with(U'(') && has_letters(part) && !counts_pegs(part) && !read(part);
    if (!is_label && !is_decoration && !is_remark &&
        (is_apart ? counts_pegs(part) : looks_like_answer(part) || (has_answer && is_continuation(part)))) {
      segment.answer += part;
    } else if (!words_in(part).empty()) {
      segment.remarks.emplace_back(part);
    }
  }
}

/// Finds the guess of a line. It is the first code, unless the second is called the guess, as in
/// `Secret 1234, guess 4321`.
std::optional<Text> LineParser::guess_in(Text line) const {
  const auto first = finder_.code_in(line);
  const Text rest = first ? text_after(line, *first) : U"";
  const auto code = finder_.code_in(rest);
  const auto second = code ? code : finder_.damaged_code_in(rest);
  const Words between = words_in(second ? text_before(rest, *second) : U"");
  return has_sense(between, {Sense::guess}) && !has_sense(between, {Sense::number}) && between.size() < 4 ? code
                                                                                                          : first;
}

/// Finds a guess that is not a valid code. A row of `BoardText::rows` (`is_apart`) always has a guess, so as a last
/// resort it is the text before the `=`.
std::optional<Text> LineParser::damaged_guess_in(Text line, bool is_apart) const {
  const auto damaged =
      is_apart || !looks_like_answer(line) || !parse(line) ? finder_.damaged_code_in(line) : std::nullopt;
  const Text left = line.substr(0, line.find(U'='));
  const bool is_equation = !has_letters(line) && left != line && !words_in(left).empty();
  return !damaged && (is_apart || is_equation) ? left : damaged;
}

/// Looks for a row's answer before its guess, for when nothing follows the guess.
void LineParser::take_answer_from_prefix(Segment& row) const {
  if (has_letters(row.prefix) && counts_pegs(row.prefix) && !has_sense(words_in(row.prefix), {Sense::seek}))
    classify_parts(std::exchange(row.prefix, U""), row);
  const bool follows_numbers = row.number > 0 && words_in(row.prefix).size() == 2 && !has_letters(row.prefix);
  // a placeholder: `label_columns` reads the numbers
  if (follows_numbers && !has_any_of(row.prefix, U".:/-")) row.answer = U";";
}

Segment LineParser::segment_of(Text typed, std::size_t number) const {
  Segment segment{Segment::Kind::note, number, std::u32string(typed)};
  const std::u32string hyphenated = finder_.spellings().with_hyphens(segment.text);
  const Text line = hyphenated;
  std::optional<Text> guess = guess_in(line);
  segment.has_code = guess.has_value();
  if (!guess) guess = damaged_guess_in(line, number == 0);
  const Text after = guess ? without_separator(text_after(line, *guess)) : without_arrow(line);
  classify_parts(after, segment);
  if (!guess) {
    if (!segment.answer.empty() || ends_like_row(line)) segment.kind = Segment::Kind::unpaired;
    return segment;
  }
  if (!segment.has_code && number > 0 && segment.answer.empty() && ends_like_row(line))
    return {Segment::Kind::unpaired, number, segment.text};
  segment.prefix = text_before(line, *guess);
  segment.guess = finder_.without_emphasis(*guess);
  const auto second_code = segment.answer.empty() ? std::nullopt : finder_.code_in(after);
  segment.has_second_code =
      second_code && second_code != guess && text_after(after, *second_code).find(segment.answer) != Text::npos;
  const Words rest = words_in(after);
  if (rest.size() == 1 && (after.starts_with(U";;") || after.starts_with(U",,") || after.starts_with(U"\t\t")))
    segment.has_code &= !rest[0].is_numeral();
  if (rest.empty() && !has_any_of(after, U"-*·")) segment.answer.clear();
  if (rest.empty()) take_answer_from_prefix(segment);
  // Whatever follows a code is taken as its answer, even if unreadable, unless the code stands within a sentence.
  const bool leads =
      number == 0 || !has_sense(words_in(segment.prefix), {Sense::unknown, Sense::title, Sense::code, Sense::filler});
  const bool is_remark = rest.empty() || after.starts_with(U'(') || after.starts_with(U" (");
  if (segment.answer.empty() && !is_remark) {
    if (!leads && rest[0].sense > Sense::wrong) return {Segment::Kind::note, number, segment.text};
    segment.answer = after;
    segment.remarks.clear();
  }
  segment.kind = Segment::Kind::row;
  return segment;
}

std::vector<std::u32string> LineParser::clues_in(Text line) const {
  const auto first = finder_.code_in(line);
  const auto second = first ? finder_.code_in(text_after(line, *first)) : std::nullopt;
  if (!second) return {std::u32string(line)};
  const Text between = text_before(text_after(line, *first), *second);
  std::vector<std::u32string> pieces;
  if (const std::vector<Text> sentences = sentences_in(line); sentences.size() > 1) {
    for (const Text sentence : sentences) pieces.emplace_back(sentence);
  } else if (is_ascii_digit(first->front()) && answer_words(between, 0).empty() &&
             has_letters(text_after(line, *second)) && looks_like_answer(text_after(line, *second))) {
    // Several guesses share the one answer that follows the last of them.
    Text clue = text_after(line, *second);
    while (const auto next = finder_.code_in(clue)) clue = text_after(clue, *next);
    pieces = {std::u32string(text_before(line, between)).append(clue), std::u32string(text_after(line, between))};
  } else if (counts_pegs(text_before(line, *first)) && counts_pegs(between)) {
    // Each clue stands before its guess.
    pieces = {std::u32string(text_before(line, between)), std::u32string(text_after(line, *first))};
  } else if (counts_pegs(between) || (words_in(between).size() > 1 && read(between))) {
    Text head = text_before(line, *second);
    for (const Word& word : words_in(between)) {
      if (word.is({Sense::row, Sense::guess})) head = text_before(line, between.substr(word.start));
    }
    pieces = {std::u32string(head), std::u32string(text_after(line, head))};
  } else {
    return {std::u32string(line)};
  }
  std::vector<std::u32string> clues;
  for (const std::u32string& piece : pieces) {
    for (std::u32string& clue : clues_in(piece)) clues.push_back(std::move(clue));
  }
  return clues;
}

}  // namespace mastermind
