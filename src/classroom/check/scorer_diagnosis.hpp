#pragma once

#include <optional>
#include <span>

#include "classroom/check/patterns.hpp"
#include "classroom/check/results.hpp"
#include "classroom/check/session.hpp"

// What is wrong with a function that scores guesses, and how much credit it still earns.

namespace mastermind::classroom {

struct ScoredPair {
  CodePair codes;
  Feedback right;
  Feedback given;
};

/// The mistake that explains all of a scorer's answers, some of which are wrong. Pupils write each mistake in many
/// ways, so most are recognised by their effect on the answers, not by comparison with one wrong program.
std::optional<Mistake> scoring_mistake(std::span<const ScoredPair> answers);

/// The partial credit of a scorer that has failed. `cases` has a case for each of `pairs`. `Credit::nearly` is only
/// given if `answers_vary`, since otherwise a function that returns a constant would earn it.
Credit scoring_credit(PythonSession& session, std::string_view name, std::span<const CodePair> pairs,
                      std::span<const TestCase> cases, bool answers_vary);

}  // namespace mastermind::classroom
