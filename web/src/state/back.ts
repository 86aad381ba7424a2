// While a dialog is open, the history has a spare entry for the same address, so that Back only closes the dialog.
// Taking that entry out again would race with whatever the dialog leads to. It stays, and Back passes over it.

import { isObject } from './storage';

const isOnSpare = (): boolean => isObject(history.state) && history.state.spareFor === location.hash;
const spareAddress = (): string | null => (isOnSpare() ? location.hash : null);

/** The address of the spare entry that the page is on, if it is on one. */
let spare: string | null = null;

export function followHistory(): void {
  spare = spareAddress();
  addEventListener('popstate', () => {
    const hasLeftSpare = spare === location.hash && !isOnSpare();
    spare = spareAddress();
    // Only the document knows at once that a dialog has closed: its event comes later.
    const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
    if (dialog) dialog.close();
    else if (hasLeftSpare && isObject(history.state) && history.state.hasSpare) history.back();
  });
}

/** Has Back close the dialog that has just opened. */
export function catchBack(): void {
  if (!isOnSpare()) {
    history.replaceState({ hasSpare: true }, '');
    history.pushState({ spareFor: location.hash }, '');
  }
  spare = location.hash;
}
