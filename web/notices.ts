// The licence notices of what a page bundles, and the footer that shows them.

import { readdirSync, readFileSync } from 'node:fs';

export interface Notice {
  title: string;
  text: string;
}

export const noticeIn = (path: string, title: string): Notice => ({ title, text: readFileSync(path, 'utf8') });

/** The notices for a page that embeds the library as WebAssembly. */
export const engineNotices = (): Notice[] => [
  noticeIn('../licences/engine.txt', 'Engine'),
  noticeIn('../licences/Apache-2.0.txt', 'Apache License'),
];

/** Reads an npm package's licence. If the package ships none, it is taken from licences/npm/NAME.txt. */
function packageNotice(folder: string): Notice {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as Record<string, string>;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return noticeIn(file ? `${folder}/${file}` : `../licences/npm/${String(name)}.txt`, [name, version].join(' '));
}

/** The notices of the npm packages that these files belong to. A package with no notice fails the build. */
export function packageNotices(files: string[]): Notice[] {
  const folders = files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].sort().map(packageNotice);
}

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/**
 * The HTML of the footer that lists the notices. Its button's label is the same in English and French. src/licences/
 * holds its script and style.
 */
export function footer(others: Notice[]): string {
  const titlesByText = new Map<string, Set<string>>();
  for (const { title, text } of [noticeIn('../LICENSE', 'Mastermind'), ...others]) {
    titlesByText.set(text, (titlesByText.get(text) ?? new Set<string>()).add(title));
  }
  const sections = Array.from(
    titlesByText,
    ([text, titles]) => `<h2>${escaped([...titles].join(', '))}</h2><pre>${escaped(text)}</pre>`,
  );
  const button = '<button aria-expanded="false">Licences</button>';
  return `<footer id="licences">${button}<div lang="en">${sections.join('')}</div></footer>`;
}
