// A class outlasts the page: in a file, or in the browser if the teacher asks.

import type { Page } from '@playwright/test';
import { Classroom, expect, scorers, test } from './classroom';
import { retype } from './keys';

const { right, half } = scorers;

/** Reloads the page, and returns whether it warned first. */
async function reloadWarns(page: Page) {
  let hasWarned = false;
  page.removeAllListeners('dialog');
  page.on('dialog', (dialog) => {
    hasWarned = true;
    void dialog.accept();
  });
  await page.reload();
  await expect(page.locator('main h1')).toBeVisible();
  return hasWarned;
}

async function expectNothingKept(page: Page) {
  await expect(page.locator('.drop-zone')).toBeVisible();
  const count = () =>
    new Promise((resolve) => {
      const opening = indexedDB.open('mastermind.class');
      opening.onsuccess = () => {
        if (opening.result.objectStoreNames.length === 0) return resolve(0);
        const counting = opening.result.transaction('kept').objectStore('kept').count();
        counting.onsuccess = () => resolve(counting.result);
      };
    });
  await expect.poll(() => page.evaluate(count)).toBe(0);
}

test('a saved class opens again with nothing to run, and unsaved work is not lost unasked', async ({
  classroom,
  page,
}) => {
  await classroom.mark({ Ada: right, Bob: half });
  await classroom.allowSeconds('10');
  await classroom.click('Mark again with these changes');
  await classroom.click('Bob');
  await retype(page.getByLabel('Final mark'), '13');
  const saved = await classroom.download('Save the class');
  await expect(page.locator('.saving')).toContainText('Everything is saved');
  expect(await reloadWarns(page)).toBe(false);
  await expectNothingKept(page);

  await classroom.drop('cut.mmclass', saved.subarray(0, -40));
  await expect(page.locator('.news .problem')).toContainText('cut.mmclass');
  await classroom.drop('2A.mmclass', saved);
  await expect(classroom.rows).toHaveText([/^Ada 20/, /^Bob 13/]);
  await expect(page.getByLabel('Seconds allowed for a call')).toHaveValue('10');
  await expect(page.locator('.saving')).toContainText('Everything is saved');
  expect(await classroom.pupilsRun()).toEqual([]);

  await retype(page.getByLabel('Marks are out of'), '40');
  await classroom.drop('2A.mmclass', saved);
  await expect(classroom.dialog).toContainText('not saved');
  await page.keyboard.press('Escape');
  await classroom.click('Run all the code again');
  await expect.poll(() => page.evaluate('watched.run.length')).toBe(2);
  await expect(classroom.rows).toHaveText([/^Ada 40/, /^Bob 26/]);
  await classroom.drop('2A.mmclass', saved);
  await classroom.download('Save, then go on');
  await expect(classroom.rows).toHaveText([/^Ada 20/, /^Bob 13/]);

  await classroom.click('Ada');
  await page.keyboard.type('cHalf a thou');
  expect(await reloadWarns(page)).toBe(true);
});

test('the browser keeps a class when asked, for one tab at a time, until it is closed', async ({ classroom, page }) => {
  await classroom.mark({ Ada: right });
  const keep = 'Keep this class in this browser';
  await page.getByLabel(keep).check();
  await page.getByLabel(keep).dblclick();
  await classroom.click('Ada');
  await page.keyboard.type('cWell done');
  await expect(page.locator('.saving')).toContainText('Kept in this browser');
  expect(await reloadWarns(page)).toBe(false);
  await expect(page.getByLabel('Comment for the pupil')).toHaveValue('Well done');

  const other = new Classroom(await page.context().newPage());
  await other.open('#teacher');
  await retype(other.page.getByLabel('Marks are out of'), '10\n');
  await expect(page.locator('.notices')).toContainText('Another tab has changed');
  await page.getByLabel(keep).click();
  await expect(page.locator('.notices')).toContainText('already keeps a class');
  await expect(page.getByLabel(keep)).not.toBeChecked();

  await other.click('Close the class');
  await other.click('Go on without saving');
  await expectNothingKept(other.page);
});

test('a class outlasts a failure of the storage, and of its worker', async ({ classroom, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await classroom.mark({ Ada: right });
  await page.getByLabel('Keep this class in this browser').click();
  await expect(page.locator('.notices')).toContainText('could not keep the class');
  await expect(page.locator('.saving')).toContainText('not saved');

  const grader = page.workers().find((worker) => worker.url().startsWith('blob:'));
  const ended = new Promise((resolve) => grader?.on('close', resolve));
  await grader?.evaluate(() => void setTimeout(reportError, 0, new Error('Out of memory')));
  await ended;
  await retype(page.getByLabel('Marks are out of'), '10\n');
  await expect(classroom.rows).toHaveText([/^Ada 10/]);
});
