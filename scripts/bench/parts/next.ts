/** The wait between one board and the next. Only this build is measured, as older ones have neither. */
import { setTimeout as pause } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { COLUMNS } from '../../../src/rules/classic.ts';
import { startingPosition } from '../../../src/rules/moves.ts';
import type { Move } from '../../../src/rules/rule-set.ts';
import { createAdviser } from '../../../src/solver/adviser.ts';
import { dealStage } from '../../../src/deals/stages.ts';
import { median, ms, report } from '../figures.ts';
import type { Lab } from '../lab.ts';
import { slowDown } from '../phone.ts';
import { pastAttemptsAndRuns, SAVED_GAME } from '../records.ts';

/** Long enough for a stage's ending to appear and count up its bonus. */
const CELEBRATION_MS = 2500;

/** Clears the board at full speed, then times Next on the slow processor. */
async function timeNext(page: Page, session: CDPSession, moves: readonly Move[]): Promise<number> {
  await slowDown(session, 1);
  await page.evaluate((line) => probe.play(line), moves);
  await pause(CELEBRATION_MS);
  await slowDown(session);
  return page.evaluate(() => probe.press(/^Next /, () => probe.digits().some(Boolean)));
}

async function winningLine(page: Page): Promise<Move[]> {
  const board = { columns: COLUMNS, cells: await page.evaluate(() => probe.digits()) };
  const start = startingPosition(board);
  const { hint } = createAdviser();
  const moves: Move[] = [];
  for (let move; (move = hint({ rules: 'classic', start, moves }).move);) moves.push(move);
  return moves;
}

export async function benchNext(lab: Lab, rounds = 7): Promise<void> {
  const phone = await lab.phoneWith([...SAVED_GAME, ...pastAttemptsAndRuns()]);
  for (const [name, fragment, lineFor] of [
    ['Ladder puzzle', '#mode=ladder', winningLine],
    [
      'Lines stage',
      '#mode=lines&seed=bench',
      (_: Page, stage: number) => dealStage('bench', stage).line,
    ],
  ] as const) {
    const times: number[] = [];
    await phone.withApp(
      async (page, session) => {
        while (times.length < rounds)
          times.push(await timeNext(page, session, await lineFor(page, times.length + 1)));
      },
      { fragment },
    );
    const measured = `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`;
    report(`From Next to the next ${name}`, measured, '200 ms; aim 100 ms');
  }
}
