// The requests and replies of src/classroom/engine.hpp, as far as the page uses them.

import type { AskedRules, Language, Sentence } from '../../src/engine/protocol';

export interface Exercise {
  name: string;
  title: Sentence;
  functions: {
    name: string;
    parameters: string;
    task: Sentence;
    optional: boolean;
    /** Whether it is a part of the game. */
    is_played: boolean;
    /** Whether it is a whole program, and so has no `def`. */
    is_program: boolean;
  }[];
  starter: Record<'py' | 'ipynb', Sentence>;
}

export interface ExerciseList {
  exercises: Exercise[];
  limits: Record<'archive_bytes' | 'files' | 'pegs' | 'puzzles', number>;
}

/** How a teacher changed the exercise. */
export interface Variant {
  exercise?: string;
  pegs?: number;
  colors?: number;
  palette?: string;
  names?: Record<string, string>;
  seconds?: number;
}

export interface Note {
  text: Sentence;
  code: string;
}

export interface FunctionResult {
  name: string;
  /** What people call it: its name, or "the game". */
  label: Sentence;
  /** The path of the file that defines it. Empty if it is missing. */
  file: string;
  /** The name of its mistake, as in `grade --json`. Empty if none was recognised. */
  mistake: string;
  verdict: 'pass' | 'fail' | 'missing' | 'error' | 'timeout' | 'unsure';
  verdict_words: Sentence;
  is_attempted: boolean;
  fault: Sentence;
  remarks: Sentence[];
  facts: { label: Sentence; value: Sentence }[];
  notes: Note[];
  /** Whether its points stand only because the grader could not tell. */
  needs_teacher: boolean;
  transcript_label: Sentence;
  /** Each line of the screen, with what was typed at its end. */
  transcript: { printed: string; typed: string | null }[];
  /** The failing call, scored step by step. A row that is the title of a pass has only its action. */
  steps: { secret: string; guess: string; answer: string; action: Sentence }[];
  ranking: { player: Sentence; average: Sentence; longest: number; is_pupil: boolean }[];
}

export interface Result {
  name: string;
  /** The one thing to do next, if anything is left. */
  next: Sentence | null;
  taken: string[];
  functions: FunctionResult[];
  problems: Note[];
  notes: Note[];
  doubts: Sentence[];
  python: string;
}

/** A change to how the class is marked. The numbers are sent as they were typed, and the engine reads them. */
export interface Scale {
  out_of?: string;
  weights?: Record<string, string>;
  /** All the teacher's own criteria. One without an `id` is new. The functions share the points that are left. */
  criteria?: { id?: number; name: string; points: string }[];
}

/** One thing that the teacher enters for a pupil. Empty text takes a mark or a comment away. */
export type Entry =
  | { mark: string }
  | { function: string; points: string }
  | { criterion: number; points: string }
  | { comment: string }
  | { absent: boolean }
  | { doubt: string; ticked: boolean };

export interface Doubt {
  id: string;
  words: Sentence;
  /** `settled` means that a mark given by hand answers it, and `owed` that only a mark can. Neither has a tick. */
  state: 'open' | 'ticked' | 'settled' | 'owed';
}

/** Some points, in words such as "12,5". */
export interface Points {
  /** What the grader gave. Null for a criterion, and for a pupil who handed in nothing. */
  automatic: Sentence | null;
  /** What the teacher gave in its place, on the present scale. */
  by_hand: Sentence | null;
  /** What counts. Null if there is no mark. */
  final: Sentence | null;
  out_of: Sentence;
}

/** A row of the table of marks. */
export interface MarkedPupil {
  /** It stays the same for as long as the class exists. */
  id: number;
  name: string;
  mark: Points;
  is_absent: boolean;
  has_work: boolean;
  comment: string;
  /** Whether some doubt is `open` or `owed`. */
  needs_check: boolean;
  doubts: Doubt[];
  /** In the order of `Marks.functions`. `percent` is the share of its points that the function finally earns. */
  functions: (Pick<FunctionResult, 'verdict' | 'verdict_words' | 'is_attempted' | 'fault'> & {
    percent: number;
    points: Points;
  })[];
  /** In the order of `Marks.criteria`. */
  criteria: Points[];
}

export interface PupilFile {
  path: string;
  name: string;
  /** `spare` is code that no function was taken from, `replaced` gave way to a later copy, and `other` is not code. */
  role: 'taken' | 'spare' | 'replaced' | 'other';
  /** Empty for a file that was not run. `cell` is 0 outside a notebook, and `faults` say what is wrong at that line. */
  lines: { number: number; cell: number; code: string; faults: Sentence[] }[];
  /** How many lines at the end are left out, in a very long file. */
  lines_left_out: number;
}

