// Writes the pages of build/web/ as a static site that can be installed, in the folder that scripts/build-site names.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bundle, hashOf, pagesFolder, widened } from './single-file';

const registration = "navigator.serviceWorker?.register('service-worker.js')";
const head =
  '<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="icon-192.png" />' +
  `<script>${registration}</script>`;
const allowed = {
  'script-src': [hashOf(registration)],
  'worker-src': ["'self'"],
  'manifest-src': ["'self'"],
  'img-src': ["'self'"],
};

function installable(name: string): string {
  return readFileSync(`${pagesFolder}/${name}`, 'utf8')
    .replace(/(?<=http-equiv="Content-Security-Policy" content=")[^"]*/, (policy) => widened(policy, allowed))
    .replace('</title>', `</title>${head}`);
}

const home = 'index.html';
const files = new Map<string, string | Buffer>([[home, installable('mastermind.html')]]);
for (const name of ['manifest.json', 'icon-192.png', 'icon-512.png']) files.set(name, readFileSync(`src/site/${name}`));
const core = [...files.keys()];
for (const name of readdirSync(pagesFolder).sort()) if (name.endsWith('.html')) files.set(name, installable(name));

// The version is a hash of every file. It goes into the service worker, since a browser updates the site only when the
// worker's text changes.
const version = createHash('sha256');
for (const content of files.values()) version.update(content);
const SITE = { version: version.digest('hex'), home, core, all: [...files.keys()] };
files.set('service-worker.js', bundle('src/site/service-worker.ts', { SITE }).script);

const [, , folder = ''] = process.argv;
mkdirSync(folder, { recursive: true });
for (const [name, content] of files) writeFileSync(`${folder}/${name}`, content);
