// Writes the classroom into one file: its page, the grader, and Python.

import { engineNotices, noticeIn } from './notices';
import { bundle, catalogues, pack, packed, writePage } from './single-file';

const texts = catalogues(['web', 'classroom', 'class', 'grade', 'menu', 'puzzle', 'score']);
for (const text of Object.values(texts)) text['web.storage.blocked'] = text['classroom.storage_blocked'] ?? '';

// Pyodide runs only as a module, and names parts of Node.js that it never loads in a browser.
const runner = bundle('classroom/python/worker.ts', {}, { format: 'esm', external: ['node:*', 'ws'] });
const worker = bundle('classroom/engine/worker.ts');
const page = bundle('classroom/main.tsx', { WORKER_SOURCE: worker.script, CATALOGUES: texts });

writePage('classroom.html', {
  template: 'classroom/index.html',
  script: page.script,
  style: page.style,
  parts: {
    engine: packed('../build/wasm/classroom-pausable.wasm'),
    runner: pack(runner.script),
    interpreter: packed('node_modules/pyodide/pyodide.asm.wasm'),
    library: packed('node_modules/pyodide/python_stdlib.zip'),
  },
  allowed: {
    'script-src': ["'wasm-unsafe-eval'"],
    'worker-src': ['blob:', 'data:'],
    'img-src': ['data:'],
    // The editor, the reports and the worksheets bring their own styles.
    'style-src-elem': ["'unsafe-inline'"],
    'style-src-attr': ["'unsafe-inline'"],
  },
  notices: [
    ...page.notices,
    ...worker.notices,
    ...runner.notices,
    noticeIn('../licences/python.txt', 'Python'),
    ...engineNotices(),
  ],
});
