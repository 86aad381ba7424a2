// The worker of one Python, for one pupil's file. Its address is a data: URL, so it has no origin and no storage. It
// inherits the page's content policy, which forbids any network request. It runs src/classroom/harness/page.py.

import { loadPyodide, type PyodideAPI } from 'pyodide';
import type { PyBuffer } from 'pyodide/ffi';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { info } from 'pyodide/pyodide-lock.json';
import { limitFiles, limitMemory } from './limits';
import type { PythonAssets, PythonMessage } from './python';
import { countSteps } from './steps';

const harnessFolder = '/opt';

/** Pyodide's types leave out its emscripten module, and do not describe its snapshots. */
type Pyodide = PyodideAPI & { _module: { HEAP32: Int32Array }; makeMemorySnapshot: () => Uint8Array };

interface Harness {
  progress: PyBuffer;
  serve: (steps: () => number, resetWatchdog: (seconds: number) => void) => (request: Uint8Array) => string;
}

const post = (message: PythonMessage): void => postMessage(message);

/** Pyodide insists on downloading its interpreter and its library, so this intercepts both and supplies our copies. */
async function load({ interpreter, library, snapshot }: PythonAssets): Promise<Pyodide> {
  const realFetch = fetch;
  self.fetch = () => Promise.resolve(new Response(library));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(interpreter, imports);
    instance.catch(reportError); // Pyodide ignores this failure, and would wait for ever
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

async function start(assets: PythonAssets): Promise<void> {
  const makeRoomFor = limitMemory();
  const pyodide = await load(assets);
  for (const [path, text] of Object.entries(assets.harness)) {
    pyodide.FS.mkdirTree(`${harnessFolder}/${path}`.replace(/\/[^/]*$/, ''));
    pyodide.FS.writeFile(`${harnessFolder}/${path}`, text);
  }
  pyodide.runPython('import importlib; importlib.invalidate_caches(); import mastermind_harness.page');
  const snapshot = assets.snapshot ? undefined : pyodide.makeMemorySnapshot();

  const harness = pyodide.pyimport('mastermind_harness.page') as Harness;
  const progress = harness.progress.getBuffer('i32').data.byteOffset / 4;
  const call = (): number => pyodide._module.HEAP32[progress] ?? 0;
  let allowed = 0;
  const sendHeartbeat = (seconds = allowed): void =>
    post({ kind: 'alive', seconds: (allowed = seconds), call: call() });
  const steps = countSteps(sendHeartbeat);
  const answer = harness.serve(steps.seconds, sendHeartbeat);
  limitFiles(pyodide);
  pyodide.setInterruptBuffer(steps.interruptBuffer);
  onmessage = ({ data }: MessageEvent<Uint8Array>) => {
    makeRoomFor(data);
    try {
      post({ kind: 'answer', line: answer(data) });
    } catch {
      post({ kind: 'dead', call: call() });
    }
  };
  post({ kind: 'ready', ...(snapshot && { snapshot }) });
}

// Pyodide logs a pupil's crash to the console, where it would look like an error of the page.
console.error = console.warn = () => undefined;
onmessage = ({ data }: MessageEvent<PythonAssets>) => void start(data).catch(reportError);
