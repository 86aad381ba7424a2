#include "cli/grade/entries.hpp"

#include <algorithm>

#include "cli/grade/options.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::cli {
namespace {

bool yes_or_no(const std::string& name, const std::string& typed) {
  const std::u32string answer = fold(typed);
  if (answer == U"yes" || answer == U"oui") return true;
  if (answer == U"no" || answer == U"non") return false;
  throw Error(Message("grade.yes_or_no").with("name", name));
}

void set_points(classroom::Gradebook& book, int id, const std::string& name, const std::string& value) {
  const classroom::ClassSummary& summary = book.result().summary;
  std::vector<Message> known{Message::text("mark"), Message::text("absent"), Message::text("checked")};
  for (const classroom::MarkedFunction& function : summary.functions) {
    known.push_back(Message::text(function.name));
    if (fold(function.name) != fold(name)) continue;
    book.set_points(id, name, value);
    return;
  }
  for (const classroom::Criterion& criterion : summary.criteria) {
    known.push_back(Message::text(criterion.name));
    if (fold(criterion.name) != fold(name)) continue;
    book.set_criterion(id, criterion.id, value);
    return;
  }
  throw Error(Message("grade.unknown_entry").with("name", excerpt(name)).with("known", Message::one_of(known)));
}

void set_entry(classroom::Gradebook& book, int id, const std::string& name, const std::string& value) {
  if (name == "mark") {
    book.set_mark(id, value);
  } else if (name == "absent") {
    book.set_absent(id, yes_or_no(name, value));
  } else if (name == "checked") {
    const bool is_ticked = yes_or_no(name, value);
    const std::vector<classroom::Doubt> doubts = book.result_of(id).mark.doubts;  // each tick marks the class again
    for (const classroom::Doubt& doubt : doubts) book.tick(id, doubt.id, is_ticked);
  } else {
    set_points(book, id, name, value);
  }
}

}  // namespace

std::optional<int> chosen_pupil(const Arguments& arguments, const classroom::Gradebook& book) {
  const std::optional<std::string> typed = arguments.text("for");
  if (!typed) return std::nullopt;
  std::vector<std::string> names;
  int id = 0;
  for (const classroom::ListedPupil& pupil : book.contents().list.pupils) {
    if (pupil.name == *typed) return pupil.id;
    if (*typed == everyone || !is_named_by(*typed, pupil.name)) continue;
    names.push_back(pupil.name);
    id = pupil.id;
  }
  if (names.size() == 1) return id;
  const Message refusal(names.empty() ? "grade.unknown_for" : "grade.ambiguous_for");
  throw Error(refusal.with("name", excerpt(*typed)).with("pupils", classroom::short_list(names)));
}

void give_files(const Arguments& arguments, classroom::Gradebook& book, bool adds_copy) {
  const std::optional<int> id = chosen_pupil(arguments, book);
  if (id && !adds_copy && !arguments.has("set") && !arguments.has("comment") && !arguments.has("give")) {
    throw Error(Message("cli.needs").with("option", "for").with("needed", "--set"));
  }
  for (const char* option : {"set", "comment", "give"}) {
    if (arguments.has(option) && !id) throw Error(Message("cli.needs").with("option", option).with("needed", "--for"));
  }
  for (const std::string& path : arguments.texts("give")) book.give(path, id);
}

void enter_review(const Arguments& arguments, classroom::Gradebook& book) {
  const std::optional<int> id = chosen_pupil(arguments, book);
  if (!id) return;
  for (const auto& [name, value] : named_values(arguments, "set")) set_entry(book, *id, name, value);
  if (const auto comment = arguments.text("comment")) book.set_comment(*id, *comment);
}

}  // namespace mastermind::cli
