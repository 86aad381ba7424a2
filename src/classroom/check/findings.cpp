#include "classroom/check/findings.hpp"

namespace mastermind::classroom {

bool is_same_trouble(const Trouble& a, const Trouble& b) {
  return a.kind == b.kind && a.file == b.file && a.line.number == b.line.number && a.line.cell == b.line.cell;
}

const FunctionFindings* FileFindings::find(std::string_view name) const {
  for (const FunctionFindings& function : functions) {
    if (function.name == name) return &function;
  }
  return nullptr;
}

int FileFindings::passed() const {
  int count = 0;
  for (const FunctionFindings& function : functions) count += function.passes() ? 1 : 0;
  return count;
}

int FileFindings::counted() const {
  int count = 0;
  for (const FunctionFindings& function : functions) count += function.counts() ? 1 : 0;
  return count;
}

}  // namespace mastermind::classroom
