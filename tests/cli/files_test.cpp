#include "terminal/files.hpp"

#include <gmock/gmock.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>

#include "support/boards.hpp"
#include "support/program.hpp"
#include "terminal/console.hpp"
#include "terminal/interrupt.hpp"
#include "terminal/replacement_file.hpp"

namespace mastermind::cli {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

std::pair<uid_t, gid_t> owners_of(const std::string& path) {
  FileStatus file{};
  stat(path.c_str(), &file);
  return {file.st_uid, file.st_gid};
}

void make_old(const std::string& path) {
  fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours(1));
}

TEST(Files, ReadingStopsAtTheLimit) {
  const TemporaryFolder folder;
  const std::string path = folder.write("rows", "12345");
  EXPECT_EQ(read_file(path, 5), "12345");
  EXPECT_THAT(refusal([&] { read_file(path, 4); }), HasSubstr("longer than the limit of 4 bytes"));
  EXPECT_THAT(refusal([] { read_file("/dev/zero", 100'000); }), HasSubstr("longer than the limit"));
}

TEST(Files, OnlyTextIsReadPastTheLimitOnBinaryFiles) {
  const TemporaryFolder folder;
  const std::string zeros(max_binary_bytes, '\0');
  EXPECT_TRUE(read_file(folder.write("small", zeros), 1 << 30) == zeros);
  EXPECT_THAT(refusal([&] { read_file(folder.write("large", zeros + zeros), 1 << 30); }), HasSubstr("not a text file"));

  std::string utf16;  // "AĀ" in UTF-16LE has two zero bytes in a row
  while (utf16.size() < 2 * max_binary_bytes) utf16.append("A\0\0\1", 4);
  EXPECT_TRUE(read_file(folder.write("text", utf16), 1 << 30) == utf16);
}

TEST(Files, EndlessZerosAreNoStrategy) {
  for (const char* script : {R"("$MASTERMIND" verify /dev/zero)", R"(cat /dev/zero | "$MASTERMIND" verify -)"}) {
    const ProgramResult result = run_program({"-c", script}, {.program = "bash"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("not a text file"));
  }
}

TEST(Files, ACauseIsGivenInEitherLanguage) {
  const TemporaryFolder folder;
  EXPECT_THAT(refusal([&] { read_file(folder.path("none"), 9); }, Language::french), HasSubstr("n'existe pas"));
  EXPECT_THAT(refusal([&] { read_file(folder.path(), 9); }), HasSubstr("it is a folder"));
  EXPECT_THAT(refusal([&] { make_folders(folder.write("file", "") + "/a"); }), HasSubstr("not a folder"));
}

TEST(Files, ReplacingKeepsLinksAndPermissions) {
  const TemporaryFolder folder;
  const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
  fs::create_symlink("save", folder.path("link"));
  write_file(folder.path("link"), "old", Readers::owner);
  write_file(folder.path("link"), "new");
  EXPECT_EQ(folder.read("save"), "new");
  EXPECT_TRUE(fs::is_symlink(folder.path("link")));
  EXPECT_EQ(fs::status(folder.path("save")).permissions(), owner_only);
  EXPECT_THAT(folder.names(), ElementsAre("link", "save"));
}

TEST(Files, ReplacingKeepsHardLinks) {
  const TemporaryFolder folder;
  fs::create_hard_link(folder.write("save", "old"), folder.path("twin"));
  for (const char* bytes : {"much longer", "short", ""}) {
    write_file(folder.path("save"), bytes);
    EXPECT_EQ(folder.read("twin"), bytes);
    EXPECT_THAT(folder.names(), ElementsAre("save", "twin"));
  }
}

TEST(Files, ReplacingKeepsTheAccessList) {
  const TemporaryFolder folder;
  const std::string path = folder.write("save", "old");
  // A POSIX access list as the kernel stores it: a version, then a tag, rights and an ID for each of the owner, user
  // 1234, the group, the mask and the others.
  const std::vector<std::uint32_t> list{2, 0x6'0001, ~0U, 0x6'0002, 1234, 0x4, ~0U, 0x6'0010, ~0U, 0x20, ~0U};
  const std::size_t size = list.size() * sizeof list[0];
  if (setxattr(path.c_str(), "system.posix_acl_access", list.data(), size, 0) != 0) GTEST_SKIP() << "no access lists";
  write_file(path, "new");
  std::vector<std::uint32_t> kept(list.size());
  getxattr(path.c_str(), "system.posix_acl_access", kept.data(), size);
  EXPECT_EQ(kept, list);
}

TEST(Files, ReplacingKeepsTheOwnerAndTheGroupWhoeverDoesIt) {
  const TemporaryFolder folder;
  const std::string path = folder.write("save", "old");
  const std::pair<uid_t, gid_t> owners{1234, 5678};
  if (chown(path.c_str(), owners.first, owners.second) != 0) GTEST_SKIP() << "only root can give a file away";
  write_file(path, "by root");
  EXPECT_EQ(owners_of(path), owners);

  fs::permissions(folder.path(), fs::perms::all);
  fs::permissions(path, fs::perms::group_write, fs::perm_options::add);
  const auto write_as_another_of_the_group = [&] {
    if (setgroups(1, &owners.second) != 0 || setgid(4321) != 0 || setuid(4321) != 0) std::_Exit(1);
    write_file(path, "by another");
    std::_Exit(0);
  };
  EXPECT_EXIT(write_as_another_of_the_group(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(folder.read("save"), "by another");
  EXPECT_EQ(owners_of(path), owners);
  EXPECT_THAT(folder.names(), ElementsAre("save"));
}

TEST(Files, ADraftIsRemovedOnceItIsOldAndItsWriterIsGone) {
  const TemporaryFolder folder;
  const auto die_while_writing = [&] {
    const ReplacementFile draft(folder.path("save"), Readers::owner);
    std::_Exit(0);
  };
  EXPECT_EXIT(die_while_writing(), testing::ExitedWithCode(0), "");
  require_writable(folder.path("other"));
  ASSERT_THAT(folder.names(), ElementsAre(testing::EndsWith(".tmp")));

  ReplacementFile slow(folder.path("slow"), Readers::owner);
  folder.write(".mastermind-notes.tmp", "the user's own");
  for (const std::string& name : folder.names()) make_old(folder.path(name));
  require_writable(folder.path("other"));
  slow.commit("at last");
  EXPECT_THAT(folder.names(), ElementsAre(".mastermind-notes.tmp", "slow"));
}

TEST(Files, AFailedWriteLeavesTheOldFileWhole) {
  const TemporaryFolder folder;
  const std::string path = folder.write("save", "old");
  const auto write_past_a_limit = [&] {
    catch_signals();
    const rlimit limit{1000, 1000};
    setrlimit(RLIMIT_FSIZE, &limit);
    print_line(refusal([&] { write_file(path, std::string(2000, 'x')); }), Stream::err);
    std::_Exit(0);
  };
  EXPECT_EXIT(write_past_a_limit(), testing::ExitedWithCode(0), "larger than the system allows");
  EXPECT_EQ(folder.read("save"), "old");
  EXPECT_THAT(folder.names(), ElementsAre("save"));

  fs::create_hard_link(path, folder.path("twin"));
  EXPECT_EXIT(write_past_a_limit(), testing::ExitedWithCode(0), "larger than the system allows");
  EXPECT_EQ(folder.read("save"), "old");
  EXPECT_THAT(folder.names(), ElementsAre("save", "twin"));
}

TEST(Files, AStandardStreamIsWrittenToAndNotReplaced) {
  testing::internal::CaptureStdout();
  write_file("-", "one ");
  write_file("/dev/fd/1", "two");
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "one two");
}

TEST(Files, WhatCannotBeWrittenIsKnownBeforehand) {
  const TemporaryFolder folder;
  fs::create_symlink("loop", folder.path("loop"));
  require_writable(folder.path("new"));
  EXPECT_THAT(folder.names(), ElementsAre("loop"));
  EXPECT_THAT(refusal([&] { require_writable(folder.path("none/new")); }), HasSubstr("no such file or folder"));
  EXPECT_THAT(refusal([&] { require_writable(folder.path()); }), HasSubstr("it is a folder"));
  EXPECT_THAT(refusal([&] { require_writable(folder.path("loop")); }), HasSubstr("form a loop"));
  EXPECT_THAT(refusal([&] { require_writable(folder.path(std::string(300, 'x'))); }), HasSubstr("too long"));
}

}  // namespace
}  // namespace mastermind::cli
