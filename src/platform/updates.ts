/** The service worker: offline use, and updates that wait until a player accepts one. */
import { messageSW, Workbox } from 'workbox-window';
import { onComingToFront } from './scheduling.ts';

export interface UpdateStatus {
  readyOffline?: boolean;
  /** Set while a new version is waiting. */
  accept?: () => void;
  /** The new version has taken over, and this page follows as soon as `beforeReload` allows. */
  isReloading?: boolean;
}

export async function watchForUpdates(
  report: (news: UpdateStatus) => void,
  beforeReload: () => Promise<void>,
): Promise<void> {
  // Absent on plain HTTP, where the game still plays online.
  const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!container) return;

  // Not `controller`: a hard reload leaves a page without one although a worker is installed.
  const found = await container.getRegistration();
  // What was found may belong to an app at a path above ours.
  const own = found?.scope === new URL('./', location.href).href ? found : undefined;
  let isInstalled = !!own?.active;
  container.addEventListener('controllerchange', () => {
    // Every tab follows, as an old version cannot save over what a new one has written.
    if (isInstalled) {
      report({ isReloading: true });
      void beforeReload().then(() => location.reload());
    }
    isInstalled = true;
  });

  const watch = (registration: ServiceWorkerRegistration, accept: () => void): void => {
    const { installing, waiting, active } = registration;
    // Workbox's own events stop after the first update found late, even if that one breaks off.
    const lookAgain = (): void => watch(registration, accept);
    registration.onupdatefound = lookAgain;
    for (const worker of [installing, waiting]) if (worker) worker.onstatechange = lookAgain;
    report({ readyOffline: !!active, accept: waiting && active ? accept : undefined });
  };

  let registered: ServiceWorkerRegistration | undefined;
  const check = async (): Promise<void> => {
    try {
      // A first install that fails leaves no registration, and a Workbox registers only once.
      if (!registered?.active) {
        const workbox = new Workbox('./sw.js');
        registered = await workbox.register();
        if (registered) watch(registered, () => workbox.messageSkipWaiting());
      }
      if (registered?.active) await registered.update();
    } catch {
      // The host is out of reach, and the next check will do as well.
    }
  };

  // Registering waits its turn behind a download, which may hang.
  if (own) watch(own, () => void (own.waiting && messageSW(own.waiting, { type: 'SKIP_WAITING' })));
  // An installed app can stay open for weeks without the navigation that would check.
  onComingToFront(() => void check());
  window.addEventListener('online', () => void check());
  await check();
}
