import { retype } from './keys';
import { expect, secretOf, test } from './player';

test.use({ timezoneId: 'Pacific/Auckland' }); // at the time set below, it is already the next day there
test.beforeEach(({ page }) => page.clock.install({ time: '2027-03-01T21:30:00Z' }));

test('the daily game goes by the UTC date, whatever was played before', async ({ player, page }) => {
  await player.open('#super-1');
  await expect(page.locator('.daily')).toContainText('1 March 2027 The same code for everyone');
  await player.click('Daily game');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Daily game 1 March 2027');
  await player.playRow(secretOf('--seed', '20270301'));
  await expect(page.locator('.daily')).toContainText(/done Next daily game in 2\sh \d\d\smin/);
  await player.click('Share');
  await expect(page.getByLabel('Your result').first()).toHaveValue(
    /^Mastermind · Daily game, 1 March 2027 · found in 1/,
  );
  await player.click('Close');

  await page.clock.fastForward('03:00:00');
  await expect(page.locator('.daily')).toContainText('2 March 2027 The same code for everyone');
  await player.click('Daily game');
  await expect(player.rows).toHaveCount(0);
  await player.playRow(secretOf('--seed', '20270302'));
  await expect(player.ending).toContainText('in 1 guess');
});

test('once given up, it is not dealt again, by its button or by its ID', async ({ player, page }) => {
  await player.open();
  await player.click('Daily game');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Daily game');
  await player.giveUp();
  const comeBack = [
    () => player.click('Daily game'),
    () => player.newGame('Solo', 'Classic', () => retype(page.getByLabel('Game ID'), 'classic-20270301')),
  ];
  for (const way of comeBack) {
    await player.open('#bulls-1');
    await expect(page.locator('.daily')).toContainText('done');
    await way();
    await expect(player.ending).toContainText('Game given up');
  }
});

test('a hidden code outlasts a tap on it', async ({ player, page }) => {
  await player.open();
  await player.newGame('Two players');
  await player.type('6545');
  await expect(player.notes).toContainText('Over to');
  for (const back of ['Undo', 'Back to your unfinished game']) {
    await player.click('Daily game');
    await expect(page.locator('.undo-bar')).toContainText('Your game is set aside.');
    await player.click(back);
    await expect(player.notes).toContainText('Over to');
  }
  await player.playRow('6545');
  await expect(player.ending).toContainText('in 1 guess');
});
