#include "classroom/gradebook/class_file.hpp"
#include "classroom/report/handback.hpp"
#include "classroom/report/page_views.hpp"
#include "classroom/report/reports.hpp"
#include "fuzzing.hpp"

/// The input is the index of a saved class. It is zipped here, since a checksum would stop nearly every change to a
/// file.
void mastermind::fuzz(std::string_view input) {
  const classroom::ZipCodecs codecs{.compose = [](std::string_view text) { return std::string(text); }};
  try {
    const std::string file = classroom::write_zip({{"mastermind-class.json", std::string(input)}});
    classroom::Gradebook book = classroom::read_class_file("a", file, codecs);
    const std::string saved = write_class_file(book);
    expect(write_class_file(classroom::read_class_file("a", saved, codecs)) == saved);
    expect(class_view(book).is_object());
    for (const classroom::PupilResult& pupil : book.result().pupils) expect(work_view(pupil).is_object());
    expect(report_json(book.result()).is_object());
    expect(!marks_table(book.result(), Language::french).empty());
    expect(!reports_archive(book.result(), Language::french).empty());
  } catch (const Error& error) {
    expect(!error.message().in(Language::french).empty());
  }
}
