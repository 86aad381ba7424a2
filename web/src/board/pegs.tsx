import type { JSX } from 'preact';
import type { Board, Feedback } from '../engine/protocol';
import { say, t } from '../messages';
import { paintOf } from './paint';
import { codeName, symbolsOf } from './words';

/**
 * SVG paths on a 24 by 24 grid, in the order of the hues: a drop for blue, a heart for red, and so on. There is no disc
 * or diamond, because the key pegs have those shapes.
 */
const shapes = [
  'M12 2c4 5 7 9 7 13a7 7 0 0 1-14 0c0-4 3-8 7-13z',
  'M12 21C5 16 2 13 2 9a5 5 0 0 1 10-1a5 5 0 0 1 10 1c0 4-3 7-10 12z',
  'M12 2l10 17H2z',
  'M21 15A9.5 9.5 0 1 1 9.5 2.5A8.6 8.6 0 0 0 21 15z',
  'M12 1l3.1 7.2l7.7.7l-5.8 5.1l1.7 7.6l-6.7-4l-6.7 4L7 14L1.2 8.9l7.7-.7z',
  'M4.5 4.5h15v15h-15z',
  'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z',
  'M8 8a4.2 4.2 0 1 1 8 0a4.2 4.2 0 1 1 0 8a4.2 4.2 0 1 1-8 0a4.2 4.2 0 1 1 0-8z',
  'M3 5h18v5H3zM3 14h18v5H3z',
  'M14 1L4 14h7l-1 9l10-13h-7z',
  'M4 3h16l-6 9l6 9H4l6-9z',
  'M3 4l9 6l9-6v9l-9 8l-9-8z',
  'M2 6l5 5l5-8l5 8l5-5l-2 13H4z',
];

/**
 * The shape that identifies a named colour for a player who cannot tell colours apart. There are more hues than shapes,
 * so the later hues reuse the shapes in outline.
 */
function Shape({ hue }: { hue: number }): JSX.Element {
  return (
    <svg class={`shape ${hue < shapes.length ? '' : 'outlined'}`} viewBox="0 0 24 24">
      <path d={shapes[hue % shapes.length]} />
    </svg>
  );
}

interface PegProps {
  board: Board;
  /** The colour's index in the palette, or null for an empty hole. */
  color: number | null;
  masked?: boolean;
}

/** Draws one peg. It is hidden from screen readers, so its parent must supply the text. */
export function Peg({ board, color, masked }: PegProps): JSX.Element {
  if (color === null) return <span class="hole" aria-hidden="true" />;
  if (masked) {
    return (
      <span class="peg masked" aria-hidden="true">
        ?
      </span>
    );
  }
  const { hue, style, isColorName } = paintOf(board, color);
  const symbol = symbolsOf(board)[color] ?? '';
  return (
    <span
      class={`peg ${hue}`}
      style={style}
      data-length={isColorName ? 1 : Array.from(symbol).length}
      aria-hidden="true"
    >
      {isColorName ? <Shape hue={board.hues[color] ?? 0} /> : symbol}
    </span>
  );
}

/** A dot of a colour, to go beside its name. */
export function Swatch({ board, color }: { board: Board; color: number }): JSX.Element {
  const { hue, style } = paintOf(board, color);
  return <span class={`peg swatch ${hue}`} style={style} aria-hidden="true" />;
}

/** Draws a code in small pegs, for use within a sentence or a table. */
export function SmallCode({ board, pegs }: { board: Board; pegs: number[] }): JSX.Element {
  return (
    <span class="small-code" role="img" aria-label={codeName(board, pegs)}>
      {pegs.map((color) => (
        <Peg board={board} color={color} />
      ))}
    </span>
  );
}

const keyNames = ['unmatched', 'misplaced', 'exact'];

export function KeyPeg({ mark }: { mark: number }): JSX.Element {
  return <span class={`key ${keyNames[mark] ?? ''}`} aria-hidden="true" />;
}

export const markName = (mark: number): string => t(`board.${keyNames[mark] ?? ''}`);

export const marksEachPeg = (board: Board): boolean => board.counts.length === 0;

/** How many key pegs there are of each kind, for a row that has no room to draw them all. */
function KeyCounts({ board, keys }: { board: Board; keys: number[] | undefined }): JSX.Element {
  return (
    <span class="key-counts">
      {keys &&
        [2, 1].slice(0, board.counts.length).map((mark) => (
          <span data-count={keys.filter((key) => key === mark).length}>
            <KeyPeg mark={mark} />
          </span>
        ))}
    </span>
  );
}

interface AnswerProps {
  board: Board;
  feedback?: Feedback | undefined;
  /**
   * The answer is still being worked out. Key pegs are shown as they come, but not the numbers, which would be taken
   * for the final answer.
   */
  unfinished?: boolean;
}

/** The answer beside a row: key pegs and words. Marks that belong to one peg each are drawn on the pegs instead. */
export function Answer({ board, feedback, unfinished }: AnswerProps): JSX.Element {
  const known = unfinished ? undefined : feedback;
  if (marksEachPeg(board)) {
    return (
      <span class="answer" aria-hidden="true">
        <span class="answer-text">{known?.text}</span>
      </span>
    );
  }
  return (
    <span class="answer" aria-hidden="true">
      <span class="keys">
        {Array.from({ length: board.rules.pegs }, (_, i) => (
          <KeyPeg mark={feedback?.keys[i] ?? 0} />
        ))}
      </span>
      <KeyCounts board={board} keys={known?.keys} />
      <span class="answer-text">{known && say(known.words).replace(', ', '\n')}</span>
    </span>
  );
}

const marksCounted = { exact: [2], misplaced: [1], present: [2, 1] };

/** A legend of the key pegs, in the order in which an answer gives them. */
export function KeyMeanings({ board }: { board: Board }): JSX.Element {
  const meanings = marksEachPeg(board)
    ? [2, 1, 0].map((mark) => ({ marks: [mark], name: `${markName(mark)} (${String(mark)})` }))
    : board.counts.map((count) => ({ marks: marksCounted[count], name: t(`web.counts.${count}`).toLowerCase() }));
  return (
    <ul class="legend" data-preset={board.rules.preset}>
      {meanings.map(({ marks, name }) => (
        <li>
          <span class="keys">
            {marks.map((mark) => (
              <KeyPeg mark={mark} />
            ))}
          </span>
          {name}
        </li>
      ))}
    </ul>
  );
}

export function Legend({ board }: { board: Board }): JSX.Element {
  return (
    <section class="card">
      <h2>{t('web.reading_answers')}</h2>
      <KeyMeanings board={board} />
      <p>{say(board.scoring)}</p>
    </section>
  );
}
