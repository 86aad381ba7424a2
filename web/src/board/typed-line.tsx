import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import type { LineReading, Sentence, Typed } from '../engine/protocol';
import { say, t } from '../messages';
import type { Cell } from '../state/stored';

/**
 * The line of text being typed for a code or an answer. This class only stores the keys; the engine says what they
 * mean.
 */
export class TypedLine<Reading extends LineReading = LineReading> {
  private readonly latest;

  constructor(
    private readonly cell: Cell<Typed | null>,
    readonly read: (typed: Typed) => Reading,
  ) {
    this.latest = computed(() => cell.value && read(cell.value));
  }

  /** The engine's reading of the line, or null while nothing is typed. */
  get reading(): Reading | null {
    return this.latest.value;
  }

  get text(): string {
    return this.reading?.text ?? '';
  }

  /** Whether the last key was Enter. */
  get isEntered(): boolean {
    return this.cell.value?.text === '';
  }

  /** Why the line was refused. It is null until Enter is pressed, so that an unfinished line shows no error. */
  get refusal(): Sentence | null {
    return this.isEntered ? (this.reading?.refusal ?? null) : null;
  }

  type(keys: string): void {
    const { entered = '', text = '' } = this.cell.value ?? {};
    this.cell.value = { entered, text: text + keys };
  }

  /** Handles a character or Backspace, and returns whether the key was used. */
  take(key: string): boolean {
    const isUsed = key === 'Backspace' || key === ' ' ? this.cell.value !== null : isCharacter(key);
    if (isUsed && key === 'Backspace') this.erase();
    else if (isUsed) this.type(key);
    return isUsed;
  }

  /**
   * Handles Enter, and returns whether the line can be played. Either way the line stays, to be corrected or typed
   * over.
   */
  enter(): boolean {
    if (this.reading) this.cell.value = { entered: this.text, text: '' };
    return this.refusal === null;
  }

  clear(): void {
    if (this.cell.value) this.cell.value = null;
  }

  erase(): void {
    const typed = this.cell.value;
    if (!typed) return;
    const { entered, text } = this.isEntered ? { entered: '', text: typed.entered } : typed;
    const shorter = Array.from(text).slice(0, -1).join('');
    this.cell.value = entered + shorter === '' ? null : { entered, text: shorter };
  }
}

/** Whether a key is a single character, and not a named key such as `Delete`. */
export const isCharacter = (key: string): boolean => /^.$/u.test(key);

/** Shows the line being typed, and why it was refused. For a secret, each character is shown as a dot. */
export function TypedText({ line, masked = false }: { line: TypedLine; masked?: boolean }): JSX.Element {
  const { text, refusal } = line;
  return (
    <>
      <div role="alert">{refusal && <p class="note problem unread">{say(refusal)}</p>}</div>
      <p class="typed" data-prompt={t('web.type_here')} aria-hidden={masked || !text}>
        {masked ? text.replace(/./gu, '•') : text}
      </p>
    </>
  );
}
