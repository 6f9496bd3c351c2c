/** The most that `getRandomValues` gives at once. */
const BLOCK_BYTES = 65_536;

/**
 * Rejects as a write would unless `bytes` more fit in the cache, and so spares a download that
 * could not be kept. It tries a write, as `storage.estimate` is missing in Safari 16 and need not
 * give the true quota elsewhere.
 */
export async function checkRoom(cache: Cache, bytes: number): Promise<void> {
  // Random, as a browser may compress what it stores.
  const block = crypto.getRandomValues(new Uint8Array(BLOCK_BYTES));
  const filler = new Blob(Array.from({ length: Math.ceil(bytes / BLOCK_BYTES) }, () => block));
  await cache.put('filler', new Response(filler));
  await cache.delete('filler');
}
