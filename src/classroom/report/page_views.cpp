#include "classroom/report/page_views.hpp"

#include <algorithm>
#include <set>

#include "classroom/marks/marks.hpp"
#include "classroom/marks/words.hpp"
#include "classroom/report/listing.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/protocol/values.hpp"

namespace mastermind::classroom {
namespace {

using protocol::list_of;
using protocol::object_of;
using protocol::sentence_json;
using protocol::sentences_json;

Json note_view(const Note& note) { return object_of({{"text", sentence_json(note.text)}, {"code", note.code}}); }

Json exchange_view(const Exchange& line) {
  return object_of({{"printed", line.printed}, {"typed", line.typed ? Json(*line.typed) : Json()}});
}

Json function_view(std::string_view name, const ChosenFunction& chosen, std::string_view credited_with = {}) {
  const auto fact_view = [](const std::pair<Message, Message>& fact) {
    return object_of({{"label", sentence_json(fact.first)}, {"value", sentence_json(fact.second)}});
  };
  const auto step_view = [](const StepRow& row) {
    return object_of(
        {{"secret", row.secret}, {"guess", row.guess}, {"answer", row.answer}, {"action", sentence_json(row.action)}});
  };
  const auto rank_view = [](const RankingRow& row) {
    return object_of({{"player", sentence_json(row.player)},
                      {"average", sentence_json(row.average)},
                      {"longest", row.longest},
                      {"is_pupil", row.is_pupil}});
  };
  const FunctionResult& function = chosen.result;
  const FunctionComments comments = comments_on(chosen, credited_with);
  return object_of({{"name", name},
                    {"label", sentence_json(name_in_words(name))},
                    {"file", chosen.file},
                    {"verdict", name_of(function.verdict)},
                    {"verdict_words", sentence_json(in_words(function.verdict))},
                    {"is_attempted", function.is_attempted()},
                    {"mistake", function.mistake ? name_of(*function.mistake) : ""},
                    {"fault", sentence_json(fault_of(function).value_or(Message::text("")))},
                    {"remarks", sentences_json(comments.remarks)},
                    {"facts", list_of(comments.facts, fact_view)},
                    {"notes", list_of(comments.notes, note_view)},
                    {"needs_teacher", function.needs_teacher()},
                    {"transcript_label", sentence_json(transcript_label(function))},
                    {"transcript", list_of(shown_transcript(function, true).start, exchange_view)},
                    {"steps", list_of(comments.steps, step_view)},
                    {"ranking", list_of(comments.ranking, rank_view)}});
}

Json result_view(const PupilResult& pupil, const Json& functions, const std::optional<Message>& next) {
  return object_of({{"name", pupil.name},
                    {"next", next ? sentence_json(*next) : Json()},
                    {"taken", pupil.taken},
                    {"functions", functions},
                    {"problems", list_of(pupil.problems, note_view)},
                    {"notes", list_of(pupil.notes, note_view)},
                    {"doubts", sentences_json(pupil.mark.own_doubts())},
                    {"python", pupil.python}});
}

Json file_view(const std::string& path, const PupilResult& pupil) {
  const auto is_among = [&](const std::vector<std::string>& paths) {
    return std::count(paths.begin(), paths.end(), path) > 0;
  };
  const auto run =
      std::find_if(pupil.files.begin(), pupil.files.end(), [&](const auto& file) { return file.path == path; });
  const char* role = run == pupil.files.end() ? "other" : "spare";
  if (is_among(pupil.taken)) role = "taken";
  if (is_among(pupil.replaced)) role = "replaced";
  const Listing listing = run == pupil.files.end() ? Listing() : listing_of(*run, pupil);
  const auto line_view = [](const ListedLine& listed) {
    return object_of({{"number", listed.line.number},
                      {"cell", listed.line.cell},
                      {"code", listed.line.code},
                      {"faults", sentences_json(listed.faults)}});
  };
  return object_of({{"path", path},
                    {"name", printable(original_name(path))},
                    {"role", role},
                    {"lines", list_of(listing.lines, line_view)},
                    {"lines_left_out", listing.left_out}});
}

}  // namespace

Json pupil_view(const PupilResult& pupil) {
  const auto function = [](const ChosenFunction& chosen) { return function_view(chosen.result.name, chosen); };
  // With no class to say which parts count, a pupil owes the whole exercise.
  std::set<Preset> begun;
  for (const ChosenFunction& chosen : pupil.functions) begun.insert(exercise_function(chosen.result.name).exercise);
  std::vector<std::string_view> owed;
  for (const ExerciseFunction& one : exercise_functions) {
    // The two steps of `classic` are handed in apart, so one that is absent may be in another file.
    const bool is_expected = one.exercise != Preset::classic || !pupil.function(one.name).result.name.empty();
    if (begun.contains(one.exercise) && is_expected) owed.push_back(one.name);
  }
  return result_view(pupil, list_of(pupil.functions, function), next_step(pupil, owed));
}

Json work_view(const PupilResult& pupil) {
  const auto function = [&](const FunctionMark& mark) {
    return function_view(mark.name, pupil.function(mark.name), mark.credited_with);
  };
  std::vector<std::string> paths = pupil.taken;
  for (const auto* more : {&pupil.handed_in, &pupil.replaced}) {
    for (const std::string& path : *more) {
      if (std::count(pupil.taken.begin(), pupil.taken.end(), path) == 0) paths.push_back(path);
    }
  }
  return object_of({{"result", result_view(pupil, list_of(pupil.mark.functions, function), next_step(pupil))},
                    {"files", list_of(paths, [&](const std::string& path) { return file_view(path, pupil); })},
                    {"game", list_of(game_of(pupil), exchange_view)}});
}

}  // namespace mastermind::classroom
