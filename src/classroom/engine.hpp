#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "classroom/python/python.hpp"

// The whole classroom behind lines of JSON, for a page, which then only draws.
//
// A request is {"id", "do", …}. Its reply is {"id", "ok": true, …} or {"id", "ok": false, "error": SENTENCE}, where a
// SENTENCE is {"en", "fr"}. `lang` is "en" (the default) or "fr". An unknown field is refused.
//
// do          takes                      gives
// exercises                              exercises: [{name, title, functions: [{name, parameters, task, optional}],
//                                          starter: {py: {en, fr}, ipynb: {en, fr}}}], limits: {…}
// check       code, file, SETTINGS       result: RESULT, for one pupil. `file` names the code, which is a notebook if
//                                          that ends in .ipynb. Without `code`, the dropped files are one pupil's.
// open        layout: [{folder, holds}]  for the dropped files, pupils: [{name, files, borrowed, doubts}], left_out:
//                                          [{reason, paths}], layout; or no pupils but questions: [{folder, words}].
//                                          To answer, drop and open again, with `holds` "pupil" or "class".
// grade       pupil, SETTINGS            result: RESULT, for the pupil of that number, from 0, in the open class
// class       results, SCALE             out_of, scale, rule, notices, functions: [{name, weight, points}],
//                                          pupils: [{mark, mark_words, percents, result}], sorted by name, where
//                                          `percents` and `result.functions` follow `functions`, and `result.doubts`
//                                          has all that the teacher should check; faults: [{function, fault, pupils}],
//                                          commonest first; look_alikes: [{pupils, words}]
// marks       results, SCALE, lang       csv, with its byte-order mark
// reports     results, SCALE, lang       reports: [{file, html}], in the order of the names; html: all in one page
// worksheet   game_id, or rules, level   puzzles and key, each {file, html}; sheet_id; count; ran_out: whether the
//             and seed; count, lang        board gave fewer than asked; off_level: how many are of another level.
//                                          `game_id` may be a sheet's ID, whose own count is then the one used.
//
// RESULT is a PupilResult of marks/result.hpp, with the same names. Keep it as it is, to hand it back in `results`.
// SCALE, all optional: out_of (as typed), weights: {function: as typed}, exercise.
// SETTINGS, all optional: exercise (letters, colors or classic), pegs, colors, palette (as typed), names: {function:
//   their name}, seconds (for a call), seed, runaways.
//
// Before any of a pupil's code runs, `check` and `grade` send {"id", "step": {"path", "function"}}. If the worker then
// has to be ended, start another, drop and open again, and repeat the request with the last step added to `runaways`,
// as {"path", "function", "kind"}, of the kind "timeout", "memory" or "crash". That function alone gets that verdict.

namespace mastermind::classroom {

/// Room for the results of a large class.
inline constexpr std::size_t max_engine_request_bytes = std::size_t{1} << 26;

class Engine {
 public:
  /// Takes a line without its line end.
  using Send = std::function<void(const std::string&)>;

  /// Only one Python is alive at a time. `draw_seed` gives unpredictable bits, for a worksheet that brings no seed.
  Engine(Send send, StartPython start_python, std::function<std::uint64_t()> draw_seed);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  /// Adds a file for the next `open`, or `check` without `code`, which uses up all that were dropped. The parts of its
  /// path are joined by `/`; one that ends so is an empty folder. This is no request, since JSON holds no bytes.
  void drop(const std::string& path, std::string bytes);

  /// Sends one reply, whatever the line holds, after any steps.
  void receive(std::string_view line);

 private:
  class Desk;

  Send send_;
  std::unique_ptr<Desk> desk_;
};

}  // namespace mastermind::classroom
