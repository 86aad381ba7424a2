#pragma once

#include <string>
#include <vector>

#include "classroom/check/findings.hpp"
#include "classroom/work/pupils.hpp"

// One pupil's findings as plain data, which a page can keep and hand back. All that concerns a class is made from it.

namespace mastermind::classroom {

/// A message in both languages. Both are empty where there is nothing to say.
struct Sentence {
  std::string en;
  std::string fr;

  Sentence() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): it is the same thing, spelt out
  Sentence(const Message& message) : en(message.in(Language::english)), fr(message.in(Language::french)) {}

  [[nodiscard]] const std::string& in(Language language) const { return language == Language::french ? fr : en; }
  [[nodiscard]] bool empty() const { return en.empty(); }
};

struct Note {
  Sentence text{};
  std::string code{};  ///< The pupil's line that it is about, if any.
};

/// The failing call, or one of its results.
struct Fact {
  Sentence label{};
  Sentence value{};
};

/// A line of the table that scores the failing call by hand. The title of a pass has only its action.
struct TableStep {
  std::string secret{};
  std::string guess{};
  std::string answer{};
  Sentence action{};
};

struct Rank {
  Sentence player{};
  Sentence average{};
  int longest = 0;
  bool is_pupil = false;
};

struct FunctionResult {
  std::string name{};
  std::string file{};  ///< The one that it was taken from.
  Verdict verdict = Verdict::missing;
  Sentence verdict_words{};
  Credit credit = Credit::none;
  bool is_attempted = false;  ///< It is defined, and not as in the starter file.
  std::string mistake{};      ///< Its name in the JSON report.
  Sentence fault{};           ///< What is wrong in a few words, the same for all pupils who go wrong so.
  std::vector<Sentence> remarks{};
  std::vector<Fact> facts{};
  std::vector<Note> notes{};
  std::vector<TableStep> steps{};
  std::vector<Rank> ranking{};     ///< Best first.
  std::vector<Sentence> doubts{};  ///< For the teacher alone.
};

struct PupilResult {
  std::string name{};
  std::vector<std::string> files{};  ///< All that they handed in.
  std::vector<std::string> taken{};  ///< Those that the functions come from.
  std::vector<FunctionResult> functions{};
  std::vector<Note> problems{};    ///< Errors outside the functions, or why there is nothing to grade.
  std::vector<Note> notes{};       ///< What costs them nothing.
  std::vector<Sentence> doubts{};  ///< For the teacher alone.
  std::string fingerprint{};       ///< Empty if they wrote nothing.
  std::string python{};
};

/// `files` are the findings of `pupil.code`. Where several define a function, it is taken from the one whose name
/// shows the latest version, and then from the one that does best.
PupilResult result_of(const Pupil& pupil, std::vector<FileFindings> files);

FunctionResult missing_function(std::string_view name);

}  // namespace mastermind::classroom
