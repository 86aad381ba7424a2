import { readdirSync, statSync } from 'node:fs';
import type { Result, Variant } from '../classroom/engine/protocol';
import { fixture, fixtures, moodleZip } from '../moodle';
import { expect, grade, test, type Classroom } from './classroom';

/** Turns the fixtures into a class. Each file or subfolder of a fixture folder becomes one pupil. */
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

type Work = Record<string, Record<string, string>>;
type Verdict = { name: string; verdict: string; mistake?: string };

const lineOf = (path: string, { name, verdict, mistake }: Verdict) =>
  verdict === 'missing' ? [] : [`${path.replace(/.*\.zip\//, '')}: ${name} ${verdict} ${mistake ?? ''}`];

const linesOf = (results: Result[]) =>
  results.flatMap(({ functions }) => functions.flatMap((found) => lineOf(found.file, found))).sort();

/**
 * Matches the words of a fixture's "#:" line that name no mistake: kinds of problem, and readings of the exercise. The
 * page reports those only in sentences.
 */
const isNoMistake =
  /^(syntax|exception|module|exit|input|memory|output|crash|timeout|present.*|.*-pegs|random|worst-case|other-move)$/;

/**
 * Checks the page's verdicts against those that each fixture announces in its "#:" lines. tests/grade/fixtures_test.cpp
 * checks the terminal program against the same lines.
 */
async function expectAnnouncedVerdicts(classroom: Classroom, work: Work, settings: Variant = {}) {
  const files = Object.entries(work).map(([pupil, own]) =>
    Object.entries(own).map(([name, text]) => [`${pupil}/${name}`, text] as const),
  );
  const announced = files.flat().flatMap(([path, text]) =>
    Array.from(text.matchAll(/^#: (.*)/gm), ([, line = '']) => line.split('; '))
      .flat()
      .flatMap((outcome) => {
        const [name = '', verdict = '', mistake = ''] = outcome
          .split(' ')
          .filter((word, i) => i < 2 || !isNoMistake.test(word));
        return lineOf(path, { name, verdict, mistake });
      }),
  );
  expect(announced).not.toEqual([]);
  const results = await classroom.checkEach(files.map(Object.fromEntries), settings);
  expect(linesOf(results)).toEqual(announced.sort());
}

const isEndless = (path: string) => path.includes('endless');

test('every fixture that ends gets the verdicts that it announces', async ({ classroom }) => {
  test.slow();
  await classroom.open('#teacher');
  await expectAnnouncedVerdicts(
    classroom,
    fixturesAsPupils((path) => !isEndless(path)),
  );
});

test('every kind of game gets the verdict that it announces, in one file or in several', async ({ classroom }) => {
  test.slow();
  const [letters, colors] = [fixture('../games/letters.txt'), fixture('../games/colors.txt')];
  const programs = fixture('../games/kinds.txt').split(/^=== /m).slice(1);
  const work: Work = {
    split: { 'outils.py': colors, 'split.py': 'import outils\noutils.jouer()\n' },
  };
  const announced = ['split.py: jouer pass '];
  for (const program of programs) {
    const [, file = '', outcomes = '', code = ''] = /^(.*?):(.*?)\n(.*)/s.exec(program) ?? [];
    work[file.replace(/[\W_]/g, ' ')] = { [file]: code.replace('#letters\n', letters).replace('#colors\n', colors) };
    const [, name, verdict = '', mistake = ''] = /\b(game|jouer) (\S+) ?(\S*)/.exec(outcomes) ?? [];
    if (name) announced.push(`${file}: ${name} ${verdict} ${isNoMistake.test(mistake) ? '' : mistake}`);
  }
  await classroom.open('#teacher');
  const found = (await classroom.checkEach(Object.values(work))).flatMap((result) => result.functions);
  const games = found.filter(({ name }) => ['game', 'jouer'].includes(name));
  expect(games.flatMap((game) => lineOf(game.file.replace(/.*\//, ''), game)).sort()).toEqual(announced.sort());
});

test('every endless fixture gets its verdicts too, and a loop where Python never looks up costs one function', async ({
  classroom,
}) => {
  const stuck = 'import itertools\ndef test_code(a, b):\n    return sum(itertools.repeat(0))\n';
  const helper = 'def replace_at_index(s, c, i):\n    return s[:i] + c + s[i + 1:]\n';
  await classroom.open('#teacher');
  const work = {
    ...fixturesAsPupils(isEndless),
    stuck: { 'stuck.py': `#: test_code timeout; replace_at_index pass\n${stuck}${helper}` },
  };
  await expectAnnouncedVerdicts(classroom, work, { seconds: 1 });
});

test('the time of a call is counted in steps, and not by the clock', async ({ classroom }) => {
  // On a busy computer, each step takes longer, as in this first call. Its 9 s exceed the limits for a call (1 s), for
  // a whole check (6 s), and for a Python that sends no heartbeat (8 s).
  const waits = `import time
end = None
def gagnant(p, s):
    global end
    end = end or time.time() + 9
    while time.time() < end:
        sum(range(10_000))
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
  const path = await classroom.choose('class.zip', zip);
  const files: { path: string; functions: Verdict[] }[] = JSON.parse(grade('--json', path)).files;
  const native = files.flatMap((file) => file.functions.flatMap((found) => lineOf(file.path, found)));
  expect(native).toHaveLength(2);
  await classroom.marked();
  expect(linesOf(await classroom.results())).toEqual(native.sort());
  await expect(classroom.page.locator('.to-check')).toContainText('B – b.txt – The program does not run');
});
