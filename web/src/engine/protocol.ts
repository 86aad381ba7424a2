// Types for the requests and replies that the page uses. docs/protocol.md describes them.

export type Language = 'en' | 'fr';
/** A piece of a sentence, with the pegs that it names, if any. */
export interface Phrase {
  text: string;
  pegs: number[];
}
export type Sentence = Record<Language, string> & { phrases?: Record<Language, Phrase[]> };

export interface Rules {
  preset: string;
  pegs: number;
  palette: string[];
  repeats: string;
  feedback: string;
  turns: number;
}
export type AskedRules = Partial<Omit<Rules, 'palette'> & { colors: number; palette: string | string[] }>;

export interface Board {
  rules: Rules;
  custom: boolean;
  own_palette: boolean;
  repeatable: { secret: boolean; guess: boolean };
  noun: 'color' | 'digit' | 'letter';
  names: Record<Language, string[]>;
  short_names: Record<Language, string[]>;
  hues: number[];
  /** For each colour with a name such as `dark-blue`, the hue of its base colour and a tone from -2 to 2. */
  shades: ({ hue: number; tone: number } | null)[];
  /** What the numbers of an answer count. Empty if each peg gets a mark instead. */
  counts: ('exact' | 'misplaced' | 'present')[];
  goal: Sentence[];
  scoring: Sentence;
}

export interface Code {
  text: string;
  pegs: number[];
}
export interface Feedback {
  text: string;
  keys: number[];
  words: Sentence;
}
export interface Row {
  guess: Code;
  feedback: Feedback;
}
export interface AskedRow {
  guess: string | number[];
  feedback: string;
}

export interface Repair {
  row: number;
  feedback: Feedback;
  words: Sentence;
}
export interface Reading {
  feedback: string;
  swapped: boolean;
  words: Sentence;
}
export interface Contradiction {
  board: Board;
  conflict: number[];
  words: Sentence;
  repairs: Repair[];
  readings: Reading[];
  complete: boolean;
}

export interface Players {
  maker: 'computer' | 'human' | 'manual' | 'evil';
  breaker: 'human' | 'computer';
  strategy?: string;
  consistent?: boolean;
}

export interface AskedMatch {
  /** The first player hides the first code. An empty name is shown as "Player 1" or "Player 2". */
  names?: [string, string];
  rounds?: number;
}
/** The state of a match. Its players are numbered 0 and 1. */
export interface Match extends Required<AskedMatch> {
  /** The board as the players chose it, without any turn limit that the match adds. */
  board: Board;
  round: number;
  players: { name: Sentence; score: number }[];
  maker: number;
  /** What the maker scored in each round that is over. */
  points: number[];
  leader: number | null;
  over: boolean;
  rule: Sentence;
  roles: Sentence;
  standing: Sentence;
}

export interface Setup extends Players {
  match?: AskedMatch;
}

export interface Hint {
  step: 'deduction' | 'count' | 'guess';
  words: Sentence;
  guess: Code | null;
}

export interface View extends Required<Players> {
  board: Board;
  goal: Sentence[];
  /** Instructions for a person who holds the code: to think of one, and to answer in the order of `board.counts`. */
  instructions: Sentence[];
  match: Match | null;
  phase: 'secret' | 'guess' | 'thinking' | 'answer' | 'correction' | 'won' | 'lost' | 'given-up';
  over: boolean;
  rows: Row[];
  pending: Code | null;
  proof: Sentence | null;
  hints: Hint[];
  status: Sentence[];
  contradiction: Contradiction | null;
  winning_row: number | null;
  secret: Code | null;
  game_id: string | null;
  reviewable: boolean;
}

export interface Outlook {
  guess: Code;
  can_win: boolean;
  answers: number;
  average: number;
  worst: number;
  guesses: number | null;
}
export interface Advice {
  board: Board;
  rows: Row[];
  contradiction: Contradiction | null;
  winning_row: number | null;
  remaining: number | null;
  estimated: boolean;
  sampled: boolean;
  candidates: Code[];
  deductions: Sentence[];
  guess: Code | null;
  probe: Sentence[];
  outlooks: Outlook[];
  choice: Sentence | null;
}

/** The assistant's rules, rows and strategy. The protocol calls this a sheet. */
export interface AssistantState {
  rules: AskedRules;
  rows: AskedRow[];
  swapped?: boolean;
  strategy: string;
  consistent: boolean;
  unapplied?: string[];
}

/** A pasted text, with the user's replies to its questions and corrections to its lines, keyed by their IDs. */
export interface Pasted {
  text: string;
  replies: Record<string, string>;
}
export interface ReadLine {
  id: string;
  text: string;
  use: 'row' | 'skipped' | 'applied' | 'unapplied' | 'asked';
  guess: Code | null;
  feedback: Feedback | null;
}
export interface Question {
  id: string;
  /** The position in `lines` of the line that the question is about, counted from 1. */
  line: number;
  words: Sentence;
  choices: { reply: string; words: Sentence }[];
  typing: Sentence | null;
  reply: string | null;
}
export interface BoardReading {
  board: Board;
  words: Sentence;
  lines: ReadLine[];
  questions: Question[];
}

export type AssistantCommand =
  | ({ type: 'row'; row: number } & AskedRow)
  | { type: 'delete'; row: number }
  | { type: 'repair'; row: number; feedback: string }
  | { type: 'reading'; feedback: string; swapped: boolean }
  | ({ type: 'paste'; rules?: Rules } & Pasted)
  | { type: 'rules'; rules: AskedRules }
  | { type: 'strategy'; strategy: string; consistent: boolean }
  | { type: 'clear' | 'undo' };
