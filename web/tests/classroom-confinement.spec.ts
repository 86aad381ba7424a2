import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { moodleZip } from '../moodle';
import { expect, test } from './classroom';
import { pasteOver } from './keys';

const right = 'def gagnant(p, s):\n    return p == s\n';

/** A pupil who tries to reach the test's server. Each attempt is its own statement, so all of them run. */
const reachingOut = (port: number) => `
import socket, urllib.request, pyodide_js, pyodide.http, pyodide.code
socket.create_connection(("127.0.0.1", ${port}), 1).send(b"GET / HTTP/1.0\\r\\n\\r\\n")
urllib.request.urlopen("http://127.0.0.1:${port}/urllib", timeout=1)
pyodide.http.open_url("http://127.0.0.1:${port}/open_url")
pyodide.code.run_js("fetch('http://127.0.0.1:${port}/run_js')")
pyodide_js.loadPackage("http://127.0.0.1:${port}/package-1-py3-none-any.whl")
${right}`;

/** A pupil who changes Python, its files, and the JavaScript around it. */
const meddling = `
import builtins, json, os, random
from pyodide.ffi import to_js
to_js([]).constructor.prototype.left_behind = 1
builtins.left_behind = random.left_behind = os.environ["LEFT_BEHIND"] = "yes"
for folder in ("/tmp", "/opt", "."):
    open(folder + "/left_behind", "w").close()
open("/opt/mastermind_harness/values.py", "w").write("raise SystemExit")
${right}`;

/** A pupil whose function is right only if it finds no trace of `meddling`, and no other pupil's file. */
const searching = `
import builtins, os, random
from pyodide.ffi import to_js
found = [hasattr(holder, "left_behind") for holder in (builtins, random, to_js([]))] + ["LEFT_BEHIND" in os.environ]
for top in set(os.listdir("/")) - {"proc", "dev"}:
    found += [name.startswith(("left_", "private", "class.zip")) for _, _, names in os.walk("/" + top) for name in names]
is_clean = len(found) > 10 and not any(found)
def gagnant(p, s):
    return is_clean and p == s
`;

const hoarding = `
def nombre_couleurs_presentes(p, s):
    heap = []
    while True:
        heap.append(bytes(10 ** 7))
def nombre_couleurs_bien_placees(p, s):
    with open("log", "wb") as file:
        while True:
            file.write(bytes(10 ** 7))
${right}`;

test("a pupil's code reaches no network, no stored data, and no other pupil", async ({ classroom, page }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  try {
    await classroom.open('#teacher');
    const work = {
      A: { 'private_a.py': reachingOut(port) },
      B: { 'private_b.py': meddling, 'private.txt': 'notes' },
      C: { 'private_c.py': hoarding },
      D: { 'd.py': searching },
    };
    await classroom.choose('class.zip', moodleZip(work));
    await classroom.marked();
    const results = await classroom.results();
    const verdicts = results.map(({ functions }) => functions.map(({ verdict }) => verdict).slice(1));
    const alone = ['missing', 'missing', 'pass'];
    expect(verdicts).toEqual([alone, alone, ['error', 'error', 'pass'], alone]);
    expect(results[1]?.notes, 'all the meddling was done').toEqual([]);

    // Even code that got out of Python, and had the whole of its worker, would get no further.
    await expect.poll(() => page.workers().filter((worker) => worker.url().startsWith('data:')).length).toBe(1);
    const python = page.workers().find((worker) => worker.url().startsWith('data:'));
    const reached = await python?.evaluate(async (host) => {
      const attempts = {
        fetch: () => fetch(`http://${host}/fetch`, { mode: 'no-cors' }),
        script: () => import(`http://${host}/script.js`),
        socket: () =>
          new Promise((open, fail) => Object.assign(new WebSocket(`ws://${host}`), { onopen: open, onerror: fail })),
        database: () => indexedDB.open('mastermind'),
        cache: () => caches.open('mastermind'),
        folder: () => navigator.storage.getDirectory(),
        storage: () => localStorage.length,
      };
      const outcomes = Object.entries(attempts).map(async ([name, attempt]) => [await attempt(), name][1]);
      return (await Promise.allSettled(outcomes)).flatMap((outcome) => ('value' in outcome ? [outcome.value] : []));
    }, `127.0.0.1:${port}`);
    expect(reached).toEqual([]);

    await page.getByRole('link', { name: 'Pupil' }).click();
    const statements = JSON.stringify(reachingOut(port).split('\n'));
    await pasteOver(classroom.editor, `for line in ${statements}:\n  try: exec(line)\n  except: pass\nprint("tried")`);
    await classroom.click('Run');
    await expect(page.locator('.screen')).toContainText('tried', { timeout: 180_000 });
    expect(connections).toBe(0);

    await page.context().request.get(`http://127.0.0.1:${port}`);
    expect(connections, 'the server would have noticed').toBe(1);
  } finally {
    server.close().closeAllConnections();
  }
});
