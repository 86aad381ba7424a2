#include "classroom/work/pupils.hpp"

#include <algorithm>
#include <set>

#include "classroom/work/capytale.hpp"
#include "classroom/work/entries.hpp"
#include "classroom/work/file_names.hpp"
#include "classroom/work/neighbours.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

using Entries = std::vector<Entry>;

bool has_code(const Entry& entry) { return !entry.code.empty(); }

/// The same for `Léa Martin` and `martin_lea`, and for `Léa Martin (1)` unless its number is kept.
std::u32string likeness_of(const std::string& name, bool keeps_number) {
  std::u32string key = fold(keeps_number ? name : name.substr(0, name.find_last_not_of("0123456789() _-") + 1));
  std::replace_if(key.begin(), key.end(), [](char32_t joint) { return joint == '_' || joint == '-'; }, U' ');
  std::vector<std::string> words = split(encode_utf8(key), ' ');
  std::sort(words.begin(), words.end());
  key.clear();
  for (const std::string& word : words) key += decode_utf8(word) + U' ';
  return key;
}

/// Walks down from the top, and ends at each file with `give` or `leave_out`, or else with a question.
class RollCall {
 public:
  RollCall(const Files& store, const ClassFiles& files, const Layout& told)
      : store_(store), evidence_(store), told_(told), folders_(files.folders), roll_{.left_out = files.left_out} {
    Entry all{.code = files.python};
    for (const auto* list : {&files.python, &files.skipped, &files.folders}) {
      all.paths.insert(all.paths.end(), list->begin(), list->end());
    }
    read_folder(all, false);
  }

  Roll finish() && {
    std::map<std::u32string, int> bearers;
    std::map<std::u32string, int> spellings;
    std::map<std::string, int> names;
    for (const auto& [key, place] : places_) {
      ++bearers[likeness_of(place.pupil.name, false)];
      ++spellings[likeness_of(place.pupil.name, true)];
      ++names[place.pupil.name];
    }
    for (auto& [key, place] : places_) {
      Pupil& pupil = place.pupil;
      // `pupil-1` and `pupil-2` are not namesakes, unless there is a plain `pupil`.
      const std::u32string plain = likeness_of(pupil.name, false);
      if (spellings[likeness_of(pupil.name, true)] > 1 || (bearers[plain] > 1 && spellings[plain] > 0)) {
        pupil.doubts.emplace_back("class.doubt.namesake");
      }
      if (names[pupil.name] > 1 && !place.origin.empty()) pupil.name += " (" + place.origin + ')';
      roll_.pupils.push_back(std::move(pupil));
    }
    std::stable_sort(roll_.pupils.begin(), roll_.pupils.end(),
                     [](const Pupil& a, const Pupil& b) { return comes_before(a.name, b.name); });
    return std::move(roll_);
  }

 private:
  struct Place {
    Pupil pupil;
    std::string origin;  // tells namesakes apart
  };

  /// Entries with the same key and name are one pupil's.
  Pupil& give(const Entry& entry, const std::string& key, const std::string& name, const std::string& origin) {
    Place& place = places_[{key, name}];
    if (place.pupil.name.empty()) place = {{.name = name, .borrowed = provided_}, origin};
    const std::set<std::string> code(entry.code.begin(), entry.code.end());
    for (const std::string& path : entry.paths) {
      if (!path.ends_with('/')) (code.contains(path) ? place.pupil.code : place.pupil.others).push_back(path);
    }
    return place.pupil;
  }

  /// To the pupil whose name it bears, within this class.
  Pupil& give(const Entry& entry, const Entry& folder) {
    std::string name = version_of(entry.name()).work;
    if (name.empty()) name = entry.name();
    // `.` and `/` name nobody.
    if (name.find_first_not_of('.') == std::string::npos && has_code(entry)) name = stem_of(own_name(entry.code[0]));
    return give(entry, folder.path, name, folder.name());
  }

  void leave_out(const Entry& entry, Omission reason) {
    for (const std::string& path : entry.paths) {
      if (path.ends_with('/')) continue;
      roll_.left_out.emplace(path, reason);
      if (reason == Omission::provided) provided_.push_back(path);
    }
  }

  void ask(const Entry& folder, const char* key, const std::vector<std::string>& names) {
    const Message words = Message(key).with("folder", layout_key(folder.path)).with("files", some_of(names));
    roll_.questions.push_back({layout_key(folder.path), words});
  }

  std::optional<Holds> told_of(const Entry& folder) {
    const auto found = told_.find(layout_key(folder.path));
    if (!folder.is_folder() || found == told_.end()) return std::nullopt;
    return roll_.layout[found->first] = found->second;
  }

  /// The pupils that Capytale lists for this folder, if it did make it.
  [[nodiscard]] std::vector<std::string> listed_in(const Entry& folder) const {
    const std::string path = folder.path + std::string(capytale_list_name);
    if (std::find(folder.paths.begin(), folder.paths.end(), path) == folder.paths.end()) return {};
    std::vector<std::string> list = capytale_list(store_, path);
    for (const Entry& entry : folder.entries()) {
      if (is_listed(entry, list)) return list;
    }
    return {};
  }