/** What each number, or each mark, of an answer stands for as it is entered. */
export interface Entry {
  counts: Board['counts'];
  marks: number[];
}
/** Rules under which pasted rows would make sense. */
export interface OtherRules {
  rules: Rules;
  words: Sentence;
}
export interface AssistantView {
  sheet: AssistantState;
  /** How many earlier states the engine can bring back with `undo`. */
  undo_steps: number;
  phase: 'guess' | 'last-code' | 'correction' | 'solved';
  advice: Advice;
  tells_proof: boolean;
  premises: Sentence[];
  last_code: Sentence;
  entry: Entry & { answers: string[] };
  review_subject: ReviewSubject;
  /** Only the reply to a paste has `notes` and `other_rules`. */
  notes?: Sentence[];
  other_rules?: OtherRules[];
}

/** The sizes of the groups of codes that give a guess the same answer. */
export interface Split {
  groups: number[];
}
export interface ReviewedMove extends Row {
  before: number;
  after: number;
  loss: number;
  figures: { loss: Sentence; luck: Sentence };
  reasons: Sentence[];
  /** How the move, then the best guess, splits the codes. */
  splits: [Split, Split] | null;
  /** `best`, `example` and `verdict` are null while they would give away the answer to the challenge. */
  best: Code | null;
  example: Sentence | null;
  verdict: Sentence | null;
}
export interface Challenge {
  move: number;
  offer: Sentence;
  played: Sentence;
  verdict: Sentence | null;
  answer: Sentence | null;
}
export interface Review {
  moves: ReviewedMove[];
  worst: number | null;
  skill: number;
  summary: Sentence[];
  details: Sentence[];
  challenge: Challenge | null;
}

export interface Verdict {
  possible: boolean;
  against: number[];
  words: Sentence;
}

export interface ScoringStep {
  words: Sentence;
  peg: number | null;
  secret: (number | null)[];
  guess: (number | null)[];
  feedback: Feedback;
}

export interface Identity {
  game_id: string;
  board: Board;
  seed: string;
  level: string | null;
}
export type WorkedStep = Sentence & { rows: number[]; supposed: boolean };
export interface Puzzle extends Identity {
  level: string;
  reached: string;
  clues: Row[];
  solution: Code;
  steps: WorkedStep[];
}
export type AskedIdentity = { game_id: string } | { rules: AskedRules; seed?: string; level?: string };

export interface Hello {
  presets: Board[];
  strategies: string[];
  repeats: string[];
  feedback: string[];
  levels: string[];
  limits: { pegs: number; colors: number; turns: number; rounds: number; name: number };
}

type Nothing = Record<string, never>;

/** The requests that reply with the game's view. */
export interface Commands {
  new: Setup & { game_id: string };
  load: { save: string } | { bytes: string };
  view: Nothing;
  secret: { code: number[] };
  guess: { code: number[] };
  think: Nothing;
  hint: Nothing;
  answer: { feedback: string };
  correct: { row: number; feedback: string };
  undo: Nothing;
  'give-up': Nothing;
  'next-round': Nothing;
}

/** The game that a request is about. With no fields, it is the engine's own game. */
export interface ReviewSubject {
  rules?: AskedRules;
  rows?: AskedRow[];
  consistent?: boolean;
}

/** For each type of request, its fields and those of its reply. */
export type Requests = { [Type in keyof Commands]: [Commands[Type], { view: View }] } & {
  hello: [Nothing, Hello];
  'game-id': [AskedIdentity, Identity];
  'current-game-id': [Nothing, { game_id: string | null }];
  board: [{ rules: AskedRules }, { board: Board }];
  'check-guess': [{ rules: AskedRules; code: number[] }, { code: Code }];
  save: [Nothing, { save: string }];
  assistant: [{ sheets: AssistantState[]; command?: AssistantCommand; lang: Language; brief: boolean }, AssistantView];
  'assistant-command': [{ command?: AssistantCommand; lang: Language }, AssistantView];
  'read-board': [Pasted & { rules: Rules; chosen: boolean; lang: Language }, BoardReading];
  why: [ReviewSubject & { code: string | number[] }, Verdict];
  'game-review': [ReviewSubject & { retry?: number[]; reveal?: boolean }, Review];
  score: [{ rules: AskedRules; secret: number[]; guess: number[] }, { steps: ScoringStep[] }];
  puzzle: [AskedIdentity, Puzzle];
};

/** `text` is what has been typed since Enter. `entered` is the line that was entered then, if it is still on screen. */
export interface Typed {
  text: string;
  entered: string;
}
export interface LineReading {
  text: string;
  state: 'begun' | 'whole' | 'wrong';
  refusal: Sentence | null;
}
interface Holes {
  row: (number | null)[];
  cursor: number;
}

/** For each request about a line that is being typed, its fields and those of its reply. */
export interface Readings {
  'typed-code': [Typed & Holes & { rules: Rules; secret: boolean }, LineReading & Holes & { last: number | null }];
  'typed-answer': [
    Typed & { rules: Rules; lang: Language; swapped: boolean; possible: boolean },
    LineReading & { values: number[] },
  ];
}

export type Reply = { progress: number } | { ok: true } | { ok: false; error: Sentence; other_rules?: OtherRules[] };

export const askedRows = (rows: Row[]): AskedRow[] =>
  rows.map((row) => ({ guess: row.guess.text, feedback: row.feedback.text }));
