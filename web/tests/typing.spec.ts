// What is typed in the page is read as the terminal reads it.

import { readFileSync } from 'node:fs';
import { paste } from './paste';
import { expect, type Player, test } from './player';

const table = readFileSync('../tests/cli/samples/typed-lines.tsv', 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => line.split('\t'))
  .map(([rules, asked, keys, outcome]) => ({ rules, asked, keys, outcome }));
type Line = (typeof table)[number];

/**
 * Presses keys one by one. For a character that an American keyboard lacks, Playwright sends no key press, so the event
 * is dispatched directly.
 */
async function press({ page }: Player, keys: string) {
  for (const typed of keys) {
    const key = { '⏎': 'Enter', '⌫': 'Backspace' }[typed] ?? typed;
    if (/^[ -~]+$/.test(key)) await page.keyboard.press(key);
    else await page.locator('body').dispatchEvent('keydown', { key });
  }
}

const spaced = (code: string) => (code.includes(' ') ? code : [...code].join(' '));
const presetName = (rules: string) => (rules === 'colors' ? 'Colours' : rules[0].toUpperCase() + rules.slice(1));

async function expectRefusal(player: Player, { asked, keys, outcome }: Line) {
  await expect(player.problem, keys).toContainText(outcome.slice(1));
  await expect(player.typed).toHaveText(asked === 'secret' ? '•'.repeat(keys.length) : keys);
}

async function holdFirstPeg(player: Player) {
  await player.click('1');
  await player.page.getByRole('button', { name: 'Peg 1: 1' }).click({ button: 'right' });
}

for (const line of table) {
  const { rules, asked, keys, outcome } = line;
  test(`${rules}, ${asked}: ${keys}`, async ({ player }) => {
    await player.open(`#${rules}-7`);
    if (asked === 'held') await holdFirstPeg(player);
    if (asked === 'secret') await player.newGame('Two players', presetName(rules));
    if (asked === 'answer') await player.newGame('Computer guesses', presetName(rules)).then(() => player.pending(1));
    await press(player, `${keys}⏎`);
    if (outcome.startsWith('!')) {
      await expectRefusal(player, line);
      await player.page.reload();
      await expectRefusal(player, line);
      await expect(player.rows).toHaveCount(0);
    } else if (asked === 'secret') {
      await expect(player.notes).toContainText('Over to the other player');
      await expect(player.typed).toBeEmpty();
      await player.giveUp();
      await expect(player.ending).toContainText(outcome);
    } else {
      const answer = outcome.replace(/(\d),(\d)/, '$1 well placed, $2 misplaced');
      await expect(player.rows).toContainText([asked === 'answer' ? answer : `Row 1: ${spaced(outcome)};`]);
      await expect(player.rows).toHaveCount(1);
      await expect(player.typed).toBeEmpty();
    }
  });
}

/** How to reach each of the other views that take a code. */
const views: Record<string, (player: Player, rules: string) => Promise<unknown>> = {
  puzzle: (player, rules) => player.open(`#hard-${rules}-3`),
  scoring: (player, rules) => player.open(`#${rules}-7`).then(() => player.follow('Scoring')),
  assistant: async (player, rules) => {
    await player.open('#assistant');
    await player.click('Rules');
    await player.dialog.getByText(presetName(rules), { exact: true }).first().click();
    await player.click('Apply');
    await expect(player.dialog).toBeHidden();
  },
  review: async (player, rules) => {
    await views.assistant(player, rules);
    await paste(player, rules === 'classic' ? '5566=0,0\n1556=0,1\n2211=4,0' : 'r r r r=0,0\nblu v j o=4,4');
    await player.follow('Review');
  },
};

for (const [view, reach] of Object.entries(views)) {
  for (const rules of ['classic', 'colors']) {
    test(`the same codes are read in the ${view} view, under ${rules}`, async ({ player, page }) => {
      await reach(player, rules);
      const row = page.locator(view === 'scoring' ? '.line >> nth=0' : '.line.active');
      for (const line of table.filter((it) => it.rules === rules && it.asked === 'guess')) {
        await expect(page.locator('.tray')).toBeVisible();
        if (view === 'scoring') await row.locator('.label').click();
        await page.keyboard.press('Delete');
        await press(player, `${line.keys}⏎`);
        if (line.outcome.startsWith('!')) {
          await expectRefusal(player, line);
          await page.keyboard.press('Delete');
          continue;
        }
        if (view === 'assistant') {
          expect(await player.pending(1), line.keys).toBe(spaced(line.outcome));
          await player.click('Back');
        }
        await expect(row.locator('.seat .unseen'), line.keys).toContainText(spaced(line.outcome).split(' '));
        await expect(page.locator('.unread')).toBeHidden();
      }
    });
  }
}

