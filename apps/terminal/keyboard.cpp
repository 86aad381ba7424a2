#include "terminal/keyboard.hpp"

#include <histedit.h>
#include <langinfo.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cstring>
#include <iterator>
#include <utility>

#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"
#include "terminal/console.hpp"
#include "terminal/interrupt.hpp"

namespace mastermind::cli {
namespace {

constexpr char escape_key = '\x1b';

/// Whether `sequence`, the bytes after an escape, stands for a special key such as an arrow. Any other sequence is a
/// character typed with Alt.
bool names_a_key(std::string_view sequence) { return sequence.starts_with('[') || sequence.starts_with('O'); }

struct EditingKey {
  std::string_view name;
  std::u32string_view alone;
  std::u32string_view by_word;  // the Emacs keys when Ctrl or Alt is held
};

/// The Emacs control keys that libedit is given for each special key, by the name that its escape sequence contains.
constexpr auto editing_table = std::to_array<EditingKey>({
    {"A", U"\020", U"\020"},      // up
    {"B", U"\016", U"\016"},      // down
    {"C", U"\006", U"\033f"},     // right
    {"D", U"\002", U"\033b"},     // left
    {"c", U"\006", U"\033f"},     // right with Shift or Ctrl, in rxvt
    {"d", U"\002", U"\033b"},     // left with Shift or Ctrl, in rxvt
    {"H", U"\001", U"\001"},      // Home
    {"1", U"\001", U"\001"},      // Home, in screen and the Linux console
    {"7", U"\001", U"\001"},      // Home, in rxvt
    {"F", U"\005", U"\005"},      // End
    {"4", U"\005", U"\005"},      // End, in screen and the Linux console
    {"8", U"\005", U"\005"},      // End, in rxvt
    {"3", U"\033[3~", U"\033d"},  // Delete; Ctrl-D would end the input on an empty line
});

/// Whether `sequence`, the bytes read so far after an escape, is a complete key.
bool is_whole_sequence(std::string_view sequence) {
  constexpr std::size_t longest = 32;
  if (sequence.empty()) return false;
  if (!names_a_key(sequence)) return std::ssize(sequence) >= std::countl_one(static_cast<unsigned char>(sequence[0]));
  if (sequence.size() == 1 || sequence == "[[") return false;  // the Linux console's F1 is `[[A`
  // Rxvt ends Shift keys with `$`.
  return sequence.back() >= '@' || sequence.back() == '$' || sequence.size() == longest;
}

/// Translates the bytes after an escape into the Emacs keys that edit a line in the same way. The result is empty for a
/// key that does nothing here, such as F5.
std::u32string_view editing_keys(std::string_view sequence) {
  if (sequence == "b") return U"\033b";
  if (sequence == "f") return U"\033f";
  if (sequence == "d") return U"\033d";
  if (sequence == "\x7f") return U"\027";  // Alt-Backspace erases a word, as Ctrl-W does
  if (!names_a_key(sequence) || sequence.size() == 1 || sequence[1] == '[') return {};

  // A key is named by its last letter, as in `[1;5D`, or by its first number, as in `[3;5~`. The 5 is for Ctrl.
  const std::string_view numbers = sequence.substr(1, sequence.size() - 2);
  const bool is_numbered = std::string_view("~^$@").find(sequence.back()) != std::string_view::npos;
  const std::string_view name =
      is_numbered ? numbers.substr(0, numbers.find(';')) : sequence.substr(numbers.size() + 1);
  const bool has_ctrl_or_alt = numbers != name && !numbers.empty() && numbers.back() > '2';
  const bool by_word = has_ctrl_or_alt || sequence == "Oc" || sequence == "Od";
  for (const EditingKey& key : editing_table) {
    if (key.name == name) return by_word ? key.by_word : key.alone;
  }
  return {};
}

std::optional<termios> terminal_modes() {
  termios modes{};
  if (tcgetattr(STDIN_FILENO, &modes) != 0) return std::nullopt;
  return modes;
}

/// Turns the terminal's echo off for as long as it lives. It turns line editing off too: in a line that the terminal
/// edits, Backspace after an arrow key would erase only one byte of the arrow's escape sequence.
class EchoOff {
 public:
  EchoOff() {
    if (!before_) return;
    termios hidden = *before_;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL | ICANON);
    hidden.c_cc[VMIN] = 1;
    hidden.c_cc[VTIME] = 0;
    hidden.c_cc[VSUSP] = _POSIX_VDISABLE;  // after Ctrl-Z the shell would hand the terminal back with echo on
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
  }
  EchoOff(const EchoOff&) = delete;
  EchoOff& operator=(const EchoOff&) = delete;
  ~EchoOff() {
    if (before_) tcsetattr(STDIN_FILENO, TCSANOW, &*before_);
  }

