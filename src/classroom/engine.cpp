#include "classroom/engine.hpp"

#include <algorithm>
#include <map>
#include <new>
#include <set>
#include <utility>

#include "classroom/console.hpp"
#include "classroom/grade/grader.hpp"
#include "classroom/report/page_views.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/sheet/sheet.hpp"
#include "classroom/starter.hpp"
#include "classroom/work/archive.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/checksum.hpp"
#include "mastermind/base/number.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/protocol/request.hpp"
#include "mastermind/protocol/values.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/read_palette.hpp"

namespace mastermind::classroom {
namespace {

using protocol::has_field;
using protocol::list_of;
using protocol::object_of;
using protocol::sentence_json;

Json members_of(const Json& request, const char* name, Json if_absent) {
  if (!has_field(request, name)) return if_absent;
  if (request[name].type() != if_absent.type()) throw bad_field(name);
  return request[name];
}

double number_field(const Json& object, const char* name) {
  if (!field(object, name).is_number()) throw bad_field(name);
  return object[name].get<double>();
}

std::optional<Preset> exercise_field(const Json& request) {
  return has_field(request, "exercise") ? std::optional(enum_field<Preset>(request, "exercise")) : std::nullopt;
}

RunSettings settings_in(const Json& request) {
  RunSettings settings{.work = {.threads = 1}, .variant = {.exercise = exercise_field(request)}};
  Variant& variant = settings.variant;
  if (has_field(request, "pegs")) variant.pegs = int_field(request, "pegs");
  if (has_field(request, "colors")) variant.colors = int_field(request, "colors");
  if (has_field(request, "palette")) variant.palette = read_palette(string_field(request, "palette"));
  const Json names = members_of(request, "names", Json::object());
  for (const auto& name : names.items()) variant.rename(name.key(), string_field(names, name.key().c_str()));
  if (has_field(request, "seconds")) settings.call_seconds = number_field(request, "seconds");
  if (settings.call_seconds <= 0) throw bad_field("seconds");
  return settings;
}

Scale scale_in(const Json& request) {
  Scale scale{.exercise = exercise_field(request)};
  if (has_field(request, "out_of")) {
    scale.out_of = number_from_text<int>(trim(string_field(request, "out_of"))).value_or(0);
  }
  const Json weights = members_of(request, "weights", Json::object());
  for (const auto& weight : weights.items()) scale.weigh(weight.key(), string_field(weights, weight.key().c_str()));
  return scale;
}

Json exercise_json(Preset exercise) {
  Json functions = Json::array();
  for (const ExerciseFunction& function : exercise_functions) {
    if (function.exercise != exercise) continue;
    functions.push_back(object_of({{"name", function.name},
                                   {"is_program", function.is_program()},
                                   {"is_played", function.is_played()},
                                   {"parameters", function.parameters},
                                   {"task", sentence_json(task_of(function))},
                                   {"optional", function.is_optional()}}));
  }
  const auto in_both = [&](const auto& write) {
    return object_of({{"en", write(exercise, Language::english)}, {"fr", write(exercise, Language::french)}});
  };
  return object_of({{"name", name_of(exercise)},
                    {"title", sentence_json(Message("class.exercise." + std::string(name_of(exercise))))},
                    {"functions", functions},
                    {"starter", object_of({{"py", in_both(starter_script)}, {"ipynb", in_both(starter_notebook)}})}});
}

Json exercises_reply(const Json& request) {
  protocol::require_only(request, "id do");
  return object_of({{"exercises", list_of(school_exercises, exercise_json)},
                    {"limits", object_of({{"archive_bytes", max_archive_bytes},
                                          {"files", max_class_files},
                                          {"pegs", max_exercise_pegs},
                                          {"puzzles", max_puzzles}})}});
}

Json worksheet_reply(const Json& request, const protocol::SeedSource& draw_seed) {
  protocol::require_only(request, "id do game_id rules level seed count lang");
  const bool has_id = has_field(request, "game_id");
  const SheetId typed = has_id ? read_sheet_id(string_field(request, "game_id")) : SheetId{};
  Json first = request;
  if (has_id) first["game_id"] = to_text(typed.first);
  GameId asked = protocol::id_fields(first, draw_seed);
  const Level level = *(asked.level = asked.level.value_or(Level::medium));
  const int count = typed.count.value_or(has_field(request, "count") ? int_field(request, "count") : 1);
  const std::vector<Puzzle> puzzles = make_puzzles(asked.rules, level, asked.seed, count, {.threads = 1});
  const Worksheet sheet = worksheet(asked, puzzles, protocol::language_field(request));
  const auto printout_json = [](const Printout& it) { return object_of({{"file", it.file}, {"html", it.html}}); };
  const auto is_off_level = [&](const Puzzle& puzzle) { return puzzle.level != level; };
  return object_of({{"puzzles", printout_json(sheet.puzzles)},
                    {"key", printout_json(sheet.key)},
                    {"sheet_id", to_text(sheet.id)},
                    {"count", puzzles.size()},
                    {"ran_out", std::ssize(puzzles) < count},
                    {"off_level", std::count_if(puzzles.begin(), puzzles.end(), is_off_level)}});
}

struct DroppedFiles {
  MemoryFiles store;
  std::vector<std::string> paths;
  ClassFiles found;
};

/// Everything that the results of a pupil's files depend on. Only a checksum stands for each file's content.
std::string grading_key(const Files& store, const Pupil& pupil, Json settings) {
  settings.erase("id");
  settings.erase("pupil");
  std::string key = settings.dump();
  for (const auto* paths : {&pupil.code, &pupil.others, &pupil.borrowed}) {
    for (const std::string& path : *paths) {
      std::string content;
      try {
        content = store.read(path, max_bytes_for(path));
      } catch (const Error& error) {
        content = error.message().in(Language::english);
      }
      key += '\0' + path + '\0' + std::to_string(checksum(content));
    }
    key += '\n';
  }
  return key;
}

}  // namespace

/// What the engine keeps from one request to the next.
class Engine::State {
 public:
  explicit State(Host host) : host_(std::move(host)) {}

