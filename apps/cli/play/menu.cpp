#include "cli/play/menu.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <limits>
#include <span>

#include "cli/coach/advice_report.hpp"
#include "cli/dialogue/request.hpp"
#include "cli/play/save_file.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/number.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/game/match_words.hpp"
#include "mastermind/puzzle/puzzle.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/symbols.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {
namespace {

/// The message that describes each preset, in the order of the enum.
constexpr std::array menu_games{"start.classic", "start.letters", "start.colors", "start.super",
                                "start.bulls",   "start.boxed",   "start.padlock"};
static_assert(menu_games.size() == names_of(Preset{}).size());

struct MenuMode {
  char key;
  const char* label;
  Activity activity = Activity::game;
  Maker maker = Maker::computer;
  Breaker breaker = Breaker::human;
};

constexpr std::array<MenuMode, 10> menu_modes{{
    {'a', "start.solo"},
    {'b', "start.duel", Activity::game, Maker::human},
    {'c', "start.duel_by_hand", Activity::game, Maker::manual},
    {'d', "start.mind_reader", Activity::game, Maker::manual, Breaker::computer},
    {'e', "start.challenge", Activity::game, Maker::human, Breaker::computer},
    {'f', "start.watch", Activity::game, Maker::computer, Breaker::computer},
    {'g', "start.evil", Activity::game, Maker::evil},
    {'h', "start.assistant", Activity::assistant},
    {'m', "start.match", Activity::match, Maker::human},
    {'p', "start.puzzle", Activity::puzzle},
}};

constexpr char menu_sizes_key = '+';
constexpr std::string_view menu_resume_keys = "rst";

void add_menu_item(Lines& lines, std::size_t key, const std::string& label) {
  const std::string margin = "  " + styled(std::string(1, static_cast<char>(key)), "1;36") + "  ";
  append(lines, hanging_indent(margin, label, terminal_columns() - 1));
}

Lines menu_heading(const char* key) { return {"", styled(translate(Message(key)), "1")}; }

Lines games_section() {
  Lines lines = menu_heading("start.games");
  for (std::size_t i = 0; i < menu_games.size(); ++i) {
    add_menu_item(lines, '1' + i, pad_right(names_of(Preset{}).at(i), 9) + translate(Message(menu_games.at(i))));
  }
  add_menu_item(lines, menu_sizes_key, translate(Message("start.sizes")));
  return lines;
}

Lines modes_section() {
  Lines lines = menu_heading("start.modes");
  for (const MenuMode& mode : menu_modes) add_menu_item(lines, mode.key, translate(Message(mode.label)));
  return lines;
}

Message age_label(std::chrono::minutes age) {
  const auto hours = std::chrono::floor<std::chrono::hours>(age).count();
  if (hours >= 24) return Message("start.age.days").with("days", hours / 24);
  if (hours >= 1) return Message("start.age.hours").with("hours", hours);
  return age.count() >= 1 ? Message("start.age.minutes").with("minutes", age.count()) : Message("start.age.now");
}

std::string board_label(const GameSetup& setup) {
  std::string name(name_of(setup.preset));
  const Rules usual = make_rules(setup.preset);
  if (setup.rules.pegs == usual.pegs && setup.rules.colors() == usual.colors()) return name;
  return name + ' ' + std::to_string(setup.rules.pegs) + "×" + std::to_string(setup.rules.colors());
}

Message players_label(const Sitting& sitting) {
  if (const MatchView* match = sitting.match()) {
    constexpr int name_columns = 8;
    const auto name = [&](int player) { return clipped(translate(player_name(match->setup, player)), name_columns); };
    const Message label = Message("start.who.match").with("first", name(0)).with("second", name(1));
    return label.with("score", match->score(0)).with("other", match->score(1));
  }
  const GameSetup& setup = sitting.game().view().setup;
  if (setup.breaker == Breaker::computer) return Message("start.who.computer");
  if (setup.maker == Maker::evil) return Message("start.who.evil");
  return Message(setup.maker == Maker::computer ? "start.who.solo" : "start.who.duel");
}

Message progress_label(const Sitting& sitting) {
  if (const MatchView* match = sitting.match()) {
    return Message("start.at.round").with("round", match->points.size() + 1).with("rounds", match->setup.rounds);
  }
  const View& view = sitting.game().view();
  if (view.rows.empty()) return Message("start.at.beginning");
  return Message("start.at.guess")
      .with("turn", view.turn())
      .with("code", code_words(view.setup.rules, view.rows.back().guess));
}

/// Describes each unfinished game on one line, in columns: its age, its board, who plays and how far they got.
Lines save_labels(std::span<const UnfinishedGame> games) {
  TableRows table;
  for (const auto& [path, age, sitting] : games) {
    table.push_back({translate(age_label(age)), board_label(sitting.game().view().setup),
                     translate(players_label(sitting)), translate(progress_label(sitting))});
  }
  return wrap_text(format_table(table), std::numeric_limits<int>::max());
}

Lines saves_section(const std::vector<UnfinishedGame>& unfinished) {
  if (unfinished.empty()) return {};
  Lines lines = menu_heading("start.unfinished");
  const Lines labels = save_labels(unfinished);
  // Each game is clipped to one line, but never to under 80 columns, which would leave too little to tell games apart.
  // In a narrower window it wraps instead.
  constexpr int key_columns = 5;
  const int room = std::max(terminal_columns(), 80) - 1 - key_columns;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    add_menu_item(lines, menu_resume_keys[i], clipped(labels[i], room));
  }
  return lines;
}

