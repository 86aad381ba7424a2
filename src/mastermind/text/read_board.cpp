#include "mastermind/text/read_board.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/base/checksum.hpp"
#include "mastermind/base/unless_refused.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/annotations.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/fitting_rules.hpp"
#include "mastermind/text/infer_game.hpp"
#include "mastermind/text/label_questions.hpp"
#include "mastermind/text/line_parser.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_feedback.hpp"
#include "mastermind/text/statements.hpp"

namespace mastermind {
namespace {

using Kind = Segment::Kind;
using Use = ReadLine::Use;

/// Makes the ID of a question or a line from a hash of its text, so that a reply still applies after the rest of the
/// board is edited.
std::string id_of(const char* kind, Text text) { return kind + (' ' + std::to_string(checksum(encode_utf8(text)))); }

class BoardReader {
 public:
  BoardReader(const StatedRules& stated, const BoardText& text, Language language)
      : stated_(stated),
        replies_(text.replies),
        lines_(lines_of(text)),
        language_(language),
        board_{stated.preset, stated.rules} {}

  BoardReading read(bool rules_were_chosen) && {
    InferredGame game{stated_, segments_of(rules(), lines_, language_)};
    if (!rules_were_chosen) infer_game(game, lines_, reply_to("rules"), language_);
    if (game.assumed) assume(*game.assumed);
    take_rules(game.rules);
    segments_ = game.segments;
    const auto rows =
        std::count_if(segments_.begin(), segments_.end(), [](const Segment& one) { return one.kind == Kind::row; });
    if (std::cmp_greater(rows, max_rows)) throw BoardError(Message("rows.too_many").with("limit", max_rows), true, 0);
    list_lines();
    apply_annotations();
    if (game.needs_question && !has_stated_symbols_) {
      game.rules = {board_.preset, rules()};
      board_.questions.push_back(ask_for_game(game, stated_, has_stated_repeats_, replies_));
      take_rules(game.rules);
    }
    AnswersByLine answers = parse_answers();
    ask_about_labels(answers);
    has_labels_ = std::any_of(answers.begin(), answers.end(), [](const auto& row) {
      return row.second.form != ParsedAnswer::Form::numbers && row.second.form != ParsedAnswer::Form::sentence;
    });

    // When the user is asked what each label means, there is no need to ask about a legend as well.
    std::erase_if(annotations_,
                  [&](const Annotation& annotation) { return !annotation.is_suspect && !labels_.questions.empty(); });
    if (!annotations_.empty()) ask_about(annotations_);
    if (is_relabelled_) ask_about_every_label(answers);
    for (auto& [line, answer] : answers) read_answer(line, answer);
    collect_rows();
    return std::move(board_);
  }

 private:
  [[nodiscard]] const Rules& rules() const { return board_.rules; }
  [[nodiscard]] std::string reply_to(const std::string& id) const {
    return replies_.contains(id) ? replies_.at(id) : "";
  }

  void assume(const Message& sentence) {
    board_.assumed = board_.assumed
                         ? Message("rows.assumed_both").with("first", *board_.assumed).with("second", sentence)
                         : sentence;
  }

  void take_rules(const StatedRules& game) {
    board_.preset = game.preset;
    board_.rules = game.rules;
  }

  /// Makes a ReadLine of each segment. If the user has retyped a line or left it out, that reply replaces its segment.
  void list_lines() {
    for (Segment& segment : segments_) {
      ReadLine& line = board_.lines.emplace_back(
          ReadLine{id_of("line", segment.text), segment.number, quotation(segment.text, 400)});
      const std::string reply = reply_to(line.id);
      if (reply == "out") segment = {Kind::comment};
      if (reply != "out" && !reply.empty())
        segment = segments_of(rules(), lines_of({.rows = {reply}}), language_).at(0);
      if (segment.kind == Kind::row) line.use = Use::asked;
      if (segment.kind == Kind::reordering_header) assume(Message("rows.assumed_order").with("text", line.text));
      if (segment.kind == Kind::reordering_header && line.text.starts_with('#')) line.use = Use::applied;
    }
  }

