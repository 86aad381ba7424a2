// Files come in from a drop or a file chooser, and go out as downloads. Nothing here reaches a network.

import { Refusal } from '../../src/engine/client';
import { sentence } from '../../src/messages';
import type { LoadedFile } from '../engine/worker';
import { loadedExercises } from './exercises';

/** A file that has not been read yet. */
export interface ChosenFile {
  path: string;
  blob: Blob;
}

export const chosenIn = (files: FileList | null): ChosenFile[] =>
  Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, blob: file }));

async function addEntry(entry: FileSystemEntry, chosen: ChosenFile[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (chosen.length > loadedExercises().limits.files) return; // the engine will refuse a class with this many files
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

/**
 * The dropped files, and all that the dropped folders hold. Call it during the drop event, since the browser forgets
 * them afterwards.
 */
export async function chosenByDrop({ items, files }: DataTransfer): Promise<ChosenFile[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return chosenIn(files);
  const chosen: ChosenFile[] = [];
  for (const entry of entries) await addEntry(entry, chosen).catch(() => Promise.reject(unreadable(entry.name)));
  return chosen;
}

/** A title for some files: the names of the first three files or top folders. */
export function titleOf(chosen: { path: string }[]): string {
  const names = [...new Set(chosen.map(({ path }) => path.replace(/\/.*/, '')))];
  return names.slice(0, 3).join(', ') + (names.length > 3 ? '…' : '');
}

/** Reads the files into memory. Rejects with a Refusal if one cannot be read, or if they are too large together. */
export async function readAll(chosen: ChosenFile[]): Promise<LoadedFile[]> {
  const most = loadedExercises().limits.archive_bytes;
  if (chosen.reduce((sum, { blob }) => sum + blob.size, 0) > most) {
    throw new Refusal(sentence('class.too_large', { name: titleOf(chosen), limit: most / 2 ** 20 }));
  }
  const read = async ({ path, blob }: ChosenFile): Promise<LoadedFile> => ({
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
