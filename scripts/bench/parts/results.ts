/** What years of play cost. */
import { setTimeout as pause } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { interleave, megabytes, reportRatio } from '../figures.ts';
import type { Lab } from '../lab.ts';
import { SETTLE_MS } from '../phone.ts';
import { pastAttemptsAndRuns, pastGames, SAVED_GAME } from '../records.ts';
import { timeRelaunches } from './load.ts';

async function timeStatistics(page: Page): Promise<number> {
  await pause(SETTLE_MS);
  return page.evaluate(async () => {
    const home = await probe.press(/^Change mode/, () => probe.button('Statistics'));
    return home + (await probe.press('Statistics', () => probe.says(/Boards cleared/)));
  });
}

async function heapInUse(_: Page, session: CDPSession): Promise<number> {
  await pause(SETTLE_MS);
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize;
}

export async function benchResults(lab: Lab, rounds = 5): Promise<void> {
  const games = [...SAVED_GAME, ...pastGames()];
  const [builds, veteran, novice] = await Promise.all([
    lab.phonesWith(games),
    lab.phoneWith([...games, ...pastAttemptsAndRuns()]),
    lab.phoneWith(SAVED_GAME),
  ]);
  const [fullest, ...times] = await interleave([veteran, ...builds], rounds, (phone) =>
    phone.withApp(timeStatistics),
  );
  reportRatio('Home, then Statistics, after years of play', times);
  reportRatio('… with attempts and runs too', [fullest]);

  for (const mode of ['classic', 'ladder']) {
    const [phones, fragment] = [[veteran, novice], `#mode=${mode}`];
    const relaunches = await timeRelaunches(phones, rounds, fragment);
    reportRatio(`Relaunch into ${mode} then, against no history`, relaunches, 'Flat');
    const heaps = await interleave(phones, 1, (phone) => phone.withApp(heapInUse, { fragment }));
    reportRatio('… and the heap', heaps, 'Flat', megabytes);
  }
}
