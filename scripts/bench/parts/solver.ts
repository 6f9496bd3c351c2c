/** How quickly Classic is dealt and coached, and what the coach finds to say about real losses. */
import { classic } from '../../../src/rules/classic.ts';
import { seededRandom } from '../../../src/rules/seeded-random.ts';
import { createAdviser } from '../../../src/solver/adviser.ts';
import { winnableDeal } from '../../../src/solver/deal.ts';
import type { Attempt } from '../../../src/solver/reasons.ts';
import { median, ms, percent, report, spread, timed, whole } from '../figures.ts';
import { randomGame, upTo } from '../games.ts';

const GAMES = { explained: 1200, hinted: 100, reviewed: 10 };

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

  const reviews = logs
    .slice(0, GAMES.reviewed)
    .map((log) => timed(() => [...createAdviser().review(log)]));
  report('A whole Classic review', `median ${ms(median(reviews))}`, '500 ms');

  const losses = logs.flatMap((log) => judge(log).loss ?? []);
  const reasons = losses.map((loss) => (loss.kind === 'knot' ? loss.shape : loss.kind));
  const shares = [...new Set(reasons)].map(
    (name) => `${name} ${percent(reasons.filter((each) => each === name).length / reasons.length)}`,
  );
  report(`Reasons for ${whole(reasons.length)} random losses`, shares.sort().join(', '));
  reportAttempts(losses.flatMap((loss) => ('attempt' in loss ? loss.attempt : [])));
}

function reportAttempts(attempts: Attempt[]): void {
  const share = (passes: (attempt: Attempt) => boolean): string =>
    percent(attempts.filter(passes).length / attempts.length);
  const lengths = attempts.map(({ moves }) => moves.length);
  const brief = share(({ moves }) => moves.length <= 6);
  report(
    'Attempts that end in two crossed pairs',
    share(({ jam }) => jam.isCrossed),
  );
  report(
    'Attempts proven best',
    share(({ isBest }) => isBest),
  );
  report(
    'Their moves',
    `median ${median(lengths)}, ${brief} within 6, at most ${Math.max(...lengths)}`,
  );
}
