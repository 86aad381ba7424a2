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

// Reads a board, that is, the guesses and answers that a person types, pastes or opens for the assistant or the review.
// docs/assistant.md has every form. Text that the reader cannot account for becomes a question. The guesses that it
// returns are legal, but answers may be impossible, as in `read_feedback`: the coach explains those better than a
// refusal could.

namespace mastermind {

inline constexpr std::size_t max_rows = max_turns;
inline constexpr std::size_t max_row_file_lines = 10'000;
inline constexpr std::size_t max_row_file_bytes = std::size_t{1} << 20;

/// The rules that the caller expects a board to follow, and the preset that they come from.
struct StatedRules {
  Preset preset = Preset::classic;
  Rules rules{};
};

/// The user's replies, by the `id` of a Question or a ReadLine. A reply whose ID matches nothing in the text is
/// ignored.
using Replies = std::map<std::string, std::string>;

struct BoardText {
  std::string file{};               ///< A file's bytes, or pasted text.
  std::vector<std::string> rows{};  ///< Separate rows, as from a command line. They follow the file's.
  Replies replies{};
};

/// One unit of a board (a line, one of several clues on a line, or the lines of one turn), and how it was read.
struct ReadLine {
  /// What became of the line. A line that says something about the game is `applied` if the advice takes it into
  /// account, and otherwise `unapplied`. An `asked` line is waiting for a reply.
  enum class Use : std::uint8_t { row, skipped, applied, unapplied, asked };

  /// The line's key in Replies. The reply is a row to read instead, or `out` to leave the line out.
  std::string id;
  std::size_t number = 0;  ///< The line's number in the file, from 1, or 0 for a row of `BoardText::rows`.
  std::string text{};      ///< The line without control characters, cut short if it is very long.
  Use use = Use::skipped;
  std::optional<Code> guess{};
  std::optional<Feedback> answer{};
  bool is_bare = false;  ///< The answer is numbers without labels, which a game may mean in the other order.
};
constexpr std::array<std::string_view, 5> names_of(ReadLine::Use /*tag*/) {
  return {"row", "skipped", "applied", "unapplied", "asked"};
}

/// Something that the reader must ask the user before it can read the board.
struct Question {
  struct Choice {
    std::string reply;
    Message words;
  };

  std::string id;
  std::size_t line = 0;  ///< The index in `BoardReading::lines` of the first line that the question is about.
  Message words;
  std::vector<Choice> choices{};
  std::optional<Message> typing{};  ///< Says what the user may type instead of a choice, if anything.
  std::string reply{};              ///< The user's reply, or empty if there is none yet.

  /// Looks up this question's reply, and sets `reply` if it is one of the choices. Returns the index of that choice, or
  /// else `choices.size()`.
  std::size_t take_reply(const Replies& replies);
};

/// A title, header, comment or sentence that was not read as a row. Blank lines and a table's borders are not listed.
struct SkippedLine {
  std::size_t number = 0;  ///< The line's number in the file, from 1.
  std::string text;        ///< The line without control characters, cut short if it is long.
};

struct BoardReading {
  Preset preset = Preset::classic;
  Rules rules{};  ///< The stated rules, unless the text or a reply gives others.
  std::vector<Row> rows{};
  std::vector<SkippedLine> skipped{};
  std::optional<Message> assumed{};  ///< What was inferred from the text. Show it with any advice.
  /// The text's conditions on the secret that no rule can express. Show them with any advice.
  std::vector<std::string> unapplied{};
  std::vector<ReadLine> lines{};
  /// The questions in the order in which to ask them, since a reply may settle later ones.
  std::vector<Question> questions{};

  /// Returns the first question without a reply, or null. `rows` may be incomplete until it returns null.
  [[nodiscard]] const Question* open_question() const;
};

/// Rules in the form in which a player would ask for them, that is, the arguments of `make_rules`.
struct FittingRules {
  Preset preset = Preset::classic;
  RuleOverrides overrides{};
};

/// Expresses a game's rules as its preset and the overrides that differ from it.
FittingRules as_choice(const StatedRules& game);

/// The error for a board that cannot be read. Its message names the line or the row at fault, if there is one.
class BoardError : public Error {
 public:
  BoardError(Message message, bool in_file, std::size_t number, std::vector<FittingRules> fitting = {})
      : Error(std::move(message)),
        in_file_(in_file),
        number_(number),
        fitting_(std::make_shared<const std::vector<FittingRules>>(std::move(fitting))) {}

  /// True if the cause is in the file, which a front end may want to name, and false if it is in `BoardText::rows`.
  [[nodiscard]] bool in_file() const { return in_file_; }
  /// The number of the line at fault, or if not `in_file()`, of the row among all the rows. It is 0 if no single one is
  /// at fault.
  [[nodiscard]] std::size_t number() const { return number_; }
  /// Other rules under which the board could be read, from `fitting_rules`. Empty if other rules would not help.
  [[nodiscard]] const std::vector<FittingRules>& fitting() const { return *fitting_; }

 private:
  bool in_file_;
  std::size_t number_;
  // The pointer is shared so that copying the exception cannot throw.
  std::shared_ptr<const std::vector<FittingRules>> fitting_;
};

/// Reads as much of a board as it can, and returns questions about the rest. Call it again with the answers in
/// `text.replies`. Unless `rules_were_chosen`, the text may replace the stated rules, as a lock riddle does. Throws
/// BoardError only if the input is not text, exceeds a limit, or has text but no row.
BoardReading study_board(const StatedRules& stated, bool rules_were_chosen, const BoardText& text, Language language);

/// Reads a board as `study_board` does, for a caller that cannot ask questions. Throws BoardError if any question has
/// no reply.
BoardReading read_board(const StatedRules& stated, bool rules_were_chosen, const BoardText& text, Language language);

/// Reads only the rows of a board, as `read_board` does. It also throws Error if the text states other rules.
std::vector<Row> read_rows(const Rules& rules, const BoardText& text, Language language);

/// Words a question together with the line that it is about, as in `Line 3, "1 2 +": What does "+" count?`.
Message in_place(const BoardReading& board, const Question& question);

/// Finds up to three other rules, nearest first, under which the text raises no question and every answer is possible.
/// The result is empty if the stated rules already do that, or if the text is longer than 16 KiB.
std::vector<FittingRules> fitting_rules(const StatedRules& stated, const BoardText& text, Language language);

/// Whether an answer is numbers without labels, which a game may mean in the other order. Words and key pegs say what
/// they count, so they are not bare. Throws Error if the answer cannot be read.
bool is_bare_answer(const Rules& rules, std::string_view typed, Language language);

}  // namespace mastermind
