// One Python, for one pupil's file. Its address is a data: URL, so it has no origin and no storage; the page's content
// policy, which it inherits, refuses it any request. src/classroom/harness/page.py is the other side.

import { loadPyodide, type PyodideAPI } from 'pyodide';
import type { PyBuffer } from 'pyodide/ffi';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { info } from 'pyodide/pyodide-lock.json';
import { limitFiles, limitMemory } from './limits';
import type { Materials, Tidings } from './messages';
import { countSteps } from './steps';

const harnessFolder = '/opt';

/** Pyodide's types leave out its emscripten module, and do not describe its snapshots. */
type Pyodide = PyodideAPI & { _module: { HEAP32: Int32Array }; makeMemorySnapshot: () => Uint8Array };

interface Harness {
  progress: PyBuffer;
  serve: (steps: () => number, postponeDeath: (seconds: number) => void) => (line: string) => string;
}

const tell = (tidings: Tidings): void => postMessage(tidings);

/** Pyodide downloads its two large files, and has no setting for having them already. */
async function load({ interpreter, library, snapshot }: Materials): Promise<Pyodide> {
  const realFetch = fetch;
  self.fetch = () => Promise.resolve(new Response(library));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(interpreter, imports);
    instance.catch(reportError); // Pyodide would only wait for ever
    return { module: interpreter, instance: await instance };
  };
  const config = {
    createPyodideModule,
    indexURL: 'file:///',
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
    stdout: () => undefined,
    stderr: () => undefined,
    env: {
      PYTHONPATH: harnessFolder,
      PYTHONHASHSEED: '0',
      PYTHONDONTWRITEBYTECODE: '1',
      PYTHONBREAKPOINT: '0',
      PYTHONWARNINGS: 'ignore',
    },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  };
  const pyodide = await loadPyodide(config as Parameters<typeof loadPyodide>[0]);
  self.fetch = realFetch;
  return pyodide as Pyodide;
}

async function start(materials: Materials): Promise<void> {
  const makeRoomFor = limitMemory();
  const pyodide = await load(materials);
  for (const [path, text] of Object.entries(materials.harness)) {
    pyodide.FS.mkdirTree(`${harnessFolder}/${path}`.replace(/\/[^/]*$/, ''));
    pyodide.FS.writeFile(`${harnessFolder}/${path}`, text);
  }
  pyodide.runPython('import importlib; importlib.invalidate_caches(); import mastermind_harness.page');
  const snapshot = materials.snapshot ? undefined : pyodide.makeMemorySnapshot();

  const harness = pyodide.pyimport('mastermind_harness.page') as Harness;
  const progress = harness.progress.getBuffer('i32').data.byteOffset / 4;
  const call = (): number => pyodide._module.HEAP32[progress] ?? 0;
  let allowed = 0;
  const showLife = (seconds = allowed): void => tell({ kind: 'alive', seconds: (allowed = seconds), call: call() });
  const steps = countSteps(showLife);
  const answer = harness.serve(steps.seconds, showLife);
  limitFiles(pyodide);
  pyodide.setInterruptBuffer(steps.interruptBuffer);
  onmessage = ({ data }: MessageEvent<string>) => {
    makeRoomFor(data);
    try {
      tell({ kind: 'answer', line: answer(data) });
    } catch {
      tell({ kind: 'dead', call: call() });
    }
  };
  tell({ kind: 'ready', ...(snapshot && { snapshot }) });
}

// A pupil's crash is reported as theirs, and is no error of the page.
console.error = console.warn = () => undefined;
onmessage = ({ data }: MessageEvent<Materials>) => void start(data).catch(reportError);