  /// Applies a statement to the rules and the legend. Returns false if the guesses contradict it, or if it has a
  /// condition on the secret that no rule can express.
  bool apply(const Statement& statement, std::size_t line) {
    Rules said = rules();
    said.palette = statement.symbols.value_or(said.palette);
    if (statement.repeats == !said.may_repeat(Role::secret))
      said.repeats = said.may_repeat(Role::secret) ? Repeats::guess : Repeats::both;
    if (said != rules() && !allows_guesses(said, segments_)) return false;
    has_stated_symbols_ |= statement.symbols.has_value();
    has_stated_repeats_ |= statement.repeats.has_value();
    labels_.glossary.insert(statement.legend.begin(), statement.legend.end());
    if (said != rules()) assume(Message("rows.assumed_condition").with("text", board_.lines[line].text));
    if ((said != rules() || !statement.legend.empty()) && segments_[line].kind != Kind::row)
      board_.lines[line].use = Use::applied;
    take_rules(said.palette == rules().palette ? StatedRules{board_.preset, said}
                                               : with_nearest_preset(said, board_.preset));
    return !statement.has_other_condition;
  }

  /// Applies what each annotation states, and keeps those that the user must still be asked about.
  void apply_annotations() {
    const GuessFinder finder(rules());
    for (Annotation& annotation : annotations_of(segments_)) {
      const Segment& segment = segments_[annotation.line];
      const Statement statement = statement_in(rules(), annotation.text, language_);
      const bool may_be_statement = segment.kind != Kind::unpaired || segment.answer.empty();
      const bool is_explained =
          !statement.legend.empty() || ((statement.repeats || statement.symbols) && may_be_statement);
      annotation.is_suspect = !apply(statement, annotation.line) || (annotation.is_suspect && !is_explained);
      // A second code beside a guess may be the real guess.
      annotation.is_suspect |= segment.kind == Kind::row && finder.code_in(annotation.text).has_value();
      annotation.mentions_key_pegs = statement.mentions_key_pegs;
      if (annotation.is_suspect || annotation.mentions_key_pegs) annotations_.push_back(annotation);
    }
  }

  void ask_about_labels(AnswersByLine& answers) {
    labels_ = resolve_labels(rules(), answers, labels_.glossary, replies_, language_);
    board_.questions.insert(board_.questions.end(), labels_.questions.begin(), labels_.questions.end());
  }

  /// Asks what every label means, once the user has said that the usual signs and words mean something else.
  void ask_about_every_label(AnswersByLine& answers) {
    for (auto& [line, answer] : answers) {
      for (Term& term : answer.terms) {
        if (!term.label.empty() && answer.form != ParsedAnswer::Form::sentence) term.meanings.clear();
      }
    }
    ask_about_labels(answers);
  }

  AnswersByLine parse_answers() {
    AnswersByLine answers;
    const LineParser parser(rules(), language_);
    for (std::size_t line = 0; line < segments_.size(); ++line) {
      const Segment& row = segments_[line];
      if (row.kind != Kind::row) continue;
      try {
        const Code guess = read_code(rules(), encode_utf8(row.guess), Role::guess);
        if (!row.has_code || row.answer.empty()) throw Error(Message(row.has_code ? "rows.no_answer" : "rows.unclear"));
        if (row.has_second_code) throw Error(Message("rows.two_codes"));
        board_.lines[line].guess = guess;
        answers[line] = parser.parse(row.answer).value_or(ParsedAnswer{ParsedAnswer::Form::sentence, {Term{}}});
      } catch (const Error& error) {
        board_.questions.push_back({board_.lines[line].id,
                                    line,
                                    error.message(),
                                    {{"out", Message("rows.choice.out")}},
                                    Message("rows.typing.row")});
      }
    }
    return answers;
  }

