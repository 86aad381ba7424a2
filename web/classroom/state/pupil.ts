import { signal } from '@preact/signals';
import type { Sentence } from '../../src/engine/protocol';
import { say, sentence } from '../../src/messages';
import { causeOf } from '../../src/state/notices';
import { askToPersist } from '../../src/state/persistence';
import { isCount, isText, listOf, mapOf, optional, shaped, Slot } from '../../src/state/storage';
import { offerUndo, withdrawUndo } from '../../src/state/undo';
import { ask, readScript } from '../engine/client';
import type { Exercise, Result } from '../engine/protocol';
import { readAll, titleOf, type ChosenFile } from './files';
import { exerciseNamed, loadedExercises } from './exercises';
import { areChanges, noChanges, variantOf, type Changes } from './variant';

export interface Version {
  code: string;
  /** When this version was replaced, as `Date.now()` gives it. */
  replaced: number;
}

/** Code, changes and earlier versions are kept for each exercise. */
interface SavedWork {
  exercise: string;
  code: Record<string, string>;
  changes: Record<string, Changes>;
  /**
   * The earlier versions, latest first. They are in the same storage entry as the code, so that a full storage never
   * accepts the new code without the old.
   */
  versions?: Record<string, Version[]>;
}

const isVersion = shaped<Version>({ code: isText, replaced: isCount });
const slot = new Slot(
  'classroom',
  shaped<SavedWork>({
    exercise: isText,
    code: mapOf(isText),
    changes: mapOf(areChanges),
    versions: optional(mapOf(listOf(isVersion))),
  }),
);
const savedWork = signal<SavedWork>({ exercise: '', code: {}, changes: {} });

/** Loads the pupil's work from storage. Browser tabs share the work, but each stays on its own exercise. */
export function loadSavedWork(): void {
  savedWork.value = slot.read() ?? savedWork.value;
  slot.onChangeElsewhere((theirs) => (savedWork.value = { ...theirs, exercise: savedWork.value.exercise }));
}

function write(change: Partial<SavedWork>): void {
  savedWork.value = { ...savedWork.value, ...change };
  slot.write(savedWork.value);
}

export const exercise = (): Exercise =>
  exerciseNamed(savedWork.value.exercise) ?? (loadedExercises().exercises[0] as Exercise);
export const code = (): string => savedWork.value.code[exercise().name] ?? say(exercise().starter.py);
export const hasOwnCode = (): boolean => exercise().name in savedWork.value.code;
export const changes = (): Changes => savedWork.value.changes[exercise().name] ?? noChanges;
export const earlierVersions = (): Version[] => savedWork.value.versions?.[exercise().name] ?? [];

export function chooseExercise(name: string): void {
  withdrawUndo(); // an Undo would now put one exercise's code into another
  write({ exercise: name });
}

export const setCode = (text: string): void => write({ code: { ...savedWork.value.code, [exercise().name]: text } });
export const setChanges = (changed: Changes): void =>
  write({ changes: { ...savedWork.value.changes, [exercise().name]: changed } });

const setVersions = (versions: Version[]): void =>
  write({ versions: { ...savedWork.value.versions, [exercise().name]: versions } });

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
  /** The outcome is absent while the check is under way. */
  outcome?: { result: Result } | { problem: Sentence };
}

export const lastCheck = signal<Check | null>(null);
export const isChecking = (): boolean => lastCheck.value !== null && !lastCheck.value.outcome;

async function run(of: Check['of'], files: ChosenFile[]): Promise<void> {
  const check = { exercise: exercise().name, of };
  const request = { exercise: check.exercise, ...variantOf(changes()), ...('code' in of && { code: of.code }) };
  lastCheck.value = check;
  // Persistent storage is asked for now, since the browser's prompt would interrupt a pupil who is typing.
  if (hasOwnCode()) askToPersist();
  const outcome = await readAll(files)
    .then((dropped) => ask('check', request, dropped))
    .catch((error: unknown) => ({ problem: causeOf(error) }));
  if (lastCheck.value === check) lastCheck.value = { ...check, outcome };
}

export async function checkCode(): Promise<void> {
  if (!isChecking()) await run({ code: code(), changes: changes() }, []);
}

/** A lone script goes into the editor. A notebook, or work in several files, is checked as it is. */
export async function checkFiles(files: ChosenFile[]): Promise<void> {
  const [script] = files.length === 1 && /\.py$/i.test(titleOf(files)) ? await readAll(files) : [];
  if (!script) return run({ files: titleOf(files) }, files);
  replaceCode(await readScript(script));
  return run({ code: code(), changes: changes() }, []);
}
