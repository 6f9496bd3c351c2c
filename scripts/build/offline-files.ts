import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import type { BuiltFile } from '../../src/offline/built-file.ts';

const STAMP = /build-[\da-f]{16}/;

/** Pictures, typefaces and the web manifest. */
const OPTIONAL = /\.(png|svg|woff2|webmanifest)$/;

/**
 * Marks the page with a hash of itself, and so of the assets that it names. Hosts add to a page and
 * strip its comments, so it is known by this tag and not by its bytes.
 */
export function stampPage(): Plugin {
  return {
    name: 'stamp-page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const content = `build-${createHash('sha256').update(html).digest('hex').slice(0, 16)}`;
        return [{ tag: 'meta', attrs: { name: 'number-match', content }, injectTo: 'head' }];
      },
    },
  };
}

/** What the service worker needs to know of a built file to decide whether to keep a host's copy. */
export function checksFor(folder: string, url: string): Omit<BuiltFile, 'url' | 'revision'> {
  const content = readFileSync(resolve(folder, url));
  const hash = `sha256-${createHash('sha256').update(content).digest('base64')}`;
  return {
    bytes: content.length,
    integrity: url.startsWith('assets/') ? hash : undefined,
    stamp: url === 'index.html' ? STAMP.exec(content.toString())![0] : undefined,
    isOptional: OPTIONAL.test(url) || undefined,
  };
}
