/** How quickly Classic is dealt and coached, and what the coach finds to say about real losses. */
import { readFileSync } from 'node:fs';
import { winnableDeal } from '../../../src/deals/classic.ts';
import { classic } from '../../../src/rules/classic.ts';
import { startingPosition } from '../../../src/rules/moves.ts';
import { parseBoard } from '../../../src/rules/notation.ts';
import { seededRandom } from '../../../src/rules/seeded-random.ts';
import { createAdviser } from '../../../src/solver/adviser.ts';
import { IDEAS, type Explanation } from '../../../src/solver/reasons.ts';
import { median, ms, percent, report, spread, timed, whole } from '../figures.ts';
import { randomGame, upTo } from '../games.ts';

const GAMES = { explained: 1200, hinted: 100, reviewed: 10 };
/** An attempt of up to this many moves is easy to step through. */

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

function reportLosses(losses: readonly Explanation[]): void {
  const ideas = IDEAS.map(
    (idea) => `${idea} ${shareOf(losses, ({ link }) => link?.idea === idea)}`,
  );
  report(`Of ${whole(losses.length)} random losses`, ideas.join(', '));
  const within = (moves: number): string =>
    shareOf(losses, ({ better }) => better!.length <= moves);
  report('… the link can be taken at once; is among three pairs', `${within(1)}; ${within(3)}`);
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
