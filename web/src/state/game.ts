import { batch, signal } from '@preact/signals';
import { ask, cancelLongWork, jobQueue, Refusal, saveGame } from '../engine/client';
import type { AskedIdentity, Board, Commands, Hint, Players, Sentence, Setup, View } from '../engine/protocol';
import { codeText, rowSentence } from '../board/words';
import { say, sentence, t } from '../messages';
import { isTodaysGame } from './daily';
import { hasDraft } from './drafts';
import { announce, causeOf } from './notices';
import { gameSlot, savedFields, previousGames, addToPreviousGames, type SavedGame } from './saved-games';
import { countGame, abandonGame, reopenGame } from './statistics';
import { offerUndo, withdrawUndo } from './undo';

export interface Game extends SavedGame {
  key: string;
  shown: Hint[];
  view: View;
  /** A counter that goes up whenever another game replaces this one. Components use it as a key. */
  serial: number;
}

export const game = signal<Game | null>(null);
/** Why the last move was not played. */
export const refusal = signal<Sentence | null>(null);

export function refuse(error: unknown): void {
  refusal.value = causeOf(error);
}

const solo: Setup = { maker: 'computer', breaker: 'human' };
const isSolo = ({ maker, breaker }: Players): boolean => maker === solo.maker && breaker === solo.breaker;

/**
 * The key under which a game's unfinished row and notes are stored. Each round has its own. The secret has its own too,
 * or the Fill tool would reveal its last colour to the player who guesses.
 */
export const ownerOf = ({ key, view }: Game): string =>
  ['game', key, view.match?.round ?? 1, view.phase === 'secret' ? 'secret' : 'guess'].join(' ');

/** A move takes several requests, which must not mix with those of the next move. */
const enqueue = jobQueue();

function show(next: Game): void {
  const current = { ...next, over: next.view.match?.over ?? next.view.over };
  batch(() => {
    game.value = current;
    refusal.value = null;
    if (current.over && current.id !== null) countGame(current.id, current.view);
  });
  gameSlot.write({ current: savedFields(current), shelf: previousGames.value });
}

function gameOf(kept: SavedGame, view: View): Game {
  const { key = Math.random().toString(36).slice(2), shown = [] } = kept;
  return { ...kept, key, shown, view, serial: (game.value?.serial ?? 0) + 1 };
}

/** Whether replacing this game would lose anything that a player has done. */
function isBegun(current: Game): boolean {
  const { rows, pending, match, maker, phase } = current.view;
  const hasCode = maker === 'human' && phase !== 'secret';
  return Boolean(rows.length || pending || match) || hasCode || current.hints > 0 || hasDraft(ownerOf(current));
}

function setAside(last: Game): void {
  // A finished game is kept if it has an ID. Otherwise its link would start it afresh for a player who knows its
  // secret.
  if (last.over ? last.id === null : !isBegun(last)) return;
  addToPreviousGames(last);
  if (last.over) return;
  const isLoss = last.id !== null && abandonGame(last.id, last.view);
  offerUndo(sentence(isLoss ? 'web.set_aside_as_lost' : 'web.set_aside'), () => openSave(last));
}

/**
 * Replaces the current game with the one that `begin` starts or loads. Rejects if the engine refuses, and the current
 * game then goes on.
 */
function open(begin: () => Promise<Partial<SavedGame> & { view: View }>): Promise<void> {
  cancelLongWork();
  return enqueue(async () => {
    const { view, ...known } = await begin();
    const save = await saveGame();
    const last = game.value;
    const isSameGame = (other: SavedGame): boolean =>
      known.key && other.key ? other.key === known.key : other.save === save;
    const sameGame = last && isSameGame(last) ? last : previousGames.value.find(isSameGame);
    const next = gameOf({ id: null, hints: 0, over: false, ...sameGame, ...known, save }, view);
    batch(() => {
      previousGames.value = previousGames.value.filter((kept) => kept !== sameGame);
      if (last) withdrawUndo();
      if (last && last !== sameGame) setAside(last);
      if (next.id !== null && view.rows.length > 0) reopenGame(next.id);
      show(next);
    });
    if (last) announce(say(...view.goal));
  });
}

export const openSave = (kept: SavedGame): Promise<void> =>
  open(async () => ({ ...savedFields(kept), view: (await ask('load', { save: kept.save })).view }));

/**
 * Opens a saved game from a file. The bytes are sent undecoded, so that the page accepts the same encodings as the
 * terminal.
 */
export function openSavedFile(file: Uint8Array): Promise<void> {
  const bytes = Array.from(file, (byte) => String.fromCharCode(byte)).join('');
  return open(async () => {
    const { view } = await ask('load', { bytes });
    return isSolo(view) ? { view, id: (await ask('current-game-id', {})).game_id } : { view };
  });
}

const deal = (game_id: string, setup: Setup): Promise<void> =>
  open(async () => ({ id: isSolo(setup) ? game_id : null, view: (await ask('new', { game_id, ...setup })).view }));

