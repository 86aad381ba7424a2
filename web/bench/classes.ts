// The classes that the benchmarks mark.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

export const classSize = 30;

/** The works of each class, which are repeated until it is full. A work is a list of files. */
export const classes = JSON.parse(readFileSync('../bench/classes.json', 'utf8')) as Record<string, string[][]>;

/** Each pupil's files, as `moodleZip` takes them. */
export function classOf(works: string[][]): Record<string, Record<string, string>> {
  const pupils = Array.from({ length: classSize }, (_, i) => {
    // A last statement makes every file different.
    const files = (works[i % works.length] ?? []).map(
      (path) => [basename(path), `${readFileSync(`../${path}`, 'utf8')}\nPUPIL = ${i}\n`] as const,
    );
    return [`Pupil ${i + 1}`, Object.fromEntries(files)] as const;
  });
  return Object.fromEntries(pupils);
}
