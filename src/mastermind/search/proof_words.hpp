#pragma once

#include <string>

#include "mastermind/search/node.hpp"

// Formats the tokens of a certificate, as docs/certificates.md specifies. Colours and places are letters from A.

namespace mastermind {

std::string proof_word(const Code& code);
std::string proof_word(const Rules& rules, const Renaming& renaming);

/// Formats a set of maps that generates `symmetry`, each preceded by a space. The set is kept small, because the
/// checker tests every map against every guess.
std::string symmetry_words(const Rules& rules, const Symmetry& symmetry);

/// Names a set by one of its codes, followed by the guesses that led to it, without the first `skipped` of them.
std::string set_words(const Board& board, const Node& node, int skipped = 0);

/// Formats the lemma that `node` totals at least `bound`. The caller appends the symmetries and the newline.
std::string lemma_words(const Board& board, const Node& node, Cost bound, int skipped = 0);

}  // namespace mastermind
