// The page's implementation of src/classroom/python/python.hpp. Each Python is a new worker, which no other pupil has
// used.

export interface PythonAssets {
  interpreter: WebAssembly.Module;
  /** The standard library's zip. */
  library: ArrayBuffer;
  /** The harness's files, by their paths. */
  harness: Record<string, string>;
  /**
   * The memory of a Python that has only imported the harness. A worker that gets none starts afresh, and sends one.
   */
  snapshot?: Uint8Array;
}

export type PythonMessage =
  | { kind: 'ready'; snapshot?: Uint8Array }
  | { kind: 'answer'; line: string }
  /** A heartbeat. If none follows for far longer than `seconds`, Python is stuck where the harness cannot stop it. */
  | { kind: 'alive'; seconds: number; call: number }
  | { kind: 'dead'; call: number };

/**
 * How long Python may go without a heartbeat. A single step, such as `9 ** 9 ** 9`, can only be timed by the wall
 * clock, so it is given far longer than the limit of a whole call.
 */
const stuckSeconds = (allowed: number): number => (allowed === 0 ? 0 : 5 + 3 * allowed);
const firstStartSeconds = 60;
const laterStartSeconds = 4;

/** Firefox may collect a worker that nothing refers to, even one that is starting. */
const workers = new Set<Worker>();

export type Answer = { line: string } | { ranOutOfTime: boolean; call: number };

export class Python {
  /** Rejects if Python cannot start. The first one to start gives a snapshot. */
  readonly started: Promise<Uint8Array | undefined>;
  private readonly worker: Worker;
  /** Concludes the latest request, so that its timers stop. */
  private abandon: (() => void) | undefined;

  constructor(address: string, assets: PythonAssets) {
    this.worker = new Worker(address, { type: 'module' });
    workers.add(this.worker);
    this.started = new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }: MessageEvent<PythonMessage>) => {
        if (data.kind === 'ready') resolve(data.snapshot);
      };
      this.worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
    });
    this.worker.postMessage(assets);
  }

  ask(request: Uint8Array<ArrayBuffer>, mostSeconds: number): Promise<Answer> {
    return new Promise((resolve) => {
      let call = 0;
      const conclude = (answer: Answer): void => {
        clearTimeout(lastResort);
        clearTimeout(silence);
        this.worker.onmessage = null;
        resolve(answer);
      };
      const giveUp = (): void => conclude({ ranOutOfTime: true, call });
      this.abandon = giveUp;
      const lastResort = setTimeout(giveUp, mostSeconds * 1000);
      let silence: typeof lastResort | undefined;
      this.worker.onmessage = ({ data }: MessageEvent<PythonMessage | null>) => {
        if (data?.kind === 'alive') {
          call = data.call;
          clearTimeout(silence);
          silence = setTimeout(giveUp, stuckSeconds(data.seconds) * 1000);
        } else if (data?.kind === 'answer' && typeof data.line === 'string') {
          conclude({ line: data.line });
        } else {
          conclude({ ranOutOfTime: false, call: data?.kind === 'dead' ? data.call : call });
        }
      };
      this.worker.postMessage(request, [request.buffer]);
    });
  }

  end(): void {
    this.abandon?.();
    this.worker.terminate();
    workers.delete(this.worker);
  }
}

/**
 * Waits for a Python to start, and replaces it if it is late: in Firefox, a worker now and then never finishes
 * starting. Each replacement gets twice as long, in case the computer is only slow.
 */
async function running(python: Python, seconds: number, replace: () => Python): Promise<Python> {
  const isLate = new Promise<boolean>((resolve) => setTimeout(resolve, seconds * 1000, true));
  if (!(await Promise.race([isLate, python.started.then(() => false)]))) return python;
  python.end();
  return running(replace(), 2 * seconds, replace);
}

/**
 * Returns a function that hands out a started Python. The first Python takes seconds to start, and the others only a
 * moment, since they start from a copy of its memory. One is always started ahead of need.
 */
export async function startPythonPool(source: string, assets: PythonAssets): Promise<() => Promise<Python>> {
  const address = `data:text/javascript;charset=utf-8,${source.replace(/[%#\t\r\n]/g, encodeURIComponent)}`;
  const first = await running(new Python(address, assets), firstStartSeconds, () => new Python(address, assets));
  const snapshot = await first.started;
  const start = (): Python => new Python(address, { ...assets, ...(snapshot && { snapshot }) });
  let spare = first;
  const take = async (): Promise<Python> => {
    const python = await running(spare, laterStartSeconds, start);
    spare = start();
    return python;
  };
  // Callers take turns, or one that was cancelled while it waited would get the same Python as the next.
  let latest: Promise<Python> | undefined;
  return () => (latest = latest ? latest.then(take) : take());
}
