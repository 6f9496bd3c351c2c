/// <reference lib="webworker" />
/** Serves one whole version of the app, and restores it if something else deletes its files. */
import type { BuiltFile } from './offline/built-file.ts';
import { Failure } from './offline/failure.ts';
import { FileCache } from './offline/file-cache.ts';
import type { WorkerNews } from './platform/offline-state.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: BuiltFile[] };

const { registration } = self;
// The build fills in the list: see scripts/build/offline-files.ts.
const files = new FileCache(registration.scope, self.__WB_MANIFEST);
const pages = new BroadcastChannel(`number-match-offline-${registration.scope}`);

/** An update must not count on a file that is about to be deleted. */
function exclusively(work: () => Promise<void>): Promise<unknown> {
  return navigator.locks.request(files.name, work);
}

/** A page's console is the one that people look at, so problems go there too. */
function tellPages(news: WorkerNews): void {
  pages.postMessage(news);
}

/** Failing leaves the version before in place, and the browser tries again at its next check. */
async function install(): Promise<void> {
  // With no version in use, all that the cache holds was left by installs that failed.
  const isFirst = !registration.active;
  try {
    if (isFirst) await files.deleteOtherVersions();
    await files.complete();
  } catch (error) {
    const { reason, message } = Failure.from(error);
    tellPages({ about: 'install', state: reason, problem: message });
    if (isFirst && reason === 'noRoom') await caches.delete(files.name);
    throw error;
  }
}

let restoring: Promise<void> | undefined;

async function restoreBothVersions(): Promise<void> {
  try {
    if (!(await files.isPlayable())) {
      tellPages({ about: 'active', state: 'downloading' });
      // An update that is waiting shares the cache, and sees no visits of its own.
      registration.waiting?.postMessage({ type: 'RESTORE' });
    }
    // A visit and its page both ask for this, and share one download.
    await (restoring ??= files.complete().finally(() => (restoring = undefined)));
    tellPages({ about: 'active', state: 'ready' });
  } catch (error) {
    const { reason, message } = Failure.from(error);
    tellPages({ about: 'active', state: reason, problem: message });
  }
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
  if (type === 'CHECK') event.waitUntil(restoreBothVersions());
  if (type === 'RESTORE') event.waitUntil(files.complete());
});
