#include "mastermind/kernel/kernels.hpp"

#include <atomic>
#include <map>
#include <sstream>

// The kernels keep vectors in arrays, which SVE and RVV forbid. SSSE3 and the targets newer than AVX3 (the bits below
// HWY_AVX3) are left out because they would add build time for little speed.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | (HWY_AVX3 - 1) | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
// This turns off Highway's dispatch on Arm, whose NEON target requires the cryptographic instructions. A Raspberry Pi 4
// lacks those, whereas plain NEON is always available.
#define TOOLCHAIN_MISS_SYS_AUXV_H
#define HWY_TARGET_INCLUDE "mastermind/kernel/kernels.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h includes this file again for each instruction set, and must come first.
#include <hwy/highway.h>

#include "mastermind/kernel/score-inl.hpp"
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
#include "mastermind/kernel/count_parts-inl.hpp"
#include "mastermind/kernel/count_sizes-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace mastermind::HWY_NAMESPACE {

/// The processor features that this instruction set needs beyond the compiler's baseline, separated by commas.
#ifdef HWY_TARGET_STR
[[maybe_unused]] constexpr const char* features = HWY_TARGET_STR;
#else
[[maybe_unused]] constexpr const char* features = "";
#endif

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
/// Adds the counting kernels of the first listed rule that is wide enough for `pegs`. If none is, nothing is added.
template <typename Rule, typename... Wider>
Kernels with_counting(Kernels kernels, int pegs) {
  if (pegs <= Rule::width) {
    return {kernels.score, Rule::width, AnswerList<Rule>::size, count_parts<Rule>, count_sizes<Rule>};
  }
  if constexpr (sizeof...(Wider) > 0) return with_counting<Wider...>(kernels, pegs);
  return kernels;
}

Kernels add_counting(Kernels kernels, FeedbackRule rule, int pegs) {
  if (rule == FeedbackRule::positions)
    return with_counting<MarkAnswers<4>, MarkAnswers<5>, MarkAnswers<6>>(kernels, pegs);
  if (rule == FeedbackRule::placed) {
    return with_counting<PlacedAnswers<4>, PlacedAnswers<8>, PlacedAnswers<16>>(kernels, pegs);
  }
  if (rule == FeedbackRule::present_each) {
    return with_counting<CountAnswers<4, true>, CountAnswers<8, true>>(kernels, pegs);
  }
  return with_counting<CountAnswers<4, false>, CountAnswers<5, false>, CountAnswers<6, false>, CountAnswers<8, false>,
                       CountAnswers<16, false>>(kernels, pegs);
}
#else
Kernels add_counting(Kernels kernels, FeedbackRule /*rule*/, int /*pegs*/) { return kernels; }
#endif

Kernels choose_kernels(FeedbackRule rule, int pegs) {
  Kernels kernels{score_rows<FeedbackRule::pegs>};  // `present` splits codes as `pegs` does
  if (rule == FeedbackRule::positions) kernels.score = score_rows<FeedbackRule::positions>;
  if (rule == FeedbackRule::present_each) kernels.score = score_rows<FeedbackRule::present_each>;
  if (rule == FeedbackRule::placed) kernels.score = score_rows<FeedbackRule::placed>;
  return add_counting(kernels, rule, pegs);
}

}  // namespace mastermind::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mastermind {

namespace {

struct InstructionSet {
  const char* name;
  Kernels (*choose)(FeedbackRule, int);
};

#if HWY_ARCH_X86
/// Returns whether the processor has every feature in the comma-separated list. An unknown name, from a later Highway,
/// counts as missing: that costs speed, but never runs an illegal instruction.
[[maybe_unused]] bool processor_has(const char* features) {
  // __builtin_cpu_supports accepts only string literals, hence the table.
  const std::map<std::string, bool> has{
      {"sse2", __builtin_cpu_supports("sse2")},         {"ssse3", __builtin_cpu_supports("ssse3")},
      {"sse4.1", __builtin_cpu_supports("sse4.1")},     {"sse4.2", __builtin_cpu_supports("sse4.2")},
      {"pclmul", __builtin_cpu_supports("pclmul")},     {"aes", __builtin_cpu_supports("aes")},
      {"avx", __builtin_cpu_supports("avx")},           {"avx2", __builtin_cpu_supports("avx2")},
      {"bmi", __builtin_cpu_supports("bmi")},           {"bmi2", __builtin_cpu_supports("bmi2")},
      {"fma", __builtin_cpu_supports("fma")},           {"f16c", __builtin_cpu_supports("f16c")},
      {"avx512f", __builtin_cpu_supports("avx512f")},   {"evex512", __builtin_cpu_supports("avx512f")},
      {"avx512cd", __builtin_cpu_supports("avx512cd")}, {"avx512vl", __builtin_cpu_supports("avx512vl")},
      {"avx512dq", __builtin_cpu_supports("avx512dq")}, {"avx512bw", __builtin_cpu_supports("avx512bw")},
  };
  std::istringstream list(features);
  for (std::string feature; std::getline(list, feature, ',');) {
    if (!has.contains(feature) || !has.at(feature)) return false;
  }
  return __builtin_cpu_supports("popcnt");  // compilers assume that SSE4.2 implies popcnt
}
#endif

/// Lists the instruction sets that this processor can run. Highway's own dispatch is avoided because it needs Highway's
/// shared library, which spends 6 ms calibrating a timer when it loads.
std::vector<InstructionSet> find_runnable_sets() {
  std::vector<InstructionSet> sets;
#if HWY_TARGETS & HWY_AVX3
  if (processor_has(N_AVX3::features)) sets.push_back({"avx512", N_AVX3::choose_kernels});
#endif
#if HWY_TARGETS & HWY_AVX2
  if (processor_has(N_AVX2::features)) sets.push_back({"avx2", N_AVX2::choose_kernels});
#endif
#if HWY_TARGETS & HWY_SSE4
  if (processor_has(N_SSE4::features)) sets.push_back({"sse4", N_SSE4::choose_kernels});
#endif
  sets.push_back({"baseline", HWY_STATIC_DISPATCH(choose_kernels)});
  return sets;
}

const std::vector<InstructionSet>& runnable_sets() {
  static const std::vector<InstructionSet> sets = find_runnable_sets();
  return sets;
}

std::atomic<std::size_t>& chosen_set() {
  static std::atomic<std::size_t> index = 0;
  return index;
}

}  // namespace

Kernels kernels_for(const Rules& rules) { return runnable_sets().at(chosen_set()).choose(rules.feedback, rules.pegs); }

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  for (const InstructionSet& set : runnable_sets()) names.emplace_back(set.name);
  return names;
}

void use_instruction_set(std::size_t index) { chosen_set() = index; }

}  // namespace mastermind
#endif
