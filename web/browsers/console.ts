import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { classroomPath } from '../chromium';
import { lettersGame, winLetters } from '../letters-game';
import { recordedFaults, recordFaults, see } from './watch';
import type { Browser } from './webdriver';

const lines = '.screen > div';
const click = (selector: string): void => document.querySelector<HTMLElement>(selector)?.click();

async function run(browser: Browser, code: string): Promise<void> {
  await browser.run((editor) => document.querySelector<HTMLElement>(editor)?.focus(), '.cm-content');
  await browser.selectAll();
  await browser.run((text) => {
    const clipboardData = { getData: () => text };
    document.activeElement?.dispatchEvent(Object.assign(new Event('paste', { bubbles: true }), { clipboardData }));
  }, code);
  await browser.run(click, 'button.run');
}

export async function playInConsole(browser: Browser): Promise<void> {
  await browser.open(pathToFileURL(classroomPath).href);
  await browser.run(recordFaults);
  await see(browser, '.cm-line', /def test_code/);
  await run(browser, 'print(input("Name? ") * 2)\nwhile True: pass');
  await browser.type('Zoé\n');
  await see(browser, lines, /^Name\? Zoé\nZoéZoé\n$/);
  await browser.run(click, '.console-head button');
  await see(browser, '.ending', /You stopped/);

  for (let game = 0; game < 2; game++) {
    await run(browser, lettersGame);
    await see(browser, lines, /^Guess: $/);
    await winLetters(async (guess) => {
      await browser.type(`${guess}\n`);
      await see(browser, lines, new RegExp(`${guess}\\n\\d{5}\\n(Guess: |Won!\\n)$`));
      return browser
        .run(() => document.querySelector('.screen > :nth-last-child(2 of div)')?.textContent ?? '')
        .then((before) => (before === 'Won!' ? '22222' : before));
    });
    await see(browser, '.ending', /has ended/);
  }

  await run(browser, 'def f():\n    f()\nf()');
  await see(browser, '.ending', /calls itself without end.*Line 2/);
  assert.deepEqual(await browser.run(recordedFaults), []);
}
