#include "classroom/report/handback.hpp"

#include <algorithm>

#include "classroom/moodle/senders.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/work/zip.hpp"

namespace mastermind::classroom {
namespace {

/// Adds a sentence that names some pupils, if there are any.
void name_pupils(std::vector<Message>& notes, const char* key, const std::vector<std::string>& names,
                 std::size_t most_named = 40) {
  if (!names.empty())
    notes.push_back(Message(key).with("count", names.size()).with("pupils", short_list(names, most_named)));
}

template <typename Wanted>
std::vector<std::string> names_of_those(const ClassResult& result, const Wanted& is_wanted) {
  std::vector<std::string> names;
  for (const PupilResult& pupil : result.pupils) {
    if (is_wanted(pupil)) names.push_back(pupil.name);
  }
  return names;
}

bool has_row(const ClassResult& result, const PupilResult& pupil) {
  const auto place = static_cast<std::size_t>(&pupil - result.pupils.data());
  return std::count(result.row_owners.begin(), result.row_owners.end(), place) > 0;
}

RowMarks row_marks(const ClassResult& result) {
  RowMarks marks;
  for (const std::optional<std::size_t>& owner : result.row_owners) {
    const std::optional<double> total = owner ? result.pupils[*owner].mark.total : std::nullopt;
    marks.push_back(total ? std::optional(*total / result.summary.out_of) : std::nullopt);
  }
  return marks;
}

/// Where Moodle finds this pupil's report. If the worksheet gives their number to somebody else, it is not used.
std::optional<std::string> moodle_path(const ClassResult& result, const PupilResult& pupil, Language language) {
  if (!pupil.sender) return std::nullopt;
  for (std::size_t row = 0; row < result.row_owners.size(); ++row) {
    const Participant& listed = result.sheet->participants()[row];
    if (listed.number == pupil.sender->id && listed.group.empty() && !has_row(result, pupil)) return std::nullopt;
  }
  return feedback_path(*pupil.sender, Message("gradebook.report.file").in(language));
}

/// French lists write the surname in capitals. Returns the name with that first, or nothing if no word stands out so.
std::optional<std::string> surname_first(const std::string& name) {
  std::string surname;
  std::string rest;
  for (const std::string& word : split(name, ' ')) {
    const auto has = [&](char first, char last) {
      return std::any_of(word.begin(), word.end(), [&](char byte) { return byte >= first && byte <= last; });
    };
    const bool is_in_capitals = word.size() > 1 && has('A', 'Z') && !has('a', 'z') && !word.ends_with('.');
    (is_in_capitals ? surname : rest) += word + ' ';
  }
  return surname.empty() || rest.empty() ? std::nullopt : std::optional(surname + ' ' + rest);
}

}  // namespace

bool is_from_moodle(const ClassResult& result) {
  return std::any_of(result.pupils.begin(), result.pupils.end(),
                     [](const auto& pupil) { return pupil.sender.has_value(); });
}

std::vector<Message> handback_warnings(const ClassResult& result) {
  const auto lacks_criterion = [](const PupilResult& pupil) {
    return std::any_of(pupil.mark.doubts.begin(), pupil.mark.doubts.end(),
                       [](const Doubt& doubt) { return doubt.state == Doubt::State::owed; });
  };
  constexpr std::size_t most_named = 5;
  std::vector<Message> warnings;
  name_pupils(warnings, "gradebook.back.criteria", names_of_those(result, lacks_criterion), most_named);
  name_pupils(
      warnings, "gradebook.back.unchecked",
      names_of_those(result, [&](const auto& pupil) { return pupil.mark.needs_check() && !lacks_criterion(pupil); }),
      most_named);
  return warnings;
}

std::string filled_sheet(const ClassResult& result) {
  if (!result.sheet) throw Error(Message("gradebook.no_sheet"));
  return result.sheet->filled(row_marks(result));
}

std::vector<Message> sheet_notes(const ClassResult& result) {
  if (!result.sheet)
    return is_from_moodle(result) ? std::vector{Message("moodle.how.get_sheet")} : std::vector<Message>();
  const RowMarks marks = row_marks(result);
  std::vector<Message> notes = result.sheet->advice(marks);
  std::vector<std::string> without_work;
  std::vector<std::string> absent;
  for (std::size_t row = 0; row < marks.size(); ++row) {
    const std::optional<std::size_t>& owner = result.row_owners[row];
    const MoodleName listed = result.sheet->sender_of(row);
    if (owner && !listed.id.empty() && !is_same_sender(listed, result.pupils[*owner].sender.value_or(listed))) {
      notes.push_back(
          Message("gradebook.back.renamed").with("name", result.pupils[*owner].name).with("row", listed.pupil));
    }
    const bool is_absent = owner && result.pupils[*owner].review.absence;
    if (!marks[row]) (is_absent ? absent : without_work).push_back(result.sheet->participants()[row].name);
  }
  name_pupils(notes, "gradebook.back.no_work", without_work);
  name_pupils(notes, "gradebook.back.absent", absent);
  name_pupils(notes, "gradebook.back.no_row",
              names_of_those(result, [&](const PupilResult& pupil) { return !has_row(result, pupil); }));
  return notes;
}

std::string reports_archive(const ClassResult& result, Language language) {
  ZipContents files;
  for (PupilPage& page : pupil_pages(result, language)) {
    files.emplace_back(moodle_path(result, *page.pupil, language).value_or(page.file), std::move(page.html));
  }
  return write_zip(files);
}

std::vector<Message> reports_notes(const ClassResult& result) {
  if (!is_from_moodle(result)) return {};
  std::vector<Message> notes{Message("moodle.how.reports")};
  name_pupils(notes, "gradebook.back.unreached", names_of_those(result, [&](const PupilResult& pupil) {
                return has_report(pupil) && !moodle_path(result, pupil, Language::english);
              }));
  return notes;
}

MarkColumn mark_column(const ClassResult& result) {
  std::vector<std::pair<std::optional<std::string>, MarkColumn::Row>> rows;  // each after the key that sorts it
  for (std::size_t row = 0; row < result.row_owners.size(); ++row) {
    const Participant& listed = result.sheet->participants()[row];
    const std::optional<std::size_t>& owner = result.row_owners[row];
    const auto is_namesake = [&](const Participant& other) { return &other != &listed && other.name == listed.name; };
    const bool has_namesake =
        std::any_of(result.sheet->participants().begin(), result.sheet->participants().end(), is_namesake);
    rows.push_back({listed.surname.empty() ? surname_first(listed.name) : listed.surname + "  " + listed.name,
                    {has_namesake ? listed.name + " (" + listed.number + ')' : listed.name,
                     owner ? result.pupils[*owner].mark.total : std::nullopt}});
  }
  for (const PupilResult& pupil : result.pupils) {
    if (has_row(result, pupil)) continue;
    // Capytale names each file by the surname and then the first name.
    const auto as_given = pupil.origin == Origin::capytale ? std::optional(pupil.name) : std::nullopt;
    const std::optional<std::string> key = surname_first(pupil.name);
    rows.push_back({key ? key : as_given, {pupil.name, pupil.mark.total}});
  }
  std::vector<std::string> unknown;
  for (const auto& [key, row] : rows) {
    if (!key) unknown.push_back(row.name);
  }
  MarkColumn column{Message(result.sheet ? "gradebook.order.sheet" : "gradebook.order.name"), {}};
  if (2 * unknown.size() < rows.size()) {
    std::stable_sort(rows.begin(), rows.end(), [](const auto& a, const auto& b) {
      return natural_less(a.first.value_or(a.second.name), b.first.value_or(b.second.name));
    });
    column.order = Message(unknown.empty() ? "gradebook.order.surname" : "gradebook.order.mostly")
                       .with("pupils", short_list(unknown));
  }
  for (auto& [key, row] : rows) column.rows.push_back(std::move(row));
  return column;
}

}  // namespace mastermind::classroom
