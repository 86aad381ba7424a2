#include <algorithm>
#include <set>

#include "classroom/base/html.hpp"
#include "classroom/marks/words.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::embedded {
std::string_view report_style();
}  // namespace mastermind::embedded

namespace mastermind::classroom {
namespace {

/// Writes a pupil's report in HTML. It names no other pupil, and shows none of the teacher's doubts.
class PageWriter {
 public:
  PageWriter(const ClassSummary& summary, Language language) : summary_(summary), language_(language) {}

  [[nodiscard]] std::string article(const PupilResult& pupil) const {
    const Message no_mark(pupil.review.absence ? "gradebook.absent" : "gradebook.no_mark");
    const std::string total = pupil.mark.total ? share(*pupil.mark.total, summary_.out_of) : html_of(no_mark);
    std::string html = element("header", element("h1", as_html(pupil.name)) + element("div.mark", total));
    if (pupil.review.comment) {
      html += element("section", element("h2", html_of(Message("gradebook.report.comment"))) +
                                     element("p.comment", as_html(pupil.review.comment->text)));
    }
    if (pupil.review.absence) return element("article", html) + '\n';
    html += element("section", opening(pupil) + notes(pupil.problems)) + '\n';
    html += marked_parts(pupil);
    std::string footer = notes(pupil.notes) + element("p", html_of(scale_in_words(summary_))) +
                         element("p", html_of(credit_rule(summary_)));
    if (!pupil.python.empty()) footer += element("p", html_of(Message("class.python").with("version", pupil.python)));
    return element("article", html + element("footer", footer)) + '\n';
  }

  [[nodiscard]] std::string page(const std::string& title, const std::string& articles) const {
    return html_page(as_html(title), embedded::report_style(), articles, language_);
  }

 private:
  [[nodiscard]] std::string html_of(const Message& sentence) const { return as_html(sentence.in(language_)); }

  [[nodiscard]] std::string share(double earned, double possible) const {
    return html_of(figure_in_words(earned)) + "&nbsp;/&nbsp;" + html_of(figure_in_words(possible));
  }

  /// What to tell a pupil who has nothing left to mend in what is marked.
  [[nodiscard]] Message praise(const PupilResult& pupil) const {
    const auto is_unsure = [](const FunctionMark& mark) { return mark.credit == Credit::unsure && !mark.by_hand; };
    const auto is_short = [](const FunctionMark& mark) { return mark.percent < 100; };
    if (!pupil.problems.empty()) return Message("class.opening.but_error");
    if (std::any_of(pupil.mark.functions.begin(), pupil.mark.functions.end(), is_unsure)) {
      return Message("class.opening.unsure");
    }
    if (std::any_of(pupil.mark.functions.begin(), pupil.mark.functions.end(), is_short))
      return Message("class.opening.some");
    return Message(marks_game(summary_) ? "class.opening.with_game" : "class.opening.all");
  }

  [[nodiscard]] std::string opening(const PupilResult& pupil) const {
    const std::optional<Message> next = next_step(pupil);
    std::string text;
    if (!pupil.taken.empty()) {
      std::vector<Message> files;
      for (const std::string& path : pupil.taken) files.push_back(Message::text(original_name(path)));
      // The teacher may have seen what the checks did not.
      if (!next && !pupil.mark.by_hand && pupil.review.functions.empty()) text = html_of(praise(pupil)) + ' ';
      text += html_of(Message("class.files").with("count", files.size()).with("files", Message::all_of(files))) + ' ';
    }
    if (pupil.mark.by_hand) text += html_of(Message("gradebook.report.mark")) + ' ';
    if (pupil.mark.total && !pupil.mark.own_doubts().empty()) text += html_of(Message("class.provisional"));
    return (next ? element("p.next", html_of(*next)) : "") + element("p", text);
  }

  /// A section for each function and each criterion.
  [[nodiscard]] std::string marked_parts(const PupilResult& pupil) const {
    std::string html;
    for (std::size_t i = 0; i < summary_.functions.size(); ++i) {
      const FunctionMark& mark = pupil.mark.functions[i];
      if (!pupil.has_work() && !mark.by_hand) continue;
      // Beside a final mark given by hand, the grader's points would tell the mark that the teacher turned down.
      const bool shows_points = mark.by_hand || !pupil.mark.by_hand;
      const std::string points = shows_points ? " · " + share(mark.points, summary_.functions[i].points) : "";
      const ChosenFunction& function = pupil.function(mark.name);
      if (function.result.verdict == Verdict::unsure && (mark.by_hand || pupil.mark.own_doubts().empty())) {
        html += element("section", heading(mark, html_of(Message("gradebook.report.judged")) + points)) + '\n';
      } else {
        html += section(function, mark, points) + '\n';
      }
    }
    for (std::size_t i = 0; i < summary_.criteria.size(); ++i) {
      const Criterion& criterion = summary_.criteria[i];
      const std::optional<double>& points = pupil.mark.criteria[i];
      const std::string outcome = points ? share(*points, criterion.points) : html_of(Message("gradebook.no_mark"));
      html += element("section", element("h2", as_html(criterion.name) + element("span", outcome))) + '\n';
    }
    return html;
  }

