#include "classroom/work/declared_names.hpp"

#include <algorithm>
#include <cctype>

#include "classroom/work/file_names.hpp"
#include "mastermind/text/decode.hpp"

namespace mastermind::classroom {
namespace {

bool is_name_byte(unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80; }

/// The names that follow a keyword anywhere in a text, including each name of a list such as `import a, b`.
std::set<std::string> names_after(std::string_view keyword, std::string_view text) {
  std::set<std::string> names;
  for (std::size_t at = 0; (at = text.find(keyword, at)) != std::string_view::npos; at += keyword.size()) {
    // The keyword must start a word. In a notebook's JSON, it may follow the two characters of an escaped line end.
    if (at > 0 && is_name_byte(text[at - 1]) && !text.substr(0, at).ends_with("\\n")) continue;
    for (std::string_view rest = text.substr(at + keyword.size());; rest.remove_prefix(1)) {
      rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
      const std::size_t length = std::find_if_not(rest.begin(), rest.end(), is_name_byte) - rest.begin();
      if (length > 0) names.emplace(rest.substr(0, length));
      rest.remove_prefix(length);
      if (length == 0 || !rest.starts_with(',')) break;
    }
  }
  return names;
}

}  // namespace

DeclaredNames declared_names(const Files& store, const std::string& path) {
  try {
    const std::string text = decode_file(store.read(path, max_bytes_for(path)));
    DeclaredNames declared{names_after("def ", text), names_after("import ", text)};
    declared.functions.merge(names_after("def&nbsp;", text));  // Moodle's online text may write spaces this way
    declared.imports.merge(names_after("from ", text));
    return declared;
  } catch (const Error&) {
    return {};  // grading the file will report why
  }
}

}  // namespace mastermind::classroom
