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

/** How a class is marked. The numbers are sent as they were typed, and the engine reads them. */
export interface Scale {
  out_of?: string;
  weights?: Record<string, string>;
  exercise?: string;
}

export interface MarkedPupil {
  mark_words: Sentence;
  /** The share of its points that each function earns, in the order of `Marks.functions` and `result.functions`. */
  percents: number[];
  result: Result;
}

export interface Marks {
  out_of: number;
  scale: Sentence;
  rule: Sentence;
  notices: Sentence[];
  functions: { name: string; label: Sentence; weight: number; points: number }[];
  pupils: MarkedPupil[];
  faults: { function: string; label: Sentence; fault: Sentence; pupils: string[] }[];
  look_alikes: { words: Sentence }[];
}

export type Layout = { folder: string; holds: 'pupil' | 'class' }[];

export interface Roster {
  pupils: { name: string }[];
  left_out: { reason: Sentence; paths: string[] }[];
  /** Folders that could be one pupil's or a class's. Until all are answered, `pupils` is empty. */
  questions: { folder: string; words: Sentence }[];
  layout: Layout;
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
  open: [{ layout: Layout }, Roster];
  grade: [Variant & { pupil: number }, { result: Result }];
  mark: [Scale, Marks];
  marks: [{ lang: Language }, { csv: string }];
  reports: [{ lang: Language }, { reports: { file: string; html: string }[]; html: string }];
  close: [object, object];
  worksheet: [SheetChoice & { lang: Language }, Worksheet];
}

export type Line = { ok: true } | { ok: false; error: Sentence } | { step: string };
