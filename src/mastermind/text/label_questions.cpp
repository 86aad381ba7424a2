#include "mastermind/text/label_questions.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/base/utf8.hpp"
#include "mastermind/text/board_lines.hpp"

namespace mastermind {
namespace {

/// No real legend has more labels than this. Past the limit, the user is asked about whole answers instead.
constexpr std::size_t max_labels_asked = 8;

bool has_signs(const ParsedAnswer& answer) {
  return answer.form == ParsedAnswer::Form::signs || answer.form == ParsedAnswer::Form::marks;
}

class LabelResolver {
 public:
  LabelResolver(const Rules& rules, AnswersByLine& answers, Glossary legend, const Replies& replies)
      : rules_(rules), answers_(answers), replies_(replies), labels_{std::move(legend)} {}

  ResolvedLabels resolve(Language language) && {
    // One unknown sign shows that the board comes from another program, in which the known signs may differ too.
    const bool is_foreign = any_term([](const ParsedAnswer& answer, const Term& term) {
      return has_signs(answer) && term.meanings.empty() && term.label != U"-";
    });
    for (auto& [line, answer] : answers_) {
      for (Term& term : answer.terms) {
        if (is_foreign && has_signs(answer) && term.label.size() == 1 && !has_any_of(term.label, U"·._-"))
          term.meanings.clear();
        if (is_unresolved(term)) resolve_from_other_rows(term);
      }
    }
    if (!is_foreign) labels_.glossary.merge(usual_glossary(language));
    for (const bool is_dash : {false, true}) {
      for (const auto& [line, answer] : answers_) {
        for (const Term& term : answer.terms) {
          if (is_unresolved(term) && (term.label == U"-") == is_dash && labels_.questions.size() < max_labels_asked)
            ask(line, answer, term);
        }
      }
    }
    return std::move(labels_);
  }

 private:
  template <typename Test>
  [[nodiscard]] bool any_term(const Test& test) const {
    return std::any_of(answers_.begin(), answers_.end(), [&](const auto& row) {
      return std::any_of(row.second.terms.begin(), row.second.terms.end(),
                         [&](const Term& term) { return test(row.second, term); });
    });
  }

  [[nodiscard]] bool is_unresolved(const Term& term) const {
    return term.meanings.size() != 1 && !term.label.empty() && !labels_.glossary.contains(term.label) &&
           !asked_.contains(term.label);
  }

  /// Resolves a label from a row that makes it clear: "1 correct, 2 misplaced" shows what "correct" counts in the rows
  /// where it stands alone.
  void resolve_from_other_rows(const Term& term) {
    for (const Meaning meaning : term.label == U"c" ? std::set{Meaning::misplaced} : term.meanings) {
      const auto shows_it = [&](const ParsedAnswer& answer, const Term& other) {
        return answer.terms.size() > 1 && other.label == term.label && other.meanings == std::set{meaning};
      };
      if (any_term(shows_it)) labels_.glossary[term.label] = meaning;
    }
  }

  [[nodiscard]] std::vector<Meaning> meanings_for(const ParsedAnswer& answer, const Term& term, bool is_paired) const {
    using enum Meaning;
    const bool counts_others = any_term([](const ParsedAnswer& other, const Term& one) {
      return other.terms.size() > 1 || one.meanings == std::set{misplaced};
    });
    std::vector meanings{exact, only_exact, misplaced, present, absent, nothing};
    std::erase_if(meanings, [&](Meaning meaning) {
      if (has_signs(answer))
        return meaning == nothing ? is_paired : (meaning != exact && meaning != misplaced) || is_taken(meaning);
      if (meaning == only_exact) return counts_others || rules_.feedback == FeedbackRule::placed;
      if (is_paired) return meaning == nothing || (meaning == absent && !has_sense(term.words, {Sense::wrong}));
      return (meaning == nothing && answer.terms.size() == 1) ||
             (!term.meanings.empty() && !term.meanings.contains(meaning));
    });
    return meanings;
  }

  /// The possible readings of each answer that uses the labels of `option`, if they mean what it says. The result is
  /// empty only if that makes some answer impossible.
  [[nodiscard]] std::vector<std::set<Feedback>> readings_under(const Glossary& option) const {
    Glossary glossary = option;
    glossary.insert(labels_.glossary.begin(), labels_.glossary.end());
    std::vector<std::set<Feedback>> all;
    for (const auto& [line, answer] : answers_) {
      const auto is_concerned = [&](const Term& term) {
        return term.meanings.size() != 1 && option.contains(term.label);
      };
      if (has_signs(answer) || std::none_of(answer.terms.begin(), answer.terms.end(), is_concerned)) continue;
      std::set<Feedback>& readings = all.emplace_back(readings_of(rules_, answer, glossary));
      std::erase_if(readings, [&](const Feedback& one) { return one.misplaced < 0 || one.present() > rules_.pegs; });
      if (readings.empty()) return {};
    }
    all.emplace_back();
    return all;
  }

