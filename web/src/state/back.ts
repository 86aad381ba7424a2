// While a dialog is open, the browser's history has a spare entry with the same address, so that Back only closes the
// dialog. Removing that entry when the dialog closes would race with any navigation that the dialog starts. So the
// entry stays, and a later Back skips it.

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
    // This asks the document which dialog is open, because a dialog's `close` event arrives some time after it has
    // closed.
    const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
    if (dialog) dialog.close();
    else if (hasLeftSpare && isObject(history.state) && history.state.hasSpare) history.back();
  });
}

/** Makes the browser's Back button close the dialog that has just opened. */
export function catchBack(): void {
  if (!isOnSpare()) {
    history.replaceState({ hasSpare: true }, '');
    history.pushState({ spareFor: location.hash }, '');
  }
  spare = location.hash;
}
