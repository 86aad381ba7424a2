import type { Page } from '@playwright/test';
import { lettersGame, winLetters } from '../letters-game';
import { expectAccessible } from './accessible';
import { expect, slowLoop, test, type Classroom } from './classroom';
import { pasteOver } from './keys';

const screen = (page: Page) => page.locator('.screen');
const ending = (page: Page) => page.locator('.ending');
const field = (page: Page) => page.locator('.console input');
const shown = async (page: Page) => (await page.locator('.screen > div').allTextContents()).join('\n');
const expectShown = (page: Page, text: string | RegExp) =>
  typeof text === 'string' ? expect.poll(() => shown(page)).toBe(text) : expect.poll(() => shown(page)).toMatch(text);
const asked = (page: Page) => expect(page.locator('.screen.asking')).toBeVisible();

/** On a busy machine, starting the console's Python beside the grader's may outlast the usual wait. */
const started = (page: Page) => expect(page.locator('.console-head')).not.toContainText('Python', { timeout: 180_000 });

async function run({ editor, page }: Classroom, code: string) {
  await pasteOver(editor, code);
  await page.keyboard.press('Control+Shift+Enter');
  await started(page);
}

/** Types wherever the focus is, which must be the input line. */
async function answer(page: Page, ...lines: string[]) {
  for (const line of lines) {
    await asked(page);
    await page.keyboard.type(`${line}\n`);
  }
}

async function win(page: Page) {
  await asked(page);
  return winLetters(async (guess) => {
    await page.keyboard.type(`${guess}\n`);
    await expectShown(page, new RegExp(`${guess}\\n\\d{5}\\n(Guess: |Won!\\n)$`));
    return (await shown(page)).match(/\d{5}/g)?.at(-1) ?? '';
  });
}

test('a pupil wins their own game twice in a row, against two secrets', async ({ classroom, page }) => {
  await classroom.open();
  await pasteOver(classroom.editor, lettersGame);
  await classroom.click('Run');
  await started(page);
  await asked(page);
  await expectAccessible(classroom, 'a game');
  await expect(field(page)).toHaveAccessibleDescription('Guess:');
  const first = await win(page);
  await expect(ending(page)).toHaveText('The program has ended.');
  await expect(page.locator('main > [role=status]')).toHaveText(/^22222\s+Won!\s+The program has ended\.$/);
  await expect(ending(page)).toBeFocused();

  await classroom.click('Run again');
  await expectShown(page, 'Guess: ');
  const second = await win(page);
  await expect(ending(page)).toHaveText('The program has ended.');
  await classroom.click('Run again');
  expect(new Set([first, second, await win(page)]).size).toBeGreaterThan(1);
});

test('an error is explained, and leads to its line even after an edit', async ({ classroom, page }) => {
  await classroom.open();
  await run(classroom, 'print("never")\nif True\n    pass\n');
  await expect(ending(page)).toContainText("Nothing was run, because of a syntax error: expected ':'");
  await expectShown(page, '');

  await run(classroom, 'def peg(code):\n    return code[5]\n\nprint(peg(input("Code? ")))\n');
  await answer(page, 'ABC');
  await expect(ending(page)).toContainText('IndexError: string index out of range');
  await expect(ending(page).getByRole('button')).toHaveText([/^Line 2 return code/, /^Called from line 4 print/]);
  await expectAccessible(classroom, 'an error');
  await classroom.click('Français');
  await expect(ending(page)).toContainText('Une erreur a arrêté le programme');
  await classroom.editor.press('Control+Home');
  await page.keyboard.type('# new\n');
  await classroom.click('Ligne 3 return code[5]');
  await page.keyboard.type('here');
  await expect(page.locator('.cm-line').nth(2)).toHaveText('    herereturn code[5]');
});

test('the console says what it cannot show, and why nothing shows', async ({ classroom, page }) => {
  await classroom.open();
  await classroom.click('Run');
  await started(page);
  await expect(ending(page)).toContainText('A def only defines a function.');
  for (const [code, words] of [
    ['from turtle import *\nprint("text")\nforward(10)', /shows only text.*Line 3/],
    ['import tkinter as tk\nclass App(tk.Tk): pass\nApp()', /shows only text.*Line 3/],
    ['import colorama', /does not have the module colorama/],
    ['import threading\nthreading.Timer(1, print).start()', /cannot start threads/],
    ['input("Guess", 1)', /input takes a single text/],
    ['def f(): f()\nf()', /calls itself without end/],
    ['heap = []\nwhile True: heap.append(bytes(10 ** 7))', /too much memory/],
  ] as const) {
    await run(classroom, code);
    await expect(ending(page)).toHaveText(words);
  }
});

test('an endless loop that nobody stops is ended, and its line is shown', async ({ classroom, page }) => {
  await classroom.open();
  await run(classroom, 'print("before")\nwhile True: pass');
  await expect(ending(page)).toHaveText(/ran for too long.*Line 2 while True/, { timeout: 180_000 });
  await expectShown(page, 'before\n');
});

