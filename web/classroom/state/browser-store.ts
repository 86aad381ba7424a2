// The one class that the browser keeps, if the teacher asked for that. It is too large for local storage, so it is in
// IndexedDB. Each write leaves a new stamp, and a tab may only replace the stamp that it knows, so that no tab
// overwrites what another has kept.

import type { Copy } from './class';

type Kept = Copy & { stamp: number };

const [database, store, key] = ['mastermind.class', 'kept', 'class'];

let knownStamp: number | undefined;
let otherTabs: BroadcastChannel | undefined;

/** Hands the kept class to `use` inside a transaction, and resolves with what it returns once that is on the disk. */
function withKept<Value>(use: (kept: Kept | undefined, objects: IDBObjectStore) => Value): Promise<Value> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error('The storage failed.'));
    const opening = indexedDB.open(database, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store);
    opening.onerror = fail;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(store, 'readwrite');
      const reading = transaction.objectStore(store).get(key);
      transaction.onabort = fail;
      reading.onsuccess = () => {
        try {
          const value = use(reading.result as Kept | undefined, transaction.objectStore(store));
          transaction.oncomplete = () => resolve(value);
        } catch {
          fail();
        }
      };
      opening.result.close(); // which waits for the transaction
    };
  });
}

export async function readKept(): Promise<Copy | undefined> {
  const kept = await withKept((found) => found);
  knownStamp = kept?.stamp;
  return kept;
}

/** Keeps a class or, given null, erases it. Returns false, with nothing changed, if another tab's class is there. */
export async function writeKept(copy: Copy | null): Promise<boolean> {
  const stamp = Math.random();
  const isWritten = await withKept((kept, objects) => {
    if (kept && kept.stamp !== knownStamp) return false;
    if (copy) objects.put({ ...copy, stamp }, key);
    else objects.delete(key);
    return true;
  });
  if (isWritten) {
    knownStamp = stamp;
    otherTabs?.postMessage(null);
  }
  return isWritten;
}

export function onKeptElsewhere(follow: () => void): void {
  try {
    otherTabs = new BroadcastChannel(database);
    otherTabs.onmessage = follow;
  } catch {
    // A browser that blocks storage may refuse the channel too, and then no tab can keep anything.
  }
}
