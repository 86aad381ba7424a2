#include "classroom/moodle/senders.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "classroom/moodle/names.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

/// Puts spaces for the characters of `unwanted`, and for those that Windows or Moodle refuses in a file's name.
std::string fit_for_zip(std::string_view name, std::u32string_view unwanted, std::size_t max_characters) {
  const std::u32string refused = U"<>:\"/\\|?*" + std::u32string(unwanted);
  std::u32string characters = decode_utf8(name).substr(0, max_characters);
  const auto is_refused = [&](char32_t character) {
    return is_control(character) || refused.find(character) != std::u32string::npos;
  };
  std::replace_if(characters.begin(), characters.end(), is_refused, U' ');
  return trim(encode_utf8(characters));
}

}  // namespace

bool is_same_sender(const MoodleName& a, const MoodleName& b) {
  if (a.id.empty() || b.id.empty()) return moodle::name_key(a.pupil) == moodle::name_key(b.pupil);
  return a.id == b.id && moodle::may_be_same_person(a.pupil, b.pupil);
}

std::optional<std::string> feedback_path(const MoodleName& sender, const std::string& file) {
  // Moodle reads only the ID, after the first `_`. Windows takes a name that starts like `Aux.` for a device's.
  const std::string name = fit_for_zip(sender.pupil, U"_.", 60);
  std::string leaf = fit_for_zip(file, U"", std::u32string::npos);
  leaf.erase(0, leaf.find_first_not_of(".~ "));  // Moodle ignores hidden files
  leaf.erase(leaf.find_last_not_of(". ") + 1);
  if (sender.id.empty() || sender.id.find_first_not_of("0123456789") != std::string::npos || leaf.empty())
    return std::nullopt;
  return name + '_' + sender.id + "_assignsubmission_file_/" + leaf;
}

}  // namespace mastermind::classroom
