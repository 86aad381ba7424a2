// Files come in from a drop or a chooser, and go out as downloads or to the printer. Nothing here reaches a network.

import { Refusal } from '../../src/engine/client';
import { sentence } from '../../src/messages';
import type { Dropped } from '../desk/worker';
import { countLeaves } from './leaves';
import { offered } from './offer';

/** A file that has not been read yet. */
export interface Chosen {
  path: string;
  blob: Blob;
}

export const chosenIn = (files: FileList | null): Chosen[] =>
  Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, blob: file }));

async function addEntry(entry: FileSystemEntry, chosen: Chosen[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (chosen.length > offered().limits.files) return; // the desk refuses so many
  if (entry.isFile) {
    chosen.push({ path, blob: await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)) });
    return;
  }
  chosen.push({ path: `${path}/`, blob: new Blob() });
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextEntries = (): Promise<FileSystemEntry[]> => new Promise((...settle) => reader.readEntries(...settle));
  for (let entries = await nextEntries(); entries.length > 0; entries = await nextEntries()) {
    for (const inner of entries) await addEntry(inner, chosen);
  }
}

const unreadable = (name: string): Refusal => new Refusal(sentence('classroom.unreadable', { name }));

/** With what the folders hold. To be called during the drop's event, after which the browser forgets them. */
export async function chosenByDrop({ items, files }: DataTransfer): Promise<Chosen[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return chosenIn(files);
  const chosen: Chosen[] = [];
  for (const entry of entries) await addEntry(entry, chosen).catch(() => Promise.reject(unreadable(entry.name)));
  return chosen;
}

/** Of the first few files or folders. */
export function titleOf(chosen: { path: string }[]): string {
  const names = [...new Set(chosen.map(({ path }) => path.replace(/\/.*/, '')))];
  return names.slice(0, 3).join(', ') + (names.length > 3 ? '…' : '');
}

/** Rejects with a Refusal. */
export async function readAll(chosen: Chosen[]): Promise<Dropped[]> {
  const most = offered().limits.archive_bytes;
  if (chosen.reduce((sum, { blob }) => sum + blob.size, 0) > most) {
    throw new Refusal(sentence('class.too_large', { name: titleOf(chosen), limit: most / 2 ** 20 }));
  }
  const read = async ({ path, blob }: Chosen): Promise<Dropped> => ({
    path,
    content: await blob.arrayBuffer().catch(() => Promise.reject(unreadable(path))),
  });
  return Promise.all(chosen.map(read));
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** What a frame that shows one of our documents may do. It runs no script. */
export const documentRights = 'allow-same-origin allow-modals';

export function print(html: string): void {
  document.querySelector('.printed')?.remove();
  const frame = Object.assign(document.createElement('iframe'), { className: 'printed', srcdoc: html });
  frame.setAttribute('sandbox', documentRights);
  frame.onload = () => {
    const shown = frame.contentWindow;
    if (!shown) return;
    countLeaves(shown.document);
    // Chromium names a PDF after the outer page, so a key would be saved over its puzzles.
    const { title } = document;
    document.title = shown.document.title;
    shown.onafterprint = () => (document.title = title);
    shown.print();
  };
  document.body.append(frame);
}
