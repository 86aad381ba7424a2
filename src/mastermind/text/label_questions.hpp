#pragma once

#include <cstddef>
#include <map>

#include "mastermind/text/answer_grammar.hpp"
#include "mastermind/text/read_board.hpp"

namespace mastermind {

/// The parsed answers of a board, by the index of their lines.
using AnswersByLine = std::map<std::size_t, ParsedAnswer>;

/// What the signs, words and columns of a board's answers mean.
struct ResolvedLabels {
  Glossary glossary{};
  std::vector<Question> questions{};
  std::set<std::u32string> pending{};  ///< The labels whose question has no reply yet.
};

/// Works out what the labels of a board's answers mean. A label means the same throughout a board, so one row may
/// resolve it for the others. Each label that stays unresolved gets one question, which the two labels of an answer may
/// share.
ResolvedLabels resolve_labels(const Rules& rules, AnswersByLine& answers, Glossary legend, const Replies& replies,
                              Language language);

}  // namespace mastermind
