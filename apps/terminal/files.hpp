#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

// Each of these throws Error, naming the file and the cause.

namespace mastermind::cli {

/// Past this size a file must be text, so that a device or a disk image is refused before it fills the memory.
inline constexpr std::size_t max_binary_bytes = std::size_t{1} << 20;

/// The bytes of a file, or of stdin for "-". Refuses more than `max_bytes`, and throws Stopped on Ctrl-C.
std::string read_file(const std::string& path, std::size_t max_bytes);

/// The bytes of a regular file, whatever they are. Ctrl-C does not stop it, so that a last result can be written.
std::string read_bytes(const std::string& path);

/// Who may read a new file. One that is replaced keeps its owner, group, permissions and hard links.
enum class Readers : std::uint8_t { anyone, owner };

/// Replaces a file in one step, once the new bytes are on disk: any failure leaves the old file whole.
/// If it has hard links, or an owner or a group that this user cannot give, it is overwritten instead, and a failure
/// on the way leaves the new bytes whole in FILE.rescue.
/// A symbolic link is followed and kept. "-" is stdout; a device or a pipe is written to, not replaced.
void write_file(const std::string& path, std::string_view bytes, Readers readers = Readers::anyone);

/// Whether `write_file` replaces or makes a file there, and feeds no stream. Refuses what may not be written.
bool is_stored_file(const std::string& path);

/// Whether what is written there appears in this terminal.
bool is_screen(const std::string& path);

/// Fails now, before long work, if `write_file` would. Leaves nothing behind, and clears that folder of the drafts
/// that killed programs left.
void require_writable(const std::string& path);

/// `path`, `path`2, `path`3 and so on, from 1.
std::string numbered_name(const std::string& path, int number);

/// The first of those that names nothing.
std::string unused_name(const std::string& path);

/// Makes a folder and any missing parents.
void make_folders(const std::string& path);

/// Where the program keeps its own files. Empty if the user has no home.
std::filesystem::path state_folder();

}  // namespace mastermind::cli
