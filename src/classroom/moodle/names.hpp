#pragma once

#include <optional>
#include <string>
#include <string_view>

// Compares the names in a worksheet with those in an archive, which Moodle has cleaned to make paths of them.

namespace mastermind::classroom::moodle {

/// What is left of a name in a path. The default group has one key in both languages.
std::string name_key(std::string_view name);

/// Whether two names that come with the same number may be one person's: either is anonymous, or they have the same
/// words, or one only adds words to the first name and surname of the other.
bool may_be_same_person(std::string_view a, std::string_view b);

/// The `NAME` of `GROUP-NAME`, which is how Moodle named each member's copy of a group's work up to version 4.0.
std::optional<std::string> member_name(std::string_view sender, std::string_view group);

}  // namespace mastermind::classroom::moodle
