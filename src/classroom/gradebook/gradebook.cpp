#include "classroom/gradebook/gradebook.hpp"

#include <algorithm>
#include <set>

#include "classroom/grade/grader.hpp"
#include "classroom/marks/words.hpp"
#include "mastermind/base/utf8.hpp"

namespace mastermind::classroom {
namespace {

template <typename Key>
void put_or_erase(std::map<Key, HandMark>& marks, const Key& key, const std::optional<HandMark>& mark) {
  marks.erase(key);
  if (mark) marks.emplace(key, *mark);
}

}  // namespace

std::string title_of(const std::vector<std::string>& paths) {
  constexpr std::size_t most_named = 3;
  std::set<std::string> seen;
  std::string title;
  for (const std::string& path : paths) {
    if (!seen.insert(path).second) continue;
    if (seen.size() > most_named) return title + "…";
    title += (title.empty() ? "" : ", ") + printable(name_of_file(path));
  }
  return title;
}

Gradebook::Gradebook(Contents contents, std::map<int, Results> results) : book_(std::move(contents)) {
  set_settings(book_.settings);
  validate(book_.scale);
  for (auto& [id, files] : results) results_.emplace(grading_key(work_of(id)), std::move(files));
}

void Gradebook::work_changed() {
  result_.reset();
  marks_changed();
}

void Gradebook::marks_changed() {
  is_marked_ = false;
  ++revision_;
}

std::vector<Message> Gradebook::add_work(const Delivery& delivery, const std::string& title, std::optional<int> owner) {
  ClassList before = book_.list;
  std::vector<Message> news = book_.list.add_work(*book_.files, delivery, owner);
  if (book_.title.empty()) {
    book_.title = kind_of(title) == FileKind::archive ? stem_of(title) : title;
  } else {
    before_.emplace(title, std::move(before));
  }
  work_changed();
  return news;
}

void Gradebook::set_sheet(const std::string& name, const std::string& bytes, bool came_with_work) {
  ClassList before = book_.list;
  book_.list.set_sheet(name, bytes);
  if (!came_with_work) before_.emplace(name, std::move(before));
  std::set<int> expected;
  for (const auto& place : book_.list.row_owners()) expected.insert(place ? book_.list.pupils[*place].id : nobody);
  drop_needless_pupils(
      [&](const auto& pupil) { return pupil.origin == Origin::worksheet && !expected.contains(pupil.id); });
}

void Gradebook::drop_needless_pupils(const std::function<bool(const ListedPupil&)>& may_go) {
  std::erase_if(book_.list.pupils, [&](const ListedPupil& pupil) {
    return may_go(pupil) && pupil.current().files().empty() && !book_.reviews[pupil.id].has_entries();
  });
  work_changed();
}

std::optional<std::string> Gradebook::last_added() const {
  return before_ ? std::optional(before_->first) : std::nullopt;
}

void Gradebook::take_back() {
  if (!before_) return;
  before_->second.last_id = book_.list.last_id;  // or a later pupil would inherit another's entries
  book_.list = std::move(before_->second);
  before_.reset();
  work_changed();
}

void Gradebook::give(const std::string& path, std::optional<int> owner) {
  std::optional<int> giver;
  for (const ListedPupil& pupil : book_.list.pupils) {
    const std::vector<std::string> files = pupil.current().files();
    if (std::count(files.begin(), files.end(), path) > 0) giver = pupil.id;
  }
  book_.list.give(*book_.files, path, owner);
  before_.reset();
  drop_needless_pupils(
      [&](const auto& pupil) { return pupil.id == giver && pupil.origin == Origin::file && !pupil.sender; });
}

void Gradebook::give_to_newcomer(const std::string& path, const std::string& name) {
  const ClassList before = book_.list;
  try {
    give(path, book_.list.add_pupil(name));
  } catch (const Error&) {
    book_.list = before;
    throw;
  }
}

void Gradebook::set_settings(const RunSettings& settings) {
  validate(settings);
  std::erase_if(book_.scale.weights, [&](const auto& weight) {
    return settings.variant.exercise && exercise_function(weight.first).exercise != settings.variant.exercise;
  });
  book_.settings = {.call_seconds = settings.call_seconds, .seed = settings.seed, .variant = settings.variant};
  book_.scale.exercise = book_.settings.variant.exercise;
  work_changed();
}

void Gradebook::forget_results() {
  results_.clear();
  work_changed();
}

void Gradebook::set_scale(Scale scale) {
  scale.exercise = book_.settings.variant.exercise;
  int last = book_.last_criterion;
  for (Criterion& criterion : scale.criteria) {
    if (criterion.id == 0) criterion.id = ++last;
  }
  validate(scale);
  if (result_) mark_class(*result_, scale);  // only the class's work tells whether anything is left to mark
  book_.scale = std::move(scale);
  book_.last_criterion = last;
  marks_changed();
}

Pupil Gradebook::work_of(int id) const {
  if (id != nobody) return book_.list.pupil(id).current();
  Pupil spare;
  for (const std::string& path : book_.list.code) {
    if (book_.list.left_out.contains(path)) spare.code.push_back(path);
  }
  return spare;
}

std::string Gradebook::grading_key(const Pupil& pupil) const {
  const RunSettings& settings = book_.settings;
  const Variant& variant = settings.variant;
  std::vector<std::string> parts{std::string(variant.exercise ? name_of(*variant.exercise) : ""),
                                 std::to_string(variant.pegs.value_or(0)), std::to_string(variant.colors.value_or(0)),
                                 std::to_string(settings.call_seconds), std::to_string(settings.seed)};
  for (const auto& [function, name] : variant.names) parts.push_back(std::string(function) + '=' + name);
  std::string key;
  for (const auto& list : {parts, variant.palette.value_or(Palette()), pupil.code, pupil.others, pupil.borrowed}) {
    for (const std::string& item : list) key += item + '\0';
    key += '\0';
  }
  return key;
}

const Gradebook::Results* Gradebook::results_of(int id) const {
  static const Results none;
  const Pupil pupil = work_of(id);
  if (pupil.code.empty()) return &none;
  const auto found = results_.find(grading_key(pupil));
  return found == results_.end() ? nullptr : &found->second;
}

std::vector<int> Gradebook::ungraded() const {
  std::vector<int> ids;
  if (result_) return ids;
  for (const ListedPupil& pupil : book_.list.pupils) {
    if (results_of(pupil.id) == nullptr) ids.push_back(pupil.id);
  }
  return ids;
}

void Gradebook::grade(const std::vector<int>& ids, RunSettings host,
                      const std::function<void(const std::string&)>& on_graded) {
  host.variant = book_.settings.variant;
  host.call_seconds = book_.settings.call_seconds;
  host.seed = book_.settings.seed;
  std::vector<Pupil> pupils;
  pupils.reserve(ids.size());
  for (const int id : ids) pupils.push_back(work_of(id));
  std::vector<Results> graded = grade_files(*book_.files, pupils, host, on_graded);
  for (std::size_t i = 0; i < pupils.size(); ++i) results_[grading_key(pupils[i])] = std::move(graded[i]);
  work_changed();
}

const ClassResult& Gradebook::result() {
  if (!ungraded().empty()) throw Error(Message("class.not_graded"));
  const ClassList& list = book_.list;
  if (!result_) {
    result_ = {.handed_in = {list.code, list.others}, .left_out = list.left_out};
    if (const Results* spare = results_of(nobody)) result_->other_files = *spare;
    excuse_split_program(result_->other_files);
    for (const ListedPupil& listed : list.pupils) {
      const Pupil pupil = listed.current();
      PupilResult& added = result_->pupils.emplace_back(pupil_result(pupil, *results_of(listed.id)));
      added.id = listed.id;
      added.work = work_checksum(*book_.files, pupil);
    }
    result_->sheet = list.sheet;
    result_->row_owners = list.row_owners();
  }
  if (!is_marked_) {
    for (PupilResult& pupil : result_->pupils) pupil.review = book_.reviews[pupil.id];
    mark_class(*result_, book_.scale);
    is_marked_ = true;
  }
  return *result_;
}

const PupilResult& Gradebook::result_of(int id) {
  return result().pupils.at(&book_.list.pupil(id) - book_.list.pupils.data());
}

void Gradebook::set_mark(int id, const std::string& typed) {
  const std::string work = result_of(id).work;
  book_.reviews[id].mark = typed_mark(typed, book_.scale.out_of, work);
  if (book_.reviews[id].mark) book_.reviews[id].absence.reset();
  marks_changed();
}

void Gradebook::set_points(int id, const std::string& function, const std::string& typed) {
  const std::string name(exercise_function(function).name);
  const std::vector<MarkedFunction>& marked = result().summary.functions;
  const auto owed = std::find_if(marked.begin(), marked.end(), [&](const auto& one) { return one.name == name; });
  if (owed == marked.end()) throw Error(Message("gradebook.not_marked").with("name", name_in_words(name)));
  const std::optional<HandMark> mark = typed_mark(typed, owed->points, result_of(id).work);
  put_or_erase(book_.reviews[id].functions, name, mark);
  marks_changed();
}

void Gradebook::set_criterion(int id, int criterion, const std::string& typed) {
  const std::vector<Criterion>& all = book_.scale.criteria;
  const auto owed = std::find_if(all.begin(), all.end(), [&](const Criterion& one) { return one.id == criterion; });
  if (owed == all.end()) throw Error(Message("gradebook.no_criterion"));
  const std::optional<HandMark> mark = typed_mark(typed, owed->points, result_of(id).work);
  put_or_erase(book_.reviews[id].criteria, criterion, mark);
  marks_changed();
}

void Gradebook::set_comment(int id, const std::string& typed) {
  const std::string work = result_of(id).work;
  book_.reviews[id].comment = typed_comment(typed, work);
  marks_changed();
}

void Gradebook::set_absent(int id, bool is_absent) {
  const Absence absence{result_of(id).work};
  book_.reviews[id].absence = is_absent ? std::optional(absence) : std::nullopt;
  marks_changed();
}

void Gradebook::tick(int id, const std::string& doubt, bool is_ticked) {
  const std::string work = result_of(id).work;
  book_.reviews[id].ticks.erase(doubt);
  if (is_ticked) book_.reviews[id].ticks.emplace(doubt, work);
  marks_changed();
}

}  // namespace mastermind::classroom
