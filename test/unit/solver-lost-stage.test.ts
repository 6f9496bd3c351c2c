import { expect, test } from 'vitest';
import { LINES_PLAYERS, playStage } from '../../scripts/bench/lines-play.ts';
import { dealStage } from '../../src/deals/stages.ts';
import { lines } from '../../src/rules/lines.ts';
import { positionAfter } from '../../src/rules/moves.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { createAdviser } from '../../src/solver/adviser.ts';
import { createSheetSolver } from '../../src/solver/sheet/search.ts';

test('nearly every lost stage has its losing move pinned, and a move that would have saved it', () => {
  const random = seededRandom('lost stages');
  const losses = Array.from({ length: 30 }, (_, seed) =>
    playStage(LINES_PLAYERS.random, dealStage(`lost${seed}`, 8), random),
  ).filter(({ won }) => !won);

  const pinned = losses.filter((log) => {
    const after = (count) => positionAfter(lines, log.start, log.moves.slice(0, count));
    const adviser = createAdviser();
    const [{ lastChance, loss }] = adviser.review(log);
    if (!loss) return false;
    const moves = [...log.moves.slice(0, loss.index), ...loss.better];
    expect(adviser.judge({ ...log, moves }).verdict).toBe('winnable');
    const next = createSheetSolver(lines)(after(lastChance.index + 1), 'verdict', { nodes: 1e6 });
    expect(next.verdict).toBe('lost');
    return true;
  });
  expect(pinned.length / losses.length).toBeGreaterThan(0.9);
});
