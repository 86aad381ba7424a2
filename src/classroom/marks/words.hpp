#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "classroom/marks/class_result.hpp"

// Puts results into words, for the terminal, the page, the tables and the reports alike.

namespace mastermind::classroom {

/// Two sentences, one after the other.
Message followed_by(const Message& first, const Message& second);

/// What people call a function: its name, or "the game" for the whole program of `letters`.
Message name_in_words(std::string_view function);

Message in_words(Verdict verdict);
Message in_words(Reading reading);
/// Describes a problem, with its line if it has one.
Message in_words(const Problem& problem);
/// What one of Python's common errors means, for a beginner.
std::optional<Message> meaning_of(const Problem& problem);
Message cut_short_in_words(const Problem& problem);

Message in_words(const Baseline& baseline);
Message look_alikes_in_words(const std::vector<std::string>& pupils);

/// The name of a function's mistake, and advice on correcting it. The function must have a `mistake`.
Message mistake_in_words(const FunctionResult& function);
Message advice_on(const FunctionResult& function);

Message average_in_words(const Totals& games);

/// The two results of a counterexample, as Python shows them or in words.
Message expected_in_words(const Counterexample& example);
Message got_in_words(const Counterexample& example);

/// The remarks beside a verdict: the reason for it, or how the function reads the exercise.
std::vector<Message> remarks_on(const FunctionResult& function);

/// The failing call and its results, each after its label. A game has only what was expected of it.
std::vector<std::pair<Message, Message>> facts_of(const FunctionResult& function);

/// The same facts in one phrase, for a function that fails with no `problem`.
Message failure_in_words(const FunctionResult& function);

/// What a function's `transcript` is, as the label above it.
Message transcript_label(const FunctionResult& function);

/// A transcript with an item for each line of the screen. Unless it is wanted whole, a long one loses its middle.
struct ShownTranscript {
  std::vector<Exchange> start{};
  std::optional<Message> gap{};
  std::vector<Exchange> end{};
};
ShownTranscript shown_transcript(const FunctionResult& function, bool is_whole = false);

/// A line of the pupil's code to show: without control characters or indentation, and cut short if it is long.
std::string shown_code(const SourceLine& line);

/// What helps a pupil to correct a function, in the order in which to read it.
std::vector<Note> explanations_of(const FunctionResult& function);
/// The last of those, which tell how a slip was mended.
std::vector<Note> mends_in_words(const FunctionResult& function);
Note explanation_of(const StandIn& stand_in);

/// What is wrong with a function, in a few words that are the same for all pupils who make that mistake. Nothing if the
/// function is right, or may be, or is not written.
std::optional<Message> fault_of(const FunctionResult& function);

/// The one thing that a pupil who owes these functions should do next, if anything is left.
std::optional<Message> next_step(const PupilResult& pupil, const std::vector<std::string_view>& owed);

/// A row of the table that scores a failing call step by step. A row that is the title of a pass has only its action.
struct StepRow {
  Message action;
  std::string secret{};
  std::string guess{};
  std::string answer{};
};

/// A row of the table that ranks a pupil's `best_move` among the known strategies.
struct RankingRow {
  Message player;
  Message average;
  int longest = 0;
  bool is_pupil = false;
};

/// All that a pupil reads about one function. A printed report and the page only lay it out.
struct FunctionComments {
  std::vector<Message> remarks{};
  std::vector<std::pair<Message, Message>> facts{};
  std::vector<Note> notes{};
  std::vector<StepRow> steps{};
  std::vector<RankingRow> ranking{};  ///< The best player comes first.
};

/// `credited_with` comes from the function's `FunctionMark`, if the pupil has been marked.
FunctionComments comments_on(const ChosenFunction& chosen, std::string_view credited_with = {});

}  // namespace mastermind::classroom
