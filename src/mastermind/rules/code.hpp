#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>

namespace mastermind {

inline constexpr int max_pegs = 16;
inline constexpr int max_colors = 26;

/// A colour is its index in the palette, from 0.
using Color = std::uint8_t;

/// A secret or a guess. Codes of one length compare lexicographically, by the indices of their colours.
class Code {
 public:
  Code() = default;
  Code(std::initializer_list<Color> colors) {
    for (const Color color : colors) push_back(color);
  }

  static Code filled(int pegs, Color color) {
    Code code;
    while (code.size() < pegs) code.push_back(color);
    return code;
  }

  void push_back(Color color) {
    assert(size_ < max_pegs);
    pegs_[size_++] = color;
  }

  [[nodiscard]] int size() const { return size_; }
  Color& operator[](int peg) { return pegs_[peg]; }
  Color operator[](int peg) const { return pegs_[peg]; }
  Color* begin() { return pegs_.data(); }
  Color* end() { return pegs_.data() + size_; }
  [[nodiscard]] const Color* begin() const { return pegs_.data(); }
  [[nodiscard]] const Color* end() const { return pegs_.data() + size_; }

  friend bool operator==(const Code&, const Code&) = default;
  friend bool operator<(const Code& a, const Code& b) { return a.pegs_ < b.pegs_; }

 private:
  std::array<Color, max_pegs> pegs_{};
  std::uint8_t size_ = 0;
};

}  // namespace mastermind
