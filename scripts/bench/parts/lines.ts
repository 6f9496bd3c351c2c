/** How hard the stages of Lines are, how quickly they are dealt, and what the coach makes of them. */
import { seededRandom } from '../../../src/rules/seeded-random.ts';
import { createAdviser } from '../../../src/solver/adviser.ts';
import type { GameLog } from '../../../src/solver/answers.ts';
import { dealStage, type StageDeal } from '../../../src/deals/stages.ts';
import { median, percent, percentile, report, spread, timed } from '../figures.ts';
import { upTo } from '../games.ts';
import { LINES_PLAYERS, playStage, type LinesPlayer } from '../lines-play.ts';

/** The first of each kind. */
const STAGES = [1, 2, 3, 4, 5, 6, 10];
const SEEDS = Array.from({ length: 500 }, (_, each) => `bench${each}`);
const COACHED = { stages: [1, 5, 8], losses: 40, hinted: 5 };

const random = seededRandom('lines');
const dealt = new Map<string, StageDeal>();
const dealTimes: number[] = [];

/** Deals each board once, for all the players, and notes how long that took. */
function play(player: LinesPlayer, seed: string, stage: number): GameLog & { won: boolean } {
  const key = `${seed}/${stage}`;
  if (!dealt.has(key)) dealTimes.push(timed(() => dealt.set(key, dealStage(seed, stage))));
  return playStage(player, dealt.get(key)!, random);
}

function reportPlayer(name: string, player: LinesPlayer): void {
  const rates = STAGES.map(
    (stage) => SEEDS.filter((seed) => play(player, seed, stage).won).length / SEEDS.length,
  );
  report(`Lines, ${name}: wins at stages ${STAGES.join(', ')}`, rates.map(percent).join(', '));

  const ends = SEEDS.map((seed) => {
    let stage = 1;
    while (play(player, seed, stage).won) stage++;
    return stage;
  });
  report(
    '… a run ends at stage',
    `median ${median(ends)}, 90th percentile ${percentile(ends, 0.9)}`,
  );
}

function reportCoach(): void {
  const losses = COACHED.stages.map((stage) =>
    SEEDS.map((seed) => play(LINES_PLAYERS.random, seed, stage))
      .filter(({ won }) => !won)
      .slice(0, COACHED.losses),
  );
  const judged = losses.flat().map((log) => createAdviser().judge(log));
  const saved = judged.filter(({ lastWinnable }) => lastWinnable !== undefined);
  const pinned = saved.filter(({ loss }) => loss);
  report(
    `Of ${judged.length} random Lines losses`,
    `${saved.length} have a way back, and ${pinned.length} the losing move`,
  );

  const { hint } = createAdviser();
  const hints = losses
    .flatMap((logs) => logs.slice(0, COACHED.hinted))
    .flatMap((log) => log.moves.map((_, count) => timed(() => hint(upTo(log, count)))));
  report('A Lines hint', spread(hints));
}

export function benchLines(): void {
  for (const [name, player] of Object.entries(LINES_PLAYERS)) reportPlayer(name, player);
  report('A proven Lines stage', spread(dealTimes), '150 ms at the 99th');
  reportCoach();
}
