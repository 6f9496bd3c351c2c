import { minifySync, type Plugin } from 'vite';
import { linkThroughWindow } from './link-through-window.ts';
import { securityPolicy } from './security-policy.ts';

/** What early.ts needs becomes a script of its own, which runs while the rest is downloading. */
const EARLY = { name: 'early', test: /src\/early\.ts/ };

/** Most of that script runs at once, so this tells Chromium to parse its functions once, not twice. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';

/**
 * Puts the entry's scripts and styles inside index.html, because each further request before the
 * board appears costs a round trip.
 */
export function singleResponse(): Plugin {
  return {
    name: 'single-response',
    apply: 'build',
    enforce: 'post',
    configResolved(config) {
      // No lazy chunk has anything to preload, and Vite's means of doing so would take up the size budget.
      const plugins = config.plugins.filter(({ name }) => !name.includes('import-analysis'));
      (config.plugins as Plugin[]).splice(0, Infinity, ...plugins);
    },
    outputOptions: (options) => ({ ...options, codeSplitting: { groups: [EARLY] } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const early = chunks.find(({ name }) => name === EARLY.name);
        const entry = chunks.find(({ isEntry }) => isEntry);
        if (page?.type !== 'asset' || !early || !entry) this.error('The page is incomplete');

        const [cssName] = entry.viteMetadata!.importedCss;
        const style = `<style>${String(bundle[cssName].source).trim()}</style>`;
        linkThroughWindow([early, entry], chunks);
        // The first is not a module, as that would wait for the end of the page.
        const scripts =
          `<script>${COMPILE_EAGERLY}(()=>{"use strict";${inlinable(early)}})()</script>` +
          `<script type="module">${inlinable(entry)}</script>`;
        for (const name of [cssName, early.fileName, entry.fileName]) delete bundle[name];

        const html = compact(String(page.source))
          .replace(/<script type="module".*?<\/script>|<link rel="stylesheet".*?>/g, '')
          .replace('</head>', () => `${style}</head>`)
          .replace('</body>', () => `${scripts}</body>`);
        page.source = html.replace('<title>', () => `${securityPolicy(html)}<title>`);
      },
    },
  };
}

function inlinable({ name, code }): string {
  const obstacle = /<\/script|<!--|\bimport\s*[{".]/.exec(code);
  if (obstacle) throw new Error(`The chunk ${name} cannot be inlined: it has ${obstacle[0]}`);
  // Its paths were written for a file among the assets.
  return code.replace(/\bimport\(["'`]\.\//g, '$&assets/');
}

function compact(html: string): string {
  return html
    .replace(/<!--.*?-->/gs, '')
    .replace(/(?<=<script>).*?(?=<\/script>)/gs, (code) => minifySync('head.js', code).code)
    .replace(/\s*\n\s*/g, ' ')
    .replaceAll('> <', '><')
    .replaceAll(' />', '>');
}
