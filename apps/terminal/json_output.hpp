#pragma once

#include "mastermind/base/json.hpp"
#include "terminal/console.hpp"

namespace mastermind::cli {

/// Prints the result of --json on one line. Bytes that are not UTF-8, as a file's name may have, are replaced.
inline void print_json(const Json& object) { print_line(object.dump(-1, ' ', false, Json::error_handler_t::replace)); }

/// Keeps only the fields `names` of a protocol result, or of each result in an array. Codes and answers, which the
/// protocol gives as objects, are reduced to their "text" field.
Json select_fields(const Json& result, std::initializer_list<const char*> names);

}  // namespace mastermind::cli
