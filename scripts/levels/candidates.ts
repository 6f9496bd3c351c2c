/** Finds fair endings in random games of Classic, and has the panel play them. */
import { EMPTY, type Board } from '../../src/rules/board.ts';
import { classic, COLUMNS, ROWS } from '../../src/rules/classic.ts';
import { familyOf, oddFamilies } from '../../src/rules/families.ts';
import { startingPosition } from '../../src/rules/moves.ts';
import { makeNotation } from '../../src/rules/notation.ts';
import { randomBelow, type Random } from '../../src/rules/random.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { randomPair } from '../../src/solver/classic/random-pair.ts';
import { NO_PAIR, Stacks, toCells, type SlotPair } from '../../src/solver/classic/stacks.ts';
import { randomBoard } from '../../src/deals/classic.ts';
import { anyPair, looksAhead, mostPairs, PANEL } from './panel.ts';
import { measureOnce, Spot } from './spot.ts';

export interface Candidate {
  readonly board: string;
  readonly size: number;
  readonly decisions: number;
  /** Each panelist's chance of solving it. */
  readonly chances: readonly number[];
}

/** So many endings of one size, which random play wins no more often than `luck`. */
export interface Search {
  readonly size: number;
  readonly count: number;
  readonly luck: number;
}

const MOST_ODD_FAMILIES = 4;
const LEAST_PAIRS = 3;
const FAIR_LOOKAHEAD = 6;
/** The promise is a half. The margin is for a player who breaks ties in some other way. */
const FAIR_CHANCE = 0.6;

/** The fewest times that any winning line has to pass over a losing pair. */
export function decisionsIn(start: Spot): number {
  return measureOnce(start, (spot, decisionsAfter) => {
    if (spot.size === 0) return 0;
    const winning = spot.next.filter((next) => next.isWinnable);
    return Number(winning.length < spot.next.length) + Math.min(...winning.map(decisionsAfter));
  });
}

/** The cheapest checks come first. */
function qualifies(spot: Spot, luck: number): boolean {
  return (
    spot.next.length >= LEAST_PAIRS &&
    spot.next.some((next) => !next.canLast(FAIR_LOOKAHEAD)) &&
    spot.isWinnable &&
    looksAhead(0, anyPair)(spot) <= luck &&
    [anyPair, mostPairs].every((taste) => looksAhead(FAIR_LOOKAHEAD, taste)(spot) >= FAIR_CHANCE)
  );
}

/** The same for boards that differ only by a swap of families or digits, or a slide sideways. */
function shapeOf({ cells }: Board): string {
  const families = [...new Set(cells.map(familyOf).filter(Boolean))];
  const names = cells.map((value) => (value === EMPTY ? ' ' : families.indexOf(familyOf(value))));
  return names.join('').trim();
}

/** A random board, whose first few cells even out its families. That is far quicker than redrawing. */
function evenDeal(random: Random): Board {
  const { cells } = randomBoard(random, COLUMNS, ROWS * COLUMNS - MOST_ODD_FAMILIES);
  const even = [...oddFamilies({ columns: COLUMNS, cells }), ...cells];
  while (even.length < ROWS * COLUMNS) {
    const digit = 1 + randomBelow(random, 9);
    even.unshift(digit, digit);
  }
  return { columns: COLUMNS, cells: even };
}

/** Stacks hold only families, so the digits of an ending come from playing its line again. */
function boardAfter(deal: Board, line: readonly SlotPair[]): Board {
  let position = startingPosition(deal);
  for (const pair of line) position = classic.remove(position, toCells(pair)).position;
  return position.board;
}

/** One a game, so that no puzzle is the tail of another. */
function fairEnding({ size, luck }: Search, random: Random): { board: Board; spot: Spot } {
  for (;;) {
    const deal = evenDeal(random);
    const stacks = new Stacks(deal);
    const line: SlotPair[] = [];
    for (let pair; stacks.size > size && (pair = randomPair(stacks, random)) !== NO_PAIR;) {
      stacks.take(pair);
      line.push(pair);
    }
    const spot = Spot.of(stacks);
    if (qualifies(spot, luck)) return { board: boardAfter(deal, line), spot };
  }
}

export function findCandidates(searches: readonly Search[]): Candidate[] {
  const byShape = new Map<string, Candidate>();
  for (const search of searches) {
    const random = seededRandom(`bank/${search.size}/${search.luck}`);
    for (const goal = byShape.size + search.count; byShape.size < goal;) {
      const { board, spot } = fairEnding(search, random);
      byShape.set(shapeOf(board), {
        board: makeNotation(classic, board),
        size: search.size,
        decisions: decisionsIn(spot),
        chances: PANEL.map((chanceOn) => chanceOn(spot, random)),
      });
    }
  }
  return [...byShape.values()];
}
