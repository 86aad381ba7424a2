import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadPyodide } from 'pyodide';
import { classroomPath } from '../chromium';
import { expect, test } from './classroom';

test('the classroom holds every message that it names, and the notices of what it bundles', () => {
  const source = readdirSync('classroom', { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => readFileSync(`classroom/${name}`, 'utf8'))
    .join();
  const page = readFileSync(classroomPath, 'utf8');
  const named = Array.from(
    source.matchAll(/'((?:class|classroom|grade|puzzle|score|web)\.[a-z_.]+)'/g),
    ([, key]) => key,
  );
  expect(named.length).toBeGreaterThan(70);
  expect(named.filter((key) => !page.includes(`"${key}":`))).toEqual([]);
  const titles = Array.from(page.slice(page.indexOf('<footer id="licences">')).matchAll(/<h2>(.*?)<\/h2>/g)).join();
  for (const work of ['pyodide', 'Python', '@codemirror/view', 'fflate', 'Engine']) expect(titles).toContain(work);
});

// Another release may include other works. Compare licences/ with its modules before changing the versions there.
test("Python's notices are those of the release that is bundled", async () => {
  const pyodide = await loadPyodide({ indexURL: resolve('node_modules/pyodide') });
  const listed = pyodide.runPython(`
import decimal, platform, pyexpat, sqlite3, zlib
from compression import zstd
"|".join([
    f"Python {platform.python_version()}, as built for Pyodide ${pyodide.version}:",
    pyexpat.EXPAT_VERSION.replace("_", " "),
    f"libmpdec {decimal.__libmpdec_version__}",
    f"zlib {zlib.ZLIB_RUNTIME_VERSION}",
    f"Zstandard {zstd.zstd_version}",
    f"SQLite {sqlite3.sqlite_version}",
])`);
  const page = readFileSync(classroomPath, 'utf8');
  const notices = page.slice(page.indexOf('<footer id="licences">'));
  expect(listed.split('|').filter((release: string) => !notices.includes(release))).toEqual([]);
});
