// Whatever the player has begun lives in one of these, never in a component: it then outlasts a reload and a change of
// view, and every tab shows the same.

import { signal, untracked, type Signal } from '@preact/signals';
import { isText, listOf, shaped, Slot, type Check, type SlotName } from './storage';

/** Read and written as a signal is. */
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

  /** The storage is left alone until the first use, so that a module can declare one of these and do nothing. */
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
    const { latest } = this; // reading first finds an entry that must not be overwritten
    this.slot.write(data);
    latest.value = data;
  }

  /** From the storage itself, since a tab that was asleep has not heard what the others wrote. */
  read(): Data {
    return this.slot.read() ?? this.blank;
  }

  update(change: (latest: Data) => Data): void {
    this.value = change(this.read());
  }

  /** For data of the right shape that the engine refuses. */
  setAside(): void {
    this.slot.setAside();
    this.value = this.blank;
  }
}

const ownersKept = 50;

/** A stored value for each owner, such as a game or a puzzle, which finds it again when the player comes back to it. */
export class StoredByOwner<Data> {
  /** The last one written comes first. */
  private readonly entries;

  constructor(name: SlotName, check: Check<Data>) {
    this.entries = new Stored(name, listOf(shaped<{ owner: string; data: Data }>({ owner: isText, data: check })), []);
  }

  /** It holds `blank` until it is written. */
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
