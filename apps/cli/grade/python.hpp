#pragma once

#include "classroom/python/python.hpp"
#include "mastermind/base/work.hpp"

namespace mastermind::cli {

/// Runs the harness with `python3`, each time in a process and a temporary folder of its own.
/// Throws Error if there is no `python3`, if it is too old, or if it is to be confined and the kernel cannot do that.
classroom::StartPython child_python(const Work& work, bool is_confined);

}  // namespace mastermind::cli
