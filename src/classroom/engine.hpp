#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "classroom/python/python.hpp"
#include "classroom/work/zip.hpp"

// The classroom behind lines of JSON, so that the page has only to draw. The engine keeps one class, with its files and
// its ClassResult, from `open` until the next `open` or `close`.
//
// A request is {"id", "do", …}. Its reply is {"id", "ok": true, …} or {"id", "ok": false, "error": SENTENCE}, where a
// SENTENCE is {"en", "fr"}. `lang` is "en" (the default) or "fr". An unknown field is refused.
//
// do          takes                      gives
// exercises                              exercises: [{name, title, functions: [{name, parameters, task, optional,
//                                          is_program, is_played}], starter: {py: {en, fr}, ipynb: {en, fr}}}],
//                                          limits: {…}
// check       code, SETTINGS             result: RESULT, for one pupil outside any class. Without `code`, the dropped
//                                          files are that pupil's.
// run         code; or line and waited;  output, state and ending, for a program that its author plays. console.hpp
//             or nothing                   describes them.
// open        layout: [{folder, holds}]  for the dropped files, pupils: [{name}], left_out: [{reason, paths}], layout;
//                                          or no pupils but questions: [{folder, words}]. To answer those, drop the
//                                          files and open again, with `holds` "pupil" or "class".
// grade       pupil, SETTINGS            result: RESULT, for the pupil of that number, from 0. Files that were graded
//                                          with the same settings since the last `close` are not run again.
// mark        SCALE                      once every pupil is graded: out_of, scale, rule, notices, functions: [{name,
//                                          weight, points}], pupils: [{mark_words, percents, result}], where `percents`
//                                          and `result.functions` follow `functions`; faults: [{function, fault,
//                                          pupils}], commonest first; look_alikes: [{words}]
// marks       lang                       csv: the table of the last `mark` that succeeded, with its byte-order mark
// reports     lang                       reports: [{file, html}], for the same marks; html: all of them in one page
// close                                  nothing. The engine forgets every file and every result.
// worksheet   game_id, or rules, level   puzzles and key, each {file, html}; sheet_id; count; ran_out: whether the
//             and seed; count, lang        board gave fewer than asked; off_level: how many are of another level.
//                                          `game_id` may be a sheet's ID, whose own count is then the one used.
//
// RESULT is one pupil's result in words, which web/classroom/engine/protocol.ts describes.
// SCALE, all optional: out_of (as typed), weights: {function: as typed}, exercise.
// SETTINGS, all optional: exercise (letters, colors or classic), pegs, colors, palette (as typed), names: {function:
//   their name}, seconds (for a call).
//
// To show progress, `check` and `grade` send {"id", "step": FUNCTION} before each function is checked, with "" before
// a file's top level runs. To cancel them, have `Python::ask` throw Stopped: the pupils already graded are kept.

namespace mastermind::classroom {

class Engine {
 public:
  /// What the engine needs from the program or the page that runs it.
  struct Host {
    std::function<void(const std::string&)> send;  ///< Takes a line of JSON, without its line end.
    StartPython start_python;                      ///< One Python is alive at a time, besides that of a `run`.
    ZipCodecs codecs;
    std::function<std::uint64_t()> draw_seed;  ///< Gives unpredictable bits, for a worksheet that has no seed.
  };

  explicit Engine(Host host);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  /// Adds a file for the next `open`, or `check` without `code`, which uses up all that were dropped. The parts of its
  /// path are joined by `/`, and a path that ends in `/` is an empty folder. This is not a request, since JSON holds
  /// no bytes.
  void drop(const std::string& path, std::string bytes);

  /// Handles a request. Whatever the line holds, exactly one reply is sent, after any steps.
  void receive(std::string_view line);

 private:
  class State;

  std::unique_ptr<State> state_;
};

}  // namespace mastermind::classroom
