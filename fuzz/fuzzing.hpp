#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/presets.hpp"

namespace mastermind {

/// Runs one input. Each fuzzer defines this function. It may throw Error; any other exception or a crash is a bug.
void fuzz(std::string_view input);

inline void expect(bool holds) {
  if (!holds) std::abort();
}

/// Aborts if `action` throws Error. Use it once a reader has accepted its input, when a refusal would be a bug.
template <typename Action>
void expect_no_refusal(const Action& action) {
  try {
    action();
  } catch (const Error&) {
    std::abort();
  }
}

/// Removes the first byte of `input` to choose a number under `count`.
inline int take_choice(std::string_view& input, int count) {
  if (input.empty()) return 0;
  const int choice = static_cast<unsigned char>(input.front()) % count;
  input.remove_prefix(1);
  return choice;
}

/// Rules chosen by the first five bytes of `input`, which are removed.
inline Rules take_rules(std::string_view& input) {
  const auto preset = static_cast<Preset>(take_choice(input, names_of(Preset{}).size()));
  return make_rules(preset,
                    {.pegs = 1 + take_choice(input, max_pegs),
                     .colors = 2 + take_choice(input, max_colors - 1),
                     .repeats = static_cast<Repeats>(take_choice(input, names_of(Repeats{}).size())),
                     .feedback = static_cast<FeedbackRule>(take_choice(input, names_of(FeedbackRule{}).size()))});
}

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry, once a program
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    fuzz(std::string(data, data + size));
  } catch (const Error& error) {
    for (const Language language : {Language::english, Language::french}) {
      std::string refusal = error.message().in(language);
      std::erase(refusal, '\n');
      expect(!refusal.empty() && printable(refusal) == refusal);
    }
  }
  return 0;
}

}  // namespace mastermind
