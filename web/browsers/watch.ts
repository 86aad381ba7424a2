// Helpers that wait for text in a page, and that record its errors.

import assert from 'node:assert/strict';
import { eventually, type Browser } from './webdriver';

const textsIn = (selector: string): string =>
  Array.from(document.querySelectorAll(selector), (element) => element.textContent).join('\n');

/** Waits until the text of the elements that `selector` finds, joined by newlines, matches `words`. */
export const see = (browser: Browser, selector: string, words: RegExp): Promise<void> =>
  eventually(async () => assert.match(await browser.run(textsIn, selector), words));

export function recordFaults(): void {
  const faults: string[] = [];
  Object.assign(window, { faults });
  addEventListener('error', (event) => faults.push(event.message));
  addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)));
  addEventListener('securitypolicyviolation', (event) => faults.push(event.violatedDirective));
}

export const recordedFaults = (): unknown => (window as { faults?: string[] }).faults;
