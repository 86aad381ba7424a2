#include "mastermind/game/seal.hpp"

#include <array>
#include <charconv>

#include "mastermind/rules/random.hpp"

// A seal is a list of 64-bit words: a checksum of the contents, then the contents masked by the random numbers
// that the checksum seeds. The contents are the seed, then the pegs of the secret, eight to a word.

namespace mastermind {
namespace {

constexpr std::size_t seal_word_digits = 16;
constexpr int seal_pegs_per_word = 8;
using SealWords = std::array<std::uint64_t, 1 + max_pegs / seal_pegs_per_word>;

std::string seal_word_text(std::uint64_t word) {
  std::string digits(seal_word_digits, '0');
  for (auto digit = digits.rbegin(); word != 0; ++digit, word >>= 4U) *digit = "0123456789abcdef"[word & 15U];
  return digits;
}

}  // namespace

std::string seal(const Sealed& contents) {
  SealWords words{contents.seed};
  const Code secret = contents.secret.value_or(Code());
  for (int peg = 0; peg < secret.size(); ++peg) {  // a byte of 0 ends the code
    words[1 + peg / seal_pegs_per_word] |= std::uint64_t{secret[peg] + 1U} << 8 * (peg % seal_pegs_per_word);
  }
  std::uint64_t checksum = 0;
  for (const std::uint64_t word : words) checksum = Random(checksum ^ word).next();

  std::string text = seal_word_text(checksum);
  Random mask(checksum);
  for (const std::uint64_t word : words) text += seal_word_text(word ^ mask.next());
  return text;
}

std::optional<Sealed> unseal(std::string_view text) {
  SealWords words{};
  if (text.size() != (1 + words.size()) * seal_word_digits) return std::nullopt;
  const auto word_at = [&](std::size_t index) {
    const std::string_view digits = text.substr(index * seal_word_digits, seal_word_digits);
    std::uint64_t word = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), word, 16);
    return word;
  };
  Random mask(word_at(0));
  for (std::size_t i = 0; i < words.size(); ++i) words[i] = word_at(i + 1) ^ mask.next();

  Code secret;
  for (int peg = 0; peg < max_pegs; ++peg) {
    const auto byte = static_cast<Color>(words[1 + peg / seal_pegs_per_word] >> 8 * (peg % seal_pegs_per_word));
    if (byte != 0) secret.push_back(byte - 1);
  }
  Sealed contents{words[0]};
  if (secret.size() > 0) contents.secret = secret;
  // Sealing again checks both the checksum and the form of the digits.
  if (seal(contents) != text) return std::nullopt;
  return contents;
}

}  // namespace mastermind
