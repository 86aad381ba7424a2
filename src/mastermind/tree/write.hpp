#pragma once

#include <iosfwd>

#include "mastermind/base/message.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/tree/format.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind {

/// Writes a whole strategy in UTF-8. Only the `text` format depends on `language`. Throws Error before writing anything
/// if the format cannot hold the strategy (see `require_format`), and Stopped if `work` stops.
void write_strategy(std::ostream& out, const StrategyTree& tree, TreeFormat format,
                    Language language = Language::english, const Work& work = {});

}  // namespace mastermind
