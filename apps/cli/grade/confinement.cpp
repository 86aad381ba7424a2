#include "cli/grade/confinement.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>
#include <random>
#include <sstream>

#include "mastermind/base/error.hpp"

namespace mastermind::cli {
namespace {

constexpr std::uint64_t all_rights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr std::uint64_t file_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
constexpr std::uint64_t reading = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t writing = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                                  LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                  LANDLOCK_ACCESS_FS_REMOVE_DIR;

/// These system calls touch only the process itself, what it has open, or paths that Landlock guards.
constexpr const char* harmless_calls =
    "read readv pread64 write writev pwrite64 lseek ftruncate fsync fdatasync close close_range dup dup2 dup3 "
    "stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64 getcwd chdir fchdir "
    "mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 "
    "pipe pipe2 sendto recvfrom getsockname poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait "
    "brk mmap munmap mremap mprotect madvise futex set_robust_list set_tid_address rseq arch_prctl "
    "rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall setitimer getitimer alarm pause "
    "time gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep times getrusage sched_yield "
    "sched_getaffinity getrandom uname sysinfo getpid getppid gettid getuid geteuid getgid getegid exit exit_group";

void require_confining(bool succeeded, int error = 0) {
  if (!succeeded) throw Error(Message("grade.cannot_confine").with("cause", system_cause(error == 0 ? errno : error)));
}

class FilterBuilder {
 public:
  /// Adds a rule for a system call. If this architecture lacks that call, the rule does nothing.
  void add(std::uint32_t action, const char* name, std::initializer_list<scmp_arg_cmp> conditions) {
    const int status = seccomp_rule_add_array(context_.get(), action, seccomp_syscall_resolve_name(name),
                                              conditions.size(), conditions.begin());
    require_confining(status == 0, -status);
  }

  void allow(const char* name, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ALLOW, name, conditions);
  }

  [[nodiscard]] std::vector<sock_filter> program() const {
    const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
    require_confining(seccomp_export_bpf(context_.get(), file.number()) == 0);
    std::vector<sock_filter> program(BPF_MAXINSNS);
    const ssize_t bytes = pread(file.number(), program.data(), program.size() * sizeof(sock_filter), 0);
    require_confining(bytes > 0);
    program.resize(bytes / sizeof(sock_filter));
    return program;
  }

 private:
  std::unique_ptr<void, decltype(&seccomp_release)> context_{seccomp_init(SCMP_ACT_ERRNO(EPERM)), seccomp_release};
};

scmp_arg_cmp argument_is(unsigned argument, std::uint64_t value, std::uint64_t mask = ~std::uint64_t{0}) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

std::vector<sock_filter> filter_program(std::uint64_t exec_key) {
  FilterBuilder filter;
  std::istringstream names(harmless_calls);
  for (std::string name; names >> name;) filter.allow(name.c_str());
  // Landlock would let a file that is opened only for reading be emptied by O_TRUNC.
  for (const auto& [name, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    filter.allow(name, {argument_is(flags, O_RDONLY, O_ACCMODE | O_TRUNC)});
    for (const int mode : {O_WRONLY, O_RDWR}) filter.allow(name, {argument_is(flags, mode, O_ACCMODE)});
  }
  // The other commands of fcntl could lock a file, or have signals sent to another process.
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    filter.allow("fcntl", {argument_is(1, command)});
  }
  for (const int command : {FIOCLEX, FIONCLEX, FIONBIO}) filter.allow("ioctl", {argument_is(1, command)});
  filter.allow("prlimit64", {argument_is(0, 0)});
  // asyncio needs a pair of sockets. Unlike datagram sockets, these can reach only each other.
  filter.allow("socketpair", {argument_is(0, AF_UNIX), argument_is(1, SOCK_STREAM, ~std::uint64_t{SOCK_CLOEXEC})});
  // Only threads may be created, since they end with their process. A filter cannot read the flags of clone3, so that
  // call fails in a way that makes libc fall back on clone.
  filter.allow("clone", {argument_is(0, CLONE_THREAD, CLONE_THREAD)});
  filter.add(SCMP_ACT_ERRNO(ENOSYS), "clone3", {});
  // A program executed from a thread would no longer be killed when its parent dies. So only our own execve is allowed:
  // it carries a secret key in an argument that the call does not use.
  filter.allow("execve", {argument_is(3, exec_key)});
  return filter.program();
}

void allow_beneath(const Descriptor& ruleset, const std::string& path, std::uint64_t rights) {
  const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
  FileStatus status{};
  if (!place.is_open() || fstat(place.number(), &status) != 0) return;
  const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & file_rights, place.number()};
  require_confining(syscall(SYS_landlock_add_rule, ruleset.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0);
}

}  // namespace

bool kernel_can_confine() {
  const std::uint32_t action = SECCOMP_RET_ERRNO;
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) >= 1 &&
         syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0;
}

struct Confinement::Filter {
  std::uint64_t exec_key = [] {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
  }();
  std::vector<sock_filter> program = filter_program(exec_key);
};

const Confinement::Filter& Confinement::filter() {
  static const Filter shared;
  return shared;
}

Confinement::Confinement(const std::vector<std::string>& readable, const std::string& writable) : filter_(filter()) {
  landlock_ruleset_attr handled{};
  handled.handled_access_fs = all_rights;
  ruleset_ = Descriptor(static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  require_confining(ruleset_.is_open());
  for (const std::string& path : readable) allow_beneath(ruleset_, path, reading | LANDLOCK_ACCESS_FS_EXECUTE);
  allow_beneath(ruleset_, "/dev/urandom", reading);
  for (const std::string& path : {writable, std::string("/dev/null")}) allow_beneath(ruleset_, path, reading | writing);
}

void Confinement::exec(char* const* command, char* const* variables) const {
  // Capabilities are dropped, or else root could raise the limits on memory and files again.
  __user_cap_header_struct self{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> no_capabilities{};
  const sock_fprog program{static_cast<unsigned short>(filter_.program.size()),
                           const_cast<sock_filter*>(filter_.program.data())};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &self, no_capabilities.data()) == 0 &&
      syscall(SYS_landlock_restrict_self, ruleset_.number(), 0) == 0 &&
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &program) == 0) {
    syscall(SYS_execve, command[0], command, variables, filter_.exec_key);
  }
}

}  // namespace mastermind::cli
