#pragma once

#include "mastermind/base/json.hpp"

// These functions turn the protocol's encoding of a result into the flatter output of --json, which gives codes and
// answers as canonical text and has no sentences.

namespace mastermind::cli {

Json advice_output(const Json& advice);
Json why_output(const Json& why);
Json review_output(const Json& review);
Json contradiction_output(const Json& contradiction);

}  // namespace mastermind::cli
