#include "classroom/starter.hpp"

#include "classroom/work/file_names.hpp"
#include "mastermind/base/json.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

/// A message with `start` before each of its lines. No-break spaces become plain ones, which Python's editors expect.
std::string starter_lines(const Message& message, Language language, const std::string& start) {
  std::u32string text = decode_utf8(message.in(language));
  std::replace(text.begin(), text.end(), U'\u00A0', U' ');
  std::string lines;
  for (const std::string& line : split(encode_utf8(text), '\n')) lines += start + line + '\n';
  return lines;
}

std::vector<std::string> starter_blocks(Preset exercise, Language language) {
  const Message opening("starter." + std::string(name_of(exercise)));
  std::vector<std::string> blocks{starter_lines(opening, language, "# ") + "import random\n"};
  if (exercise == Preset::colors) {
    std::string names;
    const Rules rules = Variant{}.rules(exercise);
    for (const std::string& color : rules.palette) names += (names.empty() ? "\"" : ", \"") + color + '"';
    blocks.front() += "\ncouleurs = [" + names + "]\n";
  }
  for (const ExerciseFunction& function : exercise_functions) {
    if (function.exercise != exercise) continue;
    if (function.is_program()) {
      blocks.push_back(starter_lines(task_of(function), language, "# "));
      continue;
    }
    blocks.push_back("def " + std::string(function.name) + '(' + std::string(function.parameters) + "):\n" +
                     starter_lines(task_of(function), language, "    # ") + "    pass\n");
  }
  if (exercise == Preset::colors) blocks.emplace_back("jouer()\n");
  return blocks;
}

}  // namespace

Message task_of(const ExerciseFunction& function) { return Message("starter." + encode_utf8(fold(function.name))); }

std::string starter_script(Preset exercise, Language language) {
  std::string script;
  for (const std::string& block : starter_blocks(exercise, language)) script += (script.empty() ? "" : "\n\n") + block;
  return script;
}

std::string starter_notebook(Preset exercise, Language language) {
  Json notebook = parse_json(R"({"cells": [], "metadata": {"language_info": {"name": "python"},
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}},
    "nbformat": 4, "nbformat_minor": 2})");
  Json cell = parse_json(R"({"cell_type": "code", "execution_count": null, "metadata": {}, "outputs": []})");
  for (const std::string& block : starter_blocks(exercise, language)) {
    cell["source"] = block.substr(0, block.size() - 1);
    notebook["cells"].push_back(cell);
  }
  return notebook.dump(1) + '\n';
}

}  // namespace mastermind::classroom
