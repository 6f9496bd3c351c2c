/** Prints the figures of docs/performance.md. Name parts to run only those: `npm run bench -- load taps`. */
import { cpus } from 'node:os';
import { BROWSER_BENCHES } from './browser.ts';
import { startPhone } from './phone.ts';
import { benchSolver } from './solver.ts';

const parts = { ...BROWSER_BENCHES, solver: benchSolver };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part "${unknown}", only ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}

const phone = await startPhone();
console.log(
  `${cpus().length} x ${cpus()[0].model}, Node ${process.version}, Chromium ${phone.version}\n`,
);
console.log('| Figure | Measured | Target |\n| --- | --- | --- |');
try {
  for (const name of chosen) await parts[name](phone);
} finally {
  await phone.stop();
}
