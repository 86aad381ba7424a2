import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { test as base, expect, type Page } from '@playwright/test';
import { pagePath } from '../chromium';

export { expect };
export const address = pathToFileURL(pagePath).href;

/** What the terminal program prints. */
export function terminal(words: string[], input = '') {
  return execFileSync(process.env.MASTERMIND ?? '../build/check/mastermind', ['--lang', 'en', ...words], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
}

/** The secret of the game that the terminal deals for these options. */
export const secretOf = (...options: string[]) =>
  /The (?:code|combination) was '?(.+?)'?\.?$/m.exec(terminal(['play', ...options], '/giveup\n'))?.[1] ?? '';

export const answerTo = (secret: string, guess: string, ...options: string[]): string =>
  JSON.parse(terminal(['score', '--json', ...options, secret, guess])).feedback;

export class Player {
  readonly rows;
  readonly notes;
  /** The message that says why a row or an answer was refused. */
  readonly problem;
  readonly typed;
  readonly ending;
  readonly alerts;
  readonly dialog;

  constructor(readonly page: Page) {
    this.rows = page.locator('.line.played');
    this.notes = page.locator('.notes');
    this.problem = page.locator('.dock .problem');
    this.typed = page.locator('.typed');
    this.ending = page.locator('.ending');
    this.alerts = page.locator('.notices');
    this.dialog = page.getByRole('dialog');
  }

  async open(ending = '', at = address) {
    await this.page.goto('about:blank');
    await this.page.goto(at + ending);
    await expect(this.page.locator('.dock, .page').first()).toBeVisible();
  }

  click(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).last().click();
  }

  follow(name: string) {
    return this.page.getByRole('link', { name, exact: true }).click();
  }

  /** Types a line, as in a terminal. */
  async type(line: string) {
    await this.page.keyboard.type(`${line}\n`);
  }

  /** Types a guess or an answer, and waits for its row. */
  async playRow(line: string) {
    const before = await this.rows.count();
    await this.type(line);
    await expect(this.rows).toHaveCount(before + 1);
  }

  async newGame(mode: string, preset = 'Classic', more?: () => Promise<unknown>) {
    await this.click('New game');
    for (const name of [mode, preset]) await this.dialog.getByText(name, { exact: true }).first().click();
    await more?.();
    await this.click('Start');
    await expect(this.dialog).toBeHidden();
  }

  /** The guess that waits for its answer, once it is on the board. */
  async pending(row: number) {
    const sentence = await this.page.locator('.line.active .unseen', { hasText: `Row ${row}:` }).innerText();
    return /: (.*), waiting/.exec(sentence)?.[1] ?? '';
  }

  /** The colours in the row being entered. */
  draft() {
    return this.page.locator('.line.active .peg');
  }

  /** Checks the row being entered against colour names separated by spaces, with _ for an empty hole. */
  async expectDraft(names: string) {
    const labels = names.split(' ').map((name) => new RegExp(`: ${name === '_' ? 'empty' : name}(,|$)`));
    await expect(this.page.locator('.line.active .seat .unseen')).toHaveText(labels);
  }

  async giveUp() {
    await this.click('Give up');
    await this.dialog.getByRole('button', { name: 'Give up' }).click();
    await expect(this.ending).toBeVisible();
  }

  /** Plays the guesses that the hints give, to the end. */
  async followHints() {
    while ((await this.ending.count()) === 0) {
      await this.page.keyboard.type('???');
      await this.click('Use it');
      const before = await this.rows.count();
      await this.click('Submit');
      await expect(this.rows).toHaveCount(before + 1);
    }
  }

  stored(name: string) {
    return this.page.evaluate((key) => localStorage.getItem(key), `mastermind.${name}`);
  }

  /** Writes to the page's storage, as an earlier visit would have. */
  async store(entries: Record<string, string>) {
    await this.open();
    await this.page.evaluate((all) => Object.assign(localStorage, all), entries);
  }
}

/**
 * Playwright's `test` with a Player. A test also fails on an error in the page, a breach of its content policy, or a
 * request for anything but the page itself.
 */
export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      if (!request.isNavigationRequest() && !request.url().startsWith('blob:')) faults.push(request.url());
    });
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
});
