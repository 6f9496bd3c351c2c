/** Whether the game can be played with no network, and if not, why. */
export type OfflineState =
  | 'ready'
  | 'downloading'
  /** There is no service worker here, as on plain HTTP, or the browser blocks it. */
  | 'unsupported'
  | 'noRoom'
  | 'wrongFiles'
  | 'noConnection';

/** What a service worker tells every page. */
export interface WorkerNews {
  /** The version that was being installed, or the one in use. */
  readonly about: 'install' | 'active';
  readonly state: OfflineState;
  /** For whoever hosts the game. */
  readonly problem?: string;
}

/** A browser's error does not tell a lost connection from a missing script, so this asks the host. */
export async function explainRefusal(script: string, error: unknown): Promise<OfflineState> {
  const response = await fetch(script, { cache: 'no-store' }).catch(() => undefined);
  const body = await response?.blob().catch(() => undefined);
  if (!response || !body) return 'noConnection';
  const isScript =
    response.ok && /(java|ecma)script/i.test(response.headers.get('Content-Type') ?? '');
  // A script that arrives whole and is refused with a TypeError could not be run.
  if (!isScript || response.redirected || error instanceof TypeError) return 'wrongFiles';
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return isFull ? 'noRoom' : 'unsupported';
}
