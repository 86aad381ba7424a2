import { moodleZip } from '../moodle';
import { expect, test } from './classroom';

const right = 'def gagnant(p, s):\n    return p == s\n';

/** A pupil who changes only what renewing a Python undoes. */
const untidy = `
import builtins, json, os, random, sys
builtins.left_behind = random.left_behind = os.environ["LEFT_BEHIND"] = "yes"
kept = [open("/opt/mastermind_harness/values.py"), open(__file__), bytearray(b"left" * 5_000_000)]
os.chdir("/tmp")
${right}`;

/** A pupil whose function is right only if Python is as new. */
const searching = `
import builtins, os, random
found = [hasattr(builtins, "left_behind"), hasattr(random, "left_behind"), "LEFT_BEHIND" in os.environ]
found += [os.listdir(".") != ["d.py"], os.listdir("/tmp") != [], os.stat("/tmp").st_mtime == 7]
with open(__file__) as file:
    found += [file.fileno() != 3]
def gagnant(p, s):
    return not any(found) and p == s
`;

const game = `${right}
import random
def jouer():
    secret = random.sample(["bleu", "rouge", "vert", "blanc", "jaune", "orange"], 4)
    while not gagnant(input().split(), secret):
        print("Non")
jouer()
`;

const cases = [
  ['whose pupil has a game is renewed', game, 2],
  ['whose pupil left only memory and open files behind is renewed', untidy, 2],
  ['whose pupil wrote a file is replaced', `open("/tmp/score", "w").close()\n${right}`, 3],
  ["whose pupil changed a folder's date is replaced", `import os\nos.utime("/tmp", (7, 7))\n${right}`, 3],
  ['whose pupil closed a standard stream is replaced', `import os\nos.close(0)\n${right}`, 3],
  ['whose pupil reached JavaScript is replaced', `from pyodide.ffi import to_js\nto_js([])\n${right}`, 3],
] as const;

for (const [title, code, expectedWorkers] of cases) {
  test(`a worker ${title}`, async ({ classroom, page }) => {
    let workers = 0;
    page.on('worker', (worker) => void (workers += Number(worker.url().startsWith('data:'))));
    await classroom.open('#teacher');
    const work = { A: { 'a.py': code, 'notes.txt': 'mine' }, B: { 'd.py': searching }, C: { 'd.py': searching } };
    await classroom.choose('class.zip', moodleZip(work));
    await classroom.marked();
    const results = await classroom.results();
    expect(results.map(({ functions }) => functions.find(({ name }) => name === 'gagnant')?.verdict)).toEqual([
      'pass',
      'pass',
      'pass',
    ]);
    expect(results[0]?.notes, 'every statement ran').toEqual([]);
    await expect.poll(() => workers, 'the workers that were used, and a spare one').toBe(expectedWorkers);
  });
}
