#include "classroom/game/forms.hpp"

#include <algorithm>
#include <set>

#include "mastermind/base/utf8.hpp"

namespace mastermind::classroom {
namespace {

Words numbers_from(std::size_t first, std::size_t count) {
  Words numbers;
  while (numbers.size() < count) numbers.push_back(std::to_string(first + numbers.size()));
  return numbers;
}

/// The rows that may list the colours in some spelling: the exercise's, the program's, their initials, and numbers.
std::vector<Words> palettes_among(const Variables& variables, const Palette& palette, std::size_t pegs) {
  std::vector<Words> rows;
  const auto add = [&](const Words& row) {
    const bool is_new = std::find(rows.begin(), rows.end(), row) == rows.end();
    const bool fits = is_new && row.size() > pegs && std::set(row.begin(), row.end()).size() == row.size();
    if (fits) rows.push_back(row);
  };
  for (const auto& variable : variables) add(variable.second);
  add(palette);
  for (const Words& row : std::vector(rows)) {
    add(numbers_from(1, row.size()));
    add(numbers_from(0, row.size()));
    for (const std::size_t length : {1, 2, 3}) {
      Words initials;
      for (const std::string& word : row) initials.push_back(encode_utf8(decode_utf8(word).substr(0, length)));
      add(initials);
    }
  }
  return rows;
}

}  // namespace

Words Form::spelt(const Words& code) const {
  Words pegs;
  for (const std::string& peg : code) pegs.push_back(spelling.contains(peg) ? spelling.at(peg) : peg);
  return pegs;
}

Words Form::lines(const Words& code) const {
  Words typed = spelt(code);
  if (separator != "\n") {
    std::string line;
    for (const std::string& peg : typed) {
      line += (&peg == typed.data() ? "" : separator) + (is_python_list ? '\'' + peg + '\'' : peg);
    }
    typed = {is_python_list ? '[' + line + ']' : line};
  }
  typed.insert(typed.end(), confirmation.begin(), confirmation.end());
  return typed;
}

std::vector<Form> plain_forms(const Words& code) {
  std::vector<Form> forms{{" "}, {"\n"}, {","}, {", "}, {"-"}, {";"}, {"/"}, {" - "}, {", ", true}};
  const bool is_short = std::all_of(code.begin(), code.end(), [](const std::string& peg) { return peg.size() == 1; });
  if (is_short) forms.insert(forms.begin(), Form{""});
  return forms;
}

std::vector<Form> rarer_forms(const Words& code, const Variables& variables, const Palette& palette) {
  constexpr std::size_t likely_layouts = 4;
  std::vector<Form> forms;
  std::set<Words> tried{code};
  const auto add = [&](const Form& model) {
    std::vector<Form> layouts = plain_forms(model.spelt(code));
    layouts.resize(likely_layouts);
    for (const Form& layout : layouts) forms.push_back({layout.separator, false, model.spelling, model.confirmation});
  };
  const std::vector<Words> rows = palettes_among(variables, palette, code.size());
  for (const Words& held : rows) {
    const auto is_listed = [&](const std::string& peg) { return std::count(held.begin(), held.end(), peg) > 0; };
    if (!std::all_of(code.begin(), code.end(), is_listed)) continue;
    for (const Words& typed : rows) {
      if (typed.size() != held.size()) continue;
      Form form;
      for (std::size_t color = 0; color < held.size(); ++color) form.spelling[held[color]] = typed[color];
      if (tried.insert(form.spelt(code)).second) add(form);
    }
  }
  for (const char* yes : {"o", "oui", ""}) add({.confirmation = {yes}});
  return forms;
}

}  // namespace mastermind::classroom
