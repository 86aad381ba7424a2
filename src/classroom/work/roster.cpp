#include "classroom/work/roster.hpp"

#include <algorithm>
#include <set>

#include "classroom/work/capytale.hpp"
#include "classroom/work/entries.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

using Entries = std::vector<Entry>;

bool has_code(const Entry& entry) { return !entry.code.empty(); }

/// Walks down the folders. Each file is either assigned to a pupil or left out, unless its folder raises a question.
class RosterBuilder {
 public:
  RosterBuilder(const Files& store, const ClassFiles& files, const Layout& answers, bool joins_class)
      : store_(store),
        inspector_(store),
        answers_(answers),
        joins_class_(joins_class),
        folders_(files.folders),
        roster_{.left_out = files.left_out} {
    Entry all{.code = files.code};
    for (const auto* list : {&files.code, &files.skipped, &files.folders}) {
      all.paths.insert(all.paths.end(), list->begin(), list->end());
    }
    read_folder(all, false);
  }

  Roster finish() && {
    std::map<std::u32string, int> bearers;
    std::map<std::u32string, int> spellings;
    std::map<std::string, int> names;
    for (const auto& [key, place] : places_) {
      ++bearers[namesake_key(place.pupil.name, false)];
      ++spellings[namesake_key(place.pupil.name, true)];
      ++names[place.pupil.name];
    }
    for (auto& [key, place] : places_) {
      Pupil& pupil = place.pupil;
      // `pupil-1` and `pupil-2` are not namesakes, unless there is a plain `pupil`.
      const std::u32string plain = namesake_key(pupil.name, false);
      if (spellings[namesake_key(pupil.name, true)] > 1 || (bearers[plain] > 1 && spellings[plain] > 0)) {
        pupil.doubts.emplace_back("class.doubt.namesake");
      }
      if (names[pupil.name] > 1 && !place.origin.empty()) pupil.name += " (" + place.origin + ')';
      roster_.pupils.push_back(std::move(pupil));
    }
    std::stable_sort(roster_.pupils.begin(), roster_.pupils.end(),
                     [](const Pupil& a, const Pupil& b) { return natural_less(printable(a.name), printable(b.name)); });
    return std::move(roster_);
  }

 private:
  struct Place {
    Pupil pupil;
    std::string origin;  // the folder or the Moodle ID, which tells namesakes apart
  };

  /// Gives an entry's files to a pupil. Entries with the same key and name go to the same pupil.
  Pupil& assign(const Entry& entry, const std::string& key, const std::string& name, const std::string& origin) {
    Place& place = places_[{key, name}];
    if (place.pupil.name.empty()) place = {{.name = name, .borrowed = provided_}, origin};
    const std::set<std::string> code(entry.code.begin(), entry.code.end());
    for (const std::string& path : entry.paths) {
      if (!path.ends_with('/')) (code.contains(path) ? place.pupil.code : place.pupil.others).push_back(path);
    }
    return place.pupil;
  }

  /// Gives an entry to the pupil after whom it is named, in the class of `folder`.
  Pupil& assign(const Entry& entry, const Entry& folder) {
    std::string name = version_of(entry.name()).work;
    if (name.empty()) name = entry.name();
    // A folder such as `.` or `/` has no usable name, so its first file names the pupil.
    if (name.find_first_not_of('.') == std::string::npos && has_code(entry))
      name = stem_of(original_name(entry.code[0]));
    return assign(entry, folder.path, name, folder.name());
  }

  void leave_out(const Entry& entry, LeftOutReason reason) {
    for (const std::string& path : entry.paths) {
      if (path.ends_with('/')) continue;
      roster_.left_out.emplace(path, reason);
      if (reason == LeftOutReason::provided) provided_.push_back(path);
    }
  }

  void ask(const Entry& folder, const char* key, const std::vector<std::string>& names) {
    const Message words = Message(key).with("folder", layout_key(folder.path)).with("files", short_list(names));
    roster_.questions.push_back({layout_key(folder.path), words});
  }

  std::optional<FolderKind> answer_about(const Entry& folder) {
    const auto found = answers_.find(layout_key(folder.path));
    if (!folder.is_folder() || found == answers_.end()) return std::nullopt;
    return roster_.layout[found->first] = found->second;
  }