test('an endless loop shows its output and stops, and Check works meanwhile', async ({ classroom, page }) => {
  await classroom.open();
  await run(classroom, `print("before")\n${slowLoop}`);
  await expectShown(page, 'before\n');
  await expect(page.locator('.console')).toContainText('still running');
  await pasteOver(classroom.editor, lettersGame);
  await expect(page.locator('.console')).toContainText('You have changed the code');
  await classroom.click('Check');
  await expect(page.locator('.finding', { hasText: 'code_aleatoire' }).first().locator('.badge')).toHaveClass(/right/);
  await classroom.click('Stop');
  await expect(ending(page)).toHaveText('You stopped the program.');
  await expectShown(page, 'before\n');

  await run(classroom, 'n = 0\nwhile True:\n    n += 1\n    print(n)');
  await expect(ending(page)).toContainText('printed too much');
  await expect(screen(page)).toContainText('Earlier lines are no longer shown.');
  const numbers = (await shown(page)).trim().split('\n').map(Number);
  expect(numbers.filter((number, i) => number !== (numbers[0] ?? 0) + i)).toEqual([]);

  await run(classroom, 'while True: print("x", end="")');
  await expect(screen(page)).toContainText('xxx');
  await page.keyboard.press('Control+c');
  await expect(ending(page)).toBeVisible();

  await pasteOver(classroom.editor, lettersGame);
  await classroom.click('Check');
  await classroom.click('Run');
  await win(page);
  await expect(page.locator('.outcome h2')).toBeVisible();
});

test('pauses are made once, and the screen obeys a terminal’s controls', async ({ classroom, page }) => {
  await classroom.open();
  await run(classroom, 'import time\nprint("now")\ntime.sleep(1000)\nprint("later")');
  await expectShown(page, 'now\n');
  await classroom.click('Stop');
  await expectShown(page, 'now\n');

  await run(
    classroom,
    String.raw`import os, time, getpass
secret = getpass.getpass("Secret: ")
print("gone")
os.system("cls" if os.name == "nt" else "clear")
for letter in "\033[1;31mred\033[0m\a\033[?25l <b>\n":
    print(letter, end="", flush=True)
    time.sleep(0.01)
print("count 3\rcount 2\b1")
input("Hide: ")
print("\033[F\033[K" + secret)
input()`,
  );
  await answer(page, '1234');
  await expectShown(page, 'red <b>\ncount 1\nHide: ');
  await expect(screen(page).getByText('red')).toHaveCSS('color', 'rgb(255, 107, 99)');
  await answer(page, 'me');
  await expectShown(page, 'red <b>\ncount 1\n1234\n');
});

test('a run outlasts a change of tab, exercise or language, but not a reload', async ({ classroom, page }) => {
  await classroom.open();
  await run(classroom, 'while True: print(len(input("> ")))');
  await answer(page, 'one');
  await page.keyboard.type('ha');
  await page.getByRole('link', { name: 'Teacher' }).click();
  await page.getByRole('link', { name: 'Pupil' }).click();
  await page.getByRole('radio').last().check();
  await expect(screen(page)).toHaveCount(0);
  await page.getByRole('radio').first().check();
  await classroom.click('Français');
  await screen(page).click();
  await page.keyboard.press('End');
  await answer(page, 'lf');
  await expectShown(page, '> one\n3\n> half\n4\n> ');
  await page.reload();
  await expect(classroom.editor).toContainText('while True');
  await expect(screen(page)).toHaveCount(0);
});

test.describe('on a dark 360 px phone, in French', () => {
  test.use({ colorScheme: 'dark', viewport: { width: 360, height: 420 }, locale: 'fr-FR', hasTouch: true });

  test('the input line stays in sight, and takes whatever is typed or pasted', async ({ classroom, page, context }) => {
    await classroom.open();
    await pasteOver(classroom.editor, 'while True:\n    print("\\n" * 20 + "> ", end="")\n    print([input()])');
    await page.getByRole('button', { name: 'Exécuter' }).tap();
    await started(page);
    const asTyped = { autocapitalize: /off|none/, autocorrect: 'off', spellcheck: 'false' };
    for (const [name, value] of Object.entries(asTyped)) await expect(field(page)).toHaveAttribute(name, value);
    await answer(page, '', ' bleu  é ');
    const device = await context.newCDPSession(page);
    await device.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
    await device.send('Input.insertText', { text: 'ê' });
    await page.getByRole('button', { name: 'Entrée' }).tap();
    await expect(field(page)).toBeFocused();
    await pasteOver(field(page), 'a\r\nb\nc');
    await expect(field(page)).toHaveValue('c');
    await expect
      .poll(async () => (await shown(page)).match(/\[.*\]/g))
      .toEqual(["['']", "[' bleu  é ']", "['ê']", "['a']", "['b']"]);
    await expect(field(page)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.screen > div').last()).toBeInViewport();
    await expectAccessible(classroom, 'the console');
  });
});
