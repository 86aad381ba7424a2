// The page's implementation of src/classroom/python/python.hpp. Each Python has a worker to itself, which is new or has
// been made new again by renewal.ts.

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
  | { kind: 'answer'; line: Uint8Array }
  /** The pupil's code is about to do something that cannot be undone, so nobody else may have this worker. */
  | { kind: 'traced' }
  /** `alive` is a heartbeat. If none follows for long, Python is stuck where the harness cannot stop it. */
  | { kind: 'alive' | 'hopeless' | 'dead'; call: number };

/**
 * How long Python may go without a heartbeat. A single step, such as `9 ** 9 ** 9`, can only be timed by the wall
 * clock, so it is given far longer than the limit of a whole call.
 */
const stuckSeconds = (allowed: number): number => 5 + 3 * allowed;
const firstStartSeconds = 60;
const laterStartSeconds = 4;

/** Firefox may collect a worker that nothing refers to, even one that is starting. */
const workers = new Set<Worker>();

export type Answer = { line: Uint8Array } | { ranOutOfTime: boolean; call: number };

export interface Limits {
  seconds: number;
  lastResortSeconds: number;
}

export interface Python {
  ask: (request: Uint8Array<ArrayBuffer>, limits: Limits) => Promise<Answer>;
  end: () => void;
}

class PythonWorker {
  /** Rejects if Python cannot start. The first one to start gives a snapshot. */
  readonly started: Promise<Uint8Array | undefined>;
  private readonly worker: Worker;
  private listener: ((message: PythonMessage | null) => void) | undefined;
  /** Concludes the request that is under way, so that its timers stop. */
  private abandon: (() => void) | undefined;
  /** This is kept here, since a pupil's code may have taken over the worker. It never becomes false again. */
  private isSpoilt = false;

  constructor(address: string, assets: PythonAssets) {
    this.worker = new Worker(address, { type: 'module' });
    workers.add(this.worker);
    this.worker.onmessage = ({ data }: MessageEvent<PythonMessage | null>) => {
      if (data?.kind === 'traced') this.isSpoilt = true;
      this.listener?.(data);
    };
    this.started = new Promise((resolve, reject) => {
      this.listener = (message) => message?.kind === 'ready' && resolve(message.snapshot);
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.isSpoilt = true;
        reject(new Error(event.message));
      };
    });
    this.worker.postMessage(assets);
  }

  ask(request: Uint8Array<ArrayBuffer>, { seconds, lastResortSeconds }: Limits): Promise<Answer> {
    return new Promise((resolve) => {
      let call = 0;
      const conclude = (answer: Answer): void => {
        clearTimeout(lastResort);
        clearTimeout(silence);
        this.listener = this.abandon = undefined;
        if (!('line' in answer)) this.isSpoilt = true;
        resolve(answer);
      };
      const giveUp = (): void => conclude({ ranOutOfTime: true, call });
      this.abandon = giveUp;
      const lastResort = setTimeout(giveUp, lastResortSeconds * 1000);
      let silence = setTimeout(giveUp, stuckSeconds(seconds) * 1000);
      this.listener = (message) => {
        if (message?.kind === 'alive') {
          call = message.call;
          clearTimeout(silence);
          silence = setTimeout(giveUp, stuckSeconds(seconds) * 1000);
        } else if (message?.kind === 'answer' && message.line instanceof Uint8Array) {
          conclude({ line: message.line });
        } else if (message?.kind !== 'traced') {
          conclude({
            ranOutOfTime: message?.kind === 'hopeless',
            call: message && 'call' in message ? message.call : call,
          });
        }
      };
      this.worker.postMessage(request, [request.buffer]);
    });
  }

  /** Makes the worker as good as new, and says whether it could. */
  renew(): Promise<boolean> {
    this.abandon?.();
    if (this.isSpoilt) return Promise.resolve(false);
    return new Promise((resolve) => {
      setTimeout(resolve, laterStartSeconds * 1000, false);
      this.listener = (message) => resolve(message?.kind === 'ready' && !this.isSpoilt);
      this.worker.postMessage('renew');
    });
  }

  terminate(): void {
    this.worker.terminate();
    workers.delete(this.worker);
  }
}

/**
 * Waits for a Python to start, and replaces it if it is late: in Firefox, a worker now and then never finishes
 * starting. Each replacement gets twice as long, in case the computer is only slow.
 */
async function running(python: PythonWorker, seconds: number, replace: () => PythonWorker): Promise<PythonWorker> {
  const isLate = new Promise<boolean>((resolve) => setTimeout(resolve, seconds * 1000, true));
  if (!(await Promise.race([isLate, python.started.then(() => false)]))) return python;
  python.terminate();
  return running(replace(), 2 * seconds, replace);
}

/**
 * Returns a function that hands out a started Python. The first Python takes seconds to start, and the others only a
 * moment, since they start from a copy of its memory. One is always kept ahead of need.
 */
export async function startPythonPool(source: string, assets: PythonAssets): Promise<() => Promise<Python>> {
  const address = `data:text/javascript;charset=utf-8,${source.replace(/[%#\t\r\n]/g, encodeURIComponent)}`;
  const startAfresh = (): PythonWorker => new PythonWorker(address, assets);
  const first = await running(startAfresh(), firstStartSeconds, startAfresh);
  const snapshot = await first.started;
  const start = (): PythonWorker => new PythonWorker(address, { ...assets, ...(snapshot && { snapshot }) });
  let spare = first;
  /** The worker that was last given back, if it could be renewed. */
  let renewed: Promise<PythonWorker | undefined> | undefined;
  const giveBack = (worker: PythonWorker): void => {
    void renewed?.then((older) => older?.terminate());
    renewed = worker.renew().then((isNew) => {
      if (!isNew) worker.terminate();
      return isNew ? worker : undefined;
    });
  };
  const take = async (): Promise<Python> => {
    const offered = renewed;
    renewed = undefined;
    let worker = await offered;
    if (!worker) {
      worker = await running(spare, laterStartSeconds, start);
      spare = start();
    }
    return { ask: worker.ask.bind(worker), end: giveBack.bind(null, worker) };
  };
  // Callers take turns, or one that was cancelled while it waited would get the same Python as the next.
  let latest: Promise<Python> | undefined;
  return () => (latest = latest ? latest.then(take) : take());
}
