// The marks and the reports leave the page: as files, on paper, or by the clipboard.

import { Refusal } from '../../src/engine/client';
import { language, say, sentence } from '../../src/messages';
import { ask } from '../engine/client';
import { held, inTurn } from './class';
import { drafts, settle } from './entries';
import { download } from './files';
import { print } from './printing';

/** Waits for what was typed. If some of it is refused, the marks are not what the teacher meant, so none goes out. */
async function onceSettled<Value>(work: () => Promise<Value>): Promise<Value> {
  await settle();
  const refused = drafts.value.find(({ refusal }) => refusal);
  if (refused?.refusal)
    throw new Refusal(sentence('classroom.mend_first', { text: refused.text, why: refused.refusal }));
  return inTurn(work);
}

export async function downloadFile(kind: 'marks' | 'sheet' | 'reports'): Promise<void> {
  const { name, bytes } = await onceSettled(() => ask('download', { kind, lang: language.value }));
  download(name, bytes);
}

/** Prints one pupil's report or, without `pupil`, all of them. */
export async function printReports(whose: { pupil?: number } = {}): Promise<void> {
  print((await onceSettled(() => ask('print', { ...whose, lang: language.value }))).html);
}

/** The marks alone, one on each line. */
export const columnText = (): string =>
  (held.value?.marks?.return.column.rows ?? []).map(({ mark }) => `${mark ? say(mark) : ''}\n`).join('');

/** A browser may refuse its clipboard to a page that was opened from a file, and still allow this older way. */
function copyByCommand(text: string): boolean {
  const put = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  addEventListener('copy', put);
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const isCopied = document.execCommand('copy');
  removeEventListener('copy', put);
  return isCopied;
}

/** Returns whether the browser allowed it. */
export const copyColumn = (): Promise<boolean> =>
  onceSettled(async () => {
    try {
      await navigator.clipboard.writeText(columnText());
      return true;
    } catch {
      return copyByCommand(columnText());
    }
  });
