// The teacher reads each pupil's work, and has the last word on their mark.

import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { moodleSheet, moodleZip } from '../moodle';
import { expectAccessible } from './accessible';
import { expect, scorers, test } from './classroom';
import { retype } from './keys';

const { right, half, wrong, crashing } = scorers;

/** Holds back each of the engine's replies, as a slow computer would. */
const slowDown = (page: Page) =>
  page.addInitScript(() => {
    const later = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage');
    Object.defineProperty(Worker.prototype, 'onmessage', {
      set(receive) {
        later?.set?.call(this, (event: MessageEvent) => setTimeout(receive, 150, event));
      },
    });
  });

test("from Moodle's zip, through the doubts by keyboard, to the two uploads", async ({ classroom, page }) => {
  const { keyboard } = page;
  await classroom.mark({ Ada: right, Bob: `${'\n'.repeat(80)}${crashing}`, Cléo: half, 'Dan <b>': wrong });
  await expect(page.locator('#class-summary')).toContainText('average 7.5 / 20');
  await keyboard.press('n');
  await classroom.reviewing('Bob');
  await expect(page.locator('.faulty')).toContainText('return red, whites');
  await expect(page.locator('.faulty')).toBeInViewport();
  await expectAccessible(classroom, 'a review');
  await keyboard.type('vm4,5');
  await keyboard.press('Tab');
  await keyboard.type('Très bien vu,  <i>non</i> ?');
  await keyboard.press('Control+Enter');
  await classroom.reviewing('Dan <b>');
  await expect(page.getByLabel('Comment for the pupil')).toHaveValue('');
  await keyboard.type('vv');
  await expect(page.locator('.review-bar')).toContainText('0 left to check');
  await keyboard.press('ArrowLeft');
  await retype(page.getByLabel('get_pegs Points'), '12');
  await page.goBack();
  await expect(classroom.rows).toHaveText([/^Ada 20/, /^Bob 4.5auto: 0/, /^Cléo 12auto: 10/, /^Dan <b> 0/]);
  await expect(page.getByRole('button', { name: 'Cléo' })).toBeFocused();

  await classroom.drop('sheet.csv', moodleSheet(['Ada', 'Bob', 'Cléo', 'Dan <b>', 'Eve']));
  await expect(page.locator('.hand-back')).toContainText('skip a mark of 0');
  await expectAccessible(classroom, 'the way back to Moodle');
  const sheet = String(await classroom.download('Download the filled worksheet'));
  expect(sheet).toMatch(/"Participant 1001","?Bob"?,"?4\.50?"?,/);
  const reports = Object.entries(unzipSync(await classroom.download('Download the reports')));
  const [, report] = reports.find(([path]) => path.startsWith('Bob_1001_assignsubmission_file_/')) ?? [];
  expect(strFromU8(report ?? new Uint8Array())).toContain('&lt;i&gt;non');

  await classroom.click('Cléo');
  await page.getByLabel('Absent').check();
  await keyboard.press('Escape');
  await page.getByText('A column of marks to paste').click();
  await classroom.click('Copy the marks');
  await expect(page.getByText('Copied.')).toBeVisible();
  await classroom.click('Ada');
  await page.getByLabel('Comment for the pupil').press('ControlOrMeta+v');
  await expect(page.getByLabel('Comment for the pupil')).toHaveValue(/^20\n4.5\n\n0\n+$/);
});

test('however slow the engine, nothing typed is lost, half applied or given to another', async ({
  classroom,
  page,
}) => {
  await slowDown(page);
  await classroom.mark({ Ada: right, Bob: half });
  await classroom.click('Ada');
  const [mark, comment] = [page.getByLabel('Final mark'), page.getByLabel('Comment for the pupil')];
  await comment.pressSequentially('Good ');
  await expect(page.locator('.paper')).toContainText('Good');
  await comment.pressSequentially('wrk');
  await comment.press('ArrowLeft');
  await comment.press('ArrowLeft');
  await expect(page.locator('.paper')).toContainText('Good wrk');
  await page.keyboard.type('o');
  await expect(comment).toHaveValue('Good work');

  await retype(mark, '1\n8');
  await expect(page.locator('.review-bar b')).toHaveText('1');
  await expect(mark).toHaveValue('18');
  await retype(mark, '\n');
  await mark.pressSequentially('25', { delay: 400 });
  await classroom.click('Next pupil');
  await expect(page.locator('.refused')).toContainText('Ada: "25" was not applied.');
  await expect(mark).toHaveValue('');
  await classroom.click('The class');
  await expect(classroom.rows).toHaveText([/^Ada 20/, /^Bob 10/]);
  await classroom.click('Download the marks');
  await expect(page.locator('.hand-back .problem')).toContainText('"25"');

  await classroom.click('Correct it');
  await expect(mark).toHaveValue('25');
  await expectAccessible(classroom, 'a refused mark');
  await retype(mark, '15');
  await classroom.click('The class');
  expect(String(await classroom.download('Download the marks'))).toMatch(/Ada"?,"?15\b.*Good work/);
});

