#include "mastermind/text/read_palette.hpp"

#include <algorithm>
#include <string>

#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind {
namespace {

/// Trims a text, and removes one pair of brackets or quotes around it. `pairs` lists each opening mark followed by its
/// closing mark.
std::string unwrap(std::string_view typed, std::u32string_view pairs) {
  const std::u32string text = decode_utf8(trim(typed));
  for (; text.size() > 2 && !pairs.empty(); pairs.remove_prefix(2)) {
    const std::u32string inside = text.substr(1, text.size() - 2);
    const bool enclosed = fold(std::u32string{text.front(), text.back()}) == pairs.substr(0, 2);
    // In `'a', 'b'` the outer quotes are not a pair, and in `[,]` the brackets are the names.
    if (enclosed && fold(inside).find(pairs[1]) == std::u32string::npos && inside.front() != ',') {
      return trim(encode_utf8(inside));
    }
  }
  return encode_utf8(text);
}

void require_distinct_when_typed(const Palette& palette) {
  for (auto name = palette.begin(); name != palette.end(); ++name) {
    const std::u32string folded = fold(*name);
    if (folded.empty()) throw Error(Message("rules.empty_name"));
    if (folded.find_first_of(U",;=") != std::u32string::npos) {
      throw Error(Message("rules.separator_in_name").with("name", *name));
    }
    const auto twin =
        std::find_if(palette.begin(), name, [&](const std::string& other) { return fold(other) == folded; });
    if (twin != name) throw Error(Message("text.similar_names").with("first", *twin).with("second", *name));
  }
}

}  // namespace

Palette read_palette(std::string_view typed) {
  require_short(typed);
  if (encode_utf8(decode_utf8(typed)) != typed) throw Error(Message("text.palette_not_utf8"));
  const std::string list = unwrap(typed, U"[]\"\"''");
  Palette palette;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    const std::string name = unwrap(list.substr(start, end - start), U"\"\"''");
    palette.push_back(encode_utf8(hyphenated(decode_utf8(name))));
    start = end + 1;
  }
  if (palette.size() == 1) throw Error(Message("text.one_name"));
  validate({.palette = palette});
  require_distinct_when_typed(palette);
  return palette;
}

}  // namespace mastermind
