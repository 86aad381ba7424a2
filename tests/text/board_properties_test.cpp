#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "mastermind/base/unless_refused.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/read_board.hpp"

// Whatever is done to one row of a file, the file is refused or still gives the same rows. Every row and every change
// is tried, so nothing is drawn at random.

namespace mastermind {
namespace {

struct SampleFile {
  Preset preset;
  std::vector<std::string> head;
  std::vector<std::string> rows;
};

std::vector<SampleFile> sample_files() {
  return {
      {Preset::classic, {}, {"1122 1 0", "1344 0 1"}},
      {Preset::classic, {"My game"}, {"1. 1 1 2 2 : 1 0", "2. 1 3 4 4 : 0 1"}},
      {Preset::classic, {}, {"1122 one black", "1344 un blanc", "3526 1 red 2 white"}},
      {Preset::classic, {"guess,white,black"}, {"1122,0,1", "1344,1,0"}},
      {Preset::classic, {}, {"1. 1122=1,0 (1 well placed, 0 misplaced)", "2. 1344=0,1 (0 bien placé, 1 mal placé)"}},
      {Preset::letters, {}, {"CAAFG 02112", "BDEAH -GYY-"}},
      {Preset::letters, {}, {"B D E A H grey green yellow yellow grey", "CAAFG ⬛🟩🟨🟨🟩"}},
      {Preset::letters, {}, {"BDEAH -GYY-", "CAAFG 02112"}},
      {Preset::classic, {}, {"1122 ●○", "1344 none"}},
      {Preset::padlock, {}, {"738 nothing is correct.", "6 8 2 - One digit is right but misplaced."}},
      {Preset::colors, {}, {"rouge vert jaune orange 3 1", "rvjo = 3 présentes 1 bien placée"}},
      {Preset::boxed, {}, {"red, red, green, blue: 2 black 1 white", "noir blanc vert vert ●○"}},
      {Preset::padlock, {"Open the lock!"}, {"682: one digit is right and well placed", "738 rien n'est correct"}},
  };
}

/// Reads a sample and returns its rows, sorted. The result is empty if the reader refuses it or asks a question.
std::vector<std::string> sorted_rows(const SampleFile& sample) {
  const Rules rules = make_rules(sample.preset);
  std::string file;
  for (const auto* lines : {&sample.head, &sample.rows}) {
    for (const std::string& line : *lines) file += line + '\n';
  }
  const auto read =
      unless_refused([&] { return study_board({sample.preset, rules}, true, {file}, Language::english); });
  std::vector<std::string> rows;
  if (!read || read->open_question() != nullptr) return rows;
  for (const Row& row : read->rows) rows.push_back(to_text(rules, row));
  std::sort(rows.begin(), rows.end());
  return rows;
}

void expect_same_or_refused(const std::function<std::vector<SampleFile>(const SampleFile&, std::size_t)>& changes) {
  for (const SampleFile& sample : sample_files()) {
    const std::vector<std::string> expected = sorted_rows(sample);
    ASSERT_EQ(expected.size(), sample.rows.size()) << sample.rows.front();
    for (std::size_t row = 0; row < sample.rows.size(); ++row) {
      for (const SampleFile& changed : changes(sample, row)) {
        const std::vector<std::string> rows = sorted_rows(changed);
        EXPECT_TRUE(rows.empty() || rows == expected)
            << testing::PrintToString(changed.head) << testing::PrintToString(changed.rows);
      }
    }
  }
}

TEST(BoardProperties, ADamagedRowIsNeverDroppedOrMisread) {
  expect_same_or_refused([](const SampleFile& sample, std::size_t row) {
    std::vector<SampleFile> changed;
    for (std::size_t at = 0; at < sample.rows[row].size(); ++at) {
      for (const std::size_t lost : {0, 1}) {
        if ((sample.rows[row][at] & 0x80) != 0) continue;
        changed.push_back(sample);
        changed.back().rows[row].replace(at, lost, lost == 0 ? "q" : "?");
      }
    }
    return changed;
  });
}

TEST(BoardProperties, ALabelledRowIsNeverDroppedOrMisread) {
  expect_same_or_refused([](const SampleFile& sample, std::size_t row) {
    std::vector<SampleFile> changed;
    for (const char* label :
         {"Monday: ", "Opening ", "1 ", "2) ", "#3 ", "Essai 4 : ", "12/03/2024 ", "A ", "- ", "  ", "then I tried ",
          "this is what I tried on the first day of the holidays: ", "Hint: ", "black ", "10:30 "}) {
      changed.push_back(sample);
      changed.back().rows[row].insert(0, label);
    }
    return changed;
  });
}

TEST(BoardProperties, ARowMovedToTheTopIsNeverDroppedOrMisread) {
  expect_same_or_refused([](SampleFile sample, std::size_t row) {
    sample.head.insert(sample.head.begin(), sample.rows[row]);
    sample.rows.erase(sample.rows.begin() + static_cast<std::ptrdiff_t>(row));
    return std::vector{sample};
  });
}

}  // namespace
}  // namespace mastermind
