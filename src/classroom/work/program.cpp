#include "classroom/work/program.hpp"

#include <algorithm>

#include "classroom/work/file_names.hpp"
#include "mastermind/text/decode.hpp"

namespace mastermind::classroom {
namespace {

constexpr std::string_view cell_mark = "\f# cell";  // harness/reading.py writes this line above each cell

/// Turns the line ends `\r\n` and `\r` into `\n`, so that lines are counted as Python counts them.
std::string plain_lines(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!text.substr(i).starts_with("\r\n")) plain += text[i] == '\r' ? '\n' : text[i];
  }
  return plain;
}

/// A script's text for Python. It is converted to UTF-8, unless it declares its encoding, which Python then applies.
std::string code_in(const std::string& bytes) {
  const std::string_view top = std::string_view(bytes).substr(0, bytes.find('\n', bytes.find('\n') + 1));
  const bool declares = top.find("coding:") != std::string_view::npos || top.find("coding=") != std::string_view::npos;
  return declares ? plain_lines(bytes) : script_text(bytes);
}

}  // namespace

Message in_words(const SourceLine& line) {
  return Message(line.cell == 0 ? "grade.line" : "grade.cell_line").with("line", line.number).with("cell", line.cell);
}

SourceLine Program::line_at(const std::string& file, int number) const {
  SourceLine line{number};
  const auto source = files.find(file.empty() ? main : file);
  if (number <= 0 || source == files.end()) return line;
  const std::vector<std::string> lines = split(source->second, '\n');
  if (number <= std::ssize(lines)) line.code = lines[number - 1];
  for (int above = 1; above < number && above <= std::ssize(lines); ++above) {
    if (lines[above - 1] == cell_mark) line = {number - above, line.cell + 1, line.code};
  }
  return line;
}

std::vector<SourceLine> numbered_lines(const std::string& script) {
  std::vector<SourceLine> lines;
  SourceLine line;
  for (std::string& code : split(script, '\n')) {
    line = code == cell_mark ? SourceLine{0, line.cell + 1} : SourceLine{line.number + 1, line.cell, std::move(code)};
    if (line.number != 0) lines.push_back(line);
  }
  return lines;
}

std::string script_text(const std::string& bytes) { return plain_lines(decode_file(bytes)); }

Program gather_program(const Files& files, const std::string& path, const Pupil& owner) {
  constexpr std::size_t max_copies = 200;
  Program program{original_name(path)};
  std::string sources = program.files[program.main] = code_in(files.read(path, max_bytes_for(path)));

  std::map<std::string, std::string> waiting;  // from the path of a copy to that of its original
  const std::string folder = folder_of(path);
  for (const std::string& other : owner.files()) {
    if (other.starts_with(folder))
      waiting.emplace(folder_of(other).substr(folder.size()) + original_name(other), other);
  }
  for (const std::string& other : owner.borrowed) waiting.emplace(original_name(other), other);
  waiting.erase(program.main);
  const auto is_named = [&](const auto& other) {
    std::vector<std::string> names = split(other.first, '/');
    if (kind_of(other.first) == FileKind::python) names.back() = stem_of(other.first);
    return std::all_of(names.begin(), names.end(), [&](const std::string& name) {
      return name == "__init__" || sources.find(name) != std::string::npos;
    });
  };
  while (program.files.size() <= max_copies) {
    const auto named = std::find_if(waiting.begin(), waiting.end(), is_named);
    if (named == waiting.end()) break;
    const auto [name, original] = *named;
    waiting.erase(named);
    try {
      std::string bytes = files.read(original, max_source_bytes);
      if (kind_of(name) == FileKind::python) sources += bytes = code_in(bytes);
      program.files.emplace(name, std::move(bytes));
    } catch (const Error&) {
      continue;  // if the pupil's code does need it, Python will say so
    }
  }
  return program;
}

}  // namespace mastermind::classroom
