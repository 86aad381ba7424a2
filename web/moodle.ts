// Builds a class's submissions in the form that Moodle exports, for the tests and the benchmark.

import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';

export const fixtures = '../tests/grade/fixtures';

export const fixture = (name: string): string => readFileSync(`${fixtures}/${name}`, 'utf8');

const participant = (place: number): number => 1000 + place;

/** Zips the files as Moodle does. `work` maps each pupil's name to their files, and each file's name to its text. */
export function moodleZip(work: Record<string, Record<string, string>>): Buffer {
  const entries = Object.entries(work).flatMap(([pupil, files], i) =>
    Object.entries(files).map(
      ([name, text]) => [`${pupil}_${participant(i)}_assignsubmission_file/${name}`, strToU8(text)] as const,
    ),
  );
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

const sheetWords = {
  en: {
    headings: 'Identifier,"Full name",Grade,"Maximum grade","Grade can be changed","Last modified (grade)"',
    row: (id: number, name: string) => `"Participant ${id}","${name}",,20.00,Yes,-`,
  },
  fr: {
    headings:
      'Identifiant,"Nom complet",Note,"Note maximale","La note peut être modifiée","Dernière modification (note)"',
    row: (id: number, name: string) => `Participant${id},"${name}",,"20,00",Oui,-`,
  },
};

/** The grading worksheet for these pupils, who come in the order that `moodleZip` was given. */
export function moodleSheet(names: string[], language: 'en' | 'fr' = 'en'): Buffer {
  const { headings, row } = sheetWords[language];
  return Buffer.from(`\ufeff${[headings, ...names.map((name, i) => row(participant(i), name))].join('\n')}\n`);
}
