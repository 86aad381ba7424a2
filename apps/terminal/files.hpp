#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

// Reading and writing files. A failure throws Error, naming the file and the cause.

namespace mastermind::cli {

/// `read_file` accepts only text past this size, so that a device or a disk image is refused before it fills the
/// memory.
inline constexpr std::size_t max_binary_bytes = std::size_t{1} << 20;

/// Reads a file, or stdin for "-". Refuses more than `max_bytes`, and throws Stopped on Ctrl-C.
std::string read_file(const std::string& path, std::size_t max_bytes);

/// Reads a regular file of any size and content. Ctrl-C does not stop it, so that an interrupted command can still back
/// a file up and write its result.
std::string read_bytes(const std::string& path);

/// Who may read a newly created file. An existing file keeps its owner, group, permissions and hard links.
enum class Readers : std::uint8_t { anyone, owner };

/// Replaces a file atomically, once the new bytes are on disk, so that any failure leaves the old file whole.
/// A file that has hard links, or an owner or group that this user cannot set, is overwritten in place instead, and a
/// failure on the way leaves the new bytes in FILE.rescue.
/// A symbolic link is followed and kept. "-" is stdout. A device or a pipe is written to, not replaced.
void write_file(const std::string& path, std::string_view bytes, Readers readers = Readers::anyone);

/// Whether `path` is, or would be created as, a regular file, as opposed to a standard stream, a pipe or a device.
/// Throws Error if it exists and may not be written.
bool is_stored_file(const std::string& path);

/// Whether text written to `path` would appear in the user's terminal.
bool is_screen(const std::string& path);

/// Throws Error if `write_file` would fail to create the file, so that a command can fail before its long work. It also
/// removes the temporary files that killed programs left in that folder.
void require_writable(const std::string& path);

/// Returns `path` itself for number 1, and otherwise `path` followed by the number, as in "a.bak2".
std::string numbered_name(const std::string& path, int number);

/// The first `numbered_name` of `path` that no file has.
std::string unused_name(const std::string& path);

/// Makes a folder and any missing parents.
void make_folders(const std::string& path);

/// The XDG state folder, where the program keeps its autosaves. The result is empty if the user has no home folder.
std::filesystem::path state_folder();

}  // namespace mastermind::cli
