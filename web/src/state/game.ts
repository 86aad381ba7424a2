import { batch, signal } from '@preact/signals';
import { ask, cancelLongWork, Refusal, saveGame } from '../engine/client';
import type { AskedIdentity, Board, Commands, Hint, Players, Sentence, Setup, View } from '../engine/protocol';
import { codeText, rowSentence } from '../board/words';
import { say, sentence, t } from '../messages';
import { isTodaysGame } from './daily';
import { hasDraft } from './drafts';
import { announce, causeOf } from './notices';
import { gameSlot, keptOf, shelf, shelve, type Kept } from './shelf';
import { countGame, leaveGame, rejoinGame } from './statistics';
import { offerUndo, withdrawUndo } from './undo';

export interface Game extends Kept {
  key: string;
  shown: Hint[];
  view: View;
  /** Tells this game from the one before. */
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

/** Each round has its own row and notes. So has the secret, or filling a row would show its last colour. */
export const ownerOf = ({ key, view }: Game): string =>
  ['game', key, view.match?.round ?? 1, view.phase === 'secret' ? 'secret' : 'guess'].join(' ');

let lastTurn: Promise<unknown> = Promise.resolve();

/** A move takes several requests, which must not mix with those of the next. */
function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(job);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

function show(next: Game): void {
  const current = { ...next, over: next.view.match?.over ?? next.view.over };
  batch(() => {
    game.value = current;
    refusal.value = null;
    if (current.over && current.id !== null) countGame(current.id, current.view);
  });
  gameSlot.write({ current: keptOf(current), shelf: shelf.value });
}

function gameOf(kept: Kept, view: View): Game {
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
  // A finished game is kept for its ID, which would otherwise deal it again with its secret known.
  if (last.over ? last.id === null : !isBegun(last)) return;
  shelve(last);
  if (last.over) return;
  const isLoss = last.id !== null && leaveGame(last.id, last.view);
  offerUndo(sentence(isLoss ? 'web.set_aside_as_lost' : 'web.set_aside'), () => openSave(last));
}

/** Rejects if the engine refuses, and the game in progress goes on. */
function open(begin: () => Promise<Partial<Kept> & { view: View }>): Promise<void> {
  cancelLongWork();
  return inTurn(async () => {
    const { view, ...known } = await begin();
    const save = await saveGame();
    const last = game.value;
    const isIt = (other: Kept): boolean => (known.key && other.key ? other.key === known.key : other.save === save);
    const twin = last && isIt(last) ? last : shelf.value.find(isIt);
    const next = gameOf({ id: null, hints: 0, over: false, ...twin, ...known, save }, view);
    batch(() => {
      shelf.value = shelf.value.filter((kept) => kept !== twin);
      if (last) withdrawUndo();
      if (last && last !== twin) setAside(last);
      if (next.id !== null && view.rows.length > 0) rejoinGame(next.id);
      show(next);
    });
    if (last) announce(say(...view.goal));
  });
}

export const openSave = (kept: Kept): Promise<void> =>
  open(async () => ({ ...keptOf(kept), view: (await ask('load', { save: kept.save })).view }));

/** The engine decodes it, as it does for the terminal. */
export function openSavedFile(file: Uint8Array): Promise<void> {
  const bytes = Array.from(file, (byte) => String.fromCharCode(byte)).join('');
  return open(async () => {
    const { view } = await ask('load', { bytes });
    if (!isSolo(view)) return { view };
    // The engine tells a game's ID only at its end, so a copy of the game is given up.
    const id = (view.over ? view : (await ask('give-up', {})).view).game_id;
    return { id, view: (await ask('load', { bytes })).view };
  });
}

const deal = (game_id: string, setup: Setup): Promise<void> =>
  open(async () => ({ id: isSolo(setup) ? game_id : null, view: (await ask('new', { game_id, ...setup })).view }));

/** Takes the game of this ID up where it was left, or else starts it. */
export async function goToGame(game_id: string): Promise<void> {
  const kept = shelf.value.find(({ id }) => id === game_id);
  if (game.value?.id !== game_id) await (kept ? openSave(kept) : deal(game_id, solo));
}

/** Starts afresh, except for today's game, which is dealt only once. */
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

/** The stored game, or else a new one. */
export async function resumeGame(): Promise<void> {
  const stored = gameSlot.read();
  shelf.value = stored?.shelf ?? [];
  try {
    if (stored) await openSave(stored.current);
  } catch (error) {
    if (error instanceof Refusal) gameSlot.setAside();
    else if (stored) shelf.value = [stored.current, ...stored.shelf];
  }
  if (!game.value) await startGame({ rules: {} });
}

/** Every tab shows the same game, or one would overwrite the moves of another. */
export function followOtherTabs(): void {
  gameSlot.onChangeElsewhere(({ current, shelf: others }) => {
    shelf.value = others;
    inTurn(async () => {
      if (current.save === game.value?.save) {
        game.value = { ...gameOf(current, game.value.view), serial: game.value.serial };
        return;
      }
      withdrawUndo(); // it might go back to moves that the other tab has gone past
      const { view } = await ask('load', { save: current.save });
      await saveGame();
      game.value = gameOf(current, view);
    }).catch(refuse);
  });
}

/** Resolves to whether the game was changed; if not, `refusal` says why. */
function change(work: (before: Game) => Promise<Partial<Game>>): Promise<boolean> {
  return inTurn(async () => {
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

/** An engine that has just loaded the game starts again from its first hint, so those already shown are passed over. */
export function askHint(): Promise<boolean> {
  return change(async ({ shown, hints }) => {
    if (shown.at(-1)?.step === 'guess') return {};
    for (;;) {
      const { view } = await ask('hint', {});
      const hint = view.hints.at(-1);
      if (!hint) return { view, shown: [] }; // its search found that no code fits
      if (depthOf(view.hints) > depthOf(shown)) return { view, shown: [...shown, hint], hints: hints + 1 };
    }
  });
}

export function giveUp(): Promise<boolean> {
  cancelLongWork();
  return play('give-up', {});
}

/** Works out the skill of a game that is over, unless the player moves on first. */
export function rateGame(): void {
  inTurn(async () => {
    const rated = game.value;
    if (!rated?.view.reviewable || rated.skill !== undefined) return;
    const { skill } = await ask('game-review', {});
    if (gameSlot.read()?.current.save === rated.save) show({ ...rated, skill }); // unless another tab has moved on
  }).catch(causeOf);
}

/** Why a guess cannot win, for players who ask to be warned. */
export async function objectionTo(code: number[]): Promise<Sentence | null> {
  const { possible, words } = await inTurn(() => ask('why', { code }));
  return possible ? null : sentence('web.warning', { reason: words });
}
