import assert from 'node:assert/strict';
import { interleave, reportRatio, whole } from '../figures.ts';
import type { Lab } from '../lab.ts';
import type { Phone } from '../phone.ts';
import { SAVED_GAME } from '../records.ts';

/** Chromium caches a script's compiled code only after it has run it a few times. */
const WARM_UPS = 2;

export async function timeRelaunches(
  phones: Phone[],
  rounds: number,
  fragment?: string,
): Promise<number[][]> {
  const launches = await interleave(phones, WARM_UPS + rounds, (phone) => phone.launch(fragment));
  return launches.map((each) => {
    for (const { digits } of each) assert.deepEqual(digits, each[0].digits, 'The game was lost.');
    return each.slice(WARM_UPS).map(({ at }) => at);
  });
}

export async function benchLoad(lab: Lab, rounds = 9): Promise<void> {
  const visits = await interleave(lab.builds, rounds, async (url) => {
    const phone = await lab.newPhone(url);
    return phone.launch().finally(() => phone.context.close());
  });
  const all = (key: 'at' | 'bytes') => visits.map((each) => each.map((visit) => visit[key]));
  reportRatio('Gzipped bytes before the main screen works', all('bytes'), '', whole);
  reportRatio('First visit', all('at'), '1x; aim 0.8x');

  const relaunches = await timeRelaunches(await lab.phonesWith(SAVED_GAME), rounds);
  reportRatio('Relaunch with a saved game', relaunches, '1.05x; aim 0.85x');
}
