import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import packageJson from './package.json' with { type: 'json' };
import { linkPreview } from './scripts/build/link-preview.ts';
import { manifest } from './scripts/build/manifest.ts';
import { checksFor, stampPage } from './scripts/build/offline-files.ts';
import { preloadWording } from './scripts/build/preload-wording.ts';
import { securityPolicy } from './scripts/build/security-policy.ts';
import { typefaceLicence } from './scripts/build/typeface-licence.ts';

/** The release, and the commit where there is one, so that any two deployments can be told apart. */
function version(): string {
  try {
    const commit = execSync('git rev-parse --short HEAD', { encoding: 'utf8', stdio: 'pipe' });
    return `${packageJson.version} (${commit.trim()})`;
  } catch {
    return packageJson.version;
  }
}

export default defineConfig({
  base: './',
  define: { APP_VERSION: JSON.stringify(process.env.APP_VERSION ?? version()) },
  build: {
    // The README's floors, as Vite's default rises with its releases.
    target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'],
    modulePreload: false,
    license: { fileName: 'third-party-notices.txt' },
    rolldownOptions: {
      // Has Chromium compile the main screen as it downloads, and not function by function later.
      output: { postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : '') },
    },
  },
  plugins: [
    linkPreview(process.env.SITE_URL),
    preloadWording(),
    securityPolicy(),
    typefaceLicence(),
    stampPage(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest,
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'service-worker.ts',
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['*.{html,svg,png,webmanifest}', 'assets/*'],
        // Only messengers ask for it.
        globIgnores: ['preview.png'],
      },
      integration: {
        // The worker has a build of its own, which does not inherit --logLevel.
        configureCustomSWViteBuild(config) {
          config.logLevel = 'warn';
        },
        beforeBuildServiceWorker(options) {
          // Installed copies look for their updates at this address.
          options.swDest = options.injectManifest.swDest = resolve(options.outDir, 'sw.js');
          // The web manifest is found by the pattern instead, so that it is described like the rest.
          options.injectManifest.additionalManifestEntries = [];
          options.injectManifest.manifestTransforms = [
            (files) => ({
              manifest: files.map((file) => ({ ...file, ...checksFor(options.outDir, file.url) })),
            }),
          ];
        },
      },
    }),
  ],
});
