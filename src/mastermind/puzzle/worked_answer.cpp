#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "mastermind/base/error.hpp"
#include "mastermind/coach/deductions.hpp"
#include "mastermind/puzzle/reasoning.hpp"
#include "mastermind/puzzle/worked_steps.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/text/symbols.hpp"

// Puts the steps of a solution into words. A step has up to four parts: what a row says, what is already known, the
// link between the two, and what follows.

namespace mastermind {
namespace {

/// Gives "1st and 3rd" for pegs 0 and 2.
Message ordinals_of(const std::vector<int>& pegs) {
  constexpr std::array<const char*, 4> keys{"worked.first", "worked.second", "worked.third", "worked.nth"};
  std::vector<Message> items;
  for (const int peg : pegs) items.push_back(Message(keys.at(std::min(peg, 3))).with("number", peg + 1));
  return Message::all_of(items);
}

void add_count_clauses(const Rules& rules, std::span<const Fact> facts, std::vector<Message>& clauses) {
  constexpr int unbounded = max_pegs + 1;
  std::map<Color, std::pair<int, int>> bounds;
  for (const Fact& fact : facts) {
    if (fact.kind != Fact::Kind::at_least && fact.kind != Fact::Kind::at_most) continue;
    auto& [least, most] = bounds.try_emplace(fact.color, 0, unbounded).first->second;
    (fact.kind == Fact::Kind::at_least ? least : most) = fact.number;
  }
  std::map<std::pair<int, int>, std::vector<Color>> groups;
  for (const auto& [color, range] : bounds) groups[range].push_back(color);
  for (const auto& group : groups) {
    const auto add = [&](const char* key, int count) {
      const Message clause = Message(key)
                                 .with("colors", colors_as_subject(rules, group.second))
                                 .with("each", each_of(rules, group.second.size()));
      clauses.push_back(clause.with("count", group.second.size()).with("times", times_in_words(count)));
    };
    const auto [least, most] = group.first;
    if (least == most) {
      add(most == 0 ? "worked.absent" : "worked.exactly", most);
      continue;
    }
    if (least > 0) add(least == 1 ? "worked.present" : "worked.at_least", least);
    if (most != unbounded) add("worked.at_most", most);
  }
}

void add_peg_clauses(const Rules& rules, std::span<const Fact> facts, Fact::Kind kind, std::vector<Message>& clauses) {
  std::vector<std::vector<Color>> colors(rules.pegs);
  for (const Fact& fact : facts) {
    if (fact.kind == kind) colors[fact.number].push_back(fact.color);
  }
  for (std::vector<Color>& each : colors) std::sort(each.begin(), each.end());
  for (int first = 0; first < rules.pegs; ++first) {
    const std::vector<Color> shared = colors[first];
    if (shared.empty()) continue;
    std::vector<int> pegs;
    for (int peg = first; peg < rules.pegs; ++peg) {
      if (colors[peg] != shared) continue;
      pegs.push_back(peg);
      colors[peg].clear();
    }
    const auto item = [&](std::size_t i) { return colors_as_attribute(rules, {&shared[i], 1}, pegs.size()); };
    Message list = item(0);
    for (std::size_t i = 1; i < shared.size(); ++i) {
      list = Message("worked.nor").with("left", list).with("right", item(i));
    }
    const char* denial = shared.size() == 1 ? "worked.is_not" : "worked.is_neither";
    const Message clause(kind == Fact::Kind::is ? "worked.is" : denial);
    clauses.push_back(clause.with("pegs", ordinals_of(pegs)).with("count", pegs.size()).with("colors", list));
  }
}

/// Puts facts into clauses. Similar facts about several colours or pegs share one clause, such as "digits 2 and 3 are
/// in the code".
std::vector<Message> clauses_of(const Rules& rules, std::span<const Fact> facts) {
  std::vector<Message> clauses;
  add_count_clauses(rules, facts, clauses);
  add_peg_clauses(rules, facts, Fact::Kind::is, clauses);
  add_peg_clauses(rules, facts, Fact::Kind::is_not, clauses);
  return clauses;
}

class StepWriter {
 public:
  /// `supposition` is the step whose trial contains this one, or null.
  StepWriter(const Rules& rules, std::span<const Row> rows, const Step& step, const Step* supposition)
      : rules_(rules),
        rows_(rows),
        step_(step),
        argument_(step.argument),
        supposition_(supposition),
        notes_(rules.pegs, rules.colors(), !step.needs_no_repeats) {
    notes_.learn(step.premises);
  }

