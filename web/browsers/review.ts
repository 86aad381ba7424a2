import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { classroomPath } from '../chromium';
import { recordedFaults, recordFaults, see } from './watch';
import type { Browser } from './webdriver';

const tab = '\uE004';

function dropAsAda(code: string): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([code], 'Ada.py'));
  dispatchEvent(new DragEvent('drop', { dataTransfer }));
}

export async function reviewAndKeep(browser: Browser): Promise<void> {
  await browser.open(`${pathToFileURL(classroomPath).href}#teacher`);
  await browser.run(recordFaults);
  await see(browser, '.drop-zone h2', /Drop/);
  await browser.run(dropAsAda, 'def get_pegs(a, b):\n    return 4, 0\n');
  await see(browser, '.class-table .doubt', /to check/);
  await browser.run((box) => document.querySelector<HTMLElement>(box)?.click(), '.saving input');
  await browser.type('n');
  await see(browser, '.faulty code', /return 4, 0/);
  await browser.type(`m2,5${tab}Non, à revoir`);
  await see(browser, '.saving > p', /Kept/);
  assert.deepEqual(await browser.run(recordedFaults), []);
  await browser.reload();
  await see(browser, '.review-bar b', /^2\.5$/);
  assert.equal(await browser.run(() => document.querySelector('textarea')?.value), 'Non, à revoir');
}
