import { execSync } from 'node:child_process';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import packageJson from './package.json' with { type: 'json' };
import { compactTemplates } from './scripts/build/compact-templates.ts';
import { manifest } from './scripts/build/manifest.ts';
import { singleResponse } from './scripts/build/single-response.ts';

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
    modulePreload: false,
    license: { fileName: 'third-party-notices.txt' },
  },
  plugins: [
    compactTemplates(),
    singleResponse(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['*.{html,svg,png}', 'assets/*'],
        // Without this, lazy chunks fail offline on the first visit.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // The app is one page, whatever tracking query it was reached with.
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
      },
    }),
  ],
});
