#include "mastermind/puzzle/puzzle.hpp"

#include <algorithm>

#include "classroom/sheet/puzzle_words.hpp"
#include "classroom/sheet/sheet.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/common.hpp"
#include "cli/options/work.hpp"
#include "cli/puzzle/puzzles.hpp"
#include "cli/puzzle/sheet_files.hpp"
#include "mastermind/protocol/results.hpp"
#include "mastermind/rules/rules_json.hpp"
#include "terminal/console.hpp"
#include "terminal/json_output.hpp"

namespace mastermind::cli {
namespace {

classroom::SheetId chosen_puzzles(const Arguments& arguments) {
  const std::optional<int> count = arguments.integer("count");
  if (const auto typed = arguments.text("game")) {
    const classroom::SheetId id = classroom::read_sheet_id(*typed);
    require_usable(id.first, arguments, IdKind::puzzle);
    if (id.count && count && id.count != count) throw Error(Message("puzzle.count_conflict").with("count", *id.count));
    return {id.first, id.count ? id.count : count};
  }
  const RuleOptions stated = chosen_rule_options(arguments);
  const Level level = arguments.choice<Level>("level").value_or(Level::medium);
  return {{stated.preset(), stated.rules(), chosen_seed(arguments), level}, count};
}

Json puzzle_output(const GameId& choice, const Puzzle& puzzle) {
  Json result = protocol::puzzle_json(choice, puzzle);
  result["level"] = result["reached"];
  return select_fields(result, {"seed", "game_id", "level", "clues", "solution", "effort"});
}

Json puzzles_json(const GameId& choice, Level level, const std::vector<Puzzle>& puzzles, bool listed) {
  Json result{{"rules", rules_to_json(choice.rules)}, {"asked", name_of(level)}};
  result.update(puzzle_output(choice, puzzles.front()));
  if (!listed) return result;
  result["sheet_id"] = to_text(classroom::SheetId{choice, static_cast<int>(puzzles.size())});
  for (const Puzzle& puzzle : puzzles) result["puzzles"].push_back(puzzle_output(choice, puzzle));
  return result;
}

std::vector<Puzzle> puzzles_with_progress(const Arguments& arguments, const GameId& choice, int count) {
  ProgressBar bar(Message("puzzle.making"));
  return make_puzzles(choice.rules, *choice.level, choice.seed, count, chosen_work(arguments, bar));
}

/// Warns if the board gave fewer puzzles than were asked for, or puzzles of another level.
void warn_of_shortfall(const std::vector<Puzzle>& puzzles, Level level, int count) {
  const auto off_level =
      std::count_if(puzzles.begin(), puzzles.end(), [&](const Puzzle& it) { return it.level != level; });
  if (off_level > 0) {
    const Message warning(puzzles.size() == 1 ? "puzzle.off_level" : "puzzle.some_off_level");
    print_line(warning.with("level", classroom::level_name(level)).with("count", off_level), Stream::err);
  }
  if (std::ssize(puzzles) < count) print_line(Message("puzzle.ran_out").with("count", puzzles.size()), Stream::err);
}

Exit run_puzzle(const Arguments& arguments) {
  const auto [choice, stated_count] = chosen_puzzles(arguments);
  const Level level = *choice.level;
  const int count = stated_count.value_or(1);
  const SheetFiles files(arguments);

  const std::vector<Puzzle> puzzles = puzzles_with_progress(arguments, choice, count);
  warn_of_shortfall(puzzles, level, count);
  if (files.are_wanted()) files.write(classroom::worksheet(choice, puzzles, language()));
  if (arguments.has("json")) {
    print_json(puzzles_json(choice, level, puzzles, stated_count.has_value()));
  } else if (!files.are_wanted()) {
    print_puzzles(choice.rules, puzzles, arguments.has("answers"), arguments.has("seed") || arguments.has("game"));
    if (count == 1 && is_terminal(Stream::out)) {
      print_line("  " + translate(Message("puzzle.id").with("id", to_text(choice))));
    }
  }
  return Exit::done;
}

}  // namespace

Command puzzle_command() {
  return {
      .name = "puzzle",
      .summary = "puzzle.summary",
      .details = "puzzle.details",
      .options = {choice_option<Level>("level", "puzzle.option.level"), flag_option("answers", "puzzle.option.answers"),
                  integer_option("count", "puzzle.option.count", 1, max_puzzles),
                  file_option("output", "puzzle.option.output"), file_option("key", "puzzle.option.key"), seed_option(),
                  game_option(), threads_option(), time_option("puzzle.option.time"), json_option()},
      .rules = RulesTaken::codes,
      .run = run_puzzle,
  };
}

}  // namespace mastermind::cli
