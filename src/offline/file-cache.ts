import type { BuiltFile } from './built-file.ts';
import { download } from './download.ts';
import { Failure } from './failure.ts';
import { checkRoom } from './room.ts';

const PAGE = 'index.html';

/** The browser's own cache saves downloads, but may hold a wrong answer that the host once gave. */
const PASSES: readonly RequestCache[] = ['default', 'reload', 'reload'];

/** Chromium keeps compiled code beside scripts, and saves need some of the same quota. */
const ROOM_PER_BYTE = 2;

/**
 * One version's files, in a cache that all versions share. A key stands for one content alone, so
 * an update fetches only what has changed, and never overwrites what another version is using.
 */
export class FileCache {
  /** Workbox's cleanup, in an app at any path above ours, deletes names that have "-precache-". */
  readonly name: string;

  constructor(
    private readonly scope: string,
    private readonly files: readonly BuiltFile[],
  ) {
    this.name = `number-match-checked-${scope}`;
  }

  /** Gives undefined at once for an address that is not the app's. */
  find(url: string): Promise<Response | undefined> | undefined {
    if (!url.startsWith(this.scope)) return undefined;
    // The app is one page, whatever tracking query it was reached with.
    const path = url.slice(this.scope.length).split(/[?#]/)[0] || PAGE;
    const file = this.files.find((each) => each.url === path);
    if (file) return this.match(this.keyOf(file));
    // A page of an earlier version stays open until its game is saved.
    if (path.startsWith('assets/')) return this.match(url);
    return undefined;
  }

  async isPlayable(): Promise<boolean> {
    return (await this.missing()).every(({ isOptional }) => isOptional);
  }

  /** Fetches what is missing, and rejects unless the version is then playable. */
  async complete(): Promise<void> {
    const missing = await this.missing();
    if (missing.length === 0) return;
    const cache = await caches.open(this.name);
    const optional = missing.filter(({ isOptional }) => isOptional);
    const needed = missing.filter(({ isOptional }) => !isOptional);
    const parts = needed.filter(({ url }) => url !== PAGE);
    const page = needed.filter(({ url }) => url === PAGE);
    try {
      const bytes = needed.reduce((sum, file) => sum + file.bytes, 0);
      if (bytes > 0) await checkRoom(cache, bytes * ROOM_PER_BYTE);
      await this.store(cache, parts, PASSES);
      // The page follows its parts, so that it is never served without all that it needs.
      await this.store(cache, page, PASSES);
      if (!(await this.isPlayable())) throw new Failure('noRoom', 'Files were deleted meanwhile');
    } catch (error) {
      // Part of a version is a start for the next try, but is not worth the room that saves need.
      if (Failure.from(error).reason === 'noRoom')
        await Promise.all(needed.map((file) => cache.delete(this.keyOf(file))));
      throw error;
    }
    // Most of these have no hash, so they wait until the page shows that the host has this build.
    await this.store(cache, optional, ['no-cache']).catch(() => {});
  }

  async deleteOtherVersions(): Promise<void> {
    const cache = await caches.open(this.name);
    const own = new Set(this.files.map((file) => this.keyOf(file)));
    const others = (await cache.keys()).filter(({ url }) => !own.has(url));
    const earlierCaches = [`number-match-files-${this.scope}`, `workbox-precache-v2-${this.scope}`];
    await Promise.all([
      ...others.map((key) => cache.delete(key)),
      ...earlierCaches.map((name) => caches.delete(name)),
    ]);
  }

  private keyOf({ url, revision }: BuiltFile): string {
    return this.scope + url + (revision ? `?revision=${revision}` : '');
  }

  /** A cache that cannot be read counts as empty, which leaves the network. */
  private match(key: string): Promise<Response | undefined> {
    return caches.match(key, { cacheName: this.name, ignoreVary: true }).catch(() => undefined);
  }

  private async missing(): Promise<BuiltFile[]> {
    const cache = await caches.open(this.name);
    const present = new Set((await cache.keys()).map(({ url }) => url));
    return this.files.filter((file) => !present.has(this.keyOf(file)));
  }

  /** Keeps all that can be had, and only then rejects if that was not everything. */
  private async store(
    cache: Cache,
    files: readonly BuiltFile[],
    passes: readonly RequestCache[],
  ): Promise<void> {
    const outcomes = await Promise.allSettled(
      files.map(async (file) => cache.put(this.keyOf(file), await this.fetch(file, passes))),
    );
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  private fetch(file: BuiltFile, [pass, ...later]: readonly RequestCache[]): Promise<Response> {
    const attempt = download(this.scope + file.url, file, pass);
    return later.length > 0 ? attempt.catch(() => this.fetch(file, later)) : attempt;
  }
}
