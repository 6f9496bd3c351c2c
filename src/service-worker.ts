/// <reference lib="webworker" />
/** Serves one whole version of the app, and restores it if something else deletes its files. */
import { FileCache, type BuiltFile } from './offline/file-cache.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: BuiltFile[] };

const { registration } = self;
// The build fills in the list: see vite.config.ts.
const files = new FileCache(registration.scope, self.__WB_MANIFEST);

/** An update must not count on a file that is about to be deleted. */
function exclusively(work: () => Promise<void>): Promise<unknown> {
  return navigator.locks.request(files.name, work);
}

/** Failing leaves the version before in place, and the browser tries again at its next check. */
async function install(): Promise<void> {
  if (!(await files.complete())) throw new Error('The host did not serve this version whole');
}

async function restoreBothVersions(): Promise<void> {
  if (await files.isComplete()) return;
  // An update that is waiting shares the cache, and sees no visits of its own.
  registration.waiting?.postMessage({ type: 'RESTORE' });
  await files.complete();
}

/** Any other page may be running an earlier version, and any other worker is a later one. */
async function tidyIfAlone(pageId: string): Promise<void> {
  const isAlone = (await self.clients.matchAll()).every(({ id }) => id === pageId);
  if (!isAlone || registration.installing) return;
  await exclusively(async () => {
    if (!registration.installing && !registration.waiting) await files.deleteOtherVersions();
  });
}

self.addEventListener('install', (event) => event.waitUntil(exclusively(install)));

// Without this, lazy chunks fail offline on the first visit.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const cached = files.find(request.url);
  if (cached) event.respondWith(cached.then((response) => response ?? fetch(request)));
  if (request.mode !== 'navigate') return;
  event.waitUntil(restoreBothVersions());
  event.waitUntil(tidyIfAlone(event.resultingClientId));
});

self.addEventListener('message', (event) => {
  const { type } = (event.data ?? {}) as { type?: string };
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'RESTORE') event.waitUntil(files.complete());
});
