/** Finds Endgames: Classic positions with several legal pairs, of which exactly one wins. */
import { numbersOn, type Board } from '../../src/rules/board.ts';
import { classic } from '../../src/rules/classic.ts';
import { familyOf } from '../../src/rules/families.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { applyMove, isCleared, startingPosition } from '../../src/rules/moves.ts';
import { pickOne, type Random } from '../../src/rules/random.ts';
import type { Position } from '../../src/rules/rule-set.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { createClassicSolver } from '../../src/solver/classic/search.ts';
import { winnableDeal } from '../../src/deals/classic.ts';

const LEVELS = 120;
const GAMES = 60_000;
const [FEWEST_NUMBERS, MOST_NUMBERS] = [8, 24];
const [GENTLEST, HARDEST] = [1 / 3, 1 / 1500];
const LEAST_PAIRS = 3;

interface Puzzle {
  readonly board: Board;
  readonly size: number;
  readonly share: number;
}

const solve = createClassicSolver();
const isWinnable = (position: Position): boolean =>
  solve(position, 'verdict', { nodes: Infinity }).verdict === 'winnable';
const nextPositions = (position: Position): Position[] =>
  legalPairs(classic, position.board).map((pair) => applyMove(classic, position, pair)!.position);

/** The exact share of games won by picking uniformly among the legal pairs at every move. */
export function randomWinShare(position: Position, known = new Map<string, number>()): number {
  if (isCleared(position.board)) return 1;
  const key = position.board.cells.map(familyOf).join('');
  if (!known.has(key)) {
    const next = isWinnable(position) ? nextPositions(position) : [];
    const sum = next.reduce((total, each) => total + randomWinShare(each, known), 0);
    known.set(key, sum / Math.max(next.length, 1));
  }
  return known.get(key)!;
}

/** At most one a game, so that no level is the tail of another. */
function puzzleIn(board: Board, random: Random): Puzzle | undefined {
  let position = startingPosition(board);
  for (let pairs; (pairs = legalPairs(classic, position.board)).length > 0;) {
    const size = numbersOn(position.board).length;
    if (size <= MOST_NUMBERS) {
      if (size < FEWEST_NUMBERS || !isWinnable(position)) return undefined;
      const winning = nextPositions(position).filter(isWinnable);
      if (pairs.length >= LEAST_PAIRS && winning.length === 1) {
        return { board: position.board, size, share: randomWinShare(position) };
      }
    }
    position = applyMove(classic, position, pickOne(random, pairs))!.position;
  }
  return undefined;
}

export function generateEndgames(): Board[] {
  const random = seededRandom('endgames');
  const found = Array.from({ length: GAMES }, () => puzzleIn(winnableDeal(random).board, random));
  const unused = new Set(found.filter((puzzle) => puzzle !== undefined));

  const levels = Array.from({ length: LEVELS }, (_, level) => {
    const progress = level / (LEVELS - 1);
    const size = FEWEST_NUMBERS + 2 * Math.round((progress * (MOST_NUMBERS - FEWEST_NUMBERS)) / 2);
    const share = GENTLEST * (HARDEST / GENTLEST) ** progress;
    const distance = (puzzle: Puzzle): number =>
      Math.abs(Math.log(puzzle.share / share)) + Math.abs(puzzle.size - size);
    const closest = [...unused].reduce((best, each) =>
      distance(each) < distance(best) ? each : best,
    );
    unused.delete(closest);
    return closest;
  });
  return levels.sort((a, b) => b.share - a.share || a.size - b.size).map(({ board }) => board);
}
