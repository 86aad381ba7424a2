#include "cli/strategy/output.hpp"

#include <cctype>
#include <filesystem>
#include <sstream>

#include "cli/options/work.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/tree/write.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {
namespace {

TreeFormat format_by_extension(const std::filesystem::path& path) {
  std::string extension = path.extension().string().erase(0, 1);
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (extension == "gv") return TreeFormat::dot;
  if (extension == "txt") return TreeFormat::text;
  return from_name<TreeFormat>(extension).value_or(TreeFormat::json);
}

}  // namespace

std::optional<StrategyOutput> chosen_output(const Arguments& arguments, const Rules& rules, std::span<const Row> rows) {
  if (!arguments.has("output") && !arguments.has("format")) return std::nullopt;
  const std::string path = arguments.text("output").value_or("-");
  StrategyOutput output{path, arguments.choice<TreeFormat>("format").value_or(format_by_extension(path))};
  if (output.is_stdout() && arguments.has("json")) throw Error(Message("solve.stdout_twice"));
  require_format(rules, rows, output.format);
  require_writable(path);
  return output;
}

void save_strategy(const StrategyTree& tree, const StrategyOutput& output) {
  std::ostringstream text;
  text.exceptions(std::ios::badbit);  // else a lack of memory would cut the file short in silence
  ProgressBar bar;
  write_strategy(text, tree, output.format, language(), finishing_work(bar));
  bar.clear();
  write_file(output.path, text.view());
}

}  // namespace mastermind::cli
