// Tests that unfinished work outside the Play tab is never lost, and never changes without the player seeing it.

import type { Page } from '@playwright/test';
import { retype } from './keys';
import { paste } from './paste';
import { address, expect, Player, terminal, test } from './player';

const undoBar = (page: Page) => page.locator('.undo-bar');
const pressed = (page: Page) => page.locator('.count-pad [aria-pressed=true]');

async function changeRules(player: Player, change: () => Promise<unknown>) {
  await player.click('Rules');
  await change();
  await player.click('Apply');
  await expect(player.dialog).toBeHidden();
}
const choosePreset = (player: Player, name: string) =>
  changeRules(player, () => player.dialog.getByText(name, { exact: true }).first().click());
const nameColors = (player: Player, names: string) =>
  changeRules(player, async () => {
    const field = player.dialog.getByLabel('Your own colours');
    if (await field.isHidden()) await player.dialog.locator('summary').first().click();
    await retype(field, names);
  });
const sixNames = 'gold, silver, bronze, jade, ruby, ivory';

/**
 * Keeps requests of this type from reaching the engine, so that it seems busy. Returns a function that lets later
 * requests through.
 */
async function stall(page: Page, type: string) {
  await page.addInitScript((stalled) => {
    const post = Worker.prototype.postMessage;
    const stuck = new WeakSet<Worker>();
    Worker.prototype.postMessage = function (message) {
      if (!('isFreed' in window) && message.includes(`"type":"${stalled}"`)) stuck.add(this);
      if (!stuck.has(this)) post.call(this, message);
    };
  }, type);
  return () => page.evaluate(() => Object.assign(window, { isFreed: true }));
}

test('a puzzle outlasts its own level, its own rules, a look at others and a reload', async ({ player, page }) => {
  await player.open('#easy-classic-1');
  const clues = await player.rows.allTextContents();
  await page.keyboard.type('36');
  await player.click('Next step');
  const detours = [
    () => player.click('Easy'),
    () => changeRules(player, () => Promise.resolve()),
    async () => {
      await player.click('Hard');
      await expect(player.draft()).toHaveCount(0);
      await page.reload();
      await player.click('Easy');
    },
    async () => {
      await choosePreset(player, 'Padlock');
      await choosePreset(player, 'Classic');
    },
    async () => {
      await player.click('Another puzzle');
      await undoBar(page).getByRole('button', { name: 'Undo' }).click();
    },
    () => page.reload(),
  ];
  for (const detour of detours) {
    await detour();
    await expect(player.rows).toHaveText(clues);
    await expect(player.draft()).toHaveText(['3', '6']);
    await expect(page.locator('.reasoning li')).toHaveCount(1);
  }
  await nameColors(player, sixNames);
  await expect(page.locator('.line.active')).toContainText(/bronze.*ivory/);
  await expect(page.locator('.reasoning li')).toHaveCount(1);
  const digits = (row: string) =>
    sixNames.split(', ').reduce((text, name, i) => text.replaceAll(name, `${i + 1}`), row);
  const sentences = await player.rows.locator('> .unseen').allTextContents();
  expect(sentences.map(digits)).toEqual(clues.map((clue) => /Row .*?\./.exec(clue)?.[0]));
});

test("naming the colours keeps the assistant's rows, and other rules offer them back", async ({ player, page }) => {
  await player.open('#assistant');
  await paste(player, '1122=1,0');
  await nameColors(player, sixNames);
  await expect(player.rows).toHaveText([/gold gold silver silver/]);
  await choosePreset(player, 'Padlock');
  await expect(player.rows).toHaveCount(0);
  await undoBar(page).getByRole('button', { name: 'Undo' }).click();
  await expect(player.rows).toHaveText([/gold gold silver silver/]);
  await player.click('Clear the board');
  await expect(player.rows).toHaveCount(0);
  await page.reload();
  await player.click('Undo');
  await expect(player.rows).toHaveText([/gold gold silver silver/]);
});

