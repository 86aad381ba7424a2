#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/base/error.hpp"
#include "mastermind/rules/presets.hpp"

// All that a person brings to the assistant or the review, read in one call; docs/assistant.md has every form. What
// the grammar does not account for becomes a question. Guesses are legal, but answers may be impossible, as in
// `read_feedback`: the coach has more to say about those than a refusal would.

namespace mastermind {

inline constexpr std::size_t max_rows = max_turns;
inline constexpr std::size_t max_row_file_lines = 10'000;
inline constexpr std::size_t max_row_file_bytes = std::size_t{1} << 20;

struct StatedRules {
  Preset preset = Preset::classic;
  Rules rules{};
};

/// By the `id` of a question or of a line. Those that the text has no use for are ignored.
using Replies = std::map<std::string, std::string>;

struct BoardText {
  std::string file{};               ///< A file's bytes, or pasted text.
  std::vector<std::string> rows{};  ///< Rows given one by one, which come after the file's.
  Replies replies{};
};

/// A line, one of the clues on a line, or the lines of one turn, and what became of it.
struct ReadLine {
  /// `applied` and `unapplied` are what a text says of its game, with and without an effect on the advice.
  enum class Use : std::uint8_t { row, skipped, applied, unapplied, asked };

  std::string id;          ///< A reply to it is a row to read in its place, or `out` to leave it out.
  std::size_t number = 0;  ///< In the file, from 1. It is 0 for a row given apart.
  std::string text{};      ///< Safe to show, and cut short if it is very long.
  Use use = Use::skipped;
  std::optional<Code> guess{};
  std::optional<Feedback> answer{};
  bool is_bare = false;  ///< Its answer is numbers alone, which a game may mean in the other order.
};
constexpr std::array<std::string_view, 5> names_of(ReadLine::Use /*tag*/) {
  return {"row", "skipped", "applied", "unapplied", "asked"};
}

struct Question {
  struct Choice {
    std::string reply;
    Message words;
  };

  std::string id;
  std::size_t line = 0;  ///< The index of the first line that it is about.
  Message words;
  std::vector<Choice> choices{};
  std::optional<Message> typing{};  ///< What may be typed in place of a choice, if anything.
  std::string reply{};              ///< Empty while it is open.

  /// Sets `reply` if it is one of the choices. Returns its index, or else their number.
  std::size_t take_reply(const Replies& replies);
};

/// A title, header, comment or sentence. Blank lines and the rules of a table are not worth listing.
struct SkippedLine {
  std::size_t number = 0;  ///< From 1.
  std::string text;        ///< Safe to show, and cut short if it is long.
};

struct BoardReading {
  Preset preset = Preset::classic;
  Rules rules{};  ///< Those stated, unless the text or a reply gives others.
  std::vector<Row> rows{};
  std::vector<SkippedLine> skipped{};
  std::optional<Message> assumed{};      ///< What was inferred from the text. It must be shown with any advice.
  std::vector<std::string> unapplied{};  ///< Conditions on the secret that no rule can express. So must these.
  std::vector<ReadLine> lines{};
  std::vector<Question> questions{};  ///< In the order in which to ask them, since a reply may settle later ones.

  /// The first that has no reply. The rows are not whole until there is none.
  [[nodiscard]] const Question* open_question() const;
};

/// Rules as a player would ask for them: `make_rules(preset, overrides)`.
struct FittingRules {
  Preset preset = Preset::classic;
  RuleOverrides overrides{};
};

FittingRules as_choice(const StatedRules& game);

/// The message names the line or the row at fault, if there is one.
class BoardError : public Error {
 public:
  BoardError(Message message, bool in_file, std::size_t number, std::vector<FittingRules> fitting = {})
      : Error(std::move(message)),
        in_file_(in_file),
        number_(number),
        fitting_(std::make_shared<const std::vector<FittingRules>>(std::move(fitting))) {}

  /// Whether the cause is in the file, which a front end may want to name, or in a row given apart.
  [[nodiscard]] bool in_file() const { return in_file_; }
  /// Of the file's line, or of the row among all the rows. It is 0 if no single one is at fault.
  [[nodiscard]] std::size_t number() const { return number_; }
  /// As `fitting_rules` gives them. Empty if other rules would not help.
  [[nodiscard]] const std::vector<FittingRules>& fitting() const { return *fitting_; }

 private:
  bool in_file_;
  std::size_t number_;
  std::shared_ptr<const std::vector<FittingRules>> fitting_;  // shared, so that copying an exception cannot throw
};

/// Reads what it can, and asks about the rest; call it again with the replies. Unless `rules_were_chosen`, the text
/// may bring its own game, such as a lock riddle. Throws BoardError only if the text is past a limit or has no row.
BoardReading study_board(const StatedRules& stated, bool rules_were_chosen, const BoardText& text, Language language);

/// The same where nobody can be asked: an open question is a BoardError too.
BoardReading read_board(const StatedRules& stated, bool rules_were_chosen, const BoardText& text, Language language);

/// The same where the rules cannot change, and nothing but the rows can be kept.
std::vector<Row> read_rows(const Rules& rules, const BoardText& text, Language language);

/// A question after the line that it is about, as in `Line 3, "1 2 +": What does "+" count?`.
Message in_place(const BoardReading& board, const Question& question);

/// Up to three other rules, nearest first, under which the text raises no question and every answer is possible.
/// Empty if the stated rules are already such, or if the text is longer than 16 KiB.
std::vector<FittingRules> fitting_rules(const StatedRules& stated, const BoardText& text, Language language);

/// Whether an answer, or the answer of a row, is bare numbers, so that a game may mean them in the other order. Words
/// and key pegs say what they count. Both throw Error if the text cannot be read.
bool is_bare_answer(const Rules& rules, std::string_view typed, Language language);

}  // namespace mastermind
