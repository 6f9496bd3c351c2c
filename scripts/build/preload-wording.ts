import type { Plugin } from 'vite';

/**
 * Starts downloading the likeliest language alongside the app, which would otherwise ask for it a
 * round trip later. It is only a guess: the app decides.
 */
export function preloadWording(): Plugin {
  return {
    name: 'preload-wording',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const files = Object.values(bundle).flatMap((file) => {
          const id = file.type === 'chunk' ? file.facadeModuleId : undefined;
          const language = /catalogues\/(\w+)\.ts$/.exec(id ?? '')?.[1];
          return language ? [[language, file.fileName]] : [];
        });
        const code = `try {
  const files = ${JSON.stringify(Object.fromEntries(files))};
  const href = [localStorage['number-match-language'], ...navigator.languages, 'en'].map((tag) => files[tag?.split('-')[0]]).find(Boolean);
  if (href) document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
} catch {}`;
        // After the charset, which counts only in the first 1,024 bytes, and before the stylesheet,
        // which would hold it up.
        return html.replace('<title>', `<script>${code}</script>\n<title>`);
      },
    },
  };
}
