import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { fixture, moodleZip } from '../moodle';
import { expect, grade, scorers, slowLoop, test } from './classroom';
import { retype } from './keys';
import { expectAccessible } from './accessible';

const notebookOf = (code: string) => JSON.stringify({ nbformat: 4, cells: [{ cell_type: 'code', source: code }] });

// One name has its accent apart from its letter, as macOS writes it.
const lettersClass = moodleZip({
  'Pupil Z': { 'mastermind.py': fixture('right/letters_two_passes.py') },
  'Pupil E\u0301': { 'mastermind.ipynb': notebookOf(fixture('wrong/one_pass.py')) },
  'Pupil F': { 'copy.py': `# mine\n${fixture('wrong/one_pass.py')}` },
  '=Pupil <b>': { 'report.pdf': '%PDF' },
});

test('a class goes from its zip to the marks and reports of the terminal', async ({ classroom, page }) => {
  await classroom.open('#teacher');
  await expectAccessible(classroom, 'the drop zone');
  await classroom.choose('broken.zip', 'not a zip');
  await expect(page.locator('.stopped')).toContainText('broken.zip');

  const zip = await classroom.choose('class.zip', lettersClass);
  await classroom.marked();
  await expect(classroom.table.getByRole('button')).toHaveText(['=Pupil <b>', 'Pupil É', 'Pupil F', 'Pupil Z']);
  await expect(page.locator('.faults summary').first()).toContainText('2 pupils: one pass instead of two');
  await expect(page.locator('.to-check')).toContainText('Pupil É and Pupil F');
  await expectAccessible(classroom, 'the marks');

  await retype(page.getByLabel('Marks are out of'), '10');
  await retype(page.getByLabel('code_aleatoire'), '0');
  const [marks, reports] = [test.info().outputPath('marks.csv'), test.info().outputPath('reports.zip')];
  grade(zip, '--out-of', '10', '--weight', 'code_aleatoire=0', '--marks', marks, '--reports', reports);
  expect(String(await classroom.download('Download the marks'))).toBe(readFileSync(marks, 'utf8'));
  await expect(classroom.table.locator('th.function')).toHaveCount(3);
  const pages = unzipSync(await classroom.download('Download the reports'));
  const textsOf = (zipped: Record<string, Uint8Array>) =>
    Object.entries(zipped).map(([path, html]) => [path, strFromU8(html).replace(/Python 3[.\d]+/, '')]);
  expect(textsOf(pages)).toEqual(textsOf(unzipSync(readFileSync(reports))));

  await classroom.click('Pupil É');
  await expect(page.locator('.by-hand')).toBeVisible();
  await expectAccessible(classroom, 'a pupil');
  await classroom.click('Next pupil');
  await classroom.click('Print this report');
  await expect(page.frameLocator('.printed').locator('h1')).toHaveText('Pupil F');
});

test('the marking of a folder can be cancelled, and goes on with a changed exercise', async ({ classroom, page }) => {
  await classroom.open('#teacher');
  await classroom.allowSeconds('30');
  const folder = test.info().outputPath('class');
  mkdirSync(folder);
  writeFileSync(`${folder}/A.py`, `def gagnant(p, s):\n    ${slowLoop}\ndef wins(p, s):\n    return p == s\n`);
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await expect(page.getByText('Marking pupil 1 of 1: A')).toBeVisible();
  await classroom.click('Cancel');
  await expect(page.locator('.stopped')).toContainText('cancelled');
  await page.getByLabel('Exercise').selectOption('colors');
  await retype(page.getByLabel('Other name for gagnant'), 'wins');
  await retype(page.getByLabel('Your own colours'), 'red, blue, pink, grey');
  await classroom.click('Resume');
  await classroom.marked();
  await expect(classroom.table.locator('td.function').last()).toHaveText('pass');
});

