#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/work/roster.hpp"
#include "mastermind/base/message.hpp"

namespace mastermind::classroom {

/// A line of a pupil's code, as they see it.
struct SourceLine {
  int number = 0;  ///< 0 if there is no line. In a notebook, it counts from the start of the cell.
  int cell = 0;    ///< Counts from 1, text cells included. 0 outside a notebook.
  std::string code{};
};

/// Names a line as "line 3", or as "cell 2, line 3".
Message in_words(const SourceLine& line);

/// Copies of a pupil's file and of the other files that it mentions. The code runs on these, so it can spoil no
/// original.
struct Program {
  std::string main{};                          ///< The name of the file to grade.
  std::map<std::string, std::string> files{};  ///< The contents, by path from the main file's folder.

  /// Finds a line from the number that Python gives it. An empty `file` means the main one.
  [[nodiscard]] SourceLine line_at(const std::string& file, int number) const;
};

/// The lines of a script, numbered as the pupil sees them.
std::vector<SourceLine> numbered_lines(const std::string& script);

/// Decodes a script to UTF-8, with `\n` for every line end.
std::string script_text(const std::string& bytes);

/// Copies a file, with those that it mentions among the files that its owner handed in or may borrow. Throws Error if
/// the file itself cannot be read.
Program gather_program(const Files& files, const std::string& path, const Pupil& owner);

}  // namespace mastermind::classroom
