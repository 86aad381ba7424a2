import { readdirSync, statSync } from 'node:fs';
import { fixture, fixtures, moodleZip } from '../moodle';
import { expect, grade, test, type Classroom } from './classroom';

/** Each file of the fixtures' folders is a pupil, and so is each folder in those. */
function fixturesAsPupils(isWanted: (path: string) => boolean) {
  const inside = (folder: string) => readdirSync(`${fixtures}/${folder}`).map((name) => `${folder}/${name}`);
  const filesOf = (path: string) => (statSync(`${fixtures}/${path}`).isDirectory() ? inside(path) : [path]);
  const pupils = readdirSync(fixtures).flatMap(filesOf).filter(isWanted);
  return Object.fromEntries(
    pupils.map((pupil) => [
      pupil.replace(/\W/g, ' '),
      Object.fromEntries(filesOf(pupil).map((path) => [path.replace(/.*\//, ''), fixture(path)])),
    ]),
  );
}

type Verdict = { name: string; verdict: string; mistake?: string; file?: string };

const lineOf = (path: string, { name, verdict, mistake }: Verdict) =>
  verdict === 'missing' ? [] : [`${path.replace(/.*\.zip\//, '')}: ${name} ${verdict} ${mistake ?? ''}`];

async function expectSameVerdicts(classroom: Classroom, zip: Buffer, ...options: string[]) {
  const path = await classroom.choose('fixtures.zip', zip);
  await classroom.marked();
  const inPage = (await classroom.results()).flatMap(({ functions }) =>
    functions.flatMap((found: Verdict) => lineOf(found.file ?? '', found)),
  );
  const files: { path: string; functions: Verdict[] }[] = JSON.parse(grade('--json', ...options, path)).files;
  const native = files.flatMap(({ path, functions }) => functions.flatMap((found) => lineOf(path, found)));
  expect(native).not.toEqual([]);
  expect(inPage.sort()).toEqual(native.sort());
}

const isEndless = (path: string) => path.includes('endless');

test('every fixture that ends gets the verdicts of the terminal', async ({ classroom }) => {
  test.slow();
  await classroom.open('#teacher');
  await expectSameVerdicts(classroom, moodleZip(fixturesAsPupils((path) => !isEndless(path))));
});

test('so does every endless one, and a loop where Python never looks up costs one function', async ({ classroom }) => {
  const stuck = 'import itertools\ndef test_code(a, b):\n    return sum(itertools.repeat(0))\n';
  const helper = 'def replace_at_index(s, c, i):\n    return s[:i] + c + s[i + 1:]\n';
  await classroom.open('#teacher');
  await classroom.allowSeconds('1');
  const work = { ...fixturesAsPupils(isEndless), stuck: { 'stuck.py': stuck + helper } };
  await expectSameVerdicts(classroom, moodleZip(work), '--time', '1');
});

test('the time of a call is counted in steps, and not by the clock', async ({ classroom }) => {
  // On a busy computer, a step takes longer. So it does here, where each of the first 150 calls waits on the clock.
  const waits = `import time
calls = 0
def gagnant(p, s):
    global calls
    calls += 1
    end = time.time() + (0.1 if calls < 150 else 0)
    while time.time() < end:
        sum(range(100_000))
    return p == s
`;
  await classroom.open('#teacher');
  await classroom.allowSeconds('1');
  await classroom.choose('a.py', waits);
  await classroom.marked();
  await expect(classroom.table.locator('td.function').last()).toHaveText('pass');
});

test('notebooks and text files are read as in the terminal', async ({ classroom }) => {
  const right = 'def gagnant(p, s):\n    return p == s\n';
  const cells = [
    '  x = 1',
    `from __future__ import annotations\n${right}`,
    '%time y = \\\n 2',
    'def gagnant(p, s): pass',
  ];
  const zip = moodleZip({
    A: { 'a.ipynb.json': JSON.stringify({ cells: cells.map((source) => ({ cell_type: 'code', source })) }) },
    B: { 'b.txt': `${right}if __name__ == '__main__':\n    misspelt()` },
  });
  await classroom.open('#teacher');
  await expectSameVerdicts(classroom, zip);
  await expect(classroom.page.locator('.to-check')).toContainText('B – b.txt – The program does not run');
});
