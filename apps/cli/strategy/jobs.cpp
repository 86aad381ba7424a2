#include "cli/strategy/jobs.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "cli/options/common.hpp"
#include "cli/options/work.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/notation.hpp"
#include "terminal/console.hpp"
#include "terminal/json_output.hpp"

namespace mastermind::cli {
namespace {

/// Writes `text` as one word of a shell command, with quotes only where they are needed.
std::string shell_word(const std::string& text) {
  // Jobs are listed one to a line, so a line break would cut a command in two, even inside quotes.
  if (printable(text) != text) throw Error(Message("solve.unprintable_job").with("text", text));
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 ||
           std::string_view("-_./,=").find(static_cast<char>(byte)) != std::string_view::npos;
  };
  return !text.empty() && std::all_of(text.begin(), text.end(), is_plain) ? text : shell_quoted(text);
}

std::string job_option(std::string_view name, std::string_view value) {
  return " --" + std::string(name) + ' ' + shell_word(std::string(value));
}

/// The start of the command line, which is the same for all the jobs of a search.
std::string job_prefix(const Arguments& arguments, const Rules& rules, const SolveOptions& options) {
  std::error_code unknown;
  const std::string program = std::filesystem::read_symlink("/proc/self/exe", unknown);
  std::string command = shell_word(unknown ? "mastermind" : program) + " solve";
  command += job_option("strategy", name_of(options.strategy)) + job_option("pegs", std::to_string(rules.pegs)) +
             job_option("palette", palette_as_option(rules.palette)) + job_option("repeats", name_of(rules.repeats)) +
             job_option("feedback", name_of(rules.feedback));
  if (options.consistent) command += " --consistent";
  if (options.search.keeps_proofs) command += " --keep-proofs";
  if (options.first && !options.rows.empty()) command += job_option("first", to_text(rules, *options.first));
  for (const char* name : {"minimize", "memory", "without"}) {
    if (const auto value = arguments.text(name)) command += job_option(name, *value);
  }
  for (const char* name : {"max-guesses", "width"}) {
    if (const auto value = arguments.integer(name)) command += job_option(name, std::to_string(*value));
  }
  // A job has one thread by default, since schedulers start a job on each core.
  return command + job_option("threads", std::to_string(arguments.integer("threads").value_or(1))) +
         job_option("work-dir", std::filesystem::absolute(arguments.text("work-dir").value_or("")).string());
}

Row job_row(const Rules& rules, std::string_view text) {
  if (const std::optional<Row> row = row_from_text(rules, text)) return *row;
  throw NoSuchJob(excerpt(text));
}

}  // namespace

void print_jobs(const Arguments& arguments, const Rules& rules, const SolveOptions& options) {
  const std::string prefix = job_prefix(arguments, rules, options);
  ProgressBar bar;
  std::string position = options.rows.empty() ? "" : " --";
  for (const Row& row : options.rows) position += ' ' + shell_word(to_text(rules, row));
  std::vector<std::string> commands;
  for (const Job& job : list_jobs(rules, options, chosen_work(arguments, bar))) {
    commands.push_back(prefix + job_option("job", to_text(rules, job.row)) +
                       (job.below ? job_option("below", std::to_string(*job.below)) : "") + position);
  }
  bar.clear();
  if (arguments.has("json")) {
    print_json({{"jobs", commands}});
    return;
  }
  for (const std::string& command : commands) print_line(command);
  if (commands.empty()) print_line(Message("solve.no_jobs"), Stream::err);
}

void do_job(const Arguments& arguments, const Rules& rules, const SolveOptions& options) {
  const Job job{job_row(rules, arguments.text("job").value_or("")), arguments.integer("below")};
  ProgressBar bar;
  const JobResult result = run_job(rules, options, job, chosen_work(arguments, bar));
  bar.clear();
  const std::string row = to_text(rules, job.row);
  const bool by_worst = options.search.objective == Objective::worst;
  if (arguments.has("json")) {
    const auto or_null = [](const std::optional<std::uint64_t>& total) { return total ? Json(*total) : Json(); };
    print_json({{"row", row},
                {"secrets", result.secrets},
                {by_worst ? "max_lower_bound" : "lower_bound", or_null(result.lower_bound)},
                {by_worst ? "max" : "total", or_null(result.total)}});
  } else if (!result.lower_bound) {
    print_line(Message("solve.job_impossible").with("row", row));
  } else {
    const char* with_plan = by_worst ? "solve.job_worst_between" : "solve.job_between";
    const char* without_plan = by_worst ? "solve.job_worst_bound" : "solve.job_bound";
    print_line(Message(result.total ? with_plan : without_plan)
                   .with("row", row)
                   .with("lower", *result.lower_bound)
                   .with("total", result.total.value_or(0)));
  }
}

}  // namespace mastermind::cli
