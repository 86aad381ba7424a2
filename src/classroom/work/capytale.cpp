#include "classroom/work/capytale.hpp"

#include <algorithm>

#include "classroom/work/file_names.hpp"
#include "classroom/work/program.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

std::string letters_of(std::string_view text) {
  std::string letters;
  for (const std::string& word : folded_words(text)) letters += word;
  return letters;
}

}  // namespace

std::vector<std::string> capytale_list(const Files& store, const std::string& path) {
  std::vector<std::string> names;
  try {
    for (const std::string& line : split(script_text(store.read(path, max_source_bytes)), '\n')) {
      const std::size_t start = line.find_first_not_of("0123456789/ :");
      if (start == std::string::npos || line.find('/') > start || line.find(':', start) == std::string::npos) continue;
      names.push_back(trim(line.substr(start, line.find_first_of("(:", start) - start)));
    }
  } catch (const Error&) {
    return {};
  }
  return names;
}

bool is_capytale_copy(const std::string& name, const std::string& pupil) {
  // The list may put the first name first, without showing where it ends, so any rotation of the letters matches.
  const std::string ours = letters_of(name);
  const std::string theirs = letters_of(pupil);
  return !ours.empty() && ours.size() == theirs.size() && (ours + ours).find(theirs) != std::string::npos;
}

bool has_unknown_spelling(const std::string& pupil) {
  const std::u32string folded = fold(pupil);
  return std::any_of(folded.begin(), folded.end(), [](char32_t letter) { return letter >= 0x80; });
}

}  // namespace mastermind::classroom
