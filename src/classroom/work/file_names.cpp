#include "classroom/work/file_names.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "classroom/work/files.hpp"
#include "mastermind/base/number.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

constexpr std::string_view words_for_work =
    "mastermind master mind mm tp td dm nsi projet project exercice exercise exo ex de du le la v version final "
    "py";

bool is_among(std::string_view word, std::string_view spaced_words) {
  return word.find(' ') == std::string_view::npos &&
         (' ' + std::string(spaced_words) + ' ').find(' ' + std::string(word) + ' ') != std::string::npos;
}

/// A file's extension in lower case: `txt` for `a/b.py.TXT`. Empty if there is none.
std::string ending_of(std::string_view path) {
  const std::string name = name_of_file(path);
  return name.find('.') == std::string::npos ? "" : encode_utf8(fold(name.substr(name.rfind('.') + 1)));
}

/// The rank of the version that a word of a file's name suggests, such as "draft", "v2" or "final". Later is higher.
std::optional<int> rank_of_word(std::string_view written) {
  constexpr int last = 1000;
  static const std::map<std::string_view, int> ranks{
      {"brouillon", -2}, {"draft", -2},      {"old", -2},         {"ancien", -2},      {"ancienne", -2}, {"first", -1},
      {"premiere", -1},  {"copie", -1},      {"copy", -1},        {"version", 0},      {"bis", 1},       {"new", 1},
      {"nouveau", 1},    {"nouvelle", 1},    {"final", last},     {"finale", last},    {"fini", last},   {"vf", last},
      {"last", last},    {"derniere", last}, {"definitif", last}, {"definitive", last}};
  const std::string word = encode_utf8(fold(written));
  const std::size_t digits = word.find_last_not_of(decimal_digits) + 1;
  const std::string letters = word.substr(0, digits);
  const std::optional<std::uint8_t> number = number_from_text<std::uint8_t>(word.substr(digits));
  if (letters == "v" && number) return *number;
  const auto found = ranks.find(letters);
  const bool numbers_a_pupil = found != ranks.end() && found->second < 0 && number;  // as in copie1, copie2…
  return found == ranks.end() || numbers_a_pupil ? std::nullopt : std::optional(found->second + number.value_or(0));
}

/// The key for `natural_less`: the folded name, with numbers padded to one length, and `_` and `-` read as spaces.
std::u32string sort_key(std::string_view name) {
  constexpr std::size_t longest_number = 20;
  std::u32string key;
  std::size_t digits = 0;
  for (const char32_t character : fold(name) + U' ') {
    if (character >= '0' && character <= '9') {
      ++digits;
    } else {
      if (digits > 0 && digits < longest_number) key.insert(key.size() - digits, longest_number - digits, U'0');
      digits = 0;
    }
    if (character != '\'') key += character == '_' || character == '-' ? U' ' : character;
  }
  return key;
}

}  // namespace

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char character : text) {
    if (character == separator) {
      parts.emplace_back();
    } else {
      parts.back() += character;
    }
  }
  return parts;
}

std::vector<std::string> folded_words(std::string_view text) {
  std::u32string folded = fold(text);
  const auto parts_words = [](char32_t character) { return character < 0x80 && !is_folded_letter(character); };
  std::replace_if(folded.begin(), folded.end(), parts_words, U' ');
  std::vector<std::string> words = split(encode_utf8(folded), ' ');
  std::erase(words, "");
  return words;
}

Message short_list(const std::vector<std::string>& names, std::size_t most) {
  std::vector<Message> shown;
  for (const std::string& name : names) {
    if (shown.size() < most) shown.push_back(Message::text(name));
  }
  if (names.size() > most) shown.push_back(Message("class.more").with("count", names.size() - most));
  return Message::all_of(shown);
}

std::string folder_of(std::string_view path) { return std::string(path.substr(0, path.rfind('/') + 1)); }

std::string name_of_file(std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  return std::string(path.substr(path.rfind('/') + 1));
}

std::string stem_of(std::string_view path) {
  const std::string name = name_of_file(path);
  return name.substr(0, name.rfind('.'));
}

std::string sanitized_path(std::string name) {
  std::replace(name.begin(), name.end(), '\\', '/');
  std::string path;
  for (const std::string& part : split(name, '/')) {
    if (!part.empty() && part != "." && part != "..") path += part + '/';
  }
  if (!path.empty() && !name.ends_with('/')) path.pop_back();
  return path;
}

FileKind kind_of(std::string_view path) {
  const std::string ending = path.ends_with('/') ? "" : ending_of(original_name(path));
  if (is_among(ending, "py pyw")) return FileKind::python;
  if (ending == "ipynb") return FileKind::notebook;
  return is_among(ending, "zip 7z rar tar tgz gz xz bz2") ? FileKind::archive : FileKind::other;
}

bool is_code(std::string_view path) { return kind_of(path) == FileKind::python || kind_of(path) == FileKind::notebook; }

bool may_hold_code(std::string_view path) {
  const std::string ending = ending_of(path);
  const bool is_online_text = ending == "html" && path.find("_assignsubmission_onlinetext") != std::string_view::npos;
  return is_online_text || ending.empty() || is_among(ending, "txt json");
}

bool is_code_or_data(std::string_view path) { return is_code(path) || may_hold_code(path) || path.ends_with(".csv"); }