  /// The pupils that Capytale lists for this folder. Empty if the folder is not an export from Capytale.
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

  /// Whether Moodle, Capytale or the teacher says that this folder holds several pupils, at any depth.
  bool is_known_class(const Entry& folder) {
    if (!folder.is_folder() || moodle_name(name_of_file(folder.path))) return false;
    if (const auto answers = answer_about(folder)) return answers == FolderKind::pupils;
    const Entries entries = folder.entries();
    return !listed_in(folder).empty() || std::any_of(entries.begin(), entries.end(), [&](const Entry& entry) {
      return moodle_name(name_of_file(entry.path)) || is_known_class(entry);
    });
  }

  /// Leaves out the entries that are plainly no pupil's, such as a model answer, unless no other code would remain.
  Entries without_extras(Entries entries) {
    const auto reason_for = [&](const Entry& entry) -> std::optional<LeftOutReason> {
      if (moodle_name(name_of_file(entry.path)) || answer_about(entry)) return std::nullopt;
      if (entry.is_folder() && is_provided_folder(entry.name())) return LeftOutReason::provided;
      if (is_teacher_file(entry.name())) return LeftOutReason::teachers;
      const bool is_note =
          is_table_or_note(entry.path) && (!has_code(entry) || inspector_.of(entry.path).functions.empty());
      return is_note ? std::optional(LeftOutReason::paperwork) : std::nullopt;
    };
    const bool has_other_code = std::any_of(entries.begin(), entries.end(),
                                            [&](const Entry& entry) { return has_code(entry) && !reason_for(entry); });
    std::erase_if(entries, [&](const Entry& entry) {
      const std::optional<LeftOutReason> reason =
          joins_class_ || has_other_code || !has_code(entry) ? reason_for(entry) : std::nullopt;
      if (reason) leave_out(entry, *reason);
      return reason.has_value();
    });
    return entries;
  }

  /// Reads a folder that is a class, wraps one, or is one pupil's. If `is_class`, a doubtful folder is taken for a
  /// class.
  void read_folder(const Entry& folder, bool is_class) {
    const std::optional<FolderKind> answers = answer_about(folder);
    const Entries all = folder.entries();
    std::optional<FolderKind> kind = answers;
    if (!kind) kind = is_known_class(folder) ? FolderKind::pupils : guess_kind(folder, all, is_class);
    if (kind == FolderKind::pupil) assign(folder, Entry{});
    if (kind != FolderKind::pupils) return;

    const std::size_t provided_above = provided_.size();
    if (const std::vector<std::string> list = listed_in(folder); !list.empty()) {
      read_capytale(folder, all, list);
    } else {
      assign_entries(folder, without_extras(all), is_class || answers);
    }
    provided_.resize(provided_above);
  }

  /// Guesses from a folder's entries whether it is a pupil's or a class's. If unsure, adds a question and returns
  /// nothing.
  std::optional<FolderKind> guess_kind(const Entry& folder, Entries entries, bool is_class) {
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
    if (versions == entries.size() && versions > 0) return FolderKind::pupil;
    if (!is_project && !inspector_.has_imports_among(entries)) return FolderKind::pupils;
    const bool repeats = inspector_.repeats_a_function(entries);
    if (is_project != repeats) return is_project ? FolderKind::pupil : FolderKind::pupils;
    if (is_class) return FolderKind::pupils;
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
    // An entry that is not on the list is the teacher's attachment, unless it may be the copy of a listed pupil whose
    // name Capytale spells in a way that we cannot match.
    const bool lacks_a_spelling = std::any_of(absent.begin(), absent.end(), has_unknown_spelling);
    const auto may_be_copy = [&](const Entry& entry) {
      return lacks_a_spelling && has_code(entry) && kind_of(entry.path) == kind_of(copies.front().path) &&
             !is_teacher_file(entry.name());
    };
    for (const Entry& entry : unlisted) {
      if (may_be_copy(entry)) continue;
      const LeftOutReason attachment =
          is_teacher_file(entry.name()) ? LeftOutReason::teachers : LeftOutReason::provided;
      leave_out(entry, name_of_file(entry.path) == capytale_list_name ? LeftOutReason::paperwork : attachment);
    }
    for (const Entry& entry : unlisted) {
      if (may_be_copy(entry)) assign(entry, folder).doubts.emplace_back("class.doubt.beside_export");
    }
    for (const Entry& entry : copies) assign(entry, folder.path, entry.name(), folder.name()).origin = Origin::capytale;
    for (const std::string& name : absent) {
      Pupil& pupil = assign({}, folder.path, name, folder.name());
      pupil.origin = Origin::capytale;
      pupil.doubts.emplace_back("class.doubt.not_exported");
    }
  }

