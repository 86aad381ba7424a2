#include "classroom/marks/words.hpp"
#include "classroom/report/handback.hpp"
#include "classroom/report/page_views.hpp"
#include "mastermind/protocol/values.hpp"

namespace mastermind::classroom {
namespace {

using protocol::list_of;
using protocol::object_of;
using protocol::sentence_json;
using protocol::sentences_json;
using Figure = std::optional<double>;

Json figure_view(const Figure& figure) { return figure ? sentence_json(figure_in_words(*figure)) : Json(); }

Json points_view(const Figure& automatic, const Figure& by_hand, const Figure& counted, double out_of) {
  return object_of({{"automatic", figure_view(automatic)},
                    {"by_hand", figure_view(by_hand)},
                    {"final", figure_view(counted)},
                    {"out_of", figure_view(out_of)}});
}

Json row_view(const PupilResult& pupil, const ClassSummary& summary) {
  const PupilMark& mark = pupil.mark;
  Json functions = Json::array();
  for (std::size_t i = 0; i < mark.functions.size(); ++i) {
    const FunctionMark& earned = mark.functions[i];
    const FunctionResult& function = pupil.function(earned.name).result;
    const Figure automatic = pupil.has_work() ? Figure(earned.automatic) : std::nullopt;
    const Figure counted = automatic || earned.by_hand ? Figure(earned.points) : std::nullopt;
    functions.push_back(
        object_of({{"verdict", name_of(function.verdict)},
                   {"verdict_words", sentence_json(in_words(function.verdict))},
                   {"is_attempted", function.is_attempted()},
                   {"fault", sentence_json(fault_of(function).value_or(Message::text("")))},
                   {"percent", earned.percent},
                   {"points", points_view(automatic, earned.by_hand, counted, summary.functions[i].points)}}));
  }
  Json criteria = Json::array();
  for (std::size_t i = 0; i < mark.criteria.size(); ++i) {
    criteria.push_back(points_view({}, mark.criteria[i], mark.criteria[i], summary.criteria[i].points));
  }
  const auto doubt_view = [](const Doubt& doubt) {
    return object_of({{"id", doubt.id}, {"words", sentence_json(doubt.words)}, {"state", name_of(doubt.state)}});
  };
  return object_of({{"id", pupil.id},
                    {"name", pupil.name},
                    {"mark", points_view(mark.automatic, mark.by_hand, mark.total, summary.out_of)},
                    {"is_absent", pupil.review.absence.has_value()},
                    {"has_work", pupil.has_work()},
                    {"comment", pupil.review.comment ? pupil.review.comment->text : ""},
                    {"needs_check", mark.needs_check()},
                    {"doubts", list_of(mark.doubts, doubt_view)},
                    {"functions", functions},
                    {"criteria", criteria}});
}

Json return_view(const ClassResult& result, const std::string& sheet_name) {
  const MarkColumn column = mark_column(result);
  const auto cell_view = [](const MarkColumn::Row& row) {
    return object_of({{"name", row.name}, {"mark", figure_view(row.mark)}});
  };
  return object_of(
      {{"is_from_moodle", is_from_moodle(result)},
       {"sheet", result.sheet ? Json(sheet_name) : Json()},
       {"warnings", sentences_json(handback_warnings(result))},
       {"sheet_notes", sentences_json(sheet_notes(result))},
       {"reports_notes", sentences_json(reports_notes(result))},
       {"column", object_of({{"order", sentence_json(column.order)}, {"rows", list_of(column.rows, cell_view)}})}});
}

Json marks_view(const ClassResult& result, const std::string& sheet_name) {
  const auto share_view = [](const MarkedFunction& function) {
    return object_of({{"name", function.name},
                      {"label", sentence_json(name_in_words(function.name))},
                      {"weight", function.weight},
                      {"points", function.points}});
  };
  const auto criterion_view = [](const Criterion& criterion) {
    return object_of({{"id", criterion.id}, {"name", criterion.name}, {"points", criterion.points}});
  };
  const auto fault_view = [](const CommonFault& common) {
    return object_of({{"function", common.function},
                      {"label", sentence_json(name_in_words(common.function))},
                      {"fault", sentence_json(common.fault)},
                      {"pupils", common.pupils}});
  };
  const ClassSummary& summary = result.summary;
  return object_of({{"out_of", summary.out_of},
                    {"automatic_out_of", figure_view(summary.automatic_out_of)},
                    {"average", figure_view(summary.average)},
                    {"rule", sentence_json(credit_rule(summary))},
                    {"scale", sentence_json(scale_in_words(summary))},
                    {"notices", sentences_json(summary.notices)},
                    {"functions", list_of(summary.functions, share_view)},
                    {"criteria", list_of(summary.criteria, criterion_view)},
                    {"pupils", list_of(result.pupils, [&](const auto& pupil) { return row_view(pupil, summary); })},
                    {"faults", list_of(summary.faults, fault_view)},
                    {"return", return_view(result, sheet_name)}});
}

Json settings_view(const RunSettings& settings) {
  const Variant& variant = settings.variant;
  Json view = Json::object();
  if (variant.exercise) view["exercise"] = name_of(*variant.exercise);
  if (variant.pegs) view["pegs"] = *variant.pegs;
  if (variant.colors) view["colors"] = *variant.colors;
  std::string palette;
  for (const std::string& color : variant.palette.value_or(Palette())) palette += (palette.empty() ? "" : ", ") + color;
  if (variant.palette) view["palette"] = palette;
  if (settings.call_seconds != RunSettings().call_seconds) view["seconds"] = settings.call_seconds;
  for (const auto& [function, name] : variant.names) view["names"][std::string(function)] = name;
  return view;
}

}  // namespace

Json class_view(Gradebook& book) {
  const Gradebook::Contents& contents = book.contents();
  const std::vector<int> ungraded = book.ungraded();
  const auto waiting_view = [&](int id) { return object_of({{"id", id}, {"name", contents.list.pupil(id).name}}); };
  const auto group_view = [](const auto& group) {
    return object_of({{"reason", sentence_json(group.first)}, {"paths", group.second}});
  };
  const std::optional<std::string> added = book.last_added();
  return object_of({{"title", contents.title},
                    {"revision", book.revision()},
                    {"settings", settings_view(contents.settings)},
                    {"pupil_count", contents.list.pupils.size()},
                    {"ungraded", list_of(ungraded, waiting_view)},
                    {"marks", ungraded.empty() ? marks_view(book.result(), contents.list.sheet_name) : Json()},
                    {"left_out", list_of(by_reason(contents.list.left_out), group_view)},
                    {"added", added ? Json(*added) : Json()}});
}

}  // namespace mastermind::classroom