  /// Asks one question about all these annotations, since most transcripts have several and none of them matters.
  void ask_about(const std::vector<Annotation>& annotations) {
    std::u32string all;
    std::vector<Message> quoted;
    for (const Annotation& annotation : annotations) {
      all += annotation.text;
      if (quoted.size() < 20) quoted.push_back(Message("rows.quoted").with("text", quotation(annotation.text)));
    }
    if (quoted.size() < annotations.size())
      quoted.push_back(Message("notes.more").with("count", annotations.size() - quoted.size()));
    const bool is_alone = annotations.size() == 1;
    Question question{id_of("aside", all), annotations[0].line,
                      Message(is_alone && annotations[0].text == segments_[annotations[0].line].text ? "rows.ask.line"
                                                                                                     : "rows.ask.aside")
                          .with("texts", Message::all_of(quoted))
                          .with("count", annotations.size())};
    const auto offer = [&](const std::string& reply, bool is_offered) {
      if (is_offered) question.choices.push_back({reply, Message("rows.choice." + reply)});
    };
    const bool mentions_key_pegs =
        std::any_of(annotations.begin(), annotations.end(),
                    [](const Annotation& annotation) { return annotation.mentions_key_pegs; });
    offer("pass", true);
    offer("out", is_alone && segments_[annotations[0].line].kind == Kind::row && !annotations[0].may_start_game);
    offer("above", is_alone && annotations[0].may_start_game);
    offer("below", is_alone && annotations[0].may_start_game);
    offer("swap", mentions_key_pegs);
    offer("relabel", mentions_key_pegs && labels_.questions.empty() && has_labels_);
    offer("distinct", rules().may_repeat(Role::secret) && rules().pegs <= rules().colors());
    offer(is_alone ? "condition" : "each", true);
    question.take_reply(replies_);
    const std::string reply = board_.questions.emplace_back(std::move(question)).reply;
    for (const Annotation& annotation : annotations) apply_reply(annotation, reply);
  }

  void apply_reply(const Annotation& annotation, const std::string& reply) {
    const bool is_row = segments_[annotation.line].kind == Kind::row;
    is_swapped_ |= reply == "swap";
    is_relabelled_ |= reply == "relabel";
    if (reply == "distinct") board_.rules.repeats = Repeats::guess;
    const Use use = reply == "pass" ? Use::skipped : Use::applied;
    if (!is_row) board_.lines[annotation.line].use = reply.empty() ? Use::asked : use;
    if (reply == "each") ask_about({annotation});
    if (reply == "out" || reply == "condition")
      set_aside(annotation.line, annotation.text, reply, is_row && reply != "out");
    for (std::size_t line = 0; line < segments_.size(); ++line) {
      if (segments_[line].kind == Kind::row && reply == (line < annotation.line ? "below" : "above"))
        set_aside(line, U"", "out", false);
    }
  }

  void set_aside(std::size_t index, Text text, const std::string& reply, bool keeps_row) {
    ReadLine& line = board_.lines[index];
    if (reply == "condition") board_.unapplied.push_back(quotation(text, 200));
    if (!keeps_row) line = {line.id, line.number, line.text, reply == "out" ? Use::skipped : Use::unapplied};
  }

  /// Asks the user for an answer that the grammar cannot settle, and returns the reply if there is one. Rows with the
  /// same answer share one question.
  std::optional<Feedback> ask_about_answer(std::size_t line, const std::set<Feedback>& readings) {
    const std::u32string& typed = segments_[line].answer;
    Question question{id_of("answer", fold(trim_blanks(typed))),
                      line,
                      Message("rows.ask.answer").with("text", quotation(typed)),
                      {},
                      answer_advice(rules().feedback)};
    for (const Feedback& reading : readings) {
      if (readings.size() <= 6) question.choices.push_back({to_text(rules(), reading), describe(rules(), reading)});
    }
    question.choices.insert(question.choices.end(),
                            {{"condition", Message("rows.choice.untold")}, {"out", Message("rows.choice.out")}});
    const auto given = unless_refused([&] { return read_feedback(rules(), reply_to(question.id), language_); });
    question.take_reply(replies_);
    if (given) question.reply = reply_to(question.id);
    if (!given && !question.reply.empty()) set_aside(line, segments_[line].text, question.reply, false);
    if (asked_answers_.insert(question.id).second) board_.questions.push_back(std::move(question));
    return given;
  }

  void read_answer(std::size_t index, ParsedAnswer& answer) {
    bool is_known = true;
    for (Term& term : answer.terms) {
      if (term.meanings.size() != 1 && labels_.pending.contains(term.label)) return;
      const auto said = labels_.glossary.find(term.label);
      if (said != labels_.glossary.end() && said->second == Meaning::only_exact)
        board_.rules.feedback = FeedbackRule::placed;
      is_known &= !term.meanings.empty() || said != labels_.glossary.end();
      if (!is_swapped_ || term.meanings.size() != 1 || has_sense(term.words, {Sense::place})) continue;
      if (term.meanings.erase(Meaning::exact) > 0)
        term.meanings = {Meaning::misplaced};
      else if (term.meanings.contains(Meaning::misplaced))
        term.meanings = {Meaning::exact};
    }
    ReadLine& line = board_.lines[index];
    if (!line.guess) return;
    const std::set<Feedback> readings =
        is_known ? readings_of(rules(), answer, labels_.glossary) : std::set<Feedback>();
    line.answer = readings.size() == 1 ? *readings.begin() : ask_about_answer(index, readings);
    line.is_bare = answer.form == ParsedAnswer::Form::numbers && readings.size() == 1;
    if (line.answer) line.use = Use::row;
  }

