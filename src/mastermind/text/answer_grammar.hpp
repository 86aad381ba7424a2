#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "mastermind/rules/rules.hpp"
#include "mastermind/text/vocabulary.hpp"

// The grammar of answers. An answer is a few terms, each a number and a label that says what it counts. The grammar
// gives each label the meanings that it may have, and never chooses among them.

namespace mastermind {

using Text = std::u32string_view;

/// What a term counts. `only_exact` is the well placed in a game that reveals nothing else, and `nothing` is for a term
/// to ignore.
enum class Meaning : std::uint8_t { exact, only_exact, misplaced, present, absent, nothing };
constexpr std::array<std::string_view, 6> names_of(Meaning /*tag*/) {
  return {"exact", "only-exact", "misplaced", "present", "absent", "nothing"};
}

/// A number and its label, such as "2 well placed".
struct Term {
  int count = 0;
  std::set<Meaning> meanings{};  ///< What the label may mean. Empty if the grammar does not know it.
  /// The normalised label, the same for "1 digit is right" and "2 are right". Empty for a bare number.
  std::u32string label{};
  std::u32string typed{};  ///< The label as it was typed, for quoting.
  Words words{};
};

struct ParsedAnswer {
  /// How the answer is written: bare `numbers` (2 1), `marks` with a term for each peg, `signs` (●●○), a `tally` (2
  /// black) or a `sentence`. A count that a tally omits is zero, but one that a sentence omits is unknown.
  enum class Form : std::uint8_t { numbers, marks, signs, tally, sentence };

  Form form = Form::numbers;
  std::vector<Term> terms{};

  [[nodiscard]] bool is_understood() const;
};

/// The meaning of each label on one board, whether it was inferred, given in a legend, or given in a reply.
using Glossary = std::map<std::u32string, Meaning>;

/// Splits an answer into terms. Throws Error, naming the cause, if the text does not have the shape of an answer.
ParsedAnswer parse_answer(const Rules& rules, Text typed, Language language);

/// The words of an answer without its fillers. "All" becomes the number `pegs`.
Words answer_words(Text typed, int pegs);

/// Takes terms whose `count` and `words` are set, and fills in their `label` and `meanings`.
ParsedAnswer interpret(const Rules& rules, std::vector<Term> terms);

/// Lists every answer that the terms can add up to. Some may be impossible, as in `read_feedback`.
std::set<Feedback> readings_of(const Rules& rules, const ParsedAnswer& answer, const Glossary& glossary);

/// The default meanings of labels, for when a board does not show otherwise: a lone `b` is black in English, and blanc
/// in French.
Glossary usual_glossary(Language language);

/// A sentence on how to type an answer under this rule, which is added to each refusal.
Message answer_advice(FeedbackRule rule);

}  // namespace mastermind
