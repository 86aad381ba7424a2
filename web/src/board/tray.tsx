import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import type { Board } from '../engine/protocol';
import { language, t } from '../messages';
import { Icon, ToolButton } from '../parts/icons';
import { announce } from '../state/notices';
import { MainButton } from './dock';
import type { Draft } from './draft';
import { focusMainButton, useKeys } from './keyboard';
import { paintOf } from './paint';
import { Peg } from './pegs';
import { TypedText } from './typed-line';
import { codeName, colorName, isInPalette, symbolsOf } from './words';

/** The player's notes on a set of buttons: held pegs on the holes of a row, or crosses on the colours. */
export interface Marks {
  has: (place: number) => boolean;
  toggle: (place: number) => void;
  /** Whether a tap toggles a note. A right click always does. */
  byTap: boolean;
}

/** The event handlers for the button of a hole or a colour. A tap calls `usual`, unless taps are toggling notes. */
function presses(marks: Marks | undefined, place: number, usual: () => void): ButtonHTMLAttributes {
  if (!marks) return { onClick: usual };
  return {
    'aria-pressed': marks.byTap ? marks.has(place) : undefined,
    onClick: marks.byTap ? marks.toggle.bind(null, place) : usual,
    onContextMenu: (event) => {
      event.preventDefault();
      marks.toggle(place);
    },
  };
}

interface DraftProps {
  board: Board;
  draft: Draft;
  marks?: Marks | undefined;
  /** Set while a secret is entered, so that neither the screen nor a screen reader gives a colour away. */
  masked?: boolean;
}

function pegLabel(board: Board, peg: number, color: number | null, masked: boolean): string {
  const name = color === null ? t('web.peg_empty') : masked ? t('web.peg_hidden') : colorName(board, color);
  return t('web.peg', { peg: peg + 1, color: name });
}

/**
 * Moves the focus to the main button after a click or a tap, so that Enter plays the row. A button pressed with the
 * keyboard keeps the focus.
 */
function afterPointer(event: MouseEvent): void {
  if (event.detail > 0) focusMainButton();
}

/** Puts a whole code in the row, and focuses the main button so that Enter plays it. */
export function putInDraft(board: Board, draft: Draft, code: number[]): void {
  draft.set(code);
  announce(codeName(board, code));
  focusMainButton();
}

interface DraftHolesProps extends DraftProps {
  holeClass?: (peg: number) => string;
  badge?: (peg: number) => ComponentChildren;
}

/** The holes of the row being played. */
export function DraftHoles({ board, draft, marks, masked = false, holeClass, badge }: DraftHolesProps): JSX.Element {
  return (
    <span class="holes" onClick={afterPointer}>
      {draft.pegs.map((color, peg) => (
        <button
          class={`seat ${holeClass?.(peg) ?? ''}`}
          aria-current={peg === draft.cursor}
          {...presses(marks, peg, draft.tap.bind(draft, peg))}
        >
          <span class="unseen">
            {pegLabel(board, peg, color, masked)}
            {marks?.has(peg) && `, ${t('web.held')}`}
          </span>
          <Peg key={masked ? color === null : color} board={board} color={color} masked={masked} />
          {marks?.has(peg) && (
            <span class="held">
              <Icon name="lock" />
            </span>
          )}
          {badge?.(peg)}
        </button>
      ))}
    </span>
  );
}

function Colors({ board, marks, masked, onPick }: DraftProps & { onPick: (color: number) => void }): JSX.Element {
  const symbols = symbolsOf(board);
  return (
    <div class={`tray ${masked ? 'discreet' : ''}`} role="group" aria-label={t('web.colors', { noun: board.noun })}>
      {board.names[language.value].map((name, color) => (
        <button class={marks?.has(color) ? 'struck' : ''} {...presses(marks, color, onPick.bind(null, color))}>
          <Peg board={board} color={color} />
          <span class={name === symbols[color] && !paintOf(board, color).isColorName ? 'unseen' : 'caption'}>
            {name}
          </span>
          {marks?.has(color) && <span class="unseen">{t('web.crossed')}</span>}
        </button>
      ))}
    </div>
  );
}

interface TrayProps extends DraftProps {
  /** The code that can be copied into the draft. */
  previous?: number[] | undefined;
  action: string;
  onSubmit: (code: number[]) => void;
  onUnfinished: () => void;
  /** For a view with several drafts: returns the draft that should take a key or, given null, a tap on a colour. */
  rowFor?: (key: string | null) => Draft;
  /** Extra tool buttons, shown before the main button. */
  children?: ComponentChildren;
}

/**
 * The controls for entering a code: the colours, the tools and the main button. It also handles their keyboard
 * shortcuts.
 */
export function Tray(props: TrayProps): JSX.Element {
  const { board, draft, masked = false, previous, action, onSubmit, onUnfinished, children } = props;
  const { rowFor = () => draft } = props;

  /** Makes an edit, and announces the last peg that it changed to screen readers. */
  const withAnnouncement = <Result,>(row: Draft, edit: () => Result): Result => {
    const before = row.pegs;
    const result = edit();
    const changed = (color: number | null, peg: number): boolean => color !== before[peg];
    const placed = row.pegs.findLastIndex((color, peg) => color !== null && changed(color, peg));
    const peg = placed < 0 ? row.pegs.findIndex(changed) : placed;
    if (peg >= 0) announce(pegLabel(board, peg, row.pegs[peg] ?? null, masked));
    return result;
  };
  const place = (color: number): void => {
    const peg = rowFor(null).place(color);
    if (peg !== null) announce(pegLabel(board, peg, color, masked));
  };
  const fillRow = (): void => {
    draft.fill();
    if (!masked && draft.code) announce(codeName(board, draft.code));
  };
  const fill = board.repeatable[masked ? 'secret' : 'guess'] ? fillRow : undefined;
  const copy = previous && putInDraft.bind(null, board, draft, previous);
  const erase = (): void => withAnnouncement(draft, () => draft.erase());

  const commands: Record<string, (() => void) | undefined> = {
    Backspace: erase,
    Delete: draft.clear.bind(draft),
    ArrowLeft: draft.move.bind(draft, -1),
    ArrowRight: draft.move.bind(draft, 1),
    ArrowUp: copy,
    '=': fill,
  };
  useKeys(({ key }) => {
    const isText = !['=', '?'].includes(key) || isInPalette(board, key);
    const row = isText ? rowFor(key) : draft;
    if (isText && withAnnouncement(row, () => row.line.take(key))) return true;
    commands[key]?.();
    return commands[key] !== undefined;
  });
  const submit = (): void => {
    const row = rowFor('Enter');
    const code = row.enter();
    if (code) onSubmit(code);
    else if (!row.line.refusal) onUnfinished();
  };

  return (
    <div onClick={afterPointer}>
      <TypedText line={draft.line} masked={masked} />
      <Colors {...props} onPick={place} />
      <div class="controls">
        <ToolButton icon="erase" label={t('web.erase')} word={t('web.tool.erase')} onClick={erase} />
        <ToolButton icon="copy" label={t('web.copy_row')} word={t('web.tool.copy')} onClick={copy} />
        <ToolButton icon="fill" label={t('web.fill', { noun: board.noun })} word={t('web.tool.fill')} onClick={fill} />
        {children}
        <MainButton ready={draft.code !== null} onClick={submit}>
          {action}
        </MainButton>
      </div>
    </div>
  );
}
