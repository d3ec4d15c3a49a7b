/**
 * Keeps each release whole in a cache of its own. The page comes from the network when there is one, so a new release
 * shows at the next load. A new worker takes over, and drops older releases, only once no tab uses the old one.
 */

/** Filled in by the build. The name of each asset holds a hash of its content. */
declare const RELEASE: { id: string; assets: string[] };

/** TypeScript cannot hold a service worker's types and the page's in one project. */
interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };

const { scope } = registration;
/** Several playgrounds may share an origin. */
const PREFIX = `rollout-playground ${scope} `;
const CACHE = PREFIX + RELEASE.id;
/** A network that is there and does not answer is as good as none. */
const PATIENCE_MS = 4_000;
/** Hosts that send CORS headers vary on `Origin`, which only some requests for the same file carry. */
const ANY_ORIGIN = { ignoreVary: true };

/** Oldest first. */
async function releases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    RELEASE.assets.map(async (asset) => {
      const unchanged = await caches.match(asset, ANY_ORIGIN);
      await (unchanged ? cache.put(asset, unchanged) : cache.add(new Request(asset, { priority: 'low' })));
    }),
  );
  const addAfresh = (file: string): Promise<void> => cache.add(new Request(file, { cache: 'no-cache' }));
  await Promise.allSettled(['icon.svg', 'embed.html'].map(addAfresh));
  // Last, so that a release whose page is cached is complete.
  await addAfresh('index.html');
}

async function activate(): Promise<void> {
  const names = await releases();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
  await clients.claim();
}

async function newestCopy(file: string): Promise<Response | undefined> {
  for (const cacheName of (await releases()).reverse()) {
    const copy = await caches.match(file, { cacheName, ...ANY_ORIGIN });
    // Rebuilt, because a page may not come from a response that was redirected.
    if (copy) return new Response(copy.body, copy);
  }
  return undefined;
}

async function networkFirst(request: Request, file: string): Promise<Response> {
  const copy = await newestCopy(file);
  if (!copy) return fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request, { cache: 'no-cache' }).catch(() => undefined), late]);
  return fresh && fresh.status < 500 ? fresh : copy;
}

async function cacheFirst(request: Request): Promise<Response> {
  return (await caches.match(request, ANY_ORIGIN)) ?? fetch(request);
}

addEventListener('install', (event) => (event as Extendable).waitUntil(install()));
addEventListener('activate', (event) => (event as Extendable).waitUntil(activate()));
addEventListener('fetch', (event) => {
  const fetching = event as Fetching;
  const { request } = fetching;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).replace(/[?#].*/s, '') || 'index.html';
  fetching.respondWith(file.startsWith('assets/') ? cacheFirst(request) : networkFirst(request, file));
});

export {};
