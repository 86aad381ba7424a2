#include <algorithm>
#include <map>
#include <set>

#include "classroom/moodle/grading_sheet.hpp"
#include "classroom/moodle/names.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

using SenderPlaces = std::vector<std::size_t>;

std::optional<std::size_t> sole_sender(const SenderPlaces& places) {
  return places.size() == 1 ? std::optional(places[0]) : std::nullopt;
}

/// Finds each group's sender by name, since a worksheet has no group's ID. Case and accents count only where they tell
/// two groups apart, and a name that could be either of two groups' is given to neither.
std::map<std::string, std::optional<std::size_t>> senders_of_groups(const std::set<std::string>& groups,
                                                                    const std::vector<MoodleName>& senders) {
  struct Namesakes {
    std::size_t groups = 0;
    SenderPlaces senders;
  };
  std::map<std::string, Namesakes> exact;
  std::map<std::u32string, Namesakes> loose;
  for (const std::string& group : groups) {
    ++exact[moodle::name_key(group)].groups;
    ++loose[fold(moodle::name_key(group))].groups;
  }
  for (std::size_t place = 0; place < senders.size(); ++place) {
    exact[moodle::name_key(senders[place].pupil)].senders.push_back(place);
    loose[fold(moodle::name_key(senders[place].pupil))].senders.push_back(place);
  }
  std::map<std::string, std::optional<std::size_t>> found;
  for (const std::string& group : groups) {
    const std::string key = moodle::name_key(group);
    const Namesakes& namesakes = exact[key].senders.empty() ? loose[fold(key)] : exact[key];
    if (namesakes.groups == 1) found[group] = sole_sender(namesakes.senders);
  }
  return found;
}

}  // namespace

MoodleName GradingSheet::sender_of(std::size_t row) const {
  const Participant& participant = participants_.at(row);
  if (!is_by_groups()) return {rows_[row].person, participant.number, ""};
  // In group work Moodle would take a participant's number for a group's ID, and hand a report to that group.
  return {participant.group.empty() ? rows_[row].person + " (" + participant.number + ')' : participant.group, "", ""};
}

/// Whether a sender whose ID is this row's number is that participant, and not a group or somebody on another site.
bool GradingSheet::is_own_work(std::size_t row, const MoodleName& sender) const {
  const std::string& person = rows_[row].person;
  if (is_by_groups()) {
    const std::optional<std::string> member = moodle::member_name(sender.pupil, participants_[row].group);
    return member && moodle::may_be_same_person(*member, person);
  }
  // A name that the worksheet cannot confirm may be a group's.
  return person == MoodleName::anonymous ? sender.pupil == person : moodle::may_be_same_person(sender.pupil, person);
}

std::vector<std::optional<std::size_t>> GradingSheet::match(const std::vector<MoodleName>& senders) const {
  std::set<std::string> groups;
  std::set<std::string> group_keys;
  for (std::size_t row = 0; is_by_groups() && row < rows_.size(); ++row) {
    groups.insert(sender_of(row).pupil);
    group_keys.insert(moodle::name_key(sender_of(row).pupil));
  }
  auto by_group = senders_of_groups(groups, senders);
  std::map<std::string, SenderPlaces> by_number;
  for (std::size_t place = 0; place < senders.size(); ++place) {
    if (!group_keys.contains(moodle::name_key(senders[place].pupil))) by_number[senders[place].id].push_back(place);
  }

  std::vector<std::optional<std::size_t>> matches;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    SenderPlaces own = by_number[participants_[row].number];
    std::erase_if(own, [&](std::size_t place) { return !is_own_work(row, senders[place]); });
    matches.push_back(own.empty() ? by_group[sender_of(row).pupil] : sole_sender(own));
  }

  // Where the names confirm most of the numbers, the worksheet is this archive's, and a name that differs was changed.
  std::map<std::size_t, std::size_t> renamed;
  for (std::size_t row = 0; row < rows_.size() && !is_by_groups(); ++row) {
    const std::optional<std::size_t> sender = sole_sender(by_number[participants_[row].number]);
    if (sender && !matches[row] && rows_[row].person != MoodleName::anonymous) renamed[row] = *sender;
  }
  if (std::count_if(matches.begin(), matches.end(), [](const auto& one) { return one.has_value(); }) >
      std::ssize(renamed)) {
    for (const auto& [row, sender] : renamed) matches[row] = sender;
  }
  return matches;
}

}  // namespace mastermind::classroom
