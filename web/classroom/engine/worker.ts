// The worker that runs the classroom's C++, and holds the class. Pupils' code runs in other workers, which it starts.

import { startPythonPool, type Python } from '../python/python';
import { startEngine, type Engine } from './module';

/** The code that the worker runs, each part gzipped and in base 64. A worker that only makes worksheets has no Python. */
export interface Packed {
  engine: string;
  python?: Record<'runner' | 'interpreter' | 'library', string>;
}

export interface LoadedFile {
  /** The path of an empty folder ends in `/`. */
  path: string;
  content: ArrayBuffer;
}

/** `line` is a request in JSON. `script` asks for a file's text, and 'rules' for the game's presets and limits. */
export type WorkerRequest = { line: string; files: LoadedFile[] } | { script: LoadedFile } | 'rules';

/** A line of JSON from the C++, the bytes that belong to its next line, or the outcome of starting Python. */
export type WorkerMessage = string | Uint8Array<ArrayBuffer> | { python: 'ready' | 'unavailable' };

const post = (message: WorkerMessage): void => postMessage(message);

function unpack(packed: string): Response {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip')));
}

const compile = async (packed: string): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await unpack(packed).arrayBuffer());

async function startPythons(packed: NonNullable<Packed['python']>, harness: string): Promise<() => Promise<Python>> {
  const [runner, interpreter, library] = await Promise.all([
    unpack(packed.runner).text(),
    compile(packed.interpreter),
    unpack(packed.library).arrayBuffer(),
  ]);
  return startPythonPool(runner, { interpreter, library, harness: JSON.parse(harness) as Record<string, string> });
}

async function start(packed: Packed): Promise<Engine> {
  let harness: string | undefined;
  const engine: Engine = await startEngine(await compile(packed.engine), {
    send: (line) => (harness === undefined ? void (harness = line) : post(line)),
    sendBytes: (content) => postMessage(content, { transfer: [content.buffer] }),
    startPython: async () => (await pool)?.() ?? Promise.reject(new Error('This worker has no Python.')),
  });
  engine.listHarness();
  const pool = packed.python && startPythons(packed.python, harness ?? '');
  pool?.then(
    () => post({ python: 'ready' }),
    () => post({ python: 'unavailable' }),
  );
  return engine;
}

async function handle(request: WorkerRequest, cancellation: AbortSignal, engine: Engine): Promise<Engine> {
  if (request === 'rules') {
    engine.listRules();
  } else if ('script' in request) {
    engine.readScript(request.script.path, request.script.content);
  } else {
    for (const { path, content } of request.files) engine.drop(path, content);
    await engine.receive(request.line, cancellation);
  }
  return engine;
}

let queue: Promise<Engine> | undefined;
let cancellation = new AbortController();

// The first message brings the code. Requests are then handled in turn, and 'cancel' applies to all that came before it.
onmessage = ({ data }: MessageEvent<Packed | WorkerRequest | 'cancel'>) => {
  if (data === 'cancel') {
    cancellation.abort();
    cancellation = new AbortController();
    return;
  }
  queue = queue ? queue.then(handle.bind(null, data as WorkerRequest, cancellation.signal)) : start(data as Packed);
  queue.catch(reportError); // a rejected promise would not reach the page, as an error does
};