  static bool is_listed(const Entry& entry, const std::vector<std::string>& list) {
    return std::any_of(list.begin(), list.end(),
                       [&](const auto& name) { return is_capytale_copy(entry.name(), name); });
  }

  /// Whether a platform or the teacher says that several pupils are in it, at any depth.
  bool is_known_class(const Entry& folder) {
    if (!folder.is_folder() || moodle_name(name_of_file(folder.path))) return false;
    if (const auto told = told_of(folder)) return told == Holds::pupils;
    const Entries entries = folder.entries();
    return !listed_in(folder).empty() || std::any_of(entries.begin(), entries.end(), [&](const Entry& entry) {
      return moodle_name(name_of_file(entry.path)) || is_known_class(entry);
    });
  }

  /// Takes out what is plainly no pupil's, unless no other code would be left.
  Entries without_extras(Entries entries) {
    const auto reason_for = [&](const Entry& entry) -> std::optional<Omission> {
      if (moodle_name(name_of_file(entry.path)) || told_of(entry)) return std::nullopt;
      if (entry.is_folder() && is_provided(entry.name())) return Omission::provided;
      if (is_teachers(entry.name())) return Omission::teachers;
      const bool is_note = is_paperwork(entry.path) && (!has_code(entry) || evidence_.of(entry.path).functions.empty());
      return is_note ? std::optional(Omission::paperwork) : std::nullopt;
    };
    const bool has_other_code = std::any_of(entries.begin(), entries.end(),
                                            [&](const Entry& entry) { return has_code(entry) && !reason_for(entry); });
    std::erase_if(entries, [&](const Entry& entry) {
      const std::optional<Omission> reason = has_other_code || !has_code(entry) ? reason_for(entry) : std::nullopt;
      if (reason) leave_out(entry, *reason);
      return reason.has_value();
    });
    return entries;
  }

  /// A folder that is a class, or only wraps one, or else is a single pupil's. `is_class` settles any doubt.
  void read_folder(const Entry& folder, bool is_class) {
    const std::optional<Holds> told = told_of(folder);
    const Entries all = folder.entries();
    std::optional<Holds> holds = told;
    if (!holds) holds = is_known_class(folder) ? Holds::pupils : reading_of(folder, all, is_class);
    if (holds == Holds::pupil) give(folder, Entry{});
    if (holds != Holds::pupils) return;

    const std::size_t provided_above = provided_.size();
    if (const std::vector<std::string> list = listed_in(folder); !list.empty()) {
      read_capytale(folder, all, list);
    } else {
      share_out(folder, without_extras(all), is_class || told);
    }
    provided_.resize(provided_above);
  }

  /// Nothing if the teacher has to be asked.
  std::optional<Holds> reading_of(const Entry& folder, Entries entries, bool is_class) {
    std::erase_if(entries, [](const Entry& entry) { return !has_code(entry); });
    std::vector<std::string> names;
    std::size_t parts = 0;
    std::size_t versions = 0;
    for (const Entry& entry : entries) {
      names.push_back(name_of_file(entry.path));
      const std::string work = version_of(entry.name()).work;
      parts += !entry.is_folder() && is_project_part(work) ? 1 : 0;
      versions += !entry.is_folder() && work.empty() ? 1 : 0;
    }
    const bool is_project = parts > 1 && 2 * parts > entries.size();
    if (versions == entries.size() && versions > 0) return Holds::pupil;
    if (!is_project && !evidence_.has_imports_among(entries)) return Holds::pupils;
    const bool repeats = evidence_.repeats_a_function(entries);
    if (is_project != repeats) return is_project ? Holds::pupil : Holds::pupils;
    if (is_class) return Holds::pupils;
    ask(folder, "class.question.parts", names);
    return std::nullopt;
  }

  void read_capytale(const Entry& folder, const Entries& entries, const std::vector<std::string>& list) {
    std::vector<std::string> absent = list;
    Entries unlisted;
    Entries copies;
    for (const Entry& entry : entries) {
      const auto line = std::find_if(absent.begin(), absent.end(),
                                     [&](const std::string& name) { return is_capytale_copy(entry.name(), name); });
      if (line != absent.end()) absent.erase(line);
      (is_listed(entry, list) ? copies : unlisted).push_back(entry);
    }
    // What the list lacks is an attachment, unless it may be the copy of a pupil whose name we could not spell.
    const bool lacks_a_spelling = std::any_of(absent.begin(), absent.end(), has_unknown_spelling);
    const auto may_be_copy = [&](const Entry& entry) {
      return lacks_a_spelling && has_code(entry) && kind_of(entry.path) == kind_of(copies.front().path) &&
             !is_teachers(entry.name());
    };
    for (const Entry& entry : unlisted) {
      if (may_be_copy(entry)) continue;
      const Omission attachment = is_teachers(entry.name()) ? Omission::teachers : Omission::provided;
      leave_out(entry, name_of_file(entry.path) == capytale_list_name ? Omission::paperwork : attachment);
    }
    for (const Entry& entry : unlisted) {
      if (may_be_copy(entry)) give(entry, folder).doubts.emplace_back("class.doubt.beside_export");
    }
    for (const Entry& entry : copies) give(entry, folder.path, entry.name(), folder.name());
    for (const std::string& name : absent) {
      give({}, folder.path, name, folder.name()).doubts.emplace_back("class.doubt.not_exported");
    }
  }

