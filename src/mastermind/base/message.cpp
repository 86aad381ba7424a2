#include "mastermind/base/message.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "mastermind/base/catalogue.hpp"
#include "mastermind/base/utf8.hpp"

namespace mastermind {
namespace {

/// English uses the singular for 1 alone, and French for every number under 2.
bool is_singular(const std::string& number, Language language) {
  if (language == Language::english) return number == "1";
  const std::string whole = number.substr(0, number.find(','));
  return whole == "0" || whole == "1";
}

/// Replaces each `<colour/digit/letter>` of a pattern by the one word that `noun` selects.
std::string with_nouns(std::string pattern, Noun noun) {
  for (auto open = pattern.find('<'); open != std::string::npos; open = pattern.find('<', open + 1)) {
    const auto close = pattern.find('>', open);
    std::string words = pattern.substr(open + 1, close - open - 1);
    if (close == std::string::npos || std::count(words.begin(), words.end(), '/') != 2) continue;
    for (int skipped = 0; skipped < static_cast<int>(noun); ++skipped) words.erase(0, words.find('/') + 1);
    pattern.replace(open, close - open + 1, words.substr(0, words.find('/')));
  }
  return pattern;
}

}  // namespace

Message::Message(std::string key) : Message(Kind::catalogued, std::move(key)) {}

Message::Message(Kind kind, std::string text) : kind_(kind), text_(std::move(text)) {}

Message Message::text(std::string_view text) { return {Kind::literal, printable(text)}; }

Message Message::decimal(double value, int decimals) {
  if (std::round(value * std::pow(10, decimals)) == 0) value = 0;  // a tiny negative value must not print as "-0.00"
  std::string digits(std::snprintf(nullptr, 0, "%.*f", decimals, value), ' ');
  std::snprintf(digits.data(), digits.size() + 1, "%.*f", decimals, value);
  std::replace(digits.begin(), digits.end(), ',', '.');  // snprintf writes a comma in some C locales
  return {Kind::decimal, digits};
}

Message Message::pegs(std::vector<std::uint8_t> colors, std::string_view english, std::string_view french,
                      std::vector<std::string> palette) {
  Message message(Kind::pegs, "");
  message.palette_ = std::make_shared<const std::vector<std::string>>(std::move(palette));
  message.pegs_ = std::move(colors);
  message.arguments_ = {text(english), text(french)};
  return message;
}

Message Message::all_of(std::vector<Message> items) { return list("list.and", std::move(items)); }

Message Message::one_of(std::vector<Message> items) { return list("list.or", std::move(items)); }

Message Message::list(const char* last_separator, std::vector<Message> items) {
  if (items.empty()) return text("");
  Message joined = std::move(items.front());
  for (std::size_t i = 1; i < items.size(); ++i) {
    const char* separator = i + 1 == items.size() ? last_separator : "list.comma";
    joined = Message(separator).with("left", std::move(joined)).with("right", std::move(items[i]));
  }
  return joined;
}

Message Message::with(std::string name, Message value) const {
  Message extended = *this;
  value.name_ = std::move(name);
  extended.arguments_.push_back(std::move(value));
  return extended;
}

Message Message::with(std::string name, std::string_view value) const { return with(std::move(name), text(value)); }

Message Message::about(Noun noun) const {
  Message changed = *this;
  changed.noun_ = noun;
  return changed;
}

Message Message::capitalised() const {
  Message changed = *this;
  changed.is_capitalised_ = true;
  return changed;
}

std::string Message::in(Language language) const {
  std::string result;
  for (const Phrase& phrase : phrases(language)) result += phrase.text;
  return result;
}

std::vector<Phrase> Message::phrases(Language language) const {
  std::vector<Phrase> pieces;
  write(language, Noun::color, pieces);
  std::vector<Phrase> joined;
  for (Phrase& piece : pieces) {
    if (!joined.empty() && joined.back().pegs.empty() && piece.pegs.empty()) {
      joined.back().text += piece.text;
    } else if (!piece.text.empty()) {
      joined.push_back(std::move(piece));
    }
  }
  return joined;
}

std::vector<std::string> Message::palette() const {
  if (palette_) return *palette_;
  for (const Message& argument : arguments_) {
    if (std::vector<std::string> names = argument.palette(); !names.empty()) return names;
  }
  return {};
}

void Message::write(Language language, Noun noun, std::vector<Phrase>& phrases) const {
  const std::size_t start = phrases.size();
  if (kind_ == Kind::catalogued) {
    write_pattern(language, noun_.value_or(noun), phrases);
  } else {
    std::string text = kind_ == Kind::pegs ? arguments_.at(static_cast<std::size_t>(language)).text_ : text_;
    if (kind_ == Kind::decimal && language == Language::french) std::replace(text.begin(), text.end(), '.', ',');
    phrases.push_back({std::move(text), pegs_});
  }
  if (!is_capitalised_) return;
  const auto first = std::find_if(phrases.begin() + static_cast<std::ptrdiff_t>(start), phrases.end(),
                                  [](const Phrase& phrase) { return !phrase.text.empty(); });
  if (first != phrases.end() && first->text[0] >= 'a' && first->text[0] <= 'z') first->text[0] += 'A' - 'a';
}

void Message::write_pattern(Language language, Noun noun, std::vector<Phrase>& phrases) const {
  const std::string whole = with_nouns(catalogue_pattern(language, text_), noun);
  std::string_view pattern = whole;
  for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const auto close = pattern.find('}', open);
    phrases.push_back({std::string(pattern.substr(0, open))});
    const std::string_view placeholder = pattern.substr(open + 1, close - open - 1);
    pattern.remove_prefix(close + 1);

    const auto bar = placeholder.find('|');
    const auto argument = std::find_if(arguments_.begin(), arguments_.end(),
                                       [&](const Message& other) { return other.name_ == placeholder.substr(0, bar); });
    if (argument == arguments_.end()) throw std::logic_error(text_ + " lacks {" + std::string(placeholder) + "}");
    if (bar == std::string_view::npos) {
      argument->write(language, noun, phrases);
      continue;
    }
    const std::string_view forms = placeholder.substr(bar + 1);
    const auto middle = forms.find('|');
    phrases.push_back({std::string(is_singular(argument->in(language), language) ? forms.substr(0, middle)
                                                                                 : forms.substr(middle + 1))});
  }
  phrases.push_back({std::string(pattern)});
}

}  // namespace mastermind