test('pegs appear as the line is typed, and the line outlasts a reload', async ({ player, page }) => {
  await player.open('#colors-7');
  for (const [keys, pegs] of [
    ['rou', 'red _ _ _'],
    ['ge b', 'red _ _ _'],
    ['lanch', 'red white _ _'],
    ['e', 'red white _ _'],
    [' et v', 'red white green _'],
    ['⌫⌫⌫⌫jaune', 'red white yellow _'],
  ]) {
    await press(player, keys);
    await player.expectDraft(pegs);
    await page.reload();
    await player.expectDraft(pegs);
    await expect(player.problem).toBeHidden();
  }
  await expect(player.typed).toHaveText('rouge blanche jaune');
  await player.click('orange');
  await expect(player.typed).toBeEmpty();
  await player.playRow('');
  await expect(player.rows).toContainText(['red white yellow orange']);
});

test('a refused line is finished, corrected or typed over, and no edit plays a part of it', async ({
  player,
  page,
}) => {
  await player.open('#classic-7');
  await press(player, '123⏎4⏎56123⏎⌫⏎12⏎6655⏎');
  await expect(player.rows).toContainText(['1 2 3 4', '5 6 1 2', '6 6 5 5']);
  await press(player, '11234');
  for (const key of ['ArrowLeft', '=', 'Enter']) await page.keyboard.press(key);
  await player.click('Peg 2: 1');
  await player.click('Submit');
  await expect(player.typed).toHaveText('11234');
  await expect(player.rows).toHaveCount(3);
  await page.keyboard.press('Delete');
  await player.open('#colors-7');
  await press(player, 'red gren blue yellow⏎⌫green⏎');
  await expect(player.typed).toHaveText('red gren blue yellogreen');
  await expect(player.rows).toHaveCount(0);
});

test('beside held pegs, a line gives the whole guess or just the free holes', async ({ player }) => {
  await player.open('#classic-7');
  await holdFirstPeg(player);
  await press(player, '556⏎1223⏎44⏎');
  await expect(player.problem).toHaveText('4 pegs wanted, or 3 to finish the row; 2 given.');
  await press(player, '4⏎');
  await expect(player.rows).toContainText(['1 5 5 6', '1 2 2 3', '1 4 4 4']);
  await player.expectDraft('1 _ _ _');
});

test('a line that the game objects to stays too', async ({ player, page }) => {
  await player.open('#classic-7');
  await page.getByLabel('Warn me').check();
  await press(player, '1111⏎1 1 1 1⏎');
  await expect(player.problem).toContainText('cannot be the secret');
  await expect(player.typed).toHaveText('1 1 1 1');
  await press(player, '⌫2');
  await player.expectDraft('1 1 1 2');
  await expect(player.problem).toBeHidden();
});

test("half a guess is not finished by the assistant's own", async ({ player }) => {
  await player.open('#assistant');
  await player.type('34');
  await expect(player.problem).toHaveText('4 pegs wanted, 2 given.');
  await player.expectDraft('3 4 _ _');
});

test('where the numbers are swapped, words still mean what they say', async ({ player }) => {
  await player.open('#assistant');
  await paste(player, '1111=0,1\n');
  await player.click(/^The two numbers are swapped/);
  await expect(player.rows).toHaveText([/1 well placed, 0 misplaced/]);
  await press(player, '1234⏎100⏎2 black 1 white⏎');
  await expect(player.rows.nth(1)).toContainText('2 well placed, 1 misplaced');
});

test('fast typing loses no key, from a hidden code to the answers', async ({ player, page }) => {
  await player.open();
  await player.newGame('Two players');
  await page.keyboard.type('11234\n6 5 4 3\n1, 1, 2, 2\n12345\n3 4 5 6\n65');
  await expect(player.rows).toContainText(['1 1 2 2; 0 well placed, 0', '3 4 5 6; 0 well placed, 4']);
  await expect(player.typed).toHaveText('65');
  await player.newGame('Computer guesses');
  await player.pending(1);
  await page.keyboard.type('100\n1 black\n5 1\n0 1\n1 wh');
  await expect(player.rows).toContainText(['1 well placed, 0', '0 well placed, 1']);
  await expect(player.typed).toHaveText('1 wh');
});

test('an answer is changed with the arrows, typed or not', async ({ player, page }) => {
  await player.open();
  await player.newGame('Computer guesses');
  await player.pending(1);
  for (const key of ['1', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(player.rows).toContainText(['0 well placed, 2 misplaced']);
});
