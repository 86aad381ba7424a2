// The console's screen. It obeys the few controls of a terminal that pupils use, and drops the others.

export interface Look {
  color?: string;
  background?: string;
  isBold?: boolean;
  isUnderlined?: boolean;
  isTyped?: boolean;
}

export interface Span {
  text: string;
  look: Look;
}

// The oldest lines are dropped beyond these limits, so that the page stays quick.
const mostLines = 2000;
const mostCharacters = 100_000;
const longestLine = 20_000;

/** The eight colours and their bright forms, as text on the dark screen. */
const inks = (
  '#8b909b #ff6b63 #5fd07a #f0cf4a #6ea8ff #e08cf0 #56d4dd #e6e6e6 ' +
  '#a3a8b3 #ff9189 #8be9a0 #ffe97f #9cc4ff #f0b2fb #8feaf0 #ffffff'
).split(' ');
const grounds = '#000000 #b3261e #1b7a3a #8f7400 #1f56c4 #8e2fa3 #0c747c #d8d8d8'.split(' ');

/** A control sequence with its numbers and its letter, any other escape or control character, or a plain text. */
const tokens =
  // eslint-disable-next-line no-control-regex
  /\x1b\[([0-?]*)[ -/]*([@-~])|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]|[^\P{Cc}\t]|([\P{Cc}\t]{1,1000})/gu;
// eslint-disable-next-line no-control-regex
const unfinishedEscape = /\x1b(\[[0-?]{0,40})?$/;

const lengthOf = (line: Span[]): number => line.reduce((sum, { text }) => sum + text.length, 0);
const textOf = (line: Span[]): string => line.map(({ text }) => text).join('');

function slice(line: Span[], from: number, to = Infinity): Span[] {
  let at = 0;
  return line.flatMap(({ text, look }) => {
    const part = text.slice(Math.max(from - at, 0), Math.max(to - at, 0));
    at += text.length;
    return part ? [{ text: part, look }] : [];
  });
}

function numberedColor(number: number, basic: string[]): string {
  if (number < 16) return basic[number % basic.length] ?? '';
  if (number >= 232)
    return `rgb(${Array(3)
      .fill(10 * number - 2312)
      .join()})`;
  const levels = [36, 6, 1].map((place) => Math.floor((number - 16) / place) % 6);
  return `rgb(${levels.map((level) => level && 55 + 40 * level).join()})`;
}

/** Applies the numbers of a sequence such as `\033[1;31m`. */
function restyled(old: Look, codes: number[]): Look {
  let look = { ...old };
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    const [tens, unit] = [Math.floor(code / 10), code % 10];
    if (code === 0) look = {};
    else if (code === 1 || code === 22) look.isBold = code === 1;
    else if (code === 4 || code === 24) look.isUnderlined = code === 4;
    if (![3, 4, 9, 10].includes(tens)) continue;
    const [part, basic] = tens % 3 === 0 ? (['color', inks] as const) : (['background', grounds] as const);
    if (unit === 9) look[part] = '';
    else if (unit < 8) look[part] = numberedColor(tens < 9 ? unit : unit + 8, basic);
    else if (codes.shift() === 2) look[part] = `rgb(${codes.splice(0, 3).join()})`;
    else look[part] = numberedColor(codes.shift() ?? 0, basic);
  }
  return look;
}

/** Black text is grey on the dark screen, but truly black on a colour. So is plain text on white. */
export function colorsOf({ color = '', background = '' }: Look): { color: string; background: string } {
  const isBlack = color ? color === inks[0] && !['', grounds[0]].includes(background) : background === grounds[7];
  return { color: isBlack ? '#000000' : color, background };
}

export class Screen {
  lines: Span[][] = [[]];
  /** Whether lines have been dropped from the top. */
  isCut = false;
  private row = 0;
  private column = 0;
  private look: Look = {};
  /** The start of an escape, whose end the program may print after a pause. */
  private pending = '';

  /** Returns the text without its controls. */
  print(printed: string): string {
    const whole = this.pending + printed;
    this.pending = unfinishedEscape.exec(whole.slice(-50))?.[0] ?? '';
    // Most of a flood would be dropped anyway.
    const start = whole.length > 2 * mostCharacters ? whole.indexOf('\n', whole.length - 2 * mostCharacters) + 1 : 0;
    const shown = whole.slice(start < whole.length - mostCharacters ? start : 0, whole.length - this.pending.length);
    let plain = '';
    for (const [token, numbers, letter, text] of shown.matchAll(tokens)) {
      if (text) this.put(text, this.look);
      else this.obey(letter ?? token, (numbers ?? '').split(';').map(Number));
      if (text || token === '\n') plain += token;
    }
    this.trim();
    return plain;
  }

  echo(typed: string): void {
    if (typed) this.put(typed, { isTyped: true });
    this.obey('\n', []);
  }

  /** The last line that has any text, which is the program's question if it asks one. */
  prompt(): string {
    return this.lines.slice(-3).map(textOf).filter(Boolean).at(-1) ?? '';
  }

  private put(text: string, look: Look): void {
    if (this.column >= longestLine) this.obey('\n', []);
    const line = this.lines[this.row] ?? [];
    const gap = ' '.repeat(Math.max(this.column - lengthOf(line), 0));
    const before = [...slice(line, 0, this.column), ...(gap ? [{ text: gap, look: {} }] : [])];
    const joined = before.at(-1)?.look === look ? before.pop()?.text : '';
    this.column += text.length;
    this.lines[this.row] = [...before, { text: (joined ?? '') + text, look }, ...slice(line, this.column)];
  }

  private obey(control: string, numbers: number[]): void {
    const mode = numbers[0] || 0;
    const count = Math.min(mode || 1, longestLine);
    if (control === 'm') this.look = restyled(this.look, numbers);
    if (control === '\n') this.lines[++this.row] ??= [];
    if ('AF'.includes(control)) this.row = Math.max(this.row - count, 0);
    if (control === 'H') this.row = Math.min(count, this.lines.length) - 1;
    if ('\n\rFGH'.includes(control)) this.column = control === 'G' ? count - 1 : 0;
    if ('\bD'.includes(control)) this.column = Math.max(this.column - count, 0);
    if (control === 'C') this.column += count;
    if ('JK'.includes(control)) this.lines[this.row] = mode ? [] : slice(this.lines[this.row] ?? [], 0, this.column);
    if (control === 'J') this.lines.length = this.row + 1;
    if (control === '\x1bc' || (control === 'J' && mode > 1)) {
      Object.assign(this, { lines: [[]], row: 0, column: 0, isCut: false });
    }
  }

  private trim(): void {
    let [first, characters] = [this.lines.length, 0];
    while (first > 0 && this.lines.length - first < mostLines && characters < mostCharacters) {
      characters += lengthOf(this.lines[--first] ?? []);
    }
    this.lines.splice(0, first);
    this.row = Math.max(this.row - first, 0);
    this.isCut ||= first > 0;
  }
}
