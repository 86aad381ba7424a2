#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "mastermind/search/context.hpp"

namespace mastermind {

/// Records the bounds that the exhaustive search of one set proves, as one part of a certificate. It replaces the
/// transposition table during that search, so that the part depends on no other. Threads may share it.
class ProofLog {
 public:
  /// If the search keeps proofs, attaches this log to `top` until the log is destroyed. Otherwise the log stays empty.
  ProofLog(const SearchContext& context, Node& top);
  ProofLog(const ProofLog&) = delete;
  ProofLog& operator=(const ProofLog&) = delete;
  ~ProofLog() { top_->log = nullptr; }

  /// Returns whether the log has a bound for the set, and sets `bound` only if it has.
  bool find(const Node& node, Bound& bound);
  /// Records a bound, like SearchContext::store. A log cannot evict entries, so it throws TooLittleMemory when full.
  void store(Node& node, const Bound& bound, bool by_symmetry);

  /// Returns the part's lines, or an empty string if the checker needs none.
  [[nodiscard]] std::string text() const;

 private:
  /// A key is the codes of a set, followed by its guesses left.
  using Key = std::u32string;
  struct Lemma {
    Bound bound;
    std::string line;
  };

  static Key key_of(const Node& node);

  const SearchContext* context_;
  Node* top_;
  int top_depth_ = 0;
  std::mutex mutex_;
  std::unordered_map<Key, Lemma> lemmas_;
  std::size_t bytes_ = 0;
};

}  // namespace mastermind
