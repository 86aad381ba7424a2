#include "classroom/moodle/grading_sheet.hpp"
#include "classroom/moodle/senders.hpp"
#include "fuzzing.hpp"

/// The input is Moodle's grading worksheet. Whatever is accepted must be filled in as a worksheet of the same people.
void mastermind::fuzz(std::string_view input) {
  const bool is_recognised = classroom::GradingSheet::is_recognised(std::string(input));
  const classroom::GradingSheet sheet("in.csv", std::string(input));
  expect(is_recognised);

  const std::size_t rows = sheet.participants().size();
  classroom::RowMarks marks(rows);
  for (std::size_t row = 0; row < rows; row += 2) marks[row] = static_cast<double>(row % 7) / 6;
  for (const Message& sentence : sheet.advice(marks)) {
    expect(printable(sentence.in(Language::french)) == sentence.in(Language::french));
  }

  std::vector<classroom::MoodleName> senders;
  for (std::size_t row = 0; row < rows; ++row) senders.push_back(sheet.sender_of(row));
  const auto matches = sheet.match(senders);
  for (std::size_t row = 0; row < rows; ++row) {
    expect(matches[row].value_or(row) == row);
    if (const auto path = classroom::feedback_path(senders[row], "a.html")) {
      expect(classroom::split(*path, '_')[1] == sheet.participants()[row].number);
      expect(classroom::sanitized_path(*path) == *path);
    }
  }

  expect_no_refusal([&] {
    const std::string filled = sheet.filled(marks);
    const classroom::GradingSheet copy("out.csv", filled);
    expect(copy.participants().size() == rows && copy.filled(classroom::RowMarks(rows)) == filled);
    for (std::size_t row = 0; row < rows; ++row) {
      expect(copy.participants()[row].number == sheet.participants()[row].number);
      expect(copy.participants()[row].name == sheet.participants()[row].name);
    }
  });
}
