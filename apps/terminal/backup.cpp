#include "terminal/backup.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>

#include "mastermind/base/unless_refused.hpp"
#include "terminal/console.hpp"
#include "terminal/descriptor.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {
namespace {

constexpr const char* backup_ending = ".bak";

bool is_no_worse(const Merit& one, const Merit& other) {
  return one.subject == other.subject &&
         std::equal(one.costs.begin(), one.costs.end(), other.costs.begin(), other.costs.end(), std::less_equal());
}

}  // namespace

std::optional<std::string> back_up(const std::string& path, std::string_view bytes, const std::optional<Merit>& merit) {
  const std::string unused = unused_name(path + backup_ending);
  std::string place = unused;
  for (int number = 1;; ++number) {
    const std::string copy = numbered_name(path + backup_ending, number);
    if (copy == unused) break;
    const std::optional<std::string> held = unless_refused([&] { return read_bytes(copy); });
    if (held == bytes) return copy;
    const std::optional<Merit> its_merit = held && merit ? stamped_merit(copy, *held) : std::nullopt;
    if (!its_merit) continue;
    const bool is_searched = !merit->costs.empty();
    if (is_searched && is_no_worse(*its_merit, *merit)) return std::nullopt;
    if (is_searched ? is_no_worse(*merit, *its_merit) : its_merit->costs.empty()) place = copy;
  }
  write_file(place, bytes, Readers::owner);
  if (merit) stamp(place, bytes, *merit);
  return place;
}

void write_output(const std::string& path, std::string_view bytes, const Merit& merit) {
  if (!is_stored_file(path)) return write_file(path, bytes);
  std::error_code ignored;
  const std::string held = std::filesystem::exists(path, ignored) ? read_bytes(path) : "";
  const std::optional<Merit> its_merit = stamped_merit(path, held);
  if (!held.empty() && held != bytes && !(its_merit && is_no_worse(merit, *its_merit))) {
    const std::optional<std::string> copy = back_up(path, held, its_merit);
    if (copy) print_line(about_file("io.backed_up", path).with("copy", *copy), Stream::err);
  }
  write_file(path, bytes);
  // A quick strategy may come out the same as a proven one, which then keeps its worth.
  stamp(path, bytes,
        held == bytes && its_merit && merit.costs.empty() && !its_merit->costs.empty() ? *its_merit : merit);
}

bool is_unchanged_output(const std::string& path) {
  return unless_refused([&] { return stamped_merit(path, read_bytes(path)).has_value(); }).value_or(false);
}

std::string without_backup_ending(const std::string& path) {
  const std::string unnumbered = path.substr(0, path.find_last_not_of("0123456789") + 1);
  return unnumbered.ends_with(backup_ending) ? unnumbered.substr(0, unnumbered.rfind('.')) : path;
}

}  // namespace mastermind::cli
