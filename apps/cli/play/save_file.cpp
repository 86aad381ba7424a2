#include "cli/play/save_file.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <filesystem>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/base/unless_refused.hpp"
#include "mastermind/game/save.hpp"
#include "mastermind/text/decode.hpp"
#include "terminal/backup.hpp"
#include "terminal/files.hpp"
#include "terminal/seed.hpp"

namespace mastermind::cli {
namespace {

constexpr const char* last_game_name = "last.json";

/// Makes the state folder private, if it exists. If it is a symbolic link, the user chose its target, whose permissions
/// are left alone.
void keep_private(const std::filesystem::path& folder) {
  std::error_code error;
  if (is_directory(std::filesystem::symlink_status(folder, error))) chmod(folder.c_str(), S_IRWXU);
}

std::string new_autosave_name() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  std::array<char, 32> date{};
  std::strftime(date.data(), date.size(), "%Y%m%d-%H%M%S", localtime_r(&now, &local));
  return std::string("game-") + date.data() + '-' + std::to_string(system_seed() % 1'000'000) + ".json";
}

bool has_autosave_name(const std::filesystem::path& path) {
  return path.filename().string().starts_with("game-") && path.extension() == ".json";
}

bool is_worth_resuming(const Sitting& sitting) {
  if (const MatchView* match = sitting.match(); match != nullptr && !match->points.empty()) return !match->is_over();
  const View& view = sitting.game().view();
  const bool has_typed_secret = view.setup.maker == Maker::human && view.phase != Phase::secret;
  const bool has_typed_guess = view.pending && view.setup.breaker == Breaker::human;
  return !view.is_over() && (!view.rows.empty() || has_typed_guess || has_typed_secret);
}

/// Loads a save, or returns nothing if it is unreadable or damaged.
std::optional<Sitting> sitting_in(const std::string& path) {
  return unless_refused([&] { return read_saved_game(path); });
}

/// Whether `bytes` hold the same game as `save`, even if an editor or another release has formatted it differently.
bool is_same_save(const std::string& bytes, const std::string& save) {
  return bytes == save || unless_refused([&] { return Sitting::load(decode_file(bytes)).save(); }) == save;
}

/// Tries to lock the file, and returns whether another game holds it. A file that cannot be opened counts as free,
/// since the first save will report what is wrong with it.
bool is_in_use(LockedFile& file, const std::string& path) {
  return unless_refused([&] { return is_stored_file(path) && !file.try_lock(); }).value_or(false);
}

}  // namespace

Sitting read_saved_game(const std::string& path) {
  const std::string text = decode_file(read_file(path, max_save_bytes));
  try {
    return Sitting::load(text);
  } catch (const Error& error) {
    throw Error(Message("play.cannot_resume").with("path", path).with("cause", error.message()));
  }
}

std::vector<UnfinishedGame> unfinished_games(std::size_t most) {
  keep_private(state_folder());
  std::vector<std::pair<std::filesystem::file_time_type, std::string>> files;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(state_folder(), error)) {
    if (!has_autosave_name(entry.path()) || !entry.is_regular_file(error)) continue;
    files.emplace_back(entry.last_write_time(error), entry.path());
  }
  std::sort(files.rbegin(), files.rend());
  std::vector<UnfinishedGame> games;
  for (const auto& [time, path] : files) {
    if (games.size() == most) break;
    const auto age = std::chrono::floor<std::chrono::minutes>(std::filesystem::file_time_type::clock::now() - time);
    if (auto sitting = sitting_in(path); sitting && !sitting->is_over())
      games.push_back({path, age, std::move(*sitting)});
  }
  return games;
}

std::string last_finished_game() {
  const std::filesystem::path folder = state_folder();
  std::error_code error;
  return !folder.empty() && std::filesystem::exists(folder / last_game_name, error) ? folder / last_game_name : "";
}

bool is_stream(const std::string& path) {
  return unless_refused([&] { return is_stored_file(path); }) == false;
}

