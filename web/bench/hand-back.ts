// Measures a teacher's walk from Moodle's zip to the two uploads, an entry, and the reopening of a saved class.
// bench/web runs this.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { classroomPath, launchOptions } from '../chromium';
import { moodleSheet, moodleZip } from '../moodle';
import { classes, classOf, classSize } from './classes';
import { printTable, report } from './table';

const repeats = 5;
/** What a person is allowed for their part, since a script takes no time to find a file or a button. */
const secondsFor = { file: 8, button: 3, key: 1 };

const browser = await chromium.launch(launchOptions);

async function opened(): Promise<Page> {
  const page = await browser.newPage({ locale: 'en-GB' });
  page.setDefaultTimeout(600_000);
  await page.goto(`${pathToFileURL(classroomPath).href}#teacher`);
  return page;
}

async function choose(page: Page, button: string, name: string, buffer: Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText(button).click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function download(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return readFileSync(await file.path());
}

/** The milliseconds from the next event of this type until an element has this text, as the page itself sees them. */
async function timeUntil(page: Page, act: () => Promise<void>, ...awaited: [string, string, string]): Promise<number> {
  await page.evaluate(([type, selector, text]) => {
    const time = new Promise((resolve) => {
      let start = NaN;
      addEventListener(type, () => (start = performance.now()), { capture: true, once: true });
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)?.textContent.startsWith(text)) return;
        observer.disconnect();
        resolve(performance.now() - start);
      }).observe(document, { childList: true, characterData: true, subtree: true });
    });
    Object.assign(window, { time });
  }, awaited);
  await act();
  return page.evaluate<number>('window.time');
}

// This class has games to play. One pupil in five has a program that does not run, and so must be checked.
const work = classOf(classes.letters ?? []);
for (const files of Object.values(work).filter((_, i) => i % 5 === 4)) {
  for (const [name, code] of Object.entries(files)) files[name] = `${code}print("Bravo"\n`;
}
const start = performance.now();
const page = await opened();
await choose(page, 'Choose the zip or files', 'class.zip', moodleZip(work));
await page.locator('.class-table').waitFor();
let keys = 0;
const press = (key: string): Promise<void> => (keys++, page.keyboard.press(key));
for (let left = await page.locator('.class-table .doubt').count(); left > 0; left--) {
  await press('n');
  await page.locator('.files').waitFor();
  for (let doubts = await page.locator('.doubt.open').count(); doubts > 0; doubts--) await press('v');
  await page.getByText(`· ${left - 1} left to check`).waitFor();
}
await press('n');
await choose(page, "Choose Moodle's worksheet", 'sheet.csv', moodleSheet(Object.keys(work)));
await download(page, 'Download the filled worksheet');
await download(page, 'Download the reports');
const seconds = (performance.now() - start) / 1000;
const [files, buttons] = [2, 2];
const allowed = files * secondsFor.file + buttons * secondsFor.button + keys * secondsFor.key;
report(`${classSize} pupils from opening the page to the two uploads, by a script`, [seconds], 's', 60, 1);
report(
  `the same, with ${allowed} s for ${files} files, ${buttons} buttons and ${keys} keys`,
  [seconds + allowed],
  's',
  120,
);

await page.locator('.class-table button').first().click();
const entries: number[] = [];
for (let mark = 3; mark < 3 + repeats; mark++) {
  await page.getByLabel('Final mark').fill(String(mark));
  entries.push(await timeUntil(page, () => page.keyboard.press('Enter'), 'keydown', '.review-bar b', String(mark)));
}
report('from entering a mark to seeing it', entries, 'ms', 200);

const saved = await download(page, 'Save the class');
const reopenings: number[] = [];
for (let i = 0; i < repeats; i++) {
  const fresh = await opened();
  const open = (): Promise<void> => choose(fresh, 'Choose the zip or files', 'class.mmclass', saved);
  reopenings.push(await timeUntil(fresh, open, 'change', '.class-table', ''));
  await fresh.close();
}
report(`reopening the saved class of ${Math.round(saved.length / 1000)} kB, in a new page`, reopenings, 'ms', 2000);

await browser.close();
printTable();
