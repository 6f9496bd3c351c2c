import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { findChromium, isRoot } from './scripts/browser.js';

export default {
  files: 'test/components/*.test.ts',
  // With `localhost` or `127.0.0.1` this version listens on every interface.
  hostname: '127.1',
  nodeResolve: { exportConditions: ['production'] },
  // Only the front page gets focus and animation frames.
  concurrency: 1,
  mimeTypes: { '**/*.json': 'js' },
  plugins: [esbuildPlugin({ ts: true, json: true, tsconfig: 'tsconfig.json' })],
  testFramework: { config: { timeout: 60_000 } },
  testRunnerHtml: (testFramework) => `<!doctype html>
    <link rel="stylesheet" href="/src/ui/styles/index.css">
    <link rel="stylesheet" href="/src/ui/styles/extras.css">
    <script>window.TONE_SILENCE_LOGGING = true</script>
    <script type="module" src="${testFramework}"></script>`,
  browsers: [
    chromeLauncher({
      launchOptions: { executablePath: findChromium(), args: isRoot ? ['--no-sandbox'] : [] },
    }),
  ],
};
