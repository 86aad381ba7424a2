#include "mastermind/strategy/color_families.hpp"

#include <unordered_map>
#include <utility>

#include "mastermind/kernel/splitter.hpp"
#include "mastermind/rules/code_space.hpp"

namespace mastermind {

double ColorFamilies::count(const Rules& rules) {
  const int choices = rules.colors() + (rules.may_repeat(Role::guess) ? rules.pegs - 1 : 0);
  double families = 1;
  for (int peg = 0; peg < rules.pegs; ++peg) families = families * (choices - peg) / (peg + 1);
  return families;
}

bool ColorFamilies::suit(const Rules& rules) {
  constexpr double most_families = 6000;
  constexpr double least_usual_size = 20;
  const double families = count(rules);
  return (rules.feedback == FeedbackRule::pegs || rules.feedback == FeedbackRule::present) &&
         families <= most_families && count_codes(rules, Role::guess) >= least_usual_size * families;
}

ColorFamilies::ColorFamilies(const Board& board, StopPoller poller)
    : board_(&board), family_of_(board.guess_count()), first_word_{0} {
  std::unordered_map<std::uint64_t, std::uint16_t> numbers;
  std::vector<std::vector<CodeId>> families;
  for (CodeId guess = 0; guess < board.guess_count(); ++guess) {
    poller.tick(50);
    family_of_[guess] = numbers.try_emplace(board.family(guess), numbers.size()).first->second;
    families.resize(numbers.size());
    families[family_of_[guess]].push_back(guess);
  }
  std::vector<CodeId> ids;
  for (const std::vector<CodeId>& members : families) {
    lowest_.push_back(members.front());
    ids.insert(ids.end(), members.begin(), members.end());
    while (ids.size() % GuessList::word_guesses != 0) ids.push_back(members.back());
    first_word_.push_back(ids.size() / GuessList::word_guesses);
  }
  guesses_.emplace(board, std::move(ids), poller);

  Splitter splitter(board, poller);
  splitter.load(lowest_);
  present_.reserve(count() * count());
  std::vector<std::uint8_t> present_in(board.answer_range());
  for (AnswerId answer = 0; answer < present_in.size(); ++answer) present_in[answer] = board.feedback(answer).present();
  for (const CodeId guess : lowest_) {
    for (const AnswerId answer : splitter.answers(guess)) present_.push_back(present_in[answer]);
  }
}

std::vector<ColorFamilies::FamilyCount> ColorFamilies::count_by_family(Candidates secrets) const {
  std::vector<FamilyCount> groups;
  std::vector<std::uint16_t> places(count());  // each family's index in `groups` plus 1, or 0 if it has none yet
  for (const CodeId secret : secrets) {
    std::uint16_t& place = places[family_of_[secret]];
    if (place == 0) {
      groups.push_back({family_of_[secret], 0});
      place = groups.size();
    }
    ++groups[place - 1].secrets;
  }
  return groups;
}

void ColorFamilies::add_words(std::size_t family, std::vector<std::uint32_t>& words) const {
  for (std::uint32_t word = first_word_[family]; word < first_word_[family + 1]; ++word) words.push_back(word);
}

}  // namespace mastermind
