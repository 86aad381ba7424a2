#pragma once

#include <vector>

#include "mastermind/rules/rules.hpp"

namespace mastermind::classroom {

struct CodePair {
  Code secret;
  Code guess;
};

/// Returns the pairs of codes on which a pupil's scorer is tried, simplest first. There is one pair for each pattern,
/// that is, each way for the pegs of two codes to be alike or different. To save time with five pegs, most patterns
/// that repeat a colour found in only one of the codes are skipped, since that colour cannot change the answer. Longer
/// codes get a fixed sample of pairs.
std::vector<CodePair> scoring_patterns(const Rules& rules);

bool has_repeats(const CodePair& pair);

}  // namespace mastermind::classroom
