import type { Page } from '@playwright/test';
import { expect, test } from './classroom';
import { retype } from './keys';

const lines = (page: Page) => page.locator('.cm-line').allTextContents();

test('a function is typed key by key, with a reload half way, and passes', async ({ classroom, page }) => {
  await classroom.open();
  await page.getByRole('radio').nth(1).check();
  await retype(classroom.editor, 'def gagnant(p, s):\nfor a, b in zpi\b\bip(p, s):\nif a != b:\nreturn False');
  await page.reload();
  await classroom.editor.press('Control+End');
  await page.keyboard.press('Enter');
  for (const key of ['Backspace', 'Shift+Tab', 'Shift+Tab', 'Tab']) await page.keyboard.press(key);
  await page.keyboard.type('return True');
  expect(await lines(page)).toEqual([
    'def gagnant(p, s):',
    '    for a, b in zip(p, s):',
    '        if a != b:',
    '            return False',
    '    return True',
  ]);
  await page.keyboard.press('Control+Enter');
  await expect(page.locator('.finding', { hasText: 'gagnant' }).locator('.badge')).toHaveClass(/right/);
});

test('the editor takes what a French keyboard or a phone sends', async ({ classroom, page, context }) => {
  await classroom.open();
  const asTyped = { autocapitalize: 'off', autocorrect: 'off', spellcheck: 'false' };
  for (const [name, value] of Object.entries(asTyped)) await expect(classroom.editor).toHaveAttribute(name, value);

  const device = await context.newCDPSession(page);
  const press = async (key: string, code: string, text = key) => {
    await device.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text });
    await device.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
  };
  const compose = async (drafts: string[], text: string) => {
    for (const draft of drafts) {
      const end = draft.length;
      await device.send('Input.imeSetComposition', { text: draft, selectionStart: end, selectionEnd: end });
    }
    await device.send('Input.insertText', { text });
  };
  await retype(classroom.editor, 'if x:\n');
  await press('é', 'Digit2');
  await press('Dead', 'BracketLeft', '');
  await compose(['^'], 'ê');
  await page.keyboard.type(' = ');
  await press('[', 'Digit5');
  await compose(['m', 'mo', 'mot'], 'mot'); // a phone composes each word
  await press(']', 'Minus');
  await page.keyboard.type('\nelse:\npass');
  expect(await lines(page)).toEqual(['if x:', '    éê = [mot]', 'else:', '    pass']);

  await press('\u00a0', 'Space');
  await expect(page.locator('.cm-specialChar')).toBeVisible();
});

test('the editor indents alike on a computer that keeps stalling', async ({ classroom, page }) => {
  await classroom.open();
  await page.evaluate(() => {
    let time = Date.now();
    Date.now = () => (time += 25);
  });
  await retype(classroom.editor, 'if x:\na = 1\nelse:\npass');
  expect(await lines(page)).toEqual(['if x:', '    a = 1', 'else:', '    pass']);
});

test('the keyboard leaves the editor, and presses buttons with Enter or Space', async ({ classroom, page }) => {
  const check = page.getByRole('button', { name: 'Check', exact: true });
  const stale = page.getByText('You have made changes since this check.');
  await classroom.open();
  for (const [i, key] of ['Enter', 'Space'].entries()) {
    await retype(classroom.editor, `x = ${i}\n`);
    await expect(stale).toHaveCount(i);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    await expect(check).toBeFocused();
    await page.keyboard.press(key);
    await expect(stale).toBeHidden();
    await expect(page.locator('.outcome h2')).toBeVisible();
  }

  page.on('filechooser', () => undefined); // Playwright takes a moment to start catching them
  await page.getByRole('link', { name: 'Teacher' }).press('Enter');
  await expect(page.locator('.drop-zone')).toBeVisible();
  for (const key of ['Enter', 'Space']) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('.primary').press(key)]);
    expect(chooser.isMultiple()).toBe(true);
  }
});

test("the teacher's changes are typed key by key", async ({ classroom, page }) => {
  await classroom.open();
  await page.getByRole('radio').nth(1).check();
  await retype(classroom.editor, 'def a_gagne(p, s):\nreturn p != s');
  await page.getByText('My teacher changed the exercise').click();
  await retype(page.getByLabel('Your own colours'), 'or, argent, bronze,, \b\b jade, rubis, ébène\n');
  await retype(page.getByLabel('Other name for gagnant'), 'a \b_gagne \n');
  await page.reload();
  await classroom.click('Check');
  await expect(page.getByLabel('Your own colours')).toHaveValue('or, argent, bronze, jade, rubis, ébène');
  await expect(page.locator('.facts')).toContainText(/a_gagne\(\[['"]or['"], /);
});
