#pragma once

#include "mastermind/base/json.hpp"
#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// Writes the `rules` object that all stored formats share. It leaves out `turns`, which only games have.
Json rules_to_json(const Rules& rules);

/// Reads the `rules` object of a stored file. Throws Error if a field is missing or the rules cannot be played.
Rules rules_from_json(const Json& object);

}  // namespace mastermind
