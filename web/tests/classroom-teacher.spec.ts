import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { fixture, moodleZip } from '../moodle';
import { expect, grade, test } from './classroom';
import { expectSound } from './sound';

const notebookOf = (code: string) => JSON.stringify({ nbformat: 4, cells: [{ cell_type: 'code', source: code }] });

const lettersClass = moodleZip({
  'Pupil Z': { 'mastermind.py': fixture('right/letters_two_passes.py') },
  'Pupil É': { 'mastermind.ipynb': notebookOf(fixture('wrong/one_pass.py')) },
  'Pupil F': { 'copy.py': `# mine\n${fixture('wrong/one_pass.py')}` },
  '=Pupil <b>': { 'report.pdf': '%PDF' },
});

test('a class goes from its zip to the marks and reports of the terminal', async ({ classroom, page }) => {
  await classroom.open('#teacher');
  await expectSound(classroom, 'the drop zone');
  await classroom.choose('broken.zip', 'not a zip');
  await expect(page.locator('.stopped')).toContainText('broken.zip');

  const zip = await classroom.choose('class.zip', lettersClass);
  await classroom.marked();
  await expect(classroom.table.getByRole('button')).toHaveText(['=Pupil <b>', 'Pupil É', 'Pupil F', 'Pupil Z']);
  await expect(page.locator('.faults summary').first()).toContainText('2 pupils: one pass instead of two');
  await expect(page.locator('.to-check')).toContainText('Pupil É and Pupil F');
  await expectSound(classroom, 'the marks');

  await page.getByLabel('Marks are out of').fill('10');
  await page.getByLabel('code_aleatoire').fill('0');
  const [marks, reports] = [test.info().outputPath('marks.csv'), test.info().outputPath('reports')];
  grade(zip, '--out-of', '10', '--weight', 'code_aleatoire=0', '--marks', marks, '--reports', reports);
  expect(String(await classroom.download('Download the marks'))).toBe(readFileSync(marks, 'utf8'));
  await expect(classroom.table.locator('th.function')).toHaveCount(2);
  const pages = unzipSync(await classroom.download('Download the reports'));
  expect(Object.keys(pages).sort()).toEqual(readdirSync(reports).sort());
  const withoutVersion = (html: string) => html.replace(/Python 3[.\d]+/, '');
  expect(withoutVersion(strFromU8(pages['Pupil É.html'] ?? new Uint8Array()))).toBe(
    withoutVersion(readFileSync(`${reports}/Pupil É.html`, 'utf8')),
  );

  await classroom.click('Pupil É');
  await expect(classroom.dialog.locator('.by-hand')).toBeVisible();
  await expectSound(classroom, 'a pupil');
  await classroom.click('Next');
  await classroom.click('Print this report');
  await expect(page.frameLocator('.printed').locator('h1')).toHaveText('Pupil F');
});

test('the marking of a folder can be cancelled, and goes on with a changed exercise', async ({ classroom, page }) => {
  await classroom.open('#teacher');
  await classroom.allowSeconds('30');
  const folder = test.info().outputPath('class');
  mkdirSync(folder);
  writeFileSync(`${folder}/A.py`, 'def gagnant(p, s):\n    while True: pass\ndef wins(p, s):\n    return p == s\n');
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await expect(page.getByText('Marking pupil 1 of 1: A')).toBeVisible();
  await classroom.click('Cancel');
  await expect(page.locator('.stopped')).toContainText('cancelled');
  await page.getByLabel('Exercise').selectOption('colors');
  await page.getByLabel('Other name for gagnant').fill('wins');
  await classroom.click('Resume');
  await classroom.marked();
  await expect(classroom.table.locator('td.function').last()).toHaveText('pass');
});