  [[nodiscard]] WorkedStep written() const {
    const Message end =
        step_.conclusions.empty() ? Message("worked.clash").with("cause", contradiction()) : conclusion();
    Message words = end;
    for (const std::optional<Message>& part : {link(), premises(true), premises(false), opening()}) {
      if (part) words = Message("worked.sentences").with("left", *part).with("right", words);
    }
    RowNumbers cited;
    if (argument_.row >= 0) cited.push_back(argument_.row + 1);
    if (argument_.compares()) cited.push_back(argument_.subject + 1);
    std::sort(cited.begin(), cited.end());
    return {words, cited, supposition_ != nullptr};
  }

 private:
  using Kind = Argument::Kind;
  using Colors = std::vector<Color>;

  [[nodiscard]] const Row& row() const { return rows_[argument_.row]; }
  [[nodiscard]] Color color() const { return static_cast<Color>(argument_.subject); }
  [[nodiscard]] Message color_named() const { return colors_as_subject(rules_, std::array{color()}); }

  [[nodiscard]] bool is(std::initializer_list<Kind> kinds) const {
    return std::find(kinds.begin(), kinds.end(), argument_.kind) != kinds.end();
  }
  [[nodiscard]] bool counts_placed() const { return is({Kind::placed_found, Kind::placed_needed}); }
  [[nodiscard]] bool counts_present() const { return is({Kind::present_found, Kind::present_needed}); }
  [[nodiscard]] bool counts_missing() const { return is({Kind::missing_found, Kind::missing_needed}); }
  [[nodiscard]] bool counts_length() const { return is({Kind::length_found, Kind::length_needed}); }
  [[nodiscard]] bool counts_colors() const { return counts_present() || counts_missing() || counts_length(); }
  /// Whether the argument counts the pegs that are known to count, as opposed to those that still may.
  [[nodiscard]] bool counts_known() const {
    return is({Kind::placed_found, Kind::present_found, Kind::missing_found, Kind::length_found});
  }

  /// The count that a counting argument starts from, such as a row's number of well-placed pegs.
  [[nodiscard]] int total() const {
    if (counts_length()) return rules_.pegs;
    if (counts_placed()) return row().feedback.exact;
    return counts_present() ? row().feedback.present() : rules_.pegs - row().feedback.present();
  }

  /// The colours of the pegs that make up `total()`, or that still may, judging by the premises alone.
  [[nodiscard]] Colors counted_colors() const {
    const auto colors = static_cast<Color>(rules_.colors());
    Colors pegs;
    for (Color each = 0; each < colors; ++each) {
      int copies = counts_known() ? notes_.least(each) : notes_.most(each);
      if (!counts_length()) {
        const auto guessed = static_cast<int>(std::count(row().guess.begin(), row().guess.end(), each));
        const bool all_count = rules_.feedback == FeedbackRule::present_each && copies > 0;
        const int present = all_count ? guessed : std::min(copies, guessed);
        copies = counts_present() ? present : copies - present;
      }
      pegs.insert(pegs.end(), copies, each);
    }
    return pegs;
  }

  /// Names the pegs of one guess that are left once those that match a colour of the other guess are removed.
  [[nodiscard]] Message surplus(const Row& one, const Row& other) const {
    Colors ours(one.guess.begin(), one.guess.end());
    for (const Color each : other.guess) {
      if (const auto match = std::find(ours.begin(), ours.end(), each); match != ours.end()) ours.erase(match);
    }
    return colors_as_list(rules_, ours);
  }

