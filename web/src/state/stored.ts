// Whatever the player has begun is kept in one of these classes, never in a component. It then survives a reload and a
// change of view, and is the same in every tab.

import { signal, untracked, type Signal } from '@preact/signals';
import { isText, listOf, shaped, Slot, type Check, type SlotName } from './storage';

/** A value that is read and written through `value`, as a signal is. */
export interface Cell<Data> {
  value: Data;
}

/** A signal that is kept in storage, and follows what other tabs write there. */
export class Stored<Data> implements Cell<Data> {
  private readonly slot;
  private loaded: Signal<Data> | undefined;

  constructor(
    name: SlotName,
    check: Check<Data>,
    private readonly blank: Data,
  ) {
    this.slot = new Slot(name, check);
  }

  /** The signal is loaded on first use, so that importing a module that declares a Stored has no side effect. */
  private get latest(): Signal<Data> {
    if (!this.loaded) {
      this.loaded = signal(untracked(() => this.read()));
      this.slot.onChangeElsewhere((data) => (this.latest.value = data));
    }
    return this.loaded;
  }

  get value(): Data {
    return this.latest.value;
  }

  set value(data: Data) {
    const { latest } = this; // loading first detects a later release's entry, which must not be overwritten
    this.slot.write(data);
    latest.value = data;
  }

  /** Reads from storage, not from the signal, which is stale in a tab that was asleep while others wrote. */
  read(): Data {
    return this.slot.read() ?? this.blank;
  }

  update(change: (latest: Data) => Data): void {
    this.value = change(this.read());
  }

  /**
   * Sets the entry aside as damaged, and resets the value. Use it for data that has the right shape but that the engine
   * refuses.
   */
  setAside(): void {
    this.slot.setAside();
    this.value = this.blank;
  }
}

const ownersKept = 50;

/**
 * Stores one value for each owner, which is a key that names a game, a puzzle or a view. The value is there again when
 * the player comes back to that owner.
 */
export class StoredByOwner<Data> {
  /** The owners' values, with the most recently written first. */
  private readonly entries;

  constructor(name: SlotName, check: Check<Data>) {
    this.entries = new Stored(name, listOf(shaped<{ owner: string; data: Data }>({ owner: isText, data: check })), []);
  }

  /** The cell of one owner. It holds `blank` until it is written, and writing `blank` removes the entry. */
  of<Blank = Data>(owner: string, blank: Blank): Cell<Data | Blank> {
    const { entries } = this;
    return {
      get value() {
        return entries.value.find((entry) => entry.owner === owner)?.data ?? blank;
      },
      set value(data) {
        const own = data === blank ? [] : [{ owner, data: data as Data }];
        entries.update((all) => [...own, ...all.filter((entry) => entry.owner !== owner)].slice(0, ownersKept));
      },
    };
  }
}
