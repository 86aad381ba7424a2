#pragma once

#include <span>

#include "mastermind/rules/rules.hpp"
#include "mastermind/strategy/strategy.hpp"

namespace mastermind {

/// Returns a one-step heuristic's guess by evaluating every legal guess with the plain scorer. This is too slow for
/// large boards, but simple enough to check OneStep against. Ties go to a candidate, then to the lowest code.
/// `candidates` are the codes still possible; they must be sorted and not empty.
Code reference_guess(const Rules& rules, std::span<const Code> candidates, Strategy heuristic, bool consistent);

}  // namespace mastermind
