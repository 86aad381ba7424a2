#include "cli/strategy/search_options.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <limits>

#include "cli/options/common.hpp"
#include "cli/options/suggest.hpp"
#include "mastermind/base/unless_refused.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/search/work_file.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {
namespace {

/// Parses the value of --memory, such as `512` (megabytes), `512M` or `2G`, or in French `512Mo` or `2Go`.
std::size_t memory_bytes(const std::string& typed) {
  constexpr double most_megabytes = 1 << 24;
  constexpr double least_without_unit = 16;  // a smaller number is as likely to mean gigabytes
  double amount = 0;
  const auto [rest, error] = std::from_chars(typed.data(), typed.data() + typed.size(), amount);
  std::string unit = lower_case({rest, typed.data() + typed.size()});
  std::erase(unit, ' ');
  const auto is_unit = [&](const std::string& letter) {
    return unit == letter || unit == letter + "b" || unit == letter + "ib" || unit == letter + "o";
  };
  const double megabytes = is_unit("g") ? amount * 1024 : amount;
  const bool understood = error == std::errc() && (unit.empty() || is_unit("m") || is_unit("g"));
  if (!understood || !(megabytes >= 1) || megabytes > most_megabytes) {
    throw Error(Message("solve.bad_memory").with("given", excerpt(typed)));
  }
  if (unit.empty() && megabytes < least_without_unit) {
    throw Error(Message("solve.memory_without_unit").with("given", excerpt(typed)));
  }
  return static_cast<std::size_t>(megabytes * (1 << 20));
}

void switch_off_pruning(std::string_view list, SearchOptions& options) {
  while (!list.empty()) {
    const std::string_view name = list.substr(0, list.find(','));
    list.remove_prefix(std::min(name.size() + 1, list.size()));
    const std::optional<Pruning> rule = from_name<Pruning>(name);
    if (!rule) {
      throw Error(
          Message("solve.bad_pruning").with("given", excerpt(name)).with("names", either_of(names_of(Pruning{}))));
    }
    options.switch_off(*rule);
  }
}

std::vector<std::string> json_files(const std::filesystem::path& folder) {
  std::vector<std::string> paths;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
    if (entry.path().extension() == ".json" && entry.is_regular_file(unreadable)) paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

void load_work_files(const std::filesystem::path& folder, const std::function<void(std::string_view)>& resume) {
  int of_other_searches = 0;
  for (const std::string& path : json_files(folder)) {
    try {
      resume(read_file(path, max_work_file_bytes));
    } catch (const OtherSearch&) {
      ++of_other_searches;
    } catch (const Error& error) {
      print_line(Message("solve.work_ignored").with("path", path).with("cause", error.message()), Stream::err);
    }
  }
  if (of_other_searches == 0) return;
  print_line(Message("solve.other_work_ignored").with("count", of_other_searches).with("path", folder.string()),
             Stream::err);
}

/// Writes a work file as NAME.json. If that file holds results that `text` lacks, it is kept, and NAME_2.json and so on
/// are tried instead.
void save_work_file(const std::filesystem::path& path, const std::string& text) {
  std::filesystem::path place = path;
  const auto can_go = [&] {
    const std::optional<std::string> held = unless_refused([&] { return read_bytes(place); });
    return held && (held == text || supersedes_work_file(text, *held));
  };
  std::error_code ignored;
  for (int number = 2; exists(place, ignored) && !can_go(); ++number) {
    place.replace_filename(path.stem().string() + '_' + std::to_string(number) + ".json");
  }
  write_file(place, text);
}

WorkFolder open_work_folder(const std::filesystem::path& folder) {
  make_folders(folder);
  require_writable(folder / "work.json");
  return {.load = [folder](const auto& resume) { load_work_files(folder, resume); },
          .save = [folder](const std::string& name, const std::string& text) { save_work_file(folder / name, text); },
          .on_bounds_dropped =
              [](int files) { print_line(Message("solve.bounds_dropped").with("count", files), Stream::err); }};
}

bool minimizes_worst(const Arguments& arguments) { return arguments.choice<Objective>("minimize") == Objective::worst; }

void refuse_unsuitable_options(const Arguments& arguments, Strategy strategy) {
  for (const char* option : {"memory", "without", "work-dir", "list-jobs", "job"}) {
    require_effect(arguments, option, is_search(strategy), "--strategy lookahead|optimal");
  }
  require_effect(arguments, "width", strategy == Strategy::lookahead, "--strategy lookahead");
  require_effect(arguments, "below", strategy == Strategy::optimal && arguments.has("job"), "--strategy optimal --job");
  require_effect(arguments, "minimize",
                 strategy == Strategy::optimal || (is_search(strategy) && !minimizes_worst(arguments)),
                 "--strategy optimal");
  if (arguments.has("compare"))
    require_effect(arguments, "max-guesses", is_search(strategy), "--strategy lookahead|optimal");
  require_effect(arguments, "certificate", strategy == Strategy::optimal, "--strategy optimal");
  require_effect(arguments, "keep-proofs", strategy == Strategy::optimal && arguments.has("work-dir"),
                 "--strategy optimal --work-dir");
  const auto exclude = [&](const char* option, std::initializer_list<const char*> others) {
    for (const char* other : others) {
      if (arguments.has(option) && arguments.has(other)) {
        throw Error(Message("solve.excludes").with("option", option).with("other", other));
      }
    }
  };
  for (const char* option : {"list-jobs", "job"}) {
    require_effect(arguments, option, arguments.has("work-dir"), "--work-dir");
    exclude(option, {"compare", "output", "format", "turns"});
  }
  exclude("compare", {"certificate", "keep-proofs"});
  exclude("job", {"certificate", "list-jobs"});
  if (minimizes_worst(arguments)) exclude("minimize", {"max-guesses", "compare"});
}

}  // namespace

std::vector<Option> search_options() {
  return {choice_option<Objective>("minimize", "solve.option.minimize"),
          file_option("certificate", "solve.option.certificate"),
          integer_option("max-guesses", "solve.option.max_guesses", 1, max_guess_limit),
          integer_option("width", "solve.option.width", 1, max_width),
          text_option("memory", "solve.option.memory", "solve.value.size"),
          text_option("without", "solve.option.without", "cli.value.palette"),
          folder_option("work-dir", "solve.option.work_dir"),
          flag_option("keep-proofs", "solve.option.keep_proofs"),
          flag_option("list-jobs", "solve.option.list_jobs"),
          text_option("job", "solve.option.job", "solve.value.row"),
          integer_option("below", "solve.option.below", 1, std::numeric_limits<int>::max())};
}

void choose_search_options(const Arguments& arguments, SolveOptions& options) {
  const Strategy usual =
      minimizes_worst(arguments) || arguments.has("certificate") ? Strategy::optimal : options.strategy;
  options.strategy = arguments.choice<Strategy>("strategy").value_or(usual);
  refuse_unsuitable_options(arguments, options.strategy);
  options.search.objective = arguments.choice<Objective>("minimize").value_or(Objective::total);
  options.search.keeps_proofs = arguments.has("certificate") || arguments.has("keep-proofs");
  options.width = arguments.integer("width").value_or(0);
  options.search.max_guesses = arguments.integer("max-guesses").value_or(0);
  if (const auto typed = arguments.text("memory")) options.search.memory = memory_bytes(*typed);
  switch_off_pruning(arguments.text("without").value_or(""), options.search);
  options.on_proofs_dropped = [](const Message& cause) {
    print_line(Message("solve.proofs_dropped").with("cause", cause), Stream::err);
  };
  if (const auto folder = arguments.text("work-dir")) options.folder = open_work_folder(*folder);
}

void protect_work_files(const Arguments& arguments, Outputs& outputs) {
  for (const std::string& path : json_files(arguments.text("work-dir").value_or(""))) {
    const auto is_named_by = [&](const char* option) {
      std::error_code missing;
      return std::filesystem::equivalent(path, arguments.text(option).value_or(""), missing);
    };
    // Only real work files are protected: the user may keep a strategy in the folder too, and write it again.
    if ((is_named_by("output") || is_named_by("certificate")) && is_work_file(read_bytes(path)))
      outputs.add_input(path);
  }
}

}  // namespace mastermind::cli
