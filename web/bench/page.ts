// Measures the game page: its size, start-up, hints, review and longest freeze. bench/web runs this.

import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { launchOptions, pagePath } from '../chromium';
import { printTable, report } from './table';

const address = pathToFileURL(pagePath).href;
const starts = 11;
const gamesPerPreset = 8;

/** Plausible first guesses for each preset. No stored strategy opens with them, so each hint needs a search. */
const openings: Record<string, string[]> = {
  classic: ['1234', '3556', '6142'],
  letters: ['abbbc', 'dcaae', 'fffgb'],
  colors: ['rrrv', 'jovr', 'blebleoj'],
  super: ['12345', '56678', '81337'],
  bulls: ['0123', '3456', '7082'],
};

/**
 * Runs in the page before its own script, and records when the board becomes playable and the longest task after that.
 */
function watch(): void {
  const marks = Object.assign(window, { playableAt: 0, longestTask: 0 });
  new MutationObserver(() => {
    if (marks.playableAt === 0 && document.querySelector('.tray')) {
      requestAnimationFrame(() => setTimeout(() => (marks.playableAt ||= performance.now())));
    }
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) {
      if (marks.playableAt > 0 && task.startTime > marks.playableAt) {
        marks.longestTask = Math.max(marks.longestTask, task.duration);
      }
    }
  }).observe({ type: 'longtask' });
}

/**
 * Clicks `button`, and returns the milliseconds until the text under the selector `watched` changes. It fails after 30
 * seconds.
 */
function timeChange(page: Page, button: string, watched: string): Promise<number> {
  return page.evaluate(
    ({ button, watched }) =>
      new Promise<number>((resolve, reject) => {
        const text = (): string => [...document.querySelectorAll(watched)].map((found) => found.textContent).join();
        const [before, start] = [text(), performance.now()];
        new MutationObserver(() => {
          if (text() !== before) resolve(performance.now() - start);
        }).observe(document.body, { childList: true, characterData: true, subtree: true });
        setTimeout(reject, 30_000, new Error(`${watched} does not follow a click on ${button}`));
        document.querySelector<HTMLElement>(button)?.click();
      }),
    { button, watched },
  );
}

const timeHint = (page: Page): Promise<number> => timeChange(page, '[aria-label=Hint]', '.hints');

const browser = await chromium.launch(launchOptions);

/** Opens the page in a new profile, so that nothing is cached or warm, and waits until it is playable. */
async function opened(ending: string): Promise<Page> {
  const page = await browser.newPage({ locale: 'en-GB' });
  await page.addInitScript(watch);
  await page.goto(address + ending);
  await page.waitForFunction(() => (window as { playableAt?: number }).playableAt, null, { polling: 200 });
  return page;
}

report('size', [statSync(pagePath).size / 1000], 'kB', 1500);

await (await opened('')).close(); // a first opening warms up the browser, and is not measured
const startTimes = [];
for (let i = 0; i < starts; i++) {
  const page = await opened('');
  startTimes.push(await page.evaluate<number>('window.playableAt'));
  await page.close();
}
report('from opening to a drawn board', startTimes, 'ms', 500);

/** Pastes rows into the assistant, and returns the milliseconds from the click on Apply until the advice is shown. */
async function timeAdvice(page: Page, rows: string[]): Promise<number> {
  await page.getByRole('button', { name: 'Paste rows' }).click();
  await page.locator('textarea').fill(rows.join('\n'));
  return timeChange(page, 'dialog .primary', '.line.played');
}

const longestTasks = [];
const adviceTimes = [];
for (const [preset, guesses] of Object.entries(openings)) {
  const hintTimes = [];
  for (let seed = 1; seed <= gamesPerPreset; seed++) {
    const page = await opened(`#${preset}-${seed}`);
    for (const [row, guess] of guesses.entries()) {
      await page.keyboard.type(`${guess}\n`);
      await page.locator('.line.played').nth(row).waitFor();
      if (await page.locator('.ending').count()) break;
      const steps = [];
      while ((await page.locator('.note.hint button').count()) === 0) steps.push(await timeHint(page));
      hintTimes.push(Math.max(...steps));
    }
    const answers = await page.locator('.played .answer-text').allInnerTexts();
    await page.getByRole('link', { name: 'Assistant' }).click();
    await page.getByRole('button', { name: 'Rules' }).click();
    await page.getByRole('radio').nth(Object.keys(openings).indexOf(preset)).check();
    await page.getByRole('button', { name: 'Apply' }).click();
    const rows = answers.map((answer, row) => `${guesses[row] ?? ''}=${answer.replace('\n', ', ')}`);
    for (const count of [1, 2, 0]) adviceTimes.push(await timeAdvice(page, rows.slice(0, count)));
    longestTasks.push(await page.evaluate<number>('window.longestTask'));
    await page.close();
  }
  report(`a turn's slowest hint, ${preset}`, hintTimes, 'ms', 500);
}
report("the assistant's advice, all presets", adviceTimes, 'ms', 500);
report("a game's longest freeze (0 is under 50 ms)", longestTasks, 'ms', 200);

const reviewTimes = [];
for (let seed = 1; seed <= gamesPerPreset; seed++) {
  const page = await opened(`#letters-${seed}`);
  for (const [row, guess] of (openings.letters ?? []).entries()) {
    await page.keyboard.type(`${guess}\n`);
    await page.locator('.line.played').nth(row).waitFor();
  }
  await page.getByRole('button', { name: 'Give up' }).click();
  await page.locator('dialog').getByRole('button', { name: 'Give up' }).click();
  await page.getByRole('link', { name: 'Review' }).waitFor();
  const start = performance.now();
  await page.getByRole('link', { name: 'Review' }).click();
  await page.locator('.moves li').first().waitFor();
  reviewTimes.push(performance.now() - start);
  await page.close();
}
report('a review, letters', reviewTimes, 'ms', 2000);

await browser.close();
printTable();
