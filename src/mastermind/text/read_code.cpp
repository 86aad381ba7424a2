#include "mastermind/text/read_code.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/spellings.hpp"
#include "mastermind/text/symbols.hpp"

namespace mastermind {
namespace {

/// The text between two separators of a typed code: one peg, or several run together.
struct TypedWord {
  std::u32string typed;
  std::u32string folded;
};

class CodeReader {
 public:
  CodeReader(const Rules& rules, const Spellings& spellings, bool hidden)
      : rules_(rules), spellings_(spellings), hidden_(hidden) {}

  [[nodiscard]] bool spells_code(std::string_view typed) const {
    if (code_from_text(rules_, trim(typed)) || !readings(split(typed)).empty()) return true;
    const auto digits = shifted_digits(typed);
    return digits && !readings(split(*digits)).empty();
  }

  [[nodiscard]] Code read(std::string_view typed, Role role) const {
    require_short(typed);
    const Code code = read_pegs(typed);
    const std::optional<Color> repeated = repeated_color(code);
    if (!repeated || rules_.may_repeat(role)) return code;
    if (hidden_) throw Error(Message("code.hidden_repeat").about(noun_of(rules_.palette)));
    throw Error(Message(role == Role::secret ? "code.repeat_in_secret" : "code.repeat_in_guess")
                    .with("color", color_words(rules_, *repeated)));
  }

  [[nodiscard]] PartialCode read_begun(std::string_view typed) const {
    if (typed.size() > max_typed_bytes) return {.is_readable = false};
    PartialCode plain = read_prefix(split(typed));
    const auto digits = shifted_digits(typed);
    if (!digits || (plain.is_readable && !plain.pegs.empty())) return plain;
    const PartialCode shifted = read_prefix(split(*digits));
    return shifted.pegs.empty() ? plain : shifted;
  }

 private:
  [[nodiscard]] Code read_pegs(std::string_view typed) const {
    // Canonical text comes first: it works even for a stored palette whose names differ only by case.
    if (const auto canonical = code_from_text(rules_, trim(typed))) return *canonical;
    std::vector<TypedWord> words = split(typed);
    std::vector<Code> codes = readings(words);
    if (const auto digits = shifted_digits(typed); digits && codes.empty()) {
      codes = readings(split(*digits));
      // An error about `&é"` should count three digits rather than blame the `&`. Punctuation alone is left as typed.
      if (!words.empty() && spellings_.meanings(U"1").size() == 1) words = split(*digits);
    }
    if (codes.size() == 1) return codes.front();
    if (codes.size() > 1) throw Error(Message("code.run_together"));

    int given = 0;
    for (const TypedWord& word : words) given += count_pegs(word);
    throw Error(Message("code.wrong_length").with("pegs", rules_.pegs).with("given", given));
  }

  [[nodiscard]] std::vector<TypedWord> split(std::string_view typed) const {
    std::vector<TypedWord> words(1);
    for (const char32_t character : spellings_.with_hyphens(decode_utf8(typed))) {
      const std::u32string folded = fold(std::u32string{character});
      if (folded.size() == 1 && spellings_.is_separator(folded.front())) {
        words.emplace_back();
      } else {
        words.back().typed += character;
        words.back().folded += folded;
      }
    }
    std::erase_if(words,
                  [this](const TypedWord& word) { return word.folded.empty() || spellings_.joins_pegs(word.folded); });
    return words;
  }

  /// The codes of the right length that the words can spell. It returns two at most, which is enough to show an
  /// ambiguity.
  [[nodiscard]] std::vector<Code> readings(const std::vector<TypedWord>& words) const {
    std::vector<Code> codes(1);
    for (const TypedWord& word : words) {
      // Among other words `ro` is one peg, rouge. As the only word it may be two, rouge and orange.
      const std::vector<Color> colors = spellings_.meanings(word.folded);
      const bool one_peg = colors.size() == 1 && (words.size() > 1 || rules_.pegs == 1);
      std::vector<Code> longer;
      if (one_peg) extend(codes, colors.front(), longer);
      codes = one_peg ? longer : extend_by_run(codes, word.folded);
    }
    std::erase_if(codes, [this](const Code& code) { return code.size() != rules_.pegs; });
    return codes;
  }

  /// Extends each code by the pegs that `run` spells. Every way of splitting it is tried, since `1112` has several when
  /// the palette goes up to 12.
  [[nodiscard]] std::vector<Code> extend_by_run(const std::vector<Code>& codes, std::u32string_view run) const {
    std::vector<std::vector<Code>> ending_at(run.size() + 1);
    ending_at.front() = codes;
    for (std::size_t start = 0; start < run.size(); ++start) {
      if (ending_at[start].empty()) continue;
      for (const auto& [text, color] : spellings_.joinable()) {
        if (run.substr(start).starts_with(text)) extend(ending_at[start], color, ending_at[start + text.size()]);
      }
    }
    return ending_at.back();
  }

  /// Adds to `longer` each of `codes` with one more peg, keeping two of each length at most.
  void extend(const std::vector<Code>& codes, Color color, std::vector<Code>& longer) const {
    for (Code code : codes) {
      if (code.size() == rules_.pegs) continue;
      code.push_back(color);
      const auto as_long = [&](const Code& other) { return other.size() == code.size(); };
      const bool is_new = std::find(longer.begin(), longer.end(), code) == longer.end();
      if (is_new && std::count_if(longer.begin(), longer.end(), as_long) < 2) longer.push_back(code);
    }
  }