test('two tabs share the rows of the assistant, and the settings', async ({ player, page, context }) => {
  await player.open('#assistant');
  const other = new Player(await context.newPage());
  await other.open('#assistant');
  await player.type('1122');
  await player.playRow('10');
  await player.click('Dark theme');
  await expect(other.rows).toHaveCount(1);
  await other.type('1344');
  await other.playRow('01');
  await other.click('Français');
  await expect(player.rows).toHaveText([/1 1 2 2/, /1 3 4 4/]);
  await page.reload();
  await expect(page.locator('html[lang=fr]')).toHaveAttribute('data-theme', 'dark');
});

test('a half-entered row, its answer and a pasted text outlast a reload', async ({ player, page }) => {
  await player.open('#assistant');
  await paste(player, '1122=1,0');
  await expect(player.rows).toHaveCount(1);
  await page.keyboard.press('Delete');
  await page.keyboard.type('56');
  await player.click('Change row 1');
  await player.type('1123');
  await expect(pressed(page)).toHaveText(['1', '0']);
  await page.keyboard.type('2');
  await expect(pressed(page)).toHaveText(['2']);
  await page.reload();
  await expect(pressed(page)).toHaveText(['2']);
  await player.click('Misplaced: 0');
  await page.reload();
  await expect(pressed(page)).toHaveText(['2', '0']);
  await player.click('Give the answer');
  await expect(player.rows).toHaveText([/1 1 2 3; 2 well placed/]);
  await expect(player.draft()).toHaveText(['5', '6']);

  await player.click('Paste rows');
  await retype(player.dialog.locator('textarea'), '1234=');
  await page.reload();
  await player.click('Paste rows');
  await expect(player.dialog.locator('textarea')).toHaveValue('1234=');
});

test("the row follows another strategy's advice, unless the player has changed it", async ({ player, page }) => {
  await player.open('#assistant');
  for (const strategy of ['knuth', 'first']) {
    await page.getByLabel('strategy').selectOption(strategy);
    const { guess } = JSON.parse(terminal(['hint', '--json', '--strategy', strategy]));
    await expect(player.notes).toContainText(guess);
    await expect(player.draft()).toHaveText([...guess]);
    await page.locator('button.seat').first().click();
  }
  await page.locator('.tray button').last().click();
  await page.getByLabel('strategy').selectOption('knuth');
  await expect(player.notes).toContainText('1122');
  await expect(player.draft()).toHaveText([...'6111']);
});

test('a forbidden guess is refused before its answer, until it is changed', async ({ player, page }) => {
  await player.open('#assistant');
  await choosePreset(player, 'Bulls');
  await player.type('1122');
  await expect(player.problem).toContainText(/repeat|twice/);
  await expect(player.draft()).toHaveText([...'1122']);
  await page.keyboard.press('Backspace');
  await expect(player.problem).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  for (const pointer of ['finger', 'mouse']) {
    test(`a double tap of a ${pointer} presses nothing that comes under it`, async ({ player, page }) => {
      await page.clock.setFixedTime(0);
      await player.open('#assistant');
      const box = await page.getByRole('button', { name: 'Its answer' }).boundingBox();
      const [x, y] = [(box?.x ?? 0) + 30, (box?.y ?? 0) + 10];
      const tap = async (clickCount: number) => {
        if (pointer === 'finger') return page.touchscreen.tap(x, y);
        await page.mouse.move(x, y);
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
      };
      await tap(1);
      // Move this button under the pointer, so that the second tap hits it whatever the layout.
      await page
        .getByRole('button', { name: 'Misplaced: 2' })
        .evaluate(
          (button, [left, top]) =>
            Object.assign(button.style, { position: 'fixed', zIndex: 9, width: '40px', left, top }),
          [`${x - 20}px`, `${y - 20}px`],
        );
      await tap(2);
      await expect(pressed(page)).toHaveText(['0', '0']);
      await page.clock.setFixedTime(1000);
      await tap(1);
      await expect(pressed(page)).toHaveText(['0', '2']);
    });
  }
});

