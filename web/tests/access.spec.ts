import { readdirSync, readFileSync } from 'node:fs';
import { expect, secretOf, test } from './player';
import { expectAccessible } from './accessible';

const settings = {
  'a light desktop, in English': { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
  'a dark 360 px phone, in French': { colorScheme: 'dark', viewport: { width: 360, height: 740 }, locale: 'fr-FR' },
} as const;

for (const [name, options] of Object.entries(settings)) {
  test.describe(name, () => {
    test.use({ ...options, contextOptions: { reducedMotion: 'reduce' } });

    test('no view has an axe violation or scrolls sideways', async ({ player, page }) => {
      await player.open('#classic-p16-c26-1');
      await player.playRow('abcdefghijklmnop');
      await expectAccessible(player, 'the largest board');
      await player.open('#colors-nonsense');
      await player.page.evaluate(() => (location.hash = 'colors-1'));
      await expect(page.locator('.caption').first()).toBeVisible();
      await page.keyboard.type('r');
      await expectAccessible(player, 'a notice, and named colours');
      await player.type('ouje');
      await expectAccessible(player, 'a refused line');
      await player.open('#super-7');
      await player.playRow('11223');
      await page.keyboard.type('???');
      await expect(page.locator('.note.hint button')).toBeVisible();
      await page.locator('summary').click();
      await expectAccessible(player, 'a game');
      await page.locator('.tool[aria-pressed]').click();
      for (const part of ['.tray button', '.active .seat']) await page.locator(part).first().click();
      await expectAccessible(player, 'notes');
      await page.locator('.active .seat').first().click();
      await page.keyboard.press('Delete');
      for (const guess of ['11111', secretOf('--game', 'super-7')]) await player.playRow(guess);
      await expectAccessible(player, 'a win');
      await page.locator('.dock [aria-haspopup]').click();
      await expectAccessible(player, 'sharing');
      await page.keyboard.press('Escape');
      await page.locator('.dock a').click();
      await expect(page.locator('.retry')).toBeVisible();
      await expectAccessible(player, 'the review');

      for (const [preset, pad] of [
        [0, '.count-pad'],
        [1, '.mark-pad'],
      ] as const) {
        await player.open('#play');
        await page.locator('.title > button').click();
        for (const summary of await player.dialog.locator('summary').all()) await summary.click();
        await player.dialog.locator('.choices').first().locator('input').nth(4).check();
        if (preset === 0) await expectAccessible(player, 'the new game form');
        await player.dialog.locator('.choices').first().locator('input').nth(5).check();
        await player.dialog.locator('.choices').last().locator('input').nth(preset).check();
        await player.dialog.locator('.primary').click();
        await expect(page.locator(pad)).toBeVisible();
        await expectAccessible(player, pad);
      }

      await player.open('#assistant');
      for (const [answer, view] of [
        ['10', 'advice'],
        ['22', 'repairs'],
      ]) {
        await player.type('1122');
        await player.playRow(answer);
        await expectAccessible(player, view);
      }
      for (const view of ['puzzle', 'scoring', 'statistics']) {
        await player.open(`#${view}`);
        await expectAccessible(player, view);
      }
    });
  });
}

test('a row is announced in one sentence, and each peg has a symbol', async ({ player, page }) => {
  await player.open('#classic-42');
  await player.playRow('1231');
  const sentence = 'Row 1: 1 2 3 1; 2 well placed, 1 misplaced.';
  await expect(page.locator('main > [role=status].unseen')).toHaveText(sentence);
  await expect(player.rows.first()).toMatchAriaSnapshot(`- listitem: "${sentence}"`);
  await expect(player.rows.locator('.peg')).toHaveText(['1', '2', '3', '1']);
});

test('a row is edited from the keyboard, a French one too', async ({ player, page }) => {
  await player.open('#classic-7');
  for (const [key, code] of [
    ['&', 'Digit1'],
    ['é', 'Digit2'],
    ["'", 'Digit4'],
    ['-', 'Digit6'],
  ]) {
    await page.locator('body').dispatchEvent('keydown', { key, code });
  }
  await expect(player.draft()).toHaveText(['1', '2', '4', '6']);
  await player.playRow('');
  const steps = [
    [['ArrowUp'], '1246'],
    [['Backspace', '5'], '1245'],
    [['ArrowLeft', 'ArrowLeft', '3'], '1235'],
    [['='], '3333'],
    [['Delete', '7', 'Backspace', '2'], '2'],
  ] as const;
  for (const [keys, pegs] of steps) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(player.draft()).toHaveText([...pegs]);
  }
  await player.open('#colors-7');
  await page.keyboard.type('wR blu o');
  await player.expectDraft('white red blue orange');
});

