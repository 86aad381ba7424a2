// Tests a whole game, the pupil's editor and console, and a review, in the browsers that Playwright cannot drive.
// scripts/ci/browsers runs this, and names the browsers in ENGINES.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playInConsole } from './console';
import { typeAndCheck } from './editor';
import { reviewAndKeep } from './review';
import { withBrowser, type Driver } from './webdriver';
import { playWholeGame } from './whole-game';

const drivers: Record<string, Driver> = {
  firefox: {
    program: 'geckodriver',
    options: ['--websocket-port=0'],
    capabilities: {
      'moz:firefoxOptions': { args: ['--headless', '--offline'], prefs: { 'intl.accept_languages': 'en' } },
    },
  },
  webkit: { program: 'WebKitWebDriver', options: [], capabilities: {} },
};

for (const name of process.env.ENGINES?.split(' ') ?? Object.keys(drivers)) {
  const driver = drivers[name] ?? assert.fail(`There is no browser called ${name}.`);
  await test(`a game with hints and a reload, in ${name}`, () => withBrowser(driver, playWholeGame));
  await test(`a pupil's game in the console, in ${name}`, () => withBrowser(driver, playInConsole));
  await test(`a pupil reviewed and kept over a reload, in ${name}`, () => withBrowser(driver, reviewAndKeep));
  if (name === 'firefox')
    await test(`a function typed and checked, in ${name}`, () => withBrowser(driver, typeAndCheck));
}
