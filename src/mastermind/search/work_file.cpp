#include "mastermind/search/work_file.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/base/checksum.hpp"
#include "mastermind/base/unless_refused.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/rules_json.hpp"

namespace mastermind {
namespace {

constexpr const char* work_format = "mastermind-work";
constexpr int work_version = 1;

/// Returns the rules with the colours renamed A, B, C…, so that work files do not depend on the palette.
Rules lettered(Rules rules) {
  for (int color = 0; color < rules.colors(); ++color) rules.palette[color] = static_cast<char>('A' + color);
  return rules;
}

Json terms_to_json(const SearchTerms& terms) {
  const Rules rules = lettered(terms.board.rules());
  Json json{{"rules", rules_to_json(rules)}, {"consistent", terms.consistent}, {"max_guesses", terms.max_guesses}};
  if (terms.objective != Objective::total) json["minimize"] = name_of(terms.objective);
  for (const Row& row : terms.rows) json["rows"].push_back(to_text(rules, row));
  return json;
}

/// Describes how a bound was proven: the revision of the search, and the pruning rules that were off.
Json method_to_json(const SearchTerms& terms) {
  const SearchOptions options{.switched_off = terms.switched_off};
  Json without = Json::array();
  for (const std::string_view name : names_of(Pruning{})) {
    if (!options.uses(*from_name<Pruning>(name))) without.push_back(name);
  }
  return {{"revision", search_revision}, {"without", without}};
}

/// A plan can be verified by replaying it, but only a checksum can reveal a damaged bound.
std::string checksum_of(const Json& content) { return std::to_string(checksum(content.dump())); }

SearchResult result_from(const Json& file, const SearchTerms& terms, const Opening& opening,
                         const SubPosition& position) {
  const Rules rules = lettered(terms.board.rules());
  SearchResult result{.lower = int_field(file, "lower_bound"),
                      .width = int_field(file, "width"),
                      .work_file = work_file_name(terms, position.row)};
  // Without a limit on guesses every set can be won, so a bound of `unsolvable` is then invalid.
  if (result.lower > unsolvable - (terms.max_guesses == 0 ? 1 : 0)) throw bad_field("lower_bound");
  if (file.contains("argument")) result.proof = string_field(file, "argument");
  if (field(file, "total").is_null()) return result;
  for (const std::string& text : strings_field(file, "plan")) {
    const std::optional<Code> guess = code_from_text(rules, text);
    if (!guess || !is_legal(rules, *guess, Role::guess)) throw bad_field("plan");
    result.plan.push_back(terms.board.id(*guess));
  }
  result.total = int_field(file, "total");
  const int left = terms.max_guesses == 0 ? unlimited : terms.max_guesses - (opening.is_played ? 0 : 1);
  if (plan_cost(terms.objective, terms.board, position.secrets, result.plan, left, terms.consistent) != result.total) {
    throw bad_field("plan");
  }
  if (result.lower > result.total) throw bad_field("lower_bound");
  return result;
}

/// Merges a file's result into `position`. Returns false if the file has a better bound that cannot be trusted.
bool take_result(const Json& file, const SearchTerms& terms, const Opening& opening, SubPosition& position) {
  SearchResult result = result_from(file, terms, opening, position);
  const bool is_trusted = file.contains("method") && file["method"] == method_to_json(terms) &&
                          (!terms.keeps_proofs || file.contains("argument"));
  if (!is_trusted) result.unconfirmed = std::exchange(result.lower, 0);
  const bool is_lost = result.unconfirmed > position.result.lower;
  position.result.merge(std::move(result));
  return !is_lost;
}

/// Throws Error if the file is damaged or of another version.
Json parse_work_file(std::string_view text) {
  Json file = parse_json(text, max_work_file_bytes);
  if (string_field(file, "format") != work_format) throw bad_field("format");
  if (const int version = int_field(file, "version"); version != work_version) {
    throw Error(Message("search.work_version").with("version", version).with("known", work_version));
  }
  const std::string written = string_field(file, "checksum");
  file.erase("checksum");
  if (written != checksum_of(file)) throw Error(Message("search.work_damaged"));
  return file;
}

bool supersedes(const Json& file, const Json& old) {
  const auto total = [](const Json& of) { return field(of, "total").is_null() ? unsolvable : int_field(of, "total"); };
  const auto is_same = [&](const char* name) { return field(file, name) == field(old, name); };
  const auto is_as_high = [&](const char* name) { return int_field(file, name) >= int_field(old, name); };
  const auto fields = old.items();
  // Requiring every field protects the proof, and any field that a later release adds.
  const bool has_every_field =
      std::all_of(fields.begin(), fields.end(), [&](const auto& item) { return file.contains(item.key()); });
  return has_every_field && is_same("terms") && is_same("row") && is_same("method") && is_as_high("lower_bound") &&
         is_as_high("width") && total(file) <= total(old);
}

}  // namespace

std::string work_file_name(const SearchTerms& terms, const Row& row) {
  const Rules rules = lettered(terms.board.rules());
  std::string name = std::to_string(rules.pegs) + 'x' + std::to_string(rules.colors());
  name.append("-").append(name_of(rules.feedback)).append("-").append(name_of(rules.repeats));
  if (terms.consistent) name += "-consistent";
  if (terms.max_guesses != 0) name += "-within" + std::to_string(terms.max_guesses);
  if (terms.objective == Objective::worst) name += "-worst";
  if (!terms.rows.empty()) name += "-from" + checksum_of(terms_to_json(terms)["rows"]);
  name += '-' + to_text(rules, row.guess) + '-' + to_text(rules, row.feedback) + ".json";
  std::replace(name.begin(), name.end(), ',', '-');
  return name;
}

std::string write_work_file(const SearchTerms& terms, const SubPosition& position) {
  const Rules rules = lettered(terms.board.rules());
  const SearchResult& result = position.result;
  Json file{{"format", work_format},
            {"version", work_version},
            {"terms", terms_to_json(terms)},
            {"row", to_text(rules, position.row)},
            {"method", method_to_json(terms)},
            {"lower_bound", result.lower},
            {"width", result.width},
            {"total", result.total < unsolvable ? Json(result.total) : Json()},
            {"plan", Json::array()}};
  for (const CodeId guess : result.plan) file["plan"].push_back(to_text(rules, terms.board.code(guess)));
  if (terms.keeps_proofs || !result.proof.empty()) file["argument"] = result.proof;
  file["checksum"] = checksum_of(file);
  return file.dump() + '\n';
}

bool is_work_file(std::string_view text) {
  return unless_refused([&] { return string_field(parse_json(text, max_work_file_bytes), "format"); }) == work_format;
}

bool supersedes_work_file(std::string_view text, std::string_view old) {
  return unless_refused([&] { return supersedes(parse_work_file(text), parse_work_file(old)); }).value_or(false);
}

bool resume_from(std::string_view text, const SearchTerms& terms, std::span<Opening> openings) {
  const Json file = parse_work_file(text);
  if (field(file, "terms") != terms_to_json(terms)) throw OtherSearch();

  const Rules rules = lettered(terms.board.rules());
  const std::string row = string_field(file, "row");
  for (Opening& opening : openings) {
    for (SubPosition& position : opening.parts) {
      if (to_text(rules, position.row) == row) return take_result(file, terms, opening, position);
    }
  }
  return true;
}

}  // namespace mastermind
