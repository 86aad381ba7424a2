import { batch, signal } from '@preact/signals';
import type { Rules, Typed } from '../engine/protocol';
import { read } from '../engine/reader';
import type { Cell } from '../state/stored';
import { TypedLine } from './typed-line';

/**
 * A code that is being entered. It combines pegs that were placed one at a time with a line of text that is typed over
 * them.
 */
export class Draft {
  /**
   * The placed pegs, without the typed line. The cursor is the hole for the next colour, and is past the end once the
   * row is full.
   */
  readonly placed;
  readonly line;
  private readonly length;
  private lastColor = 0;
  /** The row was set all at once, so the next colour starts to replace it from its first peg. */
  private isGiven = false;

  constructor(rules: Rules, secret: boolean, typed: Cell<Typed | null>, start?: number[]) {
    this.length = rules.pegs;
    this.placed = signal({ pegs: start ?? Array<number | null>(rules.pegs).fill(null), cursor: start?.length ?? 0 });
    this.isGiven = start !== undefined;
    this.line = new TypedLine(typed, (line) => {
      const { pegs: row, cursor } = this.placed.value;
      return read('typed-code', { rules, secret, row, cursor, ...line });
    });
  }

  get pegs(): (number | null)[] {
    return this.line.reading?.row ?? this.placed.value.pegs;
  }

  get cursor(): number {
    return (this.line.reading ?? this.placed.value).cursor;
  }

  /** The finished code. It is null while a hole is empty, or while the typed line would be refused. */
  get code(): number[] | null {
    const { pegs } = this;
    return !this.line.reading?.refusal && pegs.every((peg) => peg !== null) ? pegs : null;
  }

  /** A string that changes with every edit of the row, so that a message about the row can be removed. */
  get fingerprint(): string {
    return JSON.stringify([this.pegs, this.line.text]);
  }

  /**
   * Turns the typed line into placed pegs, before an edit that is not typing. Returns false if the line cannot be read.
   * The line then stays and shows its error, because its pegs would leave out part of what was typed.
   */
  settle(): boolean {
    const { reading } = this.line;
    if (reading?.state === 'wrong') return this.line.enter();
    this.lastColor = reading?.last ?? this.lastColor;
    if (reading) this.change(reading.row, reading.cursor);
    return true;
  }

  /**
   * Marks the row as submitted, and returns its code. The row stays on screen, and the next key or tap starts a new
   * try.
   */
  enter(): number[] | null {
    const { code } = this;
    if (this.line.reading) this.line.enter();
    else if (code) this.set(code);
    this.lastColor = this.line.reading?.last ?? this.lastColor;
    return code;
  }

  /** Places a colour at the cursor. Returns the index of the hole that took it, or null if none did. */
  place(color: number): number | null {
    const { reading, isEntered } = this.line;
    // After a line was entered and found unreadable, a tap starts a new try, as a key does.
    if (isEntered && reading?.state === 'wrong') this.line.clear();
    if (!this.settle()) return null;
    const peg = this.isGiven || (isEntered && reading?.state === 'whole') ? 0 : this.cursor;
    this.lastColor = color;
    if (peg >= this.length) return null;
    const pegs = this.pegs.with(peg, color);
    const hole = pegs.indexOf(null, peg);
    const next = hole < 0 ? pegs.indexOf(null) : hole;
    this.change(pegs, next < 0 ? peg + 1 : next);
    return peg;
  }

  /**
   * Removes the peg under the cursor, or else the nearest one before it. If the typed line is unreadable, this removes
   * its last character instead.
   */
  erase(): void {
    if (this.line.reading?.state === 'wrong') {
      this.line.erase();
      return;
    }
    this.settle();
    const peg = this.pegs.findLastIndex((color, i) => color !== null && i <= this.cursor);
    if (peg >= 0) this.change(this.pegs.with(peg, null), peg);
  }

  /** Handles a tap on a hole: the first tap moves the cursor there, and a second one removes its peg. */
  tap(peg: number): void {
    if (this.settle()) this.change(peg === this.cursor ? this.pegs.with(peg, null) : this.pegs, peg);
  }

  move(by: number): void {
    if (!this.settle()) return;
    const from = this.isGiven && by > 0 ? -1 : this.cursor;
    this.change(this.pegs, Math.min(Math.max(from + by, 0), this.length - 1));
  }

  fill(): void {
    if (this.settle()) this.set(Array<number>(this.length).fill(this.lastColor));
  }

  set(code: number[]): void {
    this.change(code, this.length, true);
  }

  clear(): void {
    this.change(Array<null>(this.length).fill(null), 0);
  }

  /** If the row is full, makes the next colour replace its first peg, instead of being ignored. */
  rewind(): void {
    this.isGiven = this.placed.value.cursor >= this.length;
  }

  /** Sets the row to these pegs, and puts the cursor on the first empty hole. */
  startFrom(pegs: (number | null)[]): void {
    this.change(pegs, pegs.includes(null) ? pegs.indexOf(null) : this.length);
  }

  /** Sets the placed pegs and the cursor, and leaves the typed line as it is. */
  restore(pegs: (number | null)[], cursor: number, isGiven = cursor >= this.length): void {
    this.isGiven = isGiven;
    this.placed.value = { pegs, cursor };
  }

  /** Returns a function that restores the row as it is now, and marks its line as entered. */
  bookmark(): () => void {
    const [{ pegs, cursor }, { text }] = [this.placed.value, this.line];
    return () =>
      batch(() => {
        this.restore(pegs, cursor);
        if (text) this.line.type(text);
        this.line.enter();
      });
  }

  private change(pegs: (number | null)[], cursor: number, isGiven = false): void {
    batch(() => {
      this.line.clear();
      this.restore(pegs, cursor, isGiven);
    });
  }
}
