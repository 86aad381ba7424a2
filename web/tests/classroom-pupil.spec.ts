import { readFileSync } from 'node:fs';
import { lettersGame } from '../letters-game';
import { fixture, moodleZip } from '../moodle';
import { expect, test, type Classroom } from './classroom';
import { pasteOver, retype } from './keys';
import { expectAccessible } from './accessible';

test.describe('on a dark 360 px phone, in French', () => {
  test.use({ colorScheme: 'dark', viewport: { width: 360, height: 740 }, locale: 'fr-FR' });

  test('a pupil checks, mends and keeps their code', async ({ classroom, page }) => {
    await classroom.open();
    await expect(classroom.editor).toContainText('def test_code(bon_code, essai_code):');
    await expectAccessible(classroom, 'the editor');
    const starter = await classroom.download('Notebook de départ (.ipynb)');
    await classroom.drop('depart.ipynb', starter);
    await expect(page.locator('.outcome h2')).toHaveText("Aucune fonction de cet exercice n'est encore écrite.");

    await pasteOver(classroom.editor, fixture('wrong/one_pass.py'));
    await page.keyboard.press('Control+Enter');
    await expect(page.locator('.facts')).toContainText('test_code(');
    await expect(page.locator('.by-hand')).toBeVisible();
    await expectAccessible(classroom, 'a mistake');

    await page.getByRole('radio').last().check();
    const solver = `# é\r\n${fixture('broken/lone_solver.py')}`;
    await classroom.drop('solveur.py', Buffer.from(solver, 'latin1'));
    await expect(page.locator('.ranking tbody tr')).toHaveCount(5);
    await expectAccessible(classroom, 'a ranking');

    await page.getByRole('link', { name: 'Professeur' }).click();
    await expect(page.locator('h1')).toHaveText('Corriger une classe');
    await classroom.drop('classe.zip', moodleZip({ A: { 'a.py': fixture('wrong/other_count.py') } }));
    await classroom.marked();
    await expectAccessible(classroom, 'the marks');

    await page.getByRole('link', { name: 'Élève' }).click();
    page.on('dialog', (leaving) => leaving.accept());
    await page.reload();
    expect(String(await classroom.download('Enregistrer en .py'))).toBe(solver.replace('\r', ''));
    await page.getByRole('radio').first().check();
    expect(String(await classroom.download('Enregistrer en .py'))).toBe(fixture('wrong/one_pass.py'));
  });
});

const saved = async (classroom: Classroom) => String(await classroom.download('Save as .py'));

test('no file and no fresh start loses what a pupil wrote', async ({ classroom, page }) => {
  const versions = page.locator('.versions pre');
  const [own, first, second] = ['own = 0\n', 'first = 1\n', 'second = 2\n'];
  await page.setViewportSize({ width: 360, height: 740 });
  await classroom.open();
  await retype(classroom.editor, own);
  await classroom.drop('first.py', first);
  await classroom.choose('second.py', second);
  await expect(versions).toHaveText([first, own]);
  await classroom.click('Start again');
  await expect(classroom.editor).toContainText('def test_code');
  await classroom.click('Undo');
  await expect(classroom.editor).toHaveText(second);
  await classroom.click('Start again');

  await page.getByRole('radio').last().check();
  await expect(page.locator('.versions, .undo-bar')).toHaveCount(0);
  await page.reload();
  await page.getByRole('radio').first().check();
  await expect(versions).toHaveText([second, first, own]);
  await page.getByText('Earlier versions (3)').click();
  await classroom.click('Restore');
  expect(await saved(classroom)).toBe(own);

  await classroom.editor.press('Control+End');
  await page.keyboard.type('more = 3');
  await page.getByRole('button', { name: 'Restore' }).first().click();
  await expect(versions).toHaveText([`${own}more = 3`, second, first, own]);
  await expectAccessible(classroom, 'the earlier versions');
  await classroom.click('Delete these versions');
  await classroom.dialog.getByRole('button', { name: 'Delete' }).press('Enter');
  await expect(versions).toHaveCount(0);
  await page.reload();
  expect(await saved(classroom)).toBe(second);
  await expect(versions).toHaveCount(0);
});

test('a file that the storage has no room for leaves the stored code', async ({ classroom, page }) => {
  await classroom.open();
  await retype(classroom.editor, 'own = 0');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size > 100; size /= 2) {
      try {
        localStorage.setItem(`other ${size}`, 'x'.repeat(size));
      } catch {
        // The storage has no room for this size, but the next, smaller one may fit.
      }
    }
  });
  await classroom.drop('long.py', 'x = 1\n'.repeat(100));
  await expect(page.locator('.notices')).toContainText('refuses to store');
  await page.reload();
  await expect(classroom.editor).toHaveText('own = 0');
});

test('version 1 of the storage opens whole', async ({ classroom, page }) => {
  await classroom.open();
  const sample = JSON.parse(readFileSync('tests/samples/storage-1-classroom.json', 'utf8'));
  await page.evaluate((entries) => Object.assign(localStorage, entries), sample);
  await page.reload();
  expect(await saved(classroom)).toBe('# Élodie\ndef a_gagne(p, s):\n    return p == s\n');
  const fields = page.locator('.fields :is(input, select)');
  const values = await fields.evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value));
  expect(values.filter(Boolean)).toEqual(['3', '4', 'or, argent, bronze, jade', '10', 'a_gagne']);
  await page.getByRole('radio').first().check();
  expect(await saved(classroom)).toBe('def code_aleatoire():\n    return "AAAAA"\n');
  await expect(page.locator('.notices')).toBeEmpty();
});

test('praise says what was tried, and is never above an error', async ({ classroom, page }) => {
  const title = page.locator('.outcome h2');
  const [right, error] = [lettersGame.slice(0, lettersGame.indexOf('if __name__')), '\ndef play(:\n    pass\n'];
  await classroom.open();
  await classroom.drop('right.py', right);
  await expect(title).toHaveText('The functions that were tried all pass. Well done!');
  await expect(page.locator('.outcome > p')).toHaveText(
    'test_code and code_aleatoire were tried. The game remains to be written.',
  );
  await classroom.drop('half.py', fixture('wrong/one_pass.py') + error);
  await expect(title).toHaveText('0 of 2 functions pass, and the file has an error.');
  await classroom.drop('broken.py', right + error);
  await expect(title).toHaveText('Your functions pass, but the file has an error.');
  await expect(page.locator('.findings > .problem')).toContainText('def play(:');
  await classroom.click('Français');
  await expect(title).toHaveText('Vos fonctions sont justes, mais le fichier contient une erreur.');
});

test('the tasks and the heading of a check cover the game', async ({ classroom, page }) => {
  const title = page.locator('.outcome h2');
  await classroom.open();
  await expect(page.locator('.tasks dt').last()).toHaveText('The game');
  await classroom.drop('game.py', lettersGame);
  await expect(title).toHaveText('Everything passes, the game included. Well done!');
  await classroom.drop('redraws.py', lettersGame.replace('test_code(secret,', 'test_code(code_aleatoire(),'));
  await expect(title).toHaveText('2 of 3 tasks pass.');
  await expect(page.locator('.outcome > p')).toHaveCount(0);
});
