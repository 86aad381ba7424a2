import { pasteOver, retype } from './keys';
import { paste } from './paste';
import { expect, test, type Player } from './player';

const signs = 'My game\n3451  + o\n5231  + o o\n1236  o o o o\n6421  + + +';
const riddle = [
  '682: One number is correct and well placed',
  '614: One number is correct but wrongly placed',
  '206: Two numbers are correct but wrongly placed',
  '738: Nothing is correct',
  '780: One number is correct but wrongly placed',
].join('\n');

const lines = ({ dialog }: Player) => dialog.locator('.pasted');

async function begin(player: Player, text: string, button = 'Paste rows') {
  await player.click(button);
  await pasteOver(player.dialog.locator('textarea'), text);
}

test('each line is shown beside its row, and the replies hold for the whole board, reload or not', async ({
  player,
  page,
}) => {
  await player.open('#assistant');
  await begin(player, signs);
  await expect(lines(player)).toContainText(['Passed over', 'What does "+" count?', '+ o o', 'o o o o', '+ + +']);
  await expect(lines(player).nth(2).locator('.peg')).toHaveText(['5', '2', '3', '1']);
  await player.click('Apply');
  await expect(player.dialog.getByRole('alert')).toContainText('What does "+" count?');
  await player.click('"+" counts the well placed');
  await expect(lines(player).last()).toContainText('3 well placed, 0 misplaced');
  await page.reload();
  await player.click('Paste rows');
  await player.click('"o" counts the misplaced alone');
  await expect(lines(player).nth(2)).toContainText('1 well placed, 2 misplaced');
  await player.click('Apply');
  await expect(player.notes).toContainText(/The code is: 6321.*assumes 4 pegs from 1–6/);

  // A text with other signs, as from another program, raises new questions.
  await begin(player, '1122 + o');
  await expect(player.dialog.locator('.question.open')).toHaveCount(2);
});

test('any row is typed again or left out before it is used', async ({ player, page }) => {
  await player.open('#assistant');
  await begin(player, '1122 1 0\n1344 2 2\n3526 1 2');
  await player.click('Correct "1344 2 2"');
  await expect(page.getByLabel('The row, as a guess')).toHaveValue('1344=2,2');
  await retype(page.getByLabel('The row, as a guess'), '1344 one white\n');
  await expect(lines(player).nth(1)).toContainText('0 well placed, 1 misplaced');
  await player.click('Correct "3526 1 2"');
  await player.click('Leave this line out');
  await expect(lines(player).nth(2)).toContainText('Passed over');
  await player.click('Apply');
  await expect(player.notes).toContainText('Codes still possible: 44');
});

test('a row that is being typed again is not lost to Apply', async ({ player, page }) => {
  await player.open('#assistant');
  await begin(player, '1122 1 0\n1344 2 2');
  await player.click('Correct "1344 2 2"');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('1344=0,1');
  await player.click('Apply');
  await expect(player.notes).toContainText('Codes still possible: 44');
});

test('a riddle pasted after another game simply works, and Undo brings that game back', async ({ player, page }) => {
  await player.open('#assistant');
  await paste(player, 'RRGG=1,0');
  await expect(player.dialog.getByRole('alert')).toContainText('"RRGG" is not a digit');
  await player.dialog
    .getByRole('button', { name: /^4 pegs from red, blue/ })
    .first()
    .click();
  await player.click('Apply');
  await expect(player.rows).toHaveText([/red red green green/]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), riddle);
  await player.click('Paste rows');
  await page.keyboard.press('ControlOrMeta+v');
  await player.click('Apply');
  await expect(player.notes).toContainText(/riddle.*The code is: 042/);
  await player.click('Undo');
  await expect(player.rows).toHaveText([/red red green green/]);
});

test('rows that contradict their rules are read under others with one tap', async ({ player }) => {
  await player.open('#assistant');
  await player.click('Rules');
  await player.dialog.getByText('Colours', { exact: true }).first().click();
  await player.click('Apply');
  await paste(player, 'red red green green=2 black 1 white');
  await player.click(/^Boxed · .*32 codes/);
  await expect(player.notes).toContainText('Codes still possible: 32');
});

test('the rules of the board can be kept against what a text seems to be', async ({ player, page }) => {
  await player.open('#assistant');
  await begin(player, '1234: one digit is well placed');
  await expect(player.dialog).toContainText('4 pegs from 0–9');
  await page.getByLabel('Keep the rules of the board (Classic)').check();
  await player.click('Apply');
  await expect(player.notes).toContainText('assumes 4 pegs from 1–6');
});

test('the text follows an answer that is corrected on the board', async ({ player }) => {
  await player.open('#assistant');
  await paste(player, '1122=1,0');
  await player.click('Paste rows');
  await retype(player.dialog.locator('textarea'), '1122=1,0\n13');
  await player.click('Close');
  await player.click('Change row 1');
  await player.type('');
  await player.type('2 0');
  await expect(player.rows).toHaveText([/2 well placed/]);
  await player.click('Paste rows');
  await expect(player.dialog.locator('textarea')).toHaveValue('1122=2,0\n');
});

test.describe('on a French phone', () => {
  test.use({ locale: 'fr-FR', viewport: { width: 360, height: 740 }, hasTouch: true });

  test('a condition that is not applied stays beside the code, after a reload too', async ({ player, page }) => {
    await player.open('#assistant');
    await begin(player, `${riddle}\nLe code est pair.`, 'Coller des lignes');
    await page.getByRole('button', { name: /^C'est une condition/ }).tap();
    await expect(lines(player).last()).toContainText('Non appliquée');
    expect(await player.dialog.locator('.dialog-body').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await player.click('Appliquer');
    await expect(player.rows).toHaveCount(5);
    await page.reload();
    await expect(player.notes).toContainText(/Un seul code convient.*042.*Condition non appliquée.*Le code est pair/);
    await expect(player.notes).not.toContainText('Le code est :');
  });
});
