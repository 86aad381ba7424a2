import { signal } from '@preact/signals';
import { sentence } from '../messages';
import type { Requests, OtherRules, Reply, Sentence } from './protocol';

/** The bundled source of worker.ts. build-game.ts fills it in. */
declare const WORKER_SOURCE: string;

/** A request that the engine refused, with its reason. */
export class Refusal extends Error {
  constructor(
    readonly words: Sentence,
    readonly otherRules: OtherRules[] = [],
  ) {
    super(words.en);
  }
}

export class Cancelled extends Error {}

/** The progress of the current request, once it has run long enough to show a progress bar. Null otherwise. */
export const longWork = signal<{ fraction?: number } | null>(null);
const longWorkDelayMs = 250;

/** The requests that await a reply, oldest first. The engine replies in the order of the requests. */
const waiting: { resolve: (reply: unknown) => void; reject: (reason: Error) => void }[] = [];
let worker: Worker | undefined;
let workerAddress: string | undefined;
let stoppedWorkers = 0;
let lastSave: string | undefined;
let timer: number | undefined;

function watchWork(): void {
  clearTimeout(timer);
  if (waiting.length === 0) longWork.value = null;
  else timer = window.setTimeout(() => (longWork.value = {}), longWorkDelayMs);
}

function receive({ data }: MessageEvent<string>): void {
  const reply = JSON.parse(data) as Reply;
  if ('progress' in reply) {
    if (longWork.value) longWork.value = { fraction: reply.progress };
    return;
  }
  const request = waiting.shift();
  watchWork();
  if (reply.ok) request?.resolve(reply);
  else request?.reject(new Refusal(reply.error, reply.other_rules));
}

function stop(reason: Error): void {
  worker?.terminate();
  worker = undefined;
  stoppedWorkers++;
  for (const request of waiting.splice(0)) request.reject(reason);
  watchWork();
}

function startedWorker(): Worker {
  if (worker) return worker;
  workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
  worker = new Worker(workerAddress);
  // The engine's bytes are in an element of their own, so that the scripts load faster.
  worker.postMessage(document.getElementById('engine')?.textContent);
  worker.onmessage = receive;
  worker.onerror = (event) => {
    event.preventDefault();
    stop(new Refusal(sentence('web.engine_failed')));
  };
  // A failure of this load can be ignored: whatever stops it also stops the next request, whose caller is told.
  if (lastSave !== undefined) ask('load', { save: lastSave }).catch(() => undefined);
  return worker;
}

/** Sends a request to the engine, and resolves to its reply. Rejects with a Refusal, or with Cancelled. */
export function ask<Type extends keyof Requests>(type: Type, fields: Requests[Type][0]): Promise<Requests[Type][1]> {
  return new Promise((resolve, reject) => {
    startedWorker().postMessage(JSON.stringify({ type, progress: true, ...fields }));
    waiting.push({ resolve: resolve as (reply: unknown) => void, reject });
    if (waiting.length === 1) watchWork();
  });
}

/** Saves the engine's game, and keeps the save for any worker that replaces this one. */
export async function saveGame(): Promise<string> {
  lastSave = (await ask('save', {})).save;
  return lastSave;
}

/** A number that changes whenever the worker is replaced. A new worker gets the game back, but not the assistant. */
export const workerGeneration = (): number => stoppedWorkers;

/** Returns a function that runs jobs one after the other, so that the requests of two jobs never interleave. */
export function jobQueue(): <Result>(job: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => undefined);
    return result;
  };
}

export const isIdle = (): boolean => waiting.length === 0;

/**
 * Cancels the requests under way, if a progress bar is showing. A page opened from a file shares no memory with its
 * worker, so the only way to stop the worker is to replace it.
 */
export function cancelLongWork(): void {
  if (longWork.value) stop(new Cancelled());
}
