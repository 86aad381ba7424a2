#pragma once

#include <string>

#include "mastermind/search/opening_search.hpp"

namespace mastermind {

/// Throws Error if the board is too large for the checker, which tries every guess on every set.
void require_certifiable(const Rules& rules);

/// Returns the certificate of a search that kept its proofs and has proven its leader optimal. docs/certificates.md
/// gives the format.
std::string write_certificate(const Board& board, const SearchStart& start, const SearchOptions& options,
                              OpeningSearch& search);

}  // namespace mastermind
