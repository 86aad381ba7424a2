// Measures how soon the pupil's console answers a typed line. bench/web runs this.

import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { classroomPath, launchOptions } from '../chromium';
import { lettersGame } from '../letters-game';
import { printTable, report } from './table';

const games = 3;
const lines = 40;

/** Runs in the page. Its promise gives the time from the next Enter to the frame that shows the next prompt. */
function timeNextLine(): void {
  const screen = document.querySelector('.screen') as HTMLElement;
  const rows = screen.children.length;
  let pressed = 0;
  addEventListener('keydown', (event) => (pressed = event.timeStamp), { once: true });
  const latency = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (screen.children.length < rows + 2) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - pressed));
    }).observe(screen, { childList: true });
  });
  Object.assign(window, { latency });
}

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ locale: 'en-GB' });
await page.goto(pathToFileURL(classroomPath).href);
await page.locator('.cm-content').fill(lettersGame);

const [all, last] = [[], []] as [number[], number[]];
for (let game = 0; game < games; game++) {
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.locator('.screen.asking').waitFor({ timeout: 120_000 });
  for (let line = 0; line < lines; line++) {
    await page.keyboard.type('ABCDZ', { delay: 20 }); // no secret has a Z
    await page.evaluate(timeNextLine);
    await page.keyboard.press('Enter');
    all.push(await page.evaluate<number>('window.latency'));
  }
  last.push(all.at(-1) ?? NaN);
}
report('from Enter to the answer in the console, any line', all, 'ms', 100);
report(`from Enter to the answer in the console, line ${lines}`, last, 'ms', 100);

await browser.close();
printTable();