test('Cancel loses no result, whatever it stops', async ({ classroom, page }) => {
  const helper = 'def replace_at_index(s, c, i):\n    return s[:i] + c + s[i + 1:]\n';
  const endless = `def test_code(a, b):\n    ${slowLoop}\n`;
  await classroom.open('#teacher');
  await classroom.allowSeconds('2');
  await classroom.drop('class.zip', moodleZip({ A: { 'a.py': helper }, B: { 'b.py': endless } }));
  await page.getByText('Marking pupil 2 of 2: B').waitFor();
  await classroom.click('Cancel');
  expect(await classroom.pupilsRun()).toEqual(['A']);
  await classroom.click('Resume');
  await classroom.marked();
  expect(await classroom.pupilsRun()).toEqual(['B']);
  const marks = await classroom.download('Download the marks');

  await page.getByRole('link', { name: 'Pupil' }).click();
  await expect(classroom.editor).toBeVisible();
  await classroom.drop('endless.py', endless);
  await expect(page.locator('.working')).toContainText('test_code');
  await classroom.click('Cancel');
  await expect(page.locator('.outcome')).toContainText('cancelled');

  await page.getByRole('link', { name: 'Worksheets' }).click();
  await retype(page.getByLabel('ID of a sheet'), '100-hard-super-1\n');
  await classroom.click('Cancel');
  await expect(page.locator('.side .problem')).toContainText('cancelled');
  await retype(page.getByLabel('ID of a sheet'), '1-easy-classic-1\n');
  await expect(page.locator('.preview')).toBeVisible();

  await page.getByRole('link', { name: 'Teacher' }).click();
  expect(await classroom.download('Download the marks')).toEqual(marks);
  expect(await classroom.pupilsRun()).toEqual([]);
});

const { right: scorer, wrong: wrongScorer } = scorers;
const zipOf = (files: Record<string, string>) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))));

for (const locale of ['en-GB', 'fr-FR']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a weight is read with its comma, and a bad one gives no marks', async ({ classroom, page }) => {
      await classroom.open('#teacher');
      await classroom.drop('a.py', scorer);
      await classroom.marked();
      const weight = page.getByLabel('best_move');
      await retype(weight, '0,5\n');
      await expect(classroom.table.locator('td.mark')).toHaveText(/^13[.,]33$/);
      await retype(weight, '1 2\n');
      await expect(page.locator('.scale .problem')).toContainText('best_move');
      await page.locator('.hand-back .primary').click();
      await expect(page.locator('.note.problem', { hasText: 'best_move' })).toHaveCount(2);
    });
  });
}

test('what is dropped on a marked class joins it, and can be taken out again', async ({ classroom, page }) => {
  const { rows } = classroom;
  await classroom.open('#teacher');
  await classroom.drop('class.zip', zipOf({ 'A.py': scorer, 'B.py': wrongScorer, 'corrigé.py': scorer }));
  await classroom.marked();
  await retype(page.getByLabel('Marks are out of'), '10\n');
  await expect(rows).toHaveText([/^A 10/, /^B to check0/]);
  await classroom.pupilsRun();

  await classroom.drop('Late.py', scorer);
  await expect(rows).toHaveText([/^A to check10/, /^B to check0/, /^Late to check10/]);
  expect(await classroom.pupilsRun(), 'only the new pupil is checked').toEqual(['Late']);
  await classroom.drop('notes.pdf', '%PDF');
  await expect(page.locator('.left-out code')).toHaveText(['class.zip/corrigé.py']);
  await expect(page.locator('.news .problem')).toContainText('no Python file');
  await expect(rows).toHaveCount(3);
  await expect(page.getByLabel('Marks are out of')).toHaveValue('10');
  await expectAccessible(classroom, 'added work');

  await classroom.drop('Late.py', wrongScorer);
  await expect(rows).toHaveText([/^A 10/, /^B to check0/, /^Late to check0/]);
  await classroom.click('Undo adding Late.py');
  await expect(rows.last()).toHaveText(/^Late to check10/);

  await classroom.click('Give this file to…');
  await page.getByLabel('Give it to').selectOption('B');
  await classroom.click('Give');
  await expect(rows.nth(1)).toHaveText(/^B.*10/);

  await classroom.click('Close the class');
  await classroom.click('Go on without saving');
  await expect(page.locator('.drop-zone')).toBeVisible();
  await classroom.drop('C.py', scorer);
  await expect(rows).toHaveText([/^C 20/]);
});

test('folders that could be pupils or classes are asked about', async ({ classroom, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await classroom.open('#teacher');
  const files = { '2A/ana.py': scorer, '2A/bob.py': wrongScorer, 'Léa/pions.py': scorer, 'Léa/clés.py': scorer };
  await classroom.drop('all.zip', zipOf(files));
  await expect(page.locator('.question')).toHaveText([/2A.*ana.py and bob.py/, /Léa/]);
  await expectAccessible(classroom, 'the questions');
  await page.getByRole('button', { name: 'Several pupils' }).first().click();
  await expect(page.locator('.question')).toHaveCount(1);
  await classroom.click('One pupil');
  await expect(classroom.table.getByRole('button')).toHaveText(['ana', 'bob', 'Léa']);
});
