import { readFileSync } from 'node:fs';
import { retype } from './keys';
import { expect, secretOf, test, type Player } from './player';

async function win(player: Player, id: string) {
  await player.open(`#${id}`);
  await player.playRow(secretOf('--game', id));
  await expect(player.ending).toContainText('You won');
}

async function expectTally(player: Player, figures: string[]) {
  await player.follow('Stats');
  await expect(player.page.locator('.card dd')).toHaveText(figures);
  await player.follow('Play');
}

test("a win shows its streak, the review's skill score and Share, on a phone's screen", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await win(player, 'classic-1');
  await player.open('#classic-42');
  for (const guess of ['5566', '1556', '2211']) await player.playRow(guess);
  const figures = page.locator('.achievements dd');
  await expect(figures).toHaveText(['3', '2', '86']);
  await expect(page.locator('.achievements')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('button', { name: 'Share' })).toBeInViewport({ ratio: 1 });
  await player.follow('Review');
  await expect(page.getByText('Skill: 86 out of 100')).toBeVisible();
});

test('a game that is left counts as lost, until it is taken up again', async ({ player, page }) => {
  await win(player, 'classic-1');
  await player.open('#classic-42');
  await player.playRow('1234');
  await player.newGame('Solo');
  await expect(page.locator('.undo-bar')).toContainText('counts as lost until you resume it');
  await expectTally(player, ['2', '1', '1.00', '0', '1']);
  await win(player, 'classic-2');
  await expectTally(player, ['3', '2', '1.00', '1', '1']);
  await player.click('Back to your unfinished game');
  await expect(player.rows).toContainText(['1 2 3 4']);
  await player.playRow('2211');
  await expectTally(player, ['3', '3', '1.33', '3', '3']);
});

test('a code seen by giving up at once never counts as a win', async ({ player, page }) => {
  await player.open('#classic-42');
  await player.giveUp();
  await player.newGame('Solo', 'Classic', () => retype(page.getByLabel('Game ID'), 'classic-42'));
  await player.playRow('2211');
  await player.follow('Stats');
  await expect(page.getByText('Finish a solo game')).toBeVisible();
});

test('an average is rounded as in the terminal, and counts are written as in sentences', async ({ player }) => {
  const tally = (wins: number[]) => ({ played: 1296, wins, streak: 0, best_streak: 1 });
  // The averages test rounding: 1.125 and 1.375 are exact ties, and 1.005 is just under a tie in binary.
  const tallies = { classic: tally([7, 1]), letters: tally([5, 3]), colors: tally([199, 1]) };
  await player.store({ 'mastermind.statistics': JSON.stringify({ version: 1, data: { tallies, counted: [] } }) });
  await player.open('#statistics');
  await expect(player.page.locator('.tiles div:nth-child(3) dd')).toHaveText(['1.12', '1.38', '1.00']);
  await expect(player.page.locator('.tiles dd').first()).toHaveText('1296');
});

test('stored hints, notes, skill and games that were left open whole', async ({ player, page }) => {
  await player.store(JSON.parse(readFileSync('tests/samples/storage-1-play.json', 'utf8')));
  await player.open();
  await expect(page.locator('.achievements dd')).toHaveText(['1', '1', '100']);
  await expectTally(player, ['2', '1', '1.00', '1', '1']);
  await player.click('Back to your unfinished game');
  await player.expectDraft('1 _ _ _');
  await expect(page.locator('.line.active .held')).toHaveCount(1);
  await expect(page.locator('.tray .struck .peg')).toHaveText(['5']);
  await expect(page.locator('.note.hint .peg')).toHaveText(['5', '6']);
  await expect(player.alerts).toBeEmpty();
});
