#pragma once

#include <optional>

#include "classroom/gradebook/gradebook.hpp"
#include "cli/options/arguments.hpp"

// The options with which a teacher reviews one pupil. Each function throws Error, naming the cause, for a bad value.

namespace mastermind::cli {

/// The ID of the pupil whom --for names, if it was given.
std::optional<int> chosen_pupil(const Arguments& arguments, const classroom::Gradebook& book);

/// Obeys --give, and checks the other options as far as can be done before the code is run. `adds_copy` says that work
/// was added to a saved class, which is another use of --for.
void give_files(const Arguments& arguments, classroom::Gradebook& book, bool adds_copy);

/// Obeys --set and --comment, once the class is graded.
void enter_review(const Arguments& arguments, classroom::Gradebook& book);

}  // namespace mastermind::cli
