import { defineConfig } from '@playwright/test';
import { launchOptions } from './chromium';

// ./check runs these, which cover playing, the assistant and the pupil's editor. CI runs the rest too.
const core = /\/(rows|views|storage|sharing|requests|transcripts|imports|classroom-bundle|classroom-editor)\.spec/;

export default defineConfig({
  testDir: 'tests',
  projects: [
    { name: 'core', testMatch: core },
    { name: 'rest', testIgnore: core },
  ],
  outputDir: '../build/web-tests',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Far above any real wait, so that a busy machine fails nothing.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, locale: 'en-GB', screenshot: 'only-on-failure' },
});
