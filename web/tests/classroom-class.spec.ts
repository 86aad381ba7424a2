// Tests that a whole class gets the marks that it deserves. The pupils' names and code are model-written.

import { strToU8, zipSync } from 'fflate';
import { moodleZip } from '../moodle';
import { expectAccessible } from './accessible';
import { expect, grade, test } from './classroom';

const draw = 'import random\ndef creer_combinaison_solution(l, n):\n    return random.sample(l, n)\n';
const present = 'def nombre_couleurs_présentes(p, s):\n    return len([c for c in s if c in p])\n';
const placed = 'def nombre_couleurs_bien_placees(p, s):\n    return sum(a == b for a, b in zip(p, s))\n';
const wins = 'def gagnant(p, s):\n    return nombre_couleurs_bien_placees(p, s) == len(s)\n';
const right = draw + present + placed + wins;
const notebook = (...sources: string[]) =>
  JSON.stringify({ nbformat: 4, cells: sources.map((source) => ({ cell_type: 'code', source })) });

/** Each pupil's name, their mark with "?" if the teacher must check it, and their files. */
const pupils: [string, string, Record<string, string | Buffer>][] = [
  ['Adam', '20', { 'jeu.py': `${right}while input() != "fin":\n    print("Encore")\n` }],
  [
    'Bilal',
    '20?',
    { 'jeu.ipynb': notebook('!pip install x', draw, ` ${present}`, placed, wins, 'def gagnant(p, s): pass') },
  ],
  ['Chloé', '13.2', { 'jeu.py': draw + present + placed.replace('zip(p, s)', 'zip(p[1:], s[1:])') + wins }],
  ['Diane', '20?', { 'jeu.py': `${right}print("Gagné"\n` }],
  ['Émile', '20?', { 'venv/pyvenv.cfg': '', 'venv/Lib/a.py': '', 'venv/jeu.py': Buffer.from(right, 'latin1') }],
  ['Farid', '0?', { 'jeu.py': `def jeu():\n${right.replace(/^/gm, '    ')}` }],
  [
    'Gaël',
    '20',
    {
      'jeu.zip': Buffer.from(
        zipSync({ 'outils.py': strToU8(draw + placed), 'jeu.py': strToU8(`from outils import *\n${present}${wins}`) }),
      ),
    },
  ],
  ['Hugo', '0?', { 'jeu.py': 'from outils import *\n' }],
  ['Inès', '0?', { 'jeu.pdf': '%PDF' }],
  ['Jade', '16', { 'jeu.txt': present + placed + wins }],
  ['Zoe', '4?', { 'jeu.py': draw }],
  ['Zoé', '20?', { 'jeu.py': `${right}# à moi\n` }],
];

test('a class gets the marks that it deserves, in the page and in the terminal', async ({ classroom, page }) => {
  const entries = pupils.flatMap(([name, , files], id) =>
    Object.entries(files).map(([file, bytes]) => [`${name}_${id}_assignsubmission_file/${file}`, Buffer.from(bytes)]),
  );
  await classroom.open('#teacher');
  const zip = await classroom.choose('2A.zip', Buffer.from(zipSync(Object.fromEntries(entries))));
  await classroom.marked();
  const deserved = pupils.map(([name, mark]) => `${name} ${mark}`);

  const rows = await classroom.table.locator('tbody tr').allInnerTexts();
  expect(
    rows.map((row) => row.replace(/^(\S+)\s+(to check)?\s*([\d.]+).*/s, '$1 $3$2').replace('to check', '?')),
  ).toEqual(deserved);
  await expect(page.locator('.left-out code')).toHaveCount(2);

  type Marked = { name: string; mark: number; doubts?: string[] };
  const marked: { pupils: Marked[]; look_alikes: string[][] } = JSON.parse(grade('--json', zip));
  const sign = ({ name, doubts }: Marked) => (doubts || marked.look_alikes.flat().includes(name) ? '?' : '');
  expect(marked.pupils.map((pupil) => `${pupil.name} ${pupil.mark}${sign(pupil)}`)).toEqual(deserved);
});

const gameOf = (turns: number, guess: string) => `${right}
couleurs = ["bleu", "rouge", "vert", "blanc", "jaune", "orange"]
def jouer():
    solution = creer_combinaison_solution(couleurs, 4)
    for tour in range(${turns}):
        p = ${guess}
        print(nombre_couleurs_présentes(p, solution), "présentes")
        print(nombre_couleurs_bien_placees(p, solution), "bien placées")
        if gagnant(p, solution):
            print("Gagné !")
            return
    print("Perdu")
jouer()
`;

test("a phone shows nine functions, a game's fault and a game to check", async ({ classroom, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await classroom.open('#teacher');
  const work = {
    Short: { 'jeu.py': gameOf(9, 'input("<b>Essai : ").split()') },
    Odd: { 'jeu.py': gameOf(10, '[couleurs[int(input("?")[::-1], 7) - 100] for _ in range(4)]') },
  };
  await classroom.choose('class.zip', moodleZip(work));
  await classroom.marked();
  await expect(classroom.table.locator('th.function')).toHaveCount(9);
  await expect(classroom.table.locator('td.function:last-child')).toHaveText(['unsure', '70%']);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
  await expectAccessible(classroom, 'nine functions');

  await classroom.click('Check 1 pupil');
  await classroom.reviewing('Odd');
  await classroom.click('The game as played');
  await expect(page.locator('.files .transcript')).toBeVisible();
  await expectAccessible(classroom, 'a game to check');

  await classroom.click('Next pupil');
  await expect(page.locator('.findings > :first-child')).toContainText('First mend jouer');
  await expect(page.locator('.findings .transcript')).toContainText('<b>Essai : ');
  await expect(page.locator('.findings .transcript kbd')).toHaveCount(9);
  await expectAccessible(classroom, 'a transcript');
});
