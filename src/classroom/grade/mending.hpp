#pragma once

#include <functional>

#include "classroom/check/results.hpp"
#include "classroom/check/session.hpp"

namespace mastermind::classroom {

/// If the file has small slips, such as a missing colon, has `grade` run a mended copy, and credits each function with
/// what it earns there. Verdicts stay those of the file as it was handed in. This ends the session's Python.
void credit_mended_copy(PythonSession& session, FileResult& file,
                        const std::function<FileResult(PythonSession&)>& grade);

}  // namespace mastermind::classroom
