// The browser's storage of the current game, and of the games that it replaced.

import { signal } from '@preact/signals';
import type { Code, Hint, Phrase, Sentence } from '../engine/protocol';
import { isTodaysGame } from './daily';
import { isCount, isFlag, isText, listOf, oneOf, optional, orNull, shaped, Slot } from './storage';

/** A game as it is stored. The optional fields are missing from what earlier releases stored. */
export interface SavedGame {
  save: string;
  /** The game's ID. Only a solo game whose secret was drawn from a seed has one. */
  id: string | null;
  /** How many hints were given in the whole game. */
  hints: number;
  /** Nothing is left to play, not even another round. */
  over: boolean;
  /** The key under which the player's notes and unfinished row are stored. */
  key?: string | undefined;
  /** The hints of this turn, which a save leaves out. */
  shown?: Hint[] | undefined;
  /** The review's score, once it is known. */
  skill?: number | undefined;
}

const isPhrases = listOf(shaped<Phrase>({ text: isText, pegs: listOf(isCount) }));
const isHint = shaped<Hint>({
  step: oneOf('deduction', 'count', 'guess'),
  words: shaped<Sentence>({ en: isText, fr: isText, phrases: optional(shaped({ en: isPhrases, fr: isPhrases })) }),
  guess: orNull(shaped<Code>({ text: isText, pegs: listOf(isCount) })),
});
const isSavedGame = shaped<SavedGame>({
  save: isText,
  id: orNull(isText),
  hints: isCount,
  over: isFlag,
  key: optional(isText),
  shown: optional(listOf(isHint)),
  skill: optional(isCount),
});

export const gameSlot = new Slot('game', shaped({ current: isSavedGame, shelf: listOf(isSavedGame) }));

/** The games that were replaced by another, the latest first. In storage, this list is named `shelf`. */
export const previousGames = signal<SavedGame[]>([]);
const previousLimit = 20;

export function savedFields({ save, id, hints, over, key, shown, skill }: SavedGame): SavedGame {
  return { save, id, hints, over, key, shown, skill };
}

/**
 * Adds a game to the previous ones, and drops the oldest beyond the limit. Finished and unfinished games each have
 * their own limit, so that finished ones never push out a game that can still be played. Today's daily game is never
 * dropped.
 */
export function addToPreviousGames(game: SavedGame): void {
  const all = [savedFields(game), ...previousGames.value];
  const rank = (kept: SavedGame): number => all.filter(({ over }) => over === kept.over).indexOf(kept);
  previousGames.value = all.filter((kept) => rank(kept) < previousLimit || isTodaysGame(kept.id));
}
