#include "classroom/engine.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "classroom/check/grader.hpp"
#include "classroom/marks/result_json.hpp"
#include "classroom/marks/words.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/sheet/sheet.hpp"
#include "classroom/starter.hpp"
#include "classroom/work/archive.hpp"
#include "classroom/work/file_names.hpp"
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
  if (has_field(request, "seed")) settings.seed = int_field(request, "seed");
  for (const Json& runaway : members_of(request, "runaways", Json::array())) {
    settings.runaways.push_back({{string_field(runaway, "path"), string_field(runaway, "function")},
                                 enum_field<Trouble::Kind>(runaway, "kind")});
  }
  return settings;
}

ClassMarks marks_in(const Json& request) {
  protocol::require_only(request, "id do results out_of weights exercise lang");
  Scale scale{.exercise = exercise_field(request)};
  if (has_field(request, "out_of"))
    scale.out_of = number_from_text<int>(trim(string_field(request, "out_of"))).value_or(0);
  const Json weights = members_of(request, "weights", Json::object());
  for (const auto& weight : weights.items()) scale.weigh(weight.key(), string_field(weights, weight.key().c_str()));
  if (!field(request, "results").is_array()) throw bad_field("results");
  std::vector<PupilResult> results;
  for (const Json& result : request["results"]) results.push_back(result_from_json(result));
  return mark_class(std::move(results), scale);
}

