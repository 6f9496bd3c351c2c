/** Of the best ways to play on from a lost board, finds the one that is easiest to follow. */
import { numbersOn, type Board, type Pair } from '../../rules/board.ts';
import type { Attempt, Jam } from '../reasons.ts';
import type { Budget } from '../verdict.ts';
import { byHabit } from './habit-order.ts';
import { bystandersIn, describeDeadEnd, findCrossing, wrapsIn } from './jams.ts';
import { cellAt, Stacks, toCells, type SlotPair } from './stacks.ts';
import { leastLeft } from './stranded.ts';

/** What each thing costs a reader, counted in numbers to look at. The moves need not be seen. */
const EFFORT = { move: 0.2, bystander: 2, wrap: 4, notCrossed: 8, noBlock: 8 };

interface Telling {
  readonly moves: readonly Pair[];
  readonly jam: Jam;
  readonly effort: number;
}

function endingIn(jam: Jam, board: Board): Telling {
  const effort =
    numbersOn(board).length +
    EFFORT.bystander * bystandersIn(jam, board) +
    EFFORT.wrap * wrapsIn(jam) +
    (jam.isCrossed ? 0 : EFFORT.notCrossed) +
    (jam.blocks.length > 0 ? 0 : EFFORT.noBlock);
  return { moves: [], jam, effort };
}

/** Each number stands as its family, which is all that a jam depends on. */
function boardOf({ families }: Stacks, { columns, cells: { length } }: Board): Board {
  const cells = Array<number>(length).fill(0);
  families.forEach((family, slot) => family && (cells[cellAt(slot)] = family));
  return { columns, cells };
}

/** Plays `closest`, or by the habits where that is empty, until no pair is left. */
function lineToDeadEnd(board: Board, closest: readonly Pair[]): SlotPair[] {
  const stacks = new Stacks(board);
  const line: SlotPair[] = [];
  for (let pairs; (pairs = byHabit(stacks)).length > 0; stacks.take(line.at(-1)!)) {
    const planned = String(closest[line.length]);
    line.push(pairs.find((pair) => String(toCells(pair)) === planned) ?? pairs[0]);
  }
  return line;
}

/**
 * `closest` leaves the fewest numbers, or is empty if no such line was proven. `focus` is the
 * families that the jam should be about. The budget goes on other lines that get just as far.
 */
export function simplestAttempt(
  start: Board,
  closest: readonly Pair[],
  focus: readonly number[],
  budget: Budget,
): Attempt {
  const known = lineToDeadEnd(start, closest);
  const stacks = new Stacks(start);
  const left = stacks.size - 2 * known.length;
  const seen = new Map<string, Telling | undefined>();

  /** Undefined unless play from here is found to get down to `left`. `guide` is known to. */
  function visit(guide?: readonly SlotPair[]): Telling | undefined {
    const key = stacks.key.join();
    if (seen.has(key)) return seen.get(key);
    if (!guide && (budget.nodes-- <= 0 || leastLeft(stacks) > left)) return undefined;
    const telling = tell(guide);
    seen.set(key, telling);
    return telling;
  }

  function tell(guide?: readonly SlotPair[]): Telling | undefined {
    const guided = guide?.[0];
    const pairs = stacks.pairs().sort((a, b) => Number(b === guided) - Number(a === guided));
    const tellings = pairs.flatMap((pair): Telling | [] => {
      const family = stacks.take(pair);
      const rest = visit(pair === guided ? guide!.slice(1) : undefined);
      stacks.putBack(pair, family);
      if (!rest) return [];
      return { ...rest, moves: [toCells(pair), ...rest.moves], effort: rest.effort + EFFORT.move };
    });
    const isDeadEnd = pairs.length === 0 && stacks.size <= left;
    if (!isDeadEnd && tellings.length === 0) return undefined;

    const board = boardOf(stacks, start);
    const jam = findCrossing(board, focus) ?? (isDeadEnd && describeDeadEnd(board, focus));
    if (jam) tellings.push(endingIn(jam, board));
    return tellings.sort((a, b) => a.effort - b.effort)[0];
  }

  const { moves, jam } = visit(known)!;
  return { moves, jam, isBest: closest.length === known.length };
}
