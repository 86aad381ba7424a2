#include "cli/puzzle/sheet_files.hpp"

#include <filesystem>

#include "cli/options/outputs.hpp"
#include "mastermind/base/checksum.hpp"
#include "mastermind/base/error.hpp"
#include "terminal/backup.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {
namespace {

/// The default path of a worksheet's key: sheet-key.html for sheet.html.
std::string key_beside(const std::filesystem::path& puzzles) {
  return puzzles.parent_path() / (puzzles.stem().string() + "-key" + puzzles.extension().string());
}

}  // namespace

SheetFiles::SheetFiles(const Arguments& arguments)
    : puzzles_(arguments.text("output")), key_(arguments.text("key")), shares_stdout_(arguments.has("json")) {
  if (puzzles_ && !key_ && is_stored_file(*puzzles_)) key_ = key_beside(*puzzles_);
  if (puzzles_ && !key_ && arguments.has("answers")) throw Error(Message("puzzle.key_needed"));
  Outputs outputs(arguments);
  for (const auto& [option, path] : {std::pair{"output", puzzles_}, std::pair{"key", key_}}) {
    if (!path) continue;
    outputs.add(option, *path);
    shares_stdout_ = shares_stdout_ || !is_stored_file(*path);
  }
}

void SheetFiles::write(const classroom::Worksheet& sheet) const {
  const OutputQuality quality{checksum(to_text(sheet.id))};
  // The key goes first, so that a failure leaves no puzzles without their answers.
  std::vector<Output> outputs;
  if (key_) outputs.push_back({*key_, sheet.key.html, quality});
  if (puzzles_) outputs.push_back({*puzzles_, sheet.puzzles.html, quality});
  write_outputs(outputs);

  // These messages hold the ID, which gives the answers, so they go to stderr if the puzzles may be going down a pipe.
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
