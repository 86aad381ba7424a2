// The page's side of the workers that run the classroom's engine.

import { signal, type Signal } from '@preact/signals';
import { Cancelled, Refusal } from '../../src/engine/client';
import type { Hello } from '../../src/engine/protocol';
import { sentence } from '../../src/messages';
import type { RunReply, RunRequest } from './console';
import type { Exchanges, Line, Worksheet } from './protocol';
import type { LoadedFile, Packed, WorkerMessage, WorkerRequest } from './worker';

/** worker.ts, bundled. build-classroom.ts defines it. */
declare const WORKER_SOURCE: string;

type PythonState = 'starting' | 'ready' | 'unavailable';

export const python = signal<PythonState>('starting');
export const consolePython = signal<PythonState>('starting');
/** The name of the function that is being checked, if any. */
export const step = signal('');
/** Counts the times that the grader's worker has failed. Each time, it forgets the class that it held. */
export const graderFailures = signal(0);

let workerAddress: string | undefined;

interface Waiting {
  resolve: (reply: unknown) => void;
  reject: (reason: Error) => void;
  isStoppable: boolean;
  bytes?: Uint8Array;
}

/** An engine in a worker, which starts with the first request. */
class EngineWorker {
  private worker: Worker | undefined;
  /** The requests that have no reply yet. The worker replies in order. */
  private readonly waiting: Waiting[] = [];

  /** A worker runs Python only if it is given a signal for that Python's state. */
  constructor(private readonly python?: Signal<PythonState>) {}

  /** Starts the worker ahead of its first request. */
  prepare(): Worker {
    return (this.worker ??= this.start());
  }

  /** Rejects with a Refusal, or with Cancelled. */
  request<Reply>(request: WorkerRequest, isStoppable = true): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.prepare().postMessage(request);
      this.waiting.push({ resolve: resolve as (reply: unknown) => void, reject, isStoppable });
    });
  }

  /** Rejects the stoppable requests at once, and has the worker end their Python. Their replies still come, unheeded. */
  interrupt(): void {
    this.worker?.postMessage('cancel');
    for (const { reject, isStoppable } of this.waiting) if (isStoppable) reject(new Cancelled());
  }

  terminate(reason: Error): void {
    this.worker?.terminate(); // which also ends the Pythons that it started
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private start(): Worker {
    const part = (id: string): string => document.getElementById(id)?.textContent ?? '';
    const packed: Packed = { engine: part('engine') };
    if (this.python) {
      packed.python = { runner: part('runner'), interpreter: part('interpreter'), library: part('library') };
      this.python.value = 'starting';
    }
    workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
    const worker = new Worker(workerAddress);
    worker.postMessage(packed);
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      const lacksPython = this.python?.value === 'unavailable';
      this.terminate(new Refusal(sentence(lacksPython ? 'classroom.cannot_start' : 'classroom.failed')));
      if (this.python !== python) return;
      step.value = '';
      graderFailures.value++;
    };
    return worker;
  }

  private receive(message: WorkerMessage): void {
    if (message instanceof Uint8Array) {
      if (this.waiting[0]) this.waiting[0].bytes = message;
      return;
    }
    if (typeof message !== 'string') {
      if (this.python) this.python.value = message.python;
      return;
    }
    const line = JSON.parse(message) as Line;
    if (this.python === python) step.value = 'step' in line ? line.step : '';
    if ('step' in line) return;
    const asked = this.waiting.shift();
    if (line.ok) asked?.resolve({ ...line, bytes: asked.bytes });
    else asked?.reject(new Refusal(line.error));
  }
}

// The workers are separate because each is stopped by itself. The grader holds the class and its marks, so it
// must survive; it spends its time waiting for Python, which can be stopped separately. Making a worksheet runs only
// C++, which a page opened from a file can stop only by ending the worker. A program in the console may run for
// long, and must neither hold up a check nor wait for one.
const grader = new EngineWorker(python);
const worksheetMaker = new EngineWorker();
const programRunner = new EngineWorker(consolePython);

/**
 * Sends the grader a request of src/classroom/engine.hpp, after dropping these files on it. Cancel stops only those
 * that run Python: any other is carried out regardless, so the page must hear of it.
 */
export const ask = <Action extends keyof Exchanges>(
  action: Action,
  fields: Exchanges[Action][0],
  files: LoadedFile[] = [],
): Promise<Exchanges[Action][1]> =>
  grader.request({ line: JSON.stringify({ do: action, ...fields }), files }, action === 'check' || action === 'grade');

export const askRules = (): Promise<Hello> => grader.request('rules');

export const readScript = async (script: LoadedFile): Promise<string> =>
  (await grader.request<{ code: string }>({ script })).code;

export const cancelGrading = (): void => grader.interrupt();

export const prepareConsole = (): void => void programRunner.prepare();

export const askConsole = (fields: RunRequest): Promise<RunReply> =>
  programRunner.request({ line: JSON.stringify({ do: 'run', ...fields }), files: [] });

export const interruptConsole = (): void => programRunner.interrupt();

export const makeWorksheet = (fields: Exchanges['worksheet'][0]): Promise<Worksheet> =>
  worksheetMaker.request({ line: JSON.stringify({ do: 'worksheet', ...fields }), files: [] });

export const cancelWorksheet = (): void => worksheetMaker.terminate(new Cancelled());
