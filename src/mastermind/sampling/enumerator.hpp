#pragma once

#include <cstdint>
#include <vector>

#include "mastermind/base/meter.hpp"
#include "mastermind/rules/random.hpp"

namespace mastermind {

/// The base of the resumable searches that visit every code that meets some constraints. It counts the codes, and keeps
/// up to `capacity` of them by reservoir sampling.
class Enumerator {
 public:
  Enumerator(std::size_t capacity, std::uint64_t seed) : capacity_(capacity), random_(seed) {}
  Enumerator(const Enumerator&) = default;
  Enumerator& operator=(const Enumerator&) = delete;
  virtual ~Enumerator() = default;

  virtual void advance(Meter meter) = 0;
  [[nodiscard]] virtual bool finished() const = 0;

  [[nodiscard]] std::uint64_t count() const { return count_; }
  /// Returns a uniform sample of the codes visited so far.
  [[nodiscard]] const std::vector<Code>& codes() const { return codes_; }

 protected:
  void visit(const Code& code) {
    ++count_;
    if (codes_.size() < capacity_) {
      codes_.push_back(code);
    } else if (capacity_ > 0) {
      if (const std::uint64_t slot = random_.below(count_); slot < capacity_) codes_[slot] = code;
    }
  }

 private:
  std::size_t capacity_;
  Random random_;
  std::uint64_t count_ = 0;
  std::vector<Code> codes_;
};

}  // namespace mastermind
