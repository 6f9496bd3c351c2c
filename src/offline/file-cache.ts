import { download } from './download.ts';

export interface BuiltFile {
  readonly url: string;
  /** Null if the file's name already changes with its content. */
  readonly revision: string | null;
  readonly integrity: string;
}

const PAGE = 'index.html';

/** The browser's own cache saves downloads, but may hold a wrong answer that the host once gave. */
const PASSES: readonly RequestCache[] = ['default', 'reload', 'reload'];

/**
 * One version's files, in a cache that all versions share. A key stands for one content alone, so
 * an update fetches only what has changed, and never overwrites what another version is using.
 */
export class FileCache {
  /** Workbox's cleanup, in an app at any path above ours, deletes names that have "-precache-". */
  readonly name: string;
  /** Earlier builds filled these without checking, so only their own pages are served from them. */
  private readonly formerNames: readonly string[];

  constructor(
    private readonly scope: string,
    private readonly files: readonly BuiltFile[],
  ) {
    this.name = `number-match-checked-${scope}`;
    this.formerNames = [`number-match-files-${scope}`, `workbox-precache-v2-${scope}`];
  }

  /** Gives undefined at once for an address that is not the app's. */
  find(url: string): Promise<Response | undefined> | undefined {
    if (!url.startsWith(this.scope)) return undefined;
    // The app is one page, whatever tracking query it was reached with.
    const path = url.slice(this.scope.length).split(/[?#]/)[0] || PAGE;
    const file = this.files.find((each) => each.url === path);
    if (file) return firstMatch(this.keyOf(file), [this.name]);
    // A page of an earlier version stays open until its game is saved.
    if (path.startsWith('assets/')) return firstMatch(url, [this.name, ...this.formerNames]);
    return undefined;
  }

  async isComplete(): Promise<boolean> {
    return (await this.missing()).length === 0;
  }

  /** Fetches what is missing, and gives whether the version is now whole. */
  async complete(): Promise<boolean> {
    for (const pass of PASSES) {
      const missing = await this.missing();
      const parts = missing.filter(({ url }) => url !== PAGE);
      const page = missing.filter(({ url }) => url === PAGE);
      // The page goes in last, so that it is never served without all that it needs.
      if (await this.store(parts, pass)) await this.store(page, pass);
      if (await this.isComplete()) return true;
    }
    return false;
  }

  async deleteOtherVersions(): Promise<void> {
    const cache = await caches.open(this.name);
    const own = new Set(this.files.map((file) => this.keyOf(file)));
    const others = (await cache.keys()).filter(({ url }) => !own.has(url));
    await Promise.all([
      ...others.map((key) => cache.delete(key)),
      ...this.formerNames.map((name) => caches.delete(name)),
    ]);
  }

  private keyOf({ url, revision }: BuiltFile): string {
    return this.scope + url + (revision ? `?revision=${revision}` : '');
  }

  private async missing(): Promise<BuiltFile[]> {
    const cache = await caches.open(this.name);
    const present = new Set((await cache.keys()).map(({ url }) => url));
    return this.files.filter((file) => !present.has(this.keyOf(file)));
  }

  /** Keeps all that can be had, and gives whether that was everything. */
  private async store(files: readonly BuiltFile[], pass: RequestCache): Promise<boolean> {
    const cache = await caches.open(this.name);
    const outcomes = await Promise.allSettled(
      files.map(async (file) =>
        cache.put(this.keyOf(file), await download(this.scope + file.url, file.integrity, pass)),
      ),
    );
    return outcomes.every(({ status }) => status === 'fulfilled');
  }
}

/** A cache that cannot be read counts as empty, which leaves the network. */
async function firstMatch(key: string, cacheNames: string[]): Promise<Response | undefined> {
  for (const cacheName of cacheNames) {
    const response = await caches.match(key, { cacheName, ignoreVary: true }).catch(() => {});
    if (response) return response;
  }
  return undefined;
}