  /// Counts the pegs that a word spells. Throws Error if it is not made of colours.
  [[nodiscard]] int count_pegs(const TypedWord& word) const {
    const PartialCode cut = split_word(word.folded, false);
    if (!cut.is_readable) throw Error(refusal(faulty_part(word)));
    return static_cast<int>(cut.pegs.size());
  }

  /// Splits a word into pegs, taking the longest match each time. With `may_go_on`, the word may end in an unfinished
  /// name.
  [[nodiscard]] PartialCode split_word(std::u32string_view word, bool may_go_on) const {
    if (const std::vector<Color> colors = spellings_.meanings(word); colors.size() == 1) return {colors};
    const auto& pieces = spellings_.joinable();
    PartialCode cut;
    for (std::u32string_view rest = word; !rest.empty();) {
      if (const std::vector<Color> colors = may_go_on ? colors_begun_by(rest) : std::vector<Color>{}; !colors.empty()) {
        if (colors.size() == 1) cut.pegs.push_back(colors.front());
        break;
      }
      const auto piece = std::find_if(pieces.begin(), pieces.end(),
                                      [&](const Spellings::Spelling& other) { return rest.starts_with(other.text); });
      if (piece == pieces.end()) return {cut.pegs, false};
      cut.pegs.push_back(piece->color);
      rest.remove_prefix(piece->text.size());
    }
    return cut;
  }

  [[nodiscard]] std::vector<Color> colors_begun_by(std::u32string_view start) const {
    std::vector<Color> colors = spellings_.meanings(start);
    if (!colors.empty()) return colors;
    for (const auto& [text, color] : spellings_.joinable()) {
      if (text.starts_with(start) && std::count(colors.begin(), colors.end(), color) == 0) colors.push_back(color);
    }
    return colors;
  }

  [[nodiscard]] PartialCode read_prefix(const std::vector<TypedWord>& words) const {
    PartialCode code;
    for (const TypedWord& word : words) {
      PartialCode cut = split_word(word.folded, false);
      if (!cut.is_readable && &word == &words.back()) cut = split_word(word.folded, true);
      code.is_readable = cut.is_readable;
      // In an unreadable word, the 1 and 2 of `127` still count as pegs, but the r of `rouje` does not.
      if (cut.is_readable || !has_long_names(rules_))
        code.pegs.insert(code.pegs.end(), cut.pegs.begin(), cut.pegs.end());
      if (!cut.is_readable) break;
    }
    return code;
  }

  /// The part of an unreadable word to name in the error: the 7 of `1237` and the b of `brvj`, but the whole of
  /// `rouje`.
  [[nodiscard]] std::u32string faulty_part(const TypedWord& word) const {
    std::u32string unknown;
    std::u32string doubtful;
    for (const char32_t character : word.typed) {
      const std::u32string folded = fold(std::u32string{character});
      const std::size_t meanings = folded.empty() ? 1 : spellings_.meanings(folded).size();
      if (meanings == 0) unknown += character;
      if (meanings > 1) doubtful += character;
    }
    if (!unknown.empty()) return has_long_names(rules_) || unknown == word.typed ? word.typed : unknown.substr(0, 1);
    return doubtful.empty() ? word.typed : doubtful.substr(0, 1);
  }

  [[nodiscard]] Message refusal(const std::u32string& typed) const {
    std::vector<Message> choices;
    for (const Color color : spellings_.meanings(fold(typed))) choices.push_back(color_words(rules_, color));
    const std::string quoted = excerpt(encode_utf8(typed), max_color_name_length);
    if (choices.size() > 1) {
      const Message doubt =
          hidden_ ? Message("code.hidden_ambiguous")
                  : Message("code.ambiguous").with("typed", quoted).with("choices", Message::one_of(choices));
      return doubt.with("forms", describe_short_forms(rules_.palette));
    }
    const Noun noun = noun_of(rules_.palette);
    const Message palette = describe_palette(rules_.palette);
    if (hidden_) return Message("code.hidden_unknown").about(noun).with("palette", palette);
    if (const auto meant = spellings_.nearest(fold(typed))) {
      return Message("code.misspelt").with("typed", quoted).with("color", color_words(rules_, *meant));
    }
    return Message("code.unknown").about(noun).with("typed", quoted).with("palette", palette);
  }

  const Rules& rules_;
  const Spellings& spellings_;
  bool hidden_;
};

}  // namespace

Code read_code(const Rules& rules, std::string_view typed, Role role) {
  return CodeReader(rules, Spellings(rules.palette), false).read(typed, role);
}

PartialCode read_partial_code(const Rules& rules, std::string_view typed) {
  return CodeReader(rules, Spellings(rules.palette), false).read_begun(typed);
}

bool spells_code(const Rules& rules, const Spellings& spellings, std::string_view typed) {
  return typed.size() <= max_typed_bytes && CodeReader(rules, spellings, false).spells_code(typed);
}

Code read_suspect(Rules rules, std::string_view typed) {
  rules.repeats = Repeats::both;
  return read_code(rules, typed, Role::guess);
}

Code read_hidden_secret(const Rules& rules, std::string_view typed) {
  return CodeReader(rules, Spellings(rules.palette), true).read(typed, Role::secret);
}

}  // namespace mastermind
