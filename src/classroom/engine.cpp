#include "classroom/engine.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "classroom/class_requests.hpp"
#include "classroom/console.hpp"
#include "classroom/grade/grader.hpp"
#include "classroom/report/page_views.hpp"
#include "classroom/sheet/sheet.hpp"
#include "classroom/starter.hpp"
#include "classroom/work/archive.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/protocol/request.hpp"
#include "mastermind/protocol/values.hpp"

namespace mastermind::classroom {
namespace {

using protocol::has_field;
using protocol::list_of;
using protocol::object_of;
using protocol::sentence_json;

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

}  // namespace

/// What the engine keeps from one request to the next.
class Engine::State {
 public:
  explicit State(Host host) : host_(std::move(host)) {}

  void drop(const std::string& given, std::string bytes) {
    const std::string path = sanitized_path(printable(given));
    if (!path.empty()) dropped_.emplace_back(path, std::move(bytes));
  }

  void send(const Json& id, const Json& fields) const {
    Json object = object_of({{"id", id}});
    object.update(fields);
    host_.send(object.dump(-1, ' ', false, Json::error_handler_t::replace));
  }

  Json reply_to(const Json& request) {
    const std::string action = string_field(request, "do");
    DroppedFiles files = std::exchange(dropped_, {});
    if (action == "exercises") return exercises_reply(request);
    if (action == "check") return check(request, std::move(files));
    if (action == "run") return console_.run(request, host_.start_python);
    if (action == "worksheet") return worksheet_reply(request, host_.draw_seed);
    return class_.reply_to(request, std::move(files), runner_for(request));
  }

 private:
  [[nodiscard]] RunSettings runner_for(const Json& request) const {
    const auto on_step = [this, &request](std::string_view step) {
      send(request.value("id", Json()), object_of({{"step", step}}));
    };
    return {.python = host_.start_python, .work = {.threads = 1}, .on_step = on_step};
  }

  [[nodiscard]] Json check(const Json& request, DroppedFiles dropped) const {
    protocol::require_only(request, "id do code " + std::string(settings_fields));
    MemoryFiles store;
    ClassFiles files;
    if (has_field(request, "code")) {
      files.code = {store.add("mastermind.py", string_field(request, "code"))};
    } else {
      files = unpack_dropped(store, std::move(dropped), host_.codecs);
    }
    const Pupil pupil{.code = files.code, .others = files.skipped};
    auto graded = grade_files(store, {pupil}, settings_in(request, runner_for(request)));
    return object_of({{"result", pupil_view(pupil_result(pupil, std::move(graded.front())))}});
  }

  Host host_;
  DroppedFiles dropped_;
  ClassRequests class_{host_.codecs, host_.send_bytes};
  Console console_;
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
