#pragma once

#include <optional>
#include <string>

#include "classroom/sheet/sheet.hpp"
#include "cli/options/arguments.hpp"

namespace mastermind::cli {

/// Writes a worksheet: its puzzles to --output, and its key to --key, or else beside the puzzles.
class SheetFiles {
 public:
  /// Throws Error if the files cannot be written, so that this is known before the puzzles are made.
  explicit SheetFiles(const Arguments& arguments);

  [[nodiscard]] bool are_wanted() const { return puzzles_ || key_; }

  /// Writes the files, and tells the user where they are.
  void write(const classroom::Worksheet& sheet) const;

 private:
  std::optional<std::string> puzzles_;
  std::optional<std::string> key_;
  bool shares_stdout_;
};

}  // namespace mastermind::cli
