// While a dialog is open, the history has a spare entry for the same address, so that Back only closes the dialog.
// Taking that entry out again would race with whatever the dialog leads to. It stays, and Back passes over it.

import { isObject } from './storage';

const isOnSpare = (): boolean => isObject(history.state) && history.state.spareFor === location.hash;
const spareAddress = (): string | null => (isOnSpare() ? location.hash : null);

/** The address of the spare entry that the page is on, if it is on one. */
let spare: string | null = null;
let closeDialog: (() => void) | null = null;

export function followHistory(): void {
  spare = spareAddress();
  addEventListener('popstate', () => {
    const hasLeftSpare = spare === location.hash && !isOnSpare();
    spare = spareAddress();
    if (closeDialog) closeDialog();
    else if (hasLeftSpare && isObject(history.state) && history.state.hasSpare) history.back();
  });
}

/** Has Back call `close`, until the function that it returns is called. */
export function catchBack(close: () => void): () => void {
  if (!isOnSpare()) {
    history.replaceState({ hasSpare: true }, '');
    history.pushState({ spareFor: location.hash }, '');
  }
  spare = location.hash;
  closeDialog = close;
  return () => {
    if (closeDialog === close) closeDialog = null;
  };
}
