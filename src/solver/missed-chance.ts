/**
 * Ties a losing pair to the numbers that get stuck. Every winning line either gives one of its
 * numbers another partner, or takes a pair that is in line only while one of them holds it up:
 * otherwise the same line would win after the losing pair too.
 */
import { columnOf, type Pair } from '../rules/board.ts';
import { FAMILIES } from '../rules/families.ts';
import { legalPairs, plainestPath } from '../rules/legal-pairs.ts';
import { applyMove, hasPair, pathsJoining, positionAfter } from '../rules/moves.ts';
import type { Move, Position, RuleSet } from '../rules/rule-set.ts';
import type { Expert } from './expert.ts';
import { familyCells } from './family-cells.ts';
import type { Chance, Loss } from './reasons.ts';
import { cellAfter, follow, origins, traceBack } from './tracking.ts';
import type { Budget } from './verdict.ts';

/** What each thing costs a reader, counted in moves to wait for the chance. */
const EFFORT = {
  heldUp: 1.5,
  wrap: 1.5,
  jammedGoneBefore: 3,
  notJammed: 6,
  notLeft: 24,
  /** For a chance that frees nothing itself: a jammed number's going after it, and each move to that. */
  relief: 10,
  toRelief: 2,
};
/** Looking at a position by the plain rules takes about as long as this many nodes of a search. */
const NODES_PER_POSITION = 5;

interface Question {
  readonly rules: RuleSet;
  /** The numbers that the loss is about. */
  readonly jammed: readonly number[];
  /** Those, and any others that it leaves with no pair to take. */
  readonly left: readonly number[];
}

/** Play from before the losing pair. A number is known by the cell where it stood then. */
interface Branch {
  readonly position: Position;
  readonly moves: readonly Pair[];
  readonly taken: readonly number[];
  /** Which number is in each cell. */
  readonly numbers: readonly number[];
  /** Where the numbers of the losing pair are, if not taken. */
  readonly spared: readonly number[];
  /** The latest move that the losing pair gave up. */
  readonly chance?: Chance;
  /** Of a story that ends with the last move: infinite, unless that is the chance or its relief. */
  readonly effort: number;
}

export interface Win {
  readonly line: readonly Move[];
  readonly chance?: Chance;
}

function questionOf(loss: Loss, rules: RuleSet, start: Position, played: Pair): Question {
  if (!('attempt' in loss)) {
    const jammed = 'cells' in loss ? origins(rules, start, [played], loss.cells) : [];
    return { rules, jammed, left: jammed };
  }
  const { moves, jam } = loss.attempt;
  const line = [played, ...moves];
  const { board } = positionAfter(rules, start, line);
  const left = hasPair(rules, board) ? jam.cells : familyCells(board, FAMILIES);
  return {
    rules,
    jammed: origins(rules, start, line, jam.cells),
    left: origins(rules, start, line, left),
  };
}

/** The cells of a chance's `own`, `user` and `partner`, if `pair` is one. */
function needOf(rules: RuleSet, { position, spared }: Branch, pair: Pair): number[] | undefined {
  const [own, alsoOwn] = spared.filter((cell) => pair.includes(cell));
  if (alsoOwn !== undefined) return undefined;
  if (own !== undefined) return [own, pair.find((cell) => cell !== own)!, own];

  const { board } = position;
  const isOver = (cell: number, below: number): boolean =>
    cell < below && columnOf(board, cell) === columnOf(board, below);
  const prop = spared.find((below) => pair.some((cell) => isOver(cell, below)));
  if (prop === undefined) return undefined;
  const without = rules.remove(position, [spared[0], spared.at(-1)!]);
  const [first, second] = pair.map((cell) => cellAfter(cell, without.shifts));
  if (pathsJoining(rules, without.position.board, [first, second]).length > 0) return undefined;
  return isOver(pair[0], prop) ? [prop, ...pair] : [prop, pair[1], pair[0]];
}

function extend({ rules, jammed, left }: Question, branch: Branch, pair: Pair): Branch {
  const { position, shifts } = applyMove(rules, branch.position, pair)!;
  const numberIn = (cell: number): number => branch.numbers[cell];
  const next = {
    position,
    moves: [...branch.moves, pair],
    taken: [...branch.taken, ...pair.map(numberIn)],
    numbers: traceBack([...branch.numbers.keys()], shifts).map(numberIn),
    spared: follow(branch.spared, pair, shifts),
  };
  const at = branch.moves.length;
  const isJammed = (number: number): boolean => jammed.includes(number);
  const [own, user, partner] = needOf(rules, branch, pair)?.map(numberIn) ?? [];
  if (own === undefined) {
    const { chance } = branch;
    const isRelief = chance && next.taken.some(isJammed) && !branch.taken.some(isJammed);
    const effort = isRelief ? EFFORT.relief + at + EFFORT.toRelief * (at - chance.at) : Infinity;
    return { ...next, chance, effort };
  }

  const frees = [user, partner].filter((number) => left.includes(number));
  const effort =
    at +
    EFFORT.heldUp * Number(partner !== own) +
    EFFORT.wrap * Number(plainestPath(rules, branch.position.board, pair).wraps) +
    EFFORT.jammedGoneBefore * branch.taken.filter(isJammed).length +
    EFFORT.notJammed * Number(!frees.some(isJammed)) +
    EFFORT.notLeft * Number(frees.length === 0);
  return { ...next, effort, chance: { at, own, user, partner, frees } };
}

/** The win that shows soonest and most plainly what `played` gave up. `known` is one that wins. */
export function plainestWin(
  { rules, solve }: Expert,
  start: Position,
  played: Pair,
  loss: Loss,
  known: readonly Move[],
  budget: Budget,
): Win {
  const question = questionOf(loss, rules, start, played);
  const numbers = [...start.board.cells.keys()];
  const root = { position: start, moves: [], taken: [], numbers, spared: played, effort: Infinity };
  let [best, line]: [Branch, readonly Move[]] = [root, known];
  let along: Branch = root;
  for (const pair of known.filter((move) => move !== 'add')) {
    along = extend(question, along, pair);
    if (along.effort < best.effort) best = along;
  }

  const seen = new Set<string>();
  const queue: Branch[] = [root];
  for (const branch of queue) {
    if (budget.nodes <= 0 || branch.moves.length >= best.effort) break;
    for (const pair of legalPairs(rules, branch.position.board)) {
      budget.nodes -= NODES_PER_POSITION;
      const next = extend(question, branch, pair);
      const key = String([next.chance?.at, ...[...next.taken].sort()]);
      const isPlainer = next.effort < best.effort;
      if (!isPlainer && (seen.has(key) || (next.spared.length === 0 && !next.chance))) continue;
      const rest = solve(next.position, 'verdict', budget);
      if (rest.verdict === 'winnable') {
        if (isPlainer) [best, line] = [next, [...next.moves, ...rest.line]];
        if (!seen.has(key)) queue.push(next);
      }
      seen.add(key);
    }
  }
  return { line, chance: best.chance };
}
