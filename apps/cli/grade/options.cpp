#include "cli/grade/options.hpp"

#include <algorithm>
#include <tuple>

#include "classroom/work/file_names.hpp"
#include "cli/options/common.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::cli {
namespace {

/// Splits an option's value into its FUNCTION=VALUE settings, which are separated by spaces.
std::vector<std::pair<std::string, std::string>> function_settings(const Arguments& arguments, const char* option) {
  std::vector<std::pair<std::string, std::string>> settings;
  std::string all;
  for (const std::string& value : arguments.texts(option)) all += value + ' ';
  for (const std::string& setting : classroom::split(all, ' ')) {
    if (setting.empty()) continue;
    const std::vector<std::string> sides = classroom::split(setting, '=');
    if (sides.size() != 2)
      throw Error(Message("grade.bad_setting").with("option", option).with("given", excerpt(setting)));
    settings.emplace_back(sides[0], sides[1]);
  }
  return settings;
}

/// Adds a criterion, changes its points, or with 0 points takes it away.
void change_criterion(std::vector<classroom::Criterion>& criteria, const std::string& name, const std::string& points) {
  auto known =
      std::find_if(criteria.begin(), criteria.end(), [&](const auto& one) { return fold(one.name) == fold(name); });
  const bool is_removed = known != criteria.end() && classroom::typed_number(points) == 0;
  if (known == criteria.end()) known = criteria.emplace(known);
  *known = classroom::typed_criterion(known->id, name, points);
  if (is_removed) criteria.erase(known);
}

}  // namespace

std::vector<std::pair<std::string, std::string>> named_values(const Arguments& arguments, const char* option) {
  std::vector<std::pair<std::string, std::string>> values;
  for (const std::string& setting : arguments.texts(option)) {
    const std::size_t sign = setting.rfind('=');
    if (sign == std::string::npos)
      throw Error(Message("grade.bad_entry").with("option", option).with("given", excerpt(setting)));
    values.emplace_back(trim(setting.substr(0, sign)), setting.substr(sign + 1));
  }
  return values;
}

classroom::RunSettings chosen_run_settings(const Arguments& arguments, classroom::RunSettings settings) {
  const RuleOverrides board = chosen_rule_options(arguments).overrides;
  classroom::Variant& variant = settings.variant;
  const std::optional<Preset> exercise = arguments.choice<Preset>("rules");
  if (exercise && variant.exercise.value_or(*exercise) != exercise) variant = {};
  if (exercise) variant.exercise = exercise;
  if (board.pegs) variant.pegs = board.pegs;
  if (board.colors || board.palette) std::tie(variant.colors, variant.palette) = std::tie(board.colors, board.palette);
  if (arguments.has("name")) variant.names.clear();
  for (const auto& [function, name] : function_settings(arguments, "name")) variant.rename(function, name);
  settings.call_seconds = arguments.seconds().value_or(settings.call_seconds);
  settings.seed = arguments.seed().value_or(settings.seed);
  return settings;
}

classroom::Scale chosen_scale(const Arguments& arguments, classroom::Scale scale) {
  // `--csv -` prints a table without marks in place of the usual text, so a scale would have no visible effect.
  const bool shows_marks = arguments.text("csv") != "-" || arguments.has("marks") || arguments.has("reports") ||
                           arguments.has("column") || arguments.has("save");
  for (const char* option : {"out-of", "weight", "credit", "criterion", "moodle", "for"}) {
    if (arguments.has(option) && !shows_marks)
      throw Error(Message("cli.needs").with("option", option).with("needed", "--marks"));
  }
  scale.rescale(arguments.integer("out-of").value_or(scale.out_of));
  for (const auto& [function, weight] : function_settings(arguments, "weight")) scale.weigh(function, weight);
  for (const auto& [level, percent] : function_settings(arguments, "credit")) scale.credit(level, percent);
  for (const auto& [name, points] : named_values(arguments, "criterion"))
    change_criterion(scale.criteria, name, points);
  return scale;
}

bool prints_text(const Arguments& arguments) {
  const auto takes_stdout = [&](const char* option) { return arguments.text(option) == "-"; };
  return !arguments.has("json") && std::none_of(file_options.begin(), file_options.end(), takes_stdout);
}

bool is_named_by(const std::string& details, const std::string& pupil) {
  return details == everyone || (U' ' + fold(pupil) + U' ').find(U' ' + fold(details) + U' ') != std::u32string::npos;
}

std::optional<std::string> chosen_details(const Arguments& arguments, const classroom::ClassList& list) {
  std::optional<std::string> details = arguments.text("details");
  if (!details) return details;
  if (!prints_text(arguments)) {
    throw Error(Message("grade.details_unseen"));
  }
  const auto is_named = [&](const classroom::ListedPupil& pupil) { return is_named_by(*details, pupil.name); };
  if (details != everyone && std::none_of(list.pupils.begin(), list.pupils.end(), is_named)) {
    throw Error(Message("grade.unknown_pupil").with("name", excerpt(*details)));
  }
  return details;
}

classroom::Layout chosen_layout(const Arguments& arguments) {
  classroom::Layout layout;
  for (const classroom::FolderKind kind : {classroom::FolderKind::pupil, classroom::FolderKind::pupils}) {
    for (const std::string& folder : arguments.texts(name_of(kind))) {
      if (layout.emplace(classroom::layout_key(folder), kind).first->second != kind) {
        throw Error(Message("grade.pupil_and_class").with("folder", folder));
      }
    }
  }
  return layout;
}

}  // namespace mastermind::cli
