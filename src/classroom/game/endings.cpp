#include "classroom/game/endings.hpp"

#include <algorithm>
#include <map>

#include "classroom/work/file_names.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

struct PrintedLine {
  std::string text;
  int colors = 0;  ///< How many colours it names.
};

/// The lines of a text, by what is left of each without its digits, colours and blanks, which vary from turn to turn.
using Phrases = std::multimap<std::u32string, PrintedLine>;

Phrases phrases_of(const std::string& printed, const Palette& palette) {
  Phrases phrases;
  for (const std::string& text : split(printed, '\n')) {
    PrintedLine line{text};
    std::u32string phrase = fold(text);
    for (const std::string& color : palette) {
      const std::u32string name = fold(color);
      for (auto at = phrase.find(name); name.size() > 1 && at != std::u32string::npos; at = phrase.find(name)) {
        phrase.erase(at, name.size());
        ++line.colors;
      }
    }
    std::erase_if(phrase, [](char32_t one) { return one == ' ' || (one >= '0' && one <= '9'); });
    if (!phrase.empty()) phrases.emplace(phrase, line);
  }
  return phrases;
}

bool says_lost(const std::u32string& phrase) {
  const auto has = [&](const char32_t* word) { return phrase.find(word) != std::u32string::npos; };
  return has(U"perdu") && !has(U"gagn");
}

}  // namespace

std::optional<BadEnding> bad_ending(const MatchPlayer& player, const Match& won, const Match& lost) {
  const Rules& rules = player.rules();
  std::string before_the_end = lost.opening;
  for (std::size_t turn = 0; turn + 1 < lost.turns.size(); ++turn) before_the_end += lost.turns[turn].printed;
  const Phrases usual = phrases_of(before_the_end, rules.palette);
  const auto ending_of = [&](const Match& match) {
    Phrases own = phrases_of(match.turns.back().printed, rules.palette);
    std::erase_if(own, [&](const auto& phrase) { return usual.contains(phrase.first); });
    return own;
  };
  const Phrases of_win = ending_of(won);
  const Phrases of_loss = ending_of(lost);
  if (std::all_of(of_win.begin(), of_win.end(), [&](const auto& phrase) { return of_loss.contains(phrase.first); })) {
    return {{won.turns.size() == 1 && !of_win.empty(), true, "dialogue.wanted.ending"}};
  }
  // Only its words tell a losing message from a farewell. A line that counts the lost games differs after a loss.
  for (const auto& [phrase, line] : of_win) {
    const auto twin = of_loss.find(phrase);
    if (twin == of_loss.end() || !says_lost(phrase)) continue;
    const bool is_sure = twin->second.text == line.text;
    return {{false, is_sure, is_sure ? "dialogue.wanted.not_lost" : "dialogue.unsure.ending"}};
  }
  for (const Phrases* ending : {&of_loss, &of_win}) {
    const auto is_code = [&](const auto& phrase) { return phrase.second.colors == rules.pegs; };
    const auto is_secret = [&](const auto& phrase) { return player.shows(phrase.second.text, lost.secret); };
    if (std::any_of(ending->begin(), ending->end(), is_code) &&
        std::none_of(ending->begin(), ending->end(), is_secret)) {
      return {{ending == &of_loss, false, "dialogue.unsure.reveal"}};
    }
  }
  return std::nullopt;
}

}  // namespace mastermind::classroom
