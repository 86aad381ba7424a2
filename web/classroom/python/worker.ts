// The worker of one Python, for one pupil's file at a time. Its address is a data: URL, so it has no origin and no
// storage. It inherits the page's content policy, which forbids any network request. It runs
// src/classroom/harness/page.py.

import { loadPyodide } from 'pyodide';
import type { PyBuffer } from 'pyodide/ffi';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { info } from 'pyodide/pyodide-lock.json';
import { limitFiles, limitMemory } from './limits';
import type { PythonAssets, PythonMessage } from './python';
import { remember, watchImports, type Pyodide } from './renewal';
import { countSteps } from './steps';

const harnessFolder = '/opt';

interface Harness {
  shared: PyBuffer;
  serve: () => number;
}

/** The functions of Python's C interface that pass a request and its reply. Objects are addresses. */
interface Interpreter {
  PyBytes_FromStringAndSize: (text: 0, length: number) => number;
  PyBytes_AsString: (bytes: number) => number;
  PyBytes_Size: (bytes: number) => number;
  PyObject_CallOneArg: (callable: number, argument: number) => number;
  Py_DecRef: (object: number) => void;
}

const post = (message: PythonMessage): void => postMessage(message);
let python: Interpreter;
/** False until the first request has been answered, since that one runs only the harness. */
let isWatched = false;

function reportTrace(): void {
  if (isWatched) post({ kind: 'traced' });
  isWatched = false;
}

/** Pyodide insists on downloading its interpreter and its library, so this intercepts both and supplies our copies. */
async function load({ interpreter, library, snapshot }: PythonAssets): Promise<Pyodide> {
  const realFetch = fetch;
  self.fetch = () => Promise.resolve(new Response(library));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    watchImports(imports ?? {}, reportTrace);
    const instance = WebAssembly.instantiate(interpreter, imports);
    instance.catch(reportError); // Pyodide ignores this failure, and would wait for ever
    python = (await instance).exports as unknown as Interpreter;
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
  if (snapshot) structuredClone(null, { transfer: [snapshot.buffer] }); // frees it, though Pyodide still refers to it
  return pyodide as Pyodide;
}

function callWithBytes({ _module }: Pyodide, callable: number, bytes: Uint8Array): Uint8Array {
  const checked = (address: number): number => {
    if (address === 0) throw new Error('Python raised an exception.');
    return address >>> 0;
  };
  const argument = checked(python.PyBytes_FromStringAndSize(0, bytes.length));
  _module.HEAPU8.set(bytes, checked(python.PyBytes_AsString(argument)));
  const result = checked(python.PyObject_CallOneArg(callable, argument));
  const start = checked(python.PyBytes_AsString(result));
  const copy = _module.HEAPU8.slice(start, start + python.PyBytes_Size(result));
  python.Py_DecRef(argument);
  python.Py_DecRef(result);
  return copy;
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
  const answer = harness.serve();
  // Each shared number has 64 bits, the low 32 first.
  const first = harness.shared.getBuffer('i32').data.byteOffset / 4;
  const [callAt, timeAt, hopelessAt] = [first, first + 2, first + 4];
  const call = (): number => pyodide._module.HEAPU32[callAt] ?? 0;
  const steps = countSteps(
    (microseconds) => {
      const memory = pyodide._module.HEAPU32;
      memory[timeAt] = microseconds;
      memory[timeAt + 1] = microseconds / 2 ** 32;
      if (memory[hopelessAt]) post({ kind: 'hopeless', call: call() });
      memory[hopelessAt] = 0;
    },
    () => post({ kind: 'alive', call: call() }),
  );
  const resetFileLimit = limitFiles(pyodide);
  pyodide.setInterruptBuffer(steps.interruptBuffer);
  const restore = remember(pyodide);
  let isNew = true;
  const renew = (): PythonMessage => {
    [isNew, isWatched] = [true, false];
    steps.reset();
    resetFileLimit();
    return { kind: restore() ? 'ready' : 'traced' };
  };
  const reply = (request: Uint8Array): PythonMessage => {
    if (isNew) makeRoomFor(request);
    const line = callWithBytes(pyodide, answer, request);
    if (isNew) [isNew, isWatched] = [false, true];
    return { kind: 'answer', line };
  };
  onmessage = ({ data }: MessageEvent<Uint8Array | 'renew'>) => {
    try {
      post(data === 'renew' ? renew() : reply(data));
    } catch {
      post({ kind: 'dead', call: call() });
    }
  };
  post({ kind: 'ready', ...(snapshot && { snapshot }) });
}

// Pyodide logs a pupil's crash to the console, where it would look like an error of the page.
console.error = console.warn = () => undefined;
onmessage = ({ data }: MessageEvent<PythonAssets>) => void start(data).catch(reportError);