  /// Each entry is a pupil's, unless it is a class itself.
  void share_out(const Entry& folder, const Entries& entries, bool is_class) {
    const auto is_folder = [](const Entry& entry) { return entry.is_folder(); };
    const auto is_suspect = [&](const Entry& entry) { return evidence_.rivals_in(entry).size() > 1; };
    const auto is_moodles = [](const Entry& entry) { return moodle_name(name_of_file(entry.path)).has_value(); };
    const auto is_known = [&](const Entry& entry) { return is_moodles(entry) || is_known_class(entry); };
    const auto coder = std::find_if(entries.begin(), entries.end(), has_code);
    // Documents beside a single folder of code are other pupils' work, unless that folder looks like a class.
    const bool only_wraps = std::count_if(entries.begin(), entries.end(), has_code) == 1 && coder->is_folder() &&
                            !is_moodles(*coder) && std::count_if(entries.begin(), entries.end(), is_folder) == 1 &&
                            (entries.size() == 1 || is_suspect(*coder));
    const bool has_class = only_wraps || std::any_of(entries.begin(), entries.end(), is_known);
    const bool has_export = std::any_of(entries.begin(), entries.end(), is_moodles);
    const auto may_be_class = [&](const Entry& entry) { return !is_known(entry) && is_suspect(entry); };
    const bool is_doubtful = 2 * std::count_if(entries.begin(), entries.end(), may_be_class) >= std::ssize(entries);
    if (entries.size() > 1 && !only_wraps) roll_.layout.emplace(layout_key(folder.path), Holds::pupils);

    for (const Entry& entry : entries) {
      if (const auto moodle = moodle_name(name_of_file(entry.path))) {
        give(entry, "moodle " + moodle->id, moodle->pupil, moodle->id);
      } else if (only_wraps && has_code(entry)) {
        read_folder(entry, is_class);
      } else if (is_known_class(entry)) {
        read_folder(entry, true);
      } else if (has_class && !has_code(entry) && (has_export || !entry.is_folder())) {
        leave_out(entry, Omission::outside);
      } else if (Pupil* pupil =
                     give_unless_class(has_class || is_doubtful ? named_file_in(entry) : entry, folder, is_doubtful);
                 pupil != nullptr && has_class) {
        pupil->doubts.emplace_back("class.doubt.beside_export");
      }
    }
  }

  /// A late copy is named after its file, if the folder where it happens to lie was not handed in.
  [[nodiscard]] Entry named_file_in(const Entry& entry) const {
    if (entry.paths.size() != 1 || !has_code(entry)) return entry;
    const Entry file{entry.code.front(), entry.paths, entry.code};
    const bool is_in_folder = std::any_of(folders_.begin(), folders_.end(),
                                          [&](const std::string& folder) { return file.path.starts_with(folder); });
    return is_in_folder || !may_name_a_pupil(version_of(file.name()).work, "") ? entry : file;
  }

  /// If `is_doubtful`, many of the folders beside this one look like classes, so that it takes less to be asked about.
  Pupil* give_unless_class(const Entry& entry, const Entry& folder, bool is_doubtful) {
    const Entry inside = entry.is_folder() ? entry.unwrapped() : entry;
    if (!entry.is_folder() || told_of(entry) || told_of(inside)) return &give(entry, folder);
    const std::vector<std::string> rivals = evidence_.rivals_in(entry);
    std::vector<std::string> names;
    for (const Entry& inner : inside.entries()) {
      if (may_name_a_pupil(version_of(inner.name()).work, entry.name())) names.push_back(name_of_file(inner.path));
    }
    if (rivals.size() > 1 || (is_doubtful && !names.empty())) {
      ask(inside, "class.question.several", rivals.size() > names.size() ? rivals : names);
      return nullptr;
    }
    return &give(entry, folder);
  }

  const Files& store_;
  Evidence evidence_;
  const Layout& told_;
  const std::vector<std::string>& folders_;
  std::vector<std::string> provided_;  // to the pupils of the folder that is being read
  std::map<std::pair<std::string, std::string>, Place> places_;
  Roll roll_;
};

}  // namespace

std::vector<std::string> Pupil::files() const {
  std::vector<std::string> all = code;
  all.insert(all.end(), others.begin(), others.end());
  return all;
}

std::string layout_key(const std::string& folder) {
  std::string key = folder.starts_with('/') ? "/" : "";
  for (const std::string& part : split(folder, '/')) {
    if (!part.empty() && part != ".") key += (key.empty() || key == "/" ? "" : "/") + part;
  }
  return key.empty() ? "." : key;
}

Roll call_roll(const Files& store, const ClassFiles& files, const Layout& told) {
  Roll roll = RollCall(store, files, told).finish();
  lend_neighbours(store, files.beside, roll.pupils);
  return roll;
}

}  // namespace mastermind::classroom