  /// Gives each entry of a class's folder to a pupil, except for entries that are classes themselves.
  void assign_entries(const Entry& folder, const Entries& entries, bool is_class) {
    const auto is_folder = [](const Entry& entry) { return entry.is_folder(); };
    const auto is_suspect = [&](const Entry& entry) { return inspector_.likely_pupils_in(entry).size() > 1; };
    const auto is_moodles = [](const Entry& entry) { return moodle_name(name_of_file(entry.path)).has_value(); };
    const auto is_known = [&](const Entry& entry) { return is_moodles(entry) || is_known_class(entry); };
    const auto coder = std::find_if(entries.begin(), entries.end(), has_code);
    // A single folder of code only wraps the class if it is alone, or looks like a class. Otherwise the documents
    // beside it are other pupils' work.
    const bool only_wraps = std::count_if(entries.begin(), entries.end(), has_code) == 1 && coder->is_folder() &&
                            !is_moodles(*coder) && std::count_if(entries.begin(), entries.end(), is_folder) == 1 &&
                            (entries.size() == 1 || is_suspect(*coder));
    const bool has_class = only_wraps || std::any_of(entries.begin(), entries.end(), is_known);
    const bool has_export = std::any_of(entries.begin(), entries.end(), is_moodles);
    const auto may_be_class = [&](const Entry& entry) { return !is_known(entry) && is_suspect(entry); };
    const bool is_doubtful = 2 * std::count_if(entries.begin(), entries.end(), may_be_class) >= std::ssize(entries);
    if (entries.size() > 1 && !only_wraps) roster_.layout.emplace(layout_key(folder.path), FolderKind::pupils);

    for (const Entry& entry : entries) {
      if (const auto moodle = moodle_name(name_of_file(entry.path))) {
        Pupil& pupil = assign(entry, "moodle " + moodle->id, moodle->shown(), moodle->id);
        pupil.origin = Origin::moodle;
        pupil.sender = {moodle->pupil, moodle->id};
      } else if (only_wraps && has_code(entry)) {
        read_folder(entry, is_class);
      } else if (is_known_class(entry)) {
        read_folder(entry, true);
      } else if (has_class && !has_code(entry) && (has_export || !entry.is_folder())) {
        leave_out(entry, LeftOutReason::outside);
      } else if (Pupil* pupil =
                     assign_unless_class(has_class || is_doubtful ? named_file_in(entry) : entry, folder, is_doubtful);
                 pupil != nullptr && has_class) {
        pupil->doubts.emplace_back("class.doubt.beside_export");
      }
    }
  }

  /// For a folder that appears only in the path of one file, as with a late copy, returns that file, so that the pupil
  /// is named after it. Returns any other entry as it is.
  [[nodiscard]] Entry named_file_in(const Entry& entry) const {
    if (entry.paths.size() != 1 || !has_code(entry)) return entry;
    const Entry file{entry.code.front(), entry.paths, entry.code};
    const bool is_in_folder = std::any_of(folders_.begin(), folders_.end(),
                                          [&](const std::string& folder) { return file.path.starts_with(folder); });
    return is_in_folder || !may_name_a_pupil(version_of(file.name()).work, "") ? entry : file;
  }

