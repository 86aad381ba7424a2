#pragma once

#include <optional>
#include <span>
#include <vector>

#include "mastermind/game/assistant.hpp"
#include "mastermind/rules/count.hpp"
#include "mastermind/text/read_board.hpp"

// Sentences that tell a person how their pasted rows were read. Every front end uses them.

namespace mastermind {

/// A sentence that lists the lines that were not read as rows, if there are any. Show it with any advice, together with
/// `BoardReading::assumed`.
std::optional<Message> describe_skipped(std::span<const SkippedLine> skipped);

/// A sentence that quotes the conditions that the advice ignores, if there are any.
std::optional<Message> describe_unapplied(std::span<const std::string> conditions);

/// Sentences that state the rules that the advice assumes, and the conditions that it ignores. Show them with any
/// advice.
std::vector<Message> describe_premises(const AssistantState& state);

/// The words that introduce the only code left. They say "The code is" only if no condition was ignored.
Message describe_last_code(const AssistantState& state);

/// Alternative rules under which a pasted text would make sense.
struct OtherRules {
  FittingRules choice;
  Rules rules;
  Count fitting;  ///< How many codes fit the text's rows under these rules.
};

/// Suggests other rules for a text that was refused, or whose rows contradict each other. Rules under which no code
/// fits are returned only if there are no better ones.
std::vector<OtherRules> other_rules_for(const StatedRules& stated, const BoardText& text, Language language);

/// Describes the rules and the codes that fit: "4 pegs from 1–8, well placed and misplaced (32 codes)".
Message describe(const OtherRules& other);

/// Describes the rules by `name`, such as the command-line options that select them, followed by the number of codes
/// that fit.
Message describe(const OtherRules& other, const Message& name);

}  // namespace mastermind
