#include "mastermind/coach/advice.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/sampling/consistent_search.hpp"
#include "mastermind/sampling/counter.hpp"
#include "mastermind/text/symbols.hpp"

namespace mastermind {
namespace {

constexpr std::size_t advice_sample_size = 2000;
constexpr Effort counting_budget = sampling_budget / 3 * 2;

/// Improves the player's sample for display. It counts the codes exactly if the rows allow, and samples again if that
/// should give more or fairer codes. The better count and the better codes are kept.
void improve_sample(const Rules& rules, std::span<const Row> rows, std::size_t wanted, const Work& work,
                    Sample& sample) {
  const auto drawn = static_cast<double>(sample.codes.size());
  const auto is_listable = [&] { return sample.rough > 0 && counting_effort(sample.rough) < counting_budget * 0.8; };
  const bool was_exact = sample.exact;
  sample.rough = std::max(sample.count, drawn);
  const bool needs_counter = !was_exact && (sample.count == 0 || !is_listable());
  const auto counted = needs_counter ? count_exactly(rules, rows, work, counting_budget).value : std::nullopt;
  if (counted) {
    sample.count = sample.rough = *counted;
    sample.exact = Count{*counted}.whole().has_value();
  }
  const bool thin = drawn < std::min(sample.rough, static_cast<double>(wanted));
  const bool listable = is_listable();
  if (!thin && (was_exact || (!listable && !counted))) return;
  Sample other =
      sample_consistent(rules, rows, wanted, {work.threads, work.stop}, counting_budget / (listable ? 1 : 8));
  const bool as_many = other.codes.size() >= std::min(sample.codes.size(), wanted);
  if (as_many && (other.representative || !sample.representative)) {
    sample.codes = std::move(other.codes);
    sample.representative = other.representative;
  }
  if (other.exact || sample.count == 0) sample.count = other.count;
  sample.exact = sample.exact || other.exact;
  sample.rough = std::max(sample.rough, other.rough);
}

/// Returns whether a sample of `drawn` codes out of `codes` puts an outlook's figures within a factor of two. Each
/// sampled code stands for many, so the parts must hold several sampled codes each to say anything about their true
/// sizes.
bool is_well_measured(const Outlook& outlook, double drawn, double codes) {
  constexpr double fewest_on_average = 3;
  // Among many small parts, the largest is mostly large by chance, so it needs more codes to be trusted.
  const double fewest_at_worst = std::clamp(outlook.answers / 3.0, 20.0, 40.0);
  const double scale = codes / drawn;
  return scale <= 1.5 || (outlook.average >= fewest_on_average * scale && outlook.worst >= fewest_at_worst * scale);
}

/// Compares guesses on a sample. Returns nothing if the sample is too poor to give reliable figures.
std::optional<Comparison> sampled_comparison(const Rules& rules, std::span<const Row> rows, const Sample& sample,
                                             const Code& guess, Strategy strategy, const Work& work) {
  const bool can_compare = sample.representative && sample.count > 0 && sample.codes.size() > 1;
  if (!can_compare && !sample.is_whole()) return std::nullopt;
  Comparison comparison = compare_guesses(rules, rows, sample.codes, sample.count, guess, strategy, work);
  const auto is_doubtful = [&](const Outlook& outlook) {
    return !is_well_measured(outlook, static_cast<double>(sample.codes.size()), sample.count);
  };
  if (is_doubtful(comparison.chosen)) return std::nullopt;
  std::erase_if(comparison.runners_up, is_doubtful);
  if (comparison.rival && is_doubtful(*comparison.rival)) comparison.rival.reset();
  return comparison;
}

/// Returns the player's move, or nothing if the player proves that no code fits.
std::optional<Move> move_if_any(Player& player, std::span<const Row> rows, const Work& work) {
  try {
    return player.move(rows, work);
  } catch (const NoCodeFits&) {
    return std::nullopt;
  }
}

}  // namespace

Adviser::Adviser(const Rules& rules, const PlayerOptions& options, std::size_t most_candidates, Depth depth)
    : rules_(rules), options_(options), most_candidates_(most_candidates), depth_(depth), player_(rules, options) {
  player_.solve_riddles();
}

Advice Adviser::advise(std::span<const Row> rows, const Work& thinking, const Work& explaining) {
  const auto win = std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return rules_.is_win(row.feedback); });
  if (win != rows.end()) {
    if (could_be_secret(rules_, win->guess, rows)) {
      const int row = static_cast<int>(win - rows.begin()) + 1;
      return {.winning_row = row, .remaining = 1, .candidates = {win->guess}, .guess = win->guess};
    }
  } else if (const std::optional<Move> move = move_if_any(player_, rows, thinking)) {
    Advice advice{.guess = move->guess, .proven = move->proven, .substitute = move->substitute};
    const auto explain = is_huge(rules_) ? &Adviser::explain_from_sample : &Adviser::explain_from_list;
    if ((this->*explain)(rows, *move, explaining, advice)) return advice;
  }
  return {explain_contradiction(rules_, rows, explaining)};
}

