#include <filesystem>

#include "cli/commands/commands.hpp"
#include "cli/options/common.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"
#include "terminal/browser.hpp"
#include "terminal/console.hpp"

namespace mastermind::cli {
namespace {

/// Finds the web page relative to the executable, so that an installed tree can be moved.
std::string web_page_path() {
  std::error_code error;
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
  for (const char* place : {MASTERMIND_PAGE_FOLDER, "../web"}) {
    const std::filesystem::path page = (folder / place / "mastermind.html").lexically_normal();
    if (std::filesystem::is_regular_file(page, error)) return page;
  }
  throw Error(Message("browser.not_built"));
}

/// Whether the page is in a system folder or a hidden one, which a browser installed as a snap may not read.
bool is_hidden_from_snaps(const std::string& page) {
  return page.starts_with("/usr/") || page.starts_with("/opt/") || page.find("/.") != std::string::npos;
}

Exit run_web(const Arguments& arguments) {
  const std::string page = web_page_path();
  print_line(printable(page));
  if (arguments.has("print")) return Exit::done;
  if (!open_in_browser(page)) print_line(Message("browser.not_opened"), Stream::err);
  if (is_hidden_from_snaps(page)) print_line(Message("io.snap_browser"), Stream::err);
  return Exit::done;
}

}  // namespace

Command web_command() {
  return {
      .name = "web",
      .summary = "browser.summary",
      .details = "browser.details",
      .options = {flag_option("print", "browser.option.print")},
      .rules = RulesTaken::none,
      .run = run_web,
  };
}

}  // namespace mastermind::cli
