#include "classroom/gradebook/class_list.hpp"

#include <algorithm>
#include <set>

#include "classroom/moodle/senders.hpp"
#include "mastermind/base/checksum.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

using Paths = std::vector<std::string>;

bool lists(const Paths& paths, const std::string& path) { return std::count(paths.begin(), paths.end(), path) > 0; }

bool has_files(const Submission& submission) { return !submission.code.empty() || !submission.others.empty(); }

bool has_any_file(const ListedPupil& pupil) {
  return std::any_of(pupil.submissions.begin(), pupil.submissions.end(), has_files);
}

/// The one listed pupil who is this newcomer, if any. Two numbers in Moodle are two pupils, whatever their names.
template <typename Pupils>
auto find_listed(Pupils& pupils, const Pupil& newcomer) -> decltype(pupils.data()) {
  std::vector<decltype(pupils.data())> namesakes;
  const std::u32string key = namesake_key(newcomer.name, true);
  for (auto& listed : pupils) {
    if (listed.sender && newcomer.sender) {
      if (is_same_sender(*listed.sender, *newcomer.sender)) return &listed;
    } else if (namesake_key(listed.name, true) == key ||
               (listed.sender && namesake_key(listed.sender->pupil, true) == key)) {
      namesakes.push_back(&listed);
    }
  }
  return namesakes.size() == 1 ? namesakes.front() : nullptr;
}

/// Lists a pupil, under a number if another has their name. The caller sorts the list afterwards.
ListedPupil& enrol(ClassList& list, const Pupil& pupil) {
  const std::string wanted = printable(pupil.name);
  std::string name = wanted;
  const auto has_name = [&](const ListedPupil& other) { return other.name == name; };
  for (int number = 2; std::any_of(list.pupils.begin(), list.pupils.end(), has_name); ++number) {
    name = wanted + " (" + std::to_string(number) + ')';
  }
  list.pupils.push_back({++list.last_id, name, pupil.origin, pupil.sender, {}, pupil.borrowed});
  return list.pupils.back();
}

/// Lets a pupil who joins the class use the files that were given to all.
void lend_provided(const LeftOut& left_out, ListedPupil& pupil) {
  for (const auto& [path, reason] : left_out) {
    if (reason == LeftOutReason::provided && !lists(pupil.borrowed, path)) pupil.borrowed.push_back(path);
  }
}

/// Moodle's folders lose some characters of a name, such as an apostrophe, which its worksheet still has.
void respell(std::vector<ListedPupil>& pupils, std::size_t place, const MoodleName& row) {
  const std::string name = printable(row.shown());
  // Moodle guards a formula with an apostrophe, and a spreadsheet may have saved a rare letter as `?`.
  const bool is_sound = !name.starts_with('\'') && name.find('?') == std::string::npos;
  const bool is_free =
      std::none_of(pupils.begin(), pupils.end(), [&](const auto& other) { return other.name == name; });
  if (is_sound && is_free && is_same_sender(pupils[place].sender.value_or(row), row)) pupils[place].name = name;
}

void sort_by_name(std::vector<ListedPupil>& pupils) {
  std::stable_sort(pupils.begin(), pupils.end(),
                   [](const ListedPupil& a, const ListedPupil& b) { return natural_less(a.name, b.name); });
}

/// Adds one delivery to a class.
class Intake {
 public:
  Intake(ClassList& list, GatheredFiles& store, const Delivery& delivery)
      : list_(list), store_(store), delivery_(delivery), is_first_(list.pupils.empty()) {
    const auto is_taken = [&](const std::string& path) { return store.has(prefix_ + path); };
    const ClassFiles& files = delivery.files;
    for (int number = 2; std::any_of(files.code.begin(), files.code.end(), is_taken) ||
                         std::any_of(files.skipped.begin(), files.skipped.end(), is_taken);
         ++number) {
      prefix_ = '(' + std::to_string(number) + ")/";
    }
  }