for (const key of ['Enter', 'Space']) {
  test(`${key} presses the button that has the focus, and no other`, async ({ player, page }) => {
    const tabTo = async (name: string) => {
      const button = page.getByRole('button', { name, exact: true });
      do await page.keyboard.press('Tab');
      while (!(await button.evaluate((it) => it === document.activeElement)));
    };
    await player.open('#classic-42');
    await page.keyboard.type('1122');
    await tabTo('Hint');
    await page.keyboard.press(key);
    await expect(player.notes.locator('.hint')).toBeVisible();
    await expect(player.rows).toHaveCount(0);
    await tabTo('Submit');
    await page.keyboard.press(key);
    await expect(player.rows).toHaveText([/1 1 2 2/]);
  });
}

test('a new game is set up with the keyboard alone', async ({ player, page }) => {
  await player.open();
  const button = page.getByRole('button', { name: 'New game' });
  while (!(await button.evaluate((it) => it === document.activeElement))) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(player.dialog).toBeVisible();
  for (const key of ['Tab', 'ArrowDown', 'Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Letters Evil maker');
  await expect(player.dialog).toBeHidden();
  await player.playRow('abcde');
});

test.describe('on a French phone', () => {
  test.use({ locale: 'fr-CA', hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('a game is played by touch, and the language can be switched', async ({ player, page }) => {
    const tap = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).tap();
    await player.open('#classic-42');
    for (let row = 1; row <= 10; row++) {
      for (const name of row === 1 ? ['2', /^Remplir/] : [/^Recopier/]) await tap(name);
      await tap('Valider');
      await expect(player.rows).toHaveCount(row);
    }
    const bottomOf = (selector: string) => page.locator(selector).evaluate((it) => it.getBoundingClientRect().bottom);
    await expect.poll(async () => (await bottomOf('.notes')) - (await bottomOf('.line.active'))).toBeGreaterThan(0);
    for (const name of [/^Recopier/, 'Pion 3 : 2', '1', '1', 'Valider']) await tap(name);
    await expect(player.ending).toContainText('Vous avez gagné');
    await tap('English');
    await expect(player.ending).toContainText('You won');
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('on a phone held sideways, the row and its button are in sight together', async ({ player, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await player.open('#classic-7');
  for (let row = 1; row <= 9; row++) await player.playRow('1122');
  for (const part of ['.line.active', '.tray', '.dock .primary']) await expect(page.locator(part)).toBeInViewport();
});

test('pegs move only if motion is welcome', async ({ player, page }) => {
  await player.open();
  await page.keyboard.type('1');
  await expect(player.draft()).toHaveCSS('animation-name', 'drop');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(player.draft()).toHaveCSS('animation-name', 'none');
});

test('the page holds every message that it names, and names every one of its own', () => {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => readFileSync(`src/${name}`, 'utf8'))
    .join();
  const page = readFileSync('../build/web/mastermind.html', 'utf8');
  const named = Array.from(source.matchAll(/'([a-z]+\.[a-z_.]+)'/g), ([, key]) => key);
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((key) => !page.includes(`"${key}":`))).toEqual([]);

  const own = ['web', 'web-views'].flatMap(
    (name) => readFileSync(`../locales/en/${name}.txt`, 'utf8').match(/^web\S+/gm) ?? [],
  );
  const isBuilt = (key: string) => source.includes(`\`${key.replace(/[^.]+$/, '')}\${`);
  expect(own.filter((key) => !named.includes(key) && !isBuilt(key))).toEqual([]);
});
