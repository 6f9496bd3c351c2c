import { expect, test } from 'vitest';
import { LINES_PLAYERS, playStage } from '../../scripts/bench/lines-play.ts';
import { lines } from '../../src/rules/lines.ts';
import { positionAfter } from '../../src/rules/moves.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { createAdviser } from '../../src/solver/adviser.ts';
import { createSheetSolver } from '../../src/solver/sheet/search.ts';
import { dealStage } from '../../src/deals/stages.ts';
import { leftAfter } from './solver-helpers.ts';

test('nearly every lost stage has its losing move pinned, and a line that would have won', () => {
  const random = seededRandom('lost stages');
  const losses = Array.from({ length: 30 }, (_, seed) =>
    playStage(LINES_PLAYERS.random, dealStage(`lost${seed}`, 8), random),
  ).filter(({ won }) => !won);

  const pinned = losses.filter((log) => {
    const after = (count) => positionAfter(lines, log.start, log.moves.slice(0, count));
    const [{ lastChance, line, loss }] = createAdviser().review(log);
    expect(leftAfter(lines, after(lastChance.index), line)).toBe(0);
    if (!loss) return false;
    const next = createSheetSolver(lines)(after(lastChance.index + 1), 'verdict', { nodes: 1e6 });
    expect(next.verdict).toBe('lost');
    return true;
  });
  expect(pinned.length / losses.length).toBeGreaterThan(0.9);
});
