// The page's answer to src/classroom/python/python.hpp: each Python is a new worker, which no other pupil has used.

import type { Materials, Tidings } from './messages';

/** A single step, such as `9 ** 9 ** 9`, can only be timed by the clock. So it gets far longer than a whole call. */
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

  constructor(address: string, materials: Materials) {
    this.worker = new Worker(address, { type: 'module' });
    workers.add(this.worker);
    this.started = new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }: MessageEvent<Tidings>) => {
        if (data.kind === 'ready') resolve(data.snapshot);
      };
      this.worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
    });
    this.worker.postMessage(materials);
  }

  ask(request: string, mostSeconds: number): Promise<Answer> {
    return new Promise((resolve) => {
      let call = 0;
      const conclude = (answer: Answer): void => {
        clearTimeout(lastResort);
        clearTimeout(silence);
        this.worker.onmessage = null;
        resolve(answer);
      };
      const giveUp = (): void => conclude({ ranOutOfTime: true, call });
      const lastResort = setTimeout(giveUp, mostSeconds * 1000);
      let silence: typeof lastResort | undefined;
      this.worker.onmessage = ({ data }: MessageEvent<Tidings | null>) => {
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
      this.worker.postMessage(request);
    });
  }

  end(): void {
    this.worker.terminate();
    workers.delete(this.worker);
  }
}

/** In Firefox, a worker now and then never finishes starting. Its replacement gets longer, in case it was only slow. */
async function running(python: Python, seconds: number, replace: () => Python): Promise<Python> {
  const isLate = new Promise<boolean>((resolve) => setTimeout(resolve, seconds * 1000, true));
  if (!(await Promise.race([isLate, python.started.then(() => false)]))) return python;
  python.end();
  return running(replace(), 2 * seconds, replace);
}

/**
 * Gives what hands out a started Python. The first takes seconds to start, and the others a moment, from a copy of its
 * memory. The next one always starts ahead of need.
 */
export async function supplyPythons(source: string, materials: Materials): Promise<() => Promise<Python>> {
  const address = `data:text/javascript;charset=utf-8,${source.replace(/[%#\t\r\n]/g, encodeURIComponent)}`;
  const first = await running(new Python(address, materials), firstStartSeconds, () => new Python(address, materials));
  const snapshot = await first.started;
  const start = (): Python => new Python(address, { ...materials, ...(snapshot && { snapshot }) });
  let spare = first;
  return async () => {
    const python = await running(spare, laterStartSeconds, start);
    spare = start();
    return python;
  };
}