test.describe('on a slow phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  for (const [replyMs, laterMs] of [
    [0, 450],
    [900, 200],
  ]) {
    test(`a double tap on an answer leaves the next guess alone, if it takes ${replyMs} ms`, async ({
      player,
      page,
    }) => {
      await page.clock.install();
      await player.open('#assistant');
      await player.type('1122');
      await page.getByRole('button', { name: 'Misplaced: 1' }).tap();
      await page.clock.pauseAt(Date.now() + 3_600_000);
      await page.evaluate((delay) => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
          setTimeout(() => post.call(this, message), delay);
        };
      }, replyMs);
      const { x, y } = (await page.locator('.dock .primary').boundingBox()) ?? { x: 0, y: 0 };
      await page.touchscreen.tap(x + 20, y + 20);
      await page.clock.runFor(replyMs);
      await expect(player.rows).toHaveCount(1);
      const advised = await player.draft().allTextContents();
      // Move this colour under the pointer, so that the second tap hits it whatever the layout.
      const place = { position: 'fixed', zIndex: 9, left: `${x}px`, top: `${y}px` };
      await page
        .locator('.tray button')
        .last()
        .evaluate((button, style) => Object.assign(button.style, style), place);
      await page.clock.runFor(laterMs);
      await page.touchscreen.tap(x + 20, y + 20);
      await expect(player.draft()).toHaveText(advised);
      await page.clock.runFor(1000);
      await page.touchscreen.tap(x + 20, y + 20);
      await expect(player.draft()).toHaveText(advised.with(0, '6'));
    });
  }
});

test('a half-entered row goes with its board, and comes back with it', async ({ player, page }) => {
  const riddle = [
    '682: one digit is right and well placed',
    '614: one digit is right but wrongly placed',
    '206: two digits are right but wrongly placed',
    '738: nothing is correct',
    '780: one digit is right but wrongly placed',
  ].join('\n');
  await player.open('#assistant');
  for (const [keys, leave] of [
    ['312', () => paste(player, riddle)],
    ['3124\n2', () => paste(player, '1234=0,0')],
    ['312', () => choosePreset(player, 'Super')],
  ] as const) {
    await paste(player, '1122=1,0');
    await expect(player.dialog).toBeHidden();
    await page.keyboard.type(keys);
    await expect(player.typed).toHaveText(keys.replace(/.*\n/, ''));
    await leave();
    await expect(player.typed).toBeEmpty();
    await expect(player.draft()).toHaveText(await player.notes.locator('.small-code .peg').allTextContents());
    await undoBar(page).getByRole('button', { name: 'Undo' }).click();
    await expect(player.typed).toHaveText(keys.replace(/.*\n/, ''));
  }
});

test('Scoring takes one pair after another, by taps or by keys', async ({ player, page }) => {
  const pegs = page.locator('.line .peg');
  await player.open('#scoring');
  for (const pair of ['11223344', '65432112', '33334444']) {
    for (const color of pair) await player.click(color);
    await expect(pegs).toHaveText([...pair]);
  }
  for (const keys of ['12345612', '66554433', '\n1111\n2222\n', '3456\n6543\n']) {
    await page.keyboard.type(keys);
    await expect(pegs).toHaveText([...keys.replaceAll('\n', '')]);
    if (keys.endsWith('\n')) await expect(player.typed).toBeEmpty();
    await page.reload();
    await expect(pegs).toHaveText([...keys.replaceAll('\n', '')]);
  }
  await page.locator('.line .label').last().click();
  for (const color of '1212') await player.click(color);
  await expect(pegs).toHaveText([...'34561212']);

  // Taps still count after a line has been typed without Enter.
  await page.keyboard.type('11223344');
  for (const color of '5566') await player.click(color);
  await expect(pegs).toHaveText([...'55663344']);
  await page.keyboard.type('4321');
  await page.locator('.line .label').last().click();
  for (const color of '1234') await player.click(color);
  await expect(pegs).toHaveText([...'55661234']);
});

