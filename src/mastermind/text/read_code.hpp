#pragma once

#include <string_view>
#include <vector>

#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// Reads a code as people type it: `1234`, `[1, 2, 3, 4]`, `Bleu, ROUGE, vert, blanc`, `rvjo`; docs/rules.md has
/// every form. Throws Error, naming the cause, unless it is legal for `role`.
Code read_code(const Rules& rules, std::string_view typed, Role role);

/// Reads a code as `read_code` does, but accepts any repeats. It is for asking whether a code could be the secret,
/// where a forbidden repeat is a reason to say no rather than an error.
Code read_suspect(Rules rules, std::string_view typed);

/// Reads a secret as `read_code` does, for when it was typed unseen: an error names the cause but quotes nothing that
/// was typed.
Code read_hidden_secret(const Rules& rules, std::string_view typed);

/// The part that can already be shown of a code that is still being typed.
struct PartialCode {
  std::vector<Color> pegs{};  ///< The pegs before the first unreadable word. There may be too few or too many.
  bool is_readable = true;    ///< False if a word cannot be read. The last word may be an unfinished name.
};

/// Reads a code that is still being typed, to preview it. It never throws Error, and picks one reading of an ambiguous
/// text, so only `read_code` can say which code is played.
PartialCode read_partial_code(const Rules& rules, std::string_view typed);

class Spellings;

/// Whether a text spells a code of the right length, whatever its repeats. Unlike `read_code`, it reuses `spellings`
/// and throws no Error, so it is quick.
bool spells_code(const Rules& rules, const Spellings& spellings, std::string_view typed);

}  // namespace mastermind