/// Fills in the counts, deductions and comparison of `advice`. Like `explain_from_sample`, it returns false if no code
/// fits, which a player that samples may have missed.
bool Adviser::explain_from_list(std::span<const Row> rows, const Move& move, const Work& work, Advice& advice) const {
  const Board board(rules_);
  const Position position = position_after(board, rows);
  if (position.candidates.empty()) return false;
  advice.remaining = static_cast<double>(position.candidates.size());
  for (std::size_t i = 0; i < std::min(position.candidates.size(), most_candidates_); ++i) {
    advice.candidates.push_back(board.code(position.candidates[i]));
  }
  advice.deductions = deduce(board, rows, most_deductions, work);
  advice.comparison = compare_guesses(board, position, move, options_, work, depth_);
  return true;
}

bool Adviser::explain_from_sample(std::span<const Row> rows, const Move& move, const Work& work, Advice& advice) const {
  const std::size_t wanted = std::max(advice_sample_size, most_candidates_);
  Sample sample{move.sample, move.remaining, !move.estimated};
  sample.representative = sample.count > 0 && !sample.codes.empty();
  improve_sample(rules_, rows, wanted, work, sample);
  if (sample.fit() == Fit::none) return false;
  advice.remaining = sample.count;
  advice.estimated = !sample.exact;
  advice.sampled = !sample.is_whole();
  if (advice.sampled) sample.codes.resize(std::min(sample.codes.size(), wanted));
  advice.comparison = sampled_comparison(rules_, rows, sample, move.guess, options_.strategy, work);
  advice.deductions = deduce_by_search(rules_, rows, sample, work);

  if (advice.sampled) sample.codes.resize(std::min(sample.codes.size(), most_candidates_));
  std::sort(sample.codes.begin(), sample.codes.end());
  sample.codes.resize(std::min(sample.codes.size(), most_candidates_));
  advice.candidates = std::move(sample.codes);
  return true;
}

Message probe_reason(const Rules& rules, const Comparison& comparison, bool sampled) {
  const Outlook& probe = comparison.chosen;
  const Outlook& rival = *comparison.rival;
  const auto reason = [&](const char* key, const Message& own, const Message& other) {
    return Message(key).with("own", own).with("other", other).with("rival", code_words(rules, rival.guess));
  };
  const auto codes = [&](double count) { return figure_of({count, !sampled}); };
  const auto mean = [&](double count) { return sampled ? codes(count) : Message::decimal(count, 2); };
  if (probe.guesses && rival.guesses) {
    return reason(*probe.guesses < *rival.guesses ? "probe.sooner" : "probe.as_soon",
                  Message::decimal(*probe.guesses, 3), Message::decimal(*rival.guesses, 3));
  }
  // Figures are rounded for display, so a difference counts only if the reader can see it.
  const auto reads_lower = [](double own, double other, const auto& figure) {
    return own < other && figure(own).in(Language::english) != figure(other).in(Language::english);
  };
  if (reads_lower(probe.average, rival.average, mean))
    return reason("probe.average", mean(probe.average), mean(rival.average));
  if (reads_lower(probe.worst, rival.worst, codes))
    return reason("probe.worst", codes(probe.worst), codes(rival.worst));
  // A sample misses rare answers, so it understates both the number of answers and the information.
  if (!sampled && probe.answers > rival.answers) {
    return reason("probe.answers", Message::decimal(probe.answers, 0), Message::decimal(rival.answers, 0));
  }
  if (!sampled && probe.bits > rival.bits) {
    return reason("probe.bits", Message::decimal(probe.bits, 3), Message::decimal(rival.bits, 3));
  }
  return Message("probe.other").with("rival", code_words(rules, rival.guess));
}

std::vector<Message> describe_probe(const Rules& rules, std::span<const Row> rows, const Advice& advice) {
  const auto& comparison = advice.comparison;
  if (advice.contradiction || advice.winning_row > 0) return {};
  if (could_be_secret(rules, advice.guess, rows)) return {};
  std::vector sentences{Message("probe.intro").with("why", why(rules, rows, advice.guess))};
  if (comparison && comparison->rival) sentences.push_back(probe_reason(rules, *comparison, advice.sampled));
  return sentences;
}

}  // namespace mastermind
