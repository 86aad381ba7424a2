// A player who does things at random, in every view and in two tabs, must find each view as it was left.
// PLAYERS=20 tries that many seeds.

import type { Page } from '@playwright/test';
import { paste } from './paste';
import { address, expect, Player, test } from './player';

const seeds = Array.from({ length: Number(process.env.PLAYERS ?? 2) }, (_, i) => i + 1);
const moves = 70;

/** Returns a seeded generator of random whole numbers below a limit. */
function dice(seed: number) {
  let state = seed * 7919;
  return (limit: number) => (state = (state * 48271) % 2147483647) % limit;
}
type Roll = ReturnType<typeof dice>;

/** Runs in the page, and counts the requests that the engine has yet to answer. */
function countRequests() {
  const counted = Object.assign(window, { unanswered: 0 });
  window.Worker = class extends Worker {
    constructor(address: string | URL) {
      super(address);
      this.addEventListener('message', ({ data }) => (counted.unanswered -= Number('ok' in JSON.parse(data))));
    }
    postMessage(message: string) {
      counted.unanswered += Number(message.startsWith('{'));
      super.postMessage(message);
    }
  };
}

/** What the view shows of the player's work, once the engine has nothing left to say. */
function workIn(page: Page) {
  return page.evaluate(async () => {
    for (let calm = 0; calm < 3;) {
      await new Promise((resolve) => setTimeout(resolve, 5));
      calm = 'unanswered' in window && window.unanswered === 0 && document.querySelector('h1') ? calm + 1 : 0;
    }
    const all = (selector: string) => Array.from(document.querySelectorAll(selector), (part) => part.textContent);
    return {
      title: all('h1'),
      lines: all('.line:not(.empty)'),
      choices: all('main [aria-pressed=true], main option:checked, main label:has(:checked)'),
      hints: all('.note.hint, .tray .struck'),
      steps: all('.reasoning p, .steps [aria-current=step]'),
    };
  });
}

type Action = (player: Player, roll: Roll) => Promise<unknown>;

const press =
  (...keys: string[]): Action =>
  ({ page }, roll) =>
    page.keyboard.press(keys[roll(keys.length)]);
/** An action that clicks a random element among those that `selector` finds, if there is any. */
const tap =
  (selector: string, button: 'left' | 'right' = 'left'): Action =>
  async ({ page }, roll) => {
    const found = await page.locator(selector).all();
    await found[roll(found.length || 1)]?.click({ button });
  };
const button = (name: string) => `main button:enabled:text-is("${name}")`;
const digits = (roll: Roll) => Array.from({ length: 4 }, () => 1 + roll(6)).join('');

/** Presses Enter, unless the game is over: Enter would then start another game, as it is meant to. */
const submit: Action = async (player) => {
  await player.page.evaluate(() => (document.activeElement as HTMLElement).blur()); // so Enter hits no button
  if ((await player.ending.count()) === 0) await player.type('');
};
const typeCode: Action = ({ page }, roll) => page.keyboard.type(digits(roll));
const typing = [press('1', '2', '3'), press('4', '5', '6', 'Backspace'), tap('.line button.seat'), typeCode, submit];

const applyRules: Action = async (player) => {
  await player.click('Rules');
  await player.click('Apply');
  await expect(player.dialog).toBeHidden();
};
const undo = ({ page }: Player) => page.locator('.undo-bar').getByRole('button', { name: 'Undo' }).click();
/** An action that presses a button that replaces unfinished rows, then presses Undo. */
const andUndo =
  (name: string): Action =>
  async (player) => {
    if ((await player.rows.count()) === 0 || (await player.ending.count()) > 0) return;
    await player.click(name);
    await undo(player);
  };

/** The actions of each view. Those in `work` may change that view and no other; those in `harmless` change nothing. */
const views: Record<string, { work: Action[]; harmless: Action[] }> = {
  Play: {
    work: [...typing, submit, press('?', '0'), tap('.tray button, button.seat', 'right'), tap('.line.played button')],
    harmless: [
      async (player) => {
        if ((await player.rows.count()) === 0 || (await player.ending.count()) > 0) return;
        await player.newGame('Evil maker');
        await undo(player);
      },
    ],
  },
  Assistant: {
    work: [
      ...typing,
      submit,
      press('0', '1'),
      tap('.line.played button'),
      tap('.repairs button'),
      tap(button('Undo')),
      (player, roll) => paste(player, `${digits(roll)}=1,1`),
      ({ page }, roll) => page.getByLabel('strategy').selectOption(['knuth', 'first', 'entropy'][roll(3)]),
    ],
    harmless: [applyRules, andUndo('Clear the board')],
  },
  Puzzles: {
    work: [...typing, tap(button('Next step')), tap('.segments button')],
    harmless: [applyRules, tap('.segments [aria-pressed=true]'), andUndo('Another puzzle')],
  },
  Scoring: { work: [...typing, tap('.steps button')], harmless: [applyRules] },
  Stats: { work: [], harmless: [] },
};

const harmlessAnywhere: Action[] = [
  ({ page }) => page.reload(),
  tap('.switches .icon-button'),
  async ({ page, dialog }, roll) => {
    if ((await page.locator('[aria-haspopup=dialog]:visible').count()) === 0) return;
    await tap('[aria-haspopup=dialog]:visible')(new Player(page), roll);
    await expect(dialog).toBeVisible();
    await page.evaluate(() => history.back());
    await expect(dialog).toBeHidden();
  },
];

for (const seed of seeds) {
  test(`nothing begun is lost, with seed ${seed}`, async ({ player: first, context }) => {
    const roll = dice(seed);
    const pick = <Item>(items: Item[]) => items[roll(items.length)];
    await context.addInitScript(countRequests);
    await first.open(`#easy-classic-${seed}`);
    await first.open(`#classic-${seed}`);
    if (seed % 2 === 0) await first.newGame('Computer guesses');
    const tabs = [first, new Player(await context.newPage())];
    const faults: Error[] = [];
    tabs[1].page.on('pageerror', (error) => faults.push(error));
    await tabs[1].page.goto(address);

    let [player, view] = [first, 'Play'];
    const left = new Map([[view, await workIn(player.page)]]);
    const seen = new Set<string>();
    for (let move = 1; move <= moves; move++) {
      const { work, harmless } = views[view];
      const kind = pick(work.length > 0 ? ['work', 'work', 'work', 'harmless', 'view', 'tab'] : ['view']);
      if (kind === 'work') {
        for (let times = 1 + roll(3); times > 0; times--) {
          await pick(work)(player, roll);
          left.set(view, await workIn(player.page));
        }
        seen.add(JSON.stringify(left.get(view)));
        continue;
      }
      if (kind === 'harmless') await pick([...harmless, ...harmlessAnywhere])(player, roll);
      if (kind === 'tab') player = tabs[1 - tabs.indexOf(player)];
      if (kind === 'view') view = pick(Object.keys(views));
      if (kind !== 'harmless') {
        await player.page.bringToFront();
        await player.follow(view);
        await expect(player.page.locator('nav [aria-current=page]')).toHaveText(view);
      }
      if (!left.has(view) || view === 'Stats') left.set(view, await workIn(player.page));
      await expect.poll(() => workIn(player.page), `move ${move}: ${kind}, in ${view}`).toEqual(left.get(view));
    }
    expect(seen.size).toBeGreaterThan(moves / 10);
    expect(faults).toEqual([]);
    for (const { alerts } of tabs) await expect(alerts).toBeEmpty();
  });
}
