/** The app in memory, for vitest. */
import { beforeEach, vi } from 'vitest';
import { forgetWorlds, MemoryWorld } from '../memory-world.ts';

export { MemoryAddress } from '../memory-world.ts';
export * from '../moves.ts';

beforeEach(forgetWorlds);

/** Lets all that is under way finish. Nothing here waits on anything but promises and imports. */
export const settle = () => vi.dynamicImportSettled();

export class World extends MemoryWorld {
  async tab(hash, options) {
    const app = await super.tab(hash, options);
    await settle();
    return app;
  }
}

export const faultsOf = (app) => app.faults.all.map(({ kind }) => kind);

/** The records as a new tab would find them in the database. */
export async function stored(world) {
  await settle();
  const copy = Object.assign(new World(), { time: world.time });
  copy.database.entries = new Map(world.database.entries);
  const { progress, records } = await copy.tab('#mode=ten&board=55');
  await progress.load();
  const { results, ownPuzzles } = progress;
  return { results, ownPuzzles, bests: records.best.known };
}

export async function backupFrom({ backups }) {
  await settle();
  return (await backups.export()).file;
}

/** Imports a file, agreeing to every conflict. */
export async function importInto({ backups }, file) {
  const plan = await backups.plan(file);
  const outcome = await backups.apply(plan, plan.conflicts);
  await settle();
  return outcome;
}
