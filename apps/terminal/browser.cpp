#include "terminal/browser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#include <chrono>
#include <cstdlib>
#include <sstream>
#include <string_view>
#include <thread>
#include <vector>

#include "terminal/console.hpp"
#include "terminal/interrupt.hpp"

namespace mastermind::cli {
namespace {

using BrowserCommand = std::vector<std::string>;

/// Returns an address of the page that is safe inside a shell script, as with BROWSER="sh -c 'firefox %s'". A path with
/// any character that a shell might interpret becomes a percent-encoded URL.
std::string shell_safe_address(const std::string& page) {
  constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-";
  constexpr std::string_view hex = "0123456789ABCDEF";
  if (page.find_first_not_of(plain) == std::string::npos) return page;
  std::string url = "file://";
  for (const char character : page) {
    const auto byte = static_cast<unsigned char>(character);
    if (plain.find(character) != std::string_view::npos) {
      url += character;
    } else {
      url += {'%', hex[byte / 16], hex[byte % 16]};
    }
  }
  return url;
}

BrowserCommand with_page(BrowserCommand words, const std::string& page) {
  bool has_page = false;
  for (std::string& word : words) {
    const std::string address = word == "%s" ? page : shell_safe_address(page);
    for (std::size_t at = word.find('%'); at != std::string::npos; at = word.find('%', at + 1)) {
      if (word[at + 1] == '%') {
        word.erase(at, 1);
      } else if (word[at + 1] == 's') {
        word.replace(at, 2, address);
        at += address.size() - 1;
        has_page = true;
      }
    }
  }
  if (!has_page) words.push_back(page);
  return words;
}

/// Whether the text is a program's path as it stands, as "/mnt/c/Program Files/Mozilla Firefox/firefox.exe" is.
bool is_program_path(const std::string& text) {
  return text.find('/') != std::string::npos && access(text.c_str(), X_OK) == 0;
}

/// Splits an entry of $BROWSER into words, and adds the page. The result is empty if the entry is blank, or needs a
/// shell, as a pipeline does.
BrowserCommand browser_command(const std::string& entry, const std::string& page) {
  if (is_program_path(entry)) return {entry, page};
  wordexp_t split{};
  if (wordexp(entry.c_str(), &split, WRDE_NOCMD) != 0) return {};
  const BrowserCommand words(split.we_wordv, split.we_wordv + split.we_wordc);
  wordfree(&split);
  return words.empty() ? words : with_page(words, page);
}

/// Waits up to a second for the process that opens the page. It either returns at once or becomes the browser, so one
/// that is still running has succeeded.
bool opener_succeeds(pid_t opener) {
  for (int tries = 0; tries < 50; ++tries) {
    int status = 0;
    if (waitpid(opener, &status, WNOHANG) == opener) return status == 0;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

bool start_browser(BrowserCommand command) {
  throw_if_interrupted();
  if (command.empty()) return false;
  posix_spawn_file_actions_t silence{};
  posix_spawn_file_actions_init(&silence);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&silence, stream, "/dev/null", O_RDWR, 0);
  }
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  pid_t process = 0;
  const int error = posix_spawnp(&process, words.front(), &silence, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&silence);
  return error == 0 && opener_succeeds(process);
}

}  // namespace

bool open_in_browser(const std::string& page) {
  const std::string list(environment("BROWSER"));
  // If BROWSER stayed set, xdg-open would try its commands again, without the escaping that is done here.
  unsetenv("BROWSER");
  std::istringstream entries(list);
  for (std::string entry; std::getline(entries, entry, is_program_path(list) ? '\0' : ':');) {
    if (start_browser(browser_command(entry, page))) return true;
  }
  // Without a desktop, xdg-open would pick a text browser, which cannot run the page.
  const bool has_desktop = !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
  return has_desktop && start_browser({"xdg-open", page});
}

}  // namespace mastermind::cli
