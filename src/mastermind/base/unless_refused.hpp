#pragma once

#include <optional>

#include "mastermind/base/error.hpp"

namespace mastermind {

/// Calls `reading` and returns its result, or an empty optional if it throws Error.
template <typename Reading>
auto unless_refused(const Reading& reading) -> std::optional<decltype(reading())> {
  try {
    return reading();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace mastermind
