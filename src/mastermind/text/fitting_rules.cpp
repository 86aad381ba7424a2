#include "mastermind/text/fitting_rules.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include "mastermind/base/unless_refused.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/line_parser.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_feedback.hpp"

namespace mastermind {
namespace {

constexpr std::size_t max_searched_bytes = 1 << 14;
constexpr std::ptrdiff_t max_searched_lines = 60;
constexpr std::size_t max_fitting_rules = 3;
constexpr int max_usual_colors = 12;

/// Whether a row's answer is possible for its own guess, by two quick tests. Against a secret without repeats, a guess
/// finds no more pegs than it has colours. And copies of one colour cannot be misplaced by changing places with each
/// other.
bool is_possible_for_guess(const Rules& rules, const Row& row) {
  if (!unless_refused([&] { return require_possible(rules, row.feedback), true; })) return false;
  if (rules.feedback == FeedbackRule::present_each) return true;
  std::array<int, max_colors> copies{};
  for (const Color color : row.guess) ++copies.at(color);
  const auto colors = max_colors - std::count(copies.begin(), copies.end(), 0);
  return (rules.may_repeat(Role::secret) || row.feedback.present() <= colors) &&
         row.feedback.misplaced <= 2 * (rules.pegs - *std::max_element(copies.begin(), copies.end()));
}

int changes_between(const Rules& from, const Rules& to) {
  const std::array changed{from.pegs != to.pegs, from.palette != to.palette, from.repeats != to.repeats,
                           from.feedback != to.feedback};
  return static_cast<int>(std::count(changed.begin(), changed.end(), true));
}

/// Measures how well some rules fit a text, by the number of pegs in its distinct guesses. A guess counts twice if a
/// well-formed answer goes with it.
int fit_score(const Rules& rules, const std::vector<BoardLine>& lines, Language language) {
  const LineParser parser(rules, language);
  std::set<std::u32string> guesses;
  int pegs = 0;
  for (const Segment& row : segments_of(rules, lines, language)) {
    if (row.kind != Segment::Kind::row || !row.has_code) continue;
    const std::optional<Feedback> read = parser.read(row.answer);
    // Signs that are not known as marks are more likely to be key pegs, which counts against `positions`.
    if (rules.feedback == FeedbackRule::positions && !read) {
      pegs -= rules.pegs;
    } else if (guesses.insert(row.guess).second) {
      const bool is_answer = read ? read->present() <= rules.pegs : parser.parse(row.answer).has_value();
      pegs += rules.pegs * (is_answer ? 2 : 1) + static_cast<int>(is_answer && read);
    }
  }
  return pegs;
}

}  // namespace

bool allows_guesses(const Rules& rules, const std::vector<Segment>& segments) {
  return unless_refused([&] { return validate(rules), true; }) &&
         std::all_of(segments.begin(), segments.end(), [&](const Segment& row) {
           return row.kind != Segment::Kind::row || !row.has_code ||
                  unless_refused([&] { return read_code(rules, encode_utf8(row.guess), Role::guess); });
         });
}

std::vector<Palette> candidate_palettes(const Palette& stated) {
  const auto palette = [](Preset preset, int colors) { return make_rules(preset, {.colors = colors}).palette; };
  return {palette(Preset::padlock, 10),
          stated,
          palette(Preset::boxed, 6),
          palette(Preset::colors, 6),
          palette(Preset::boxed, max_usual_colors),
          palette(Preset::letters, max_usual_colors),
          palette(Preset::letters, max_colors)};
}

Rules infer_shape(const Rules& stated, const std::vector<Palette>& palettes, const std::vector<BoardLine>& lines,
                  Language language) {
  const std::vector<BoardLine> first(lines.begin(), lines.begin() + std::min(std::ssize(lines), max_searched_lines));
  Rules best{stated.pegs, stated.palette, Repeats::both, stated.feedback};
  int most = fit_score(best, first, language);
  for (const Palette& symbols : palettes) {
    const GuessFinder finder({.palette = symbols});
    std::map<int, int, std::greater<>> codes;
    for (const BoardLine& line : first) finder.count_lengths(line.is_in_transcript ? U"" : line.text, codes);
    for (const auto& [pegs, count] : codes) {
      for (const FeedbackRule rule : {FeedbackRule::pegs, FeedbackRule::positions}) {
        if (pegs < 2 || pegs > max_pegs || count * (2 * pegs + 1) <= most) break;
        const Rules rules{pegs, symbols, Repeats::both, rule};
        const int found = fit_score(rules, first, language);
        if (found > most) best = rules;
        most = std::max(most, found);
      }
    }
  }
  return best;
}

StatedRules with_nearest_preset(const Rules& rules, Preset preferred) {
  const auto distance = [&](Preset preset) {
    const Rules usual = make_rules(preset);
    return std::tuple(has_own_palette(preset, rules), usual.palette != rules.palette, changes_between(usual, rules));
  };
  for (std::size_t index = 0; index < names_of(Preset{}).size(); ++index) {
    if (distance(static_cast<Preset>(index)) < distance(preferred)) preferred = static_cast<Preset>(index);
  }
  return {preferred, rules};
}

std::vector<StatedRules> candidate_games(const StatedRules& stated, const Rules& shape,
                                         const std::vector<Segment>& segments) {
  std::vector<StatedRules> games;
  const auto add = [&](Preset preset, const Palette& palette, Repeats repeats) {
    Rules rules{shape.pegs, palette, repeats, shape.feedback,
                preset == stated.preset ? stated.rules.turns : make_rules(preset).turns};
    if (!allows_guesses(rules, segments)) rules.repeats = Repeats::both;
    const auto is_same = [&](const StatedRules& other) { return changes_between(other.rules, rules) == 0; };
    if (!allows_guesses(rules, segments)) return false;
    if (std::none_of(games.begin(), games.end(), is_same)) games.push_back(with_nearest_preset(rules, preset));
    return true;
  };
  add(stated.preset, stated.rules.palette, stated.rules.repeats);
  for (const Preset preset : {stated.preset, Preset::classic, Preset::super, Preset::padlock, Preset::bulls,
                              Preset::boxed, Preset::colors, Preset::letters}) {
    const Rules usual = make_rules(preset);
    for (int colors = usual.colors(); colors <= max_usual_colors; ++colors) {
      const Palette palette = make_rules(preset, {.colors = colors}).palette;
      if (std::count(palette.begin(), palette.end(), usual.palette[0]) == 0 || add(preset, palette, usual.repeats))
        break;
    }
  }
  const auto changes = [](const StatedRules& game) { return changes_between(make_rules(game.preset), game.rules); };
  std::stable_sort(games.begin(), games.end(), [&](const auto& a, const auto& b) { return changes(a) < changes(b); });
  Palette used = shape.palette;
  for (std::size_t color = used.size(); color-- > 0 && used[0] != "0" && used[0] != "1";) {
    Rules fewer = shape;
    fewer.palette = used;
    fewer.palette.erase(fewer.palette.begin() + static_cast<std::ptrdiff_t>(color));
    if (allows_guesses(fewer, segments)) used = fewer.palette;
  }
  if (used != shape.palette) add(stated.preset, used, Repeats::both);
  return games;
}

FittingRules as_choice(const StatedRules& game) {
  const Rules& rules = game.rules;
  const Rules usual = make_rules(game.preset);
  const auto if_changed = [](auto value, auto was) { return value == was ? std::nullopt : std::optional(value); };
  const bool own = has_own_palette(game.preset, rules);
  return {game.preset,
          {if_changed(rules.pegs, usual.pegs), own ? std::nullopt : if_changed(rules.colors(), usual.colors()),
           own ? std::optional(rules.palette) : std::nullopt, if_changed(rules.repeats, usual.repeats),
           if_changed(rules.feedback, usual.feedback), if_changed(rules.turns, usual.turns)}};
}

std::vector<FittingRules> fitting_rules(const StatedRules& stated, const BoardText& text, Language language) {
  std::size_t bytes = text.file.size();
  for (const std::string& row : text.rows) bytes += row.size();
  const auto settles = [&](const Rules& rules) {
    const auto board = unless_refused([&] { return study_board({.rules = rules}, true, text, language); });
    const auto suits = [&](const Row& row) { return is_possible_for_guess(board->rules, row); };
    return board && board->open_question() == nullptr && std::all_of(board->rows.begin(), board->rows.end(), suits);
  };
  const auto lines = bytes > max_searched_bytes ? std::nullopt : unless_refused([&] { return lines_of(text); });
  if (!lines || settles(stated.rules)) return {};
  const Rules shape = infer_shape(stated.rules, candidate_palettes(stated.rules.palette), *lines, language);
  std::vector<StatedRules> games = candidate_games(stated, shape, segments_of(shape, *lines, language));
  std::vector<FittingRules> fitting;
  for (const FeedbackRule rule : {FeedbackRule::pegs, stated.rules.feedback, FeedbackRule::positions,
                                  FeedbackRule::placed, FeedbackRule::present, FeedbackRule::present_each}) {
    for (StatedRules& game : games) {
      game.rules.feedback = rule;
      if (fitting.size() < max_fitting_rules && settles(game.rules)) fitting.push_back(as_choice(game));
    }
    if (!fitting.empty()) break;
  }
  return fitting;
}

}  // namespace mastermind
