// The part of src/classroom/engine.hpp that the page uses.

import type { AskedRules, Language, Sentence } from '../../src/engine/protocol';

export interface Exercise {
  name: string;
  title: Sentence;
  functions: { name: string; parameters: string; task: Sentence; optional: boolean }[];
  starter: Record<'py' | 'ipynb', Sentence>;
}

export interface Syllabus {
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
  verdict: 'pass' | 'fail' | 'missing' | 'error' | 'timeout';
  verdict_words: Sentence;
  is_attempted: boolean;
  fault: Sentence;
  remarks: Sentence[];
  facts: { label: Sentence; value: Sentence }[];
  notes: Note[];
  /** The title of a pass has only its action. */
  steps: { secret: string; guess: string; answer: string; action: Sentence }[];
  ranking: { player: Sentence; average: Sentence; longest: number; is_pupil: boolean }[];
}

export interface Result {
  name: string;
  files: string[];
  taken: string[];
  functions: FunctionResult[];
  problems: Note[];
  notes: Note[];
  doubts: Sentence[];
  python: string;
}

/** Its numbers are as typed. */
export interface Scale {
  out_of?: string;
  weights?: Record<string, string>;
  exercise?: string;
}

export interface MarkedPupil {
  mark_words: Sentence;
  /** For each of the class's functions, as are those of the result. */
  percents: number[];
  result: Result;
}

export interface Marks {
  out_of: number;
  scale: Sentence;
  rule: Sentence;
  notices: Sentence[];
  functions: { name: string; weight: number; points: number }[];
  pupils: MarkedPupil[];
  faults: { function: string; fault: Sentence; pupils: string[] }[];
  look_alikes: { words: Sentence }[];
}

export type Layout = { folder: string; holds: 'pupil' | 'class' }[];

export interface Roll {
  pupils: { name: string }[];
  left_out: { reason: Sentence; paths: string[] }[];
  /** While there is one, there are no pupils. */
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

type Results = Scale & { results: Result[] };

/** What each request takes, and what it gives. */
export interface Exchanges {
  exercises: [object, Syllabus];
  check: [Variant & { code?: string }, { result: Result }];
  open: [{ layout: Layout }, Roll];
  grade: [Variant & { pupil: number }, { result: Result }];
  class: [Results, Marks];
  marks: [Results & { lang: Language }, { csv: string }];
  reports: [Results & { lang: Language }, { reports: { file: string; html: string }[]; html: string }];
  worksheet: [SheetChoice & { lang: Language }, Worksheet];
}

export type Line = { ok: true } | { ok: false; error: Sentence } | { step: { function: string } };