 private:
  std::optional<termios> before_ = terminal_modes();
};

/// Prints a prompt. For a script, which reads whole lines, it ends with a newline instead of a space.
void show_prompt(const std::string& prompt) {
  if (!prompt.empty()) write_text(prompt + (is_interactive() ? ' ' : '\n'));
}

bool is_control_key(char byte) { return static_cast<unsigned char>(byte) < ' '; }

/// Adds a typed byte to a hidden line. As in a terminal, Backspace erases a character, Ctrl-W a word and Ctrl-U the
/// line.
void edit_hidden_line(std::string& line, char byte) {
  if (byte == '\x7f' || byte == '\b') {
    while (line.size() > 1 && (line.back() & 0xC0) == 0x80) line.pop_back();
    if (!line.empty()) line.pop_back();
  } else if (byte == '\x17') {
    line.erase(line.find_last_of(' ', line.find_last_not_of(' ')) + 1);
  } else if (byte == '\x15') {
    line.clear();
  } else if (line.size() <= max_typed_bytes && (byte == '\t' || !is_control_key(byte))) {
    line += byte;
  }
}

}  // namespace

bool is_interactive() { return is_terminal(Stream::in) && is_terminal(Stream::out); }

/// Buffers stdin. Every way of reading shares this one buffer, so that nothing typed ahead is lost between them.
class Keyboard::Input {
 public:
  /// Returns the next byte, or nothing at the end of input or after Ctrl-C. It calls `idle` a few times a second while
  /// it waits.
  template <typename Idle>
  std::optional<char> next(const Idle& idle) {
    while (unread_.empty() && !interrupted()) {
      if (!refill()) return std::nullopt;
      if (unread_.empty()) idle();
    }
    if (interrupted()) return std::nullopt;
    const char byte = unread_.front();
    unread_.remove_prefix(1);
    return byte;
  }

  /// Reads the rest of an escape sequence. A terminal sends a sequence all at once, so a pause or a control key shows
  /// that the user pressed Esc itself, and what follows is left unread.
  std::string rest_of_sequence() {
    std::string sequence;
    while (!is_whole_sequence(sequence)) {
      if (unread_.empty()) refill();
      if (unread_.empty() || is_control_key(unread_.front())) break;
      sequence += unread_.front();
      unread_.remove_prefix(1);
    }
    return sequence;
  }

 private:
  /// Waits a moment for more bytes. Returns false at the end of input.
  bool refill() {
    constexpr int patience_ms = 200;  // a Ctrl-C that comes just before poll() would not end an endless wait
    pollfd ready{STDIN_FILENO, POLLIN, 0};
    if (poll(&ready, 1, patience_ms) <= 0) return true;
    const ssize_t count = ::read(STDIN_FILENO, buffer_.data(), buffer_.size());
    if (count > 0) unread_ = {buffer_.data(), static_cast<std::size_t>(count)};
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
  }

  std::array<char, 1 << 14> buffer_{};
  std::string_view unread_;
};

