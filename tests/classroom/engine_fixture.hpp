#pragma once

#include "classroom/engine.hpp"
#include "cli/grade/class_files.hpp"
#include "cli/grade/confinement.hpp"
#include "cli/grade/python.hpp"
#include "grade/grading.hpp"

namespace mastermind::classroom {

/// Drives the engine as the page does.
class ClassroomEngine : public testing::Test {
 protected:
  Json reply_to(const Json& request) {
    lines.clear();
    engine.receive(request.dump());
    return lines.back();
  }

  Json ask(const Json& request) {
    Json reply = reply_to(request);
    EXPECT_EQ(reply["ok"], true) << reply;
    return reply;
  }

  std::string refusal_of(const Json& request, const Entries& files = {}) {
    for (const auto& [path, bytes] : files) engine.drop(path, bytes);
    const Json reply = reply_to(request);
    return reply["ok"] == true ? "" : reply["error"]["en"].get<std::string>();
  }

  /// Grades whoever is left in this view of the class, and returns their names.
  std::vector<std::string> settle(const Json& changed) {
    std::vector<std::string> names;
    view = changed;
    for (const Json& pupil : changed.at("ungraded")) {
      view = ask({{"do", "grade"}, {"pupil", pupil["id"]}});
      names.push_back(pupil["name"]);
    }
    return names;
  }

  /// Drops files on the page, and returns the pupils whose code had to be run.
  std::vector<std::string> drop(const Entries& files, Json fields = Json::object()) {
    for (const auto& [path, bytes] : files) engine.drop(path, bytes);
    fields["do"] = "open";
    opening = ask(fields);
    return settle(opening.at("class"));
  }

  std::string download(const std::string& kind, const std::string& language = "en") {
    ask({{"do", "download"}, {"kind", kind}, {"lang", language}});
    return downloaded;
  }

  Json view;
  Json opening;
  std::string downloaded;
  std::vector<Json> lines;
  bool is_cancelled = false;
  Engine engine{{[this](const std::string& line) { lines.push_back(Json::parse(line)); },
                 cli::child_python({.stop = [this] { return is_cancelled; }}, cli::kernel_can_confine()),
                 cli::system_zip_codecs(), [] { return 7; }, [this](const std::string& bytes) { downloaded = bytes; }}};
};

/// The files of a zip archive, as Python reads them.
inline Json unzipped(const std::string& archive) {
  const TemporaryFolder folder;
  const std::string script =
      "import json, sys, zipfile\nz = zipfile.ZipFile(sys.argv[1])\n"
      "print(json.dumps({name: z.read(name).decode() for name in z.namelist()}))";
  return Json::parse(run_program({"-c", script, folder.write("a.zip", archive)}, {.program = "python3"}).out);
}

}  // namespace mastermind::classroom
