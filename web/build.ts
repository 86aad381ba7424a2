// Writes the pages in build/web/. scripts/build-web runs it from this folder, once the engine is compiled.

import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';

// Each of these scripts writes one page, using single-file.ts. They are bundled first, because Node.js 18 cannot import
// TypeScript.
for (const recipe of ['build-game.ts', 'build-classroom.ts']) {
  const { outputFiles } = buildSync({
    entryPoints: [recipe],
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    write: false,
  });
  execFileSync(process.execPath, ['--input-type=module'], { input: outputFiles[0]?.text ?? '' });
}
