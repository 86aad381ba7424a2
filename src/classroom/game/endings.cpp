#include "classroom/game/endings.hpp"

#include <algorithm>
#include <map>

#include "classroom/work/file_names.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

/// The lines of a text, by the letters that are left of each without its colours, which vary from turn to turn. Each
/// sign that is neither a letter nor a digit counts as a phrase too.
using Phrases = std::map<std::u32string, std::string>;

Phrases phrases_of(const std::string& printed, const Palette& palette) {
  Phrases phrases;
  for (const std::string& line : split(printed, '\n')) {
    std::u32string phrase = fold(line);
    for (const std::string& color : palette) {
      const std::u32string name = fold(color);
      for (auto at = phrase.find(name); name.size() > 1 && at != std::u32string::npos; at = phrase.find(name)) {
        phrase.erase(at, name.size());
      }
    }
    for (const char32_t sign : phrase) {
      if (!is_folded_letter(sign) && sign != ' ' && (sign < '0' || sign > '9')) phrases[{sign}];
    }
    std::erase_if(phrase, [](char32_t one) { return !is_folded_letter(one); });
    if (!phrase.empty()) phrases[phrase] = line;
  }
  return phrases;
}

/// The colours that a line names, in their order.
std::vector<Color> colors_named(const std::string& line, const Palette& palette) {
  std::vector<Color> colors;
  const std::u32string text = fold(line);
  for (std::size_t at = 0; at < text.size(); ++at) {
    for (std::size_t color = 0; color < palette.size(); ++color) {
      const std::u32string name = fold(palette[color]);
      if (name.size() > 1 && text.compare(at, name.size(), name) == 0) colors.push_back(static_cast<Color>(color));
    }
  }
  return colors;
}

bool says_lost(const std::u32string& phrase) {
  const auto has = [&](const char32_t* word) { return phrase.find(word) != std::u32string::npos; };
  return has(U"perdu") && !has(U"gagn");
}

}  // namespace

std::optional<BadEnding> bad_ending(const Rules& rules, const Match& won, const Match& lost) {
  std::string before_the_end;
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
    if (twin == of_loss.end() || !says_lost(phrase) || lost.opening.find(line) != std::string::npos) continue;
    const bool is_sure = twin->second == line;
    return {{false, is_sure, is_sure ? "dialogue.wanted.not_lost" : "dialogue.unsure.ending"}};
  }
  for (const Phrases* ending : {&of_loss, &of_win}) {
    const auto is_code = [&](const auto& phrase) {
      return std::ssize(colors_named(phrase.second, rules.palette)) == rules.pegs &&
             lost.opening.find(phrase.second) == std::string::npos;
    };
    const auto is_secret = [&](const auto& phrase) {
      const std::vector<Color> colors = colors_named(phrase.second, rules.palette);
      return std::search(colors.begin(), colors.end(), lost.secret.begin(), lost.secret.end()) != colors.end();
    };
    if (std::any_of(ending->begin(), ending->end(), is_code) &&
        std::none_of(ending->begin(), ending->end(), is_secret)) {
      return {{ending == &of_loss, false, "dialogue.unsure.reveal"}};
    }
  }
  return std::nullopt;
}

}  // namespace mastermind::classroom
