#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mastermind/rules/code.hpp"

namespace mastermind {

/// The part of a save that a player who opens the file should not be able to read.
struct Sealed {
  std::uint64_t seed = 0;
  std::optional<Code> secret{};
};

/// Scrambles the seed and the secret into hexadecimal text. It stops a glance, not a programmer: it is no cipher.
std::string seal(const Sealed& contents);

/// Reverses `seal`. Returns nothing if the text was altered.
std::optional<Sealed> unseal(std::string_view text);

}  // namespace mastermind
