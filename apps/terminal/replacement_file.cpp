#include "terminal/replacement_file.hpp"

#include <fcntl.h>
#include <fnmatch.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <utility>

#include "mastermind/base/error.hpp"
#include "terminal/seed.hpp"

namespace mastermind::cli {
namespace {

std::string new_draft_name() { return ".mastermind-" + std::to_string(system_seed()) + ".tmp"; }

bool is_abandoned_draft(const std::filesystem::directory_entry& entry) {
  // A draft must be old as well as unlocked, since the lock of another machine may not be visible on a network disk.
  constexpr std::chrono::minutes longest_write{10};
  if (fnmatch(".mastermind-+([0-9]).tmp", entry.path().filename().c_str(), FNM_EXTMATCH) != 0) return false;
  std::error_code error;
  if (!is_regular_file(entry.symlink_status(error))) return false;
  if (entry.last_write_time(error) > std::filesystem::file_time_type::clock::now() - longest_write) return false;
  const Descriptor draft(open(entry.path().c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  return !error && draft.is_open() && draft.try_lock();
}

bool copy_access_list(const std::filesystem::path& from, const Descriptor& to) {
  constexpr const char* name = "system.posix_acl_access";
  std::string list(XATTR_SIZE_MAX, '\0');
  const ssize_t size = getxattr(from.c_str(), name, list.data(), list.size());
  if (size > 0) return fsetxattr(to.number(), name, list.data(), size, 0) == 0;
  fremovexattr(to.number(), name);  // the new file may have inherited a list from its folder
  return true;
}

}  // namespace

ReplacementFile::ReplacementFile(const std::string& path, Readers readers)
    : path_(path),
      target_(link_target(path)),
      draft_(target_.parent_path() / new_draft_name()),
      target_exists_(access(target_.c_str(), F_OK) == 0),
      file_(open(draft_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC,
                 readers == Readers::owner || target_exists_ ? 0600 : 0666)) {
  if (!file_.is_open() || !file_.try_lock()) fail_to_write(path_, errno);
}

ReplacementFile::~ReplacementFile() { unlink(draft_.c_str()); }

Descriptor ReplacementFile::commit(std::string_view bytes) {
  const bool can_stand_in = copy_ownership();
  if (const int error = write_fully(file_.number(), bytes); error != 0) fail_to_write(path_, error);
  if (fsync(file_.number()) != 0) fail_to_write(path_, errno);
  if (can_stand_in && rename(draft_.c_str(), target_.c_str()) == 0) {
    sync_folder();
    return std::move(file_);
  }
  if (!target_exists_) fail_to_write(path_, errno);
  copy_into_target(bytes);
  return {};
}

/// Gives the draft the old file's owner, group and permissions. Returns false if that is not allowed, or if the old
/// file has hard links, which would go on showing the old bytes after a rename.
bool ReplacementFile::copy_ownership() const {
  FileStatus old{};
  FileStatus draft{};
  if (stat(target_.c_str(), &old) != 0) return true;
  if (old.st_nlink > 1 || fstat(file_.number(), &draft) != 0) return false;
  const bool has_same_owners = draft.st_uid == old.st_uid && draft.st_gid == old.st_gid;
  if (!has_same_owners && fchown(file_.number(), old.st_uid, old.st_gid) != 0) return false;
  fchmod(file_.number(), old.st_mode & 0777);  // fails on disks that have no permissions to keep
  return copy_access_list(target_, file_);
}

/// Overwrites the file in place. That is not atomic, so the disk space is reserved first, and the draft is kept as
/// FILE.rescue until the writing has succeeded.
void ReplacementFile::copy_into_target(std::string_view bytes) const {
  const Descriptor target(open(target_.c_str(), O_WRONLY | O_NOFOLLOW | O_CLOEXEC));
  if (!target.is_open()) fail_to_write(path_, errno);
  const auto size = static_cast<off_t>(bytes.size());
  if (size > 0 && fallocate(target.number(), FALLOC_FL_KEEP_SIZE, 0, size) != 0 && errno != EOPNOTSUPP) {
    fail_to_write(path_, errno);
  }
  const std::string rescue = unused_name(target_.string() + ".rescue");
  if (rename(draft_.c_str(), rescue.c_str()) != 0) fail_to_write(path_, errno);
  sync_folder();
  int error = write_fully(target.number(), bytes);
  if (error == 0 && (ftruncate(target.number(), size) != 0 || fsync(target.number()) != 0)) error = errno;
  if (error != 0)
    throw Error(about_file("io.half_written", path_).with("cause", system_cause(error)).with("copy", rescue));
  unlink(rescue.c_str());
}

/// A new name survives a power cut only once its folder is on disk too.
void ReplacementFile::sync_folder() const {
  const Descriptor folder(open((target_.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.is_open()) fsync(folder.number());
}

std::filesystem::path link_target(std::filesystem::path path) {
  for (std::error_code error;;) {
    const std::filesystem::path next = std::filesystem::read_symlink(path, error);
    if (error) return path;
    path = path.parent_path() / next;
  }
}

void remove_abandoned_drafts(const std::string& path) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(link_target(path).parent_path() / ".", ignored)) {
    if (is_abandoned_draft(entry)) unlink(entry.path().c_str());
  }
}

}  // namespace mastermind::cli