std::string safe_file_name(std::string_view name) {
  constexpr std::size_t longest = 50;
  std::u32string safe = decode_utf8(printable(name)).substr(0, longest);
  for (char32_t& character : safe) {
    if (std::u32string_view(U"/\\:*?\"<>|").find(character) != std::u32string_view::npos) character = '_';
  }
  return safe.find_first_not_of('.') == std::u32string::npos ? "_" : encode_utf8(safe);
}

std::size_t max_bytes_for(std::string_view path) {
  return kind_of(path) == FileKind::notebook ? max_notebook_bytes : max_source_bytes;
}

bool is_left_by_a_tool(std::string_view name, bool is_environment) {
  return name.starts_with('.') ||
         is_among(name, "__pycache__ __MACOSX site-packages node_modules Thumbs.db desktop.ini") ||
         (is_environment &&
          is_among(name, "pyvenv.cfg bin Scripts lib Lib lib64 include Include share etc CACHEDIR.TAG"));
}

std::vector<std::string> parts_left_by_tools(const std::vector<std::string>& paths) {
  std::set<std::string> environments;
  for (const std::string& path : paths) {
    if (name_of_file(path) == "pyvenv.cfg") environments.insert(folder_of(path));
  }
  std::vector<std::string> parts;
  for (const std::string& path : paths) {
    std::string& part = parts.emplace_back();
    std::string folder;
    for (const std::string& name : split(path, '/')) {
      const bool is_tools = is_left_by_a_tool(name, environments.contains(folder));
      folder += name + '/';
      if (is_tools && part.empty()) part = path.substr(0, folder.size());
    }
  }
  return parts;
}

bool is_teacher_file(std::string_view name) {
  // Every meaningful word must be a teacher's, since any other may be a pupil's name, as in `solution_NAME.py`.
  std::vector<std::string> words = folded_words(name);
  std::erase_if(words, [](const std::string& word) { return is_among(word, words_for_work); });
  return !words.empty() && std::all_of(words.begin(), words.end(), [](const std::string& word) {
    return is_among(word,
                    "sujet consigne consignes enonce corrige correction bareme modele squelette prof professeur "
                    "solution statement instructions template starter teacher readme");
  });
}

bool is_provided_folder(std::string_view name) { return is_among(encode_utf8(fold(name)), "provided fourni fournis"); }

bool is_project_part(std::string_view name) { return is_among(name, "main state solver"); }

bool may_name_a_pupil(std::string_view name, std::string_view folder) {
  const std::vector<std::string> words = folded_words(name);
  std::vector<std::string> known = folded_words(folder);
  std::erase_if(known, [](const std::string& word) { return word.size() < 3; });  // drops the A of 2A
  // A name with no letters may be a pupil's number.
  if (words.empty()) return !name.empty();
  return !is_teacher_file(name) && std::any_of(words.begin(), words.end(), [&](const std::string& word) {
    return std::find(known.begin(), known.end(), word) == known.end() && !is_among(word, words_for_work) &&
           !is_project_part(word) &&
           !is_among(
               word,
               "mon my jeu game code programme program script essai test tests try attempt rendu devoir travail work "
               "partie part etape step question untitled sans titre notebook backup sauvegarde src fonctions "
               "functions outils tools utils solveur rapport report notes first second premier deuxieme autre other "
               "old new ancien nouveau brouillon draft");
  });
}

bool is_table_or_note(std::string_view path) {
  return !path.ends_with('/') && is_among(ending_of(path), "csv xls xlsx ods md json cfg toml mmclass");
}

std::optional<MoodleName> moodle_name(std::string_view name) {
  constexpr std::string_view mark = "_assignsubmission_";
  const std::size_t end = name.find(mark);
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view sender = name.substr(0, end);
  const std::size_t joint = sender.find_last_not_of(decimal_digits);
  const bool has_id = joint != std::string_view::npos && sender[joint] == '_';
  const std::size_t after_plugin = name.find('_', end + mark.size());  // the plugin is `file` or `onlinetext`
  std::string pupil(has_id ? sender.substr(0, joint) : sender);
  // Moodle escapes a group's name for HTML, and then removes the `&` of each `&amp;`.
  for (std::size_t at = pupil.find("amp;"); at != std::string::npos; at = pupil.find("amp;", at))
    pupil.replace(at, 4, "&");
  return MoodleName{pupil, has_id ? std::string(sender.substr(joint + 1)) : "",
                    after_plugin == std::string_view::npos ? "" : std::string(name.substr(after_plugin + 1))};
}

std::string original_name(std::string_view path) {
  std::string name = name_of_file(path);
  if (const auto moodle = moodle_name(name); moodle && !moodle->file.empty()) name = moodle->file;
  const bool has_two_endings =
      is_among(ending_of(name), "txt json gz xz bz2") && is_among(ending_of(stem_of(name)), "py ipynb tar");
  return has_two_endings ? stem_of(name) : name;
}

Version version_of(std::string_view stem) {
  constexpr std::string_view joints = " _-.()";
  Version version{std::string(stem)};
  while (!version.work.empty()) {
    const std::string_view words = std::string_view(version.work).substr(0, version.work.find_last_not_of(joints) + 1);
    const std::size_t start = words.find_last_of(joints) + 1;
    const std::optional<int> rank = rank_of_word(words.substr(start));
    if (!rank) break;
    version.rank += *rank;
    version.work.resize(words.substr(0, start).find_last_not_of(joints) + 1);
  }
  return version;
}

bool natural_less(std::string_view a, std::string_view b) {
  return std::pair(sort_key(a), a) < std::pair(sort_key(b), b);
}

}  // namespace mastermind::classroom
