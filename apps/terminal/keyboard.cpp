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
#include <utility>

#include <iterator>
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"
#include "terminal/console.hpp"
#include "terminal/interrupt.hpp"

namespace mastermind::cli {
namespace {

constexpr char escape_key = '\x1b';

/// Otherwise it is Alt and a character.
bool names_a_key(std::string_view sequence) { return sequence.starts_with('[') || sequence.starts_with('O'); }

struct EditingKey {
  std::string_view name;
  std::u32string_view alone;
  std::u32string_view by_word;  // with Ctrl or Alt
};

constexpr auto editing_table = std::to_array<EditingKey>({
    {"A", U"\020", U"\020"},      // up
    {"B", U"\016", U"\016"},      // down
    {"C", U"\006", U"\033f"},     // right
    {"D", U"\002", U"\033b"},     // left
    {"c", U"\006", U"\033f"},     // rxvt's right, with Shift or Ctrl
    {"d", U"\002", U"\033b"},     // and its left
    {"H", U"\001", U"\001"},      // Home
    {"1", U"\001", U"\001"},      //   in screen and Linux
    {"7", U"\001", U"\001"},      //   in rxvt
    {"F", U"\005", U"\005"},      // End
    {"4", U"\005", U"\005"},      //   in screen and Linux
    {"8", U"\005", U"\005"},      //   in rxvt
    {"3", U"\033[3~", U"\033d"},  // Delete, which is not Ctrl-D, as that also ends the input
});

/// Whether the key needs no more bytes.
bool is_whole_sequence(std::string_view sequence) {
  constexpr std::size_t longest = 32;
  if (sequence.empty()) return false;
  if (!names_a_key(sequence)) return std::ssize(sequence) >= std::countl_one(static_cast<unsigned char>(sequence[0]));
  if (sequence.size() == 1 || sequence == "[[") return false;  // the Linux console's F1 is `[[A`
  return sequence.back() >= '@' || sequence.back() == '$' || sequence.size() == longest;  // rxvt's Shift is `$`
}

/// The Emacs keys that edit a line as this key should.
std::u32string_view editing_keys(std::string_view sequence) {
  if (sequence == "b") return U"\033b";
  if (sequence == "f") return U"\033f";
  if (sequence == "d") return U"\033d";
  if (sequence == "\x7f") return U"\027";  // Alt-Backspace is Ctrl-W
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

/// Hides what is typed, for as long as it lives. Keys then come one by one: left to the terminal, Backspace after an
/// arrow would erase a byte of its sequence.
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

/// A script reads whole lines, so its prompts end as lines do.
void show_prompt(const std::string& prompt) {
  if (!prompt.empty()) write_text(prompt + (is_interactive() ? ' ' : '\n'));
}

bool is_control_key(char byte) { return static_cast<unsigned char>(byte) < ' '; }

/// Does to a hidden line what a terminal would: Backspace, Ctrl-W and Ctrl-U erase a character, a word and all.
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

/// The bytes of stdin. One buffer serves every reader, so that nothing typed ahead is lost between them.
class Keyboard::Input {
 public:
  /// Nothing at the end of input or after Ctrl-C. `idle` is called a few times a second while there is no byte.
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

  /// What follows an escape that was just read. A terminal sends it at once, so a pause or Enter shows that the key was
  /// Esc itself, and what is typed next is kept.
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
  /// Waits a moment for more bytes. False at the end of input.
  bool refill() {
    constexpr int patience_ms = 200;  // a Ctrl-C just before the wait does not end it
    pollfd ready{STDIN_FILENO, POLLIN, 0};
    if (poll(&ready, 1, patience_ms) <= 0) return true;
    const ssize_t count = ::read(STDIN_FILENO, buffer_.data(), buffer_.size());
    if (count > 0) unread_ = {buffer_.data(), static_cast<std::size_t>(count)};
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
  }

  std::array<char, 1 << 14> buffer_{};
  std::string_view unread_;
};

/// libedit, fed from an Input.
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
    el_set(editor_.get(), EL_PREP_TERM, 1);  // before the prompt shows, so that no quick key is echoed twice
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

  /// Returns how many keys it read, as libedit expects. Past the limit on a line, only its end gets through.
  /// libedit is given no sequence as it came, since it would type the end of one that it does not know.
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
      if (!bytes.empty() && (*byte & 0xC0) != 0x80) bytes.clear();  // what came before was not UTF-8
      bytes += *byte;
    }
    return decode_utf8(bytes).front();
  }

  /// After Ctrl-Z and `fg`, the terminal is as the shell left it.
  void resume_after_suspension() {
    const std::optional<termios> modes = terminal_modes();
    if (!modes || !editing_modes_ || modes->c_lflag == editing_modes_->c_lflag) return;
    tcsetattr(STDIN_FILENO, TCSANOW, &*editing_modes_);
    el_set(editor_.get(), EL_REFRESH);
  }

  Input& input_;
  // libedit complains, in English, of a TERM that it does not know, and then edits well enough without it.
  std::unique_ptr<FILE, int (*)(FILE*)> error_stream_{std::fopen("/dev/null", "we"), std::fclose};
  std::unique_ptr<History, decltype(&history_end)> history_{history_init(), history_end};
  std::unique_ptr<EditLine, decltype(&el_end)> editor_{nullptr, el_end};
  std::string prompt_;
  std::u32string waiting_;  // keys that libedit has yet to read
  std::size_t keys_ = 0;    // pressed for this line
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
