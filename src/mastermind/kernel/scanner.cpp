#include "mastermind/kernel/scanner.hpp"

#include <numeric>

namespace mastermind {

Scanner::Scanner(const Board& board) : board_(&board), splitter_(board) { load({}); }

void Scanner::load(Candidates secrets) {
  secrets_ = secrets;
  splitter_.load(secrets);
  located_ = false;
  kernels_ = secrets.size() <= most_at_once ? &board_->kernels(secrets) : &board_->kernels();
  lane_sizes_.resize(kernels_->answers);
  part_bits_ = BlockParts::bits_for_parts(kernels_->answers);
}

/// Computes the plane offsets of `count` secrets from `first`. A counting sort on the hash of their colours puts
/// same-coloured secrets next to each other, so that the kernels can process them as runs.
void Scanner::locate(std::size_t first, std::size_t count) {
  const Candidates secrets = secrets_.subspan(first, count);
  const auto slot_bits = static_cast<int>(std::bit_width(count)) + 1;
  const auto slot_of = [&](std::uint64_t family) { return family * 0x9E3779B97F4A7C15 >> (64 - slot_bits); };
  families_.resize(2 * count);
  const std::span<std::uint64_t> sorted = std::span(families_).last(count);
  slot_starts_.assign(std::size_t{1} << slot_bits, 0);
  for (std::size_t i = 0; i < count; ++i) {
    families_[i] = board_->family(secrets[i]);
    ++slot_starts_[slot_of(families_[i])];
  }
  std::exclusive_scan(slot_starts_.begin(), slot_starts_.end(), slot_starts_.begin(), 0U);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t place = slot_starts_[slot_of(families_[i])]++;
    sorted[place] = families_[i];
    locate_planes(*board_, secrets[i], &offsets_[(first + place) * kernels_->width]);
  }
  std::size_t run = 0;
  for (std::size_t i = count; i-- > 0;) {
    run = i + 1 < count && sorted[i] == sorted[i + 1] ? run + 1 : 1;
    runs_[first + i] = static_cast<std::uint8_t>(std::min(run, BlockInput::longest_run));
  }
}

BlockInput Scanner::input(const Plane* planes) {
  if (!located_) {
    const auto width = static_cast<std::size_t>(kernels_->width);
    offsets_.reserve(secrets_.size() * width);
    runs_.resize(std::max(runs_.size(), secrets_.size()));
    for (std::size_t first = 0; first < secrets_.size(); first += most_at_once) {
      const std::size_t end = std::min(first + most_at_once, secrets_.size());
      splitter_.poller().tick(4 * (end - first) * width);
      if (offsets_.size() < end * width) offsets_.resize(end * width);
      locate(first, end - first);
    }
    located_ = true;
  }
  return {planes, offsets_.data(), secrets_.size(), runs_.data()};
}

bool Scanner::count_parts(const Plane* planes, int at_least) {
  return at_least <= kernels_->answers + 1 && kernels_->count_parts(input(planes), std::max(at_least, 1), parts_);
}

const BlockParts& Scanner::all_parts(const GuessList& list, std::size_t block) {
  splitter_.poller().tick(secrets_.size() * lane_sizes_.size());
  count_parts(list.planes(block), 1);
  return parts_;
}

int Scanner::parts_of(std::size_t lane) const {
  int parts = 0;
  for (int place = 0; place < part_bits_; ++place) parts |= static_cast<int>(bit(parts_.bits[place], lane)) << place;
  return parts;
}

bool Scanner::count_sizes(const BlockInput& input, const Sieve& sieve, int at_least) {
  const std::size_t planes_needed = lane_sizes_.size() * ((BlockSizes::bits_for_sizes(input.count) + 7) / 8 * 8);
  const std::size_t counters_needed = planes_needed + lane_sizes_.size() * BlockSizes::spare_digits;
  if (sizes_.sizes.size() < planes_needed) sizes_.sizes.resize(planes_needed);
  if (sizes_.counters.size() < counters_needed) sizes_.counters.resize(counters_needed);
  return kernels_->count_sizes(input, sieve.tables, at_least, sizes_);
}

PartSizes Scanner::sizes_of(std::size_t lane, std::size_t secrets) {
  const std::size_t answers = lane_sizes_.size();
  std::uint32_t* sizes = lane_sizes_.data();
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(&sizes_.sizes[lane % 8 * answers]) + lane / 8;
  for (std::size_t answer = 0; answer < answers; ++answer) sizes[answer] = bytes[answer * sizeof(Plane)];
  for (unsigned shift = 8; secrets >> shift != 0; shift += 8) {
    bytes += 8 * answers * sizeof(Plane);
    for (std::size_t answer = 0; answer < answers; ++answer) sizes[answer] |= bytes[answer * sizeof(Plane)] << shift;
  }
  return {lane_sizes_, lane_sizes_.back() != 0};
}

void Scanner::add_up_sizes(const Plane* planes) {
  const std::size_t answers = lane_sizes_.size();
  summed_sizes_.assign(block_guesses * answers, 0);
  const PlaneOffsets* offsets = input(planes).secrets;
  for (std::size_t first = 0; first < secrets_.size(); first += most_at_once) {
    const std::size_t count = std::min(most_at_once, secrets_.size() - first);
    splitter_.poller().tick(2 * count * answers);
    count_sizes({planes, offsets + first * kernels_->width, count, runs_.data() + first}, {}, 0);
    std::uint32_t* sum = summed_sizes_.data();
    for (std::size_t lane = 0; lane < block_guesses; ++lane) {
      for (const std::uint32_t size : sizes_of(lane, count).sizes) *sum++ += size;
    }
  }
}

}  // namespace mastermind