  std::vector<Message> run(std::optional<int> owner) && {
    const std::vector<Pupil>& newcomers = delivery_.roster.pupils;
    // Everyone is looked up before anyone is listed, since the roster has told the newcomers apart already.
    std::vector<int> ids;
    std::vector<bool> has_namesake;
    for (const Pupil& newcomer : newcomers) {
      const ListedPupil* listed = find_listed(list_.pupils, newcomer);
      ids.push_back(owner.value_or(listed == nullptr ? 0 : listed->id));
      has_namesake.push_back(listed != nullptr || find_listed(list_.pupils, {.name = newcomer.name}) != nullptr);
    }
    is_new_class_ = is_first_ || list_.is_other_class(delivery_.roster);
    leave_out_extras();
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const auto listed = std::find_if(list_.pupils.begin(), list_.pupils.end(),
                                       [&](const ListedPupil& pupil) { return pupil.id == ids[i]; });
      const bool is_sure = owner || (ids[i] != 0 && listed->sender && newcomers[i].sender);
      const bool is_only = std::count(ids.begin(), ids.end(), ids[i]) == 1;
      if (is_sure || (ids[i] != 0 && is_only && !is_new_class_)) {
        join(*listed, newcomers[i], is_sure, owner.has_value());
      } else {
        list_newcomer(newcomers[i], has_namesake[i]);
      }
    }
    for (const std::string& path : delivery_.files.code) {
      if (adopted_.contains(path)) list_.code.push_back(prefix_ + path);
    }
    for (const std::string& path : delivery_.files.skipped) {
      if (adopted_.contains(path)) list_.others.push_back(prefix_ + path);
    }
    sort_by_name(list_.pupils);
    return is_first_ ? std::vector<Message>() : news();
  }

 private:
  Paths adopt(const Paths& paths) {
    Paths ours;
    for (const std::string& path : paths) {
      adopted_.insert(path);
      store_.add(ours.emplace_back(prefix_ + path), delivery_.store, path);
    }
    return ours;
  }

  void leave_out_extras() {
    for (const auto& [path, reason] : delivery_.roster.left_out) {
      if (reason != LeftOutReason::provided && list_.left_out.contains(path)) continue;
      if (reason != LeftOutReason::link && reason != LeftOutReason::tool) adopt({path});
      list_.left_out.emplace(prefix_ + path, reason);
      if (reason != LeftOutReason::provided || !delivery_.roster.pupils.empty()) continue;
      // Of two borrowed files with one name, the first is used.
      for (ListedPupil& pupil : list_.pupils) pupil.borrowed.insert(pupil.borrowed.begin(), prefix_ + path);
    }
  }

  Submission submission_of(Pupil pupil, const Paths& given_away = {}) {
    const std::string sum = work_checksum(*delivery_.store, pupil);
    for (Paths* paths : {&pupil.code, &pupil.others}) {
      std::erase_if(*paths, [&](const std::string& path) {
        return !given_away.empty() && lists(given_away, work_checksum(*delivery_.store, {.others = {path}}));
      });
    }
    return {adopt(pupil.code), adopt(pupil.others), pupil.doubts, pupil.sender.has_value(), sum};
  }

  void list_newcomer(Pupil pupil, bool has_namesake) {
    pupil.borrowed = adopt(pupil.borrowed);
    if (has_namesake) pupil.doubts.emplace_back("class.doubt.namesake");
    if (!is_new_class_ && pupil.origin == Origin::file) pupil.doubts.emplace_back("gradebook.doubt.added");
    ListedPupil& listed = enrol(list_, pupil);
    listed.submissions = {submission_of(pupil)};
    if (!is_first_) lend_provided(list_.left_out, listed);
    listed_.push_back(listed.name);
  }

  /// Whether the pupil has had this very work before. If a later one came the same way, the teacher is told.
  bool is_known(const ListedPupil& listed, const Pupil& pupil) {
    const std::string sum = work_checksum(*delivery_.store, pupil);
    bool is_outdated = false;
    for (auto known = listed.submissions.rbegin(); known != listed.submissions.rend(); ++known) {
      if (known->checksum == sum && is_outdated) outdated_.push_back(listed.name);
      if (known->checksum == sum) return true;
      is_outdated = is_outdated || known->is_from_moodle == pupil.sender.has_value();
    }
    return false;
  }

  void join(ListedPupil& listed, const Pupil& pupil, bool is_sure, bool is_chosen) {
    if (pupil.sender) listed.sender = pupil.sender;
    if (pupil.origin != Origin::file) listed.origin = pupil.origin;
    if (pupil.files().empty() || (!is_chosen && is_known(listed, pupil))) return;
    Submission submission = submission_of(pupil, is_chosen ? Paths() : listed.given_away);
    if (!is_sure && has_any_file(listed)) {
      submission.doubts.push_back(Message("gradebook.doubt.joined").with("file", original_name(pupil.files().front())));
    }
    listed.submissions.push_back(std::move(submission));
    for (const std::string& path : adopt(pupil.borrowed)) listed.borrowed.insert(listed.borrowed.begin(), path);
    lend_provided(list_.left_out, listed);
    joined_.push_back(listed.name);
  }

  [[nodiscard]] std::vector<Message> news() const {
    std::vector<Message> all;
    for (const auto& [key, names] : {std::pair{"gradebook.news.joined", joined_},
                                     {"gradebook.news.listed", listed_},
                                     {"gradebook.news.outdated", outdated_}}) {
      if (!names.empty()) all.push_back(Message(key).with("pupils", short_list(names)));
    }
    if (all.empty()) all.emplace_back(adopted_.empty() ? "gradebook.news.nothing" : "gradebook.news.left_out");
    return all;
  }

  ClassList& list_;
  GatheredFiles& store_;
  const Delivery& delivery_;
  bool is_first_;
  bool is_new_class_ = false;  // whether the delivery is a class of its own, where a shared name is only a namesake's
  std::string prefix_;         // keeps the new paths apart from the old
  std::set<std::string> adopted_;
  Paths joined_;
  Paths listed_;
  Paths outdated_;
};

}  // namespace

