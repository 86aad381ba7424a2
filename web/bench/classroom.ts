// Measures the classroom page: its size, its start, a pupil's check and the marking of a class. bench/web runs this.

import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { classroomPath, launchOptions } from '../chromium';
import { fixture, moodleZip } from '../moodle';
import { classes, classOf, classSize } from './classes';
import { printTable, report } from './table';

const starts = 5;
const baseline = execFileSync('../bench/baseline', ['pages'], {
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
});

/** Runs in the page before its own script, and notes when each selector first matches. */
function watch(): void {
  const seen: Record<string, number> = {};
  Object.assign(window, { seen });
  new MutationObserver(() => {
    for (const selector of ['.cm-content', '[data-python=ready]', '.working', '.findings', '.class-table']) {
      if (document.querySelector(selector)) seen[selector] ??= performance.now();
    }
  }).observe(document, { childList: true, attributes: true, subtree: true });
}

async function timeOf(page: Page, selector: string): Promise<number> {
  // This polls by hand, since the page's content policy forbids the way that waitForFunction does it.
  const end = Date.now() + 600_000;
  while (Date.now() < end) {
    const time = await page.evaluate<number | undefined>(`window.seen['${selector}']`);
    if (time !== undefined) return time;
    await page.waitForTimeout(200);
  }
  throw new Error(`${selector} never showed.`);
}

const browser = await chromium.launch(launchOptions);

/** Opens the page in a new profile, so that nothing is cached or warm, and waits for Python. */
async function opened(ending: string, path = classroomPath): Promise<Page> {
  const page = await browser.newPage({ locale: 'en-GB' });
  await page.addInitScript(watch);
  await page.goto(pathToFileURL(path).href + ending);
  await timeOf(page, '[data-python=ready]');
  return page;
}

report('size', [statSync(classroomPath).size / 1000], 'kB', 12_000);

await (await opened('')).close(); // a first opening warms up the browser, and is not measured
const [usable, ready, checked] = [[], [], []] as [number[], number[], number[]];
for (let i = 0; i < starts; i++) {
  const page = await opened('');
  usable.push(await timeOf(page, '.cm-content'));
  ready.push(await timeOf(page, '[data-python=ready]'));
  await page.getByRole('radio').last().check();
  // A right scorer is the slowest, since it is tried on every case.
  await page.locator('.cm-content').fill(fixture('right/pupil-1/state.py'));
  await page.getByRole('button', { name: 'Check' }).click();
  checked.push((await timeOf(page, '.findings')) - (await timeOf(page, '.working')));
  await page.locator('.badge.right').first().waitFor();
  await page.close();
}
report('from opening to an editor', usable, 'ms', 1000);
report('from opening to Python ready', ready, 'ms', 6000);
report('checking a right get_pegs', checked, 'ms', 3000);

async function secondsToMark(buffer: Buffer, path: string): Promise<number> {
  const page = await opened('#teacher', path);
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'class.zip', mimeType: 'application/zip', buffer });
  const time = (await timeOf(page, '.class-table')) - (await timeOf(page, '.working'));
  await page.getByText(`Pupil ${classSize}`).first().waitFor();
  await page.close();
  return time / 1000;
}

for (const [title, works] of Object.entries(classes)) {
  const zip = moodleZip(classOf(works));
  const before = await secondsToMark(zip, `${baseline.trim()}/build/web/classroom.html`);
  const seconds = await secondsToMark(zip, classroomPath);
  report(`${classSize} pupils from zip to marks, ${title}`, [seconds], 's', 60, 1);
  report(`the same, beside the baseline's ${before.toFixed(1)} s`, [(100 * seconds) / before], '%', 50);
}

await browser.close();
printTable();
