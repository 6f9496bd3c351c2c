/** How quickly Classic is dealt and coached, and what the coach finds to say about real losses. */
import { readFileSync } from 'node:fs';
import { classic } from '../../../src/rules/classic.ts';
import { startingPosition } from '../../../src/rules/moves.ts';
import { parseBoard } from '../../../src/rules/notation.ts';
import { seededRandom } from '../../../src/rules/seeded-random.ts';
import { createAdviser } from '../../../src/solver/adviser.ts';
import { winnableDeal } from '../../../src/deals/classic.ts';
import type { Loss } from '../../../src/solver/reasons.ts';
import { median, ms, percent, report, spread, timed, whole } from '../figures.ts';
import { randomGame, upTo } from '../games.ts';

const GAMES = { explained: 1200, hinted: 100, reviewed: 10 };
/** An attempt of up to this many moves is easy to step through. */
const FEW_MOVES = 6;

function shareOf<Item>(items: readonly Item[], counts: (item: Item) => boolean): string {
  return percent(items.filter(counts).length / items.length);
}

function reportHardest(): void {
  const lines = readFileSync('test/cases/hard.jsonl', 'utf8').trim().split('\n');
  const { hint } = createAdviser();
  const times = lines.map((line) => {
    const start = startingPosition(parseBoard(classic, JSON.parse(line).board));
    return timed(() => hint({ rules: 'classic', start, moves: [] }));
  });
  report(`The slowest hint of ${times.length} hard positions`, ms(Math.max(...times)), '2 s');
}

function reportLosses(losses: readonly Loss[]): void {
  const reasons = losses.map((loss) => (loss.kind === 'knot' ? loss.shape : loss.kind));
  const shares = [...new Set(reasons)].map(
    (name) => `${name} ${shareOf(reasons, (each) => each === name)}`,
  );
  report(`Reasons for ${whole(reasons.length)} random losses`, shares.sort().join(', '));

  const attempts = losses.flatMap((loss) => ('attempt' in loss ? loss.attempt : []));
  const lengths = attempts.map(({ moves }) => moves.length);
  const few = shareOf(lengths, (length) => length <= FEW_MOVES);
  report(
    '… attempts that end in crossed pairs',
    shareOf(attempts, ({ jam }) => jam.isCrossed),
  );
  report(
    '… attempts that are proven the best',
    shareOf(attempts, ({ isBest }) => isBest),
  );
  report(
    '… moves in an attempt',
    `median ${median(lengths)}, ${few} up to ${FEW_MOVES}, at most ${Math.max(...lengths)}`,
  );
}

export function benchSolver(): void {
  const random = seededRandom('coach');
  const logs = Array.from({ length: GAMES.explained }, () =>
    randomGame(classic, winnableDeal(random).board, random),
  );
  report('A proven Classic deal', spread(logs.map(() => timed(() => winnableDeal(random)))));

  const { hint, judge } = createAdviser();
  const hints = logs
    .slice(0, GAMES.hinted)
    .flatMap((log) => log.moves.map((_, count) => timed(() => hint(upTo(log, count)))));
  report('An explained Classic hint', spread(hints), '200 ms at the 99th');
  reportHardest();

  const reviews = logs
    .slice(0, GAMES.reviewed)
    .map((log) => timed(() => [...createAdviser().review(log)]));
  report('A whole Classic review', `median ${ms(median(reviews))}`, '500 ms');
  reportLosses(logs.flatMap((log) => judge(log).loss ?? []));
}