/// The line editor, libedit, made to read its keys from an Input.
class Keyboard::Editor {
 public:
  explicit Editor(Input& input) : input_(input) {
    // Under a locale that is not UTF-8, or not installed, libedit would drop accents.
    if (std::setlocale(LC_CTYPE, "") == nullptr || std::strcmp(nl_langinfo(CODESET), "UTF-8") != 0) {
      std::setlocale(LC_CTYPE, "C.UTF-8");
    }
    editor_.reset(el_init("mastermind", stdin, stdout, error_stream_ ? error_stream_.get() : stderr));
    if (!editor_ || !history_) throw std::bad_alloc();
    HistEvent event{};
    history(history_.get(), &event, H_SETSIZE, 1000);
    history(history_.get(), &event, H_SETUNIQUE, 1);
    el_set(editor_.get(), EL_CLIENTDATA, this);
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_HIST, history, history_.get());
    el_set(editor_.get(), EL_PROMPT, +[](EditLine* editor) { return of(editor).prompt_.c_str(); });
    el_set(editor_.get(), EL_GETCFN, +[](EditLine* editor, wchar_t* key) { return of(editor).next_key(*key); });
    el_set(editor_.get(), EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
    el_set(editor_.get(), EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  }

  std::optional<std::string> read(const std::string& prompt) {
    prompt_ = prompt;
    keys_ = 0;
    el_resize(editor_.get());
    el_set(editor_.get(), EL_PREP_TERM, 1);  // stop the echo before the prompt shows, or a quick key would appear twice
    editing_modes_ = terminal_modes();
    int length = 0;
    const char* typed = el_gets(editor_.get(), &length);
    el_set(editor_.get(), EL_PREP_TERM, 0);
    if (typed == nullptr || interrupted()) return std::nullopt;
    if (keys_ > max_typed_bytes) return std::string(max_typed_bytes + 1, '?');
    std::string line = trim(typed);
    HistEvent event{};
    if (!line.empty()) history(history_.get(), &event, H_ENTER, line.c_str());
    return line;
  }

 private:
  static Editor& of(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return *static_cast<Editor*>(self);
  }

  /// Gives libedit its next key, and returns 1, or 0 at the end of input. Once a line is too long, only Enter gets
  /// through. Escape sequences are translated first, since libedit would insert the end of one that it does not know.
  int next_key(wchar_t& key) {
    while (waiting_.empty()) {
      const std::optional<char32_t> typed = next_character();
      if (!typed) return 0;
      if (++keys_ > max_typed_bytes && typed != U'\n' && typed != U'\r') continue;
      waiting_ =
          *typed == escape_key ? std::u32string(editing_keys(input_.rest_of_sequence())) : std::u32string{*typed};
    }
    key = static_cast<wchar_t>(waiting_.front());
    waiting_.erase(0, 1);
    return 1;
  }

  std::optional<char32_t> next_character() {
    std::string bytes;
    while (bytes.empty() || std::ssize(bytes) < std::countl_one(static_cast<unsigned char>(bytes.front()))) {
      const std::optional<char> byte = input_.next([this] { resume_after_suspension(); });
      if (!byte) return std::nullopt;
      if (!bytes.empty() && (*byte & 0xC0) != 0x80) bytes.clear();  // drop an incomplete UTF-8 character
      bytes += *byte;
    }
    return decode_utf8(bytes).front();
  }

  /// Restores the terminal's modes and redraws the line after Ctrl-Z and `fg`, which leave the shell's modes in place.
  void resume_after_suspension() {
    const std::optional<termios> modes = terminal_modes();
    if (!modes || !editing_modes_ || modes->c_lflag == editing_modes_->c_lflag) return;
    tcsetattr(STDIN_FILENO, TCSANOW, &*editing_modes_);
    el_set(editor_.get(), EL_REFRESH);
  }

  Input& input_;
  // libedit's errors go to /dev/null: it complains in English of an unknown TERM, and then works well enough anyway.
  std::unique_ptr<FILE, int (*)(FILE*)> error_stream_{std::fopen("/dev/null", "we"), std::fclose};
  std::unique_ptr<History, decltype(&history_end)> history_{history_init(), history_end};
  std::unique_ptr<EditLine, decltype(&el_end)> editor_{nullptr, el_end};
  std::string prompt_;
  std::u32string waiting_;  // keys that libedit has yet to read
  std::size_t keys_ = 0;    // how many keys have been pressed on this line
  std::optional<termios> editing_modes_;
};

Keyboard::Keyboard() : input_(std::make_unique<Input>()) {
  if (is_interactive() && is_smart_terminal(Stream::out)) editor_ = std::make_unique<Editor>(*input_);
}

Keyboard::~Keyboard() = default;

std::optional<std::string> Keyboard::read(const std::string& prompt) {
  std::optional<std::string> line = editor_ ? editor_->read(prompt + ' ') : read_unedited(prompt);
  if (!line && is_interactive()) print_line();
  throw_if_interrupted();
  return line;
}

std::optional<std::string> Keyboard::read_hidden(const std::string& prompt) {
  if (!is_terminal(Stream::in)) return read(prompt);
  const EchoOff hidden;
  show_prompt(prompt);
  std::optional<std::string> line = next_hidden_line();
  if (is_interactive()) print_line();
  throw_if_interrupted();
  return line;
}

std::optional<std::string> Keyboard::read_data(std::size_t max_bytes) {
  std::optional<std::string> line = next_line(max_bytes);
  throw_if_interrupted();
  return line;
}

std::optional<std::string> Keyboard::read_unedited(const std::string& prompt) {
  show_prompt(prompt);
  return next_line(max_typed_bytes);
}

std::optional<std::string> Keyboard::next_line(std::size_t max_bytes) {
  std::string line;
  while (const std::optional<char> byte = next_byte()) {
    if (*byte == '\n') return line;
    if (line.size() <= max_bytes) line += *byte;
  }
  if (line.empty() || interrupted()) return std::nullopt;
  return line;
}

std::optional<std::string> Keyboard::next_hidden_line() {
  std::string line;
  while (const std::optional<char> byte = next_byte()) {
    if (*byte == '\n') return line;
    if (*byte == '\x04' && line.empty()) break;  // Ctrl-D
    edit_hidden_line(line, *byte);
  }
  return std::nullopt;
}

std::optional<char> Keyboard::next_byte() {
  for (;;) {
    const std::optional<char> byte = input_->next([] {});
    if (byte != escape_key || !is_terminal(Stream::in)) return byte;
    input_->rest_of_sequence();
  }
}

}  // namespace mastermind::cli
