#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "mastermind/base/json.hpp"
#include "mastermind/coach/findings.hpp"
#include "mastermind/game/game_id.hpp"
#include "mastermind/game/match.hpp"
#include "mastermind/game/setup.hpp"
#include "mastermind/player/player.hpp"

// Readers for the fields of a request, which docs/protocol.md describes. Each throws an Error that names the cause if
// its field is invalid.

namespace mastermind::protocol {

/// A source of unpredictable bits for seeds, which the library cannot draw itself.
using SeedSource = std::function<std::uint64_t()>;

/// Whether an object has a field. A field that is null counts as left out.
bool has_field(const Json& object, const char* name);

/// Throws Error if the object has a field that is not among `names`, which are separated by spaces. A misspelt field is
/// thus never ignored.
void require_only(const Json& object, std::string_view names);

/// Whether the object's `type` is `name`. If it is, this throws Error for any field that is in neither `usual` nor
/// `own`, which are lists separated by spaces.
bool is_of_type(const Json& object, std::string_view name, std::string_view usual, std::string_view own);

bool flag_field(const Json& request, const char* name);

template <NamedEnum Enum>
Enum choice_field(const Json& object, const char* name, Enum usual) {
  return has_field(object, name) ? enum_field<Enum>(object, name) : usual;
}

/// Reads `rules`, which holds a preset and any changes to it. The setup's other members keep their defaults.
GameSetup rules_field(const Json& request);

/// Reads `match`, whose `names` and `rounds` are both optional.
std::optional<MatchSetup> match_field(const Json& request);

/// Reads `strategy` and `consistent`.
PlayerOptions player_fields(const Json& request);
/// Reads the flag `brief`, which asks for less effort in comparing guesses.
Depth depth_field(const Json& request);

/// Reads a file's contents from the field `name`, or else from `bytes`, which holds an undecoded file with one
/// character for each byte.
std::string file_fields(const Json& request, const char* name);

/// Reads a game ID from `game_id`, or else from `rules`, `seed` and `level`. A missing seed is drawn.
GameId id_fields(const Json& request, const SeedSource& draw_seed);

/// Reads a code that is given as text or as a list of palette indices. In both cases it returns text, for the readers
/// of text/.
std::string typed_code_field(const Json& object, const char* name, const Rules& rules);
Code code_field(const Json& object, const char* name, const Rules& rules, Role role);

Feedback feedback_field(const Json& object, const Rules& rules, Language language);

/// Reads `lang`, which decides whether a lone `b` in an answer means black or blanc.
Language language_field(const Json& request);

/// Reads `rows`, which is either the text of a file of rows, or a list whose items are typed rows or `{guess,
/// feedback}`.
std::vector<Row> rows_field(const Json& request, const Rules& rules);

}  // namespace mastermind::protocol
