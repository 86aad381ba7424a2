#pragma once

#include <string>
#include <vector>

#include "classroom/check/findings.hpp"

// The sentences that the reports share.

namespace mastermind::classroom {

Message in_words(Verdict verdict);
Message in_words(Reading reading);
/// With its line, if it has one.
Message in_words(const Trouble& trouble);
/// Without its details: the same for all who have it.
Message kind_in_words(const Trouble& trouble);
/// What one of Python's common errors means, for a beginner.
std::optional<Message> meaning_of(const Trouble& trouble);
Message cut_short_in_words(const Trouble& trouble);

Message in_words(const Yardstick& yardstick);
Message look_alikes_in_words(const std::vector<std::string>& pupils);

/// Of the function's mistake, which it must have.
Message mistake_in_words(const FunctionFindings& function);
Message advice_on(const FunctionFindings& function);

Message average_in_words(const Totals& games);

/// The two results of a counterexample, as Python shows them or in words.
Message expected_in_words(const Counterexample& example);
Message got_in_words(const Counterexample& example);

/// What is said beside a verdict: why it is that one, or how the function reads the exercise.
std::vector<Message> remarks_on(const FunctionFindings& function);

/// The failing call and its results, each after its label.
std::vector<std::pair<Message, Message>> facts_of(const FunctionFindings& function);

/// Safe to show, without its indentation, and cut short if it is long.
std::string shown_code(const SourceLine& line);

struct Explanation {
  Message text;
  std::string code{};  ///< The pupil's line that it is about, if any.
};

/// What helps to mend a function, in the order in which to read it.
std::vector<Explanation> explanations_of(const FunctionFindings& function);
Explanation explanation_of(const StandIn& stand_in);

}  // namespace mastermind::classroom
