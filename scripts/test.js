/** Every check, cheapest first. A stage's commands run together, and a failure ends the run there. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const STAGES = [
  ['prettier --check .', 'eslint .', 'tsc', 'node scripts/install-browser.js'],
  ['vitest run', 'web-test-runner', 'vite build --logLevel warn'],
  ['playwright test'],
];

/** @param {string} command */
async function passes(command) {
  console.log(`> ${command}`);
  const [status] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit');
  if (status !== 0) console.error(`Failed: ${command}`);
  return status === 0;
}

for (const stage of STAGES) {
  console.log();
  if ((await Promise.all(stage.map(passes))).includes(false)) process.exit(1);
}
