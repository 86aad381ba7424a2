import { expect, test } from './player';

const withPalette = (names: string) => `#classic-x${Buffer.from(names).toString('hex')}-1`;

test('colours are typed by name, in either language, or by short forms', async ({ player, page }) => {
  await player.open('#colors-7');
  const lines = {
    'bleu rouge vert blanc': 'blue red green white',
    'Yellow, orange, GREEN, blue': 'yellow orange green blue',
    'ro ve ja bla ': 'red green yellow white',
    rougeorangebleuvert: 'red orange blue green',
    royg: 'red orange yellow green',
    gyro: 'green yellow red orange',
    'r o blu r ': 'red orange blue red',
  };
  for (const [typed, pegs] of Object.entries(lines)) {
    await page.keyboard.type(typed);
    await player.expectDraft(pegs);
    await page.keyboard.press('Delete');
  }
  await expect(player.rows).toHaveCount(0);
  await page.keyboard.type('bleu rouge vert blanc\nred red white orange\n');
  await expect(player.rows).toContainText(['blue red green white', 'red red white orange']);
});

test('names are typed from one code into the next, in the scoring view', async ({ player, page }) => {
  await player.open('#colors-7');
  await player.follow('Scoring');
  await page.locator('.line .seat').first().click();
  await page.keyboard.type('jaune vert orange blanc rouge rouge bleu vert');
  const names = 'yellow green orange white red red blue green'.split(' ');
  await expect(page.locator('.seat .unseen')).toContainText(names);
});

test('a word that is no colour places nothing, and costs no turn', async ({ player, page }) => {
  await player.open('#colors-7');
  await player.type('bleu rose vert blanc jaune');
  await expect(page.locator('.unread')).toContainText('"rose" is not a colour');
  await player.expectDraft('blue _ _ _');
  await page.keyboard.press('Delete');
  await page.keyboard.type('rougz');
  await player.expectDraft('_ _ _ _');
  await page.keyboard.press('Backspace');
  await player.expectDraft('red _ _ _');
  await expect(page.locator('.unread')).toBeHidden();
  await expect(player.rows).toHaveCount(0);
});

test('a space parts pegs, and still presses a button that Tab has reached', async ({ player, page }) => {
  await player.open('#classic-7');
  await page.keyboard.type('1 2 3 4 ');
  await player.expectDraft('1 2 3 4');
  for (const key of ['Shift+Tab', 'Tab', 'Space']) await page.keyboard.press(key);
  await expect(player.rows).toHaveCount(1);
});

test('a half-entered row and the hints outlast a change of view, a reload and another game', async ({
  player,
  page,
}) => {
  const hint = page.locator('.note.hint');
  await player.open('#classic-42');
  await player.playRow('5566');
  await page.keyboard.type('12??');
  await expect(hint).toHaveText(/256 codes/);
  await player.follow('Stats');
  await player.follow('Play');
  await page.reload();
  await player.open('#bulls-1');
  await player.click('Undo');
  await player.expectDraft('1 2 _ _');
  await expect(hint).toHaveText(/256 codes/);
  await player.click(/^Previous hint/);
  await expect(hint.locator('.peg')).toHaveText(['5', '6']);
  await player.click('Hint');
  await expect(hint).toHaveText(/Try \d{4}/);
  await player.playRow('34');
  await expect(hint).toBeHidden();
});

test('a first row that is only begun is set aside too', async ({ player, page }) => {
  await player.open('#classic-42');
  await page.keyboard.type('12');
  await player.click('Daily game');
  await player.click('Back to your unfinished game');
  await player.expectDraft('1 2 _ _');
});

test('an objection goes when its row changes', async ({ player, page }) => {
  await player.open('#bulls-1');
  for (const row of ['', '12', '1121']) {
    await player.type(row);
    await expect(player.problem).toBeVisible();
    await page.keyboard.press(row ? 'Backspace' : '7');
    await expect(player.problem).toBeHidden();
    await page.keyboard.press('Delete');
  }
});

test('a peg is held for the next rows, until it is let go or replaced', async ({ player, page }) => {
  await player.open('#classic-42');
  await player.playRow('1231');
  await player.click('Notes');
  for (const hole of [2, 4]) await player.click(`Peg ${hole}: empty`);
  await player.expectDraft('_ 2 _ 1');
  await player.playRow('55');
  await page.reload();
  await player.expectDraft('_ 2 _ 1');
  await page.getByRole('button', { name: 'Peg 4: 1, held' }).click({ button: 'right' });
  await player.playRow('66');
  await expect(player.rows).toContainText(['1 2 3 1', '5 2 5 1', '6 2 6 1']);
  await player.expectDraft('_ 2 _ _');
  await page.keyboard.press('Delete');
  await player.playRow('3333');
  await player.expectDraft('_ _ _ _');
});

test('colours are crossed out for one game, and can still be played', async ({ player, page }) => {
  const struck = page.locator('.tray .struck .peg');
  await player.open('#classic-42');
  await player.click('Notes');
  for (const color of ['4', '5', '6', '4 (crossed out)']) await player.click(color);
  await player.expectDraft('_ _ _ _');
  await page.reload();
  await expect(struck).toHaveText(['5', '6']);
  await player.click('5 (crossed out)');
  await player.expectDraft('5 _ _ _');
  await player.open('#classic-43');
  await expect(struck).toHaveCount(0);
});

