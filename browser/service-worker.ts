// Lets the installed app open without a network. The page always comes from the network when there
// is one, and names its files by their content, so the cache cannot serve a stale release.

interface WorkerEvent {
  request: Request;
  respondWith(answer: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

/** The parts of a worker's scope used here: TypeScript cannot load the worker and DOM types at once. */
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
const PAGE = worker.registration.scope;
// The server fills in the folder. It changes with each release, which installs a new worker.
const FILES = `${PAGE}$static/`;
const FAMILY = `lunisol ${PAGE} `;
const CACHE = FAMILY + FILES;

async function install() {
  await (await caches.open(CACHE)).add(PAGE);
  await worker.skipWaiting();
}

async function forgetEarlierReleases() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function page(request: Request): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
  }
}

async function file(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) void cache.put(request, response.clone());
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetEarlierReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && address === PAGE) event.respondWith(page(request));
  else if (address.startsWith(FILES)) event.respondWith(file(request));
});
