import { pasteOver, retype } from './keys';
import { expect, secretOf, terminal, test } from './player';

test('custom rules have their own card, and Classic is classic', async ({ player, page }) => {
  await player.open('#classic-p5-c8-1');
  await player.click('New game');
  await expect(page.getByRole('radio', { name: /^Custom Classic, with/ })).toBeChecked();
  await expect(page.getByRole('combobox', { name: 'Pegs' })).toHaveValue('5');
  await player.click('Close');
  await player.newGame('Solo', 'Classic');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Classic Solo');
  await expect(page.locator('.line.active .seat')).toHaveCount(4);
  await expect(page.locator('.tray button')).toHaveCount(6);
});

test('each choice has a picture and a description, and all are of one size', async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await player.open();
  await player.click('New game');
  for (const group of await page.locator('.choices').all()) {
    await expect(group.locator('label:has(.picture > *):has(small:not(:empty))')).toHaveCount(8);
    const sizes = await group.locator('label').evaluateAll((all) => all.map((it) => it.clientHeight));
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
  }
  await expect(page.getByLabel('Game ID')).toBeInViewport();
});

for (const mode of ['Evil maker', 'Computer guesses', 'Watch']) {
  test(`an ID pasted after ${mode} gives the sender's game`, async ({ player, page }) => {
    await player.open();
    await player.newGame(mode);
    await player.click('New game');
    await pasteOver(page.getByLabel('Game ID'), 'classic-42');
    await expect(page.getByRole('radio', { name: /^Solo/ })).toBeChecked();
    await expect(page.getByRole('radio', { name: /^Evil/ })).toBeDisabled();
    await player.click('Start');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Classic Solo');
    await player.playRow(secretOf('--seed', '42'));
    await expect(player.ending).toContainText('You won');
  });
}

test('a number of guesses that cannot be is refused in plain words', async ({ player, page }) => {
  await player.open();
  await player.newGame('Solo', 'Custom', async () => {
    for (const turns of ['2.5', '2,5', '-1', '1e99', '2e']) {
      await retype(page.getByLabel('Guesses allowed'), turns);
      await player.click('Start');
      await expect(player.dialog.getByRole('alert')).toContainText('a whole number from 1 to 1000, or 0');
    }
    await retype(page.getByLabel('Guesses allowed'), '3');
  });
  await expect(page.locator('.intro')).toContainText('3 guesses at most');
});

test('a solo game opened from a file has its ID, and is counted', async ({ player, page }, info) => {
  const path = info.outputPath('game.json');
  terminal(['play', '--seed', '42', '--save', path], '1234\n');
  await player.open();
  await player.click('New game');
  await page.getByText('Saved games', { exact: true }).click();
  await page.getByLabel('Open a saved game').setInputFiles(path);
  await expect(player.rows).toHaveCount(1);
  await player.click('Share');
  await expect(page.getByLabel('Game ID', { exact: true })).toHaveValue('classic-tk42');
  await player.click('Close');
  await player.playRow('2211');
  await player.follow('Stats');
  await expect(page.locator('.card dd')).toHaveText(['1', '1', '2.00', '1', '1']);
});

test('a match has names, swaps the roles and keeps its score through a reload', async ({ player, page }) => {
  const players = page.locator('.scoreboard .player');
  await player.open();
  await player.newGame('Match', 'Classic', async () => {
    await retype(page.getByLabel('Name of player 1'), '<b>Ada');
    await retype(page.getByLabel('Name of player 2'), '<b>Ada');
    await player.click('Start');
    await expect(player.dialog.getByRole('alert')).toContainText('Give them different names');
    await retype(page.getByLabel('Name of player 2'), 'Alan T\b\b');
    await page.getByRole('combobox', { name: 'Rounds' }).selectOption('2');
  });
  await expect(player.notes).toContainText('<b>Ada, enter a code while Alan looks away');
  await player.type('1234');
  await expect(player.notes).toContainText('Alan, it is your guess');
  for (const guess of ['1122', '1234']) await player.playRow(guess);
  await page.reload();
  await player.click('Next round');
  await expect(players).toHaveText(['<b>Ada 2 guesses', 'Alan 0 hides the code']);
  await player.type('6655');
  await player.playRow('6655');
  await expect(player.ending).toContainText('<b>Ada wins the match by 2 to 1!');
  await player.click('Play again');
  await expect(players).toHaveText(['<b>Ada 0 hides the code', 'Alan 0 guesses']);
});

test('the limit that a match adds does not outlast it', async ({ player, page }) => {
  await player.open();
  await player.newGame('Match', 'Classic');
  await expect(page.locator('.intro')).toContainText('10 guesses at most');
  await page.reload();
  await expect(page.locator('.intro h1')).toHaveText('Classic Match');
  await player.click('New game');
  await player.dialog.getByText('Solo', { exact: true }).click();
  await player.click('Start');
  await expect(page.locator('.intro h1')).toHaveText('Classic Solo');
  await expect(page.locator('.intro')).not.toContainText('at most');
});

test('when the computer guesses, it says what to do, in the order of the answer', async ({ player, page }) => {
  await player.open();
  await player.newGame('Computer guesses', 'Colours');
  await player.pending(1);
  await expect(player.notes).toContainText(/Think of a code.*present in the code.*then how many of those are well/);
  await expect(page.locator('.counted')).toHaveText(['Present', 'Well placed']);
  await expect(page.locator('.side .legend li')).toHaveText(['present', 'well placed']);
  await page.keyboard.type('3 1');
  await page.reload();
  await player.click('Give the answer');
  await expect(player.rows).toContainText(['3 present, 1 well placed']);
});
