#include "mastermind/game/game_id.hpp"

#include <algorithm>
#include <vector>

#include "mastermind/base/error.hpp"
#include "mastermind/base/number.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

/// The two check letters of an ID, from an FNV-1a hash of the rest of it. They are written before the seed, so that an
/// ID whose end was cut off still has them and fails the check.
std::string check_letters(std::string_view rest) {
  constexpr std::string_view letters = "bcdfghjkmnpqrstvwxz";
  std::uint32_t hash = 2166136261U;
  for (const char byte : rest) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return {letters[hash % letters.size()], letters[hash / letters.size() % letters.size()]};
}

std::vector<std::string> split_at(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char byte : text) {
    if (byte == separator) {
      parts.emplace_back();
    } else {
      parts.back() += byte;
    }
  }
  return parts;
}

std::string palette_to_hex(const Palette& palette) {
  std::string hex;
  for (const std::string& name : palette) {
    for (const unsigned char byte : (hex.empty() ? "" : ",") + name) {
      hex += {hex_digits[byte / 16], hex_digits[byte % 16]};
    }
  }
  return hex;
}

std::optional<Palette> palette_from_hex(std::string_view hex) {
  std::string names;
  for (; hex.size() >= 2; hex.remove_prefix(2)) {
    const auto byte = number_from_text<unsigned char>(hex.substr(0, 2), 16);
    if (!byte) break;
    names += static_cast<char>(*byte);
  }
  if (!hex.empty()) return std::nullopt;
  return split_at(names, ',');
}

/// The name of a feedback rule within an ID. `present-each` becomes `each`, because a hyphen separates the parts of an
/// ID.
std::string_view id_name_of(FeedbackRule rule) { return rule == FeedbackRule::present_each ? "each" : name_of(rule); }

/// Reads one part of an ID, such as `p5`, into `overrides`. Returns false if it is not a valid change to a preset.
bool read_override(std::string_view part, RuleOverrides& overrides) {
  const auto take = [](auto& rule, const auto& value) {
    if (value) rule = value;
    return value.has_value();
  };
  if (take(overrides.repeats, from_name<Repeats>(part))) return true;
  if (take(overrides.feedback, from_name<FeedbackRule>(part == "each" ? "present-each" : part))) return true;
  if (part.starts_with('p')) return take(overrides.pegs, number_from_text<int>(part.substr(1)));
  if (part.starts_with('c')) return take(overrides.colors, number_from_text<int>(part.substr(1)));
  if (part.starts_with('t')) return take(overrides.turns, number_from_text<int>(part.substr(1)));
  return part.starts_with('x') && take(overrides.palette, palette_from_hex(part.substr(1)));
}

}  // namespace

std::string bare_id(std::string_view typed) {
  require_short(typed);
  std::string text = encode_utf8(fold(typed.substr(typed.rfind('#') + 1)));
  constexpr const char* around = " \t\r\n\"'`<>().,";
  text.erase(text.find_last_not_of(around) + 1);
  text.erase(0, text.find_last_of(" \n", text.rfind('-')) + 1);
  return text.erase(0, text.find_first_not_of(around));
}

std::string to_text(const GameId& id) {
  const Rules usual = make_rules(id.preset);
  const Rules& rules = id.rules;
  std::string text;
  const auto add = [&](std::string_view part) { (text += part) += '-'; };
  if (id.level) add(name_of(*id.level));
  add(name_of(id.preset));
  if (rules.pegs != usual.pegs) add('p' + std::to_string(rules.pegs));
  if (has_own_palette(id.preset, rules)) {
    add('x' + palette_to_hex(rules.palette));
  } else if (rules.colors() != usual.colors()) {
    add('c' + std::to_string(rules.colors()));
  }
  if (rules.repeats != usual.repeats) add(name_of(rules.repeats));
  if (rules.feedback != usual.feedback) add(id_name_of(rules.feedback));
  if (rules.turns != usual.turns) add('t' + std::to_string(rules.turns));
  const std::string seed = std::to_string(id.seed);
  return text + check_letters(text + seed) + seed;
}

GameId read_game_id(std::string_view typed) {
  const std::string text = bare_id(typed);
  const auto refusal = [&](const char* key) { return Error(Message(key).with("id", excerpt(text))); };
  const std::vector<std::string> parts = split_at(text, '-');
  auto part = parts.begin();
  const std::optional<Level> level = parts.size() > 1 ? from_name<Level>(*part) : std::nullopt;
  if (level) ++part;
  const std::optional<Preset> preset = from_name<Preset>(*part);
  if (!preset) throw refusal("id.unknown");
  if (++part == parts.end()) throw refusal("id.damaged");

  RuleOverrides overrides;
  for (; part + 1 != parts.end(); ++part) {
    if (!read_override(*part, overrides)) throw refusal("id.damaged");
  }
  // An ID written by hand may leave its check letters out.
  const std::size_t letters = number_from_text<std::uint64_t>(*part) ? 0 : std::min<std::size_t>(part->size(), 2);
  const std::string digits = part->substr(letters);
  const std::optional<std::uint64_t> seed = number_from_text<std::uint64_t>(digits);
  const std::string rest = text.substr(0, text.size() - part->size()) + digits;
  if (!seed || (letters > 0 && !part->starts_with(check_letters(rest)))) throw refusal("id.damaged");
  return {*preset, make_rules(*preset, overrides), *seed, level};
}

}  // namespace mastermind
