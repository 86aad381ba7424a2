#pragma once

#include <set>
#include <string>

#include "classroom/work/files.hpp"

namespace mastermind::classroom {

/// The functions and imports that a text search finds in a script or a notebook, before Python has read it. Pupils
/// write that text, so it may raise doubts and questions, but must never give them a classmate's file.
struct DeclaredNames {
  std::set<std::string> functions{};
  std::set<std::string> imports{};
};

/// Finds no names in a file that cannot be read.
DeclaredNames declared_names(const Files& store, const std::string& path);

}  // namespace mastermind::classroom