  /// Gives an entry to a pupil or, if it looks like a class, asks the teacher and returns null. `is_doubtful` means
  /// that many folders beside it look like classes, so that weaker signs are enough to ask.
  Pupil* assign_unless_class(const Entry& entry, const Entry& folder, bool is_doubtful) {
    const Entry inside = entry.is_folder() ? entry.unwrapped() : entry;
    if (!entry.is_folder() || answer_about(entry) || answer_about(inside)) return &assign(entry, folder);
    const std::vector<std::string> rivals = inspector_.likely_pupils_in(entry);
    std::vector<std::string> names;
    for (const Entry& inner : inside.entries()) {
      if (may_name_a_pupil(version_of(inner.name()).work, entry.name())) names.push_back(name_of_file(inner.path));
    }
    if (rivals.size() > 1 || (is_doubtful && !names.empty())) {
      ask(inside, "class.question.several", rivals.size() > names.size() ? rivals : names);
      return nullptr;
    }
    return &assign(entry, folder);
  }

  const Files& store_;
  FolderInspector inspector_;
  const Layout& answers_;
  bool joins_class_;
  const std::vector<std::string>& folders_;
  std::vector<std::string> provided_;  // the files that the teacher gave to all pupils of the current folder
  std::map<std::pair<std::string, std::string>, Place> places_;
  Roster roster_;
};

/// Lets a file that was named alone import the scripts that lie beside it. In a folder that holds the code of several
/// pupils, any script may be a classmate's, so none is lent there.
void lend_neighbours(const Files& store, const std::vector<std::string>& neighbours, std::vector<Pupil>& pupils) {
  std::map<std::string, std::set<const Pupil*>> owners;  // the pupils, keyed by folder
  for (const Pupil& pupil : pupils) {
    for (const std::string& path : pupil.code) owners[folder_of(path)].insert(&pupil);
  }
  std::set<std::string> spare(neighbours.begin(), neighbours.end());
  std::erase_if(spare, [&](const std::string& path) {
    return owners[folder_of(path)].size() != 1 || is_teacher_file(stem_of(path));
  });

  for (Pupil& pupil : pupils) {
    std::vector<std::string> users = pupil.code;
    for (std::size_t i = 0; i < users.size() && !spare.empty(); ++i) {
      for (const std::string& name : declared_names(store, users[i]).imports) {
        const std::string path = folder_of(users[i]) + name + ".py";
        if (spare.erase(path) == 0) continue;
        users.push_back(path);
        pupil.borrowed.push_back(path);
        if (!is_project_part(name)) pupil.doubts.push_back(Message("class.doubt.imported").with("file", name + ".py"));
      }
    }
  }
}

}  // namespace

std::vector<std::string> Pupil::files() const {
  std::vector<std::string> all = code;
  all.insert(all.end(), others.begin(), others.end());
  return all;
}

std::u32string namesake_key(const std::string& name, bool keeps_number) {
  std::u32string key = fold(keeps_number ? name : name.substr(0, name.find_last_not_of("0123456789() _-") + 1));
  std::replace_if(key.begin(), key.end(), [](char32_t joint) { return joint == '_' || joint == '-'; }, U' ');
  std::vector<std::string> words = split(encode_utf8(key), ' ');
  std::sort(words.begin(), words.end());
  key.clear();
  for (const std::string& word : words) key += decode_utf8(word) + U' ';
  return key;
}

std::string layout_key(const std::string& folder) {
  std::string key = folder.starts_with('/') ? "/" : "";
  for (const std::string& part : split(folder, '/')) {
    if (!part.empty() && part != ".") key += (key.empty() || key == "/" ? "" : "/") + part;
  }
  return key.empty() ? "." : key;
}

Roster roster_of_one(const ClassFiles& files) {
  std::set<std::string> senders;
  for (const std::string& path : files.code) {
    for (const std::string& part : split(path, '/')) {
      if (const auto sender = moodle_name(part)) senders.insert(sender->id);
    }
  }
  if (senders.size() > 1) throw Error(Message("class.not_one_pupil"));
  return {.pupils = {{.code = files.code, .others = files.skipped}}, .left_out = files.left_out};
}

Roster build_roster(const Files& store, const ClassFiles& files, const Layout& answers, bool joins_class) {
  Roster roster = RosterBuilder(store, files, answers, joins_class).finish();
  lend_neighbours(store, files.neighbours, roster.pupils);
  return roster;
}

}  // namespace mastermind::classroom