  void drop(const std::string& given, std::string bytes) {
    const std::string path = sanitized_path(printable(given));
    if (!path.empty()) dropped_->paths.push_back(dropped_->store.add(path, std::move(bytes)));
  }

  void send(const Json& id, const Json& fields) const {
    Json object = object_of({{"id", id}});
    object.update(fields);
    host_.send(object.dump(-1, ' ', false, Json::error_handler_t::replace));
  }

  Json reply_to(const Json& request) {
    const std::string action = string_field(request, "do");
    if (action == "exercises") return exercises_reply(request);
    if (action == "check") return check(request);
    if (action == "run") return console_.run(request, host_.start_python);
    if (action == "open") return open(request);
    if (action == "grade") return grade(request);
    if (action == "mark") return mark(request);
    if (action == "marks" || action == "reports") return documents(request, action);
    if (action == "close") return close(request);
    if (action == "worksheet") return worksheet_reply(request, host_.draw_seed);
    throw bad_field("do");
  }

 private:
  static constexpr std::string_view settings_fields = " id do exercise pegs colors palette names seconds";

  struct OpenClass {
    std::unique_ptr<DroppedFiles> files;
    std::vector<Pupil> roster;
    std::set<int> ungraded;  // places in the roster
    ClassResult result;
    bool is_marked = false;
  };

  std::unique_ptr<DroppedFiles> unpack_dropped() {
    std::unique_ptr<DroppedFiles> files = std::exchange(dropped_, std::make_unique<DroppedFiles>());
    ClassFiles& found = files->found;
    found.add_all(files->paths);
    if (found.code.size() + found.skipped.size() > max_class_files) {
      throw Error(Message("grade.too_many_files").with("limit", max_class_files));
    }
    found = unpack_archives(files->store, found, host_.codecs);
    return files;
  }

  [[nodiscard]] std::vector<FileResult> run_code(const Files& store, const Pupil& pupil, const Json& request) const {
    RunSettings settings = settings_in(request);
    settings.python = host_.start_python;
    settings.on_step = [&](std::string_view step) { send(request.value("id", Json()), object_of({{"step", step}})); };
    return std::move(grade_files(store, {pupil}, settings).front());
  }

