#pragma once

#include <cstddef>
#include <map>

#include "mastermind/text/answer_grammar.hpp"
#include "mastermind/text/read_board.hpp"

namespace mastermind {

/// By the index of their lines.
using AnswersByLine = std::map<std::size_t, ParsedAnswer>;

/// What the signs, words and columns of a board's answers mean.
struct ResolvedLabels {
  Glossary glossary{};
  std::vector<Question> questions{};
  std::set<std::u32string> pending{};  ///< Those whose question is open.
};

/// A label means the same throughout a board, so one row may settle it for the others. Each that stays open is asked
/// about once, and two that label the numbers of an answer are asked about together.
ResolvedLabels resolve_labels(const Rules& rules, AnswersByLine& answers, Glossary legend, const Replies& replies,
                              Language language);

}  // namespace mastermind
