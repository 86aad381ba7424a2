#pragma once

#include <optional>
#include <string>

#include "classroom/sheet/sheet.hpp"
#include "cli/options/arguments.hpp"

namespace mastermind::cli {

/// Where a worksheet goes: its puzzles to --output, and its key to --key, or else beside them.
class SheetFiles {
 public:
  /// Throws Error now, before long work, if they cannot be written.
  explicit SheetFiles(const Arguments& arguments);

  [[nodiscard]] bool are_wanted() const { return puzzles_ || key_; }

  /// Writes them, and tells the user where they are.
  void write(const classroom::Worksheet& sheet) const;

 private:
  std::optional<std::string> puzzles_;
  std::optional<std::string> key_;
  bool shares_stdout_;
};

}  // namespace mastermind::cli
