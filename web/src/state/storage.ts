import type { Sentence } from '../engine/protocol';
import { sentence } from '../messages';
import { notify } from './notices';

const version = 1;

export type Check<Value> = (value: unknown) => value is Value;

export const isText = (value: unknown): value is string => typeof value === 'string';
export const isFlag = (value: unknown): value is boolean => typeof value === 'boolean';
export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const oneOf =
  <const Value>(...allowed: Value[]): Check<Value> =>
  (value): value is Value =>
    allowed.includes(value as Value);
export const orNull =
  <Value>(check: Check<Value>): Check<Value | null> =>
  (value) =>
    value === null || check(value);
export const optional =
  <Value>(check: Check<Value>): Check<Value | undefined> =>
  (value) =>
    value === undefined || check(value);
export const listOf =
  <Item>(check: Check<Item>): Check<Item[]> =>
  (value) =>
    Array.isArray(value) && value.every(check);
export const mapOf =
  <Item>(check: Check<Item>): Check<Record<string, Item>> =>
  (value): value is Record<string, Item> =>
    isObject(value) && Object.values(value).every(check);
export const shaped =
  <Shape>(checks: { [Name in keyof Shape]: Check<Shape[Name]> }): Check<Shape> =>
  (value): value is Shape =>
    isObject(value) && Object.entries<Check<unknown>>(checks).every(([name, check]) => check(value[name]));

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

type Topic =
  'settings' | 'game' | 'statistics' | 'assistant' | 'puzzle' | 'scoring' | 'review' | 'drafts' | 'classroom';
/**
 * The name of a storage entry. A topic may have several entries, so that it can store more without changing the shape
 * of one that has been released.
 */
export type SlotName = Topic | `${Topic}-${string}`;

/**
 * One entry of local storage, held as `{version, data}`. If the entry is damaged or from a later release, or storage is
 * blocked, the page tells the player and keeps its data in memory.
 */
export class Slot<Data> {
  private readonly key: string;
  private inMemory: Data | undefined;
  private isDetached = false;

  constructor(
    private readonly name: SlotName,
    private readonly check: Check<Data>,
  ) {
    this.key = `mastermind.${name}`;
  }

  /** Reads the entry from storage each time, since another tab may have written to it. */
  read(): Data | undefined {
    const text = this.withStorage((storage) => storage.getItem(this.key));
    if (!text) return this.inMemory;
    const entry = parsed(text);
    if (isObject(entry) && entry.version === version && this.check(entry.data)) return entry.data;
    if (isObject(entry) && isCount(entry.version) && entry.version > version) {
      this.isDetached = true;
      notify(sentence('web.storage.newer', { what: this.title() }));
    } else {
      this.setAside();
    }
    return this.inMemory;
  }

  write(data: Data): void {
    this.inMemory = data;
    this.withStorage((storage) => {
      storage.setItem(this.key, JSON.stringify({ version, data }));
    });
  }

  /** Calls `follow` with whatever another tab writes. */
  onChangeElsewhere(follow: (data: Data) => void): void {
    const catchUp = (): void => {
      const data = this.read();
      if (data !== undefined) follow(data);
    };
    addEventListener('storage', ({ key, newValue }) => {
      if (key === this.key && newValue) catchUp();
    });
    // A page that Back or Forward restores from the browser's cache has missed any storage events in the meantime.
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) catchUp();
    });
  }

  /** Moves a damaged entry to another key, where it can still be mended by hand. */
  setAside(): void {
    notify(sentence('web.storage.damaged', { what: this.title() }));
    this.withStorage((storage) => {
      storage.setItem(`${this.key}.damaged`, storage.getItem(this.key) ?? '');
      storage.removeItem(this.key);
    });
  }

  private title(): Sentence {
    return sentence(`web.storage.of.${this.name.replace(/-.*/, '')}`);
  }

  private withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      if (!this.isDetached) return use(localStorage);
    } catch {
      this.isDetached = true;
      notify(sentence('web.storage.blocked'));
    }
    return undefined;
  }
}