test("Scoring's codes and step outlast a reload, another game and other rules", async ({ player, page }) => {
  const pegs = page.locator('.line .peg');
  await player.open('#scoring');
  await player.type('65431256');
  await player.click('Next step');
  const step = page.locator('.steps li').nth(2).getByRole('button');
  await expect(step).toHaveAttribute('aria-current', 'step');
  await player.open('#letters-1');
  await player.follow('Scoring');
  await expect(pegs).toHaveText([...'65431256']);
  await expect(step).toHaveAttribute('aria-current', 'step');
  await choosePreset(player, 'Super');
  await expect(pegs).toHaveText([...'65431256']);
  await player.click("Use my game's rules");
  await expect(pegs).toHaveText([...'FEDCABEF']);
});

test('Back closes a dialog, and one that was closed costs no press', async ({ player, page }) => {
  await player.open('#puzzle');
  await player.follow('Assistant');
  await player.click('Rules');
  await expect(player.dialog).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(player.dialog).toBeHidden();
  await expect(page).toHaveURL(`${address}#assistant`);
  for (const name of ['Rules', 'Close', 'Paste rows', 'Close']) await player.click(name);
  await expect(player.dialog).toBeHidden();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(`${address}#puzzle`);
});

test('Back costs no press before the page has heard that a dialog closed', async ({ player, page }) => {
  await player.open('#puzzle');
  await player.follow('Assistant');
  await player.click('Rules');
  // Suppress the dialog's `close` event. The browser sends it late, and on a busy device it can come after Back.
  await page.evaluate(() => addEventListener('close', (event) => event.stopPropagation(), { capture: true }));
  await player.click('Close');
  await expect(player.dialog).toBeHidden();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(`${address}#puzzle`);
});

for (const [type, view, sight] of [
  ['game-review', 'assistant-review', '.moves'],
  ['assistant', 'assistant', '.line.played'],
  ['puzzle', 'puzzle', '.line.played'],
]) {
  test(`cancelled work can be started again: ${view}`, async ({ player, page }) => {
    await player.open('#assistant');
    await paste(player, '1122=4,0');
    await expect(player.ending).toBeVisible();
    const free = await stall(page, type);
    await page.goto('about:blank');
    await page.goto(`${address}#${view}`);
    await player.click('Cancel');
    await expect(page.getByText('The work was cancelled.')).toBeVisible();
    await free();
    await player.click('Try again');
    await expect(page.locator(sight).first()).toBeVisible();
    await expect(page.getByText('The work was cancelled.')).toBeHidden();
  });
}

test("a review's retry outlasts a reload", async ({ player, page }) => {
  await player.open('#assistant');
  await paste(player, '5566=0,0\n1556=0,1\n2211=4,0');
  await player.follow('Review');
  await expect(page.locator('.retry')).toBeVisible();
  await player.type('1111');
  await expect(player.notes).toContainText('loses');
  await page.reload();
  await expect(player.notes).toContainText('loses');
  await expect(player.draft()).toHaveText([...'1111']);
  await page.keyboard.type('2');
  await expect(player.notes).not.toContainText('loses');
});

test('an error goes with its cause', async ({ player, page }) => {
  await player.open('#nonsense');
  await expect(player.alerts).toContainText('This link cannot be opened');
  await player.follow('Assistant');
  await expect(player.alerts).toBeEmpty();

  await paste(player, '12=');
  await expect(player.dialog.getByRole('alert')).not.toBeEmpty();
  await retype(player.dialog.locator('textarea'), '1122=1,0');
  await expect(player.dialog.getByRole('alert')).toBeEmpty();

  await player.open('#easy-classic-1');
  for (const wrong of ['1', '1111']) {
    await player.type(wrong);
    await expect(player.problem).toBeVisible();
    await page.keyboard.press('Delete');
    await expect(page.locator('.dock .problem, .line.conflict')).toHaveCount(0);
  }
});
