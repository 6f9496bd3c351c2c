/** Ways to play on from a lost board until it is stuck, and how easy each is to follow. */
import { numbersOn, type Board, type Pair } from '../../rules/board.ts';
import type { Continuation } from '../reasons.ts';
import type { Budget } from '../verdict.ts';
import { byHabit } from './habit-order.ts';
import { bystandersIn, describeDeadEnd, findCrossing, wrapsIn } from './jams.ts';
import { cellAt, Stacks, toCells, type SlotPair } from './stacks.ts';
import { leastLeft } from './stranded.ts';

/** What each thing costs a reader, counted in numbers to look at. The moves need not be seen. */
const EFFORT = { move: 0.2, bystander: 2, wrap: 4, notCrossed: 8, noBlock: 8, notBest: 4 };

export interface Telling {
  readonly attempt: Continuation;
  readonly effort: number;
}

function effortOf({ moves, isBest, jam }: Continuation, end: Board): number {
  return (
    numbersOn(end).length +
    EFFORT.move * moves.length +
    EFFORT.bystander * bystandersIn(jam, end) +
    EFFORT.wrap * wrapsIn(jam) +
    (isBest ? 0 : EFFORT.notBest) +
    (jam.isCrossed ? 0 : EFFORT.notCrossed) +
    (jam.blocks.length > 0 ? 0 : EFFORT.noBlock)
  );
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
 * A line to each dead end found, the easiest first. `closest` leaves the fewest numbers, or is empty
 * if no such line was proven, and the others leave at most `slack` more. `focus` is the families
 * that a jam should be about.
 */
export function deadEnds(
  start: Board,
  closest: readonly Pair[],
  focus: readonly number[],
  budget: Budget,
  slack = 0,
): Telling[] {
  const line = lineToDeadEnd(start, closest);
  const isProven = closest.length === line.length;
  const stacks = new Stacks(start);
  const families = line.map((pair) => stacks.take(pair));
  const fewest = stacks.size;
  const seen = new Set<string>();
  const tellings: Telling[] = [];

  function tell(): Telling {
    const end = boardOf(stacks, start);
    const jam = findCrossing(end, focus) ?? describeDeadEnd(end, focus);
    const attempt = { moves: line.map(toCells), isBest: isProven && stacks.size === fewest, jam };
    return { attempt, effort: effortOf(attempt, end) };
  }

  function visit(): void {
    const key = stacks.key.join();
    if (seen.has(key)) return;
    seen.add(key);
    const pairs = stacks.pairs();
    if (pairs.length === 0 && stacks.size <= fewest + slack) tellings.push(tell());
    if (budget.nodes <= 0 || leastLeft(stacks) > fewest + slack) return;
    for (const pair of pairs) {
      budget.nodes--;
      const family = stacks.take(pair);
      line.push(pair);
      visit();
      stacks.putBack(line.pop()!, family);
    }
  }

  // Working back along the known line finds its dead end, whatever the budget.
  visit();
  for (const family of families.reverse()) {
    stacks.putBack(line.pop()!, family);
    visit();
  }
  return tellings.sort((a, b) => a.effort - b.effort);
}
