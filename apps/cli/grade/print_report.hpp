#pragma once

#include <optional>
#include <string>

#include "classroom/marks/class_result.hpp"
#include "terminal/console.hpp"

namespace mastermind::cli {

/// Prints each file's verdicts with their reasons, then any ranking, and a count of the files that are right. In a
/// class, it prints only the files of the pupils that `details` names, which also keeps long transcripts whole.
void print_verdicts(const classroom::ClassResult& result, const std::optional<std::string>& details);

/// Prints the table of marks, the scale, and the commonest mistakes. `is_detailed` adds the rule of partial credit.
void print_marks(const classroom::ClassResult& result, bool is_detailed);

/// Prints the teacher's comment, if there is one.
void print_comment(const classroom::PupilResult& pupil);

/// What is being handed back.
struct Handback {
  bool sheet;
  bool reports;
  bool column;
};
/// Prints what the teacher must know before they upload or paste those.
void print_handback(const classroom::ClassResult& result, const Handback& asked, Stream stream);

/// Prints what the teacher should check, and the files that are no pupil's.
void print_doubts(const classroom::ClassResult& result);

}  // namespace mastermind::cli
