#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "classroom/python/python.hpp"
#include "classroom/work/zip.hpp"

// The classroom behind lines of JSON, so that the page has only to draw. The engine keeps one class, from `open` until
// `close`.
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
// open, take_back, give, settings, grade, scale, enter, work, download, print and close act on the class's Gradebook.
//   `Exchanges`, in web/classroom/engine/protocol.ts, gives their fields.
// worksheet   game_id, or rules, level   puzzles and key, each {file, html}; sheet_id; count; ran_out: whether the
//             and seed; count, lang        board gave fewer than asked; off_level: how many are of another level.
//                                          `game_id` may be a sheet's ID, whose own count is then the one used.
//
// RESULT is one pupil's result in words, which web/classroom/engine/protocol.ts describes.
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
    std::function<void(const std::string&)> send_bytes{};  ///< Takes the file of a `download`, just before its reply.
  };

  explicit Engine(Host host);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  /// Adds a file for the next request, which should be `open`, or `check` without `code`. The parts of its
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
