#include "mastermind/player/solve.hpp"

#include <algorithm>
#include <memory>

#include "mastermind/base/parallel.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/count.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/search/certificate.hpp"
#include "mastermind/search/memory_plan.hpp"
#include "mastermind/search/strategy_search.hpp"
#include "mastermind/search/work_file.hpp"
#include "mastermind/search/worst_case_search.hpp"
#include "mastermind/strategy/grow.hpp"
#include "mastermind/strategy/one_step.hpp"

namespace mastermind {
namespace {

/// After a stop, building and verifying a strategy may take this much effort without a noticeable wait.
constexpr Effort longest_finish = 300'000'000;

SearchStart start_of(const Board& board, const SolveOptions& options, const Work& work) {
  const auto is_win = [&](const Row& row) { return board.rules().is_win(row.feedback); };
  Position position = position_after(board, options.rows, work);
  position.guesses_made = 0;
  const std::vector<CodeId>& candidates = position.candidates;
  if (candidates.empty()) throw NoCodeFits();
  if (std::any_of(options.rows.begin(), options.rows.end(), is_win)) throw Error(Message("search.already_won"));
  if (options.first && !std::binary_search(candidates.begin(), candidates.end(), board.id(*options.first))) {
    if (options.consistent) throw Error(Message("search.first_ruled_out"));
    if (candidates.size() == 1) throw Error(Message("search.nothing_to_open"));
  }
  return {std::move(position), options.rows, options.first, options.consistent};
}

/// Returns a lower bound on the worst case that follows from the number of possible answers alone.
int least_worst_by_counting(const Board& board, const SearchStart& start) {
  const std::uint32_t answers = count_answers(board);
  return SizeBound(answers + 1, answers).least_worst(start.position.candidates.size());
}

Solution solve_step_by_step(const Board& board, const SearchStart& start, Strategy strategy, const Work& work) {
  std::optional<OneStep> heuristic;
  if (is_heuristic(strategy)) heuristic.emplace(board, strategy, start.consistent, thread_count(work.threads), work);
  const Chooser choose = [&](const Position& position, int worker) {
    if (position.guesses_made == 0 && start.first) return board.id(*start.first);
    return heuristic ? heuristic->choose(position, work, worker) : position.candidates.front();
  };
  return {.tree = {board.rules(), grow_tree(board, start.position, choose, work), start.rows},
          .least_worst = least_worst_by_counting(board, start)};
}

/// Loads the results in the work folder into `search`, and makes it save each sub-position that it finishes.
void use_folder(OpeningSearch& search, const Board& board, const SolveOptions& options, const Work& work) {
  const SearchTerms terms{.board = board,
                          .consistent = options.consistent,
                          .max_guesses = options.search.max_guesses,
                          .objective = options.search.objective,
                          .rows = options.rows,
                          .switched_off = options.search.switched_off,
                          .keeps_proofs = options.search.keeps_proofs};
  StopPoller poller(work);
  options.folder->load([&](std::string_view text) {
    poller.tick(20 * text.size());
    resume_from(text, terms, search.openings());
  });
  int dropped = 0;
  for (const Opening& opening : search.openings()) {
    for (const SubPosition& part : opening.parts) dropped += part.result.unconfirmed > part.result.lower ? 1 : 0;
  }
  if (dropped > 0 && options.folder->on_bounds_dropped) options.folder->on_bounds_dropped(dropped);
  search.on_finished([terms, &search, save = options.folder->save](const SubPosition& position) {
    SearchTerms present = terms;
    present.keeps_proofs = search.keeps_proofs();
    save(work_file_name(present, position.row), write_work_file(present, position));
  });
}

template <typename Search>
std::unique_ptr<Search> resumed(const Board& board, const SearchStart& start, const SolveOptions& options,
                                const Work& work) {
  const MemoryPlan plan = plan_memory(board.rules(), options.search, start.first || !start.rows.empty(),
                                      start.position.candidates.size(), thread_count(work.threads));
  SearchOptions within = options.search;
  within.memory = plan.caches;
  Work workers = work;
  workers.threads = plan.threads;
  auto search = std::make_unique<Search>(board, start, within, workers);
  if (options.folder) use_folder(*search, board, options, work);
  return search;
}

std::unique_ptr<OpeningSearch> resumed_search(const Board& board, const SearchStart& start, const SolveOptions& options,
                                              const Work& work) {
  if (options.search.objective == Objective::worst) return resumed<WorstCaseSearch>(board, start, options, work);
  return resumed<StrategySearch>(board, start, options, work);
}

/// Lookahead always minimises the total, so its search is a StrategySearch.
StrategySearch& as_lookahead(OpeningSearch& search) { return dynamic_cast<StrategySearch&>(search); }

int final_width(const SolveOptions& options) { return options.width == 0 ? default_width : options.width; }

void run_search(OpeningSearch& search, const SolveOptions& options, const Work& work) {
  if (options.strategy == Strategy::lookahead) {
    StrategySearch& lookahead = as_lookahead(search);
    if (options.width != 0 || !work.has_deadline) {
      lookahead.search_narrower(final_width(options));
      lookahead.widen_to(final_width(options), true);
      return;
    }
    for (int width = 1; width <= widest_useful; width = wider_than(width)) lookahead.widen_to(width);
  }
  search.prepare_proof();
  search.prove_all();
}

/// Runs the search. If the proofs outgrow the memory, it goes on without them, so only the certificate is lost.
void run_search_with_room(OpeningSearch& search, const SolveOptions& options, const Work& work) {
  try {
    run_search(search, options, work);
  } catch (const TooLittleMemory& error) {
    if (options.on_proofs_dropped) options.on_proofs_dropped(error.message());
    search.drop_proofs();
    run_search(search, options, work);
  }
}

Message no_strategy_verdict(const Rules& rules, const SolveOptions& options, bool proven) {
  Message verdict =
      Message(proven ? "search.impossible" : "search.none_found").with("guesses", options.search.max_guesses);
  std::vector<Message> limits;
  if (options.first) limits.push_back(Message("search.opening_with").with("guess", to_text(rules, *options.first)));
  if (options.consistent) limits.push_back(Message("search.guessing_candidates"));
  if (limits.empty()) return verdict;
  return Message("search.only_with").with("verdict", verdict).with("limits", Message::all_of(limits));
}

/// Returns whether a stopped search should take the time to build its strategy. Under a deadline it always does.
/// Otherwise a large strategy is worth the wait only if a search has improved on the poor initial one.
bool is_worth_finishing(const Opening& leader, const Work& work) {
  const auto is_searched = [](const SubPosition& part) { return part.result.width > 0; };
  return leader.total() < unsolvable &&
         (work.has_deadline || leader.secrets * finishing_effort_per_secret <= longest_finish ||
          std::any_of(leader.parts.begin(), leader.parts.end(), is_searched));
}

Solution solve_by_search(const Board& board, const SearchStart& start, const SolveOptions& options, const Work& work) {
  std::unique_ptr<OpeningSearch> search = resumed_search(board, start, options, work);
  search->ensure_strategy();
  bool stopped = false;
  try {
    run_search_with_room(*search, options, work);
  } catch (const Stopped&) {
    if (!is_worth_finishing(search->leader(), work)) throw;
    stopped = true;
  }
  const Cost best = search->leader().total();
  const Cost lower = search->lower_bound();
  if (lower == unsolvable) throw NoStrategy(no_strategy_verdict(board.rules(), options, true));
  if (best == unsolvable) throw NoneFound(no_strategy_verdict(board.rules(), options, false));

  Solution solution{.tree = {board.rules(), {}, start.rows},
                    .stopped = stopped,
                    .least_worst = least_worst_by_counting(board, start),
                    .dropped_proofs = options.search.keeps_proofs && !search->keeps_proofs()};
  if (options.search.objective == Objective::worst) {
    solution.least_worst = static_cast<int>(lower);
  } else {
    solution.proven = lower == best;
    solution.lower_bound = lower;
  }
  if (search->keeps_proofs() && lower == best) {
    solution.certificate = write_certificate(board, start, options.search, *search);
  }
  const Opening leader = search->leader();
  search.reset();  // free the caches to make room for the strategy tree
  solution.tree.root = leader.strategy(board);
  return solution;
}

void require_solvable(const Rules& rules, const SolveOptions& options) {
  if (options.strategy == Strategy::random || options.strategy == Strategy::best) {
    throw Error(Message("search.no_tree").with("strategy", name_of(options.strategy)));
  }
  if (options.first && !is_legal(rules, *options.first, options.consistent ? Role::secret : Role::guess)) {
    throw Error(Message("player.illegal_guess").with("row", 1));
  }
  const auto require_within = [](const char* key, int given, int limit) {
    if (given < 0 || given > limit) throw Error(Message(key).with("given", given).with("limit", limit));
  };
  require_within("search.width_range", options.width, max_width);
  require_within("search.guesses_range", options.search.max_guesses, max_guess_limit);
  const bool by_worst = options.search.objective == Objective::worst;
  if ((by_worst || options.search.keeps_proofs) && options.strategy != Strategy::optimal) {
    throw Error(Message("search.needs_optimal"));
  }
  if (by_worst && options.search.max_guesses != 0) throw Error(Message("search.worst_with_limit"));
  if (options.search.keeps_proofs) require_certifiable(rules);
  require_listable(rules);
  if (!is_search(options.strategy)) return;
  // Check the memory before listing the board. The number of secrets that rows leave is not known yet, so assume 1.
  const double secrets = options.rows.empty() ? count_codes(rules, Role::secret) : 1;
  plan_memory(rules, options.search, options.first || !options.rows.empty(), static_cast<std::size_t>(secrets), 1);
}

std::optional<std::uint64_t> if_solvable(Cost total) {
  return total < unsolvable ? std::optional<std::uint64_t>(total) : std::nullopt;
}

}  // namespace

Solution solve(const Rules& rules, const SolveOptions& options, const Work& work) {
  require_solvable(rules, options);
  const Board board(rules, work);
  const SearchStart start = start_of(board, options, work);
  if (is_search(options.strategy)) return solve_by_search(board, start, options, work);
  return solve_step_by_step(board, start, options.strategy, work);
}

std::vector<Job> list_jobs(const Rules& rules, const SolveOptions& options, const Work& work) {
  require_solvable(rules, options);
  const Board board(rules, work);
  const std::unique_ptr<OpeningSearch> search = resumed_search(board, start_of(board, options, work), options, work);
  std::vector<OpeningSearch::Target> targets;
  if (options.strategy == Strategy::optimal) {
    search->prepare_proof();
    targets = search->to_prove();
  } else {
    StrategySearch& lookahead = as_lookahead(*search);
    lookahead.search_narrower(final_width(options));
    for (SubPosition* position : lookahead.to_widen(final_width(options))) targets.push_back({position, unsolvable});
  }
  std::stable_sort(targets.begin(), targets.end(), [](const OpeningSearch::Target& a, const OpeningSearch::Target& b) {
    return a.position->secrets.size() > b.position->secrets.size();
  });
  std::vector<Job> jobs;
  jobs.reserve(targets.size());
  for (const OpeningSearch::Target& target : targets) jobs.push_back({target.position->row, if_solvable(target.below)});
  return jobs;
}

JobResult run_job(const Rules& rules, const SolveOptions& options, const Job& job, const Work& work) {
  SolveOptions opened = options;
  if (options.rows.empty()) opened.first = options.first.value_or(job.row.guess);
  require_solvable(rules, opened);
  const Board board(rules, work);
  const std::unique_ptr<OpeningSearch> search = resumed_search(board, start_of(board, opened, work), opened, work);
  const std::span<Opening> openings = search->openings();
  for (SubPosition& position : openings.front().parts) {
    if (position.row != job.row) continue;
    if (options.strategy == Strategy::optimal) {
      search->prove({&position, job.below.value_or(unsolvable)});
    } else if (position.result.width < final_width(options)) {
      as_lookahead(*search).widen(std::array{&position}, final_width(options));
    }
    return {position.secrets.size(), if_solvable(position.result.lower), if_solvable(position.result.total)};
  }
  throw NoSuchJob(to_text(rules, job.row));
}

}  // namespace mastermind
