import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fixture, moodleZip } from '../moodle';
import { type Classroom, expect, test } from './classroom';
import { pagesOf, printedPages, sentToPrinter } from './paper';
import { terminal } from './player';
import { expectAccessible } from './accessible';

async function retype(page: Page, label: string, text: string) {
  await page.getByLabel(label).selectText();
  await page.getByLabel(label).pressSequentially(text);
}

const shownId = async (page: Page) => (await page.getByText('with the ID').first().innerText()).replace(/.* /, '');

async function makeAgain(classroom: Classroom, id: string) {
  await retype(classroom.page, 'ID of a sheet', `${id}\n`);
  await expect(classroom.page.getByLabel('ID of a sheet')).toHaveValue('');
}

test("a worksheet is the terminal's, and its ID makes all of it again", async ({ classroom, page }) => {
  await classroom.open('#worksheets');
  await page.getByText('Custom rules and options').click();
  await page.getByPlaceholder(/,/).pressSequentially('sun, moon, star, sea');
  await page.getByLabel('Level').selectOption('easy');
  await retype(page, 'Number of puzzles', '12');
  await classroom.click('Make a worksheet');
  const id = await shownId(page);
  expect(id).toMatch(/^12-easy-classic-x/);
  const [puzzles, key] = ['--output', '--key'].map((option) => terminal(['puzzle', '--game', id, option, '-']));
  expect(puzzles).toContain('>moon<');
  expect(String(await classroom.download('Download the puzzles'))).toBe(puzzles);
  await expectAccessible(classroom, 'a worksheet');

  await page.reload();
  await retype(page, 'ID of a sheet', 'nonsense\n');
  await expect(page.locator('.side .problem')).toContainText('nonsense');
  await makeAgain(classroom, id);
  expect(String(await classroom.download('Download the puzzles'))).toBe(puzzles);
  expect(String(await classroom.download('Download the key'))).toBe(key);
  expect(key).toContain(id);
});

test('nothing for pupils holds the answers or the ID, however it is printed', async ({ classroom, page }) => {
  const spoilers = /The code is|Worked answers|987654|classic/;
  await classroom.open('#worksheets');
  await makeAgain(classroom, '12-easy-classic-987654');
  const preview = page.frameLocator('.preview iframe').locator('h1');
  await expect(preview).toHaveText('Find the code');

  const [download] = await Promise.all([page.waitForEvent('download'), classroom.click('Download the puzzles')]);
  const puzzles = readFileSync(await download.path(), 'utf8');
  expect(download.suggestedFilename()).toMatch(/^puzzles-\w{4}\.html$/);
  expect(puzzles).not.toMatch(spoilers);
  const sent = await sentToPrinter(page, 'Print the puzzles');
  expect(sent.title).toBe('Find the code');
  expect(await pagesOf(page, sent.html)).toEqual(await pagesOf(page, puzzles));

  // The browser's own Print gives the puzzles, even with the key on the screen and just printed.
  await page.getByLabel('Show the key').check();
  await expect(preview).toContainText('Worked answers');
  expect((await sentToPrinter(page, 'Print the key')).html).toContain(await shownId(page));
  for (const format of ['A4', 'Letter']) {
    expect(await printedPages(page, format)).toEqual(await pagesOf(page, puzzles, format));
  }
  const withHeader = (await printedPages(page, 'A4', true)).join();
  expect(withHeader).toContain('Puzzle 12');
  expect(withHeader).not.toMatch(spoilers);

  await page.getByRole('link', { name: 'Teacher' }).click();
  await expect(page.locator('.paper')).toHaveCount(0);
});

test('printed on both sides, each report starts a leaf', async ({ classroom, page }) => {
  await classroom.open('#teacher');
  const work = (i: number) => (i === 0 ? { 'a.py': fixture('wrong/wins_too_soon.py') } : { 'a.pdf': '%PDF' });
  const lengths = [1, 2, 3, 1, 5, 4, 1];
  await classroom.choose('class.zip', moodleZip(Object.fromEntries(lengths.map((_, i) => [`Pupil ${i}`, work(i)]))));
  await classroom.marked();

  // Real reports are seldom so long, so each is lengthened as it loads, by sections that take a page each.
  await page.evaluate((lengths) => {
    const lengthen = ({ target }: Event) =>
      (target as HTMLIFrameElement).contentDocument?.querySelectorAll('article').forEach((report, i) => {
        const more = '<section style="height: 230mm">more</section>'.repeat((lengths[i] ?? 1) - 1);
        report.insertAdjacentHTML('beforeend', more);
      });
    document.addEventListener('load', lengthen, { capture: true, once: true });
  }, lengths);
  const { html: reports } = await sentToPrinter(page, 'Print the reports');
  for (const format of ['A4', 'Letter']) {
    const pages = await pagesOf(page, reports, format);
    const starts = lengths.map((_, i) => pages.findIndex((words) => words.includes(`Pupil ${i}`)) + 1);
    expect(starts).toEqual([1, 3, 5, 9, 11, 17, 21]);
    expect(pages.filter(Boolean)).toHaveLength(17);
    expect(pages).toHaveLength(21);
  }
});

test("the browser's Print gives the marks, or an open report with nothing of the class", async ({
  classroom,
  page,
}) => {
  await classroom.open('#teacher');
  const work = { 'mastermind.py': fixture('wrong/one_pass.py') };
  await classroom.choose('class.zip', moodleZip({ Ada: work, Blaise: work, Carl: { 'report.pdf': '%PDF' } }));
  await classroom.marked();
  expect((await printedPages(page)).join()).toMatch(/Ada.*Blaise.*Carl/);

  await classroom.click('Ada');
  await page.getByLabel('Comment for the pupil').pressSequentially('Nearly there');
  await expect(page.locator('.paper')).toContainText('Nearly there');
  const report = (await printedPages(page)).join();
  expect(report).toMatch(/Ada.*Nearly there.*Python 3/);
  expect(report).not.toMatch(/Blaise|Carl|check\b/);
});
