#include "mastermind/search/proof_log.hpp"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "mastermind/search/proof_words.hpp"

namespace mastermind {

ProofLog::ProofLog(const SearchContext& context, Node& top) : context_(&context), top_(&top) {
  if (context.options.keeps_proofs) top.log = this;
  for (const Node* step = top.parent; step != nullptr; step = step->parent) ++top_depth_;
}

ProofLog::Key ProofLog::key_of(const Node& node) {
  Key key(node.secrets.size() + 1, static_cast<char32_t>(node.guesses_left));
  std::copy(node.secrets.begin(), node.secrets.end(), key.begin());
  return key;
}

bool ProofLog::find(const Node& node, Bound& bound) {
  const Key key = key_of(node);
  const std::lock_guard lock(mutex_);
  const auto found = lemmas_.find(key);
  if (found != lemmas_.end()) bound = found->second.bound;
  return found != lemmas_.end();
}

void ProofLog::store(Node& node, const Bound& bound, bool by_symmetry) {
  constexpr std::size_t bytes_per_lemma = 200;
  // The checker derives bounds of up to twice a set's size by itself, so those need no lemma.
  const bool is_worth_a_line = bound.lower > 2 * node.size();
  std::string line = is_worth_a_line ? lemma_words(context_->board, node, bound.lower, top_depth_) : "";
  if (is_worth_a_line && by_symmetry) line += symmetry_words(context_->board.rules(), node.symmetry());
  Key key = key_of(node);

  const std::lock_guard lock(mutex_);
  const auto [entry, is_new] = lemmas_.try_emplace(std::move(key));
  Lemma& lemma = entry->second;
  // The line is replaced only by that of a higher bound, since the first proof of a bound remains valid.
  if (bound.lower > lemma.bound.lower) lemma.line = std::move(line);
  if (!lemma.bound.exact && bound.lower >= lemma.bound.lower) lemma.bound = bound;
  if (is_new) bytes_ += bytes_per_lemma + node.secrets.size_bytes();
  if (bytes_ > context_->options.memory) {
    throw TooLittleMemory(Message("search.proof_too_large").with("allowed", context_->options.memory >> 20));
  }
}

std::string ProofLog::text() const {
  // A lemma depends only on smaller sets, so sorting by size puts each after those that it needs.
  std::vector<std::pair<std::size_t, std::string_view>> lines;
  for (const auto& [key, lemma] : lemmas_) {
    if (!lemma.line.empty()) lines.emplace_back(key.size(), lemma.line);
  }
  if (lines.empty()) return "";
  std::sort(lines.begin(), lines.end());
  std::string text = "part " + set_words(context_->board, *top_) + '\n';
  for (const auto& [size, line] : lines) text.append(line) += '\n';
  return text;
}

}  // namespace mastermind
