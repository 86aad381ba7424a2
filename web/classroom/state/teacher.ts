// How a class is opened, added to, marked for another exercise, and closed.

import { signal } from '@preact/signals';
import type { Sentence } from '../../src/engine/protocol';
import { sentence } from '../../src/messages';
import { causeOf } from '../../src/state/notices';
import { ask } from '../engine/client';
import type { Exchanges, Layout, Opening, Variant } from '../engine/protocol';
import type { LoadedFile } from '../engine/worker';
import { backUp, change, gradeTheRest, held, hold, inTurn, openCopy, release, savedRevision, stoppedBy } from './class';
import { drafts, settle } from './entries';
import { readAll, type ChosenFile } from './files';
import { review } from './review';
import { findKept, hasUnsavedWork, isKept, keepInBrowser } from './saving';
import { changesOf, noChanges, variantOf, type Changes } from './variant';

/** The exercise that the teacher chose. If it is empty, the engine takes the one that most pupils did. */
export const classExercise = signal('');
export const classChanges = signal(noChanges);

const variantWith = (exercise: string | undefined, changes: Changes): Variant => ({
  ...(exercise && { exercise }),
  ...variantOf({ ...changes, names: Object.fromEntries(Object.entries(changes.names).sort()) }),
});

export const askedVariant = (): Variant => variantWith(classExercise.value, classChanges.value);

export function hasNewVariant(): boolean {
  const settings = held.value?.settings ?? {};
  return JSON.stringify(askedVariant()) !== JSON.stringify(variantWith(settings.exercise, changesOf(settings)));
}

function showSettings(): void {
  if (!held.value) return;
  classExercise.value = held.value.settings.exercise ?? '';
  classChanges.value = changesOf(held.value.settings);
}

/** Where the teacher gave some files, which is where they are told what came of it. */
export type Place = 'page' | 'hand-back';

interface Delivery {
  files: LoadedFile[];
  fields: Exchanges['open'][0];
  place: Place;
}

/** How many deliveries of files are being read. */
export const openings = signal(0);
export const news = signal<{ place: Place; lines: Sentence[]; isRefusal?: boolean } | null>(null);
/** Files that wait for the teacher's answer: to `questions` or, if there is none, to whether they replace or join the class. */
export const undecided = signal<(Delivery & Pick<Opening, 'questions' | 'may_join'>) | null>(null);

async function opening(place: Place, work: () => Promise<void>): Promise<void> {
  news.value = undecided.value = stoppedBy.value = null;
  openings.value++;
  try {
    await work();
    if (!stoppedBy.peek()) void gradeTheRest();
  } catch (error) {
    news.value = { place, lines: [causeOf(error)], isRefusal: true };
  } finally {
    openings.value--;
  }
}

function forgetClass(): void {
  keepInBrowser(false);
  release();
  drafts.value = [];
  review(null);
}

async function deliver({ files, fields, place }: Delivery): Promise<void> {
  const reply = await ask('open', { ...fields, settings: askedVariant() }, files);
  if (reply.must_replace && !reply.may_join && !hasUnsavedWork() && !isKept.value) {
    return deliver({ files, fields: { ...fields, replace: true }, place });
  }
  if (reply.must_replace || reply.questions.length > 0) {
    undecided.value = { files, fields, place, questions: reply.questions, may_join: reply.may_join };
    return;
  }
  const isNew = !held.value || fields.replace;
  news.value = { place: isNew || !reply.class?.marks ? 'page' : place, lines: reply.news };
  if (!reply.class) return;
  if (isNew) forgetClass();
  hold(reply.class);
  if (isNew) showSettings();
  if (reply.is_saved) savedRevision.value = reply.class.revision;
  await backUp();
}

/** Opens these files, or adds them to the open class. With `pupil`, they are all that pupil's. */
export const openFiles = (
  chosen: ChosenFile[],
  fields: { pupil?: number } = {},
  place: Place = 'page',
): Promise<void> =>
  opening(place, async () => {
    const [files] = await Promise.all([readAll(chosen), settle()]);
    await inTurn(() => deliver({ files, fields, place }));
  });

/** Sends the undecided files again, with the teacher's answer. */
export async function decide(answer: Layout[number] | 'replace' | 'join'): Promise<void> {
  if (!undecided.value) return;
  const { files, fields, place } = undecided.value;
  const more = typeof answer === 'string' ? { [answer]: true } : { layout: [...(fields.layout ?? []), answer] };
  await opening(place, () => inTurn(() => deliver({ files, fields: { ...fields, ...more }, place })));
}

let hasLookedInBrowser = false;

/** The first time that the Teacher tab is shown, it opens the class that the browser keeps. */
export function reopenKeptClass(): void {
  if (hasLookedInBrowser) return;
  hasLookedInBrowser = true;
  void inTurn(async () => {
    const copy = await findKept();
    if (copy) await opening('page', () => openCopy(copy).then(showSettings));
  });
}

export async function giveFile(fields: Exchanges['give'][0]): Promise<void> {
  await change('give', () => fields);
  news.value = { place: 'page', lines: [sentence('classroom.give.done', { file: fields.path.replace(/.*\//, '') })] };
}

export async function takeBack(): Promise<void> {
  news.value = null;
  await change('take_back', () => ({}));
}

/** Marks the class for the exercise that the form shows. With `rerun`, all the code is run again. */
export async function applySettings(rerun = false): Promise<void> {
  await change('settings', () => ({ settings: askedVariant(), rerun }));
  showSettings();
}

export const resumeMarking = (): Promise<void> => (hasNewVariant() ? applySettings() : gradeTheRest());

export const closeClass = (): Promise<void> =>
  inTurn(async () => {
    await ask('close', {});
    news.value = undecided.value = null;
    forgetClass();
  });
