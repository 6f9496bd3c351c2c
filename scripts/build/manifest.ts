import type { ManifestOptions } from 'vite-plugin-pwa';

const shortcutIcons = [{ src: 'icon-192.png', sizes: '192x192', type: 'image/png' }];

export const manifest: Partial<ManifestOptions> = {
  name: 'Number Match',
  short_name: 'Number Match',
  description: 'A calm number puzzle that works offline. Every deal can be won.',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone',
  // A link then changes the open page's fragment, which the app follows. `focus-existing` would not.
  launch_handler: { client_mode: 'navigate-existing' },
  theme_color: '#faf5ea',
  background_color: '#faf5ea',
  icons: [
    ...shortcutIcons,
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  shortcuts: [
    { name: 'Classic', url: './#mode=classic', icons: shortcutIcons },
    { name: 'Lines', url: './#mode=lines', icons: shortcutIcons },
    { name: 'Daily', url: './#mode=daily', icons: shortcutIcons },
  ],
  screenshots: [
    {
      src: 'screenshots/phone.png',
      sizes: '780x1688',
      type: 'image/png',
      form_factor: 'narrow',
      label: 'A Daily, with its landscape half uncovered',
    },
    {
      src: 'screenshots/desktop.png',
      sizes: '1280x720',
      type: 'image/png',
      form_factor: 'wide',
      label: 'The same game on a desktop',
    },
  ],
};
