#pragma once

#include <string>
#include <vector>

#include "terminal/descriptor.hpp"

namespace mastermind::cli {

/// Whether this kernel has Landlock and seccomp, and lets us use them.
bool kernel_can_confine();

/// Keeps a program to its own files, and away from the network and from all other processes. Landlock guards the
/// files, and a seccomp filter refuses every system call that Python can do without.
///
/// Only the rights of Landlock's first version are used, and the filter covers what later ones added. So every kernel
/// enforces the same rules, and a test on a new kernel also speaks for an old one.
class Confinement {
 public:
  /// Paths that do not exist are ignored. Throws Error if the kernel refuses the rules.
  Confinement(const std::vector<std::string>& readable, const std::string& writable);

  /// Confines this process for good, and replaces it by a program. Safe after `fork`. Returns only if it fails.
  void exec(char* const* command, char* const* variables) const;

 private:
  struct Filter;
  static const Filter& filter();

  Descriptor ruleset_;
  const Filter& filter_;
};

}  // namespace mastermind::cli
