/** How quickly the adviser answers, and what it finds to say about real losses. */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { classic } from '../../src/rules/classic.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { createAdviser } from '../../src/solver/adviser.ts';
import type { GameLog } from '../../src/solver/answers.ts';
import { winnableDeal } from '../../src/solver/deal.ts';
import type { Loss } from '../../src/solver/reasons.ts';
import type { WorstFigures } from './ask-alone.ts';
import { median, megabytes, ms, percentile, report, timed } from './figures.ts';
import { randomGame, upTo, worstGames } from './games.ts';

const GAMES = { timed: 200, explained: 1200 };

const spread = (values: number[]): string =>
  `median ${ms(median(values))}, 99th percentile ${ms(percentile(values, 0.99))}`;

function classicTimes(logs: GameLog[]): void {
  const adviser = createAdviser();
  const everyPosition = logs.flatMap((log) => log.moves.map((_, count) => upTo(log, count)));
  const times = (asked: GameLog[], ask: (log: GameLog) => unknown): string =>
    spread(asked.map((log) => timed(() => ask(log))));
  const wholeReview = (log: GameLog): unknown => [...createAdviser().review(log)];
  report('An explained Classic hint', times(everyPosition, adviser.hint), '200 ms at the 99th');
  report('A whole Classic review', times(logs, wholeReview), '500 ms');
  report('Judging a Classic game', times(logs, createAdviser().judge));
  report('Measuring a Classic game', times(logs, createAdviser().measure));
}

function reportShares(title: string, names: string[]): void {
  const shares = [...new Set(names)].sort().map((name) => {
    const count = names.filter((other) => other === name).length;
    return `${name} ${((100 * count) / names.length).toFixed(1)}%`;
  });
  report(`${title} (${names.length})`, shares.join(', '));
}

function kindsOfLoss(logs: GameLog[]): void {
  const { judge } = createAdviser();
  const losses = logs.flatMap((log): Loss | [] => judge(log).loss ?? []);
  const attempts = losses.flatMap((loss) => ('attempt' in loss ? loss.attempt : []));
  reportShares(
    'Reasons for random losses',
    losses.map((loss) => (loss.kind === 'knot' ? loss.shape : loss.kind)),
  );
  reportShares(
    'Jams that they are played out to',
    attempts.map(({ jam }) => (jam.isCrossed ? 'two crossed pairs' : 'no pair left')),
  );
  reportShares(
    'The moves that lead there',
    attempts.map(({ isBest }) => (isBest ? 'proven best' : 'by the habits')),
  );
  const lengths = attempts.map(({ moves }) => moves.length);
  report(
    'Moves to step through',
    `median ${median(lengths)}, 90th percentile ${percentile(lengths, 0.9)}, at most ${Math.max(...lengths)}`,
  );
}

function worstCases(): void {
  const script = fileURLToPath(new URL('ask-alone.ts', import.meta.url));
  for (const [name, logs] of Object.entries(worstGames())) {
    const options = { input: JSON.stringify(logs), encoding: 'utf8' } as const;
    const printed = execFileSync(process.execPath, [...process.execArgv, script], options);
    const { hint, review, bytes } = JSON.parse(printed) as WorstFigures;
    report(
      `${name}: slowest hint, slowest review, memory`,
      `${ms(hint)}, ${ms(review)}, ${megabytes(bytes)}`,
      '2 s, 3 s, 150 MB',
    );
  }
}

export function benchCoach(): void {
  const random = seededRandom('coach');
  const logs = Array.from({ length: GAMES.explained }, () =>
    randomGame(classic, winnableDeal(random).board, random),
  );
  classicTimes(logs.slice(0, GAMES.timed));
  kindsOfLoss(logs);
  worstCases();
}
