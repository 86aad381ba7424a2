import type { Board, Code, Row } from '../engine/protocol';
import { language, t } from '../messages';

export const colorName = (board: Board, color: number): string => board.names[language.value][color] ?? '';

/** A code's colours for a screen reader, separated by spaces so that 1122 is not read out as a number. */
export const codeName = (board: Board, pegs: number[]): string =>
  pegs.map((color) => colorName(board, color)).join(' ');

/** A code as one would type it, with the colours' names in the language in use. */
export const codeText = (board: Board, { text, pegs }: Code): string =>
  board.names.en.join() !== board.names.fr.join() ? codeName(board, pegs) : text;

export const rowSentence = (board: Board, number: number, row: Row): string =>
  t('web.row', { row: number, code: codeName(board, row.guess.pegs), answer: row.feedback.words });

export const folded = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** Whether a character occurs in a colour's name. If so, its key types that character, and is not a shortcut. */
export const isInPalette = ({ rules }: Board, key: string): boolean => rules.palette.some((name) => name.includes(key));

const longestSymbol = 4;

/**
 * The symbol on each colour's peg, for pegs that have no shape. If any symbol is too long to fit, all are replaced by
 * letters.
 */
export function symbolsOf(board: Board): string[] {
  const symbols = board.short_names[language.value];
  const fit = symbols.every((symbol) => Array.from(symbol).length <= longestSymbol);
  return fit ? symbols : symbols.map((_, color) => (color + 10).toString(36).toUpperCase());
}

export function boardTitle({ rules, custom }: Board): string {
  const name = t(`web.preset.${rules.preset}`);
  return custom ? t('web.custom_title', { name }) : name;
}
