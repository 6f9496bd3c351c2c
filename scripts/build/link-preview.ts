import type { Plugin } from 'vite';
import { manifest } from './manifest.ts';

/**
 * The card that a messenger shows for a link. Its picture has a full address only if the build is
 * given the game's, in `siteUrl`.
 */
export function linkPreview(siteUrl: string | undefined): Plugin {
  const folder = siteUrl ? new URL(siteUrl.replace(/\/?$/, '/')).href : '';
  // No og:url: a card that led there would lose the fragment, which holds the challenge.
  const card = {
    'og:type': 'website',
    'og:title': manifest.name,
    'og:description': manifest.description,
    'og:image': `${folder}preview.png`,
    'og:image:width': '1200',
    'og:image:height': '630',
  };
  return {
    name: 'link-preview',
    transformIndexHtml: () =>
      Object.entries(card).map(([property, content]) => ({
        tag: 'meta',
        attrs: { property, content },
        injectTo: 'head',
      })),
  };
}
