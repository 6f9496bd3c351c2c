/** Prints the figures of docs/performance.md, for this build alone or against another. */
import { cpus } from 'node:os';
import { benchCoach } from './coach.ts';
import { report } from './figures.ts';
import { benchHabits } from './habits.ts';
import { Lab } from './lab.ts';
import { readOptions } from './options.ts';
import { benchBackup } from './parts/backup.ts';
import { benchEndurance } from './parts/endurance.ts';
import { benchIdle } from './parts/idle.ts';
import { benchLadder } from './parts/ladder.ts';
import { benchLoad } from './parts/load.ts';
import { benchLongGame } from './parts/long-game.ts';
import { benchResults } from './parts/results.ts';
import { benchTaps } from './parts/taps.ts';
import { benchSolver } from './solver.ts';

const PARTS: Record<string, (lab: Lab, rounds?: number) => Promise<void> | void> = {
  load: benchLoad,
  taps: benchTaps,
  idle: benchIdle,
  results: benchResults,
  backup: benchBackup,
  'long-game': benchLongGame,
  endurance: benchEndurance,
  solver: benchSolver,
  coach: benchCoach,
  habits: benchHabits,
  ladder: benchLadder,
};

const { parts, folders, rounds } = readOptions(Object.keys(PARTS));
const lab = await Lab.open(folders);
console.log(
  `${cpus().length} x ${cpus()[0].model}, Node ${process.version}, Chromium ${lab.browser.version()}\n`,
);
console.log('| Figure | Measured | Target |\n| --- | --- | --- |');
for (const name of parts) {
  try {
    await PARTS[name](lab, rounds);
  } catch (error) {
    // A whole run is long, so the other parts still get theirs.
    report(`The rest of ${name}`, 'failed');
    console.error(error);
    process.exitCode = 1;
  }
  await lab.discardPhones();
}
await lab.close();
