import { signal } from '@preact/signals';
import type { Sentence } from '../engine/protocol';

/** A description of the last action that replaced some of the player's work, and a function that undoes it. */
export const undoOffer = signal<{ done: Sentence; undo: () => unknown } | null>(null);

/** Shows `done`, a few words on what was done, beside an Undo button. `undo` may return a promise, which may reject. */
export function offerUndo(done: Sentence, undo: () => unknown): void {
  undoOffer.value = { done, undo };
}

/** Removes the Undo button, for when undoing would itself lose work. A change of view removes it too. */
export function withdrawUndo(): void {
  undoOffer.value = null;
}
