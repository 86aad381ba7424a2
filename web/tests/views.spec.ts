import { retype } from './keys';
import { paste } from './paste';
import { expect, terminal, test } from './player';

test('the assistant follows a game row by row, as the terminal does, up to its review', async ({ player, page }) => {
  await player.open('#assistant');
  await player.type('1122');
  await player.playRow('10');
  const { guess, remaining } = JSON.parse(terminal(['hint', '--json', '1122=1,0']));
  await expect(player.notes).toContainText(`Codes still possible: ${remaining}. Next guess: ${guess}`);
  await expect(player.draft()).toHaveText([...guess]);
  await retype(page.getByLabel('Could it be this code?'), '1 1, 4\b3 3\n');
  await expect(page.getByText('row 1 (1122) would have scored "2 well placed, 0 misplaced"')).toBeVisible();
  await page.keyboard.press('Tab');
  await player.type('3632');
  await player.playRow('40');
  await expect(player.ending).toContainText('row 2 found the code, 3632');
  await player.follow('Review');
  await expect(page.locator('.moves li')).toHaveCount(2);
});

test('keys typed while the engine works go to the next step', async ({ player, page }) => {
  await player.open('#assistant');
  await page.keyboard.type('1122\n10\n1344\n01\n3526\n12\n');
  await expect(player.rows).toHaveText([
    /1 1 2 2; 1 well.* 0 mis/,
    /1 3 4 4; 0 well.* 1 mis/,
    /3 5 2 6; 1 well.* 2 mis/,
  ]);
  await player.click('Rules');
  await player.click('Apply');
  await expect(player.dialog).toBeHidden();
  await expect(player.rows).toHaveCount(3);
});

test("the assistant's rows are repaired, edited, deleted and brought back", async ({ player, page }) => {
  await player.open('#assistant');
  await paste(player, 'Guess\tRed\tWhite\n1122\t2\t2\n1212\t0\t0\n');
  await expect(player.notes).toContainText('rows 1 and 2 cannot both be true');
  await player.click(/^Row 2 \(1212\) should be "0 well placed, 4 misplaced"/);
  await expect(player.notes).toContainText('The code is: 2121');

  await player.click('Change row 2');
  await player.type('1221');
  await player.type('22');
  await expect(player.rows.last()).toContainText('Row 2: 1 2 2 1; 2 well placed, 2 misplaced');
  await player.click('Change row 1');
  await player.click('Delete it');
  await expect(player.rows).toHaveText([/1 2 2 1/]);
  await player.click('Undo');
  await expect(player.rows).toHaveCount(2);
  await page.reload();
  await expect(player.rows).toHaveText([/1 1 2 2/, /1 2 2 1/]);
});

test('the assistant takes up another reading, and names a line that it cannot read', async ({ player }) => {
  await player.open('#assistant');
  await paste(player, '1234=2,0\n3475=4,2\n');
  await expect(player.dialog.getByRole('alert')).toContainText(/line 2/i);
  await retype(player.dialog.locator('textarea'), '1234=2,0\n3465=4,2\n3451=3,3');
  await player.click('Apply');
  await player.click(/^The answers count all the pegs present, then the well-placed/);
  await expect(player.notes).toContainText('The code is: 3456');
});

test('the assistant remembers that the numbers are swapped, after a reload too', async ({ player, page }) => {
  await player.open('#assistant');
  await paste(player, '1111=0,1\n');
  await player.click(/^The two numbers are swapped/);
  await expect(player.rows).toHaveText([/1 well placed, 0 misplaced/]);
  await page.reload();
  await expect(player.rows).toHaveCount(1);
  await player.type('2222');
  await expect(page.locator('.counted')).toHaveText(['Misplaced', 'Well placed']);
  await player.playRow('02');
  await expect(player.rows.last()).toContainText('2 well placed, 0 misplaced');
});

test('a pasted riddle brings its rules, and says what was assumed and passed over', async ({ player }) => {
  await player.open('#assistant');
  const clues = [
    'Quel est le code ?',
    '147 : un chiffre est correct mais mal placé',
    '189 : un chiffre est correct et bien placé',
    '964 : deux chiffres sont corrects mais mal placés',
    "523 : rien n'est correct",
    '286 : un chiffre est correct mais mal placé',
  ];
  await paste(player, clues.join('\n'));
  await expect(player.notes).toContainText(/riddle.*line 1 \("Quel est le code \?"\).*The code is: 679/);
});

test("a puzzle's link gives the terminal's puzzle, which is solved", async ({ player, page }) => {
  const { clues, solution } = JSON.parse(terminal(['puzzle', '--json', '--level', 'hard', '--seed', '9']));
  await player.open('#hard-classic-9');
  await expect(player.rows).toContainText(clues.map((clue: { guess: string }) => [...clue.guess].join(' ')));
  await player.type(clues[0].guess);
  await expect(player.notes).toContainText('cannot be the secret: row 1');
  await player.click('Next step');
  await expect(page.locator('.reasoning li')).toHaveCount(1);
  await player.click('Share');
  const id = await page.getByLabel('Game ID', { exact: true }).inputValue();
  expect(JSON.parse(terminal(['puzzle', '--json', '--game', id])).solution).toBe(solution);
  await player.click('Close');
  await player.type(solution);
  await expect(player.ending).toHaveText(`Solved! The code is ${solution}.`);
  await player.click('Easy');
  await expect(player.ending).toBeHidden();
  await expect(page.getByRole('button', { name: 'Easy' })).toHaveAttribute('aria-pressed', 'true');
});

test('the scoring view steps through any pair of codes', async ({ player, page }) => {
  await player.open('#letters-1');
  await player.follow('Scoring');
  await expect(page.locator('.steps li').first()).toBeVisible();
  await page.keyboard.type('aafbgcaafg');
  await expect(page.locator('.steps')).toContainText('Peg 5: G in both');
  for (const marks of [0, 0, 0, 1, 1, 1, 2, 2, 2, 3]) {
    await expect(page.locator('.seat > .key:not(.unmatched)')).toHaveCount(marks);
    await expect(page.locator('.lines')).not.toContainText(/\d{5}/);
    await player.click('Next step');
  }
  await expect(page.locator('.lines')).toContainText('02112');
  await expect(page.locator('.seat.crossed')).toHaveCount(8);
  await expect(player.notes).toContainText('The answer is 02112');
});

test('the scoring view counts the key pegs of a long code only at the last step', async ({ player, page }) => {
  const counts = page.locator('.key-counts [data-count]');
  await player.open('#super-p8-3');
  await player.follow('Scoring');
  await expect(page.locator('.steps li').first()).toBeVisible();
  await expect(counts).toHaveCount(0);
  await page.locator('.steps button').last().click();
  await expect(counts).toHaveCount(2);
  await expect(counts.first()).toHaveAttribute('data-count', '5');
});

test('a dialog opens again straight after it has closed', async ({ player, page }) => {
  await player.open('#assistant');
  await player.click('Paste rows');
  for (let i = 0; i < 20; i++) {
    await Promise.all([page.keyboard.press('Escape'), page.keyboard.press('Enter')]);
    await expect(player.dialog.locator('textarea')).toBeFocused();
  }
});
