import { signal } from '@preact/signals';
import type { Sentence } from '../../src/engine/protocol';
import { say, sentence } from '../../src/messages';
import { causeOf } from '../../src/state/notices';
import { askToPersist } from '../../src/state/persistence';
import { isCount, isText, listOf, mapOf, optional, shaped, Slot } from '../../src/state/storage';
import { offerUndo, withdrawUndo } from '../../src/state/undo';
import { ask, readScript } from '../desk/client';
import type { Exercise, Result } from '../desk/protocol';
import { readAll, titleOf, type Chosen } from './files';
import { exerciseNamed, offered } from './offer';
import { areChanges, noChanges, variantOf, type Changes } from './variant';

export interface Version {
  code: string;
  /** When, as `Date.now()` gives it. */
  replaced: number;
}

/** Code, changes and earlier versions are kept for each exercise. */
interface Workbook {
  exercise: string;
  code: Record<string, string>;
  changes: Record<string, Changes>;
  /** The latest first. They share the code's entry, so that storage never takes the new code without the old. */
  versions?: Record<string, Version[]>;
}

const isVersion = shaped<Version>({ code: isText, replaced: isCount });
const slot = new Slot(
  'classroom',
  shaped<Workbook>({
    exercise: isText,
    code: mapOf(isText),
    changes: mapOf(areChanges),
    versions: optional(mapOf(listOf(isVersion))),
  }),
);
const workbook = signal<Workbook>({ exercise: '', code: {}, changes: {} });

/** Tabs share the work, but each stays on its own exercise. */
export function openWorkbook(): void {
  workbook.value = slot.read() ?? workbook.value;
  slot.onChangeElsewhere((theirs) => (workbook.value = { ...theirs, exercise: workbook.value.exercise }));
}

function write(change: Partial<Workbook>): void {
  workbook.value = { ...workbook.value, ...change };
  slot.write(workbook.value);
}

export const exercise = (): Exercise => exerciseNamed(workbook.value.exercise) ?? (offered().exercises[0] as Exercise);
export const code = (): string => workbook.value.code[exercise().name] ?? say(exercise().starter.py);
export const changes = (): Changes => workbook.value.changes[exercise().name] ?? noChanges;
export const earlierVersions = (): Version[] => workbook.value.versions?.[exercise().name] ?? [];

export function chooseExercise(name: string): void {
  withdrawUndo(); // it would put one exercise's code into another
  write({ exercise: name });
}

export const setCode = (text: string): void => write({ code: { ...workbook.value.code, [exercise().name]: text } });
export const setChanges = (changed: Changes): void =>
  write({ changes: { ...workbook.value.changes, [exercise().name]: changed } });

const setVersions = (versions: Version[]): void =>
  write({ versions: { ...workbook.value.versions, [exercise().name]: versions } });

/** Whatever the pupil had written becomes an earlier version, and stays until they delete it. */
export function replaceCode(text: string): void {
  const old = code();
  if (text === old) return;
  const { en, fr } = exercise().starter.py;
  const isWritten = old.trim() !== '' && old !== en && old !== fr;
  const others = earlierVersions().filter((version) => version.code !== old);
  if (isWritten) setVersions([{ code: old, replaced: Date.now() }, ...others]);
  setCode(text);
  if (isWritten) offerUndo(sentence('classroom.versions.kept'), () => replaceCode(old));
  else withdrawUndo();
}

export function forgetVersions(): void {
  withdrawUndo();
  setVersions([]);
}

export interface Check {
  exercise: string;
  /** The editor's code, or else the title of the files that were checked as they are. */
  of: { code: string; changes: Changes } | { files: string };
  /** Until it has one, the check is under way. */
  outcome?: { result: Result } | { problem: Sentence };
}

export const lastCheck = signal<Check | null>(null);
export const isChecking = (): boolean => lastCheck.value !== null && !lastCheck.value.outcome;

async function run(of: Check['of'], files: Chosen[]): Promise<void> {
  const check = { exercise: exercise().name, of };
  const request = { exercise: check.exercise, ...variantOf(changes()), ...('code' in of && { code: of.code }) };
  lastCheck.value = check;
  if (check.exercise in workbook.value.code) askToPersist(); // not while they type, which a prompt would interrupt
  const outcome = await readAll(files)
    .then((dropped) => ask('check', request, dropped))
    .catch((error: unknown) => ({ problem: causeOf(error) }));
  if (lastCheck.value === check) lastCheck.value = { ...check, outcome };
}

export async function checkCode(): Promise<void> {
  if (!isChecking()) await run({ code: code(), changes: changes() }, []);
}

/** A lone script goes into the editor. A notebook, or work in several files, is checked as it is. */
export async function checkFiles(files: Chosen[]): Promise<void> {
  const [script] = files.length === 1 && /\.py$/i.test(titleOf(files)) ? await readAll(files) : [];
  if (!script) return run({ files: titleOf(files) }, files);
  replaceCode(await readScript(script));
  return run({ code: code(), changes: changes() }, []);
}
