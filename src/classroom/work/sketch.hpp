#pragma once

#include <set>
#include <string>

#include "classroom/work/files.hpp"

namespace mastermind::classroom {

/// What a glance at a script or a notebook shows, before any Python has read it. It only raises doubts and questions:
/// a pupil writes the text, so it must never give them a classmate's file.
struct Sketch {
  std::set<std::string> functions{};
  std::set<std::string> imports{};
};

/// Empty if the file cannot be read.
Sketch sketch_of(const Files& store, const std::string& path);

}  // namespace mastermind::classroom
