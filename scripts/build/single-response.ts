import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const PRELOAD_HELPER = '\0vite/preload-helper.js';
const SHARED = 'numberMatchShared';

/**
 * Puts the entry's script and styles inside index.html, because each further request before the
 * board appears costs a round trip. Then writes a Content-Security-Policy that allows just those.
 *
 * Lazy chunks import from the entry, and would run it a second time. So the inlined script leaves
 * its exports on the window, and the entry's file becomes a stub that hands them on.
 */
export function singleResponse(): Plugin {
  return {
    name: 'single-response',
    apply: 'build',
    enforce: 'post',
    load: {
      order: 'pre',
      // No lazy chunk has anything to preload, and the real helper is 3% of the first load.
      handler: (id) =>
        id === PRELOAD_HELPER ? 'export const __vitePreload = (load) => load();' : null,
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
        if (page?.type !== 'asset' || entry?.type !== 'chunk') this.error('No page or no entry');
        if (entry.imports.length > 0) this.error(`The entry needs ${entry.imports.join(', ')}`);

        const [cssName] = entry.viteMetadata!.importedCss;
        const css = bundle[cssName];
        if (css.type !== 'asset') this.error('No stylesheet');
        const { script, stub } = splitExports(entry.code);
        entry.code = stub;
        delete bundle[cssName];

        const html = String(page.source)
          .replace(/\s*<script type="module".*?<\/script>/, '')
          .replace(/\s*<link rel="stylesheet".*?>/, '')
          .replace(/<!--.*?-->/gs, '')
          .replace(/\s*\n\s*/g, ' ')
          .replaceAll('> <', '><')
          .replace('</head>', () => `<style>${String(css.source).trim()}</style></head>`)
          .replace('</body>', () => `<script type="module">${script}</script></body>`);
        page.source = html.replace('<title>', () => `${securityPolicy(html)}<title>`);
      },
    },
  };
}

function splitExports(code: string): { script: string; stub: string } {
  const match = /export\s*\{([^}]*)\};?\s*$/.exec(code);
  if (!match || code.includes('</script')) throw new Error('The entry cannot be inlined');
  const bindings = match[1].split(',').map((binding) => binding.trim().split(' as '));
  const locals = bindings.map(([local]) => local);
  const exported = bindings.map(([local, name = local]) => name);
  return {
    script: `${code.slice(0, match.index)};self.${SHARED}=[${locals}]`,
    stub: `export const [${exported}]=self.${SHARED};`,
  };
}

function securityPolicy(html: string): string {
  const hashes = (tag: string): string =>
    Array.from(html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs')), ([, body]) => {
      return `'sha256-${createHash('sha256').update(body).digest('base64')}'`;
    }).join(' ');
  const policy = [
    `default-src 'self'`,
    `script-src 'self' ${hashes('script')}`,
    `style-src 'self' ${hashes('style')}`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `form-action 'none'`,
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`;
}
