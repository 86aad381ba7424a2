#include <set>

#include "classroom/base/html.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::embedded {
std::string_view report_style();
}  // namespace mastermind::embedded

namespace mastermind::classroom {
namespace {

/// What a pupil reads. It names no other pupil, and none of the teacher's doubts.
class PageWriter {
 public:
  PageWriter(const ClassMarks& marks, Language language) : marks_(marks), language_(language) {}

  [[nodiscard]] std::string article(const MarkedPupil& marked) const {
    const PupilResult& pupil = marked.result;
    std::string html =
        element("header", element("h1", as_html(pupil.name)) + element("div.mark", share(marked.mark, marks_.out_of)));
    html += element("section", opening(marked) + notes(pupil.problems)) + '\n';
    for (std::size_t i = 0; i < marks_.functions.size(); ++i) {
      html += section(pupil.functions[i], marks_.functions[i].points) + '\n';
    }
    std::string footer = notes(pupil.notes) + element("p", said(credit_rule()));
    if (!pupil.python.empty()) footer += element("p", said(Message("class.python").with("version", pupil.python)));
    return element("article", html + element("footer", footer)) + '\n';
  }

  [[nodiscard]] std::string page(const std::string& title, const std::string& articles) const {
    return html_page(as_html(title), embedded::report_style(), articles, language_);
  }

 private:
  [[nodiscard]] std::string said(const Sentence& sentence) const { return as_html(sentence.in(language_)); }

  [[nodiscard]] std::string share(double earned, double possible) const {
    return said(figure_in_words(earned)) + "&nbsp;/&nbsp;" + said(figure_in_words(possible));
  }

  [[nodiscard]] std::string opening(const MarkedPupil& marked) const {
    const PupilResult& pupil = marked.result;
    std::string text;
    if (!pupil.taken.empty()) {
      std::vector<Message> files;
      for (const std::string& path : pupil.taken) files.push_back(Message::text(own_name(path)));
      const char* praise = pupil.problems.empty() ? "class.opening.all" : "class.opening.but_error";
      text = said(Message(marked.mark < marks_.out_of ? "class.opening.some" : praise)) + ' ' +
             said(Message("class.files").with("count", files.size()).with("files", Message::all_of(files))) + ' ';
    }
    if (!pupil.doubts.empty()) text += said(Message("class.provisional"));
    return element("p", text) + element("p", said(scale_in_words(marks_)));
  }

  [[nodiscard]] std::string notes(const std::vector<Note>& all) const {
    std::string html;
    for (const Note& note : all) {
      html += element("p", said(note.text)) + (note.code.empty() ? "" : element("pre", as_html(note.code)));
    }
    return html;
  }

  [[nodiscard]] std::string headings(std::initializer_list<const char*> keys) const {
    std::string cells;
    for (const char* key : keys) cells += element("th", said(Message(key)));
    return element("tr", cells);
  }

  [[nodiscard]] std::string steps(const std::vector<TableStep>& table) const {
    if (table.empty()) return "";
    std::string rows = headings({"score.secret", "score.guess", "score.answer", "score.action"});
    for (const TableStep& step : table) {
      rows += element(step.secret.empty() ? "tr.title" : "tr",
                      element("td", as_html(step.secret)) + element("td", as_html(step.guess)) +
                          element("td", as_html(step.answer)) + element("td", said(step.action)));
    }
    return element("p", said(Message("class.by_hand"))) + element("table.steps", rows);
  }

  [[nodiscard]] std::string ranking(const std::vector<Rank>& ranks) const {
    if (ranks.empty()) return "";
    std::string rows = headings({"grade.column.average", "grade.column.max", "grade.ranking"});
    for (const Rank& rank : ranks) {
      rows += element(rank.is_pupil ? "tr.own" : "tr", element("td", said(rank.average)) +
                                                           element("td", std::to_string(rank.longest)) +
                                                           element("td", said(rank.player)));
    }
    return element("table.ranking", rows);
  }

  [[nodiscard]] std::string section(const FunctionResult& function, double points) const {
    const std::string earned = share(points * percent_of(function.credit) / 100, points);
    std::string html = element(
        "h2", element("code", as_html(function.name)) + element("span", said(function.verdict_words) + " · " + earned));
    std::string remarks;
    for (const Sentence& remark : function.remarks) remarks += (remarks.empty() ? "" : " · ") + said(remark);
    if (!remarks.empty()) html += element("p", element("i", remarks));
    std::string facts;
    for (const Fact& fact : function.facts)
      facts += element("tr", element("th", said(fact.label)) + element("td", said(fact.value)));
    if (!facts.empty()) html += element("table.facts", facts);
    return element("section", html + notes(function.notes) + steps(function.steps) + ranking(function.ranking));
  }

  const ClassMarks& marks_;
  Language language_;
};

/// A name that any system accepts for a file, and that cannot be a path.
std::string page_name(const std::string& pupil) {
  constexpr std::size_t longest = 50;
  std::u32string name = decode_utf8(printable(pupil)).substr(0, longest);
  for (char32_t& character : name) {
    if (std::u32string_view(U"/\\:*?\"<>|.").find(character) != std::u32string_view::npos) character = '_';
  }
  return name.empty() ? "_" : encode_utf8(name);
}

}  // namespace

std::vector<PupilPage> pupil_pages(const ClassMarks& marks, Language language) {
  const PageWriter writer(marks, language);
  std::vector<PupilPage> pages;
  std::set<std::u32string> used;
  for (const MarkedPupil& pupil : marks.pupils) {
    const std::string wanted = page_name(pupil.result.name);
    std::string name = wanted;
    for (int copy = 2; !used.insert(fold(name)).second; ++copy) name = wanted + '-' + std::to_string(copy);
    pages.push_back({name + ".html", writer.page(pupil.result.name, writer.article(pupil))});
  }
  return pages;
}

std::string all_pupil_pages(const ClassMarks& marks, Language language) {
  const PageWriter writer(marks, language);
  std::string articles;
  for (const MarkedPupil& pupil : marks.pupils) articles += writer.article(pupil);
  return writer.page(Message("class.reports").in(language), articles);
}

}  // namespace mastermind::classroom
