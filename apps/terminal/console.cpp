#include "terminal/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <optional>

#include "mastermind/base/error.hpp"
#include "mastermind/base/names.hpp"
#include "terminal/descriptor.hpp"

namespace mastermind::cli {
namespace {

/// The language of a locale's name, such as French for "fr_CA.UTF-8".
std::optional<Language> language_of_locale(std::string_view locale) {
  return from_name<Language>(locale.substr(0, locale.find_first_of("_-.@:")));
}

/// Reads the locale variables in the same order as gettext, but does not require the locale to be installed.
Language language_of_environment() {
  std::string_view locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = environment(name);
  }
  if (locale == "C" || locale == "POSIX") return Language::english;
  for (std::string_view preferences = environment("LANGUAGE"); !preferences.empty();) {
    if (const auto preferred = language_of_locale(preferences)) return *preferred;
    preferences.remove_prefix(std::min(preferences.find(':'), preferences.size() - 1) + 1);
  }
  return language_of_locale(locale).value_or(Language::english);
}

struct ConsoleSettings {
  Language language = language_of_environment();
  ColorMode color = ColorMode::automatic;
};

ConsoleSettings& console_settings() {
  static ConsoleSettings settings;
  return settings;
}

}  // namespace

Language language() { return console_settings().language; }

void set_language(Language chosen) { console_settings().language = chosen; }

void set_color_mode(ColorMode chosen) { console_settings().color = chosen; }

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

bool is_smart_terminal(Stream stream) { return is_terminal(stream) && environment("TERM") != "dumb"; }

bool uses_color(Stream stream) {
  const ColorMode mode = console_settings().color;
  if (mode != ColorMode::automatic) return mode == ColorMode::always;
  return is_smart_terminal(stream) && environment("NO_COLOR").empty();
}

int terminal_columns(Stream stream) {
  winsize size{};
  return ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string styled(std::string_view text, std::string_view style, Stream stream) {
  if (!uses_color(stream)) return std::string(text);
  constexpr std::string_view reset = "\x1b[0m";
  const std::string start = std::string("\x1b[").append(style).append("m");
  std::string result = start;
  // A styled piece inside `text` ends with a reset, which would end the outer style too, so that style is set again.
  for (auto end = text.find(reset); end != std::string_view::npos; end = text.find(reset)) {
    result.append(text.substr(0, end + reset.size())).append(start);
    text.remove_prefix(end + reset.size());
  }
  return result.append(text).append(reset);
}

std::string translate(const Message& message) { return message.in(language()); }

void write_text(std::string_view text, Stream stream) {
  const int error = write_fully(static_cast<int>(stream), text);
  if (error == 0 || stream == Stream::err) return;
  if (error == EPIPE) throw OutputClosed();
  throw Error(Message("io.cannot_print").with("cause", system_cause(error)));
}

void print_line(std::string_view text, Stream stream) { write_text(std::string(text) + '\n', stream); }

void print_line(const Message& message, Stream stream) { print_line(translate(message), stream); }

}  // namespace mastermind::cli
