#include "mastermind/search/renamed_set.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace mastermind {
namespace {

/// A set is renamed only if it has more than this many secrets per answer. A smaller set is as quick to evaluate as to
/// rename, and the search needs its best guess, which renamed sets do not share.
constexpr std::size_t least_secrets_per_branch = 2;
/// A set with more secrets than this is not renamed, because renaming cannot be interrupted.
constexpr std::size_t most_renamed = 1 << 16;

/// Renamed sets are stored under this impossible width, which keeps their entries apart from ordinary ones.
constexpr int renamed_width = max_width + 1;

std::uint64_t scrambled(std::uint64_t value) {
  value = (value ^ value >> 31) * 0x9E3779B97F4A7C15;
  return value ^ value >> 29;
}

/// Returns the indices below `count`, sorted by increasing key.
template <std::size_t Size>
std::array<std::uint8_t, Size> order_of(const std::array<std::uint64_t, Size>& keys, int count) {
  std::array<std::uint8_t, Size> order{};
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.begin() + count,
            [&](int a, int b) { return keys[a] != keys[b] ? keys[a] < keys[b] : a < b; });
  return order;
}

/// Returns a renaming that sorts pegs and colours by keys that do not depend on their names. The keys are hashes of how
/// often each colour stands at each peg.
Renaming sorting_renaming(const Board& board, Candidates secrets) {
  const int pegs = board.rules().pegs;
  const int colors = board.rules().colors();
  std::array<std::array<std::uint32_t, max_colors>, max_pegs> counts;
  std::fill_n(counts.begin(), pegs, std::array<std::uint32_t, max_colors>{});
  for (const CodeId secret : secrets) {
    for (int peg = 0; peg < pegs; ++peg) ++counts[peg][board.pegs(secret)[peg].color];
  }
  std::array<std::uint64_t, max_colors> color_keys{};
  std::array<std::uint64_t, max_pegs> peg_keys{};
  for (int color = 0; color < colors; ++color) {
    for (int peg = 0; peg < pegs; ++peg) color_keys[color] += scrambled(counts[peg][color]);
    for (int peg = 0; peg < pegs; ++peg) peg_keys[peg] += scrambled(color_keys[color] + counts[peg][color]);
  }
  Renaming renaming = Renaming::identity();
  renaming.from_peg = order_of(peg_keys, pegs);
  // Now that the pegs are ordered, hashing the counts in that order tells more colours apart.
  for (int color = 0; color < colors; ++color) {
    for (int peg = 0; peg < pegs; ++peg) {
      color_keys[color] = scrambled(color_keys[color] + counts[renaming.from_peg[peg]][color]);
    }
  }
  const auto by_key = order_of(color_keys, colors);
  for (int rank = 0; rank < colors; ++rank) renaming.to_color[by_key[rank]] = static_cast<Color>(rank);
  return renaming;
}

}  // namespace

RenamedSet::RenamedSet(SearchContext& context, const Node& node, bool wanted) : context_(&context), node_(&node) {
  const std::size_t size = node.secrets.size();
  const bool pays = size > least_secrets_per_branch * (context.answers + 1) && size <= most_renamed;
  if (!wanted || !pays || node.log || !context.options.uses(Pruning::renamed_sets)) return;
  const Board& board = context.board;
  const Renaming renaming = sorting_renaming(board, node.secrets);
  secrets_.reserve(node.secrets.size());
  for (const CodeId secret : node.secrets) secrets_.push_back(board.id(renaming(board.code(secret))));
  std::sort(secrets_.begin(), secrets_.end());
}

std::optional<Bound> RenamedSet::look_up() {
  Bound bound;
  if (secrets_.empty() || !context_->look_up(as_node(), renamed_width, bound)) return std::nullopt;
  bound.guess = node_->secrets.front();
  return bound;
}

void RenamedSet::store(std::int32_t lower, std::uint32_t branching) {
  Node node = as_node();
  if (!secrets_.empty()) context_->store(node, renamed_width, {.lower = lower, .branching = branching}, false);
}

}  // namespace mastermind
