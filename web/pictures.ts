// Takes the pictures of the teacher's guide, in both languages. scripts/guide-pictures runs this. The pupils are made up.

import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { classroomPath, launchOptions } from './chromium';
import { fixture, moodleSheet, moodleZip } from './moodle';

const program = (name: string): string => fixture(`../pupils/letters_${name}.py`);
const programs = {
  'Inès Benali': program('top_level'),
  'Hugo Caron': program('counts_twice'),
  'Léa Dubois': program('play_again'),
  'Noah Garnier': program('counts_twice'),
  'Jade Morel': fixture('right/letters_two_passes.py'),
  'Adam Petit': fixture('wrong/one_pass.py'),
};
const withoutNotes = (code: string): string => code.replace(/^#.*\n/gm, '').trimStart();
const zip = moodleZip(
  Object.fromEntries(Object.entries(programs).map(([name, code]) => [name, { 'mastermind.py': withoutNotes(code) }])),
);
const comments = {
  en: 'Mind the repeated letters. Come and see me.',
  fr: 'Attention aux lettres répétées. Venez me voir.',
};

const browser = await chromium.launch(launchOptions);
for (const language of ['en', 'fr'] as const) {
  const page = await browser.newPage({ locale: language, viewport: { width: 1180, height: 720 } });
  const path = (name: string): string => `../docs/images/${name}${language === 'fr' ? '.fr' : ''}.png`;
  const give = (name: string, buffer: Buffer): Promise<void> =>
    page.locator('input[type=file]').first().setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
  await page.goto(`${pathToFileURL(classroomPath).href}#teacher`);
  await give('Mastermind 1G2.zip', zip);
  await page.locator('.class-table').waitFor({ timeout: 300_000 });
  await page.screenshot({ path: path('class') });

  await page.getByRole('button', { name: 'Noah Garnier' }).click();
  await page.keyboard.type('vm12');
  await page.locator('.comment textarea').fill(comments[language]);
  await page.locator('.review-bar .changed').waitFor();
  await page.screenshot({ path: path('review') });

  await page.goBack();
  await give('Notes-Mastermind.csv', moodleSheet(Object.keys(programs), language));
  await page.getByText('Notes-Mastermind.csv').first().waitFor();
  await page.locator('.hand-back').screenshot({ path: path('moodle') });
}
await browser.close();
