#include "classroom/marks/review.hpp"

#include <cmath>
#include <cstdlib>

#include "classroom/marks/marks.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {

double rounded(double figure) { return std::round(figure * 100) / 100; }

std::optional<double> typed_number(std::string_view typed) {
  std::string text(trim(typed));
  std::replace(text.begin(), text.end(), ',', '.');
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);  // emscripten's from_chars reads only integers
  if (text.empty() || *end != '\0' || !std::isfinite(number) || std::signbit(number)) return std::nullopt;
  return number;
}

std::optional<HandMark> typed_mark(std::string_view typed, double out_of, const std::string& work) {
  if (trim(typed).empty()) return std::nullopt;
  // The teacher sees a third of 20 as 6.67, and may well type that.
  const double most = rounded(out_of);
  const std::size_t bar = typed.find('/');
  const std::optional<double> points = typed_number(typed.substr(0, bar));
  const bool is_on_scale = bar == std::string_view::npos || typed_number(typed.substr(bar + 1)) == most;
  if (!points || !is_on_scale || *points > most || rounded(*points) != *points) {
    throw Error(Message("gradebook.bad_mark").with("typed", excerpt(typed)).with("limit", figure_in_words(most)));
  }
  return HandMark{*points, *points == most ? most : out_of, work};
}

std::optional<Comment> typed_comment(std::string_view typed, const std::string& work) {
  if (decode_utf8(typed).size() > max_comment_characters) {
    throw Error(Message("gradebook.long_comment").with("limit", max_comment_characters));
  }
  std::string text;
  for (std::string line : split(typed, '\n')) {
    std::erase(line, '\r');
    std::replace(line.begin(), line.end(), '\t', ' ');
    text += printable(line) + '\n';
  }
  text = trim(text);
  return text.empty() ? std::nullopt : std::optional(Comment{text, work});
}

}  // namespace mastermind::classroom