int widest_of(const Lines& lines) {
  int width = 0;
  for (const std::string& line : lines) width = std::max(width, display_width(line));
  return width;
}

/// Puts two blocks of lines side by side, or returns nothing if the window is too narrow.
std::optional<Lines> side_by_side(Lines left, const Lines& right) {
  const int margin = widest_of(left) + 1;
  if (margin + widest_of(right) >= terminal_columns()) return std::nullopt;
  left.resize(std::max(left.size(), right.size()));
  for (std::size_t i = 0; i < right.size(); ++i) {
    if (!right[i].empty()) left[i] = pad_right(left[i], margin) + right[i];
  }
  return left;
}

void print_menu(const std::vector<UnfinishedGame>& unfinished, bool plain) {
  Lines lines{styled("Mastermind", "1")};
  if (const auto columns = side_by_side(games_section(), modes_section()); columns && !plain) {
    append(lines, *columns);
  } else {
    append(lines, games_section());
    append(lines, modes_section());
  }
  append(lines, saves_section(unfinished));
  lines.emplace_back();
  for (const std::string& line : lines) print_line(line);
}

/// Thrown by the menu's questions at the end of input, or when the player asks to quit.
struct PlayerLeft : std::exception {};

/// Calls `ask` until it throws no Error, and prints each refusal.
template <typename Ask>
auto until_accepted(const Ask& ask) {
  for (;;) {
    try {
      return ask();
    } catch (const Error& error) {
      print_wrapped({styled(translate(error.message()), "1;31")});
    }
  }
}

/// Asks for free text. Only "/quit" with its slash leaves, since a bare "Q" may be a player's name.
std::string ask_text(Keyboard& keyboard, const Message& question) {
  const std::optional<std::string> line = keyboard.read(translate(question));
  const std::optional<Request> request = read_request(line.value_or("/quit"));
  if (!line || (request && request->prefixed && request->verb == Verb::quit)) throw PlayerLeft();
  return trim(*line);
}

std::string ask_line(Keyboard& keyboard, const Message& question) {
  std::string line = ask_text(keyboard, question);
  if (const auto request = read_request(line); request && request->verb == Verb::quit) throw PlayerLeft();
  return line;
}

int ask_number(Keyboard& keyboard, const char* key, int lowest, int highest, int usual) {
  const auto in_range = [&](const char* sentence) {
    return Message(sentence).with("lowest", lowest).with("highest", highest);
  };
  return until_accepted([&] {
    const std::string line = ask_line(keyboard, in_range(key).with("usual", usual));
    const std::optional<int> number = line.empty() ? usual : number_from_text<int>(shifted_digits(line).value_or(line));
    if (!number || *number < lowest || *number > highest) throw Error(in_range("start.bad_number"));
    return *number;
  });
}

/// Asks for the numbers of pegs, of colours and, if `with_turns`, of guesses. The caller checks that they go together.
RuleOverrides ask_sizes(Keyboard& keyboard, Preset preset, bool with_turns) {
  const Rules usual = make_rules(preset);
  RuleOverrides sizes;
  sizes.pegs = ask_number(keyboard, "start.ask.pegs", 1, max_pegs, usual.pegs);
  sizes.colors = ask_number(keyboard, "start.ask.colors", 2, max_colors, usual.colors());
  if (with_turns) sizes.turns = ask_number(keyboard, "start.ask.turns", 0, max_turns, usual.turns);
  return sizes;
}

