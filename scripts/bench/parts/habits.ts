/** The Classic table of docs/winning.md. */
import { seededRandom } from '../../../src/rules/seeded-random.ts';
import { winnableDeal } from '../../../src/deals/classic.ts';
import { report } from '../figures.ts';
import { HABIT_PLAYERS, winRate, type Player } from '../habit-play.ts';

const DEALS = 10_000;

const PLAYERS: Player[] = [
  HABIT_PLAYERS.random,
  { opening: 'lowest', ending: 'lowest' },
  { opening: 'rightmost', ending: 'random' },
  { opening: 'shortest columns', ending: 'random' },
  { opening: 'outermost', ending: 'random' },
  HABIT_PLAYERS.side,
  { opening: 'random', ending: 'most pairs' },
  HABIT_PLAYERS.open,
  HABIT_PLAYERS.knots,
];

export function benchHabits(): void {
  const random = seededRandom('habits');
  const deals = Array.from({ length: DEALS }, () => winnableDeal(random).board);
  for (const player of PLAYERS) {
    const percent = (100 * winRate(player, deals, random)).toFixed(1);
    report(`Wins, opening ${player.opening} and ending ${player.ending}`, `${percent}%`);
  }
}
