import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { interleave, reportRatio, sum } from '../figures.ts';
import type { Lab } from '../lab.ts';
import { SAVED_GAME } from '../records.ts';

const IDLE_MS = 10_000;
/** The first touch starts the music, whose parts come in one by one. */
const MUSIC_START_MS = 4000;

/** Of all the browser's processes, as the music is made on a thread of its own. */
async function processorTime({ browser }: Lab): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return 1000 * sum(processInfo.map(({ cpuTime }) => cpuTime));
}

export async function benchIdle(lab: Lab, rounds = 3): Promise<void> {
  const idle = async (page: Page): Promise<number> => {
    await page.getByRole('gridcell').last().tap();
    await pause(MUSIC_START_MS);
    const before = await processorTime(lab);
    await pause(IDLE_MS);
    return (await processorTime(lab)) - before;
  };
  // Chromium slows a page by keeping its thread busy, which would swamp the figure.
  const times = await interleave(await lab.phonesWith(SAVED_GAME), rounds, (phone) =>
    phone.withApp(idle, { slowdown: 1 }),
  );
  reportRatio('Ten idle seconds with music, in processor time', times, '1.1x; aim 1x');
}
