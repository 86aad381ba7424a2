import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test as base, expect, type Page } from '@playwright/test';
import { classroomPath } from '../chromium';
import type { Result, Variant } from '../classroom/engine/protocol';
import { fixture, moodleZip } from '../moodle';

export { expect };

/** Versions of `get_pegs`, which is the quickest function to check. They earn 20, 10 and 0. */
export const scorers = {
  right: fixture('right/pupil-1/state.py'),
  half: `def get_pegs(candidate, solution):
    red = sum(c == s for c, s in zip(candidate, solution))
    return red, sum(c != s and c in solution for c, s in zip(candidate, solution))
`,
  wrong: 'def get_pegs(a, b):\n    return 4, 0\n',
  crashing: 'def get_pegs(a, b):\n    red = 0\n    return red, whites\n',
};

/** The page counts turns of a loop and not time, so each turn must be slow for there to be time to stop it. */
export const slowLoop = 'while True: sum(range(200))';

/** What the terminal's grader prints. Its status is 1 when some pupil is wrong. */
export function grade(...words: string[]): string {
  const program = process.env.MASTERMIND ?? '../build/check/mastermind';
  const run = spawnSync(program, ['--lang', 'en', 'grade', ...words], { encoding: 'utf8', maxBuffer: 2 ** 26 });
  // The tests' own pupils can be trusted, so they run unconfined on a kernel that cannot confine them.
  if (run.stderr.includes('--unconfined') && words[0] !== '--unconfined') return grade('--unconfined', ...words);
  expect([0, 1], run.stderr).toContain(run.status);
  return run.stdout;
}

/**
 * Runs in the page before its own script. It notes whose code the engine runs, and lets a test send the engine requests
 * of its own, whose replies have an `id` and are kept from the page.
 */
function watchEngine() {
  const watched = { run: [] as string[], ids: [] as number[], checks: 0, ask: undefined as unknown };
  Object.assign(window, { watched });
  window.Worker = class extends Worker {
    constructor(address: string | URL) {
      super(address);
      let [wasRun, next, answer] = [false, '', (reply: unknown) => reply];
      watched.ask ??= (request: object, texts: Record<string, string>) =>
        new Promise((resolve) => {
          answer = resolve;
          const files = Object.entries(texts).map(([path, text]) => ({
            path,
            content: new TextEncoder().encode(text),
          }));
          this.postMessage({ line: JSON.stringify({ ...request, id: 1 }), files });
        });
      this.addEventListener('message', (event) => {
        if (typeof event.data !== 'string') return;
        const line = JSON.parse(event.data);
        const { ungraded, marks } = line.class ?? line;
        if (ungraded && wasRun) watched.run.push(next);
        if (ungraded) next = ungraded[0]?.name;
        if (marks) watched.ids = marks.pupils.map(({ id }: { id: number }) => id);
        if (line.result) watched.checks++;
        wasRun = 'step' in line;
        if (!line.id || wasRun) return;
        event.stopImmediatePropagation();
        answer(line);
      });
    }
  };
}

export class Classroom {
  readonly editor;
  readonly table;
  readonly dialog;
  readonly rows;

  constructor(readonly page: Page) {
    this.editor = page.locator('.cm-content');
    this.table = page.locator('.class-table');
    this.rows = this.table.locator('tbody tr');
    this.dialog = page.getByRole('dialog');
  }

  async open(ending = '', at = pathToFileURL(classroomPath).href) {
    await this.page.addInitScript(watchEngine);
    await this.page.goto(at + ending);
    await expect(this.page.locator('main h1')).toBeVisible();
  }

  click(name: string) {
    return this.page.getByRole('button', { name, exact: true }).last().click();
  }

  /** Gives the view a file through its chooser, and returns that file's path. */
  async choose(name: string, content: Buffer | string) {
    const path = test.info().outputPath(name);
    writeFileSync(path, content);
    await this.page.locator('input[type=file]').first().setInputFiles(path);
    return path;
  }

  /** Drops a file on the page. */
  async drop(name: string, content: Buffer | string) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(content)]] as const,
    );
    await this.page.dispatchEvent('main h1', 'drop', { dataTransfer });
  }

  async download(button: string) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.click(button)]);
    return readFileSync(await download.path());
  }

  /** Opens the Teacher tab, and marks a class from Moodle in which each pupil handed in one file. */
  async mark(work: Record<string, string>) {
    await this.open('#teacher');
    const files = Object.entries(work).map(([name, code]) => [name, { 'pegs.py': code }]);
    await this.drop('2A.zip', moodleZip(Object.fromEntries(files)));
    await this.marked();
  }

  /** Waits until this pupil is being reviewed. */
  reviewing(name: string) {
    return expect(this.page.locator('.review-bar h1')).toHaveText(name);
  }

  /** Sets the time for a call, in the teacher's view. */
  async allowSeconds(seconds: string) {
    await this.page.getByText('I changed the exercise').click();
    await this.page.getByLabel('Seconds allowed for a call').selectOption(seconds);
  }

  marked() {
    return expect(this.table).toBeVisible({ timeout: 600_000 });
  }

  private async resultOf(request: object, files = {}) {
    const call = `watched.ask(${JSON.stringify(request)}, ${JSON.stringify(files)})`;
    return (await this.page.evaluate<{ result: Result }>(call)).result;
  }

  /** Each pupil's result in the marked class. */
  async results() {
    const results = [];
    for (const pupil of await this.page.evaluate<number[]>('watched.ids')) {
      results.push(await this.resultOf({ do: 'work', pupil }));
    }
    return results;
  }

  /** Has the engine check each pupil's files alone, so that they need not all have done the same exercise. */
  async checkEach(pupils: Record<string, string>[], settings: Variant = {}) {
    const results = [];
    for (const files of pupils) results.push(await this.resultOf({ do: 'check', ...settings }, files));
    return results;
  }

  /** The names of the pupils whose code has been run since the last call. */
  pupilsRun() {
    return this.page.evaluate<string[]>('watched.run.splice(0)');
  }
}

/** Every test also fails on an error in the page, or a breach of its content policy. */
export const test = base.extend<{ classroom: Classroom }>({
  classroom: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await use(new Classroom(page));
    expect(faults).toEqual([]);
  },
});
