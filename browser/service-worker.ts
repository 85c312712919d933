// Lets the installed app open without a network. The page comes from the network whenever that
// answers, and names its files by their content, so the cache cannot serve a stale release.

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
const STALL_MS = 2000;

async function install() {
  await (await caches.open(CACHE)).addAll([PAGE, `${FILES}$main`]);
  await worker.skipWaiting();
}

async function forgetEarlierReleases() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A proxy in front of a stopped server answers 502, and a poor connection may not answer at all. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const stalled = new Promise<null>((resolve) => setTimeout(resolve, STALL_MS, null));
  const answer = await Promise.race([fresh, stalled]).catch(() => null);
  if (answer && answer.status < 500) return answer;
  return (await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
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
