#include "classroom/report/page_views.hpp"

#include <set>

#include "classroom/marks/marks.hpp"
#include "classroom/marks/words.hpp"
#include "mastermind/protocol/values.hpp"

namespace mastermind::classroom {
namespace {

using protocol::list_of;
using protocol::object_of;
using protocol::sentence_json;
using protocol::sentences_json;

Json note_view(const Note& note) { return object_of({{"text", sentence_json(note.text)}, {"code", note.code}}); }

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
  const auto line_view = [](const Exchange& line) {
    return object_of({{"printed", line.printed}, {"typed", line.typed ? Json(*line.typed) : Json()}});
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
                    {"transcript", list_of(shown_transcript(function, true).start, line_view)},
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
                    {"doubts", sentences_json(pupil.mark.doubts)},
                    {"python", pupil.python}});
}

Json marked_pupil_view(const PupilResult& pupil) {
  const auto percent = [](const FunctionMark& mark) { return mark.percent; };
  const auto function = [&](const FunctionMark& mark) {
    return function_view(mark.name, pupil.function(mark.name), mark.credited_with);
  };
  return object_of({{"mark_words", sentence_json(figure_in_words(pupil.mark.total))},
                    {"percents", list_of(pupil.mark.functions, percent)},
                    {"result", result_view(pupil, list_of(pupil.mark.functions, function), next_step(pupil))}});
}

}  // namespace

Json roster_view(const Roster& roster) {
  const auto name_view = [](const Pupil& pupil) { return object_of({{"name", pupil.name}}); };
  const auto group_view = [](const auto& group) {
    return object_of({{"reason", sentence_json(group.first)}, {"paths", group.second}});
  };
  const auto question_view = [](const Question& question) {
    return object_of({{"folder", question.folder}, {"words", sentence_json(question.words)}});
  };
  const auto folder_view = [](const auto& folder) {
    return object_of({{"folder", folder.first}, {"holds", name_of(folder.second)}});
  };
  return object_of({{"pupils", list_of(roster.pupils, name_view)},
                    {"left_out", list_of(by_reason(roster.left_out), group_view)},
                    {"questions", list_of(roster.questions, question_view)},
                    {"layout", list_of(roster.layout, folder_view)}});
}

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

Json marks_view(const ClassResult& result) {
  const auto share_view = [](const MarkedFunction& function) {
    return object_of({{"name", function.name},
                      {"label", sentence_json(name_in_words(function.name))},
                      {"weight", function.weight},
                      {"points", function.points}});
  };
  const auto fault_view = [](const CommonFault& common) {
    return object_of({{"function", common.function},
                      {"label", sentence_json(name_in_words(common.function))},
                      {"fault", sentence_json(common.fault)},
                      {"pupils", common.pupils}});
  };
  const auto group_view = [](const std::vector<std::string>& group) {
    return object_of({{"words", sentence_json(look_alikes_in_words(group))}});
  };
  const ClassSummary& summary = result.summary;
  return object_of({{"out_of", summary.out_of},
                    {"rule", sentence_json(credit_rule(summary))},
                    {"scale", sentence_json(scale_in_words(summary))},
                    {"notices", sentences_json(summary.notices)},
                    {"functions", list_of(summary.functions, share_view)},
                    {"pupils", list_of(result.pupils, marked_pupil_view)},
                    {"faults", list_of(summary.faults, fault_view)},
                    {"look_alikes", list_of(summary.look_alikes, group_view)}});
}

}  // namespace mastermind::classroom
