#include "mastermind/search/certificate.hpp"

#include <algorithm>
#include <cmath>

#include "mastermind/rules/rules_json.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/search/proof_words.hpp"

namespace mastermind {
namespace {

constexpr int certificate_version = 1;
constexpr int most_certified_codes = 1 << 16;
constexpr int most_certified_marks = 5;

Json certificate_header(const Board& board, const SearchStart& start, const SearchOptions& options, Cost claim) {
  Json position = Json::array();
  if (!start.rows.empty()) position.push_back(proof_word(board.code(start.position.candidates.front())));
  for (const Row& row : start.rows) position.push_back(proof_word(row.guess));
  return {{"format", "mastermind-certificate"},
          {"version", certificate_version},
          {"rules", rules_to_json(board.rules())},
          {"consistent", start.consistent},
          {"position", position},
          {"first", start.first ? Json(proof_word(*start.first)) : Json()},
          {"max_guesses", options.max_guesses},
          {options.objective == Objective::total ? "lower_bound" : "least_worst", claim}};
}

void add_plays(const Board& board, Splitter& splitter, const StrategyNode& node, Candidates secrets,
               std::string& text) {
  text += "play " + proof_word(node.guess) + '\n';
  Partition partition;
  splitter.load(secrets);
  splitter.split(board.id(node.guess), partition);
  for (const Part& part : partition.parts) {
    const Row row{node.guess, score(board.rules().feedback, board.code(part.secrets.front()), node.guess)};
    add_plays(board, splitter, *follow(node, {&row, 1}), part.secrets, text);
  }
}

/// Appends the proof of every part of an opening, since a bound on the total depends on them all.
void add_all_parts(const Board& board, const Opening& opening, std::string& text) {
  for (const SubPosition& part : opening.parts) {
    if (part.result.proof.empty()) continue;
    text += part.result.proof;
    for (const Renaming& renaming : std::span(part.images).subspan(1)) {
      text += "mirror " + proof_word(board.rules(), renaming.inverse()) + ' ' +
              proof_word(renaming(board.code(part.secrets.front()))) + ' ' + proof_word(part.row.guess) + '\n';
    }
  }
}

/// Appends the proof of an opening's hardest part, which is enough to bound the worst case.
void add_hardest_part(const Opening& opening, std::string& text) {
  const auto hardest = std::max_element(opening.parts.begin(), opening.parts.end(),
                                        [](const auto& a, const auto& b) { return a.result.lower < b.result.lower; });
  if (hardest != opening.parts.end()) text += hardest->result.proof;
}

/// Returns the certificate's last part: the lemma for the whole board, which follows from the bounds on the openings.
std::string root_part(const Board& board, const SearchStart& start, const SearchOptions& options, Cost claim) {
  const bool is_total = options.objective == Objective::total;
  const int limit = options.max_guesses == 0 ? unlimited : options.max_guesses;
  const Node root{start.position.candidates, is_total ? limit : static_cast<int>(claim) - 1, count_answers(board) + 1};
  return "part " + set_words(board, root) + '\n' + lemma_words(board, root, is_total ? claim : unsolvable) +
         symmetry_words(board.rules(), start.position.symmetry) + '\n';
}

}  // namespace

void require_certifiable(const Rules& rules) {
  if (std::pow(rules.colors(), rules.pegs) > most_certified_codes ||
      (rules.feedback == FeedbackRule::positions && rules.pegs > most_certified_marks)) {
    throw Error(Message("search.uncertifiable").with("codes", most_certified_codes).with("pegs", most_certified_marks));
  }
}

std::string write_certificate(const Board& board, const SearchStart& start, const SearchOptions& options,
                              OpeningSearch& search) {
  const Cost claim = search.leader().total();
  std::string text = certificate_header(board, start, options, claim).dump() + '\n';
  Splitter splitter(board);
  add_plays(board, splitter, search.leader().strategy(board), start.position.candidates, text);
  for (const Opening& opening : search.openings()) {
    if (options.objective == Objective::total) {
      add_all_parts(board, opening, text);
    } else {
      add_hardest_part(opening, text);
    }
  }
  if (start.rows.empty() && !start.first) text += root_part(board, start, options, claim);
  text += "end\n";
  return text;
}

}  // namespace mastermind
