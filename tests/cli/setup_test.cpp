#include <gmock/gmock.h>

#include "support/program.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;

/// Runs scripts/install-packages with a PATH of stub commands, which record how they were called.
class PackageSetUp : public testing::Test {
 protected:
  PackageSetUp() {
    for (const char* tool : {"dirname", "env"}) {
      std::filesystem::create_symlink(std::string("/usr/bin/") + tool, folder_.path(tool));
    }
  }

  void add_command(const std::string& name, const std::string& script) const {
    const std::string path = folder_.write(name, "#!/bin/bash\n" + script + '\n');
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  }

  void pretend_debian(const std::string& missing, int user) const {
    add_command("dpkg-query", "for name; do [[ $name == '" + missing + "' ]] || echo \"<$name installed>\"; done");
    add_command("apt-get", R"(read -r line; echo "apt-get $* $line" >>"$PATH/calls"; echo chatter)");
    add_command("id", "echo " + std::to_string(user));
  }

  /// Runs the script, then echoes a line of stdin, to show that the script has left the input unread.
  [[nodiscard]] ProgramResult install() const {
    return run_program(
        {"-c", R"("$0" build && read -r line && echo "$line")", MASTERMIND_SOURCE_DIR "/scripts/install-packages"},
        {.input = "1234\n", .environment = {{"PATH", folder_.path()}}, .program = "/bin/bash"});
  }

  [[nodiscard]] std::string calls() const { return folder_.read("calls"); }

 private:
  TemporaryFolder folder_;
};

TEST_F(PackageSetUp, IsSilentWhenNothingIsMissing) {
  pretend_debian("", 0);
  EXPECT_EQ(install().err, "");
  EXPECT_EQ(calls(), "");
}

TEST_F(PackageSetUp, InstallsOnlyWhatIsMissingAndLeavesStdinAndStdoutAlone) {
  pretend_debian("g++", 1000);
  add_command("sudo", R"(echo -n "sudo " >>"$PATH/calls"; "$@")");
  const ProgramResult result = install();
  EXPECT_EQ(result.out, "1234\n");
  EXPECT_THAT(result.err, testing::StartsWith("Installing the missing packages: g++\n"));
  EXPECT_THAT(calls(), testing::MatchesRegex("sudo apt-get .* update \nsudo apt-get .*-recommends g\\+\\+ \n"));
}

TEST_F(PackageSetUp, WithoutSudoItSaysWhatRootMustDo) {
  pretend_debian("cmake", 1000);
  const ProgramResult result = install();
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("apt-get install cmake\n"));
  EXPECT_EQ(calls(), "");
}

TEST_F(PackageSetUp, OnAnotherSystemItListsThePackages) {
  const ProgramResult result = install();
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("equivalents of: cmake g++"));
}

/// Runs a copy of ./run, with a CMake that fails when its first argument is `failing`.
ProgramResult run_with_failing_cmake(const std::string& failing) {
  const TemporaryFolder clone;
  std::filesystem::create_directory(clone.path("scripts"));
  for (const std::string name : {"run", "scripts/lib.sh"}) {
    std::filesystem::copy_file(MASTERMIND_SOURCE_DIR "/" + name, clone.path(name));
  }
  for (const std::string& path : {clone.write("scripts/install-packages", "#!/bin/bash\n"),
                                  clone.write("cmake", "#!/bin/bash\n[[ $1 != " + failing + " ]]\n")}) {
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  }
  return run_program({clone.path("run")},
                     {.environment = {{"PATH", clone.path() + ":/usr/bin:/bin"}}, .program = "/bin/bash"});
}

TEST(RunScript, PointsToThePackagesOnlyWhenConfiguringFails) {
  const ProgramResult configuring = run_with_failing_cmake("--log-level=WARNING");
  EXPECT_EQ(configuring.status, 2);
  EXPECT_THAT(configuring.err, HasSubstr("scripts/packages/build.txt"));

  const ProgramResult compiling = run_with_failing_cmake("--build");
  EXPECT_EQ(compiling.status, 2);
  EXPECT_THAT(compiling.err, testing::AllOf(HasSubstr("The build failed"), testing::Not(HasSubstr("packages"))));
}

}  // namespace
}  // namespace mastermind
