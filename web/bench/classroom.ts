// Measures the classroom page: its size, its start, a pupil's check and the marking of a class. bench/web runs this.

import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { classroomPath, launchOptions } from '../chromium';
import { fixture, moodleZip } from '../moodle';
import { printTable, report } from './table';

const starts = 5;
const classSize = 30;

/** The files of each class. A third are right; the others make the usual mistakes. */
const classes = {
  letters: ['right/letters_two_passes.py', 'wrong/one_pass.py', 'wrong/marks_order.py'],
  colors: ['right/colors_each_copy.py', 'wrong/prints.py', 'wrong/other_count.py'],
  classic: ['right/classic_tuples_and_lists.py', 'wrong/counted_twice.py', 'wrong/solver_slips.py'],
};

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
async function opened(ending: string): Promise<Page> {
  const page = await browser.newPage({ locale: 'en-GB' });
  await page.addInitScript(watch);
  await page.goto(pathToFileURL(classroomPath).href + ending);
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

for (const [exercise, files] of Object.entries(classes)) {
  const work = Array.from(
    { length: classSize },
    (_, i) => [`Pupil ${i + 1}`, { 'mastermind.py': fixture(files[i % files.length] ?? '') }] as const,
  );
  const page = await opened('#teacher');
  const zip = { name: 'class.zip', mimeType: 'application/zip', buffer: moodleZip(Object.fromEntries(work)) };
  await page.locator('input[type=file]').first().setInputFiles(zip);
  const time = (await timeOf(page, '.class-table')) - (await timeOf(page, '.working'));
  report(`${classSize} pupils from zip to marks, ${exercise}`, [time / 1000], 's', 60);
  await page.close();
}

await browser.close();
printTable();
