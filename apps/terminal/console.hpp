#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

#include "mastermind/base/message.hpp"

// The console's settings, and output to it. Output is unbuffered, so that a prompt is seen at once and a failed write
// is noticed at once.

namespace mastermind::cli {

/// A standard stream. Its value is its file descriptor.
enum class Stream : std::uint8_t { in = 0, out = 1, err = 2 };

enum class ColorMode : std::uint8_t { automatic, always, never };
constexpr std::array<std::string_view, 3> names_of(ColorMode /*tag*/) { return {"auto", "always", "never"}; }

/// Thrown when the reader of stdout has closed the pipe, as `head` does. The program then ends without a message.
struct OutputClosed : std::exception {};

/// The language of messages: that of --lang, else that of the locale variables, else English.
Language language();
void set_language(Language chosen);
void set_color_mode(ColorMode chosen);

/// The value of an environment variable, or "" if it is not set.
std::string_view environment(const char* name);

bool is_terminal(Stream stream);
/// Whether the stream is a terminal that understands escape sequences, which TERM=dumb does not.
bool is_smart_terminal(Stream stream);
/// Whether to colour the stream, as --color says. With `auto`, that takes a smart terminal and no NO_COLOR variable.
bool uses_color(Stream stream = Stream::out);
/// The width of the terminal, or 80 if the stream is not a terminal.
int terminal_columns(Stream stream = Stream::out);

/// Wraps `text` in an ANSI style, such as "1" for bold or "1;31" for bold red, if the stream uses colour.
std::string styled(std::string_view text, std::string_view style, Stream stream = Stream::out);

std::string translate(const Message& message);

/// Writes the text with no newline added. A failure on stdout throws OutputClosed for a closed pipe, and Error for any
/// other cause. A failure on stderr is ignored.
void write_text(std::string_view text, Stream stream = Stream::out);
void print_line(std::string_view text = "", Stream stream = Stream::out);
void print_line(const Message& message, Stream stream = Stream::out);

}  // namespace mastermind::cli
