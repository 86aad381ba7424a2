#include "mastermind/text/infer_game.hpp"

#include <algorithm>

#include "mastermind/base/unless_refused.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/fitting_rules.hpp"
#include "mastermind/text/line_parser.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_palette.hpp"
#include "mastermind/text/statements.hpp"

namespace mastermind {
namespace {

std::ptrdiff_t whole_guesses(const std::vector<Segment>& segments) {
  return std::count_if(segments.begin(), segments.end(),
                       [](const Segment& one) { return one.kind == Segment::Kind::row && one.has_code; });
}

std::optional<Palette> symbols_in(const std::string& reply) {
  const std::u32string typed = decode_utf8(reply);
  Words words = words_in(typed);
  const std::optional<Palette> range = take_range(typed, words);
  return range && words.empty() ? range : unless_refused([&] { return read_palette(reply); });
}

/// Whether a board is a riddle, such as a lock's. It is if the answers that speak of digits or letters outnumber those
/// that are not sentences.
bool is_riddle(const std::vector<Segment>& segments, bool fits_stated_rules) {
  int lead = 0;
  for (const Segment& row : segments) {
    const Words words = words_in(row.kind == Segment::Kind::row ? row.answer : U"");
    const auto is_symbol = [](const Word& word) { return word.is({Sense::digit}) || word.text.starts_with(U"lett"); };
    const bool is_sentence = fits_stated_rules ? has_sense(words, {Sense::verb}) : has_letters(row.answer);
    lead += std::any_of(words.begin(), words.end(), is_symbol) ? 1 : -static_cast<int>(!words.empty() && !is_sentence);
  }
  return lead > 0;
}

/// The game that the wording of a board points to: bulls and cows, or a riddle about digits or letters. `fitting` is
/// the stated rules if the rows fit them, and otherwise null. Rules that fit are harder to override: a riddle's answers
/// must then have verbs, and bulls and cows replace only the default rules.
std::optional<StatedRules> named_game(const Rules& shape, const std::vector<Segment>& segments, const Rules* fitting) {
  const bool has_bulls = std::any_of(segments.begin(), segments.end(), [](const Segment& row) {
    return has_sense(words_in(row.text + row.answer), {Sense::bulls});
  });
  const Rules lock = make_rules(Preset::padlock, {.pegs = shape.pegs});
  const Rules bulls{shape.pegs, lock.palette, Repeats::none};
  if (has_bulls && (fitting == nullptr || *fitting == Rules{}) && allows_guesses(bulls, segments))
    return {{Preset::bulls, bulls}};
  const bool has_every_digit =
      !allows_guesses(make_rules(Preset::padlock, {.pegs = shape.pegs, .colors = 9}), segments) &&
      !allows_guesses(make_rules(Preset::classic, {.pegs = shape.pegs, .colors = 9}), segments);
  if (!is_riddle(segments, fitting != nullptr) &&
      (fitting != nullptr || (!has_bulls && (!has_every_digit || shape.palette != lock.palette))))
    return std::nullopt;
  if (allows_guesses(lock, segments))
    return {{Preset::padlock,
             {shape.pegs, lock.palette, Repeats::both, fitting != nullptr ? lock.feedback : shape.feedback}}};
  if (fitting != nullptr || shape.palette[0] != "A") return std::nullopt;
  return {{Preset::letters, {shape.pegs, make_rules(Preset::letters, {.colors = max_colors}).palette}}};
}

}  // namespace

void infer_game(InferredGame& game, const std::vector<BoardLine>& lines, const std::string& reply, Language language) {
  game.needs_question = reply == "stated" && !game.segments.empty();
  if (reply == "stated") return;
  const StatedRules stated = game.rules;
  const LineParser parser(stated.rules, language);
  const auto is_plain = [&](const Segment& one) {
    return one.kind < Segment::Kind::unpaired || (one.has_code && parser.read(one.answer));
  };
  const Rules own{stated.rules.pegs, stated.rules.palette, Repeats::both, stated.rules.feedback};
  const bool is_whole =
      whole_guesses(game.segments) > 0 && std::all_of(game.segments.begin(), game.segments.end(), is_plain);
  const Rules shape = is_whole ? own : infer_shape(own, candidate_palettes(own.palette), lines, language);
  if (shape != own) game.segments = segments_of(shape, lines, language);

  // Several answers with no guess at all suggest a game whose symbols are not known.
  const bool lacks_guesses =
      whole_guesses(game.segments) == 0 &&
      std::count_if(game.segments.begin(), game.segments.end(), is_plain) + 1 < std::ssize(game.segments);
  const bool fits = shape == own && !lacks_guesses && allows_guesses(stated.rules, game.segments);
  const auto named = lacks_guesses ? std::nullopt : named_game(shape, game.segments, fits ? &stated.rules : nullptr);
  if (named || !fits) game.rules = named.value_or(with_nearest_preset(shape, stated.preset));
  if (named && named->rules != stated.rules)
    game.assumed = Message("rows.assumed." + std::string(name_of(named->preset))).with("pegs", shape.pegs);
  game.needs_question = !named && !fits;

  const std::optional<Palette> symbols = game.needs_question ? symbols_in(reply) : std::nullopt;
  if (!symbols) return;
  const Rules typed = infer_shape({shape.pegs, *symbols, Repeats::both, shape.feedback}, {*symbols}, lines, language);
  const std::vector<Segment> segments = segments_of(typed, lines, language);
  if (whole_guesses(segments) < std::max<std::ptrdiff_t>(whole_guesses(game.segments), 1)) return;
  game = {with_nearest_preset(typed, stated.preset), segments, std::nullopt, true, true};
}

Question ask_for_game(InferredGame& game, const StatedRules& stated, bool keeps_repeats, const Replies& replies) {
  Question question{"rules", 0, Message("rows.ask.rules"), {}, Message("rows.typing.symbols")};
  try {
    for (const Segment& row : game.segments) {
      if (row.kind == Segment::Kind::row && row.has_code) read_code(stated.rules, encode_utf8(row.guess), Role::guess);
      ++question.line;
    }
    question.line = 0;
  } catch (const Error& misfit) {
    question.words = Message("rows.assumed_both").with("first", misfit.message()).with("second", question.words);
  }
  std::vector<StatedRules> games;
  for (StatedRules other : candidate_games(stated, game.rules.rules, game.segments)) {
    if (keeps_repeats) other.rules.repeats = game.rules.rules.repeats;
    const Question::Choice choice{describe(other.rules).in(Language::english), describe(other.rules)};
    const auto is_same = [&](const Question::Choice& earlier) { return earlier.reply == choice.reply; };
    if (whole_guesses(game.segments) == 0 || !allows_guesses(other.rules, game.segments) ||
        std::any_of(question.choices.begin(), question.choices.end(), is_same))
      continue;
    games.push_back(other);
    question.choices.push_back(choice);
  }
  question.choices.push_back({"stated", Message("rows.choice.stated").with("rules", describe(stated.rules))});
  if (const std::size_t chosen = question.take_reply(replies); chosen < games.size()) game.rules = games[chosen];
  if (game.has_typed_symbols) question.reply = replies.at(question.id);
  return question;
}

}  // namespace mastermind