test('named colours have different shapes, and their true paint', async ({ player, page }) => {
  const pegs = page.locator('.tray .peg');
  await player.open('#boxed-c12-1');
  const shapes = await pegs.locator('path').evaluateAll((all) => all.map((path) => path.getAttribute('d')));
  expect(new Set(shapes).size).toBe(12);
  await expect(pegs).toHaveText(Array(12).fill(''));
  await expect(page.locator('.tray .caption')).toHaveCount(12);

  await player.open(withPalette('turquoise,Gold,argent,dark-red,rouge,menu'));
  const paints = await pegs.evaluateAll((all) => all.map((peg) => getComputedStyle(peg).getPropertyValue('--hue')));
  expect(paints.slice(0, 5)).toEqual(['#40e0d0', '#ffd700', '#c0c0c0', '#8b1414', '#cf2f2f']);
  await expect(pegs.last()).toHaveText('m');
});

test("a name that contains a colour's is painted in a shade of it", async ({ player, page }) => {
  await player.open(withPalette('bleu-foncé,bleu-ciel,light-blue,bleu,rouge2,rouge,vert-clair,dark-grey'));
  const paints = await page
    .locator('.tray .peg')
    .evaluateAll((all) => all.map((peg) => getComputedStyle(peg).getPropertyValue('--hue')));
  expect(paints).toEqual(['#16338f', '#79adf5', '#c2dcff', '#2463d6', '#f56a62', '#cf2f2f', '#62cc70', '#74787e']);
});

test('a board shows how many guesses it allows', async ({ player, page }) => {
  const numbers = page.locator('.line .number:not(:empty)');
  await player.open('#classic-1');
  await expect(numbers).toHaveText(['1']);
  await expect(page.getByText('No limit on guesses')).toBeVisible();
  await player.open('#boxed-1');
  await expect(numbers).toHaveCount(10);
  await player.open('#classic-t20-1');
  await expect(numbers).toHaveCount(12);
  await expect(page.getByText('and 8 more guesses')).toBeVisible();
});

test.describe('on a French phone', () => {
  test.use({ locale: 'fr-FR', viewport: { width: 360, height: 740 } });

  test('the answer is in words, and the legend and the names of the tools are in sight', async ({ player, page }) => {
    await player.open('#classic-42');
    await expect(page.locator('.dock .legend li')).toHaveText(['bien placés', 'mal placés']);
    await player.playRow('1231');
    await expect(player.rows.locator('.answer-text')).toHaveText('2 bien placés 1 mal placé');
    await expect(page.locator('.tool')).toHaveText(['Retirer', 'Recopier', 'Remplir', 'Notes', 'Indice']);
    for (const part of ['.played .answer-text', '.dock .legend', '.dock .controls', '.title > button']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
  });

  test('the controls fit a narrower one, and one held sideways', async ({ player, page }) => {
    for (const [width, height] of [
      [320, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await player.open('#classic-42');
      const { x, width: length } = (await page.locator('.dock .primary').boundingBox()) ?? { x: NaN, width: NaN };
      expect(x + length).toBeLessThan(width);
    }
  });

  test('eight pegs stay on one line', async ({ player }) => {
    await player.open('#classic-p8-c8-1');
    await player.playRow('12345678');
    const tops = await player.rows.locator('.seat').evaluateAll((all) => all.map((it) => it.getBoundingClientRect().y));
    expect(tops).toEqual(Array(8).fill(tops[0]));
    await expect(player.rows.locator('.key-counts')).toBeVisible();
  });

  test('hints move neither the rows nor the colours', async ({ player, page }) => {
    await player.open('#classic-42');
    for (const guess of ['5566', '1234', '1133']) await player.playRow(guess);
    const places = () => Promise.all(['.line.active', '.dock'].map((part) => page.locator(part).boundingBox()));
    const before = await places();
    for (const words of [/ligne/, /possible/, /Essayez/]) {
      await player.click('Indice');
      await expect(page.locator('.note.hint')).toHaveText(words);
      expect(await places()).toEqual(before);
    }
  });

  test('every target is 44 px each way', async ({ player, page }) => {
    const expectLargeTargets = async () => {
      const targets = page.locator('button, nav a, .button, summary, select, .choices label, .checkbox');
      const small = await targets.evaluateAll((all) =>
        all.flatMap((target) => {
          const reach = getComputedStyle(target, '::before'); // a hole's tap area is larger than its peg
          const { width, height } = target.getBoundingClientRect();
          const sides = target.matches('.seat') ? [reach.width, reach.height].map(parseFloat) : [width, height];
          return width > 0 && Math.min(...sides) < 43.5 ? [`${target.outerHTML} ${sides.join()}`] : [];
        }),
      );
      expect(small).toEqual([]);
    };
    for (const id of ['classic-1', 'super-1', 'bulls-1']) {
      await player.open(`#${id}`);
      await page.keyboard.type('???');
      await expect(page.locator('.note.hint button')).toBeVisible();
      await expectLargeTargets();
    }
    await player.click('Nouvelle partie');
    await expectLargeTargets();
    await page.getByText("L'ordinateur devine").click();
    await player.click('Commencer');
    await expect(page.locator('.count-pad')).toBeVisible();
    await player.playRow('11');
    await expectLargeTargets();
  });
});
