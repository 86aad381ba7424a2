// Wraps the engine as a WebAssembly module that needs no generated JavaScript. web/src/engine/module.ts loads it.

#include "mastermind/protocol/engine.hpp"

#include <string>

extern "C" {
[[clang::import_module("host"), clang::import_name("send")]] void host_send(const char* line, std::size_t length);
[[clang::import_module("host"), clang::import_name("random")]] std::uint32_t host_random();
}

namespace {

std::string& request_line() {
  static std::string line;
  return line;
}

}  // namespace

/// Makes room for the next request, and returns the address at which the page must write it before calling `receive`.
extern "C" [[clang::export_name("reserve")]] char* reserve(std::size_t length) {
  request_line().resize(length);
  return request_line().data();
}

extern "C" [[clang::export_name("receive")]] void receive() {
  static mastermind::Engine engine([](const std::string& line) { host_send(line.data(), line.size()); },
                                   [] { return std::uint64_t{host_random()} << 32U | host_random(); });
  engine.receive(request_line());
}
