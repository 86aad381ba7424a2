// The page's view of the class that the engine holds, and the running of its pupils' code.

import { batch, signal } from '@preact/signals';
import type { Sentence } from '../../src/engine/protocol';
import { language, sentence } from '../../src/messages';
import { causeOf, notify } from '../../src/state/notices';
import { ask, cancelGrading, graderFailures } from '../engine/client';
import type { Class, Exchanges } from '../engine/protocol';

export const held = signal<Class | null>(null);
/** The revision that the teacher has in a file, if any. */
export const savedRevision = signal<number | null>(null);
export const isGrading = signal(false);
/** Why the grading stopped early. */
export const stoppedBy = signal<Sentence | null>(null);

/** The bytes of a saved class, and whether the teacher has that very class in a file. */
export interface Copy {
  bytes: Uint8Array<ArrayBuffer>;
  isSaved: boolean;
}

/** The latest copy of the class, since the engine's worker may fail and forget everything. */
export const backup = signal<{ bytes: Copy['bytes']; revision: number } | null>(null);
let backupTimer: ReturnType<typeof setTimeout> | undefined;
let isForgotten = false;
let lastTurn: Promise<unknown> = Promise.resolve();

/** Does some work on the class once all earlier work has ended, so that `held` is then what the engine holds. */
export function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const turn = lastTurn.then(recover).then(work);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Call this in a turn. */
export async function backUp(): Promise<void> {
  const revision = held.value?.revision;
  if (revision === undefined || revision === backup.value?.revision) return;
  const { bytes } = await ask('download', { kind: 'class', lang: language.value });
  backup.value = { bytes, revision };
}

/** Shows the class as the engine gave it, and backs it up soon: seldom while it is graded, which that would slow. */
export function hold(latest: Class): void {
  held.value = latest;
  if (latest.marks) clearTimeout(backupTimer);
  else if (backupTimer !== undefined) return;
  backupTimer = setTimeout(
    () => {
      backupTimer = undefined;
      inTurn(backUp).catch((error: unknown) => notify(causeOf(error)));
    },
    latest.marks ? 200 : 3000,
  );
}

export function release(): void {
  held.value = savedRevision.value = backup.value = stoppedBy.value = null;
}

/** Call this in a turn. */
export async function openCopy({ bytes, isSaved }: Copy): Promise<void> {
  const { class: opened } = await ask('open', { replace: true }, [{ path: 'backup.mmclass', content: bytes.buffer }]);
  batch(() => {
    held.value = opened;
    backup.value = opened && { bytes, revision: opened.revision };
    savedRevision.value = opened && isSaved ? opened.revision : null;
  });
}

async function recover(): Promise<void> {
  if (!isForgotten) return;
  if (held.value && backup.value) {
    const { bytes, revision } = backup.value;
    const isBehind = revision !== held.value.revision && held.value.marks !== null;
    await openCopy({ bytes, isSaved: revision === savedRevision.value });
    if (isBehind) notify(sentence('classroom.recovered'));
  } else {
    release();
  }
  isForgotten = false;
}

/** The class is given to a new worker at the next turn, and not at once, since that worker may well fail too. */
export function followGraderFailures(): void {
  graderFailures.subscribe((count) => (isForgotten = count > 0));
}

type Change = 'take_back' | 'give' | 'settings' | 'scale' | 'enter';

/** Changes the class. `fields` is called in the request's turn, so it can build on the changes before it. */
export async function change<Action extends Change>(action: Action, fields: () => Exchanges[Action][0]): Promise<void> {
  await inTurn(async () => hold(await ask(action, fields())));
  void gradeTheRest();
}

async function gradeNext(): Promise<void> {
  const next = held.value?.ungraded[0];
  if (next && !stoppedBy.value) hold(await ask('grade', { pupil: next.id }));
}

export async function gradeTheRest(): Promise<void> {
  stoppedBy.value = null;
  if (isGrading.value || !held.value?.ungraded.length) return;
  isGrading.value = true;
  try {
    while (held.peek()?.ungraded.length && !stoppedBy.peek()) await inTurn(gradeNext);
  } catch (error) {
    stoppedBy.value = causeOf(error);
  } finally {
    isGrading.value = false;
  }
}

export function stopGrading(): void {
  stoppedBy.value = sentence('web.cancelled');
  cancelGrading();
}
