#include <gtest/gtest.h>

#include <array>

#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/text/describe.hpp"
#include "text/boards_read.hpp"

// A board written in a style drawn at random, whose questions are answered truthfully, gives exactly its rows.

namespace mastermind {
namespace {

/// One way to write the two counts of an answer. `#` stands for the number; a sign has none, and is repeated once for
/// each peg.
struct Wording {
  std::string exact;
  std::string misplaced;
  std::string exact_label{};  ///< Text by which to recognise a question about `exact`.
  std::string misplaced_label{};
};

const std::vector<Wording> wordings{
    {"#", "#", "first column", "second column"},
    {"# black", "# white"},
    {"Bulls: #", "Cows: #"},
    {"# bien placé(s)", "# mal placé(s)"},
    {"#A", "#B"},
    {"# in the right place", "# in the wrong place"},
    {"●", "○"},
    {"+", "o", "+", "o"},
    {"X", "O", "X", "O"},
    {"✅", "🔄", "✅", "🔄"},
    {"# dead", "# injured", "dead", "injured"},
    {"Treffer: #", "Farben: #", "Treffer", "Farben"},
    {"# well placed", "# present", "well placed", "present"},
    {"# correct", "# close", "correct", "close"},
};

class Style {
 public:
  explicit Style(std::uint64_t seed) : random_(seed) {
    rules = make_rules(one_of<Preset>({Preset::classic, Preset::super, Preset::bulls, Preset::padlock, Preset::boxed}));
    wording_ = one_of(wordings);
    const Code secret = draw_secret(rules, random_);
    for (int count = one_of<int>({2, 3, 5}); std::ssize(rows) < count;) {
      const Code guess = draw_secret(rules, random_);
      const Row row{guess, score(rules.feedback, secret, guess)};
      // Two kinds of row are skipped: an answer of no pegs, which is invisible when written in signs, and a repeated
      // guess, which the reader may take for an echo of the input.
      const bool is_new =
          std::none_of(rows.begin(), rows.end(), [&](const Row& other) { return other.guess == guess; });
      if (is_new && row.feedback.present() > 0) rows.push_back(row);
    }
  }

  std::string written() {
    const bool is_bare = wording_.exact == "#";
    const bool is_sign = wording_.exact.find('#') == std::string::npos;
    const bool is_reversed = !is_bare && one_of<bool>({false, true});
    const auto label = one_of<std::string>({"", "", "@. ", "Guess @: ", "Essai n°@ : ", "> ", "Your code? ", "- "});
    const auto joint =
        has_long_names(rules) ? one_of<std::string>({" ", ", "}) : one_of<std::string>({"", "", " ", "-"});
    const auto arrow =
        one_of<std::string>({" : ", " -> ", " = ", "\t", "   ", " | ", " → ", "\n", "\n\n", "\nResult: "});
    const auto comma = is_sign ? one_of<std::string>({"", " "}) : one_of<std::string>({" ", ", ", " / "});
    const auto end = one_of<std::string>({"\n", "\r\n", "\n\n", "\n----------\n", "\nNext turn\n"});
    auto text = one_of<std::string>({"", "", "Mastermind\n", "Can you crack the code?\n", "Partie du 12/03/2024\n\n"});
    for (std::size_t at = 0; at < rows.size(); ++at) {
      text += with(label, '@', static_cast<int>(at) + 1);
      for (int peg = 0; peg < rules.pegs; ++peg) text += (peg > 0 ? joint : "") + rules.palette[rows[at].guess[peg]];
      std::array parts{counted(wording_.exact, rows[at].feedback.exact),
                       counted(wording_.misplaced, rows[at].feedback.misplaced)};
      if (is_reversed) std::swap(parts[0], parts[1]);
      text += arrow + parts[0];
      text += comma + parts[1];
      text += end;
    }
    return text + one_of<std::string>({"", "Good luck!", "The code was hard to find."});
  }

  /// Replies to a question as the person who wrote the board would.
  [[nodiscard]] std::string reply_to(const Question& question) const {
    if (question.id.starts_with("aside")) return "pass";
    if (question.id == "rules") return describe_palette(rules.palette).in(Language::english);
    const std::string words = question.words.in(Language::english);
    std::string meanings;
    for (std::size_t open = 0; (open = words.find('"', open)) != std::string::npos;) {
      const std::size_t close = words.find('"', open + 1);
      const std::string label = words.substr(open + 1, close - open - 1);
      if (label == wording_.exact_label) meanings += " exact";
      if (label == wording_.misplaced_label) meanings += " misplaced";
      open = close + 1;
    }
    return meanings.empty() ? meanings : meanings.substr(1);
  }

  template <typename Item>
  Item one_of(const std::vector<Item>& items) {
    return items[random_.below(items.size())];
  }

  Rules rules;
  std::vector<Row> rows;

 private:
  static std::string with(std::string text, char mark, int number) {
    const std::size_t at = text.find(mark);
    return at == std::string::npos ? text : text.replace(at, 1, std::to_string(number));
  }

  static std::string counted(const std::string& wording, int count) {
    std::string signs;
    for (int sign = 0; sign < count; ++sign) signs += wording;
    return wording.find('#') == std::string::npos ? signs : with(wording, '#', count);
  }

  Random random_;
  Wording wording_;
};

TEST(BoardStyles, TruthfulRepliesGiveExactlyTheRows) {
  constexpr std::uint64_t boards = 200;
  constexpr int most_questions = 4;  // one on the game, two on signs, and one on the other text
  for (std::uint64_t seed = 0; seed < boards; ++seed) {
    Style style(seed);
    BoardText text{style.written()};
    const bool chosen = style.one_of<bool>({false, true});
    const auto study = [&] { return study_board({.rules = chosen ? style.rules : Rules{}}, chosen, text, {}); };
    SCOPED_TRACE("seed " + std::to_string(seed) + (chosen ? ", rules chosen:\n" : ":\n") + text.file);
    BoardReading board;
    const std::string refused = refusal([&] {
      board = study();
      for (int asked = 0; asked < most_questions && board.open_question() != nullptr; ++asked) {
        text.replies[board.open_question()->id] = style.reply_to(*board.open_question());
        board = study();
      }
    });
    EXPECT_EQ(refused, "");
    const Question* open = board.open_question();
    const std::string read = open == nullptr ? rows_of(board) : in_place(board, *open).in(Language::english);
    const std::string meant = rows_of({.rules = style.rules, .rows = style.rows});
    EXPECT_EQ(read, meant);
  }
}

}  // namespace
}  // namespace mastermind