std::string GatheredFiles::read(const std::string& path, std::size_t max_bytes) const {
  const auto place = places_.find(path);
  if (place == places_.end()) throw Error(Message("grade.trouble.unreadable"));
  return place->second.first->read(place->second.second, max_bytes);
}

std::string work_checksum(const Files& store, const Pupil& pupil) {
  std::set<std::string> files;
  for (const std::string& path : pupil.files()) {
    std::string content;
    try {
      if (lists(pupil.code, path) || is_code_or_data(path)) content = store.read(path, max_bytes_for(path));
    } catch (const Error&) {
      content.clear();  // grading says why
    }
    files.insert(printable(original_name(path)) + '/' + std::to_string(checksum(content)) + '/');
  }
  std::string all;
  for (const std::string& file : files) all += file;
  return std::to_string(checksum(all));
}

Pupil ListedPupil::current() const {
  Pupil pupil{.name = name, .borrowed = borrowed, .origin = origin, .sender = sender};
  std::set<std::string> later_names;
  bool has_later_moodle = false;
  for (int age = static_cast<int>(submissions.size()) - 1; age >= 0; --age) {
    const Submission& submission = submissions[age];
    const std::size_t before = pupil.files().size();
    const auto take = [&](const Paths& paths, Paths& kept) {
      for (const std::string& path : paths) {
        const bool is_replaced =
            (has_later_moodle && submission.is_from_moodle) || later_names.contains(original_name(path));
        (is_replaced ? pupil.replaced : kept).push_back(path);
        if (age > 0) pupil.arrivals[path] = age;
      }
    };
    take(submission.code, pupil.code);
    take(submission.others, pupil.others);
    for (const std::string& path : pupil.files()) later_names.insert(original_name(path));
    has_later_moodle = has_later_moodle || (submission.is_from_moodle && has_files(submission));
    if (pupil.files().size() > before || before == 0) {
      pupil.doubts.insert(pupil.doubts.end(), submission.doubts.begin(), submission.doubts.end());
    }
  }
  // Files that came at different times lie in different folders, and may still import each other.
  if (!pupil.arrivals.empty()) pupil.borrowed.insert(pupil.borrowed.begin(), pupil.code.begin(), pupil.code.end());
  return pupil;
}

const ListedPupil& ClassList::pupil(int id) const {
  for (const ListedPupil& listed : pupils) {
    if (listed.id == id) return listed;
  }
  throw Error(Message("gradebook.no_pupil"));
}

bool ClassList::is_other_class(const Roster& roster) const {
  constexpr std::size_t most_latecomers = 5;
  const auto is_stranger = [&](const Pupil& pupil) { return find_listed(pupils, pupil) == nullptr; };
  return roster.pupils.size() > most_latecomers &&
         2 * std::count_if(roster.pupils.begin(), roster.pupils.end(), is_stranger) > std::ssize(roster.pupils);
}

