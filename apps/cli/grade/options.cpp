#include "cli/grade/options.hpp"

#include <algorithm>

#include "classroom/work/file_names.hpp"
#include "cli/options/common.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::cli {
namespace {

/// Splits an option's value into its FUNCTION=VALUE settings, which are separated by spaces.
std::vector<std::pair<std::string, std::string>> function_settings(const Arguments& arguments, const char* option) {
  std::vector<std::pair<std::string, std::string>> settings;
  for (const std::string& setting : classroom::split(arguments.text(option).value_or(""), ' ')) {
    if (setting.empty()) continue;
    const std::vector<std::string> sides = classroom::split(setting, '=');
    if (sides.size() != 2)
      throw Error(Message("grade.bad_setting").with("option", option).with("given", excerpt(setting)));
    settings.emplace_back(sides[0], sides[1]);
  }
  return settings;
}

}  // namespace

classroom::RunSettings chosen_run_settings(const Arguments& arguments) {
  const RuleOverrides board = chosen_rule_options(arguments).overrides;
  classroom::RunSettings settings{
      .variant = {arguments.choice<Preset>("rules"), board.pegs, board.colors, board.palette}};
  for (const auto& [function, name] : function_settings(arguments, "name")) settings.variant.rename(function, name);
  validate(settings.variant);
  settings.call_seconds = arguments.seconds().value_or(settings.call_seconds);
  settings.seed = arguments.seed().value_or(settings.seed);
  settings.work.threads = arguments.integer("threads").value_or(0);
  return settings;
}

classroom::Scale chosen_scale(const Arguments& arguments, const classroom::Variant& variant) {
  // `--csv -` prints a table without marks in place of the usual text, so a scale would have no visible effect.
  const bool shows_marks = arguments.text("csv") != "-" || arguments.has("marks") || arguments.has("reports");
  for (const char* option : {"out-of", "weight", "credit"}) {
    if (arguments.has(option) && !shows_marks)
      throw Error(Message("cli.needs").with("option", option).with("needed", "--marks"));
  }
  classroom::Scale scale{.exercise = variant.exercise};
  scale.out_of = arguments.integer("out-of").value_or(scale.out_of);
  for (const auto& [function, weight] : function_settings(arguments, "weight")) scale.weigh(function, weight);
  for (const auto& [level, percent] : function_settings(arguments, "credit")) scale.credit(level, percent);
  validate(scale);
  return scale;
}

bool is_named_by(const std::string& details, const std::string& pupil) {
  return details == everyone || (U' ' + fold(pupil) + U' ').find(U' ' + fold(details) + U' ') != std::u32string::npos;
}

std::optional<std::string> chosen_details(const Arguments& arguments, const classroom::Roster& roster) {
  std::optional<std::string> details = arguments.text("details");
  if (!details) return details;
  if (arguments.has("json") || arguments.text("csv") == "-" || arguments.text("marks") == "-") {
    throw Error(Message("grade.details_unseen"));
  }
  const auto is_named = [&](const classroom::Pupil& pupil) { return is_named_by(*details, printable(pupil.name)); };
  if (details != everyone && std::none_of(roster.pupils.begin(), roster.pupils.end(), is_named)) {
    throw Error(Message("grade.unknown_pupil").with("name", excerpt(*details)));
  }
  return details;
}

classroom::Layout chosen_layout(const Arguments& arguments) {
  classroom::Layout layout;
  for (const classroom::FolderKind kind : {classroom::FolderKind::pupil, classroom::FolderKind::pupils}) {
    if (!arguments.has(name_of(kind))) continue;
    for (const std::string& folder : classroom::split(*arguments.text(name_of(kind)), '\n')) {
      if (layout.emplace(classroom::layout_key(folder), kind).first->second != kind) {
        throw Error(Message("grade.pupil_and_class").with("folder", folder));
      }
    }
  }
  return layout;
}

}  // namespace mastermind::cli
