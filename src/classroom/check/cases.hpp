#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "classroom/check/results.hpp"
#include "classroom/check/session.hpp"

// What all checks share: making calls, and naming the mistakes that any function can have.

namespace mastermind::classroom {

/// Whether the order of a returned list's items is part of being right.
enum class Order : std::uint8_t { matters, free };

/// Makes the calls in order, and returns the first that does not give its expected value.
std::optional<FailedCall> first_wrong(PythonSession& session, std::string_view function,
                                      std::span<const TestCase> cases, Order order = Order::matters);

/// The verdict and the counterexample for a failed call, and the mistake if that call alone shows it. Where many
/// results are right, `failed.expected` is any one of them.
FunctionResult result_of_failure(const TestCase& failed, const FailedCall& failure);

/// Like `result_of_failure`, but makes more calls to see whether the function swaps its arguments or keeps state.
FunctionResult diagnose(PythonSession& session, std::string_view function, std::span<const TestCase> cases,
                        const FailedCall& failure, Order order = Order::matters);

/// Checks a function on these cases, and diagnoses the first that it gets wrong.
FunctionResult check_cases(PythonSession& session, std::string_view function, std::span<const TestCase> cases,
                           Order order = Order::matters);

/// About `count` indices, spread evenly from 0 to `total`.
std::vector<std::size_t> spread_sample(std::size_t total, std::size_t count);

}  // namespace mastermind::classroom
