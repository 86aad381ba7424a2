import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, type Page } from '@playwright/test';
import { launchOptions, pagePath } from '../chromium';
import { Classroom } from './classroom';
import { retype } from './keys';
import { address, expect, Player, secretOf, test as onDisk } from './player';

const types: Record<string, string> = { '.js': 'text/javascript', '.json': 'application/json', '.png': 'image/png' };

/**
 * Playwright's `test` with two fixtures. `site` serves the site from a subfolder, as GitHub Pages does. `phone` is a
 * phone-sized page with a persistent profile, since a private window cannot install an app.
 */
const test = base.extend<{ site: { address: string; folder: string; stop: () => void }; phone: Page }>({
  site: async ({ browserName }, use, info) => {
    const folder = info.outputPath(browserName);
    execFileSync('../scripts/build-site', [folder]);
    const server = createServer(({ url = '' }, response) => {
      const file = `${folder}/${url.replace('/games/', '') || 'index.html'}`;
      if (url.endsWith('/index.html')) response.writeHead(308, { location: './' }).end();
      else if (!existsSync(file)) response.writeHead(404).end();
      else response.writeHead(200, { 'content-type': types[extname(file)] ?? 'text/html' }).end(readFileSync(file));
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const stop = () => server.close().closeAllConnections();
    await use({ address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/`, folder, stop });
    stop();
  },
  phone: async ({ playwright }, use, info) => {
    const options = { ...launchOptions, viewport: { width: 390, height: 800 }, isMobile: true, locale: 'en-GB' };
    const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), options);
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(String(fault.error())));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await use(await context.newPage());
    await context.close();
    expect(faults).toEqual([]);
  },
});

const isKept = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

test('the site can be installed, and then plays without its server', async ({ site, phone }) => {
  const player = new Player(phone);
  await player.open('', site.address);
  await isKept(phone);
  const browser = await phone.context().newCDPSession(phone);
  expect(await browser.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

  site.stop();
  await player.open('?from=class#classic-7', site.address);
  await player.playRow('4114');
  await expect(player.ending).toContainText('You won');
});

test('another page is kept once opened, and a new version replaces the old', async ({ site, phone }) => {
  const player = new Player(phone);
  await player.open('mastermind.html', site.address);
  await isKept(phone);
  const [oldCache] = await phone.evaluate(() => caches.keys());

  appendFileSync(`${site.folder}/mastermind.html`, '<p>Second version</p>');
  const worker = `${site.folder}/service-worker.js`;
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(/[0-9a-f]{64}/, 'second'));
  await player.open('', site.address);
  await phone.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => phone.evaluate(() => caches.keys())).not.toContain(oldCache);

  site.stop();
  await player.open('mastermind.html', site.address);
  await expect(phone.getByText('Second version')).toBeVisible();
});

test('the game links to the classroom only where that page stands beside it', async ({ site, phone }, info) => {
  const link = phone.getByRole('link', { name: /^For teachers/ });
  const player = new Player(phone);
  for (const [folder, links] of [
    ['Downloads', 0],
    ['usr/share/mastermind', 1],
  ] as const) {
    const copy = info.outputPath(folder, 'mastermind.html');
    cpSync(pagePath, copy);
    await player.open('', pathToFileURL(copy).href);
    await expect(link).toHaveCount(links);
  }
  await player.open('', site.address);
  await link.click();
  await expect(phone.getByRole('link', { name: 'Worksheets' })).toBeVisible();
});

/** Counts the requests for persistent storage since the page was loaded, and lets the browser answer them. */
async function watchRequests(page: Page) {
  await page.addInitScript(`if (isSecureContext) {
    const { persist } = StorageManager.prototype;
    window.requests = 0;
    StorageManager.prototype.persist = function () { return ++requests, persist.call(this); };
  }`);
  return () => page.evaluate<number>('requests');
}

async function win(player: Player, id: string, at: string) {
  await player.open(`#${id}`, at);
  await player.playRow(secretOf('--game', id));
  await expect(player.ending).toContainText('You won');
}

test('persistent storage is asked for when a game counts, once in a tab and once installed', async ({
  site,
  phone,
}) => {
  const requests = await watchRequests(phone);
  const player = new Player(phone);
  await player.open('#classic-1', site.address);
  await player.giveUp();
  expect(await requests()).toBe(0);
  await player.open('#classic-7', site.address);
  await player.playRow('1122');
  expect(await requests()).toBe(0);
  await win(player, 'classic-2', site.address);
  expect(await requests()).toBe(1);
  await win(player, 'classic-3', site.address);
  expect(await requests()).toBe(0);

  await phone.addInitScript(`{
    const ask = matchMedia;
    window.matchMedia = (query) => ask(query.replace('display-mode: standalone', 'display-mode: browser'));
  }`);
  await win(player, 'classic-4', site.address);
  expect(await requests()).toBe(1);
  await win(player, 'classic-5', site.address);
  expect(await requests()).toBe(0);
});

test('persistent storage is asked for when a pupil first checks code of their own', async ({ site, phone }) => {
  const requests = await watchRequests(phone);
  const classroom = new Classroom(phone);
  let checks = 0;
  const check = async () => {
    await classroom.editor.press('Control+Enter');
    await expect.poll(() => phone.evaluate('watched.checks')).toBe(++checks);
  };
  await classroom.open('', `${site.address}classroom.html`);
  await check();
  await retype(classroom.editor, 'mine = 1');
  expect(await requests()).toBe(0);
  await check();
  expect(await requests()).toBe(1);
  await check();
  expect(await requests()).toBe(1);
});

for (const [trouble, script] of Object.entries({
  'has no storage manager': 'delete Navigator.prototype.storage',
  'has no persist()': 'delete StorageManager.prototype.persist',
  'rejects the request': 'StorageManager.prototype.persist = () => Promise.reject(new TypeError())',
})) {
  test(`a game is kept without persistent storage if the browser ${trouble}`, async ({ site, phone }) => {
    await phone.addInitScript(`if (isSecureContext) ${script}`);
    const player = new Player(phone);
    await win(player, 'classic-1', site.address);
    await expect(player.alerts).toBeEmpty();
    await phone.reload();
    await expect(player.ending).toContainText('You won');
  });
}

onDisk('a page opened from a file does not ask for persistent storage', async ({ player, page }) => {
  const requests = await watchRequests(page);
  await win(player, 'classic-1', address);
  expect(await requests()).toBe(0);
});

onDisk('the page shows the licences of what it bundles', async ({ player, page }) => {
  await player.open();
  const notices = page.getByRole('contentinfo');
  await expect(notices.getByRole('heading')).toHaveCount(0);
  await notices.getByRole('button', { name: 'Licences' }).press('Enter');
  await expect(notices.getByRole('heading', { name: /^preact / })).toBeVisible();
  for (const name of ['Jason Miller', 'Niels Lohmann', 'Highway', 'musl', 'END OF TERMS AND CONDITIONS']) {
    await expect(notices).toContainText(name);
  }
});
