#include "cli/grade/open_class.hpp"

#include <utility>

#include "classroom/work/archive.hpp"
#include "cli/grade/class_files.hpp"
#include "cli/grade/entries.hpp"
#include "cli/grade/options.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"
#include "terminal/interrupt.hpp"

namespace mastermind::cli {
namespace {

classroom::Roster settled_roster(const classroom::Delivery& delivery, const classroom::Layout& answers,
                                 bool joins_class) {
  classroom::Roster roster = build_roster(*delivery.store, delivery.files, answers, joins_class);
  for (const classroom::Question& question : roster.questions) print_line(question.words, Stream::err);
  if (!roster.questions.empty()) throw Error(Message("grade.answer").with("folder", roster.questions.front().folder));
  return roster;
}

}  // namespace

ClassOperands class_operands(const Arguments& arguments) {
  ClassOperands operands;
  for (const std::string& path : arguments.operands()) {
    if (!is_saved_class(path)) {
      operands.work.push_back(path);
    } else if (std::exchange(operands.saved, path)) {
      throw Error(Message("gradebook.one_at_a_time"));
    }
  }
  return operands;
}

classroom::Gradebook open_class(const Arguments& arguments, const ClassOperands& operands) {
  classroom::Gradebook book = operands.saved ? read_saved_class(*operands.saved) : classroom::Gradebook({});
  if (arguments.has("rerun") && !operands.saved) throw Error(Message("grade.rerun_unsaved"));
  if (arguments.has("rerun")) book.forget_results();
  book.set_settings(chosen_run_settings(arguments, book.contents().settings));
  book.set_scale(chosen_scale(arguments, book.contents().scale));
  return book;
}

void add_to_class(classroom::Gradebook& book, const Arguments& arguments, const ClassOperands& operands,
                  OutputFiles& outputs) {
  static const DiskFiles disk;
  const classroom::Layout answers = chosen_layout(arguments);
  const auto store = std::make_shared<classroom::MemoryFiles>(&disk);
  classroom::Delivery delivery{store, find_class_files(operands.work), {}};
  outputs.set_aside(delivery.files);
  if (!operands.work.empty()) {
    const std::optional<int> owner = operands.saved ? chosen_pupil(arguments, book) : std::nullopt;
    delivery.files = unpack_archives(*store, delivery.files, system_zip_codecs(), {.stop = interrupted});
    delivery.roster =
        owner ? roster_of_one(delivery.files) : settled_roster(delivery, answers, operands.saved.has_value());
    for (const Message& news : book.add_work(delivery, classroom::title_of(operands.work), owner))
      print_line(news, Stream::err);
  }
  for (const auto& [folder, kind] : answers) {
    if (!delivery.roster.layout.contains(folder)) {
      throw Error(Message("grade.unknown_folder").with("option", name_of(kind)).with("folder", folder));
    }
  }
  outputs.protect_pupils_files(*store, delivery.files, answers);
  if (const auto sheet = arguments.text("moodle")) {
    book.set_sheet(classroom::name_of_file(*sheet), read_file(*sheet, classroom::max_grading_sheet_bytes));
  }
}

}  // namespace mastermind::cli
