// Joins a page's script, style, data and licence notices into one file. Paths are relative to web/.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, buildSync } from 'esbuild';
import { footer, type Notice, packageNotices } from './notices';

export const pagesFolder = '../build/web';

const read = (path: string): string => readFileSync(path, 'utf8');

/** Gzips some content and encodes it in base 64, for embedding in a page. */
export const pack = (content: string | Buffer): string => gzipSync(content, { level: 9 }).toString('base64');
export const packed = (path: string): string => pack(readFileSync(path));

export interface Bundle {
  script: string;
  style: string;
  /** The licence notices of the npm packages in the bundle. */
  notices: Notice[];
}

export function bundle(entry: string, constants: Record<string, unknown> = {}, options: BuildOptions = {}): Bundle {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    define,
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: ['chrome111', 'firefox121', 'safari16.4'],
    ...options,
    outdir: 'unwritten',
    write: false,
    metafile: true,
  });
  const text = (ending: string): string => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? '';
  return { script: text('.js'), style: text('.css'), notices: packageNotices(Object.keys(metafile.inputs)) };
}

/** Reads the one-line message patterns of the given topics from locales/. base/catalogue.hpp describes the format. */
export function catalogues(topics: string[]): Record<'en' | 'fr', Record<string, string>> {
  const catalogue = (language: string): Record<string, string> => {
    const folder = `../locales/${language}`;
    const text = readdirSync(folder)
      .sort()
      .map((name) => read(`${folder}/${name}`))
      .join('\n');
    const entries = text.matchAll(new RegExp(`^((?:${topics.join('|')})\\.\\S+) = (.*)$`, 'gm'));
    return Object.fromEntries(
      Array.from(entries, ([, key = '', pattern = '']) => [key, pattern.replaceAll('~', '\u00a0')]),
    );
  };
  return { en: catalogue('en'), fr: catalogue('fr') };
}

/** The sources that each directive of a content policy allows. */
export type Sources = Record<string, string[]>;

export const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

export function widened(policy: string, more: Sources): string {
  const sources: Sources = {};
  for (const [directive = '', ...allowed] of policy.split('; ').map((part) => part.split(' '))) {
    sources[directive] = allowed;
  }
  for (const [directive, allowed] of Object.entries(more)) (sources[directive] ??= []).push(...allowed);
  return Object.entries(sources)
    .map(([directive, allowed]) => [directive, ...allowed].join(' '))
    .join('; ');
}

export interface Page {
  /** An HTML file with {policy}, {style}, {script} and the names of `parts` in braces. The notices end its body. */
  template: string;
  script: string;
  style: string;
  parts: Record<string, string>;
  /**
   * What the content policy allows beside the page's own script and style. The browser refuses any other code or
   * request.
   */
  allowed: Sources;
  notices: Notice[];
}

export function writePage(name: string, page: Page): void {
  const end = bundle('src/licences/footer.ts');
  const [script, style] = [end.script + page.script, page.style + end.style];
  const own = { 'script-src': [hashOf(script)], 'style-src': [hashOf(style)] };
  const policy = widened(widened("default-src 'none'; base-uri 'none'; form-action 'none'", own), page.allowed);
  const parts: Record<string, string> = { ...page.parts, policy, style, script, footer: footer(page.notices) };
  const template = read(page.template).replace('</body>', '{footer}</body>');
  mkdirSync(pagesFolder, { recursive: true });
  writeFileSync(
    `${pagesFolder}/${name}`,
    template.replace(/\{(\w+)\}/g, (whole, part: string) => parts[part] ?? whole),
  );
}
