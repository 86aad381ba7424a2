import type { ComponentChildren, JSX } from 'preact';
import type { Board, Feedback, Row } from '../engine/protocol';
import { t } from '../messages';
import { IconButton } from '../parts/icons';
import { Answer, KeyPeg, marksEachPeg, Peg } from './pegs';
import { codeName, rowSentence } from './words';

interface BoardFrameProps {
  board: Board;
  /** How many rows should fit the window's height. */
  height: number;
  /** Leave room for an edit button beside each row. */
  editable?: boolean;
  children: ComponentChildren;
}

/**
 * The wooden board that holds the rows and the dock. Its CSS sizes the pegs from the counts set here, and wraps long
 * codes and palettes onto more lines.
 */
export function BoardFrame({ board, height, editable, children }: BoardFrameProps): JSX.Element {
  const { pegs, palette } = board.rules;
  const perLine = (count: number, most: number): number => Math.ceil(count / Math.ceil(count / most));
  const counts = {
    '--rows': height,
    '--pegs': pegs,
    '--narrow-pegs': perLine(pegs, 10),
    '--key-columns': perLine(pegs, Math.min(Math.ceil(pegs / 2), 4)),
    '--tray-columns': perLine(palette.length, 13),
    '--narrow-tray-columns': perLine(palette.length, 8),
  };
  const length = pegs <= 4 ? 'short' : pegs <= 6 ? 'medium' : pegs <= 10 ? 'long' : 'long folded';
  const kind = `${marksEachPeg(board) ? 'marks' : 'counts'} ${length} ${editable ? 'editable' : ''}`;
  return (
    <div class={`table ${kind}`} style={counts} data-preset={board.rules.preset}>
      <div class="board">{children}</div>
    </div>
  );
}

interface HolesProps {
  board: Board;
  pegs?: (number | null)[] | undefined;
  feedback?: Feedback | undefined;
  masked?: boolean;
}

export function Holes({ board, pegs, feedback, masked = false }: HolesProps): JSX.Element {
  return (
    <span class="holes" aria-hidden="true">
      {Array.from({ length: board.rules.pegs }, (_, i) => (
        <span class="seat">
          <Peg board={board} color={pegs?.[i] ?? null} masked={masked} />
          {feedback && marksEachPeg(board) && <KeyPeg mark={feedback.keys[i] ?? 0} />}
        </span>
      ))}
    </span>
  );
}

interface LineProps {
  board: Board;
  number?: number;
  variant?: string;
  feedback?: Feedback | undefined;
  tool?: ComponentChildren;
  children: ComponentChildren;
}

export function Line({ board, number, variant = '', feedback, tool, children }: LineProps): JSX.Element {
  return (
    <li class={`line ${variant}`} aria-hidden={variant.startsWith('empty') || undefined}>
      <span class="number" aria-hidden="true">
        {number}
      </span>
      {children}
      <Answer board={board} feedback={feedback} />
      {tool}
    </li>
  );
}

interface PlayedLineProps {
  board: Board;
  number: number;
  row: Row;
  variant?: string;
  onEdit?: (() => void) | undefined;
}

export function PlayedLine({ board, number, row, variant = '', onEdit }: PlayedLineProps): JSX.Element {
  const tool = onEdit && <IconButton icon="pencil" label={t('web.edit_row', { row: number })} onClick={onEdit} />;
  return (
    <Line board={board} number={number} variant={`played ${variant}`} feedback={row.feedback} tool={tool}>
      <span class="unseen">{rowSentence(board, number, row)}</span>
      <Holes board={board} pegs={row.guess.pegs} feedback={row.feedback} />
    </Line>
  );
}

/** The row of a guess that waits for its answer. */
export function PendingLine({ board, number, pegs }: { board: Board; number: number; pegs: number[] }): JSX.Element {
  return (
    <Line board={board} number={number} variant="active">
      <span class="unseen">{t('web.pending', { row: number, code: codeName(board, pegs) })}</span>
      <Holes board={board} pegs={pegs} />
    </Line>
  );
}

/** The row of the secret, at the top of the board. Its pegs are covered unless `pegs` is given. */
export function SecretLine({ board, pegs }: { board: Board; pegs: number[] | undefined }): JSX.Element {
  return (
    <Line board={board} variant={pegs ? 'secret revealed' : 'secret'}>
      <span class="unseen">{pegs ? t('play.secret_was', { code: codeName(board, pegs) }) : t('web.hidden')}</span>
      <Holes board={board} pegs={pegs ?? Array<number>(board.rules.pegs).fill(0)} masked={!pegs} />
    </Line>
  );
}
