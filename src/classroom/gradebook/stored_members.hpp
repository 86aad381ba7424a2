#pragma once

#include "classroom/gradebook/gradebook.hpp"
#include "classroom/gradebook/stored_json.hpp"
#include "mastermind/rules/notation.hpp"

// The fields of a saved class. Their names, and those of the enums' values, are its format.

namespace mastermind::classroom {

inline void stored_members(StoredJson& io, Value& value) {
  io("kind", value.kind);
  io("number", value.number);
  io("text", value.text);
  io("items", value.items);
}

inline void stored_members(StoredJson& io, SourceLine& line) {
  io("number", line.number);
  io("cell", line.cell);
  io("code", line.code);
}

inline void stored_members(StoredJson& io, Problem& problem) {
  io("kind", problem.kind);
  io("text", problem.text);
  io("file", problem.file);
  io("line", problem.line);
  io("cause", problem.cause);
  io("too_old_python", problem.too_old_python);
  io("input_name", problem.input_name);
  io("follows_skipped_statement", problem.follows_skipped_statement);
}

inline void stored_members(StoredJson& io, ScoringExample& example) {
  Rules& rules = example.rules;
  io("pegs", rules.pegs);
  io("palette", rules.palette);
  io("feedback", rules.feedback);
  if (io.is_reading()) validate(rules);
  for (const auto& [name, code] : {std::pair{"secret", &example.secret}, {"guess", &example.guess}}) {
    std::string text = io.is_reading() ? "" : to_text(rules, *code);
    io(name, text);
    const std::optional<Code> stored = code_from_text(rules, text);
    if (!stored) throw bad_field(name);
    if (io.is_reading()) *code = *stored;
  }
}

inline void stored_members(StoredJson& io, Counterexample& example) {
  io("arguments", example.arguments);
  io("expected", example.expected);
  io("got", example.got);
  io("wanted", example.wanted);
  io("seen", example.seen);
  io("modified", example.modified);
  io("scoring", example.scoring);
}

inline void stored_members(StoredJson& io, Totals& games) {
  io("lengths", games.lengths);
  if (games.games() == 0) throw bad_field("lengths");
}

inline void stored_members(StoredJson& io, Exchange& exchange) {
  io("printed", exchange.printed);
  io("typed", exchange.typed);
}

inline void stored_members(StoredJson& io, FunctionResult& function) {
  io("name", function.name);
  io("verdict", function.verdict);
  io("spelling", function.spelling);
  io("line", function.line);
  io("is_optional", function.is_optional);
  io("readings", function.readings);
  io("counterexample", function.counterexample);
  io("mistake", function.mistake);
  io("problem", function.problem);
  io("games", function.games);
  io("credit", function.credit);
  io("hints", function.hints);
  io("suspect_line", function.suspect_line);
  io("is_empty", function.is_empty);
  io("transcript", function.transcript);
  io("sample_game", function.sample_game);
  io("helper", function.helper);
  io("mends", function.mends);
  io("once_mended", function.once_mended);
}

inline void stored_members(StoredJson& io, StandIn& stand_in) {
  io("function", stand_in.function);
  io("spelling", stand_in.spelling);
  io("line", stand_in.line);
}

inline void stored_members(StoredJson& io, FileResult& file) {
  io("path", file.path);
  io("functions", file.functions);
  io("problem", file.problem);
  io("cut_short", file.cut_short);
  io("imports", file.imports);
  io("stand_ins", file.stand_ins);
  io("fingerprint", file.fingerprint);
  io("python", file.python);
  io("is_launcher", file.is_launcher);
  io("script", file.script);
}

inline void stored_members(StoredJson& io, MoodleName& sender) {
  io("name", sender.pupil);
  io("id", sender.id);
}

inline void stored_members(StoredJson& io, Submission& submission) {
  io("code", submission.code);
  io("others", submission.others);
  io("doubts", submission.doubts);
  io("is_from_moodle", submission.is_from_moodle);
  io("checksum", submission.checksum);
}

inline void stored_members(StoredJson& io, ListedPupil& pupil) {
  io("id", pupil.id);
  io("name", pupil.name);
  io("origin", pupil.origin);
  io("moodle", pupil.sender);
  io("submissions", pupil.submissions);
  io("borrowed", pupil.borrowed);
  io("given_away", pupil.given_away);
}

inline void stored_members(StoredJson& io, HandMark& mark) {
  io("points", mark.points);
  io("out_of", mark.out_of);
  io("work", mark.work);
}

inline void stored_members(StoredJson& io, Comment& comment) {
  io("text", comment.text);
  io("work", comment.work);
}

inline void stored_members(StoredJson& io, Absence& absence) { io("work", absence.work); }

inline void stored_members(StoredJson& io, Review& review) {
  io("mark", review.mark);
  io("functions", review.functions);
  io("criteria", review.criteria);
  io("comment", review.comment);
  io("absence", review.absence);
  io("ticks", review.ticks);
}

inline void stored_members(StoredJson& io, Criterion& criterion) {
  io("id", criterion.id);
  io("name", criterion.name);
  io("points", criterion.points);
}

inline void stored_members(StoredJson& io, Gradebook::Contents& book) {
  io("title", book.title);
  io("exercise", book.settings.variant.exercise);
  io("pegs", book.settings.variant.pegs);
  io("colors", book.settings.variant.colors);
  io("palette", book.settings.variant.palette);
  io("names", book.settings.variant.names);
  io("seconds", book.settings.call_seconds);
  io("seed", book.settings.seed);
  io("out_of", book.scale.out_of);
  io("weights", book.scale.weights);
  io("percents", book.scale.percents);
  io("criteria", book.scale.criteria);
  io("last_criterion", book.last_criterion);
  io("pupils", book.list.pupils);
  io("last_id", book.list.last_id);
  io("code", book.list.code);
  io("others", book.list.others);
  io("left_out", book.list.left_out);
  io("worksheet", book.list.sheet_name);
  io("reviews", book.reviews);
}

}  // namespace mastermind::classroom
