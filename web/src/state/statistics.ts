import type { View } from '../engine/protocol';
import { askToPersist } from './persistence';
import { isCount, isText, listOf, mapOf, optional, shaped } from './storage';
import { Stored } from './stored';

export interface Tally {
  played: number;
  /** How many games were won in one guess, in two guesses, and so on. */
  wins: number[];
  streak: number;
  best_streak: number;
}

/**
 * A game that was left after at least one guess. It is stored apart from its tally, because it counts as a loss only
 * until it is resumed.
 */
interface AbandonedGame {
  id: string;
  name: string;
  /** How many games its tally held when this one was left, which shows where it broke the streak. */
  after: number;
}

interface Statistics {
  /** One tally for each preset, and one under `custom` for all other rules. */
  tallies: Record<string, Tally>;
  /** The latest game IDs, so that a game counts once, however often it is reloaded or replayed. */
  counted: string[];
  left?: AbandonedGame[];
}
const idsKept = 200;

const isTally = shaped<Tally>({ played: isCount, wins: listOf(isCount), streak: isCount, best_streak: isCount });
const isAbandonedGame = shaped<AbandonedGame>({ id: isText, name: isText, after: isCount });
const stored = new Stored<Statistics>(
  'statistics',
  shaped<Statistics>({ tallies: mapOf(isTally), counted: listOf(isText), left: optional(listOf(isAbandonedGame)) }),
  { tallies: {}, counted: [] },
);

const read = (): Required<Statistics> => ({ left: [], ...stored.read() });

function write(change: Partial<Statistics>): void {
  stored.value = { ...read(), ...change };
}

const noGames: Tally = { played: 0, wins: [], streak: 0, best_streak: 0 };

export const tallyName = ({ board }: View): string => (board.custom ? 'custom' : board.rules.preset);

function withLosses(tally: Tally, left: AbandonedGame[]): Tally {
  const streak = Math.min(tally.streak, ...left.map(({ after }) => tally.played - after));
  return { ...tally, played: tally.played + left.length, streak, best_streak: Math.max(tally.best_streak, streak) };
}

/** The tally of a preset, with its abandoned games counted as losses. */
export function tallyOf(name: string): Tally {
  const { tallies, left = [] } = stored.value;
  const own = left.filter((game) => game.name === name);
  return withLosses(tallies[name] ?? noGames, own);
}

export function clearStatistics(): void {
  write({ tallies: {}, left: [] });
}

/** Counts a finished game of one person against the computer's code. One given up before any guess never counts. */
export function countGame(id: string, view: View): void {
  const { tallies, counted, left } = read();
  if (counted.includes(id)) return;
  const name = tallyName(view);
  const { played, wins, streak, best_streak } = tallies[name] ?? noGames;
  const won = view.winning_row ?? 0;
  const tally = {
    played: played + 1,
    wins: Array.from({ length: Math.max(wins.length, won) }, (_, i) => (wins[i] ?? 0) + Number(i + 1 === won)),
    streak: won ? streak + 1 : 0,
    best_streak,
  };
  const others = left.filter((game) => game.id !== id);
  const own = others.filter((game) => game.name === name);
  tally.best_streak = withLosses(tally, own).best_streak;
  write({
    counted: [...counted, id].slice(-idsKept),
    ...(view.rows.length > 0 && { tallies: { ...tallies, [name]: tally }, left: others }),
  });
  if (view.rows.length > 0) askToPersist();
}

/** Records that a game was left unfinished, and returns whether that counts as a loss. */
export function abandonGame(id: string, view: View): boolean {
  if (view.rows.length === 0) return false;
  const { tallies, counted, left } = read();
  if (counted.includes(id)) return false;
  const name = tallyName(view);
  write({ left: [...left.filter((game) => game.id !== id), { id, name, after: tallies[name]?.played ?? 0 }] });
  return true;
}

export function reopenGame(id: string): void {
  const { left } = read();
  if (left.some((game) => game.id === id)) write({ left: left.filter((game) => game.id !== id) });
}
