import { expect, test } from './classroom';
import { terminal } from './player';
import { expectSound } from './sound';

test("a worksheet is the terminal's, and its ID makes it again", async ({ classroom, page }) => {
  await classroom.open('#worksheets');
  await page.getByText('Letters', { exact: true }).click();
  await page.getByLabel('Level').selectOption('easy');
  await page.getByLabel('Number of puzzles').fill('3');
  await classroom.click('Make a worksheet');
  const id = /ID (\S+)$/.exec(await page.locator('.actions .aside').innerText())?.[1] ?? '';
  const sheet = terminal(['puzzle', '--game', id, '--count', '3', '--output', '-']);
  expect(id).toMatch(/^easy-letters-/);
  expect(String(await classroom.download('Download'))).toBe(sheet);
  await expect(page.frameLocator('.preview iframe').locator('h1').first()).toContainText('Find the code');
  await expectSound(classroom, 'a worksheet');

  await page.getByText('Custom rules and options').click();
  await page.getByLabel('ID of a sheet').fill('nonsense');
  await classroom.click('Make a worksheet');
  await expect(page.locator('.side .problem')).toContainText('nonsense');
  await page.getByLabel('ID of a sheet').fill(id);
  await classroom.click('Make a worksheet');
  expect(String(await classroom.download('Download'))).toBe(sheet);
});
