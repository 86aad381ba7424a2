#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "mastermind/base/message.hpp"

namespace mastermind {

/// The message patterns of one language, by key. They come from locales/LANGUAGE/, whose files are built into the
/// library.
///
/// A line of those files is `key = pattern`, or a comment if it starts with `#`. A line that starts with `|` adds one
/// more line to the pattern above it. In a pattern, `~` is a no-break space, which French puts before `:`, `?` and `»`.
using Catalogue = std::unordered_map<std::string_view, std::string>;

const Catalogue& catalogue(Language language);

/// Returns the pattern of a key. An unknown key throws std::logic_error, since it is a mistake in the program and not
/// in its input.
const std::string& catalogue_pattern(Language language, std::string_view key);

}  // namespace mastermind
