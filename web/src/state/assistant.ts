// The assistant lives in the engine, with its undo history. The page keeps a copy of both in storage, from which it
// opens the assistant again after a reload, after Cancel has replaced the worker, or when another tab has changed it.

import { batch, signal } from '@preact/signals';
import { ask, cancelLongWork, jobQueue, Refusal, workerGeneration } from '../engine/client';
import type { AssistantCommand, AssistantState, AssistantView, Board } from '../engine/protocol';
import { language, sentence } from '../messages';
import { forgetEntry } from './drafts';
import { isCount, isFlag, isObject, isText, listOf, orNull, shaped } from './storage';
import { Stored } from './stored';
import { offerUndo, withdrawUndo } from './undo';

// Only the outline of a stored state is checked here. The engine checks its rules, its rows and its optional fields.
const isState = shaped<Omit<AssistantState, 'swapped'>>({
  rules: isObject,
  rows: listOf(shaped({ guess: isText, feedback: isText })),
  strategy: isText,
  consistent: isFlag,
});
const blankState: AssistantState = { rules: {}, rows: [], strategy: 'best', consistent: false };

export const assistantState = new Stored<AssistantState>('assistant', isState, blankState);
/** The states that Undo brings back, oldest first. */
const undoHistory = new Stored<AssistantState[]>('assistant-earlier', listOf(isState), []);
/** The stored history is limited, so that it always fits in the browser's storage and in one request. */
const historyLimit = { states: 30, characters: 2 ** 18 };

export const canUndo = (): boolean => undoHistory.value.length > 0;

/** A row is entered in two steps. `next` and `edit` each hold a guess while it waits for its answer. */
interface RowEntry {
  next: number[] | null;
  edit: number[] | null;
  /** The index of the row being edited. The entry of the next row is kept until the edit ends. */
  edited: number | null;
}
export type Stage = 'next' | 'edit';
const isGuess = orNull(listOf(isCount));
const rowEntry = new Stored<RowEntry>(
  'assistant-entering',
  shaped<RowEntry>({ next: isGuess, edit: isGuess, edited: orNull(isCount) }),
  { next: null, edit: null, edited: null },
);

export const ownerOf = (stage: Stage): string => `assistant ${stage}`;

/** The engine's latest reply about the assistant. It is null until the first one comes. */
export const assistantView = signal<AssistantView | null>(null);

/** The index of the row being entered, and its guess once that is confirmed. Null if no row can be added. */
export function entryOn({
  phase,
  advice,
}: AssistantView): { stage: Stage; place: number; guess: number[] | null } | null {
  const { edited } = rowEntry.value;
  const stage = edited !== null && edited < advice.rows.length ? 'edit' : 'next';
  if (stage === 'next' && phase !== 'guess' && phase !== 'last-code') return null;
  const { pegs, palette } = advice.board.rules;
  const guess = rowEntry.value[stage];
  const fits = guess?.length === pegs && guess.every((color) => color < palette.length);
  return { stage, place: stage === 'edit' ? Number(edited) : advice.rows.length, guess: fits ? guess : null };
}

const changeEntry = (change: Partial<RowEntry>): void => rowEntry.update((latest) => ({ ...latest, ...change }));

/** Starts to edit the row at this index or, with null, goes back to entering the next row. */
export function editRow(place: number | null): void {
  batch(() => {
    forgetEntry(ownerOf('edit'));
    changeEntry({ edited: place, edit: null });
  });
}

export function reopenGuess(stage: Stage): void {
  changeEntry({ [stage]: null });
}

/** Moves on from a row's guess to its answer. Rejects if the rules forbid the guess. */
export async function confirmGuess(stage: Stage, { rules }: Board, guess: number[]): Promise<void> {
  await ask('check-guess', { rules, code: guess });
  changeEntry({ [stage]: guess });
}

/** Each command starts from the state that the one before it has stored, so they must not overlap. */
const enqueue = jobQueue();

/** The stored history followed by the current state, as the `assistant` request takes them. */
const storedStates = (): AssistantState[] => [...undoHistory.read(), assistantState.read()];

/** Writes the history and the current state to storage, and returns what `storedStates` now would. */
function store(history: AssistantState[], current: AssistantState): AssistantState[] {
  const kept = history.slice(-historyLimit.states);
  while (kept.length > 1 && JSON.stringify(kept).length > historyLimit.characters) kept.shift();
  undoHistory.value = kept;
  assistantState.value = current;
  return [...kept, current];
}

/** The worker that last replied, and the stored states, as JSON, that its assistant then matched. */
let inEngine = { worker: -1, states: '' };
/** The stored state, as JSON, that `assistantView` shows. */
let shownState = '';

