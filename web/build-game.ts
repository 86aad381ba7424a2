// Builds mastermind.html, the single file that holds the whole game.

import { engineNotices } from './notices';
import { bundle, catalogues, packed, writePage } from './single-file';

const worker = bundle('src/engine/worker.ts');
const game = bundle('src/main.tsx', {
  WORKER_SOURCE: worker.script,
  CATALOGUES: catalogues(['web', 'play', 'board', 'menu', 'game', 'hint', 'repairs', 'review', 'score']),
});

writePage('mastermind.html', {
  template: 'src/index.html',
  script: game.script,
  style: game.style,
  parts: { engine: packed('../build/wasm/engine.wasm') },
  allowed: { 'script-src': ["'wasm-unsafe-eval'"], 'worker-src': ['blob:'], 'img-src': ['data:'] },
  notices: [...game.notices, ...worker.notices, ...engineNotices()],
});