  [[nodiscard]] Message comparison() const {
    const int from = std::min(argument_.row, argument_.subject);
    const int to = std::max(argument_.row, argument_.subject);
    const bool placed = argument_.kind == Kind::placed_compared;
    const auto count = [&](int at) { return placed ? rows_[at].feedback.exact : rows_[at].feedback.present(); };
    std::vector<int> changed;
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      if (rows_[from].guess[peg] != rows_[to].guess[peg]) changed.push_back(peg);
    }
    const Message change(count(from) == count(to) ? "worked.stays" : "worked.goes");
    return Message(placed ? "worked.placed_compared" : "worked.present_compared")
        .with("from", from + 1)
        .with("to", to + 1)
        .with("pegs", ordinals_of(changed))
        .with("count", changed.size())
        .with("lost", surplus(rows_[from], rows_[to]))
        .with("gained", surplus(rows_[to], rows_[from]))
        .with("change", change.with("before", count_in_words(count(from))).with("after", count_in_words(count(to))));
  }

  /// The step's first sentence, on the row or the count that it starts from. Empty if the argument uses only known
  /// facts.
  [[nodiscard]] std::optional<Message> opening() const {
    if (argument_.compares()) return comparison();
    const auto counted = [&](const char* none, const char* some) {
      const Message message(total() == 0 ? none : some);
      return message.with("row", argument_.row + 1).with("count", total()).with("number", count_in_words(total()));
    };
    if (counts_length()) return counted("worked.length", "worked.length");
    if (counts_placed()) return counted("worked.none_placed", "worked.some_placed");
    if (counts_present()) return counted("worked.none_present", "worked.some_present");
    if (counts_missing()) {
      return counted("worked.none_missing", total() == rules_.pegs ? "worked.all_missing" : "worked.some_missing")
          .with("found", count_in_words(row().feedback.present()))
          .with("pegs", count_in_words(rules_.pegs));
    }
    if (argument_.row < 0) return std::nullopt;
    return Message(is({Kind::marks}) ? "worked.marks" : "worked.none_misplaced")
        .with("row", argument_.row + 1)
        .with("marks", to_text(rules_, row().feedback));
  }

  /// A sentence that recalls the step's premises: those that rest on the supposition if `supposed`, and otherwise those
  /// that are certain.
  [[nodiscard]] std::optional<Message> premises(bool supposed) const {
    std::vector<Fact> facts = step_.premises;
    std::erase_if(facts, [&](const Fact& fact) {
      const bool is_true =
          supposition_ == nullptr || std::count(supposition_->premises.begin(), supposition_->premises.end(), fact) > 0;
      return is_true == supposed;
    });
    std::vector<Message> clauses = clauses_of(rules_, facts);
    if (step_.needs_no_repeats && !supposed) clauses.insert(clauses.begin(), Message("worked.no_repeats"));
    if (clauses.empty()) return std::nullopt;
    for (Message& clause : clauses) clause = Message("worked.that").with("fact", clause);
    const char* known = supposition_ == nullptr ? "worked.known" : "worked.known_before";
    return Message(supposed ? "worked.supposed" : known).with("facts", Message::all_of(clauses));
  }

  [[nodiscard]] Message placed_link() const {
    std::vector<int> pegs;
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      const Color guessed = row().guess[peg];
      if (counts_known() ? notes_.has(peg, guessed) : notes_.allows(peg, guessed)) pegs.push_back(peg);
    }
    return Message(counts_known() ? "worked.link.placed_found" : "worked.link.placed_needed")
        .with("pegs", ordinals_of(pegs))
        .with("count", pegs.size());
  }

  /// A sentence on what the premises mean for the row, which a reader would otherwise have to work out.
  [[nodiscard]] std::optional<Message> link() const {
    if (step_.conclusions.empty()) return std::nullopt;
    if (is({Kind::last_places})) return Message("worked.link.last_places").with("color", color_named());
    if (is({Kind::all_placed})) return Message("worked.link.all_placed").with("color", color_named());
    if (is({Kind::few_places})) {
      const int room = notes_.room(color());
      const Message places(room == 0 ? "worked.link.no_place" : "worked.link.few_places");
      return places.with("color", color_named()).with("count", room).with("number", count_in_words(room));
    }
    if (!(counts_placed() || counts_colors()) || total() == 0) return std::nullopt;
    if (counts_placed()) return total() < rules_.pegs ? std::optional(placed_link()) : std::nullopt;
    const Colors pegs = counted_colors();
    const bool narrows = is({Kind::present_needed}) && std::ssize(pegs) < rules_.pegs;
    if (!narrows && (std::ssize(pegs) != total() || is({Kind::present_needed}))) return std::nullopt;
    const char* found = counts_missing() ? "worked.link.missing_found" : "worked.link.found";
    return Message(counts_known() ? found : "worked.link.needed")
        .with("colors", colors_as_list(rules_, pegs))
        .with("count", pegs.size())
        .with("row", argument_.row + 1);
  }