MatchSetup ask_match(Keyboard& keyboard) {
  MatchSetup match;
  for (const int player : {0, 1}) {
    const Message question(player == 0 ? "start.ask.first_name" : "start.ask.second_name");
    until_accepted([&] {
      match.names.at(player) = ask_text(keyboard, question.with("usual", player_name({}, player)));
      validate(match);
    });
  }
  const int usual_rounds = match.rounds;
  until_accepted([&] {
    match.rounds = ask_number(keyboard, "start.ask.rounds", 2, max_rounds, usual_rounds);
    validate(match);
  });
  return match;
}

Level ask_level(Keyboard& keyboard) {
  return static_cast<Level>(ask_number(keyboard, "start.ask.level", 1, names_of(Level{}).size(), 1) - 1);
}

struct TypedChoice {
  MenuChoice choice;
  bool wants_sizes = false;
};

/// Reads a line typed at the menu. It may hold a game's number or name, a mode's letter and "+", in any order; or the
/// key of an unfinished game; or a game ID. Anything else throws Error.
TypedChoice read_menu_choice(const std::string& line, const std::vector<UnfinishedGame>& unfinished) {
  std::string keys = encode_utf8(fold(shifted_digits(line).value_or(line)));
  std::erase_if(keys, [](char key) { return key == ' ' || key == ','; });
  if (keys.size() == 1 && menu_resume_keys.find(keys) < unfinished.size()) {
    return {{.resume = unfinished[menu_resume_keys.find(keys)].path}};
  }
  MenuChoice choice;
  const auto take = [&](std::string_view key) {
    const std::size_t found = keys.find(key);
    if (found != std::string::npos) keys.erase(found, key.size());
    return found != std::string::npos;
  };
  for (std::size_t i = 0; i < menu_games.size(); ++i) {
    if (!take(names_of(Preset{}).at(i)) && !take(std::to_string(i + 1))) continue;
    choice.preset = static_cast<Preset>(i);
    break;
  }
  for (const MenuMode& mode : menu_modes) {
    if (!take({&mode.key, 1})) continue;
    choice = {.activity = mode.activity, .preset = choice.preset, .maker = mode.maker, .breaker = mode.breaker};
    break;
  }
  const bool wants_sizes = take({&menu_sizes_key, 1});
  if (keys.empty()) return {choice, wants_sizes};
  if (line.find('-') == std::string::npos) throw Error(Message("start.unknown"));
  const GameId id = read_game_id(line);
  return {{.activity = id.level ? Activity::puzzle : Activity::game, .id = id}};
}

/// Throws Error if the chosen sizes are invalid, or too large for a puzzle or for the evil maker.
void require_playable(const MenuChoice& choice) {
  const Rules rules = make_rules(choice.preset, choice.sizes);
  if (choice.activity == Activity::puzzle) require_listable(rules);
  if (choice.maker == Maker::evil) static_cast<void>(Game({.rules = rules, .maker = choice.maker}, 0));
}

MenuChoice completed(TypedChoice typed, Keyboard& keyboard) {
  MenuChoice& choice = typed.choice;
  if (typed.wants_sizes) {
    until_accepted([&] {
      choice.sizes =
          ask_sizes(keyboard, choice.preset, choice.activity == Activity::game || choice.activity == Activity::match);
      require_playable(choice);
    });
  }
  if (choice.activity == Activity::match) choice.match = ask_match(keyboard);
  if (choice.activity == Activity::puzzle && !choice.id) choice.level = ask_level(keyboard);
  return choice;
}

}  // namespace

std::optional<MenuChoice> choose_from_menu(Keyboard& keyboard, bool plain) {
  const std::vector<UnfinishedGame> unfinished = unfinished_games(menu_resume_keys.size());
  print_menu(unfinished, plain);
  try {
    const auto ask = [&] { return read_menu_choice(ask_line(keyboard, Message("start.prompt")), unfinished); };
    return completed(until_accepted(ask), keyboard);
  } catch (const PlayerLeft&) {
    return std::nullopt;
  }
}

}  // namespace mastermind::cli
