import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pagePath } from '../chromium';
import { pasteOver } from './keys';
import { expect, secretOf, terminal, test } from './player';

test('a game ID goes from the terminal to the page and back', async ({ player, page }) => {
  const [rules, seed] = [{ preset: 'super', colors: 10, turns: 0 }, '18446744073709551615'];
  const options = ['--rules', 'super', '--colors', '10', '--turns', '0', '--seed', seed];
  const id = JSON.parse(terminal(['engine'], JSON.stringify({ type: 'game-id', rules, seed }))).game_id;
  await player.open();
  await player.newGame('Solo', 'Classic', () => pasteOver(page.getByLabel('Game ID'), ` ${id.toUpperCase()} `));
  await player.playRow(secretOf(...options));
  await expect(player.ending).toContainText('You won');
  await player.click('Share');
  await expect(page.getByLabel('Game ID', { exact: true })).toHaveValue(id);
  await expect(page.getByLabel('Link', { exact: true })).toBeHidden();
});

test('from a static host, the result is copied with a link and no spoiler', async ({ player, page, context }) => {
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(readFileSync(pagePath)),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    const host = `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/`;
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await player.open('#classic-42', host);
    for (const guess of ['1231', secretOf('--seed', '42')]) await player.playRow(guess);
    await player.click('Share');
    await player.click(/^Copy: Your result/);
    await expect(page.getByText('Copied.')).toBeVisible();
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
    expect(lines.slice(0, 3)).toEqual(['Mastermind · Classic · found in 2 guesses', '●●◇·', '●●●●']);
    expect(lines[3]).toMatch(new RegExp(`^${host}#classic-[a-z]{2}42$`));
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test('a mangled link gives a message and a working page', async ({ player }) => {
  const causes = {
    'classic-p5': 'cut short or mistyped',
    'classic-bb4': 'cut short or mistyped',
    'classic-p99-1': '1 to 16 pegs',
    '%E0%A4%A': 'is not a game ID',
    'x<img/src=x/onerror=alert(1)>x': 'x<img/src=x',
    ['x'.repeat(100_000)]: 'This link cannot be opened',
  };
  for (const [ending, cause] of Object.entries(causes)) {
    await player.open(`#${ending}`);
    await expect(player.alerts).toContainText(cause);
    await expect(player.page.locator('main img')).toHaveCount(0);
    await player.page.keyboard.press('Delete');
    await player.page.keyboard.type('12');
    await expect(player.draft()).toHaveText(['1', '2']);
  }
});

test("a palette's names stay text", async ({ player, page }) => {
  await player.open(`#classic-p2-x${Buffer.from('<img>,{row}&lt,🙂').toString('hex')}-1`);
  for (const name of ['<img>', '{row}&lt', 'Submit']) await player.click(name);
  await expect(player.rows.first()).toContainText('Row 1: <img> {row}&lt;');
  await expect(page.locator('main img')).toHaveCount(0);
});

test('a palette that only extends the usual one is kept for the next game', async ({ player, page }) => {
  await player.open(`#classic-x${Buffer.from('1,2,3,4,5,6,joker').toString('hex')}-1`);
  await player.newGame('Evil maker', 'Custom');
  await expect(page.locator('.tray')).toContainText('joker');
});

test("a save goes from the page to the terminal, and the terminal's to the page", async ({ player, page }, info) => {
  await player.open('#classic-7');
  await player.playRow('1122');
  await player.click('New game');
  await page.getByText('Saved games', { exact: true }).click();
  const download = page.waitForEvent('download');
  await player.follow('Save the current game');
  const path = info.outputPath('game.json');
  await (await download).saveAs(path);
  expect(terminal(['play', '--resume', path, '--save', path], '3344\n')).toContain('1. 1122=');

  await page.getByLabel('Open a saved game').setInputFiles('package.json');
  await expect(player.dialog.getByRole('alert')).toContainText('not a saved game');
  await page.getByLabel('Open a saved game').setInputFiles(path);
  await expect(player.rows).toHaveText([/1 1 2 2/, /3 3 4 4/]);
});