  void collect_rows() {
    for (const ReadLine& line : board_.lines) {
      if (line.guess && line.answer) board_.rows.push_back({*line.guess, *line.answer});
      if (line.use == Use::skipped && line.number > 0) board_.skipped.push_back({line.number, excerpt(line.text, 60)});
    }
    if (!board_.rows.empty() || board_.open_question() != nullptr) return;
    for (const Segment& segment : segments_) {
      const bool is_text = segment.kind != Kind::row && !segment.text.empty() && !segment.text.starts_with(U'#');
      if (is_text) throw BoardError(Message("rows.none").with("text", quotation(segment.text)), true, 0);
    }
    assume(Message("rows.assumed_empty"));
  }

  const StatedRules& stated_;
  const Replies& replies_;
  std::vector<BoardLine> lines_;
  Language language_;
  BoardReading board_;
  std::vector<Segment> segments_;  // parallel to `board_.lines`
  std::set<std::string> asked_answers_;
  std::vector<Annotation> annotations_;
  ResolvedLabels labels_;
  bool has_stated_symbols_ = false;
  bool has_stated_repeats_ = false;
  bool has_labels_ = false;
  bool is_swapped_ = false;
  bool is_relabelled_ = false;
};

std::size_t place_of(const BoardReading& board, std::size_t line) {
  const auto is_row = [](const ReadLine& one) { return one.use == Use::row || one.use == Use::asked; };
  return board.lines[line].number > 0
             ? board.lines[line].number
             : std::count_if(board.lines.begin(), board.lines.begin() + static_cast<std::ptrdiff_t>(line), is_row) + 1;
}

}  // namespace

std::size_t Question::take_reply(const Replies& replies) {
  const auto given = replies.find(id);
  const auto is_given = [&](const Choice& choice) { return given != replies.end() && choice.reply == given->second; };
  const auto choice = std::find_if(choices.begin(), choices.end(), is_given);
  if (choice != choices.end()) reply = choice->reply;
  return choice - choices.begin();
}

const Question* BoardReading::open_question() const {
  const auto open =
      std::find_if(questions.begin(), questions.end(), [](const Question& one) { return one.reply.empty(); });
  return open == questions.end() ? nullptr : &*open;
}

Message in_place(const BoardReading& board, const Question& question) {
  const ReadLine& line = board.lines.at(question.line);
  return Message(line.number > 0 ? "rows.bad_line" : "rows.bad_operand")
      .with("line", place_of(board, question.line))
      .with("text", excerpt(line.text, 60))
      .with("cause", question.words);
}

BoardReading study_board(const StatedRules& stated, bool rules_were_chosen, const BoardText& text, Language language) {
  return BoardReader(stated, text, language).read(rules_were_chosen);
}

BoardReading read_board(const StatedRules& stated, bool rules_were_chosen, const BoardText& text, Language language) {
  BoardReading board = study_board(stated, rules_were_chosen, text, language);
  const Question* question = board.open_question();
  if (question == nullptr) return board;
  throw BoardError(in_place(board, *question), board.lines[question->line].number > 0, place_of(board, question->line),
                   fitting_rules(stated, text, language));
}

std::vector<Row> read_rows(const Rules& rules, const BoardText& text, Language language) {
  const BoardReading board = read_board({.rules = rules}, true, text, language);
  if (board.rules != rules) throw Error(Message("rows.other_game").with("rules", describe(board.rules)));
  return board.rows;
}

bool is_bare_answer(const Rules& rules, std::string_view typed, Language language) {
  read_feedback(rules, typed, language);
  return parse_answer(rules, decode_utf8(typed), language).form == ParsedAnswer::Form::numbers;
}

}  // namespace mastermind
