import { defineConfig } from '@playwright/test';
import { findQuickChromium } from './scripts/browser.js';

export default defineConfig({
  testDir: 'test/e2e',
  fullyParallel: true,
  grepInvert: process.env.THOROUGH ? [] : /@thorough/,
  // One more than a small machine has cores, as tests also wait.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    // Where there is no graphics card, imitating one is slower than doing without.
    launchOptions: { executablePath: findQuickChromium(), args: ['--disable-gpu'] },
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    // Both cost time, so the tests that are about them turn them on.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
  },
});
