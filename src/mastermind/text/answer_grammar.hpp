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

/// `only_exact` counts the well placed, in a game that says nothing of the others.
enum class Meaning : std::uint8_t { exact, only_exact, misplaced, present, absent, nothing };
constexpr std::array<std::string_view, 6> names_of(Meaning /*tag*/) {
  return {"exact", "only-exact", "misplaced", "present", "absent", "nothing"};
}

struct Term {
  int count = 0;
  std::set<Meaning> meanings{};  ///< Empty if the grammar does not know the label.
  std::u32string label{};        ///< The same for "1 digit is right" and "2 are right". Empty for a bare number.
  std::u32string typed{};        ///< The label, to quote it.
  Words words{};
};

struct ParsedAnswer {
  /// Marks have a term for each peg. A tally leaves out what is zero, where a sentence leaves it unknown.
  enum class Form : std::uint8_t { numbers, marks, signs, tally, sentence };

  Form form = Form::numbers;
  std::vector<Term> terms{};

  [[nodiscard]] bool is_understood() const;
};

/// What labels have been found, or said, to mean on one board.
using Glossary = std::map<std::u32string, Meaning>;

/// Throws Error, naming the cause, if the text does not have the shape of an answer.
ParsedAnswer parse_answer(const Rules& rules, Text typed, Language language);

/// The words of an answer that add something, with "all" as the number `pegs`.
Words answer_words(Text typed, int pegs);

/// Gives each term, whose count and words are set, its label and its meanings.
ParsedAnswer interpret(const Rules& rules, std::vector<Term> terms);

/// Every way in which the terms add up. They may be impossible, as in `read_feedback`.
std::set<Feedback> readings_of(const Rules& rules, const ParsedAnswer& answer, const Glossary& glossary);

/// What holds unless a board shows otherwise: a lone `b` is black in English, and blanc in French.
Glossary usual_glossary(Language language);

/// How to give an answer, said after each refusal.
Message answer_advice(FeedbackRule rule);

}  // namespace mastermind
