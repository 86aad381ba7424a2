#include "mastermind/protocol/request.hpp"

#include "mastermind/base/number.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/text/read_board.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_feedback.hpp"
#include "mastermind/text/read_palette.hpp"

namespace mastermind::protocol {
namespace {

std::optional<int> optional_int(const Json& object, const char* name) {
  return has_field(object, name) ? std::optional(int_field(object, name)) : std::nullopt;
}

template <NamedEnum Enum>
std::optional<Enum> optional_choice(const Json& object, const char* name) {
  return has_field(object, name) ? std::optional(enum_field<Enum>(object, name)) : std::nullopt;
}

std::optional<Palette> palette_field(const Json& rules) {
  if (!has_field(rules, "palette")) return std::nullopt;
  return rules["palette"].is_string() ? read_palette(string_field(rules, "palette")) : strings_field(rules, "palette");
}

/// Reads `seed` as a number or as a string of digits, since a JavaScript number cannot hold 64 bits.
std::uint64_t seed_field(const Json& request) {
  const Json& seed = request["seed"];
  if (seed.is_number_unsigned()) return seed.get<std::uint64_t>();
  if (const auto number = number_from_text<std::uint64_t>(string_field(request, "seed"))) return *number;
  throw bad_field("seed");
}

/// Reads a field that is a string, or takes the `text` of a code or an answer that is sent back as a reply gave it.
std::string text_field(const Json& object, const char* name) {
  const Json& given = field(object, name);
  return given.is_object() ? string_field(given, "text") : string_field(object, name);
}

Row row_from_json(const Json& row, const Rules& rules, Language language) {
  if (row.is_string()) return read_rows(rules, {.rows = {row.get<std::string>()}}, language).at(0);
  if (row.is_object()) require_only(row, "guess feedback");
  return {code_field(row, "guess", rules, Role::guess), feedback_field(row, rules, language)};
}

}  // namespace

bool has_field(const Json& object, const char* name) { return object.contains(name) && !object[name].is_null(); }

void require_only(const Json& object, std::string_view names) {
  const std::string spaced = ' ' + std::string(names) + ' ';
  for (auto member = object.begin(); member != object.end(); ++member) {
    if (member->is_null()) continue;
    const std::string& name = member.key();
    if (name.empty() || name.find(' ') != std::string::npos || spaced.find(' ' + name + ' ') == std::string::npos) {
      throw Error(Message("protocol.unknown_field").with("field", excerpt(name)).with("known", names));
    }
  }
}

bool is_of_type(const Json& object, std::string_view name, std::string_view usual, std::string_view own) {
  if (string_field(object, "type") != name) return false;
  require_only(object, std::string(usual) + (own.empty() ? "" : " ") + std::string(own));
  return true;
}

bool flag_field(const Json& request, const char* name) { return has_field(request, name) && bool_field(request, name); }

GameSetup rules_field(const Json& request) {
  if (!has_field(request, "rules")) return {};
  const Json& rules = request["rules"];
  if (!rules.is_object()) {
    const auto preset = enum_field<Preset>(request, "rules");
    return {preset, make_rules(preset)};
  }
  require_only(rules, "preset pegs colors palette repeats feedback turns");
  const Preset preset = choice_field(rules, "preset", Preset::classic);
  return {preset, make_rules(preset, {.pegs = optional_int(rules, "pegs"),
                                      .colors = optional_int(rules, "colors"),
                                      .palette = palette_field(rules),
                                      .repeats = optional_choice<Repeats>(rules, "repeats"),
                                      .feedback = optional_choice<FeedbackRule>(rules, "feedback"),
                                      .turns = optional_int(rules, "turns")})};
}

std::optional<MatchSetup> match_field(const Json& request) {
  if (!has_field(request, "match")) return std::nullopt;
  const Json& match = request["match"];
  if (!match.is_object()) throw bad_field("match");
  require_only(match, "names rounds");
  MatchSetup setup;
  setup.rounds = optional_int(match, "rounds").value_or(setup.rounds);
  if (!has_field(match, "names")) return setup;
  const std::vector<std::string> names = strings_field(match, "names");
  if (names.size() != setup.names.size()) throw bad_field("names");
  setup.names = {names[0], names[1]};
  return setup;
}

PlayerOptions player_fields(const Json& request) {
  return {choice_field(request, "strategy", default_strategy), flag_field(request, "consistent")};
}

Depth depth_field(const Json& request) { return flag_field(request, "brief") ? Depth::brief : Depth::full; }

std::string file_fields(const Json& request, const char* name) {
  if (!has_field(request, "bytes")) return string_field(request, name);
  std::string bytes;
  for (const char32_t character : decode_utf8(string_field(request, "bytes"))) {
    if (character > UINT8_MAX || has_field(request, name)) throw bad_field("bytes");
    bytes += static_cast<char>(character);
  }
  return bytes;
}

GameId id_fields(const Json& request, const SeedSource& draw_seed) {
  if (has_field(request, "game_id")) {
    for (const char* name : {"rules", "seed", "level"}) {
      if (has_field(request, name)) throw Error(Message("protocol.id_conflict").with("field", name));
    }
    return read_game_id(string_field(request, "game_id"));
  }
  const GameSetup setup = rules_field(request);
  const std::uint64_t seed = has_field(request, "seed") ? seed_field(request) : draw_seed() % short_seed_limit;
  return {setup.preset, setup.rules, seed, optional_choice<Level>(request, "level")};
}

std::string typed_code_field(const Json& object, const char* name, const Rules& rules) {
  const Json& given = field(object, name);
  if (!given.is_array()) return text_field(object, name);
  if (given.size() > max_pegs) throw bad_field(name);
  Code code;
  for (const Json& peg : given) {
    if (!peg.is_number_unsigned() || peg.get<std::uint64_t>() >= rules.palette.size()) throw bad_field(name);
    code.push_back(peg.get<Color>());
  }
  return to_text(rules, code);
}

Code code_field(const Json& object, const char* name, const Rules& rules, Role role) {
  return read_code(rules, typed_code_field(object, name, rules), role);
}

Feedback feedback_field(const Json& object, const Rules& rules, Language language) {
  return read_feedback(rules, text_field(object, "feedback"), language);
}

Language language_field(const Json& request) { return choice_field(request, "lang", Language::english); }

std::vector<Row> rows_field(const Json& request, const Rules& rules) {
  if (!has_field(request, "rows")) return {};
  const Json& given = request["rows"];
  const Language language = language_field(request);
  if (!given.is_array()) return read_rows(rules, {string_field(request, "rows")}, language);
  if (given.size() > max_rows) throw Error(Message("rows.too_many").with("limit", max_rows));
  std::vector<Row> rows;
  try {
    for (const Json& row : given) rows.push_back(row_from_json(row, rules, language));
  } catch (const Error& error) {
    throw Error(Message("protocol.bad_row").with("row", rows.size() + 1).with("cause", error.message()));
  }
  return rows;
}

}  // namespace mastermind::protocol