function show(reply: AssistantView, states: AssistantState[], worker: number): void {
  inEngine = { worker, states: JSON.stringify(states) };
  shownState = JSON.stringify(states.at(-1));
  assistantView.value = reply;
  withdrawUndo();
}

const open = (sheets: AssistantState[], command?: AssistantCommand): Promise<AssistantView> =>
  ask('assistant', { sheets, ...(command && { command }), lang: language.value, brief: true });

/** Shows advice on the stored state, which an earlier visit or another tab may have left. */
export const resumeAssistant = (): Promise<void> =>
  enqueue(async () => {
    // If the engine refuses what is stored, the history is set aside as damaged, and if that is not enough, the state.
    for (const suspect of [undoHistory, assistantState, null]) {
      const states = storedStates();
      if (JSON.stringify(states.at(-1)) === shownState) return;
      try {
        const worker = workerGeneration();
        show(await open(states), states, worker);
      } catch (error) {
        if (!(error instanceof Refusal) || !suspect) throw error;
        if (suspect === assistantState || states.length > 1) suspect.setAside();
      }
    }
  });

/** Empties the board without the engine's help, for when advice on it takes too long. Undo brings the board back. */
export function resetBoard(): void {
  store(storedStates(), blankState);
}

/** Rejects, and changes nothing, if the engine refuses the command. `follow` runs as the new state is shown. */
function apply(
  command: AssistantCommand,
  follow?: (before: AssistantState, after: AssistantState) => void,
): Promise<void> {
  cancelLongWork();
  return enqueue(async () => {
    const [history, before, view] = [undoHistory.read(), assistantState.read(), assistantView.value];
    const states = [...history, before];
    const worker = workerGeneration();
    const isOpen = view && inEngine.worker === worker && inEngine.states === JSON.stringify(states);
    const reply = await (isOpen ? ask('assistant-command', { command, lang: language.value }) : open(states, command));
    // The stored history grows or shrinks by a step when the engine's does. The engine's may reach further back.
    const addedSteps = reply.undo_steps - (isOpen ? view.undo_steps : history.length);
    const hasOtherRules = JSON.stringify(view?.advice.board.rules) !== JSON.stringify(reply.advice.board.rules);
    batch(() => {
      show(reply, store(states.slice(0, Math.max(history.length + addedSteps, 0)), reply.sheet), worker);
      if (hasOtherRules) changeEntry({ next: null, edit: null }); // a guess must be checked again under the new rules
      follow?.(before, reply.sheet);
    });
  });
}

/** Drops what has been entered of the next row, and returns a function that brings it back. */
function dropNextRow(): () => void {
  const { next } = rowEntry.read();
  const bringBack = forgetEntry(ownerOf('next'));
  changeEntry({ next: null });
  return () => {
    bringBack();
    changeEntry({ next });
  };
}

/** Replaces the edited row, or adds a row. A new row goes after the stored ones, which another tab may have added to. */
export function putRow(stage: Stage, place: number, guess: number[], feedback: string): Promise<void> {
  const row = (stage === 'edit' ? place : assistantState.read().rows.length) + 1;
  return apply({ type: 'row', row, guess, feedback }, stage === 'edit' ? editRow.bind(null, null) : dropNextRow);
}

function pegsShown(): string {
  const rules = assistantView.value?.advice.board.rules;
  return [rules?.pegs, rules?.palette].join();
}

/** Runs a command other than `putRow`'s. If the command removes or replaces rows, the page offers to undo it. */
export function runCommand(command: AssistantCommand): Promise<void> {
  const pegs = pegsShown();
  return apply(command, (before, after) => {
    const hasSameRows = before.rows.length === after.rows.length && command.type !== 'paste';
    if (!hasSameRows || command.type === 'undo') editRow(null);
    // A half-entered row makes no sense on another board, so it is dropped. Undoing the command brings it back.
    const isOtherBoard = command.type === 'clear' || command.type === 'paste' || pegs !== pegsShown();
    const bringBack = isOtherBoard ? dropNextRow() : undefined;
    const hasLostRows =
      command.type === 'paste'
        ? before.rows.some((row, i) => JSON.stringify(row) !== JSON.stringify(after.rows[i]))
        : command.type !== 'undo' && after.rows.length < before.rows.length;
    const done = command.type === 'delete' ? 'deleted' : after.rows.length > 0 ? 'replaced' : 'cleared';
    if (hasLostRows) offerUndo(sentence(`web.rows.${done}`), () => apply({ type: 'undo' }, bringBack));
  });
}