Json exercise_json(Preset exercise) {
  Json functions = Json::array();
  for (const ExerciseFunction& function : exercise_functions) {
    if (function.exercise != exercise) continue;
    functions.push_back(object_of({{"name", function.name},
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

Json class_reply(const ClassMarks& marks) {
  const auto function_json = [](const MarkedFunction& function) {
    return object_of({{"name", function.name}, {"weight", function.weight}, {"points", function.points}});
  };
  const auto pupil_json = [](const MarkedPupil& pupil) {
    const auto percent = [](const FunctionResult& function) { return percent_of(function.credit); };
    return object_of({{"mark", pupil.mark},
                      {"mark_words", sentence_json(figure_in_words(pupil.mark))},
                      {"percents", list_of(pupil.result.functions, percent)},
                      {"result", result_json(pupil.result)}});
  };
  const auto fault_json = [](const CommonFault& common) {
    return object_of({{"function", common.function},
                      {"fault", object_of({{"en", common.fault.en}, {"fr", common.fault.fr}})},
                      {"pupils", common.pupils}});
  };
  const auto group_json = [](const std::vector<std::string>& group) {
    return object_of({{"pupils", group}, {"words", sentence_json(look_alikes_in_words(group))}});
  };
  return object_of({{"out_of", marks.out_of},
                    {"rule", sentence_json(credit_rule())},
                    {"scale", sentence_json(scale_in_words(marks))},
                    {"notices", protocol::sentences_json(marks.notices)},
                    {"functions", list_of(marks.functions, function_json)},
                    {"pupils", list_of(marks.pupils, pupil_json)},
                    {"faults", list_of(marks.faults, fault_json)},
                    {"look_alikes", list_of(marks.look_alikes, group_json)}});
}

Json reports_reply(const ClassMarks& marks, Language language) {
  const auto page_json = [](const PupilPage& page) { return object_of({{"file", page.file}, {"html", page.html}}); };
  return object_of(
      {{"reports", list_of(pupil_pages(marks, language), page_json)}, {"html", all_pupil_pages(marks, language)}});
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

std::string engine_line(const Json& id, const Json& fields) {
  Json object = object_of({{"id", id}});
  object.update(fields);
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

struct DroppedFiles {
  MemoryFiles store;
  std::vector<std::string> paths;
  ClassFiles found;
};

Json roll_reply(const Roll& roll) {
  const auto pupil_json = [](const Pupil& pupil) {
    return object_of({{"name", pupil.name},
                      {"files", pupil.files()},
                      {"borrowed", pupil.borrowed},
                      {"doubts", protocol::sentences_json(pupil.doubts)}});
  };
  const auto group_json = [](const auto& group) {
    return object_of({{"reason", sentence_json(group.first)}, {"paths", group.second}});
  };
  const auto question_json = [](const Question& question) {
    return object_of({{"folder", question.folder}, {"words", sentence_json(question.words)}});
  };
  Json layout = Json::array();
  for (const auto& [folder, holds] : roll.layout) layout.push_back({{"folder", folder}, {"holds", name_of(holds)}});
  return object_of({{"pupils", list_of(roll.pupils, pupil_json)},
                    {"left_out", list_of(by_reason(roll.left_out), group_json)},
                    {"questions", list_of(roll.questions, question_json)},
                    {"layout", layout}});
}

}  // namespace

/// What lasts from one request to the next.
class Engine::Desk {
 public:
  Desk(StartPython start_python, protocol::SeedSource draw_seed)
      : start_python_(std::move(start_python)), draw_seed_(std::move(draw_seed)) {}

  void drop(const std::string& given, std::string bytes) {
    const std::string path = confined_path(printable(given));
    if (!path.empty()) dropped_->paths.push_back(dropped_->store.add(path, std::move(bytes)));
  }

  Json reply_to(const Json& request, const std::function<void(const Step&)>& on_step) {
    const std::string action = string_field(request, "do");
    if (action == "exercises") return exercises_reply(request);
    if (action == "check") return check(request, on_step);
    if (action == "open") return open(request);
    if (action == "grade") return grade(request, on_step);
    if (action == "class") return class_reply(marks_in(request));
    if (action == "marks")
      return object_of({{"csv", marks_table(marks_in(request), protocol::language_field(request))}});
    if (action == "reports") return reports_reply(marks_in(request), protocol::language_field(request));
    if (action == "worksheet") return worksheet_reply(request, draw_seed_);
    throw bad_field("do");
  }

 private:
  static constexpr std::string_view settings_fields = " id do exercise pegs colors palette names seconds seed runaways";

  std::unique_ptr<DroppedFiles> unpack_dropped() {
    std::unique_ptr<DroppedFiles> files = std::exchange(dropped_, std::make_unique<DroppedFiles>());
    ClassFiles& found = files->found;
    found.add_all(files->paths);
    if (found.python.size() + found.skipped.size() > max_class_files) {
      throw Error(Message("grade.too_many_files").with("limit", max_class_files));
    }
    found = unpack_archives(files->store, found, start_python_);
    return files;
  }

  [[nodiscard]] Json result_reply(const Files& store, const Pupil& pupil, const Json& request,
                                  const std::function<void(const Step&)>& on_step) const {
    RunSettings settings = settings_in(request);
    settings.python = start_python_;
    settings.on_step = on_step;
    return object_of({{"result", result_json(result_of(pupil, grade_files(store, {pupil}, settings)))}});
  }

  Json check(const Json& request, const std::function<void(const Step&)>& on_step) {
    protocol::require_only(request, "code file" + std::string(settings_fields));
    if (!has_field(request, "code")) {
      const std::unique_ptr<DroppedFiles> files = unpack_dropped();
      return result_reply(files->store, {.code = files->found.python, .others = files->found.skipped}, request,
                          on_step);
    }
    const std::string name =
        has_field(request, "file") ? name_of_file(confined_path(string_field(request, "file"))) : "";
    MemoryFiles store;
    const std::string path = store.add(name.empty() ? "mastermind.py" : name, string_field(request, "code"));
    return result_reply(store, {.code = {path}}, request, on_step);
  }

  Json open(const Json& request) {
    protocol::require_only(request, "id do layout");
    Layout told;
    for (const Json& answer : members_of(request, "layout", Json::array())) {
      told[string_field(answer, "folder")] = enum_field<Holds>(answer, "holds");
    }
    class_ = unpack_dropped();
    roll_ = call_roll(class_->store, class_->found, told);
    if (!roll_.questions.empty()) roll_.pupils.clear();
    return roll_reply(roll_);
  }

  Json grade(const Json& request, const std::function<void(const Step&)>& on_step) {
    protocol::require_only(request, "pupil" + std::string(settings_fields));
    const int number = int_field(request, "pupil");
    if (number < 0 || number >= std::ssize(roll_.pupils)) throw bad_field("pupil");
    return result_reply(class_->store, roll_.pupils[number], request, on_step);
  }

  StartPython start_python_;
  protocol::SeedSource draw_seed_;
  std::unique_ptr<DroppedFiles> dropped_ = std::make_unique<DroppedFiles>();
  std::unique_ptr<DroppedFiles> class_;
  Roll roll_;
};

Engine::Engine(Send send, StartPython start_python, std::function<std::uint64_t()> draw_seed)
    : send_(std::move(send)), desk_(std::make_unique<Desk>(std::move(start_python), std::move(draw_seed))) {}

Engine::~Engine() = default;

void Engine::drop(const std::string& path, std::string bytes) { desk_->drop(path, std::move(bytes)); }

void Engine::receive(std::string_view line) {
  Json id;
  Json reply = object_of({{"ok", true}});
  const auto refuse = [&](const Message& cause) {
    reply = object_of({{"ok", false}, {"error", sentence_json(cause)}});
  };
  try {
    const Json request = parse_json(line, max_engine_request_bytes);
    if (request.contains("id")) id = request["id"];
    reply.update(desk_->reply_to(request, [&](const Step& step) {
      send_(engine_line(id, object_of({{"step", object_of({{"path", step.path}, {"function", step.function}})}})));
    }));
  } catch (const Error& error) {
    refuse(error.message());
  } catch (const Stopped&) {
    refuse(Message("protocol.stopped"));
  } catch (const std::bad_alloc&) {
    refuse(Message("cli.out_of_memory"));
  }
  send_(engine_line(id, reply));
}

}  // namespace mastermind::classroom
