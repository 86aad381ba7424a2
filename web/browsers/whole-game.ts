import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { pagePath } from '../chromium';
import { recordedFaults, recordFaults, see } from './watch';
import type { Browser } from './webdriver';

/** These selectors use ARIA attributes, so that they survive a change of the page's looks. */
const board = 'ol[aria-label="Board"]';
const announcements = '[aria-live]';

export async function playWholeGame(browser: Browser): Promise<void> {
  const firstRow = /Row 1: 5,? 5,? 6,? 6\W+0 well placed, 0 misplaced/;
  const secondRow = /Row 2: 1,? 1,? 2,? 3\W+0 well placed, 3 misplaced/;

  await browser.open(`${pathToFileURL(pagePath).href}#classic-42`);
  await browser.run(recordFaults);
  await see(browser, board, /hidden/);
  await browser.type('5566\n');
  await see(browser, board, firstRow);

  for (const hint of [/\(row 1\)|Row 1/, /256 codes are possible/, /Try \D*1\D*1\D*2\D*3/]) {
    await browser.type('?');
    await see(browser, announcements, hint);
  }
  await browser.type('1123\n');
  await see(browser, board, secondRow);
  assert.deepEqual(await browser.run(recordedFaults), []);

  await browser.reload();
  assert.equal(await browser.run(recordedFaults), null, 'the page was not loaded afresh');
  await browser.run(recordFaults);
  await see(browser, board, firstRow);
  await see(browser, board, secondRow);
  await browser.type('2211\n');
  await see(browser, announcements, /You found 2211 in 3 guesses/);
  assert.deepEqual(await browser.run(recordedFaults), []);
}
