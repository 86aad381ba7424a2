// A class is kept in memory only: its work and its marks are not left on a computer that others may use.

import { signal } from '@preact/signals';
import { strToU8, zipSync } from 'fflate';
import type { Sentence } from '../../src/engine/protocol';
import { Refusal } from '../../src/engine/client';
import { language, t } from '../../src/messages';
import { causeOf, notify } from '../../src/state/notices';
import { ask, cancel } from '../desk/client';
import type { Exchanges, Layout, Marks, Result, Roll, Scale, Variant } from '../desk/protocol';
import type { Dropped } from '../desk/worker';
import { download, print, readAll, titleOf, type Chosen } from './files';
import { noChanges, variantOf } from './variant';

/** Empty for whichever exercise the class did. */
export const setExercise = signal('');
export const setChanges = signal(noChanges);

export const askedVariant = (): Variant => ({
  ...(setExercise.value && { exercise: setExercise.value }),
  ...variantOf(setChanges.value),
});

export interface Marking {
  files: Dropped[];
  variant: Variant;
  layout: Layout;
  roll?: Roll;
  /** Of the first pupils of the roll. `of` is their line in it, with the variant. */
  results: { of: string; result: Result }[];
  /** Why it went no further. */
  problem?: Sentence;
  /** The class before the last files were added to it. */
  before?: { marking: Marking; added: string };
}

export const marking = signal<Marking | null>(null);
export const marks = signal<Marks | null>(null);
export const scaleProblem = signal<Sentence | null>(null);
/** The one that gave `marks`. */
let scale: Scale = {};

export const isMarking = (): boolean =>
  marking.value !== null && !marking.value.problem && !marking.value.roll?.questions.length && !marks.value;

const onScale = (chosen = scale): Exchanges['class'][0] => {
  const { results = [], variant: { exercise } = {} } = marking.value ?? {};
  return { results: results.map(({ result }) => result), ...chosen, ...(exercise && { exercise }) };
};

/** A pupil's verdicts depend on their own files alone, so the results that it has are not checked again. */
async function mark({ files, variant, layout, results, before }: Marking): Promise<void> {
  let current: Marking = { files, variant, layout, results, ...(before && { before }) };
  const advance = (change: Partial<Marking>): void => {
    if (marking.value === current) marking.value = current = { ...current, ...change };
  };
  const known = new Map([...(before?.marking.results ?? []), ...results].map(({ of, result }) => [of, result]));
  if (isMarking()) cancel();
  marks.value = scaleProblem.value = null;
  marking.value = current;
  try {
    const roll = await ask('open', { layout }, files);
    advance({ roll, layout: roll.layout, results: [] });
    if (roll.questions.length > 0) return;
    for (const [pupil, line] of roll.pupils.entries()) {
      const of = JSON.stringify([line, variant]);
      const result = known.get(of) ?? (await ask('grade', { pupil, ...variant })).result;
      advance({ results: [...current.results, { of, result }] });
    }
    marks.value = await ask('class', onScale());
  } catch (error) {
    advance({ problem: causeOf(error) });
  }
}

/** They join the class that is open, if there is one. */
export async function markFiles(chosen: Chosen[]): Promise<void> {
  const files = await readAll(chosen);
  const open = marking.value;
  if (!open || (open.problem && !open.roll && !open.before)) {
    return mark({ files, variant: askedVariant(), layout: [], results: [] });
  }
  // Loose files that were one pupil's are not all that there is any more.
  const layout = open.layout.filter(({ folder, holds }) => folder !== '.' || holds === 'class');
  const before = { marking: open, added: titleOf(files) };
  await mark({ ...open, files: [...open.files, ...files], layout, before });
  const refused = marking.value;
  if (refused?.before !== before || !refused.problem || refused.roll) return;
  notify(refused.problem);
  await takeBack();
}

export async function takeBack(): Promise<void> {
  if (marking.value?.before) await mark(marking.value.before.marking);
}

export async function answer(told: Layout[number]): Promise<void> {
  if (marking.value) await mark({ ...marking.value, layout: [...marking.value.layout, told] });
}

export function closeClass(): void {
  if (isMarking()) cancel();
  marking.value = marks.value = scaleProblem.value = null;
  scale = {};
}

export const hasNewVariant = (): boolean => JSON.stringify(askedVariant()) !== JSON.stringify(marking.value?.variant);

/** From where it stopped, or afresh if the exercise has been changed since. */
export async function markOn(): Promise<void> {
  if (!marking.value) return;
  if (askedVariant().exercise !== marking.value.variant.exercise) scale = {};
  await mark({ ...marking.value, variant: askedVariant() });
}

async function tryScale(changed: Scale): Promise<void> {
  const asked = marking.value;
  try {
    const remarked = await ask('class', onScale(changed));
    if (marking.value !== asked) return;
    [scale, marks.value, scaleProblem.value] = [changed, remarked, null];
  } catch (error) {
    scaleProblem.value = causeOf(error);
  }
}

/** The click that asks for the marks may be the one that leaves a weight's field, and so changes them. */
let lastChange = Promise.resolve();

export const changeScale = (changed: Scale): Promise<void> => (lastChange = tryScale(changed));

async function askFor<Action extends 'marks' | 'reports'>(action: Action): Promise<Exchanges[Action][1]> {
  await lastChange;
  if (scaleProblem.value) throw new Refusal(scaleProblem.value); // the marks are not on the scale that the form shows
  return ask(action, { ...onScale(), lang: language.value });
}

const fileName = (key: string): string =>
  t(key, { title: titleOf(marking.value?.files.slice(0, 1) ?? []).replace(/\.zip$/i, '') });

export async function downloadMarks(): Promise<void> {
  download(fileName('classroom.file.marks'), (await askFor('marks')).csv);
}

export async function downloadReports(): Promise<void> {
  const pages = (await askFor('reports')).reports.map(({ file, html }) => [file, strToU8(html)] as const);
  download(fileName('classroom.file.reports'), zipSync(Object.fromEntries(pages)).slice());
}

/** Of the pupil in that place of the table, or else of all. */
export async function printReports(place?: number): Promise<void> {
  const all = await askFor('reports');
  print((place === undefined ? all : all.reports[place])?.html ?? '');
}
