#include "mastermind/tree/format.hpp"

#include "mastermind/base/error.hpp"

namespace mastermind {

void require_format(const Rules& rules, TreeFormat format) {
  constexpr int max_braces_pegs = 9;  // an answer is two digits
  if (format == TreeFormat::braces && (rules.feedback != FeedbackRule::pegs || rules.pegs > max_braces_pegs)) {
    throw Error(Message("tree.braces_rules").with("limit", max_braces_pegs));
  }
}

void require_format(const Rules& rules, std::span<const Row> rows, TreeFormat format) {
  require_format(rules, format);
  // Read back, it would pass for a whole strategy that misses most secrets.
  if (format == TreeFormat::braces && !rows.empty()) throw Error(Message("tree.braces_rows"));
}

}  // namespace mastermind