  /// Whether some sign already has this meaning. Once the well placed and the misplaced both have a sign, a dash can
  /// only stand for an empty hole.
  [[nodiscard]] bool is_taken(Meaning meaning) const {
    return any_term([&](const ParsedAnswer& answer, const Term& term) {
      const auto said = labels_.glossary.find(term.label);
      return has_signs(answer) &&
             (term.meanings == std::set{meaning} || (said != labels_.glossary.end() && said->second == meaning));
    });
  }

  /// The terms that one question covers: `term`, and a second unresolved one of its answer if both must count
  /// something.
  [[nodiscard]] std::vector<Term> terms_to_ask_about(const ParsedAnswer& answer, const Term& term) const {
    std::vector terms{term};
    const bool is_padded = any_term(
        [](const ParsedAnswer& other, const Term& one) { return one.label == U"-" && other.terms.size() == 3; });
    const bool may_pair = has_signs(answer) ? is_padded && term.label != U"-" : answer.terms.size() == 2;
    for (const Term& other : answer.terms) {
      if (may_pair && terms.size() == 1 && is_unresolved(other) && other.label != term.label && other.label != U"-")
        terms.push_back(other);
    }
    return terms;
  }

  void ask(std::size_t line, const ParsedAnswer& answer, const Term& term) {
    if (term.label == U"-" && !labels_.pending.empty()) {
      labels_.pending.insert(term.label);
      return;
    }
    if (term.label == U"-" && is_taken(Meaning::exact) && is_taken(Meaning::misplaced)) {
      labels_.glossary[term.label] = Meaning::nothing;
      return;
    }
    const std::vector<Term> terms = terms_to_ask_about(answer, term);
    const bool is_paired = terms.size() == 2;
    std::vector<Glossary> options(1);
    for (const Term& one : terms) {
      asked_.insert(one.label);
      for (const Glossary& option : std::exchange(options, {})) {
        for (const Meaning meaning : meanings_for(answer, one, is_paired))
          options.emplace_back(option)[one.label] = meaning;
      }
    }
    std::erase_if(options, [&](const Glossary& option) {
      return readings_under(option).empty() || (is_paired && option.begin()->second == option.rbegin()->second);
    });
    if (options.empty()) return;
    const auto reads_alike = [&](const Glossary& option) {
      return readings_under(option) == readings_under(options[0]) && option.at(term.label) != Meaning::only_exact;
    };
    if (answer.is_understood() && !has_signs(answer) && std::all_of(options.begin(), options.end(), reads_alike)) {
      labels_.glossary.merge(options[0]);
      return;
    }

    Question& question = labels_.questions.emplace_back(question_on(line, terms, options));
    const std::size_t option = question.take_reply(replies_);
    if (option < options.size()) labels_.glossary.merge(options[option]);
    if (question.reply.empty()) labels_.pending.insert({term.label, terms.back().label});
  }

  static Question question_on(std::size_t line, const std::vector<Term>& terms, const std::vector<Glossary>& options) {
    std::vector<Message> names;
    for (const Term& term : terms) names.push_back(Message("rows.quoted").with("text", quotation(term.typed, 40)));
    Question question{"label " + encode_utf8(terms[0].label), line,
                      Message("rows.ask.label").with("labels", Message::all_of(names)).with("count", terms.size())};
    for (const Glossary& option : options) {
      std::string reply;
      std::vector<Message> words;
      for (std::size_t at = 0; at < terms.size(); ++at) {
        const std::string meaning(name_of(option.at(terms[at].label)));
        reply += (at > 0 ? " " : "") + meaning;
        words.push_back(
            Message("rows.counts").with("label", names[at]).with("what", Message("rows.counts." + meaning)));
      }
      question.choices.push_back({reply, Message::all_of(words)});
    }
    question.choices.push_back({"each", Message("rows.choice.each_answer")});
    return question;
  }

  const Rules& rules_;
  AnswersByLine& answers_;
  const Replies& replies_;
  ResolvedLabels labels_;
  std::set<std::u32string> asked_;
};

}  // namespace

ResolvedLabels resolve_labels(const Rules& rules, AnswersByLine& answers, Glossary legend, const Replies& replies,
                              Language language) {
  return LabelResolver(rules, answers, std::move(legend), replies).resolve(language);
}

}  // namespace mastermind
