// Builds a class's submissions in the form that Moodle exports, for the tests and the benchmark.

import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';

export const fixtures = '../tests/grade/fixtures';

export const fixture = (name: string): string => readFileSync(`${fixtures}/${name}`, 'utf8');

/** Zips the files as Moodle does. `work` maps each pupil's name to their files, and each file's name to its text. */
export function moodleZip(work: Record<string, Record<string, string>>): Buffer {
  const entries = Object.entries(work).flatMap(([pupil, files], i) =>
    Object.entries(files).map(
      ([name, text]) => [`${pupil}_${1000 + i}_assignsubmission_file/${name}`, strToU8(text)] as const,
    ),
  );
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}
