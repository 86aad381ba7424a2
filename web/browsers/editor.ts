import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { classroomPath } from '../chromium';
import { recordedFaults, recordFaults, see } from './watch';
import type { Browser } from './webdriver';

const [backspace, tab, escape] = ['\uE003', '\uE004', '\uE00C'];

const typed = `def code_aleatoire():
from random import choice
tiré = ""
for _ in range(5):
tiré += choice("ABCDEFGH")
${backspace}return tiré`;

const indented = `def code_aleatoire():
    from random import choice
    tiré = ""
    for _ in range(5):
        tiré += choice("ABCDEFGH")
    return tiré`;

export async function typeAndCheck(browser: Browser): Promise<void> {
  await browser.open(pathToFileURL(classroomPath).href);
  await browser.run(recordFaults);
  await see(browser, '.cm-line', /def test_code/);
  await browser.run((editor) => document.querySelector<HTMLElement>(editor)?.focus(), '.cm-content');
  await browser.selectAll();
  await browser.type(typed);
  await see(browser, '.cm-line', new RegExp(`^${indented.replace(/[()+]/g, '\\$&')}$`));
  await browser.type(`${escape}${tab}\n`);
  await see(browser, '.finding:has(.right) code', /^code_aleatoire$/);
  assert.deepEqual(await browser.run(recordedFaults), []);
}
