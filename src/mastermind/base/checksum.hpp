#pragma once

#include <cstdint>
#include <string_view>

namespace mastermind {

/// The 64-bit FNV-1a hash. Files store its result, so it must stay the same on every machine and in every release.
constexpr std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

}  // namespace mastermind
