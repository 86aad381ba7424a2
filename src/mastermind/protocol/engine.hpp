#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "mastermind/base/work.hpp"

namespace mastermind {
namespace protocol {
class Session;
}

inline constexpr int protocol_version = 1;

/// The size limit of a request. It fits the longest save, even once its quotes are escaped.
inline constexpr std::size_t max_request_bytes = std::size_t{1} << 21;

/// Gives access to the library through lines of JSON, for the web page and for bots. Between requests it keeps one game
/// and one assistant. docs/protocol.md is the reference.
class Engine {
 public:
  /// The callback that receives each line that the engine writes, without a newline. Two threads never call it at once.
  using Send = std::function<void(const std::string&)>;

  /// `draw_seed` must return unpredictable bits. The engine calls it for requests that need a seed and give none.
  Engine(Send send, std::function<std::uint64_t()> draw_seed);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  /// Handles one request. Whatever the line holds, this sends exactly one reply, after any progress reports that the
  /// request asks for. A refused request changes nothing.
  void receive(std::string_view line, Work work = {});

 private:
  Send send_;
  std::unique_ptr<protocol::Session> session_;
};

}  // namespace mastermind