bool is_autosave(const std::string& path) {
  std::error_code error;
  const std::filesystem::path file = std::filesystem::absolute(path, error);
  return has_autosave_name(file) && std::filesystem::equivalent(file.parent_path(), state_folder(), error);
}

SaveFile::SaveFile(const std::string& path, bool resuming)
    : path_(path), file_(path.empty() ? nullptr : std::make_unique<LockedFile>(path)), resuming_(resuming) {}

SaveFile SaveFile::automatic(const std::string& resumed) {
  keep_private(state_folder());
  SaveFile file(resumed, !resumed.empty());
  file.automatic_ = true;
  return file;
}

SaveFile SaveFile::named(const std::string& path, const std::string& resumed) {
  std::error_code error;
  SaveFile file(path, std::filesystem::equivalent(path, resumed, error));
  if (file.file_ && is_in_use(*file.file_, path)) throw Error(about_file("io.save_in_use", path));
  return file;
}

std::optional<std::string> SaveFile::back_up() {
  if (!is_named() || resuming_ || !is_stored_file(path_)) return std::nullopt;
  expected_ = read_file(path_, max_save_bytes);
  if (expected_.empty()) return std::nullopt;
  if (const auto held = sitting_in(path_); held && !is_worth_resuming(*held)) return std::nullopt;
  return cli::back_up(path_, expected_);
}

std::optional<Message> SaveFile::save(const Sitting& sitting) {
  // A resumed file was read before it was locked, so another game may have written to it in between. Expecting the
  // state that was loaded detects that.
  if (std::exchange(resuming_, false)) expected_ = sitting.save();
  if (automatic_) {
    autosave(sitting);
  } else if (path_.empty()) {
    return std::nullopt;
  } else if (!is_stored_file(path_)) {
    write_file(path_, sitting.save());
  } else if (still_owns_file()) {
    store(sitting);
  } else {
    const Message notice = about_file("io.save_moved", path_);
    move_to(unused_name(path_ + ".new"), sitting);
    return notice.with("copy", path_);
  }
  return std::nullopt;
}

void SaveFile::autosave(const Sitting& sitting) {
  const View& view = sitting.game().view();
  if (path_.empty() && !is_worth_resuming(sitting) && (!view.is_over() || view.rows.empty())) return;
  const std::filesystem::path folder = state_folder();
  if (folder.empty()) throw Error(Message("play.no_home"));
  make_folders(folder);
  keep_private(folder);
  if (view.is_over()) write_file(folder / last_game_name, sitting.save(), Readers::owner);
  if (sitting.is_over()) {
    if (still_owns_file()) file_->remove();
    begin_next_game();
  } else if (still_owns_file()) {
    store(sitting);
  } else {
    move_to(unused_name(folder / new_autosave_name()), sitting);
  }
}

bool SaveFile::can_be_resumed() const { return !path_.empty() && !is_stream(path_); }

bool SaveFile::needs_rewriting() {
  try {
    return file_ && is_stored_file(path_) && (!still_owns_file() || file_->first_bytes(1).empty());
  } catch (const Error&) {
    return true;
  }
}

bool SaveFile::still_owns_file() {
  if (!file_ || !is_stored_file(path_) || !file_->try_lock()) return false;
  const std::string bytes = file_->first_bytes(max_save_bytes + 1);
  return bytes.empty() || is_same_save(bytes, expected_);
}

void SaveFile::store(const Sitting& sitting) {
  std::string text = sitting.save();
  file_->replace(text);
  expected_ = std::move(text);
}

void SaveFile::move_to(const std::string& path, const Sitting& sitting) {
  SaveFile next(path, false);
  next.automatic_ = automatic_;
  if (!next.still_owns_file()) throw Error(about_file("io.save_in_use", path));
  next.store(sitting);
  *this = std::move(next);
}

void SaveFile::begin_next_game() {
  if (automatic_) *this = automatic();
}

}  // namespace mastermind::cli
