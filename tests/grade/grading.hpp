#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "mastermind/base/json.hpp"
#include "support/program.hpp"
#include "terminal/files.hpp"

namespace mastermind {

inline std::string fixture_path(const std::string& name) {
  return MASTERMIND_SOURCE_DIR "/tests/grade/fixtures/" + name;
}

inline std::string fixture_text(const std::string& name) { return cli::read_file(fixture_path(name), 1 << 20); }

/// A right `replace_at_index`, which is the quickest function to check.
inline constexpr const char* right_helper = "def replace_at_index(s, c, i):\n    return s[:i] + c + s[i + 1:]\n";

/// The source of a correct scorer (the exercise's `get_pegs`), defined under `name`.
inline std::string scorer_named(const std::string& name) {
  return "def " + name + R"((guess, secret):
    red = [a - b for a, b in zip(guess, secret)].count(0)
    return red, sum(min(guess.count(color), secret.count(color)) for color in set(guess)) - red
)";
}

inline const std::string right_scorer = scorer_named("get_pegs");
inline const std::string wrong_scorer = "def get_pegs(a, b):\n    return 4, 0\n";

/// A notebook with these cells of code. Their sources alternate between a string and a list, as Jupyter allows both.
inline std::string notebook_of(const std::vector<std::string>& sources) {
  Json cells = Json::array();
  for (const std::string& source : sources) {
    cells.push_back({{"cell_type", "code"}, {"source", cells.size() % 2 == 0 ? Json(source) : Json::array({source})}});
  }
  cells.push_back({{"cell_type", "markdown"}, {"source", "That's all!"}});
  return Json{{"cells", cells}, {"nbformat", 4}}.dump();
}

/// The bytes of an archive that Python writes by running this statement, in which `z` is the open ZipFile.
inline std::string zip_made_by(const std::string& statement) {
  const std::string script =
      "import io, sys, zipfile\nmemory = io.BytesIO()\nwith zipfile.ZipFile(memory, 'w') as z:\n  " + statement +
      "\nsys.stdout.buffer.write(memory.getvalue())";
  return run_program({"-"}, {.input = script, .program = "python3"}).out;
}

/// The name and the content of each file of an archive.
using Entries = std::vector<std::pair<std::string, std::string>>;

inline std::string python_bytes(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex;
  for (const unsigned char byte : bytes) (hex += digits[byte / 16]) += digits[byte % 16];
  return "bytes.fromhex('" + hex + "')";
}

inline std::string zip_of(const Entries& entries) {
  std::string statement = "pass";
  for (const auto& [name, bytes] : entries) {
    statement += "; z.writestr(" + python_bytes(name) + ".decode(), " + python_bytes(bytes) + ", zipfile.ZIP_DEFLATED)";
  }
  return zip_made_by(statement);
}

inline Json graded(std::vector<std::string> arguments, const Launch& launch = {}) {
  arguments.insert(arguments.begin(), {"grade", "--json"});
  const ProgramResult result = run_program(arguments, launch);
  EXPECT_THAT(result.status, testing::AnyOf(0, 1)) << result;
  return Json::parse(result.out);
}

inline Json graded_zip(const Entries& entries) {
  const TemporaryFolder folder;
  return Json::parse(run_program({"grade", "--json", folder.write("class.zip", zip_of(entries))}).out);
}

/// "NAME MARK" for each pupil, with "?" if the teacher is told to check.
inline std::vector<std::string> marks_of(const Json& report) {
  std::vector<std::string> marks;
  for (const Json& pupil : report.at("pupils")) {
    marks.push_back(string_field(pupil, "name") + ' ' +
                    (pupil["mark"].is_null() ? "-" : std::to_string(pupil["mark"].get<int>())) +
                    (pupil.contains("doubts") ? "?" : ""));
  }
  return marks;
}

/// The report of one function of a file.
inline Json graded_function(const Json& file, const std::string& name) {
  for (const Json& function : file.at("functions")) {
    if (function.at("name") == name) return function;
  }
  throw std::runtime_error("no " + name + " in " + file.dump());
}

}  // namespace mastermind