  /// Says what would go wrong if the premises held and the conclusions did not.
  [[nodiscard]] Message contradiction() const {
    if (is({Kind::last_color})) return Message("worked.no_color").with("peg", ordinals_of({argument_.subject}));
    if (is({Kind::none_misplaced})) return Message("worked.misplaced").with("color", color_named());
    if (is({Kind::last_places})) return Message("worked.few_places").with("color", color_named());
    if (is({Kind::all_placed})) return Message("worked.too_often").with("color", color_named());
    const auto either = [&](const char* more, const char* fewer) {
      return Message(counts_known() ? more : fewer).with("row", argument_.row + 1);
    };
    if (counts_length()) return either("worked.too_long", "worked.too_short");
    if (counts_missing()) return either("worked.fewer_present", "worked.more_present");
    return counts_placed() ? either("worked.more_placed", "worked.fewer_placed")
                           : either("worked.more_present", "worked.fewer_present");
  }

  [[nodiscard]] Message conclusion() const {
    Message facts = Message::all_of(clauses_of(rules_, step_.conclusions));
    if (argument_.compares()) return Message("worked.only_if").with("facts", facts);
    if (is({Kind::last_color})) facts = Message("worked.by_elimination").with("facts", facts);
    const bool leaps = counts_colors() && total() > 0 && std::ssize(counted_colors()) != total();
    if (leaps || is({Kind::none_misplaced})) {
      facts = Message("worked.otherwise").with("facts", facts).with("clash", contradiction());
    }
    return Message(supposition_ == nullptr ? "worked.so" : "worked.then").with("facts", facts);
  }

  const Rules& rules_;
  std::span<const Row> rows_;
  const Step& step_;
  const Argument& argument_;
  const Step* supposition_;
  Notes notes_;  // holds only the step's premises
};

}  // namespace

std::vector<WorkedStep> worked_steps(const Rules& rules, const Puzzle& puzzle) {
  const bool fits =
      is_legal(rules, puzzle.solution, Role::secret) && is_consistent(rules.feedback, puzzle.solution, puzzle.clues);
  const auto steps = fits ? derive_steps(rules, puzzle.clues) : std::nullopt;
  if (!steps) throw Error(Message("worked.none"));
  std::vector<WorkedStep> written;
  const auto stating = [&](const char* key, const Fact& fact) {
    return Message(key).with("fact", clauses_of(rules, {&fact, 1}).front());
  };
  for (const Step& step : *steps) {
    if (step.trial.empty()) {
      written.push_back(StepWriter(rules, puzzle.clues, step, nullptr).written());
      continue;
    }
    written.push_back({stating("worked.suppose", step.conclusions.front().opposite())});
    for (const Step& inner : step.trial) written.push_back(StepWriter(rules, puzzle.clues, inner, &step).written());
    written.back().words = stating("worked.refuted", step.conclusions.front()).with("clash", written.back().words);
  }
  written.push_back({Message("worked.code").with("code", code_words(rules, puzzle.solution))});
  for (WorkedStep& step : written) step.words = step.words.about(noun_of(rules.palette));
  return written;
}

std::vector<std::vector<Message>> worked_paragraphs(const Rules& rules, const Puzzle& puzzle) {
  std::vector<std::vector<Message>> paragraphs;
  for (const WorkedStep& step : worked_steps(rules, puzzle)) {
    if (!step.supposed) paragraphs.emplace_back();
    paragraphs.back().push_back(step.words);
  }
  return paragraphs;
}

std::vector<Message> worked_answer(const Rules& rules, const Puzzle& puzzle) {
  std::vector<Message> sentences;
  for (const WorkedStep& step : worked_steps(rules, puzzle)) sentences.push_back(step.words);
  return sentences;
}

}  // namespace mastermind
