/** Every check, cheapest first. Stops at the first that fails. */
import { spawnSync } from 'node:child_process';
import { ensureChromium } from './browser.js';

const STEPS = [
  'prettier --check .',
  'eslint .',
  'tsc',
  'vitest run',
  'vite build --logLevel warn',
  'web-test-runner',
  'playwright test',
];

try {
  ensureChromium();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

for (const step of STEPS) {
  console.log(`\n> ${step}`);
  const { status } = spawnSync(step, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
