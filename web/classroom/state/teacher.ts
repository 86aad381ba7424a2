// A class is kept in memory only: its work and its marks are not left on a computer that others may use.

import { signal } from '@preact/signals';
import { strToU8, zipSync } from 'fflate';
import type { Sentence } from '../../src/engine/protocol';
import { Refusal } from '../../src/engine/client';
import { language, sentence, t } from '../../src/messages';
import { causeOf, notify } from '../../src/state/notices';
import { ask, cancelGrading, graderFailures } from '../engine/client';
import type { Exchanges, Layout, Marks, Roster, Scale, Variant } from '../engine/protocol';
import type { LoadedFile } from '../engine/worker';
import { download, readAll, titleOf, type ChosenFile } from './files';
import { print } from './printing';
import { noChanges, variantOf } from './variant';

/** The exercise that the teacher chose. If it is empty, the engine takes the one that most pupils did. */
export const classExercise = signal('');
export const classChanges = signal(noChanges);

export const askedVariant = (): Variant => ({
  ...(classExercise.value && { exercise: classExercise.value }),
  ...variantOf(classChanges.value),
});

export interface Marking {
  files: LoadedFile[];
  variant: Variant;
  layout: Layout;
  roster?: Roster;
  /** How many pupils of the roster have been graded. The engine holds their results. */
  graded: number;
  /** Why the marking stopped early. */
  problem?: Sentence;
  /** The class before the last files were added to it. */
  before?: { marking: Marking; added: string };
}

export const marking = signal<Marking | null>(null);
export const marks = signal<Marks | null>(null);
export const scaleProblem = signal<Sentence | null>(null);
/** The scale that gave `marks`. */
let scale: Scale = {};

export const isMarking = (): boolean =>
  marking.value !== null && !marking.value.problem && !marking.value.roster?.questions.length && !marks.value;

function askForMarks(chosen: Scale): Promise<Marks> {
  const exercise = marking.value?.variant.exercise;
  return ask('mark', { ...chosen, ...(exercise && { exercise }) });
}

/** Opens the class and marks it. This is quick for the pupils whose work the engine has already graded. */
async function mark({ files, variant, layout, graded, before }: Marking): Promise<void> {
  let current: Marking = { files, variant, layout, graded, ...(before && { before }) };
  const advance = (change: Partial<Marking>): void => {
    if (marking.value === current) marking.value = current = { ...current, ...change };
  };
  if (isMarking()) cancelGrading();
  marks.value = scaleProblem.value = null;
  marking.value = current;
  try {
    const roster = await ask('open', { layout }, files);
    advance({ roster, layout: roster.layout, graded: 0 });
    if (roster.questions.length > 0) return;
    for (const pupil of roster.pupils.keys()) {
      await ask('grade', { pupil, ...variant });
      advance({ graded: pupil + 1 });
    }
    marks.value = await askForMarks(scale);
  } catch (error) {
    advance({ problem: causeOf(error) });
  }
}

/** If the grader's worker fails, its results go with it. The page still has the files, so the teacher can resume. */
export function followGraderFailures(): void {
  graderFailures.subscribe(() => {
    if (!marking.value || !marks.value) return;
    marks.value = null;
    marking.value = { ...marking.value, graded: 0, problem: sentence('classroom.failed') };
  });
}

/** Marks these files. If a class is open, they are added to it. */
export async function markFiles(chosen: ChosenFile[]): Promise<void> {
  const files = await readAll(chosen);
  const open = marking.value;
  if (!open || (open.problem && !open.roster && !open.before)) {
    return mark({ files, variant: askedVariant(), layout: [], graded: 0 });
  }
  // If the teacher said that all the loose files were one pupil's, that answer does not cover the added files.
  const layout = open.layout.filter(({ folder, holds }) => folder !== '.' || holds === 'class');
  const before = { marking: open, added: titleOf(files) };
  await mark({ ...open, files: [...open.files, ...files], layout, before });
  const refused = marking.value;
  if (refused?.before !== before || !refused.problem || refused.roster) return;
  notify(refused.problem);
  await takeBack();
}

export async function takeBack(): Promise<void> {
  if (marking.value?.before) await mark(marking.value.before.marking);
}

export async function answer(choice: Layout[number]): Promise<void> {
  if (marking.value) await mark({ ...marking.value, layout: [...marking.value.layout, choice] });
}

export async function closeClass(): Promise<void> {
  if (isMarking()) cancelGrading();
  marking.value = marks.value = scaleProblem.value = null;
  scale = {};
  await ask('close', {});
}

export const hasNewVariant = (): boolean => JSON.stringify(askedVariant()) !== JSON.stringify(marking.value?.variant);

/** Goes on from where the marking stopped, or starts afresh if the exercise has been changed since. */
export async function resumeMarking(): Promise<void> {
  if (!marking.value) return;
  if (askedVariant().exercise !== marking.value.variant.exercise) scale = {};
  await mark({ ...marking.value, variant: askedVariant() });
}

async function tryScale(changed: Scale): Promise<void> {
  const asked = marking.value;
  try {
    const remarked = await askForMarks(changed);
    if (marking.value !== asked) return;
    [scale, marks.value, scaleProblem.value] = [changed, remarked, null];
  } catch (error) {
    scaleProblem.value = causeOf(error);
  }
}

/** A download waits for the latest change of scale, since its own click may be what takes the focus from a weight. */
let lastChange = Promise.resolve();

export const changeScale = (changed: Scale): Promise<void> => (lastChange = tryScale(changed));

async function askFor<Action extends 'marks' | 'reports'>(action: Action): Promise<Exchanges[Action][1]> {
  await lastChange;
  if (scaleProblem.value) throw new Refusal(scaleProblem.value); // the marks are not on the scale that the form shows
  return ask(action, { lang: language.value });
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

/** Prints the report of the pupil in that row of the table, or all the reports if no row is given. */
export async function printReports(place?: number): Promise<void> {
  const all = await askFor('reports');
  print((place === undefined ? all : all.reports[place])?.html ?? '');
}