std::vector<Message> ClassList::add_work(GatheredFiles& store, const Delivery& delivery, std::optional<int> owner) {
  if (code.size() + others.size() + delivery.files.code.size() + delivery.files.skipped.size() > max_class_files) {
    throw Error(Message("grade.too_many_files").with("limit", max_class_files));
  }
  return Intake(*this, store, delivery).run(owner ? std::optional(pupil(*owner).id) : owner);
}

std::vector<std::optional<std::size_t>> ClassList::row_owners() const {
  std::vector<MoodleName> senders;
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < pupils.size(); ++place) {
    if (!pupils[place].sender) continue;
    senders.push_back(*pupils[place].sender);
    places.push_back(place);
  }
  std::vector<std::optional<std::size_t>> owners;
  if (sheet) owners = sheet->match(senders);
  for (std::optional<std::size_t>& owner : owners) {
    if (owner) owner = places[*owner];
  }
  return owners;
}

void ClassList::set_sheet(const std::string& name, const std::string& bytes) {
  ClassList next = *this;
  next.sheet = std::make_shared<const GradingSheet>(name, bytes);
  next.sheet_name = printable(name);
  next.sheet_bytes = bytes;
  const std::vector<std::optional<std::size_t>> owners = next.row_owners();
  if (std::none_of(owners.begin(), owners.end(), [](const auto& owner) { return owner.has_value(); })) {
    const bool is_from_moodle = std::any_of(pupils.begin(), pupils.end(), [](const auto& one) { return one.sender; });
    throw Error(Message(is_from_moodle ? "gradebook.other_sheet" : "gradebook.not_from_moodle").with("name", name));
  }
  std::map<std::u32string, int> bearers;
  for (const Participant& row : next.sheet->participants()) ++bearers[namesake_key(row.name, true)];
  for (std::size_t row = 0; row < owners.size(); ++row) {
    const MoodleName sender = next.sheet->sender_of(row);
    if (owners[row]) {
      if (bearers[namesake_key(sender.pupil, true)] < 2) respell(next.pupils, *owners[row], sender);
      continue;
    }
    const Pupil expected{.name = sender.shown(), .origin = Origin::worksheet, .sender = sender};
    ListedPupil* listed = find_listed(next.pupils, expected);
    if (listed != nullptr && listed->sender) continue;  // another member of the same group
    if (listed == nullptr || bearers[namesake_key(sender.pupil, true)] > 1) {
      enrol(next, expected);
      continue;
    }
    listed->sender = sender;
    if (listed->submissions.empty()) continue;
    listed->submissions.back().doubts = {Message("gradebook.doubt.by_name").with("name", sender.pupil)};
  }
  sort_by_name(next.pupils);
  *this = std::move(next);
}

int ClassList::add_pupil(const std::string& name) {
  constexpr std::size_t longest = 200;
  const Pupil pupil{.name = printable(trim(name))};
  if (pupil.name.empty() || decode_utf8(pupil.name).size() > longest) {
    throw Error(Message("gradebook.bad_name").with("limit", longest));
  }
  const auto has_name = [&](const ListedPupil& other) { return other.name == pupil.name; };
  if (std::any_of(pupils.begin(), pupils.end(), has_name)) {
    throw Error(Message("gradebook.name_taken").with("name", pupil.name));
  }
  enrol(*this, pupil);
  sort_by_name(pupils);
  return last_id;
}

void ClassList::give(const GatheredFiles& store, const std::string& path, std::optional<int> owner) {
  const bool is_of_code = lists(code, path);
  if (!is_of_code && !lists(others, path)) throw Error(Message("gradebook.no_file").with("path", path));
  const int id = owner ? pupil(*owner).id : 0;
  const std::string sum = work_checksum(store, {.others = {path}});
  left_out.erase(path);
  if (!owner) left_out.emplace(path, LeftOutReason::set_aside);
  for (ListedPupil& listed : pupils) {
    std::erase(listed.borrowed, path);
    for (Submission& submission : listed.submissions) {
      const bool had_it = std::erase(submission.code, path) + std::erase(submission.others, path) > 0;
      if (had_it) listed.given_away.push_back(sum);
      if (had_it && !has_files(submission)) submission.doubts.clear();
    }
    if (listed.id != id) continue;
    std::erase(listed.given_away, sum);
    Submission given{.checksum = sum};
    (is_of_code ? given.code : given.others).push_back(path);
    listed.submissions.push_back(std::move(given));
    lend_provided(left_out, listed);
  }
}

}  // namespace mastermind::classroom
