#pragma once

#include <optional>

#include "mastermind/coach/findings.hpp"

namespace mastermind {

/// If a runner-up leaves fewer codes than the advised guess, on average or at worst, explains why the advised guess is
/// still preferred. Otherwise returns nothing.
std::optional<Message> describe_choice(const Rules& rules, const Advice& advice);

}  // namespace mastermind
