import { fixture, moodleZip } from '../moodle';
import { expect, test } from './classroom';
import { expectSound } from './sound';

test.describe('on a dark 360 px phone, in French', () => {
  test.use({ colorScheme: 'dark', viewport: { width: 360, height: 740 }, locale: 'fr-FR' });

  test('a pupil checks, mends and keeps their code', async ({ classroom, page }) => {
    await classroom.open();
    await expect(classroom.editor).toContainText('def test_code(bon_code, essai_code):');
    await expectSound(classroom, 'the editor');
    const starter = await classroom.download('Notebook de départ (.ipynb)');
    await classroom.drop('depart.ipynb', starter);
    await expect(page.locator('.outcome h2')).toHaveText("Aucune fonction n'est encore écrite.");

    await classroom.editor.fill(fixture('wrong/one_pass.py'));
    await page.keyboard.press('Control+Enter');
    await expect(page.locator('.facts')).toContainText('test_code(');
    await expect(page.locator('.by-hand')).toBeVisible();
    await expectSound(classroom, 'a mistake');

    await page.getByRole('radio').last().check();
    const solver = `# é\r\n${fixture('broken/lone_solver.py')}`;
    await classroom.drop('solveur.py', Buffer.from(solver, 'latin1'));
    await expect(page.locator('.ranking tbody tr')).toHaveCount(5);
    await expectSound(classroom, 'a ranking');

    await page.getByRole('link', { name: 'Professeur' }).click();
    await classroom.drop('classe.zip', moodleZip({ A: { 'a.py': fixture('wrong/other_count.py') } }));
    await classroom.marked();
    await expectSound(classroom, 'the marks');

    await page.getByRole('link', { name: 'Élève' }).click();
    page.on('dialog', (leaving) => leaving.accept());
    await page.reload();
    expect(String(await classroom.download('Enregistrer en .py'))).toBe(solver.replace('\r', ''));
    await page.getByRole('radio').first().check();
    expect(String(await classroom.download('Enregistrer en .py'))).toBe(fixture('wrong/one_pass.py'));
  });
});
