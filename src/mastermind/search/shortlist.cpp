#include "mastermind/search/shortlist.hpp"

#include <algorithm>
#include <bit>

namespace mastermind {
namespace {

/// The fixed cost of evaluating a part, expressed as a number of extra secrets.
constexpr std::size_t evaluation_overhead = 5;
/// Building a shortlist costs as much as evaluating the whole set with this many extra secrets.
constexpr std::size_t shortlist_overhead = 50;
/// A list of fewer blocks is not worth ranking, since its first block is most of it.
constexpr std::size_t fewest_blocks = 3;

}  // namespace

bool Shortlist::prepare(SearchContext& context, Node& whole, const Node& part, Scanner& scanner) {
  if (!parts_.empty()) return true;
  secrets_evaluated_ += part.secrets.size() + evaluation_overhead;
  if (all_ || secrets_evaluated_ < whole.secrets.size() + shortlist_overhead) return false;

  // A guess may break any symmetry of the whole set except that of its absent colours, so only that one is used.
  board_ = &context.board;
  all_ = context.lists.for_subsets(whole.symmetry(), scanner.splitter().poller());
  scanner.load(whole.secrets);
  if (all_->blocks() < fewest_blocks || !scanner.can_sift(*all_, 0)) return false;
  std::vector<BlockParts> parts;
  parts.reserve(all_->blocks());
  for (std::size_t block = 0; block < all_->blocks(); ++block) parts.push_back(scanner.all_parts(*all_, block));
  parts_ = std::move(parts);
  next_branching_ = scanner.answers() + 1;
  digits_ = BlockParts::bits_for_parts(scanner.answers());
  return true;
}

void Shortlist::rank_next_branching() {
  const std::span<const CodeId> ids = all_->ids();
  for (std::size_t word = 0; word * GuessList::word_guesses < ids.size(); ++word) {
    const BlockParts& parts = parts_[word / GuessList::block_words];
    std::uint64_t rest = parts.reaching(next_branching_, word % GuessList::block_words, digits_) &
                         ~parts.reaching(next_branching_ + 1, word % GuessList::block_words, digits_);
    for (; rest != 0; rest &= rest - 1) {
      const std::size_t index = word * GuessList::word_guesses + std::countr_zero(rest);
      if (index < ids.size()) ranked_.push_back(ids[index]);
    }
  }
  branchings_.resize((ranked_.size() + block_guesses - 1) / block_guesses, next_branching_--);
}

const Shortlist::Block* Shortlist::block(std::size_t index, int least_branching) {
  const std::size_t first = index * block_guesses;
  const std::size_t end = std::min(first + block_guesses, all_->ids().size());
  if (first >= end) return nullptr;
  while (ranked_.size() <= first && next_branching_ >= least_branching) rank_next_branching();
  if (ranked_.size() <= first || branchings_[index] < least_branching) return nullptr;
  if (index == blocks_.size()) {
    while (ranked_.size() < end) rank_next_branching();
    const auto ids = std::span(ranked_).subspan(first, end - first);
    blocks_.push_back({{*board_, {ids.begin(), ids.end()}}, branchings_[index]});
  }
  return &blocks_[index];
}

}  // namespace mastermind
