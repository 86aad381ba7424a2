import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { expect, test } from '@playwright/test';
import { buildSync } from 'esbuild';

const entryPoints = /\/(main\.tsx|worker\.ts|service-worker\.ts|footer\.ts)$/;
const harmless = new Set([...runInNewContext('Object.getOwnPropertyNames(globalThis)'), 'TextDecoder', 'TextEncoder']);
const require = createRequire(import.meta.url);

/** Imports a module, and gives the first thing beyond plain JavaScript that it reaches for, such as `document`. */
function reachedBy(path: string) {
  const { outputFiles } = buildSync({
    entryPoints: [path],
    define: { CATALOGUES: '{}' },
    loader: { '.css': 'empty' },
    bundle: true,
    packages: 'external',
    format: 'cjs',
    write: false,
  });
  let reached: string | undefined;
  const trap = (name: string) => {
    reached ??= name; // the module may catch what is thrown
    throw new Error(name);
  };
  const browser = new Proxy(
    {},
    {
      has: (_, name) => !harmless.has(name),
      get: (_, name) => (typeof name === 'string' ? trap(name) : undefined),
    },
  );
  const packageNamed = (name: string) => ({ ...require(name), effect: () => trap('effect') });
  try {
    new Function('browser', `with (browser) return (require, module) => {${outputFiles[0].text}}`)(browser)(
      packageNamed,
      {},
    );
  } catch (error) {
    if (!reached) throw error;
  }
  return reached;
}

// The pages share modules, so what one of them started for the game would also run in the classroom.
test('only the entry points act when they are imported', () => {
  const modules = ['src', 'classroom']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => /(?<!\.d)\.tsx?$/.test(path) && !entryPoints.test(path));
  expect(modules).toContain('src/board/keyboard.ts');
  expect(modules.map((path) => [path, reachedBy(path)]).filter(([, reached]) => reached)).toEqual([]);
  expect(reachedBy('src/licences/footer.ts')).toBe('document');
});
