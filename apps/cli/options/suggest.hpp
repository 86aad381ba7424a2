#pragma once

#include <span>
#include <string_view>

#include "mastermind/base/message.hpp"

namespace mastermind::cli {

/// The name that starts with `typed`, or else differs from it by the fewest typing mistakes. Returns "" if none is
/// close.
std::string_view closest_name(std::string_view typed, std::span<const std::string_view> names);

/// `refusal`, followed by "Did you mean…?" unless `suggestion` is empty.
Message with_suggestion(const Message& refusal, std::string_view suggestion);

/// Lists the names as alternatives: "a, b or c".
Message either_of(std::span<const std::string_view> names);

}  // namespace mastermind::cli
