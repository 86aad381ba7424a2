#include "mastermind/sampling/sample_parts.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/rules/score.hpp"

namespace mastermind {

SampleParts::SampleParts(const Rules& rules, std::span<const Code> codes, SampleCosts scoring)
    : rule_(rules.feedback),
      codes_(codes.begin(), codes.end()),
      scoring_(std::move(scoring)),
      blocks_((codes.size() + lane_count - 1) / lane_count),
      pegs_(blocks_ * rules.pegs),
      copies_(blocks_ * (max_colors + 1)),
      answers_(blocks_),
      guess_(Code::filled(rules.pegs, max_colors)),  // no code has this colour, so every answer starts at 0
      effort_(static_cast<Effort>(codes.size()) * 100) {
  guessed_[max_colors] = rules.pegs;
  for (std::size_t index = 0; index < codes.size(); ++index) {
    const std::size_t block = index / lane_count;
    for (int peg = 0; peg < rules.pegs; ++peg) {
      pegs_[peg * blocks_ + block][index % lane_count] = codes[index][peg];
      copies_[codes[index][peg] * blocks_ + block][index % lane_count] += 1;
    }
  }
}

void SampleParts::set_guess(const Code& guess) {
  for (int peg = 0; peg < guess.size(); ++peg) {
    if (guess[peg] != guess_[peg]) set_peg(peg, guess[peg]);
  }
}

void SampleParts::set_peg(int peg, Color color) {
  const Color old = std::exchange(guess_[peg], color);
  // A peg is present if the code has more of its colour than the other pegs of the guess use up.
  const int uses_up = rule_ == FeedbackRule::present_each ? 0 : 1;
  const Lanes old_used = in_every_lane(--guessed_[old] * uses_up);
  const Lanes new_used = in_every_lane(guessed_[color]++ * uses_up);
  const Lanes* pegs = &pegs_[peg * blocks_];
  const Lanes* old_copies = &copies_[old * blocks_];
  const Lanes* new_copies = &copies_[color * blocks_];
  const bool only_exact = rule_ == FeedbackRule::placed;
  Lanes* answers = answers_.data();
  for (std::size_t block = 0, blocks = blocks_; block < blocks; ++block) {
    const Lanes exact = ones_where(pegs[block] == color) - ones_where(pegs[block] == old);
    const Lanes present = ones_where(new_copies[block] > new_used) - ones_where(old_copies[block] > old_used);
    answers[block] += (exact << 4) + (only_exact ? exact : present);
  }
  effort_ += 15 + 3 * static_cast<Effort>(blocks_);
}

Cost SampleParts::cost() { return rule_ == FeedbackRule::positions ? marked_cost() : counted_cost(); }

Cost SampleParts::counted_cost() {
  const auto* answers = reinterpret_cast<const std::uint8_t*>(answers_.data());
  const std::size_t size = codes_.size();
  std::array<std::uint16_t, 256> sizes{};
  for (std::size_t index = 0; index < size; ++index) ++sizes[answers[index]];
  // With 16 pegs the winning answer overflows a byte and collides with another, so the guess is looked for too.
  const auto win = static_cast<std::uint8_t>(17 * guess_.size());
  if (scoring_.free_win && sizes[win] > 0 && std::find(codes_.begin(), codes_.end(), guess_) != codes_.end())
    --sizes[win];

  Cost cost = 0;
  if (scoring_.places_first) {
    std::array<std::uint16_t, 16> by_present{};
    for (std::size_t exact = 0; exact < 16; ++exact) {
      for (std::size_t present = 0; present < 16; ++present) by_present[present] += sizes[16 * exact + present];
    }
    for (const std::uint16_t part : by_present) cost -= scoring_.costs[part];
    cost = (cost + scoring_.costs[size]) / 8 * 7;
  }
  if (size < sizes.size()) {
    for (std::size_t index = 0; index < size; ++index) {
      cost = with_part(cost, std::exchange(sizes[answers[index]], 0));
    }
  } else {
    for (const std::uint16_t part : sizes) cost = with_part(cost, part);
  }
  effort_ += static_cast<Effort>(60 + size + 2 * std::min(size, sizes.size()));
  return cost;
}

Cost SampleParts::marked_cost() {
  std::vector<std::uint32_t> answers;
  answers.reserve(codes_.size());
  for (const Code& code : codes_) {
    if (!scoring_.free_win || code != guess_) answers.push_back(score(rule_, code, guess_).marks);
  }
  std::sort(answers.begin(), answers.end());
  Cost cost = 0;
  for (auto part = answers.begin(); part != answers.end();) {
    const auto end = std::find_if(part, answers.end(), [&](std::uint32_t answer) { return answer != *part; });
    cost = with_part(cost, end - part);
    part = end;
  }
  effort_ += static_cast<Effort>(codes_.size()) * (50 + 8 * guess_.size());
  return cost;
}

Cost SampleParts::lowest_cost() const {
  Cost cost = 0;
  for (std::size_t part = scoring_.free_win ? 1 : 0; part < codes_.size(); ++part) cost = with_part(cost, 1);
  return cost;
}

Effort SampleParts::take_effort() { return std::exchange(effort_, 0); }

}  // namespace mastermind
