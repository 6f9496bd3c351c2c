import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { chainsOf } from '../../../src/game/chain.ts';
import { startGame, withMove, type Game } from '../../../src/game/game.ts';
import { numbersOn, type Board, type Pair } from '../../../src/rules/board.ts';
import { classic } from '../../../src/rules/classic.ts';
import { legalPairs } from '../../../src/rules/legal-pairs.ts';
import { lines } from '../../../src/rules/lines.ts';
import type { RuleSet } from '../../../src/rules/rule-set.ts';
import { interleave, reportRatio } from '../figures.ts';
import type { Lab } from '../lab.ts';
import { CLASSIC_DEAL, LINES_DEAL, NEW_CLASSIC_GAME, NEW_LINES_RUN } from '../records.ts';

const PAIRS = 8;
const BETWEEN_TAPS_MS = 300;
/** The first touch starts the music, whose parts come in one by one. */
const MUSIC_START_MS = 3000;

async function tap(page: Page, cell: number): Promise<void> {
  const { x, y, width, height } = await page.evaluate(
    (index): DOMRect => probe.cells()[index].getBoundingClientRect().toJSON(),
    cell,
  );
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

/** The pair that makes the longest chain, so that its count is showing. Without chains, the first. */
function nextPair(game: Game): Pair {
  const chainAfter = (pair: Pair): number => chainsOf(withMove(game, pair)!.game).at(-1) ?? 0;
  return legalPairs(game.rules, game.position.board).sort(
    (a, b) => chainAfter(b) - chainAfter(a),
  )[0];
}

/** Times the second tap of each of a few pairs. */
async function timeMatches(page: Page, rules: RuleSet, board: Board): Promise<number[]> {
  const times: number[] = [];
  for (let game = startGame(rules, 'bench', board); times.length < PAIRS;) {
    const pair = nextPair(game);
    await tap(page, pair[0]);
    await pause(times.length === 0 ? MUSIC_START_MS : BETWEEN_TAPS_MS);
    const watch = await page.evaluateHandle(() => ({ time: probe.timeMatch() }));
    await tap(page, pair[1]);
    times.push(await watch.evaluate(({ time }) => time));
    await pause(BETWEEN_TAPS_MS);

    game = withMove(game, pair)!.game;
    const shown = await page.evaluate(() => probe.digits());
    assert.deepEqual(
      shown.filter(Boolean),
      numbersOn(game.position.board),
      'A pair was not removed.',
    );
  }
  return times;
}

export async function benchTaps(lab: Lab, rounds = 2): Promise<void> {
  for (const [name, rules, { board }, records] of [
    ['Classic', classic, CLASSIC_DEAL, NEW_CLASSIC_GAME],
    ['Lines', lines, LINES_DEAL, NEW_LINES_RUN],
  ] as const) {
    const runs = await interleave(lab.builds, rounds, async (url) => {
      const phone = await lab.phoneWith(records, url);
      return phone.withApp((page) => timeMatches(page, rules, board));
    });
    const times = runs.map((each) => each.flat());
    reportRatio(`A matching tap in ${name}`, times, '1.1x; aim 0.9x');
  }
}
