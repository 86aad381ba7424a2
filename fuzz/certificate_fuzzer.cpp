#include <cstdlib>
#include <sstream>

#define MASTERMIND_CHECK_WITHOUT_MAIN
#include "../apps/check/main.cpp"  // NOLINT(bugprone-suspicious-include): the checker is one file, with no header

/// The input is a certificate. Whatever it holds, the checker must give a verdict. On two small boards whose optimum is
/// known, it must never accept a higher lower bound.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's entry
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::istringstream in(std::string(data, data + size));
  checker::Json report;
  const int status = checker::check(in, {}, report);
  if ((status == 0) == report.contains("problem") || report.dump().empty()) std::abort();
  if (status != 0 || report["rules"]["feedback"] != "pegs" || report["consistent"] == true) return 0;
  if (!report["first"].is_null() || !report["position"].empty() || report["rules"]["repeats"] != "both") return 0;
  if (report["rules"]["pegs"] == 3 && report["secrets"] == 64 && report.value("lower_bound", 0) > 206) std::abort();
  if (report["rules"]["pegs"] == 2 && report["secrets"] == 36 && report.value("least_worst", 0) > 5) std::abort();
  return 0;
}
