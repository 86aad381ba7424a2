// Caches the site for use offline. The game is cached at once. Any other page may be large, so it is cached only once
// it has been opened.

/** The site's version and the names of its files. site.ts fills them in. */
declare const SITE: { version: string; home: string; core: string[]; all: string[] };

// These types are declared by hand, because TypeScript's own for service workers cannot be loaded beside those for
// pages.
interface WorkerEvent {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim: () => Promise<void>; matchAll: (options: object) => Promise<{ url: string }[]> };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void) => void;
};

const { scope } = worker.registration;
/** Cache names include the scope, because other sites on the same origin share its caches. */
const cachePrefix = `mastermind ${scope} `;
const cacheName = cachePrefix + SITE.version;

function fileAt(address: string): string | undefined {
  const path = address.replace(/[?#].*/, '');
  return path === scope ? SITE.home : SITE.all.find((name) => scope + name === path);
}

/**
 * Caches the new version's files. If one cannot be fetched, the installation fails, and the previous version stays in
 * use.
 */
async function install(): Promise<void> {
  const open = (await worker.clients.matchAll({ includeUncontrolled: true })).map(({ url }) => fileAt(url));
  const wanted: Request[] = [];
  for (const name of SITE.all) {
    const isWanted = SITE.core.includes(name) || open.includes(name) || (await caches.match(name));
    if (isWanted) wanted.push(new Request(name, { cache: 'no-cache' }));
  }
  await (await caches.open(cacheName)).addAll(wanted);
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function respond(name: string, event: WorkerEvent): Promise<Response> {
  const cache = await caches.open(cacheName);
  let response = await cache.match(name);
  if (!response) {
    response = await fetch(name, { cache: 'no-cache' });
    if (response.ok) event.waitUntil(cache.put(name, response.clone()));
  }
  // The response is copied because some hosts redirect index.html to its folder, and a browser refuses a redirected
  // response from a service worker.
  return new Response(response.body, response);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const name = fileAt(event.request.url);
  if (name !== undefined) event.respondWith(respond(name, event));
});

export {};
