#include "cli/strategy/load.hpp"

#include <filesystem>
#include <memory>

#include "cli/options/suggest.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/decode.hpp"
#include "mastermind/tree/read.hpp"
#include "mastermind/tree/verify.hpp"
#include "terminal/files.hpp"
#include "terminal/interrupt.hpp"

namespace mastermind::cli {
namespace {

void require_same_rules(const Rules& file, const RuleOverrides& stated) {
  const auto check = [](const char* option, const auto& in_file, const auto& asked, const auto& spell) {
    if (!asked || *asked == in_file) return;
    throw Error(Message("strategy.other_rules")
                    .with("option", option)
                    .with("file", spell(in_file))
                    .with("asked", spell(*asked)));
  };
  const auto number = [](int value) { return value; };
  const auto name = [](auto value) { return name_of(value); };
  check("--pegs", file.pegs, stated.pegs, number);
  check("--colors", file.colors(), stated.colors, number);
  check("--repeats", file.repeats, stated.repeats, name);
  check("--feedback", file.feedback, stated.feedback, name);
  check("--palette", file.palette, stated.palette, palette_as_option);
}

StrategyTree strategy_in(std::string_view text, const RuleOptions& options, const Work& work) {
  if (detect_format(text) == TreeFormat::braces) return read_strategy(text, options.rules(), work);
  // With --rules, every rule must match the file. Without it, only the rules that options set are compared.
  const RuleOverrides stated = options.named ? as_overrides(options.rules()) : options.overrides;
  StrategyTree tree = read_strategy(text, {}, work);
  require_same_rules(tree.rules, stated);
  tree.rules.turns = stated.turns.value_or(0);
  return tree;
}

/// Refuses a bare word that names no file, and suggests a strategy, since it is probably a misspelt strategy's name.
void refuse_misspelt_strategy(const std::string& word) {
  std::error_code ignored;
  if (word == "-" || word.find_first_of("./") != std::string::npos || std::filesystem::exists(word, ignored)) return;
  const auto names = names_of(Strategy{});
  throw Error(with_suggestion(Message("strategy.unknown").with("name", excerpt(word)).with("names", either_of(names)),
                              closest_name(word, names)));
}

}  // namespace

StrategyTree load_strategy(const std::string& path, const RuleOptions& stated, const Work& work) {
  const std::string text = decode_file(read_file(path, max_strategy_bytes));
  try {
    return strategy_in(text, stated, work);
  } catch (const OtherBracesRules& error) {
    const Message cause = Message("strategy.give_rules").with("cause", error.message());
    throw Error(Message("strategy.unusable").with("path", path).with("cause", cause));
  } catch (const Error& error) {
    throw Error(Message("strategy.unusable").with("path", path).with("cause", error.message()));
  }
}

std::shared_ptr<const StrategyTree> load_playable(const std::string& path, const RuleOptions& stated, bool consistent) {
  auto tree = std::make_shared<const StrategyTree>(load_strategy(path, stated, {.stop = interrupted}));
  try {
    if (consistent) require_consistent(*tree);
  } catch (const Error& error) {
    throw Error(Message("strategy.not_consistent").with("path", path).with("cause", error.message()));
  }
  return tree;
}

Option player_option(std::string_view help) {
  Option option = file_option("strategy", help);
  option.placeholder = "strategy.name_or_file";
  return option;
}

ChosenPlayer chosen_player(const Arguments& arguments) {
  return chosen_player(arguments, chosen_rule_options(arguments));
}

ChosenPlayer chosen_player(const Arguments& arguments, const RuleOptions& stated) {
  PlayerOptions options{.consistent = arguments.has("consistent")};
  const std::string word = arguments.text("strategy").value_or(std::string(name_of(options.strategy)));
  if (const auto strategy = from_name<Strategy>(word)) {
    options.strategy = *strategy;
    return {stated.rules(), options};
  }
  refuse_misspelt_strategy(word);
  options.tree = load_playable(word, stated, options.consistent);
  return {options.tree->rules, options};
}

}  // namespace mastermind::cli
