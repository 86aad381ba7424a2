#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/work/pupils.hpp"
#include "mastermind/base/message.hpp"

namespace mastermind::classroom {

/// A line of a pupil's code, as they see it.
struct SourceLine {
  int number = 0;  ///< 0 if there is none. In a notebook, it counts from the start of the cell.
  int cell = 0;    ///< 0 outside a notebook. Cells of text count too.
  std::string code{};
};

/// "line 3", or "cell 2, line 3".
Message in_words(const SourceLine& line);

/// Copies of a pupil's file and of the others that it names, so that what their code writes spoils no original.
struct Program {
  std::string main{};                          ///< The name of the file to grade.
  std::map<std::string, std::string> files{};  ///< By their paths from its folder.

  /// `number` is Python's. An empty `file` is the main one.
  [[nodiscard]] SourceLine line_at(const std::string& file, int number) const;
};

/// In UTF-8, with `\n` at the end of each line.
std::string script_text(const std::string& bytes);

/// Of the files that it names, it gets only those that its owner has or borrows. Throws Error if it cannot be read.
Program gather_program(const Files& files, const std::string& path, const Pupil& owner);

}  // namespace mastermind::classroom
