// A class is saved in a file. Others may use this computer, so the browser keeps it only if the teacher asks.

import { effect, signal } from '@preact/signals';
import { language, sentence, t } from '../../src/messages';
import { announce, notify } from '../../src/state/notices';
import { ask } from '../engine/client';
import { onKeptElsewhere, readKept, writeKept } from './browser-store';
import { backup, held, inTurn, savedRevision, type Copy } from './class';
import { drafts, settle } from './entries';
import { download } from './files';

export const isKept = signal(false);
/** The backup that the browser's storage holds. */
const kept = signal<Copy | null>(null);
let lastWrite = Promise.resolve();

export const hasUnsavedWork = (): boolean =>
  held.value !== null && (held.value.revision !== savedRevision.value || drafts.value.length > 0);

/** Whether a reload would bring back all that is on the screen. */
export const isAllKept = (): boolean =>
  isKept.value &&
  drafts.value.length === 0 &&
  backup.value?.revision === held.value?.revision &&
  kept.value?.bytes === backup.value?.bytes;

export async function saveClass(): Promise<void> {
  await settle();
  await inTurn(async () => {
    const { name, bytes } = await ask('download', { kind: 'class', lang: language.value });
    download(name, bytes);
    savedRevision.value = held.value?.revision ?? null;
  });
  announce(t('classroom.saving.downloaded'));
}

function stopKeeping(why: string): void {
  isKept.value = false;
  kept.value = null;
  notify(sentence(why));
}

function write(copy: Copy | null): void {
  lastWrite = lastWrite.then(async () => {
    if (copy && !isKept.value) return;
    try {
      if (await writeKept(copy)) kept.value = copy;
      else stopKeeping('classroom.keep.taken');
    } catch {
      stopKeeping(copy ? 'classroom.keep.failed' : 'classroom.keep.not_erased');
      await writeKept(null).catch(() => undefined); // an unticked box must not leave an older copy behind
    }
  });
}

export function keepInBrowser(isWanted: boolean): void {
  if (isKept.value && !isWanted) write(null);
  isKept.value = isWanted;
}

/** The class that the browser keeps, if any. Its box is ticked even if it will not open, so that it can be erased. */
export async function findKept(): Promise<Copy | null> {
  kept.value = (await readKept().catch(() => null)) ?? null; // storage that is blocked has kept nothing
  isKept.value = kept.value !== null;
  return kept.value;
}

export function followSaving(): void {
  effect(() => {
    if (!isKept.value || !backup.value) return;
    const { bytes, revision } = backup.value;
    const [isSaved, before] = [revision === savedRevision.value, kept.value];
    if (before?.bytes !== bytes || before.isSaved !== isSaved) write({ bytes, isSaved });
  });
  onKeptElsewhere(() => isKept.value && stopKeeping('classroom.keep.elsewhere'));
  addEventListener('beforeunload', (event) => {
    if (hasUnsavedWork() && !isAllKept()) event.preventDefault();
  });
}
