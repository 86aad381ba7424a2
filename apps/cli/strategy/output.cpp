#include "cli/strategy/output.hpp"

#include <filesystem>
#include <sstream>

#include "cli/options/work.hpp"
#include "mastermind/base/checksum.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/rules_json.hpp"
#include "mastermind/tree/write.hpp"
#include "terminal/backup.hpp"
#include "terminal/console.hpp"

namespace mastermind::cli {
namespace {

TreeFormat format_by_extension(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string().erase(0, 1));
  if (extension == "gv") return TreeFormat::dot;
  if (extension == "txt") return TreeFormat::text;
  return from_name<TreeFormat>(extension).value_or(TreeFormat::json);
}

/// Describes a strategy for `write_outputs`. The results of `lookahead` and `optimal` share a subject, so that they are
/// compared by their figures; each quick strategy is a subject of its own.
OutputQuality quality_of(const SolutionReport& report, TreeFormat format) {
  const SolveOptions& options = report.options;
  Json subject{name_of(format), rules_to_json(report.rules), options.consistent,
               options.first ? to_text(report.rules, *options.first) : ""};
  for (const Row& row : options.rows) subject.push_back(to_text(report.rules, row));
  if (!is_search(options.strategy)) return {checksum(subject.dump() + std::string(name_of(options.strategy)))};
  return {checksum(subject.dump()), {report.totals.total(), static_cast<std::uint64_t>(report.totals.max())}};
}

}  // namespace

std::optional<StrategyOutput> chosen_output(const Arguments& arguments, const Rules& rules, std::span<const Row> rows,
                                            Outputs& outputs) {
  if (!arguments.has("output") && !arguments.has("format")) return std::nullopt;
  const std::string path = arguments.text("output").value_or("-");
  StrategyOutput output{path, arguments.choice<TreeFormat>("format").value_or(format_by_extension(path))};
  require_format(rules, rows, output.format);
  outputs.add(arguments.has("output") ? "output" : "format", path);
  return output;
}

std::optional<std::string> chosen_certificate(const Arguments& arguments, Outputs& outputs) {
  std::optional<std::string> path = arguments.text("certificate");
  if (path == "-") throw Error(Message("solve.certificate_apart"));
  if (path) outputs.add("certificate", *path);
  return path;
}

void save_strategy(const StrategyTree& tree, const SolutionReport& report, const StrategyOutput& output) {
  std::ostringstream text;
  text.exceptions(std::ios::badbit);  // otherwise a lack of memory would silently truncate the file
  ProgressBar bar;
  write_strategy(text, tree, output.format, language(), finishing_work(bar));
  bar.clear();
  write_outputs({{output.path, text.view(), quality_of(report, output.format)}});
}

void save_certificate(std::string_view certificate, const std::string& path) {
  // A certificate's first line states what it proves, and two proofs of the same claim are equally good.
  write_outputs({{path, certificate, {checksum(certificate.substr(0, certificate.find('\n'))), {0}}}});
}

}  // namespace mastermind::cli