  Json check(const Json& request) {
    protocol::require_only(request, "code" + std::string(settings_fields));
    std::unique_ptr<DroppedFiles> files;
    if (has_field(request, "code")) {
      files = std::make_unique<DroppedFiles>();
      files->found.code = {files->store.add("mastermind.py", string_field(request, "code"))};
    } else {
      files = unpack_dropped();
    }
    const Pupil pupil{.code = files->found.code, .others = files->found.skipped};
    return object_of({{"result", pupil_view(pupil_result(pupil, run_code(files->store, pupil, request)))}});
  }

  Json open(const Json& request) {
    protocol::require_only(request, "id do layout");
    Layout answers;
    for (const Json& answer : members_of(request, "layout", Json::array())) {
      answers[string_field(answer, "folder")] = enum_field<FolderKind>(answer, "holds");
    }
    class_ = {};
    std::unique_ptr<DroppedFiles> files = unpack_dropped();
    Roster roster = build_roster(files->store, files->found, answers);
    if (!roster.questions.empty()) roster.pupils.clear();
    class_.result = {files->found, roster.left_out, std::vector<PupilResult>(roster.pupils.size())};
    class_.files = std::move(files);
    class_.roster = roster.pupils;
    for (int place = 0; place < std::ssize(roster.pupils); ++place) class_.ungraded.insert(place);
    return roster_view(roster);
  }

  Json grade(const Json& request) {
    protocol::require_only(request, "pupil" + std::string(settings_fields));
    const int place = int_field(request, "pupil");
    if (place < 0 || place >= std::ssize(class_.roster)) throw bad_field("pupil");
    const Pupil& pupil = class_.roster[place];
    const std::string key = grading_key(class_.files->store, pupil, request);
    if (!graded_.contains(key)) graded_.emplace(key, run_code(class_.files->store, pupil, request));
    class_.result.pupils[place] = pupil_result(pupil, graded_.at(key));
    class_.ungraded.erase(place);
    class_.is_marked = false;
    return object_of({{"result", pupil_view(class_.result.pupils[place])}});
  }

  Json mark(const Json& request) {
    protocol::require_only(request, "id do out_of weights exercise");
    if (!class_.files || !class_.ungraded.empty()) throw Error(Message("class.not_graded"));
    mark_class(class_.result, scale_in(request));
    class_.is_marked = true;
    return marks_view(class_.result);
  }

  [[nodiscard]] Json documents(const Json& request, std::string_view kind) const {
    protocol::require_only(request, "id do lang");
    if (!class_.is_marked) throw Error(Message("class.not_graded"));
    const Language language = protocol::language_field(request);
    if (kind == "marks") return object_of({{"csv", marks_table(class_.result, language)}});
    const auto page_json = [](const PupilPage& page) { return object_of({{"file", page.file}, {"html", page.html}}); };
    return object_of({{"reports", list_of(pupil_pages(class_.result, language), page_json)},
                      {"html", all_pupil_pages(class_.result, language)}});
  }

  Json close(const Json& request) {
    protocol::require_only(request, "id do");
    class_ = {};
    graded_.clear();
    return Json::object();
  }

  Host host_;
  std::unique_ptr<DroppedFiles> dropped_ = std::make_unique<DroppedFiles>();
  OpenClass class_;
  Console console_;
  // Results by their `grading_key`. They outlast an `open`, so that adding a late copy runs only that copy.
  std::map<std::string, std::vector<FileResult>> graded_;
};

Engine::Engine(Host host) : state_(std::make_unique<State>(std::move(host))) {}

Engine::~Engine() = default;

void Engine::drop(const std::string& path, std::string bytes) { state_->drop(path, std::move(bytes)); }

void Engine::receive(std::string_view line) {
  constexpr std::size_t max_request_bytes = 1 << 26;  // far more than a script may have, which gets its own refusal
  Json id;
  Json reply = object_of({{"ok", true}});
  const auto refuse = [&](const Message& cause) {
    reply = object_of({{"ok", false}, {"error", sentence_json(cause)}});
  };
  try {
    const Json request = parse_json(line, max_request_bytes);
    if (request.contains("id")) id = request["id"];
    reply.update(state_->reply_to(request));
  } catch (const Error& error) {
    refuse(error.message());
  } catch (const Stopped&) {
    refuse(Message("protocol.stopped"));
  } catch (const std::bad_alloc&) {
    refuse(Message("cli.out_of_memory"));
  }
  state_->send(id, reply);
}

}  // namespace mastermind::classroom
