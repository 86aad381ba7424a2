#pragma once

#include <string>
#include <vector>

#include "classroom/work/pupils.hpp"

namespace mastermind::classroom {

/// Lets a file that was named alone borrow the scripts `beside` it that it imports. In a folder that holds the code
/// of several pupils, any script may be a classmate's, so none is lent.
void lend_neighbours(const Files& store, const std::vector<std::string>& beside, std::vector<Pupil>& pupils);

}  // namespace mastermind::classroom
