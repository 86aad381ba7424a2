#include "classroom/class_requests.hpp"

#include <algorithm>

#include "classroom/gradebook/class_file.hpp"
#include "classroom/report/handback.hpp"
#include "classroom/report/page_views.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/work/archive.hpp"
#include "mastermind/base/number.hpp"
#include "mastermind/protocol/request.hpp"
#include "mastermind/protocol/values.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/read_palette.hpp"

namespace mastermind::classroom {
namespace {

using protocol::has_field;
using protocol::list_of;
using protocol::object_of;
using protocol::require_only;

Json members_of(const Json& request, const char* name, Json if_absent) {
  if (!has_field(request, name)) return if_absent;
  if (request[name].type() != if_absent.type()) throw bad_field(name);
  return request[name];
}

bool is_set(const Json& request, const char* name) { return has_field(request, name) && bool_field(request, name); }

std::optional<int> pupil_field(const Json& request) {
  return has_field(request, "pupil") ? std::optional(int_field(request, "pupil")) : std::nullopt;
}

RunSettings class_settings(const Json& request, std::uint64_t seed) {
  const Json fields = members_of(request, "settings", Json::object());
  require_only(fields, settings_fields);
  return settings_in(fields, {.seed = seed});
}

/// Takes out the dropped files that are of some kind. One in a folder is not, since that may be a pupil's.
template <typename Wanted>
DroppedFiles take_loose(DroppedFiles& dropped, const Wanted& is_wanted) {
  const auto stays = [&](const auto& file) {
    return !folder_of(file.first).empty() || !is_wanted(file.first, file.second);
  };
  const auto first = std::stable_partition(dropped.begin(), dropped.end(), stays);
  DroppedFiles taken(std::make_move_iterator(first), std::make_move_iterator(dropped.end()));
  dropped.erase(first, dropped.end());
  return taken;
}

/// The dropped files that are not pupils' work. There is at most one of each kind.
struct ClassPapers {
  DroppedFiles saved;
  DroppedFiles sheets;
};

ClassPapers take_papers(DroppedFiles& dropped) {
  ClassPapers papers{take_loose(dropped, is_class_file), {}};
  // A table that comes alone can only be meant as the worksheet, and its refusal then says what is wrong with it.
  papers.sheets = take_loose(dropped, [is_alone = dropped.size() == 1](const auto& path, const auto& bytes) {
    return is_table_or_note(path) && !may_hold_code(path) && (is_alone || GradingSheet::is_recognised(bytes));
  });
  if (papers.saved.size() > 1 || papers.sheets.size() > 1) throw Error(Message("gradebook.one_at_a_time"));
  return papers;
}

void give_file(Gradebook& book, const Json& request) {
  require_only(request, "id do path pupil name");
  const std::string path = string_field(request, "path");
  has_field(request, "name") ? book.give_to_newcomer(path, string_field(request, "name"))
                             : book.give(path, pupil_field(request));
}

void change_settings(Gradebook& book, const Json& request) {
  require_only(request, "id do settings rerun");
  const bool reruns = is_set(request, "rerun");
  book.set_settings(class_settings(request, book.contents().settings.seed));
  if (reruns) book.forget_results();
}

void change_scale(Gradebook& book, const Json& request) {
  require_only(request, "id do out_of weights criteria");
  Scale scale = book.contents().scale;
  if (has_field(request, "out_of"))
    scale.rescale(number_from_text<int>(trim(string_field(request, "out_of"))).value_or(0));
  const Json weights = members_of(request, "weights", Json::object());
  for (const auto& weight : weights.items()) scale.weigh(weight.key(), string_field(weights, weight.key().c_str()));
  if (has_field(request, "criteria")) scale.criteria.clear();
  for (const Json& criterion : members_of(request, "criteria", Json::array())) {
    const int id = has_field(criterion, "id") ? int_field(criterion, "id") : 0;
    scale.criteria.push_back(typed_criterion(id, string_field(criterion, "name"), string_field(criterion, "points")));
  }
  book.set_scale(scale);
}

void enter_for_pupil(Gradebook& book, const Json& request) {
  const int id = int_field(request, "pupil");
  const auto has_only = [&](const char* first, const std::string& second = "") {
    if (has_field(request, first)) require_only(request, "id do pupil " + second + ' ' + first);
    return has_field(request, first);
  };
  if (has_only("function", "points")) {
    book.set_points(id, string_field(request, "function"), string_field(request, "points"));
  } else if (has_only("criterion", "points")) {
    book.set_criterion(id, int_field(request, "criterion"), string_field(request, "points"));
  } else if (has_only("doubt", "ticked")) {
    book.tick(id, string_field(request, "doubt"), bool_field(request, "ticked"));
  } else if (has_only("comment")) {
    book.set_comment(id, string_field(request, "comment"));
  } else if (has_only("absent")) {
    book.set_absent(id, bool_field(request, "absent"));
  } else if (has_only("mark")) {
    book.set_mark(id, string_field(request, "mark"));
  } else {
    throw bad_field("mark");
  }
}

}  // namespace

ClassFiles unpack_dropped(MemoryFiles& store, DroppedFiles dropped, const ZipCodecs& codecs) {
  std::vector<std::string> paths;
  for (auto& [path, bytes] : dropped) paths.push_back(store.add(path, std::move(bytes)));
  ClassFiles found;
  found.add_all(paths);
  if (found.code.size() + found.skipped.size() > max_class_files) {
    throw Error(Message("grade.too_many_files").with("limit", max_class_files));
  }
  return unpack_archives(store, found, codecs);
}

RunSettings settings_in(const Json& fields, RunSettings settings) {
  Variant& variant = settings.variant;
  if (has_field(fields, "exercise")) variant.exercise = enum_field<Preset>(fields, "exercise");
  if (has_field(fields, "pegs")) variant.pegs = int_field(fields, "pegs");
  if (has_field(fields, "colors")) variant.colors = int_field(fields, "colors");
  if (has_field(fields, "palette")) variant.palette = read_palette(string_field(fields, "palette"));
  const Json names = members_of(fields, "names", Json::object());
  for (const auto& name : names.items()) variant.rename(name.key(), string_field(names, name.key().c_str()));
  if (has_field(fields, "seconds")) {
    if (!fields["seconds"].is_number()) throw bad_field("seconds");
    settings.call_seconds = fields["seconds"].get<double>();
  }
  return settings;
}

Gradebook& ClassRequests::book() {
  if (!book_) throw Error(Message("gradebook.none_open"));
  return *book_;
}

Json ClassRequests::reply_to(const Json& request, DroppedFiles dropped, const RunSettings& runner) {
  const std::string action = string_field(request, "do");
  if (action == "open") return open(request, std::move(dropped));
  if (action == "download") return download(request);
  if (action == "print") return print(request);
  if (action == "work" || action == "grade") require_only(request, "id do pupil");
  if (action == "close" || action == "take_back") require_only(request, "id do");
  if (action == "work") return work_view(book().result_of(int_field(request, "pupil")));
  if (action == "close") {
    book_.reset();
    return Json::object();
  }
  if (action == "grade") {
    const int id = int_field(request, "pupil");
    if (book().results_of(id) == nullptr) book().grade({id}, runner);
  } else if (action == "take_back") {
    book().take_back();
  } else if (action == "give") {
    give_file(book(), request);
  } else if (action == "settings") {
    change_settings(book(), request);
  } else if (action == "scale") {
    change_scale(book(), request);
  } else if (action == "enter") {
    enter_for_pupil(book(), request);
  } else {
    throw bad_field("do");
  }
  return class_view(book());
}

ClassRequests::Opening ClassRequests::add_work(std::optional<Gradebook>& book, const Json& request,
                                               DroppedFiles dropped) const {
  Layout answers;
  for (const Json& answer : members_of(request, "layout", Json::array())) {
    answers[string_field(answer, "folder")] = enum_field<FolderKind>(answer, "holds");
  }
  std::vector<std::string> tops;
  for (const auto& [path, bytes] : dropped) tops.push_back(path.substr(0, path.find('/')));
  const std::optional<int> owner = pupil_field(request);
  if (!book && owner) throw Error(Message("gradebook.none_open"));
  const auto store = std::make_shared<MemoryFiles>();
  Delivery delivery{store, unpack_dropped(*store, std::move(dropped), codecs_), {}};
  delivery.roster =
      owner ? roster_of_one(delivery.files) : build_roster(*store, delivery.files, answers, book.has_value());
  if (!delivery.roster.questions.empty()) return {.questions = delivery.roster.questions};
  if (book && !is_set(request, "join") && book->contents().list.is_other_class(delivery.roster))
    return {.may_join = true};
  if (!book) book.emplace(Gradebook::Contents{.settings = class_settings(request, 0)});
  return {.news = book->add_work(delivery, title_of(tops), owner)};
}

Json ClassRequests::open(const Json& request, DroppedFiles dropped) {
  require_only(request, "id do layout settings pupil replace join");
  const auto [saved, sheets] = take_papers(dropped);
  const bool has_work = !dropped.empty() || (saved.empty() && sheets.empty());
  const bool replaces = is_set(request, "replace");
  // The open class is closed only once the new one is whole.
  std::optional<Gradebook> opened;
  if (!saved.empty()) opened = read_class_file(saved.front().first, saved.front().second, codecs_);
  const bool must_replace = opened && book_ && !replaces;
  Opening opening;
  if (has_work && !must_replace) opening = add_work(opened || replaces ? opened : book_, request, std::move(dropped));
  const bool is_done = !must_replace && !opening.may_join && opening.questions.empty();
  if (is_done && opened) book_ = std::move(opened);
  try {
    if (is_done && !book_) throw Error(Message("gradebook.work_first"));
    if (is_done && !sheets.empty()) book_->set_sheet(sheets.front().first, sheets.front().second, has_work);
  } catch (const Error& error) {
    if (!has_work && saved.empty()) throw;
    opening.news.push_back(error.message());
  }
  const auto question_view = [](const Question& question) {
    return object_of({{"folder", question.folder}, {"words", protocol::sentence_json(question.words)}});
  };
  return object_of({{"questions", list_of(opening.questions, question_view)},
                    {"must_replace", must_replace || opening.may_join},
                    {"may_join", opening.may_join},
                    {"is_saved", is_done && !has_work && sheets.empty()},
                    {"news", protocol::sentences_json(opening.news)},
                    {"class", book_ ? class_view(*book_) : Json()}});
}

Json ClassRequests::download(const Json& request) {
  require_only(request, "id do kind lang");
  const std::string kind = string_field(request, "kind");
  const Language language = protocol::language_field(request);
  if (kind == "class") {
    send_bytes_(write_class_file(book()));
  } else if (kind == "marks") {
    send_bytes_(marks_table(book().result(), language));
  } else if (kind == "sheet") {
    send_bytes_(filled_sheet(book().result()));
  } else if (kind == "reports") {
    send_bytes_(reports_archive(book().result(), language));
  } else {
    throw bad_field("kind");
  }
  const Message name = Message("gradebook.download." + kind).with("title", safe_file_name(book().contents().title));
  return object_of({{"name", name.in(language)}});
}

Json ClassRequests::print(const Json& request) {
  require_only(request, "id do pupil lang");
  const Language language = protocol::language_field(request);
  const ClassResult& result = book().result();
  const std::optional<int> id = pupil_field(request);
  return object_of(
      {{"html", id ? pupil_page(book().result_of(*id), result.summary, language) : all_pupil_pages(result, language)}});
}

}  // namespace mastermind::classroom
