// The classroom as a WebAssembly module; web/classroom/engine/module.ts is the other side.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>
#include <utility>

#include "classroom/engine.hpp"
#include "classroom/work/program.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/protocol/engine.hpp"
#include "mastermind/protocol/values.hpp"

namespace {

enum class Outcome : std::uint8_t { answered, crashed, ran_out_of_time, cancelled };

}  // namespace

extern "C" {
[[clang::import_module("host"), clang::import_name("send")]] void host_send(const char* line, std::size_t length);
[[clang::import_module("host"), clang::import_name("send_bytes")]] void host_send_bytes(const char* bytes,
                                                                                        std::size_t length);
[[clang::import_module("host"), clang::import_name("random")]] std::uint32_t host_random();
/// Sends a request to the Python with this ID, which the first request starts. The host leaves in `incoming()` Python's
/// reply or, if there is none, the index of its last call.
[[clang::import_module("host"), clang::import_name("ask_python")]] Outcome host_ask_python(int id, const char* request,
                                                                                           std::size_t length,
                                                                                           double seconds,
                                                                                           double last_resort);
[[clang::import_module("host"), clang::import_name("end_python")]] void host_end_python(int id);
/// These two are the ZipCodecs. Each leaves its result in `incoming()`.
[[clang::import_module("host"), clang::import_name("inflate")]] void host_inflate(const char* data, std::size_t length,
                                                                                  std::size_t max_bytes);
[[clang::import_module("host"), clang::import_name("compose")]] void host_compose(const char* text, std::size_t length);
}

namespace {

namespace classroom = mastermind::classroom;
namespace protocol = mastermind::protocol;

/// The input buffer, which the host fills through `reserve`.
std::string& incoming() {
  static std::string text;
  return text;
}

void send(const std::string& line) { host_send(line.data(), line.size()); }

void send_bytes(const std::string& bytes) { host_send_bytes(bytes.data(), bytes.size()); }

class WorkerPython : public classroom::Python {
 public:
  explicit WorkerPython(int id) : id_(id) {}
  ~WorkerPython() override { host_end_python(id_); }

  Answer ask(std::string_view request, double seconds) override {
    const Outcome outcome =
        host_ask_python(id_, request.data(), request.size(), seconds, classroom::last_resort_seconds(seconds));
    if (outcome == Outcome::cancelled) throw mastermind::Stopped();
    if (outcome == Outcome::answered) return {std::exchange(incoming(), {})};
    return {std::nullopt, outcome == Outcome::ran_out_of_time, std::strtoul(incoming().c_str(), nullptr, 10)};
  }

 private:
  int id_;
};

std::uint64_t draw_seed() { return std::uint64_t{host_random()} << 32U | host_random(); }

std::string inflate(std::string_view data, std::size_t max_bytes) {
  host_inflate(data.data(), data.size(), max_bytes);
  return std::exchange(incoming(), {});
}

std::string compose(std::string_view text) {
  host_compose(text.data(), text.size());
  return std::exchange(incoming(), {});
}

classroom::Engine& engine() {
  static int pythons = 0;
  static classroom::Engine engine(
      {send, [] { return std::make_unique<WorkerPython>(++pythons); }, {inflate, compose}, draw_seed, send_bytes});
  return engine;
}

}  // namespace

/// Sizes the input buffer, where the host then writes a request, a file, or the result of one of its functions.
extern "C" [[clang::export_name("reserve")]] char* reserve(std::size_t length) {
  incoming().resize(length);
  return incoming().data();
}

/// The buffer in which Asyncify saves the C++ call stack while Python works.
extern "C" [[clang::export_name("pause_space")]] void* pause_space() {
  static std::array<char, 1 << 18> space;
  static struct {
    char* first_free;
    char* end;
  } bounds{space.data(), space.data() + space.size()};
  return &bounds;
}

/// Sends the files of the Python harness, by their paths.
extern "C" [[clang::export_name("list_harness")]] void list_harness() {
  mastermind::Json files;
  for (const classroom::HarnessFile& file : classroom::harness_files()) files[file.path] = file.text;
  send(files.dump());
}

/// Sends the presets and limits of the game, for the form that chooses a worksheet's rules.
extern "C" [[clang::export_name("list_rules")]] void list_rules() {
  mastermind::Engine(send, draw_seed).receive(R"({"type":"hello"})");
}

/// Drops a file on the engine. The input buffer holds its path, then its bytes.
extern "C" [[clang::export_name("drop")]] void drop(std::size_t path_length) {
  const std::string path = incoming().substr(0, path_length);
  engine().drop(path, std::move(incoming().erase(0, path_length)));
}

/// Sends a file's text as the grader would read it, for the editor. The input buffer holds its path, then its bytes.
extern "C" [[clang::export_name("read_script")]] void read_script(std::size_t path_length) {
  classroom::MemoryFiles files;
  const std::string path = files.add(incoming().substr(0, path_length), incoming().substr(path_length));
  try {
    const std::string code = classroom::script_text(files.read(path, classroom::max_source_bytes));
    send(protocol::object_of({{"ok", true}, {"code", code}})
             .dump(-1, ' ', false, mastermind::Json::error_handler_t::replace));
  } catch (const mastermind::Error& error) {
    send(protocol::object_of({{"ok", false}, {"error", protocol::sentence_json(error.message())}}).dump());
  }
}

extern "C" [[clang::export_name("receive")]] void receive() { engine().receive(std::exchange(incoming(), {})); }
