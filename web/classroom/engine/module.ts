// The other side of apps/wasm/classroom.cpp.

import { Inflate } from 'fflate';
import type { Limits, Python } from '../python/python';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  reserve: (length: number) => number;
  receive: () => void;
  drop: (pathLength: number) => void;
  read_script: (pathLength: number) => void;
  list_harness: () => void;
  list_rules: () => void;
  pause_space: () => number;
  // Binaryen's Asyncify adds these, so that the C++ can wait for Python: it leaves its calls, and later re-enters them.
  asyncify_start_unwind: (space: number) => void;
  asyncify_stop_unwind: () => void;
  asyncify_start_rewind: (space: number) => void;
  asyncify_stop_rewind: () => void;
}

export interface Host {
  send: (line: string) => void;
  /** Gives the content of a download, ahead of the line that names it. */
  sendBytes: (content: Uint8Array<ArrayBuffer>) => void;
  startPython: () => Promise<Python>;
}

/** The engine's entry points, which reply through `Host.send`. None may be called while `receive` is under way. */
export interface Engine {
  listHarness: () => void;
  listRules: () => void;
  drop: (path: string, content: ArrayBuffer) => void;
  readScript: (path: string, content: ArrayBuffer) => void;
  /** Aborting `cancellation` ends the pupil's code, and the request is then refused. */
  receive: (request: string, cancellation: AbortSignal) => Promise<void>;
}

/** These must match `Outcome` in apps/wasm/classroom.cpp. */
const outcomes = { answered: 0, crashed: 1, ranOutOfTime: 2, cancelled: 3 };

/** Resolves as `work` does, or with undefined as soon as the signal aborts. */
function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const abort = (): void => resolve(undefined);
    signal?.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/** Feeds fflate a piece at a time, since it would otherwise work through the whole of a zip bomb. */
function inflate(data: Uint8Array, mostBytes: number): Uint8Array {
  const pieceBytes = 2 ** 14;
  const output = new Uint8Array(mostBytes);
  let length = 0;
  const stream = new Inflate((piece) => {
    const kept = piece.subarray(0, mostBytes - length);
    output.set(kept, length);
    length += kept.length;
  });
  try {
    for (let at = 0; at < data.length && length < mostBytes; at += pieceBytes) {
      stream.push(data.subarray(at, at + pieceBytes), at + pieceBytes >= data.length);
    }
  } catch {
    // The data is damaged, which the C++ finds by its checksum.
  }
  return output.subarray(0, length);
}

export async function startEngine(code: WebAssembly.Module, { send, sendBytes, startPython }: Host): Promise<Engine> {
  // Addresses come as signed numbers. The memory's buffer is replaced whenever it grows.
  const bytes = (address: number, length: number): Uint8Array =>
    new Uint8Array(wasm.memory.buffer, address >>> 0, length);
  const read = (address: number, length: number): string =>
    new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes(address, length));
  /** Copies a text, then some bytes, into the C++'s input buffer. Returns the length of the text in bytes. */
  const write = (text: string, content: Uint8Array = new Uint8Array()): number => {
    const encoded = new TextEncoder().encode(text);
    const length = encoded.length + content.byteLength;
    const space = bytes(wasm.reserve(length), length);
    space.set(encoded);
    space.set(content, encoded.length);
    return encoded.length;
  };

  const pythons = new Map<number, Promise<Python>>();
  let cancellation: AbortSignal | undefined;
  async function askPython(id: number, request: Uint8Array<ArrayBuffer>, limits: Limits): Promise<number> {
    if (cancellation?.aborted) return outcomes.cancelled;
    const starting = pythons.get(id) ?? startPython();
    pythons.set(id, starting);
    const python = await unlessAborted(starting, cancellation);
    const answer = python && (await unlessAborted(python.ask(request, limits), cancellation));
    if (!answer) return outcomes.cancelled;
    if ('line' in answer) write('', answer.line);
    else write(String(answer.call));
    return 'line' in answer ? outcomes.answered : answer.ranOutOfTime ? outcomes.ranOutOfTime : outcomes.crashed;
  }

  let awaited: Promise<number> | undefined;
  let outcome: number | undefined;
  const unavailable = (): never => {
    throw new Error('The grader failed.');
  };
  const instance = await WebAssembly.instantiate(code, {
    host: {
      send: (address: number, length: number) => send(read(address, length)),
      send_bytes: (address: number, length: number) => sendBytes(bytes(address, length).slice()),
      random: () => crypto.getRandomValues(new Uint32Array(1))[0],
      // Asyncify calls this twice for each request to Python: to pause the C++, and then to resume it with the outcome.
      ask_python: (id: number, address: number, length: number, seconds: number, lastResortSeconds: number) => {
        if (awaited) {
          awaited = undefined;
          wasm.asyncify_stop_rewind();
        } else {
          awaited = askPython(id, bytes(address, length).slice(), { seconds, lastResortSeconds });
          wasm.asyncify_start_unwind(pauseSpace);
        }
        return outcome;
      },
      end_python: (id: number) => {
        pythons.get(id)?.then((python) => python.end(), reportError);
        pythons.delete(id);
      },
      inflate: (address: number, length: number, most: number) => write('', inflate(bytes(address, length), most)),
      compose: (address: number, length: number) => write(read(address, length).normalize('NFC')),
    },
    env: { emscripten_notify_memory_growth: () => undefined },
    // The C library asks for these, but uses them only to abort.
    wasi_snapshot_preview1: new Proxy({}, { get: () => unavailable }),
  });
  const wasm = instance.exports as unknown as Exports;
  wasm._initialize();
  const pauseSpace = wasm.pause_space();

  return {
    listHarness: wasm.list_harness,
    listRules: wasm.list_rules,
    drop: (path, content) => wasm.drop(write(path, new Uint8Array(content))),
    readScript: (path, content) => wasm.read_script(write(path, new Uint8Array(content))),
    async receive(request, signal) {
      cancellation = signal;
      write(request);
      wasm.receive();
      while (awaited) {
        wasm.asyncify_stop_unwind();
        outcome = await awaited;
        wasm.asyncify_start_rewind(pauseSpace);
        wasm.receive();
      }
    },
  };
}
