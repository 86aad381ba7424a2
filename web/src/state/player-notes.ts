// The player's own notes on a game. The engine never sees them.

import type { Draft } from '../board/draft';
import { isCount, listOf, orNull, shaped } from './storage';
import { StoredByOwner, type Cell } from './stored';

interface StoredNotes {
  /** The colours that are crossed out. They can still be played. */
  crossed: number[];
  /** For each hole, the colour to put back in it on the next row. */
  held: (number | null)[];
}

const stored = new StoredByOwner(
  'game-notes',
  shaped<StoredNotes>({ crossed: listOf(isCount), held: listOf(orNull(isCount)) }),
);
const noNotes: StoredNotes = { crossed: [], held: [] };

export class PlayerNotes {
  private readonly cell: Cell<StoredNotes>;

  constructor(
    owner: string,
    private readonly draft: Draft,
  ) {
    this.cell = stored.of(owner, noNotes);
  }

  isCrossed = (color: number): boolean => this.cell.value.crossed.includes(color);

  toggleCross = (color: number): void => {
    const others = this.cell.value.crossed.filter((other) => other !== color);
    this.cell.value = { ...this.cell.value, crossed: this.isCrossed(color) ? others : [...others, color] };
  };

  /** The held colour of each hole, or null. A peg that is taken out or replaced is no longer held. */
  get held(): (number | null)[] {
    return this.draft.pegs.map((color, peg) => (color === this.cell.value.held[peg] ? color : null));
  }

  isHeld = (peg: number): boolean => this.held[peg] !== null;

  /**
   * Holds or releases a peg. An empty hole first takes the colour from the row `above`, because that row's answer is
   * what tells the player which pegs to hold.
   */
  toggleHold(peg: number, above: number | undefined): void {
    if (!this.draft.settle()) return;
    const color = this.draft.pegs[peg] ?? above ?? null;
    this.cell.value = { ...this.cell.value, held: this.held.with(peg, this.isHeld(peg) ? null : color) };
    this.draft.startFrom(this.draft.pegs.with(peg, color));
  }

  /** Leaves only the held pegs in the row. */
  nextRow(): void {
    const { held } = this;
    if (this.cell.value !== noNotes) this.cell.value = { ...this.cell.value, held };
    this.draft.startFrom(held);
  }
}
