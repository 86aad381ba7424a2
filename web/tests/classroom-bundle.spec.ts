import { readdirSync, readFileSync } from 'node:fs';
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