  [[nodiscard]] std::string notes(const std::vector<Note>& all) const {
    std::string html;
    for (const Note& note : all) {
      html += element("p", html_of(note.text)) + (note.code.empty() ? "" : element("pre", as_html(note.code)));
    }
    return html;
  }

  [[nodiscard]] std::string headings(std::initializer_list<const char*> keys) const {
    std::string cells;
    for (const char* key : keys) cells += element("th", html_of(Message(key)));
    return element("tr", cells);
  }

  [[nodiscard]] std::string steps(const std::vector<StepRow>& table) const {
    if (table.empty()) return "";
    std::string rows = headings({"score.secret", "score.guess", "score.answer", "score.action"});
    for (const StepRow& step : table) {
      rows += element(step.secret.empty() ? "tr.title" : "tr",
                      element("td", as_html(step.secret)) + element("td", as_html(step.guess)) +
                          element("td", as_html(step.answer)) + element("td", html_of(step.action)));
    }
    return element("p", html_of(Message("class.by_hand"))) + element("table.steps", rows);
  }

  [[nodiscard]] std::string transcript(const FunctionResult& function) const {
    if (function.transcript.empty() || function.is_empty) return "";
    const auto lines = [](const std::vector<Exchange>& all) {
      std::string html;
      for (const Exchange& line : all) {
        html += as_html(line.printed) + (line.typed ? element("kbd", as_html(*line.typed)) : "") + '\n';
      }
      return html;
    };
    const ShownTranscript shown = shown_transcript(function);
    const std::string gap = shown.gap ? element("i", html_of(*shown.gap)) + '\n' : "";
    return element("p", html_of(transcript_label(function))) +
           element("pre.transcript", lines(shown.start) + gap + lines(shown.end));
  }

  [[nodiscard]] std::string ranking(const std::vector<RankingRow>& ranks) const {
    if (ranks.empty()) return "";
    std::string rows = headings({"grade.column.average", "grade.column.max", "grade.ranking"});
    for (const RankingRow& rank : ranks) {
      rows += element(rank.is_pupil ? "tr.own" : "tr", element("td", html_of(rank.average)) +
                                                           element("td", std::to_string(rank.longest)) +
                                                           element("td", html_of(rank.player)));
    }
    return element("table.ranking", rows);
  }

  [[nodiscard]] std::string heading(const FunctionMark& mark, const std::string& outcome) const {
    return element("h2", element("code", html_of(name_in_words(mark.name))) + element("span", outcome));
  }

  [[nodiscard]] std::string section(const ChosenFunction& function, const FunctionMark& mark,
                                    const std::string& points) const {
    const FunctionComments comments = comments_on(function, mark.credited_with);
    const Verdict verdict = function.result.is_empty ? Verdict::missing : function.result.verdict;
    std::string html = heading(mark, html_of(in_words(verdict)) + points);
    if (mark.by_hand) html += element("p", html_of(Message("gradebook.report.points")));
    std::string remarks;
    for (const Message& remark : comments.remarks) remarks += (remarks.empty() ? "" : " · ") + html_of(remark);
    if (!remarks.empty()) html += element("p", element("i", remarks));
    std::string facts;
    for (const auto& [label, value] : comments.facts)
      facts += element("tr", element("th", html_of(label)) + element("td", html_of(value)));
    if (!facts.empty()) html += element("table.facts", facts);
    return element("section", html + notes(comments.notes) + transcript(function.result) + steps(comments.steps) +
                                  ranking(comments.ranking));
  }

  const ClassSummary& summary_;
  Language language_;
};

}  // namespace

bool has_report(const PupilResult& pupil) {
  return pupil.origin != Origin::worksheet || pupil.has_work() || pupil.review.has_entries();
}

std::string pupil_page(const PupilResult& pupil, const ClassSummary& summary, Language language) {
  const PageWriter writer(summary, language);
  return writer.page(pupil.name, writer.article(pupil));
}

std::vector<PupilPage> pupil_pages(const ClassResult& result, Language language) {
  std::vector<PupilPage> pages;
  std::set<std::u32string> used;
  for (const PupilResult& pupil : result.pupils) {
    if (!has_report(pupil)) continue;
    std::string wanted = safe_file_name(pupil.name);
    std::replace(wanted.begin(), wanted.end(), '.', '_');
    std::string name = wanted;
    for (int copy = 2; !used.insert(fold(name)).second; ++copy) name = wanted + '-' + std::to_string(copy);
    pages.push_back({&pupil, name + ".html", pupil_page(pupil, result.summary, language)});
  }
  return pages;
}

std::string all_pupil_pages(const ClassResult& result, Language language) {
  const PageWriter writer(result.summary, language);
  std::string articles;
  for (const PupilResult& pupil : result.pupils) articles += has_report(pupil) ? writer.article(pupil) : "";
  return writer.page(Message("class.reports").in(language), articles);
}

}  // namespace mastermind::classroom