/** Resumes the game with this ID where it was left, or else starts it. */
export async function goToGame(game_id: string): Promise<void> {
  const kept = previousGames.value.find(({ id }) => id === game_id);
  if (game.value?.id !== game_id) await (kept ? openSave(kept) : deal(game_id, solo));
}

/** Starts a new game. Today's daily game can be started only once, so it is resumed instead if it was begun. */
export async function startGame(identity: AskedIdentity, setup = solo): Promise<void> {
  cancelLongWork();
  const { game_id } = await ask('game-id', identity);
  await (isSolo(setup) && isTodaysGame(game_id) ? goToGame(game_id) : deal(game_id, setup));
}

/** The rules that the player asked for, from which the next game starts. */
export const chosenBoard = ({ board, match }: View): Board => match?.board ?? board;

export function playAgain(view: View): Promise<void> {
  const { maker, breaker, strategy, consistent, match } = view;
  const rematch = match && { match: { names: match.names, rounds: match.rounds } };
  return startGame({ rules: chosenBoard(view).rules }, { maker, breaker, strategy, consistent, ...rematch });
}

/** Opens the stored game, or starts a new one if there is none. */
export async function resumeGame(): Promise<void> {
  const stored = gameSlot.read();
  previousGames.value = stored?.shelf ?? [];
  try {
    if (stored) await openSave(stored.current);
  } catch (error) {
    if (error instanceof Refusal) gameSlot.setAside();
    else if (stored) previousGames.value = [stored.current, ...stored.shelf];
  }
  if (!game.value) await startGame({ rules: {} });
}

/** Keeps this tab on the same game as the others. Otherwise one tab would overwrite the moves made in another. */
export function followOtherTabs(): void {
  gameSlot.onChangeElsewhere(({ current, shelf: others }) => {
    previousGames.value = others;
    enqueue(async () => {
      if (current.save === game.value?.save) {
        game.value = { ...gameOf(current, game.value.view), serial: game.value.serial };
        return;
      }
      withdrawUndo(); // undoing could now lose moves that were made in the other tab
      const { view } = await ask('load', { save: current.save });
      await saveGame();
      game.value = gameOf(current, view);
    }).catch(refuse);
  });
}

/**
 * Applies the changes that `work` returns to the current game. Resolves to false if it fails, and `refusal` then says
 * why.
 */
function change(work: (before: Game) => Promise<Partial<Game>>): Promise<boolean> {
  return enqueue(async () => {
    const before = game.value;
    if (!before) return false;
    try {
      show({ ...before, ...(await work(before)) });
      return true;
    } catch (error) {
      refuse(error);
      return false;
    }
  });
}

function announceChange(before: View, view: View): void {
  const row = view.rows.length > before.rows.length ? view.rows.at(-1) : undefined;
  const news = row ? [rowSentence(view.board, view.rows.length, row)] : [];
  if (view.pending)
    news.push(t('web.pending', { row: view.rows.length + 1, code: codeText(view.board, view.pending) }));
  announce([...news, say(...view.status)].join(' '));
}

type Move = Exclude<keyof Commands, 'hint'>;

export function play<Type extends Move>(type: Type, fields: Commands[Type]): Promise<boolean> {
  return change(async (before) => {
    const { view } = await ask<Move>(type, fields);
    const save = await saveGame();
    announceChange(before.view, view);
    if (type !== 'think') withdrawUndo();
    return { view, save, shown: [], skill: undefined };
  });
}

const hintSteps: Hint['step'][] = ['deduction', 'count', 'guess'];
const depthOf = (hints: Hint[]): number => hintSteps.findIndex((step) => step === hints.at(-1)?.step);

/**
 * Asks for the next hint. A save holds no hints, so after a load the engine starts again from the first, and this skips
 * those already shown.
 */
export function askHint(): Promise<boolean> {
  return change(async ({ shown, hints }) => {
    if (shown.at(-1)?.step === 'guess') return {};
    for (;;) {
      const { view } = await ask('hint', {});
      const hint = view.hints.at(-1);
      if (!hint) return { view, shown: [] }; // the search for a hint found that no code fits
      if (depthOf(view.hints) > depthOf(shown)) return { view, shown: [...shown, hint], hints: hints + 1 };
    }
  });
}

export function giveUp(): Promise<boolean> {
  cancelLongWork();
  return play('give-up', {});
}

/** Computes the skill score of a finished game. Starting anything else cancels this work. */
export function rateGame(): void {
  enqueue(async () => {
    const rated = game.value;
    if (!rated?.view.reviewable || rated.skill !== undefined) return;
    const { skill } = await ask('game-review', {});
    // The score is dropped if another tab has changed the game.
    if (gameSlot.read()?.current.save === rated.save) show({ ...rated, skill });
  }).catch(causeOf);
}

/** A warning that says why a guess cannot win, or null if it can. It is for players who ask to be warned. */
export async function warningAbout(code: number[]): Promise<Sentence | null> {
  const { possible, words } = await enqueue(() => ask('why', { code }));
  return possible ? null : sentence('web.warning', { reason: words });
}
