import { effect, untracked } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Draft } from '../board/draft';
import type { Board, Typed } from '../engine/protocol';
import { isCount, isFlag, isText, listOf, mapOf, orNull, shaped } from './storage';
import { StoredByOwner, type Cell } from './stored';

interface Entered {
  pegs: (number | null)[];
  cursor: number;
}

/**
 * A typed line, with the palette that it was read under and the pegs that it gave. The pegs are used if the colours are
 * later renamed. They are null if the line was unreadable.
 */
interface TypedRow extends Typed {
  palette: string;
  pegs: (number | null)[] | null;
}

const drafts = new StoredByOwner('drafts', shaped<Entered>({ pegs: listOf(orNull(isCount)), cursor: isCount }));
export const draftAnswers = new StoredByOwner('drafts-answers', listOf(isCount));
const typedChecks = { text: isText, entered: isText };
const typedLines = new StoredByOwner(
  'drafts-lines',
  shaped<TypedRow>({ ...typedChecks, palette: isText, pegs: orNull(listOf(orNull(isCount))) }),
);
export const typedAnswers = new StoredByOwner('drafts-answer-lines', shaped<Typed>(typedChecks));
/** For each game, the number of the row whose answer is being corrected. */
export const corrections = new StoredByOwner('drafts-corrections', isCount);
export const draftTexts = new StoredByOwner('drafts-texts', isText);
/** The user's replies about a pasted text. `from` holds the answers that were on the board when the text was begun. */
export const draftReplies = new StoredByOwner(
  'drafts-replies',
  shaped<{ from: string; replies: Record<string, string>; chosen: boolean }>({
    from: isText,
    replies: mapOf(isText),
    chosen: isFlag,
  }),
);

/** What the player has done with a review's challenge. */
export interface Attempt {
  retry: number[] | null;
  reveal: boolean;
}

export const attempts = new StoredByOwner(
  'review',
  shaped<Attempt>({ retry: orNull(listOf(isCount)), reveal: isFlag }),
);
export const noAttempt: Attempt = { retry: null, reveal: false };

/** Drops the row and the answer being entered for `owner`, and returns a function that brings them back. */
export function forgetEntry(owner: string): () => void {
  const take = (cell: Cell<unknown>): (() => void) => {
    const begun = cell.value;
    if (begun !== null) cell.value = null;
    return () => (cell.value = begun);
  };
  const ways = [drafts, typedLines, draftAnswers, typedAnswers].map((store) => take(store.of(owner, null)));
  return () => ways.forEach((bringBack) => bringBack());
}

export const hasDraft = (owner: string): boolean => [drafts, typedLines].some((store) => store.of(owner, null).value);

const isSame = (one: Entered, other: Entered): boolean => JSON.stringify(one) === JSON.stringify(other);

/**
 * Fits stored pegs to a board whose rules may have changed, by dropping those for which it has no hole or no colour.
 */
function fitted(entered: Entered, { rules }: Board): Entered {
  const pegs = Array.from({ length: rules.pegs }, (_, i) => {
    const color = entered.pegs[i] ?? null;
    return color !== null && color < rules.palette.length ? color : null;
  });
  if (entered.cursor < rules.pegs) return { pegs, cursor: entered.cursor };
  return { pegs, cursor: pegs.includes(null) ? pegs.indexOf(null) : rules.pegs };
}

export interface DraftOptions {
  /** What the row shows until the player changes it. */
  start?: number[] | undefined;
  secret?: boolean;
  /** Called when pegs are placed in this tab, but not when another tab changes them. */
  onChange?: () => void;
}

/**
 * The row being entered for `owner`, a key such as `scoring secret`. It is kept in storage, and shared with other tabs.
 */
export function useDraft(owner: string, board: Board, { start, secret = false, onChange }: DraftOptions = {}): Draft {
  const listener = useRef(onChange);
  listener.current = onChange;
  const { draft, link } = useMemo(() => {
    const [line, palette] = [typedLines.of(owner, null), board.rules.palette.join()];
    const typed: Cell<Typed | null> = {
      get value() {
        return line.value && { text: line.value.text, entered: line.value.entered };
      },
      set value(keys) {
        const reading = keys && draft.line.read(keys);
        line.value = keys && { ...keys, palette, pegs: reading && reading.state !== 'wrong' ? reading.row : null };
      },
    };
    const draft: Draft = new Draft(board.rules, secret, typed, start);
    const untouched = untracked(() => draft.placed.value);
    const stored = drafts.of(owner, untouched);
    // Moving the cursor does not count as an edit, so the row still follows a new `start` afterwards.
    const isUntouched = (entered: Entered): boolean => entered.pegs.join() === untouched.pegs.join();
    let shown = untouched;
    const load = (): void => {
      const entered = stored.value;
      untracked(() => {
        if (isSame(entered, shown) || (entered === untouched && isUntouched(shown))) return;
        shown = fitted(entered, board);
        draft.restore(shown.pegs, shown.cursor);
      });
    };
    const save = (): void => {
      const entered = draft.placed.value;
      if (isSame(entered, shown)) return;
      shown = entered;
      stored.value = isUntouched(entered) ? untouched : entered;
      untracked(() => listener.current?.());
    };
    untracked(load);
    const link = (): (() => void) => {
      const stops = [effect(load), effect(save)];
      const begun = line.value;
      if (begun?.pegs && begun.palette !== palette)
        draft.startFrom(fitted({ pegs: begun.pegs, cursor: 0 }, board).pegs);
      return () => stops.forEach((stop) => stop());
    };
    return { draft, link };
  }, [owner, JSON.stringify(board.rules), secret, start?.join()]);
  useLayoutEffect(link, [link]);
  return draft;
}
