import { defineConfig } from 'vitest/config';

const SEARCHES = 'test/unit/{solver*,habits,levels}.test.ts';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    onConsoleLog: (log) => !log.startsWith('Lit is in dev mode'),
    projects: [
      {
        extends: true,
        // Vite's loader turns each import into a getter, which slows the solver several times over.
        test: {
          name: 'searches',
          include: [SEARCHES],
          isolate: false,
          execArgv: ['--import=tsx'],
          experimental: { viteModuleRunner: false, nodeLoader: false },
        },
      },
      {
        extends: true,
        test: { name: 'the rest', include: ['test/unit/*.test.ts'], exclude: [SEARCHES] },
      },
    ],
  },
});
