#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

namespace mastermind::cli {

/// Whether a person is playing: both stdin and stdout are a terminal.
bool is_interactive();

/// Reads lines from stdin, with editing and a history if the terminal allows them.
/// Each method returns nothing at the end of input, and throws Stopped on Ctrl-C. A line longer than `max_typed_bytes`
/// is cut to one byte more than that, so that the caller still refuses it as too long.
class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  std::optional<std::string> read(const std::string& prompt);

  /// Reads a secret, which is neither echoed nor kept in the history.
  std::optional<std::string> read_hidden(const std::string& prompt);

  /// Reads a line that another program sends, with no prompt or editing, and with `max_bytes` as its limit.
  std::optional<std::string> read_data(std::size_t max_bytes);

 private:
  class Input;
  class Editor;

  std::optional<std::string> read_unedited(const std::string& prompt);
  std::optional<std::string> next_line(std::size_t max_bytes);
  std::optional<std::string> next_hidden_line();
  /// Reads a byte. In a terminal, it skips the escape sequences that keys such as the arrows send.
  std::optional<char> next_byte();

  std::unique_ptr<Input> input_;
  std::unique_ptr<Editor> editor_;
};

}  // namespace mastermind::cli
