#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mastermind {

enum class Language : std::uint8_t { english, french };
constexpr std::array<std::string_view, 2> names_of(Language /*tag*/) { return {"en", "fr"}; }

/// What a game's symbols are called.
enum class Noun : std::uint8_t { color, digit, letter };
constexpr std::array<std::string_view, 3> names_of(Noun /*tag*/) { return {"color", "digit", "letter"}; }

/// A piece of a sentence: words, or words that name pegs, which a front end may draw instead.
struct Phrase {
  std::string text;
  std::vector<std::uint8_t> pegs{};  ///< Places in the palette.

  friend bool operator==(const Phrase&, const Phrase&) = default;
};

/// Something to tell a person, in no language yet: a key of the catalogues in locales/ and its named arguments.
///
///     Message("rules.too_few_colors").with("pegs", 7).with("colors", 6).in(Language::french)
///
/// In a catalogue, `{name}` stands for an argument and `{name|one|many}` picks a form by that argument's number.
/// `<colour/digit/letter>` picks one by the Noun that the message is `about`.
class Message {
 public:
  explicit Message(std::string key);

  /// Users' text: it is never read as a pattern, and its control characters are replaced.
  static Message text(std::string_view text);
  /// A number with the language's decimal mark.
  static Message decimal(double value, int decimals);
  /// Pegs, with their text in each language, and the names of the palette that they come from.
  static Message pegs(std::vector<std::uint8_t> colors, std::string_view english, std::string_view french,
                      std::vector<std::string> palette = {});
  /// "a, b and c".
  static Message all_of(std::vector<Message> items);
  /// "a, b or c".
  static Message one_of(std::vector<Message> items);

  [[nodiscard]] Message with(std::string name, Message value) const;
  [[nodiscard]] Message with(std::string name, std::string_view value) const;
  [[nodiscard]] Message with(std::string name, std::integral auto value) const {
    return with(std::move(name), text(std::to_string(value)));
  }

  /// It holds for the arguments too, unless they have their own.
  [[nodiscard]] Message about(Noun noun) const;
  /// With its first letter raised, if that is an unaccented one.
  [[nodiscard]] Message capitalised() const;

  [[nodiscard]] const std::string& key() const { return text_; }
  [[nodiscard]] std::string in(Language language) const;
  /// The same text, cut around its pegs.
  [[nodiscard]] std::vector<Phrase> phrases(Language language) const;
  /// That of its pegs, which is all that it takes to draw them. Empty if it has none.
  [[nodiscard]] std::vector<std::string> palette() const;

 private:
  enum class Kind : std::uint8_t { catalogued, literal, decimal, pegs };

  Message(Kind kind, std::string text);
  static Message list(const char* last_separator, std::vector<Message> items);
  void write(Language language, Noun noun, std::vector<Phrase>& phrases) const;
  void write_pattern(Language language, Noun noun, std::vector<Phrase>& phrases) const;

  Kind kind_;
  std::string text_;                // the key, or the text itself
  std::string name_;                // under which the enclosing message knows this one
  std::vector<Message> arguments_;  // for pegs, their text in each language
  std::vector<std::uint8_t> pegs_;
  std::shared_ptr<const std::vector<std::string>> palette_;  // shared, as each `with` copies a message
  std::optional<Noun> noun_;
  bool is_capitalised_ = false;
};

}  // namespace mastermind
