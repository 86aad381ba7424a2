import { readFileSync } from 'node:fs';
import { retype } from './keys';
import { address, expect, Player, secretOf, test } from './player';

test('a reload resumes the game, and another game only sets it aside', async ({ player, page }) => {
  await player.open('#classic-7');
  await player.playRow('1122');
  await page.reload();
  await expect(player.rows).toHaveText([/1 1 2 2/]);
  await player.open('#letters-1');
  await player.click('Back to your unfinished game');
  await expect(player.rows).toHaveText([/1 1 2 2/]);
  await page.reload();
  await expect(player.rows).toHaveText([/1 1 2 2/]);
  await player.playRow(secretOf('--seed', '7'));
  await expect(player.ending).toContainText('in 2 guesses');
});

test('a link takes its game up again, and Back does not follow it twice', async ({ player, page }) => {
  await player.open('#classic-5');
  await player.playRow('1122');
  await player.open('#classic-6');
  await player.playRow('3344');
  await player.open('#classic-5');
  await expect(player.rows).toHaveText([/1 1 2 2/]);
  await player.click('Back to your unfinished game');
  await expect(player.rows).toHaveText([/3 3 4 4/]);
  await page.keyboard.type('56');
  await player.follow('Stats');
  await page.goBack();
  await expect(player.rows).toHaveText([/3 3 4 4/]);
  await expect(player.draft()).toHaveText(['5', '6']);
});

test('two tabs play one game', async ({ player, context }) => {
  await player.open('#classic-7');
  await player.playRow('1122');
  const other = new Player(await context.newPage());
  await other.open();
  await other.playRow('3344');
  await expect(player.rows).toHaveCount(2);
  await player.playRow('5566');
  await other.page.reload();
  await expect(other.rows).toHaveCount(3);
});

test('statistics count each solo game once, by preset', async ({ player, page }) => {
  for (const id of ['classic-1', 'bulls-1', 'classic-2']) {
    await player.open(`#${id}`);
    if (id === 'classic-2') await player.playRow('1111');
    await player.playRow(secretOf('--game', id));
  }
  await player.open('#classic-1');
  await expect(player.ending).toContainText('in 1 guess');
  await player.newGame('Solo', 'Classic', () => retype(page.getByLabel('Game ID'), 'classic-1'));
  await player.playRow(secretOf('--seed', '1'));
  await page.reload();
  await player.follow('Stats');
  await expect(page.locator('.card h2')).toHaveText(['Classic', 'Bulls']);
  await expect(page.locator('.card').first().locator('dd')).toHaveText(['2', '2', '1.50', '2', '2']);
  await player.click('Erase');
  await player.dialog.getByRole('button', { name: 'Erase' }).click();
  await page.reload();
  await expect(page.getByText('Finish a solo game')).toBeVisible();
});

test('version 1 of the storage opens whole', async ({ player, page }) => {
  await player.store(JSON.parse(readFileSync('tests/samples/storage-1.json', 'utf8')));
  await player.open();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByLabel("M'avertir")).toBeChecked();
  await expect(player.rows).toHaveText([/A A B C D/]);
  await player.click('Reprendre la partie inachevée');
  await expect(player.rows).toHaveText([/1 1 2 2/]);
  await player.follow('Assistant');
  await expect(player.rows).toHaveText([/1 2 3 4\s; 1 bien placé/]);
  await player.follow('Énigmes');
  await expect(page.locator('.reasoning li')).toHaveCount(2);
  await player.follow('Stats');
  await expect(page.locator('.card').first().locator('dd')).toHaveText(['1', '1', '2,00', '1', '1']);
  await expect(player.alerts).toBeEmpty();
});

test('what was begun outside the Play tab opens whole', async ({ player, page }) => {
  await player.store(JSON.parse(readFileSync('tests/samples/storage-1-views.json', 'utf8')));
  await player.open('#assistant-review');
  await expect(player.draft()).toHaveText([...'1111']);
  await expect(player.notes).toContainText('A best guess at move 2');

  await player.follow('Assistant');
  await expect(page.locator('.line.active')).toContainText('Row 2: 1 5 5 3, waiting');
  await expect(page.locator('.count-pad [aria-pressed=true]')).toHaveText(['2', '1']);
  await player.click('Undo');
  await expect(player.rows).toHaveText([/1 1 2 2/]);
  await expect(player.draft()).toHaveText(['6', '5']);
  await expect(page.getByLabel('Could it be this code?')).toHaveValue('1133');

  await player.follow('Puzzles');
  await expect(page.locator('.segments [aria-pressed=true]')).toHaveText('Hard');
  await player.click('Easy');
  await expect(player.draft()).toHaveText(['3', '6']);
  await expect(page.locator('.reasoning li')).toHaveCount(1);

  await player.follow('Scoring');
  await expect(page.locator('.line .peg')).toHaveText([...'65431256']);
  await expect(page.locator('.steps [aria-current=step]')).toContainText('First pass');
  await expect(player.alerts).toBeEmpty();
});

const names = ['settings', 'game', 'statistics', 'assistant', 'puzzle', 'scoring'];
const wrongInside = {
  settings: { language: 'de' },
  game: { current: { save: '{"format":"mastermind-save"', id: null, hints: 0, over: false }, shelf: [] },
  statistics: { tallies: { classic: { played: -1 } }, counted: [] },
  assistant: { rules: { pegs: 99 }, rows: [], strategy: 'best', consistent: false },
  puzzle: { id: 'nonsense', solved: false, steps: 0 },
  scoring: { rules: { pegs: 99 }, step: 0, subject: '' },
};
const damages: Record<string, (name: string) => string> = {
  'cut short': () => '{"version":1,"da',
  'of another shape': () => '[null]',
  'wrong inside': (name) => JSON.stringify({ version: 1, data: wrongInside[name as keyof typeof wrongInside] }),
};

for (const [damage, textFor] of Object.entries(damages)) {
  test(`storage that is ${damage} is set aside, with a message`, async ({ player }) => {
    await player.store(Object.fromEntries(names.map((name) => [`mastermind.${name}`, textFor(name)])));
    await player.open();
    await player.playRow('1122');
    for (const view of ['Assistant', 'Puzzles', 'Scoring', 'Stats']) {
      await player.follow(view);
      await expect(player.page).toHaveTitle(new RegExp(view));
      await expect(player.page.locator('.tray, .page')).toBeVisible();
    }
    await expect(player.alerts.getByText('was damaged')).toHaveCount(names.length);
    for (const name of names) expect(await player.stored(`${name}.damaged`)).toBe(textFor(name));
  });
}

test("a later release's storage is left as it is", async ({ player }) => {
  const later = '{"version":2,"data":"new"}';
  await player.store({ 'mastermind.game': later });
  await player.open();
  await expect(player.alerts).toContainText('later release');
  await player.playRow('1122');
  expect(await player.stored('game')).toBe(later);
});

test('blocked storage gives a message and a working page', async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  });
  await player.open('#classic-7');
  await expect(player.alerts.getByText('refuses to store')).toHaveCount(1);
  await player.playRow(secretOf('--seed', '7'));
  await player.follow('Stats');
  await expect(page.locator('.card dd').first()).toHaveText('1');
});

test('a browser that cannot run the engine is told so', async ({ player, page }) => {
  await page.addInitScript(() => Object.assign(window, { Worker: undefined }));
  await page.goto(address);
  await expect(player.alerts).toContainText('could not start');
});
