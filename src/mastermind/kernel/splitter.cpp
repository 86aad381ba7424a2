#include "mastermind/kernel/splitter.hpp"

#include <algorithm>
#include <bit>

namespace mastermind {
namespace {

/// If the range of answers is wider than this, as under `positions` from 12 pegs, answers are sorted and tallied by
/// rank. A table as wide as the range is used anyway if the secrets are numerous enough to make it faster.
constexpr AnswerId widest_tally = 1 << 18;
constexpr std::size_t most_tally_per_secret = 64;
/// Up to this many answers, the set of answers seen fits in one 64-bit mask.
constexpr AnswerId word_answers = 64;

/// Grows a buffer in pieces and polls in between, because the system is slow to supply a very large one.
template <typename T>
void grow_to(std::vector<T>& buffer, std::size_t count, StopPoller& poller) {
  constexpr std::size_t piece = 1 << 20;
  if (buffer.capacity() < count) buffer.reserve(std::max(count, 2 * buffer.size()));
  while (buffer.size() < count) {
    const std::size_t added = std::min(piece, count - buffer.size());
    poller.tick(added * sizeof(T));
    buffer.resize(buffer.size() + added);
  }
}

template <typename T>
T* room_for(std::vector<T>& buffer, std::size_t count) {
  if (buffer.size() < count) buffer.resize(count);
  return buffer.data();
}

}  // namespace

Splitter::Splitter(const Board& board, StopPoller poller) : board_(&board), poller_(poller) {}

void Splitter::load(Candidates secrets) {
  secrets_ = secrets;
  rows_.bytes = nullptr;
  release_large_rows();
}

/// Frees the buffers of a large set. A search has a splitter at each depth, and keeping them all would take too much
/// memory.
void Splitter::release_large_rows() {
  constexpr std::size_t most_bytes_kept = 1 << 19;
  if (bytes_.capacity() <= most_bytes_kept) return;
  rows_.bytes = nullptr;
  bytes_ = std::vector<std::uint8_t>();
  answers_ = std::vector<AnswerId>();
}

void Splitter::lay_out_rows() {
  const int pegs = board_->rules().pegs;
  const std::size_t stride = (secrets_.size() / SecretRows::row_padding + 1) * SecretRows::row_padding;
  bytes_.clear();
  grow_to(bytes_, stride * (pegs + board_->rules().colors()), poller_);
  std::uint8_t* column = bytes_.data();
  for (const CodeId secret : secrets_) {
    poller_.tick(20);
    std::uint8_t* cell = column;
    for (const Peg peg : board_->pegs(secret)) {
      *cell = peg.color;
      cell += stride;
      column[(pegs + peg.color) * stride] = peg.copy + 1;
    }
    ++column;
  }
  const std::size_t most_parts = std::min<std::size_t>(stride, board_->answer_range());
  grow_to(answers_, stride, poller_);
  room_for(given_, most_parts + 1);
  room_for(sizes_, most_parts);
  rows_ = {bytes_.data(), stride, pegs};
}

std::span<const AnswerId> Splitter::answers(CodeId guess) {
  if (rows_.bytes == nullptr) lay_out_rows();
  poller_.tick(50 + secrets_.size() * board_->rules().pegs);
  board_->kernels().score(rows_, board_->pegs(guess).data(), answers_.data());
  return {answers_.data(), secrets_.size()};
}

/// Counts the secrets of each answer in `tally_`, and returns the indices of `tally_` that it used. Afterwards
/// `answers_` holds the index of each secret.
std::span<AnswerId> Splitter::count(CodeId guess) {
  const std::span<const AnswerId> scored = answers(guess);
  distinct_.clear();
  if (board_->answer_range() <= std::max<std::size_t>(widest_tally, most_tally_per_secret * scored.size())) {
    room_for(tally_, board_->answer_range());
  } else {
    poller_.tick(100 * scored.size());
    distinct_.assign(scored.begin(), scored.end());
    std::sort(distinct_.begin(), distinct_.end());
    distinct_.erase(std::unique(distinct_.begin(), distinct_.end()), distinct_.end());
    room_for(tally_, distinct_.size());
    for (std::size_t i = 0; i < scored.size(); ++i) {
      answers_[i] = std::lower_bound(distinct_.begin(), distinct_.end(), scored[i]) - distinct_.begin();
    }
  }
  poller_.tick(scored.size());  // nothing may throw after this, or `tally_` would be left dirty
  std::uint32_t* tally = tally_.data();
  AnswerId* next = given_.data();
  if (board_->answer_range() <= word_answers) {
    // New answers are detected with a mask, because reading the tally back would stall each iteration on the last.
    std::uint64_t seen = 0;
    for (const AnswerId answer : scored) {
      ++tally[answer];
      *next = answer;
      next += ~seen >> answer & 1U;
      seen |= std::uint64_t{1} << answer;
    }
    return {given_.data(), next};
  }
  for (const AnswerId answer : scored) {
    *next = answer;
    next += static_cast<int>(tally[answer]++ == 0);
  }
  return {given_.data(), next};
}

std::size_t Splitter::parts(CodeId guess) {
  if (board_->answer_range() > word_answers) return sizes(guess).sizes.size();
  std::uint64_t seen = 0;
  for (const AnswerId answer : answers(guess)) seen |= std::uint64_t{1} << answer;
  return std::popcount(seen);
}

PartSizes Splitter::sizes(CodeId guess) {
  const std::span<const AnswerId> given = count(guess);
  const bool can_win =
      !given.empty() && (distinct_.empty() ? tally_[board_->win()] != 0 : distinct_.back() == board_->win());
  for (std::size_t i = 0; i < given.size(); ++i) {
    sizes_[i] = tally_[given[i]];
    tally_[given[i]] = 0;
  }
  return {{sizes_.data(), given.size()}, can_win};
}

void Splitter::split(CodeId guess, Partition& partition) {
  const std::span<const AnswerId> given = count(guess);
  CodeId* secrets = room_for(partition.secrets, secrets_.size());
  partition.parts.clear();
  std::uint32_t start = 0;
  for (const AnswerId index : given) {
    const std::uint32_t size = tally_[index];
    const AnswerId answer = distinct_.empty() ? index : distinct_[index];
    if (answer != board_->win()) partition.parts.push_back({answer, {secrets + start, size}});
    tally_[index] = start;
    start += size;
  }
  for (std::size_t i = 0; i < secrets_.size(); ++i) secrets[tally_[answers_[i]]++] = secrets_[i];
  for (const AnswerId index : given) tally_[index] = 0;
  release_large_rows();
}

std::vector<CodeId> filter(const Board& board, Candidates candidates, const Row& row, StopPoller poller) {
  constexpr std::size_t chunk = 4096;  // chunks keep the working set in the processor's cache
  std::vector<CodeId> kept;
  const AnswerId wanted = board.answer_id(row.feedback);
  if (board.feedback(wanted) != row.feedback) return kept;  // no guess can get this answer
  Splitter splitter(board);
  for (std::size_t first = 0; first < candidates.size(); first += chunk) {
    poller.tick(20 * chunk);
    splitter.load(candidates.subspan(first, std::min(chunk, candidates.size() - first)));
    const std::span<const AnswerId> answers = splitter.answers(board.id(row.guess));
    for (std::size_t i = 0; i < answers.size(); ++i) {
      if (answers[i] == wanted) kept.push_back(candidates[first + i]);
    }
  }
  return kept;
}

}  // namespace mastermind