test('on a phone, a criterion is added, marked and removed, and files change hands', async ({ classroom, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await classroom.mark({ Ada: right, Bob: wrong });
  await classroom.click('Add a criterion');
  await page.keyboard.type('Clear style');
  await retype(classroom.dialog.getByLabel('Points'), '40\n');
  await expect(classroom.dialog.locator('.problem')).toBeVisible();
  await retype(classroom.dialog.getByLabel('Points'), '4\n\n');
  await expect(classroom.table.locator('th.function')).toHaveText([/get_.pegs/, 'Clear style']);
  await page.keyboard.press('Escape');
  await classroom.click('Ada');
  const place = await page.getByLabel('Absent').boundingBox();
  await page.keyboard.type('p2,5');
  await page.keyboard.press('Escape');
  await expect(page.locator('.review-bar b')).toHaveText('18.5');
  expect(await page.getByLabel('Absent').boundingBox()).toEqual(place);
  await expectAccessible(classroom, 'a review on a phone');
  await classroom.click('The class');
  await expectAccessible(classroom, 'a criterion');
  await classroom.click('Remove');
  await expect(classroom.dialog).toContainText('1 pupil');
  await classroom.dialog.getByRole('button', { name: 'Remove' }).click();
  await expect(classroom.rows.first()).toHaveText(/^Ada 20/);

  await classroom.click('Bob');
  await retype(page.getByLabel('Comment for the pupil'), 'Late');
  const chooser = page.waitForEvent('filechooser');
  await classroom.click('Add a copy for this pupil');
  await (await chooser).setFiles({ name: 'pegs.py', mimeType: 'text/plain', buffer: Buffer.from(half) });
  await expect(page.locator('.review-bar b')).toHaveText('10');
  await expect(page.getByLabel('Comment for the pupil')).toHaveValue('Late');
  await classroom.click('pegs.py replaced');
  await classroom.click('Give this file to…');
  await page.getByLabel('Give it to').selectOption('A new pupil');
  await retype(page.getByLabel("The new pupil's name"), 'Anne Noël\n');
  await expect(page.locator('.review-bar')).toContainText('pupil 3 of 3');
  await classroom.click('The class');
  await expect(classroom.rows).toHaveText([/^Ada 20/, /^Anne Noël.*0/, /^Bob.*10/]);
});

test('a drop goes to the pupil on the screen, and another class comes in only when asked', async ({
  classroom,
  page,
}) => {
  await classroom.mark({ Ada: half, Bob: wrong });
  await classroom.click('Ada');
  await classroom.drop('mail.py', right);
  await expect(page.locator('.review-bar b')).toHaveText('20');
  await classroom.click('Give this file to…');
  await page.keyboard.type('Nobody');
  await classroom.click('Give');
  await expect(page.locator('.review-bar b')).toHaveText('10');
  await classroom.click('The class');

  const names = ['Cy Roy', 'Di Roy', 'Ed Roy', 'Flo Roy', 'Gus Roy', 'Hal Roy'];
  const other = moodleZip(Object.fromEntries(names.map((name) => [name, { 'pegs.py': 'x = 1' }])));
  await classroom.drop('2B.zip', other);
  await classroom.click('Add it to the open class');
  await expect(classroom.rows).toHaveCount(8);
  await classroom.click('Undo adding 2B.zip');
  await expect(classroom.rows).toHaveText([/^Ada 10/, /^Bob.*0/]);
  await classroom.drop('2B.zip', other);
  await classroom.click('Go on without saving');
  await expect(classroom.rows).toHaveCount(6);
});