/** What the teacher reads about one pupil. */
export interface PupilWork {
  /** Its functions follow `Marks.functions`. */
  result: Result;
  /** The files that count come first. */
  files: PupilFile[];
  /** A game as it was played, if the pupil wrote one, whether or not it has a fault. */
  game: FunctionResult['transcript'];
}

/** How the marks go back to where the work came from. */
export interface Return {
  is_from_moodle: boolean;
  /** The name of the grading worksheet that the teacher gave, if any. */
  sheet: string | null;
  /** What is unfinished, such as pupils still to check. It concerns every download. */
  warnings: Sentence[];
  /** For each of the two uploads: what to do in Moodle, and whom it misses. */
  sheet_notes: Sentence[];
  reports_notes: Sentence[];
  /** The marks to paste, with a sentence that says how they are sorted. */
  column: { order: Sentence; rows: { name: string; mark: Sentence | null }[] };
}

export interface Marks {
  out_of: number;
  /** What the automatic marks are out of: `out_of`, less the points of the criteria. */
  automatic_out_of: Sentence;
  /** Over the pupils who have a mark. */
  average: Sentence | null;
  scale: Sentence;
  rule: Sentence;
  notices: Sentence[];
  functions: { name: string; label: Sentence; weight: number; points: number }[];
  criteria: { id: number; name: string; points: number }[];
  pupils: MarkedPupil[];
  faults: { function: string; label: Sentence; fault: Sentence; pupils: string[] }[];
  return: Return;
}

/** The class that the engine holds. */
export interface Class {
  title: string;
  /** It changes whenever a saved class would. */
  revision: number;
  settings: Variant;
  pupil_count: number;
  /** The pupils whose code has still to be run, by a `grade` for each. */
  ungraded: { id: number; name: string }[];
  /** Null until every pupil is graded. */
  marks: Marks | null;
  left_out: { reason: Sentence; paths: string[] }[];
  /** The title of the files that `take_back` would remove, if any. */
  added: string | null;
}

export type Layout = { folder: string; holds: 'pupil' | 'class' }[];

/** What came of dropping files. With `questions` or `must_replace`, nothing has changed: send them again. */
export interface Opening {
  /** Folders that could be one pupil's or a class's. */
  questions: { folder: string; words: Sentence }[];
  /** Another class was dropped while one is open, which only `replace` closes. */
  must_replace: boolean;
  /** That class is pupils' work and not a saved one, so `join` would add it to the open one instead. */
  may_join: boolean;
  /** Whether the class is now exactly that of a saved file. */
  is_saved: boolean;
  /** What the teacher should hear, such as whose work a late copy replaced, or why a worksheet was refused. */
  news: Sentence[];
  class: Class | null;
}

export interface Printout {
  file: string;
  html: string;
}

export interface Worksheet {
  puzzles: Printout;
  key: Printout;
  sheet_id: string;
  count: number;
  ran_out: boolean;
  off_level: number;
}

export type SheetChoice = { count: number } & ({ rules: AskedRules; level: string } | { game_id: string });

/** What each request takes, and what it gives. */
export interface Exchanges {
  exercises: [object, ExerciseList];
  check: [Variant & { code?: string }, { result: Result }];
  /**
   * Takes the dropped files: work, which starts a class or joins the open one; a saved class; Moodle's worksheet; or
   * several of those. With `pupil`, all the files are that pupil's. `settings` are used only to start a class.
   */
  open: [{ layout?: Layout; settings?: Variant; pupil?: number; replace?: boolean; join?: boolean }, Opening];
  take_back: [object, Class];
  /** Gives a pupil's file, or one that is left out, to a pupil, to a new one of that name, or with neither to nobody. */
  give: [{ path: string; pupil?: number; name?: string }, Class];
  /** Changes the exercise. With `rerun`, all the code is to be run again even if nothing has changed. */
  settings: [{ settings: Variant; rerun?: boolean }, Class];
  grade: [{ pupil: number }, Class];
  scale: [Scale, Class];
  enter: [{ pupil: number } & Entry, Class];
  work: [{ pupil: number }, PupilWork];
  /** `class` works even while some pupils are ungraded. `sheet` is the filled worksheet, and `reports` a zip archive. */
  download: [
    { kind: 'class' | 'marks' | 'sheet' | 'reports'; lang: Language },
    { name: string; bytes: Uint8Array<ArrayBuffer> },
  ];
  /** One pupil's report or, without `pupil`, all of them. */
  print: [{ pupil?: number; lang: Language }, { html: string }];
  close: [object, object];
  worksheet: [SheetChoice & { lang: Language }, Worksheet];
}

export type Line = { ok: true } | { ok: false; error: Sentence } | { step: string };
