#include "mastermind/text/symbols.hpp"

#include <algorithm>
#include <optional>

#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/presets.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/spellings.hpp"

namespace mastermind {
namespace {

/// Translates a palette. The result is empty unless each name is that of a different named colour.
std::optional<Palette> translated_palette(const Palette& palette, Language language) {
  Palette names;
  for (const std::string& name : palette) {
    const auto is_it = [&](std::string_view french) { return french == name || english_name(french) == name; };
    const auto* const french = std::find_if(color_names.begin(), color_names.end(), is_it);
    if (french == color_names.end()) return std::nullopt;
    names.emplace_back(language == Language::french ? *french : *english_name(*french));
    if (std::count(names.begin(), names.end(), names.back()) > 1) return std::nullopt;
  }
  return names;
}

bool has_named_colors(const Rules& rules) { return translated_palette(rules.palette, Language::french).has_value(); }

/// The plural of a French colour. Orange, marron and cyan are invariable, and gris already ends in s.
std::string french_plural(const std::string& name) {
  const bool is_fixed = name == "orange" || name == "marron" || name == "cyan" || name.ends_with('s');
  return is_fixed ? name : name + 's';
}

}  // namespace

Noun noun_of(const Palette& palette) {
  const auto are_all = [&](const auto& test) {
    return std::all_of(palette.begin(), palette.end(), [&](const std::string& name) {
      const std::u32string folded = fold(name);
      return folded.size() == 1 && test(folded.front());
    });
  };
  if (are_all([](char32_t symbol) { return symbol >= U'0' && symbol <= U'9'; })) return Noun::digit;
  return are_all(is_folded_letter) ? Noun::letter : Noun::color;
}

Palette shown_palette(const Palette& palette, Language language) {
  return translated_palette(palette, language).value_or(palette);
}

Rules shown_rules(Rules rules, Language language) {
  rules.palette = shown_palette(rules.palette, language);
  return rules;
}

std::vector<std::string> shown_short_forms(const Palette& palette, Language language) {
  const Palette shown = shown_palette(palette, language);
  std::vector<std::string> forms = short_forms(shown);
  if (shown == palette) return forms;
  const Spellings spellings(palette);
  for (std::size_t color = 0; color < forms.size(); ++color) {
    std::string& form = forms[color];  // it can grow byte by byte, since the named colours are ASCII
    while (form != shown[color] && spellings.meanings(fold(form)) != std::vector{static_cast<Color>(color)}) {
      form += shown[color][form.size()];
    }
  }
  return forms;
}

Message code_words(const Rules& rules, const Code& code) {
  const auto text = [&](Language language) { return to_text(shown_rules(rules, language), code); };
  return Message::pegs({code.begin(), code.end()}, text(Language::english), text(Language::french), rules.palette);
}

Message color_words(const Rules& rules, Color color, std::size_t pegs) {
  const std::string french = shown_palette(rules.palette, Language::french)[color];
  return Message::pegs({color}, shown_palette(rules.palette, Language::english)[color],
                       pegs > 1 && has_named_colors(rules) ? french_plural(french) : french, rules.palette);
}

std::vector<Message> color_words(const Rules& rules, std::span<const Color> colors, std::size_t pegs) {
  std::vector<Message> words;
  for (const Color color : colors) words.push_back(color_words(rules, color, pegs));
  return words;
}

Message colors_as_subject(const Rules& rules, std::span<const Color> colors) {
  std::vector<Message> words = color_words(rules, colors);
  if (!has_named_colors(rules)) {
    const Message subject = Message("symbols.subject").about(noun_of(rules.palette));
    return subject.with("count", colors.size()).with("colors", Message::all_of(words));
  }
  for (Message& word : words) {
    word = Message(word.in(Language::french) == "orange" ? "symbols.the_vowel" : "symbols.the").with("color", word);
  }
  return Message::all_of(words);
}

Message colors_as_list(const Rules& rules, std::span<const Color> colors) {
  if (noun_of(rules.palette) != Noun::color) return colors_as_subject(rules, colors);
  return Message::all_of(color_words(rules, colors));
}

Message count_in_words(int count) { return Message("number." + std::to_string(count)); }

Message each_of(const Rules& rules, std::size_t colors) {
  return Message(has_named_colors(rules) ? "symbols.each_named" : "symbols.each")
      .about(noun_of(rules.palette))
      .with("count", colors);
}

Message colors_as_attribute(const Rules& rules, std::span<const Color> colors, std::size_t pegs) {
  Message words = Message::one_of(color_words(rules, colors, pegs));
  if (has_named_colors(rules)) return words;
  return Message("symbols.attribute").about(noun_of(rules.palette)).with("colors", words);
}

}  // namespace mastermind
