#pragma once

#include <optional>
#include <string>

#include "classroom/work/file_names.hpp"

// A sender is whoever handed work in to Moodle: a participant, or a group.

namespace mastermind::classroom {

/// Whether two names, each from an archive of submissions or from `GradingSheet::sender_of`, are the same sender's.
bool is_same_sender(const MoodleName& a, const MoodleName& b);

/// The path that a file must have in an archive of feedback, for Moodle to hand it to this sender. Nothing if no path
/// would do that.
std::optional<std::string> feedback_path(const MoodleName& sender, const std::string& file);

}  // namespace mastermind::classroom
