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

/// What sentences call a game's symbols: colours, digits or letters.
enum class Noun : std::uint8_t { color, digit, letter };
constexpr std::array<std::string_view, 3> names_of(Noun /*tag*/) { return {"color", "digit", "letter"}; }

/// A piece of a translated message: either plain words, or the names of pegs, which a front end may draw instead.
struct Phrase {
  std::string text;
  std::vector<std::uint8_t> pegs{};  ///< The pegs that `text` names, as indices in the palette. Empty for plain words.

  friend bool operator==(const Phrase&, const Phrase&) = default;
};

/// A sentence that is not translated yet: a key of the catalogues in locales/, with its named arguments.
///
///     Message("rules.too_few_colors").with("pegs", 7).with("colors", 6).in(Language::french)
///
/// In a catalogue, `{name}` stands for an argument and `{name|one|many}` picks a form by that argument's number.
/// `<colour/digit/letter>` picks one by the Noun that the message is `about`.
class Message {
 public:
  explicit Message(std::string key);

  /// Makes a message of literal text, such as a user's. It is never read as a pattern, and its control characters are
  /// replaced.
  static Message text(std::string_view text);
  /// Makes a number that is printed with the language's decimal mark.
  static Message decimal(double value, int decimals);
  /// Makes a message that names pegs. It holds their colours, their text in each language, and the palette that the
  /// colours index.
  static Message pegs(std::vector<std::uint8_t> colors, std::string_view english, std::string_view french,
                      std::vector<std::string> palette = {});
  /// Joins the items as "a, b and c".
  static Message all_of(std::vector<Message> items);
  /// Joins the items as "a, b or c".
  static Message one_of(std::vector<Message> items);

  /// Returns a copy with one more argument, which replaces `{name}` in the pattern.
  [[nodiscard]] Message with(std::string name, Message value) const;
  [[nodiscard]] Message with(std::string name, std::string_view value) const;
  [[nodiscard]] Message with(std::string name, std::integral auto value) const {
    return with(std::move(name), text(std::to_string(value)));
  }

  /// Returns a copy that calls symbols by `noun`. Its arguments do too, unless they were given a noun of their own.
  [[nodiscard]] Message about(Noun noun) const;
  /// Returns a copy that starts with a capital. Only an unaccented first letter is changed.
  [[nodiscard]] Message capitalised() const;

  [[nodiscard]] const std::string& key() const { return text_; }
  /// Translates the message.
  [[nodiscard]] std::string in(Language language) const;
  /// Translates the message as `in` does, but splits the text wherever it names pegs.
  [[nodiscard]] std::vector<Phrase> phrases(Language language) const;
  /// The palette of the pegs that the message names, which a front end needs to draw them. Empty if it names none.
  [[nodiscard]] std::vector<std::string> palette() const;

 private:
  enum class Kind : std::uint8_t { catalogued, literal, decimal, pegs };

  Message(Kind kind, std::string text);
  static Message list(const char* last_separator, std::vector<Message> items);
  void write(Language language, Noun noun, std::vector<Phrase>& phrases) const;
  void write_pattern(Language language, Noun noun, std::vector<Phrase>& phrases) const;

  Kind kind_;
  std::string text_;                // the catalogue key, or the text of a literal or a number
  std::string name_;                // this message's name as an argument of another
  std::vector<Message> arguments_;  // for Kind::pegs, the English text and then the French
  std::vector<std::uint8_t> pegs_;
  // The palette is shared because each call of `with` copies the message.
  std::shared_ptr<const std::vector<std::string>> palette_;
  std::optional<Noun> noun_;
  bool is_capitalised_ = false;
};

}  // namespace mastermind
