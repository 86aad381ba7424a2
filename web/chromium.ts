import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

/** The built pages. The paths are relative to web/, where the tests and the benchmark run. */
export const pagePath = resolve('../build/web/mastermind.html');
export const classroomPath = resolve('../build/web/classroom.html');

// The headless shell has no browser window to build, so it opens a page in about half the time.
const onPath = ['chromium-headless-shell', 'chromium'].flatMap((name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
);

/**
 * Options that launch the system's Chromium, or the one that CHROMIUM names, without its background network traffic.
 */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)) ?? 'chromium',
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
};
