/*
 * Opens the page when the server is out of reach. The cache is filled once, from the build's own
 * list of files, so nothing of a table can get into it.
 */
declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const SHELL: { version: string; paths: string[] };

const PAGE = '/';
const NOT_A_PAGE = /^\/api\/|\.\w+$/;
/** How long the server has to send the page, on a line that may be dead. */
const PATIENCE_MS = 4_000;

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(forgetOtherBuilds()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET') return;

  if (request.mode === 'navigate') {
    if (!NOT_A_PAGE.test(pathname)) event.respondWith(openPage(request));
  } else if (SHELL.paths.includes(pathname)) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  }
});

async function install(): Promise<void> {
  const cache = await caches.open(SHELL.version);
  await cache.addAll([PAGE, ...SHELL.paths]);
  await self.skipWaiting();
}

async function forgetOtherBuilds(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name !== SHELL.version);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** The server's page comes first, so that an upgrade shows at once. A 5xx is a proxy's, for it. */
async function openPage(request: Request): Promise<Response> {
  const fetching = fetch(request);
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetching.catch(() => undefined), tooLate]);

  if (fresh && fresh.status < 500) return fresh;
  return (await kept(PAGE)) ?? fetching;
}

function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: SHELL.version, ignoreVary: true });
}

export {};
