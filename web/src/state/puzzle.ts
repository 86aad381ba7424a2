import { batch, computed, signal } from '@preact/signals';
import { ask, cancelLongWork, Refusal } from '../engine/client';
import type { AskedIdentity, AskedRules, Identity, Puzzle } from '../engine/protocol';
import { sentence } from '../messages';
import { isCount, isFlag, isText, listOf, orNull, shaped } from './storage';
import { Stored } from './stored';
import { offerUndo, withdrawUndo } from './undo';

export interface Progress {
  solved: boolean;
  /** How many steps of the worked answer are shown. */
  steps: number;
}
const progressChecks = { solved: isFlag, steps: isCount };

export const current = new Stored(
  'puzzle',
  orNull(shaped<Progress & { id: string }>({ id: isText, ...progressChecks })),
  null,
);

/** The progress on puzzles that the player has left for another, the latest first. */
const previousPuzzles = new Stored(
  'puzzle-shelf',
  listOf(shaped<Progress & { kind: string; seed: string }>({ kind: isText, seed: isText, ...progressChecks })),
  [],
);
const previousLimit = 30;

/**
 * A key for the level and the rules that, together with a seed, determine a puzzle. It leaves out the colours' names,
 * since renaming them gives the same puzzle.
 */
function kindOf({ level, board: { rules } }: Pick<Identity, 'level' | 'board'>): string {
  return [level, rules.pegs, rules.palette.length, rules.repeats, rules.feedback].join(' ');
}

export const ownerOf = (puzzle: Identity): string => `puzzle ${kindOf(puzzle)} ${puzzle.seed}`;

const generated = signal<{ id: string; puzzle: Puzzle } | null>(null);

/** The stored puzzle with its progress, or null until the engine has generated it. */
export const shownPuzzle = computed(() =>
  generated.value && generated.value.id === current.value?.id
    ? { ...current.value, puzzle: generated.value.puzzle }
    : null,
);

export function recordProgress(change: Partial<Progress>): void {
  current.update((latest) => (latest && latest.id === generated.value?.id ? { ...latest, ...change } : latest));
}

/**
 * Asks the engine what the stored puzzle's ID stands for. If it is not a puzzle's ID, the entry is set aside as
 * damaged.
 */
async function currentIdentity(): Promise<Identity | null> {
  const id = current.read()?.id;
  if (id === undefined) return null;
  try {
    const identity = await ask('game-id', { game_id: id });
    if (identity.level !== null) return identity;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  current.setAside();
  return null;
}

/** Opens a puzzle, with any progress that was made on it earlier. Rejects if the engine refuses. */
export async function openPuzzle(identity: AskedIdentity): Promise<void> {
  cancelLongWork();
  const previous = await currentIdentity();
  const puzzle = await ask('puzzle', identity);
  const { solved = false, steps = 0 } = current.read() ?? {};
  const known = [
    ...(previous ? [{ kind: kindOf(previous), seed: previous.seed, solved, steps }] : []),
    ...previousPuzzles.read(),
  ];
  const found = known.find(({ kind, seed }) => kind === kindOf(puzzle) && seed === puzzle.seed);
  batch(() => {
    previousPuzzles.value = known.filter((kept) => kept !== found).slice(0, previousLimit);
    current.value = { id: puzzle.game_id, solved: found?.solved ?? false, steps: found?.steps ?? 0 };
    generated.value = { id: puzzle.game_id, puzzle };
    if (previous && !solved && ownerOf(previous) !== ownerOf(puzzle) && kindOf(previous) === kindOf(puzzle)) {
      offerUndo(sentence('web.puzzle_replaced'), () => openPuzzle({ game_id: previous.game_id }).then(withdrawUndo));
    } else {
      withdrawUndo();
    }
  });
}

/** Goes to the puzzle in progress for these rules and this level, or else to a new one. */
export async function choosePuzzle(rules: AskedRules, level: string): Promise<void> {
  cancelLongWork();
  const wanted = kindOf({ level, board: (await ask('board', { rules })).board });
  const shown = shownPuzzle.value?.puzzle;
  const kept =
    shown && kindOf(shown) === wanted
      ? { ...shown, solved: false }
      : previousPuzzles.read().find(({ kind }) => kind === wanted);
  await openPuzzle({ rules, level, ...(kept && !kept.solved && { seed: kept.seed }) });
}

export const firstPuzzle: AskedIdentity = { rules: {}, level: 'easy' };

/** Generates the stored puzzle, which an earlier visit or another tab has left, or else a new one. */
export async function resumePuzzle(): Promise<void> {
  if (shownPuzzle.value) return;
  const id = current.read()?.id;
  if (id === undefined) await openPuzzle(firstPuzzle);
  else if (await currentIdentity()) generated.value = { id, puzzle: await ask('puzzle', { game_id: id }) };
}
