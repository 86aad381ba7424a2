#include "cli/puzzle/sheet_files.hpp"

#include <filesystem>

#include "mastermind/base/error.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"
#include "terminal/replacement_file.hpp"

namespace mastermind::cli {
namespace {

/// A key may take a name that is free, or that of an earlier key.
bool may_hold_key(const std::filesystem::path& path) {
  constexpr std::size_t longest_key = std::size_t{1} << 26;
  std::error_code ignored;
  if (!exists(symlink_status(path, ignored))) return true;
  try {
    return is_regular_file(path, ignored) && classroom::is_worksheet_key(read_file(path, longest_key));
  } catch (const Error&) {
    return false;
  }
}

/// sheet-key.html for sheet.html. The user did not name it, so it steps aside for any other file: sheet-key2.html.
std::string key_beside(const std::filesystem::path& puzzles) {
  for (int number = 1;; ++number) {
    const std::string ending = "-key" + (number > 1 ? std::to_string(number) : "") + puzzles.extension().string();
    const std::filesystem::path key = puzzles.parent_path() / (puzzles.stem().string() + ending);
    if (may_hold_key(key)) return key;
  }
}

bool are_one_file(const std::string& one, const std::string& other) {
  if (!is_stored_file(one) || !is_stored_file(other)) return one == other;
  std::error_code ignored;
  const auto place = [&](const std::string& path) { return weakly_canonical(absolute(link_target(path)), ignored); };
  return place(one) == place(other) || std::filesystem::equivalent(one, other, ignored);
}

}  // namespace

SheetFiles::SheetFiles(const Arguments& arguments)
    : puzzles_(arguments.text("output")), key_(arguments.text("key")), shares_stdout_(arguments.has("json")) {
  if (shares_stdout_ && (puzzles_ == "-" || key_ == "-")) throw Error(Message("puzzle.stdout_twice"));
  if (puzzles_ && !key_ && is_stored_file(*puzzles_)) key_ = key_beside(*puzzles_);
  if (puzzles_ && !key_ && arguments.has("answers")) throw Error(Message("puzzle.key_needed"));
  for (const std::optional<std::string>& path : {puzzles_, key_}) {
    if (!path) continue;
    require_writable(*path);
    shares_stdout_ = shares_stdout_ || !is_stored_file(*path);
  }
  if (puzzles_ && key_ && are_one_file(*puzzles_, *key_)) throw Error(Message("puzzle.key_apart"));
}

void SheetFiles::write(const classroom::Worksheet& sheet) const {
  // The key goes first, so that a failure leaves no puzzles without their answers.
  if (key_) write_file(*key_, sheet.key.html);
  if (puzzles_) write_file(*puzzles_, sheet.puzzles.html);

  // These lines hold the ID, which must not follow the puzzles down a pipe.
  const auto tell = [&](const Message& news) {
    print_line(news.with("id", to_text(sheet.id)).with("count", sheet.id.count.value_or(1)),
               shares_stdout_ ? Stream::err : Stream::out);
  };
  if (puzzles_ && is_stored_file(*puzzles_)) tell(Message("puzzle.written").with("path", *puzzles_));
  if (!key_) {
    tell(Message("puzzle.key_left_out"));
  } else if (is_stored_file(*key_)) {
    tell(Message("puzzle.key_written").with("path", *key_));
  }
}

}  // namespace mastermind::cli
