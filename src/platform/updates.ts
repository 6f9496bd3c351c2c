/** The service worker: offline use, and updates that wait until a player accepts one. */
import { messageSW, Workbox } from 'workbox-window';
import { explainRefusal, type OfflineState, type WorkerNews } from './offline-state.ts';
import { onComingToFront } from './scheduling.ts';

export type { OfflineState };

export interface UpdateStatus {
  /** Of the version in use, so an update that fails leaves it `ready`. */
  offline?: OfflineState;
  /** Set while a new version is waiting. */
  accept?: () => void;
  /** The new version has taken over, and this page follows as soon as `beforeReload` allows. */
  isReloading?: boolean;
}

const SCRIPT = './sw.js';

export async function watchForUpdates(
  report: (news: UpdateStatus) => void,
  beforeReload: () => Promise<void>,
): Promise<void> {
  const scope = new URL('./', location.href).href;
  let registration: ServiceWorkerRegistration | undefined;
  try {
    // Not `controller`: a hard reload leaves a page without one although a worker is installed.
    const found = await navigator.serviceWorker.getRegistration();
    // What was found may belong to an app at a path above ours.
    if (found?.scope === scope) registration = found;
  } catch {
    // Service workers are absent on plain HTTP, and refused where storage is blocked.
    return report({ offline: 'unsupported' });
  }

  // An install that ends without a word was stopped by the browser, as one that hangs is.
  const states: Record<WorkerNews['about'], OfflineState> = {
    install: 'noConnection',
    active: 'ready',
  };
  const accept = (): void =>
    void (registration?.waiting && messageSW(registration.waiting, { type: 'SKIP_WAITING' }));
  const look = (): void => {
    const { installing, waiting, active } = registration ?? {};
    if (registration) registration.onupdatefound = look;
    for (const worker of [installing, waiting]) if (worker) worker.onstatechange = look;
    const untilInstalled = installing || waiting ? 'downloading' : states.install;
    const offline = active ? states.active : untilInstalled;
    report({
      offline,
      accept: waiting && active ? accept : undefined,
    });
  };
  const hear = ({ about, state, problem }: WorkerNews): void => {
    if (problem) console.warn(`Number Match could not be kept for offline play: ${problem}`);
    states[about] = state;
    look();
  };
  const channel = new BroadcastChannel(`number-match-offline-${scope}`);
  channel.onmessage = ({ data }: MessageEvent<WorkerNews>) => hear(data);

  // A Workbox registers only once, and waits for the page's load so as not to slow it.
  const attempt = (): Promise<typeof registration> => new Workbox(SCRIPT).register();
  const register = async (): Promise<void> => {
    try {
      // Twice, so that a connection that drops for a moment is not blamed on the host.
      registration = await attempt().catch(attempt);
      look();
    } catch (error) {
      hear({
        about: 'install',
        state: await explainRefusal(SCRIPT, error),
        problem: String(error),
      });
    }
  };
  const check = async (): Promise<void> => {
    // A first install that fails leaves no registration.
    if (!registration?.active) await register();
    if (!registration?.active) return;
    registration.active.postMessage({ type: 'CHECK' });
    // If the host is out of reach, the next check will do as well.
    await registration.update().catch(() => {});
  };

  let isInstalled = !!registration?.active;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // Every tab follows, as an old version cannot save over what a new one has written.
    if (isInstalled) {
      report({ isReloading: true });
      void beforeReload().then(() => location.reload());
    }
    isInstalled = true;
    // Another tab may have installed what this one could not.
    if (!registration?.active) void register();
  });

  // Registering waits its turn behind a download, which may hang.
  if (registration) look();
  else report({ offline: 'downloading' });
  // An installed app can stay open for weeks without the navigation that would check.
  onComingToFront(() => void check());
  window.addEventListener('online', () => void check());
  await check();
}
