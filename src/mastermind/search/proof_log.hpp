#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "mastermind/search/context.hpp"

namespace mastermind {

/// The bounds that an exhaustive search of one set proves, as one part of a certificate. It stands in for the cache
/// there, so that a part owes nothing to the search of any other. Threads may share it.
class ProofLog {
 public:
  /// If the search keeps proofs, it follows the search of `top`, for as long as it lives. Otherwise it does nothing.
  ProofLog(const SearchContext& context, Node& top);
  ProofLog(const ProofLog&) = delete;
  ProofLog& operator=(const ProofLog&) = delete;
  ~ProofLog() { top_->log = nullptr; }

  /// As SearchContext::look_up.
  bool find(const Node& node, Bound& bound);
  /// As SearchContext::store. Throws TooLittleMemory, since it may forget nothing.
  void store(Node& node, const Bound& bound, bool by_symmetry);

  /// Empty if the checker needs nothing.
  [[nodiscard]] std::string text() const;

 private:
  /// The codes of a set, then its guesses left.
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
