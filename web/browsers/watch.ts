// What the tests see of a page.

import assert from 'node:assert/strict';
import { eventually, type Browser } from './webdriver';

const textsIn = (selector: string): string =>
  Array.from(document.querySelectorAll(selector), (element) => element.textContent).join('\n');

/** Waits until the elements of a selector hold these words, each element on its own line. */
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
