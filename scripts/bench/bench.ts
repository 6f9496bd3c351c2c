/** Prints the figures that the docs keep, for this build alone or beside another. */
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { report } from './figures.ts';
import { Lab } from './lab.ts';
import { benchBackup } from './parts/backup.ts';
import { benchHabits } from './parts/habits.ts';
import { benchIdle } from './parts/idle.ts';
import { benchLadder } from './parts/ladder.ts';
import { benchLines } from './parts/lines.ts';
import { benchLoad } from './parts/load.ts';
import { benchNext } from './parts/next.ts';
import { benchResults } from './parts/results.ts';
import { benchSolver } from './parts/solver.ts';
import { benchTaps } from './parts/taps.ts';

const PARTS: Record<string, (lab: Lab, rounds?: number) => Promise<void> | void> = {
  load: benchLoad,
  taps: benchTaps,
  idle: benchIdle,
  next: benchNext,
  results: benchResults,
  backup: benchBackup,
  solver: benchSolver,
  habits: benchHabits,
  ladder: benchLadder,
  lines: benchLines,
};

function partNamed(name: string): string {
  if (Object.hasOwn(PARTS, name)) return name;
  throw new Error(`There is no part "${name}".`);
}

/** Exits with 2 for a bad command line. */
function readOptions(): { parts: Set<string>; folders: string[]; rounds?: number } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { against: { type: 'string' }, rounds: { type: 'string' } },
    });
    const { against, rounds } = values;
    const named = positionals.map(partNamed);
    if (!/^[1-9]\d*$/.test(rounds ?? '1')) throw new Error('--rounds takes a count from 1.');

    const folders = [resolve('dist')];
    // npm runs scripts from the package's root, wherever the command was typed.
    if (against !== undefined) folders.push(resolve(process.env.INIT_CWD ?? '', against));
    const unbuilt = folders.find(
      (folder) => !['index.html', 'sw.js'].every((file) => existsSync(join(folder, file))),
    );
    if (unbuilt) throw new Error(`There is no build in ${unbuilt}.`);

    const parts = new Set(named.length > 0 ? named : Object.keys(PARTS));
    return { parts, folders, rounds: rounds ? Number(rounds) : undefined };
  } catch (error) {
    console.error(`${(error as Error).message}
Usage: npm run bench -- [parts] [--against <another build's dist>] [--rounds N]
Parts: ${Object.keys(PARTS).join(', ')}`);
    process.exit(2);
  }
}

const { parts, folders, rounds } = readOptions();
const lab = await Lab.open(folders);
console.log(
  `${cpus().length} x ${cpus()[0].model}, Node ${process.version}, Chromium ${lab.browser.version()}\n`,
);
console.log('| Figure | Measured | Target |\n| --- | --- | --- |');
for (const name of parts) {
  try {
    await PARTS[name](lab, rounds);
  } catch (error) {
    // The other parts still get their turn.
    report(`The rest of ${name}`, 'failed');
    console.error(error);
    process.exitCode = 1;
  }
  await lab.discardPhones();
}
await lab.close();
