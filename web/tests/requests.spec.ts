// What the page asks of the engine: the assistant stays open there, and is opened again only when it has to be.

import type { Page } from '@playwright/test';
import { paste } from './paste';
import { expect, Player, terminal, test } from './player';

/** Records the requests that the page sends to its worker. Setting `window.stalls` makes the worker miss one. */
async function recordRequests(page: Page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const spy = Object.assign(window, { sent: [] as string[], stalls: false });
    Worker.prototype.postMessage = function (message) {
      if (message.startsWith('{')) spy.sent.push(JSON.parse(message).type);
      if (spy.stalls) spy.stalls = false;
      else post.call(this, message);
    };
  });
  /** Returns the types of the requests that were sent since the last call. */
  return () => page.evaluate<string[]>('window.sent.splice(0)');
}

test('the assistant is sent its boards once, and again only after Cancel or a reload', async ({ player, page }) => {
  const sent = await recordRequests(page);
  await player.open('#assistant');
  expect(await sent()).toContain('assistant');
  await player.type('1122');
  await player.playRow('10');
  await player.type('1344');
  await player.playRow('01');
  expect(await sent()).toEqual(['check-guess', 'assistant-command', 'check-guess', 'assistant-command']);

  await page.evaluate('window.stalls = true');
  await player.click('Clear the board');
  await player.click('Cancel');
  await expect(player.rows).toHaveCount(2);
  await sent();
  await player.click('Undo');
  await expect(player.rows).toHaveText([/1 1 2 2/]);
  expect(await sent()).toEqual(['load', 'assistant']);

  await page.reload();
  await expect(player.rows).toHaveCount(1);
  await sent();
  await player.click('Undo');
  await expect(player.rows).toHaveCount(0);
  expect(await sent()).toEqual(['assistant-command']);
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled();
});

test("the assistant undoes another tab's changes, even if they left the same rows", async ({ player, context }) => {
  await player.open('#assistant');
  await paste(player, '1122=1,0');
  await expect(player.rows).toHaveCount(1);
  const other = new Player(await context.newPage());
  await other.open('#assistant');
  for (const [row, shown] of [
    ['3344=0,0', /3 3 4 4/],
    ['1122=1,0', /1 1 2 2/],
  ] as const) {
    await paste(other, row);
    await expect(player.rows).toHaveText([shown]);
  }
  await player.click('Undo');
  await expect(player.rows).toHaveText([/3 3 4 4/]);
});

test('the assistant stores its last 30 steps', async ({ player }) => {
  const board = (turns: number) => ({ rules: { turns }, rows: [], strategy: 'first', consistent: false });
  const entry = (data: unknown) => JSON.stringify({ version: 1, data });
  const storedTurns = async () =>
    JSON.parse((await player.stored('assistant-earlier')) ?? '').data.map(({ rules }) => rules.turns);
  const turns = Array.from({ length: 30 }, (_, i) => i + 1);
  await player.store({
    'mastermind.assistant-earlier': entry(turns.map(board)),
    'mastermind.assistant': entry(board(31)),
  });
  await player.open('#assistant');
  await player.type('1122');
  await player.playRow('10');
  expect(await storedTurns()).toEqual([...turns.slice(1), 31]);
  await player.click('Undo');
  await expect(player.rows).toHaveCount(0);
  expect(await storedTurns()).toEqual(turns.slice(1));
});

test('a saved game is loaded once, and can be shared by its ID before it ends', async ({ player, page }) => {
  const lines = ['{"type": "new", "seed": 42}', '{"type": "guess", "code": "3344"}', '{"type": "save"}'];
  const { save } = JSON.parse(terminal(['engine'], lines.join('\n')).split('\n')[2]);
  const sent = await recordRequests(page);
  await player.open();
  await player.click('New game');
  await player.dialog.locator('.other-starts summary').click();
  await sent();
  await page
    .getByLabel('Open a saved game')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(save) });
  await expect(player.rows).toHaveText([/3 3 4 4/]);
  expect(await sent()).toEqual(['load', 'current-game-id', 'save']);
  await player.click('Share');
  await expect(player.dialog.locator('textarea').last()).toHaveValue('classic-tk42');
});
