/**
 * Ties a losing pair to the numbers that get stuck. Every winning line either gives one of its
 * numbers another partner, or takes a pair that is in line only while one of them holds it up:
 * otherwise the same line would win after the losing pair too.
 */
import { columnOf, type Pair } from '../../rules/board.ts';
import { FAMILIES } from '../../rules/families.ts';
import { legalPairs, plainestPath } from '../../rules/legal-pairs.ts';
import { applyMove, pathsJoining, positionAfter } from '../../rules/moves.ts';
import type { Move, Position, RuleSet } from '../../rules/rule-set.ts';
import { jamAround } from '../classic/jams.ts';
import { tellingsOf } from '../classic/loss.ts';
import type { Expert } from '../expert.ts';
import { familyCells } from './family-cells.ts';
import type { Chance, Loss } from '../reasons.ts';
import { cellAfter, follow, origins, traceBack } from './tracking.ts';
import type { Budget } from '../verdict.ts';

/** What each thing costs a reader, counted in moves to wait for the chance. */
const EFFORT = {
  notAtOnce: 2,
  heldUp: 1.5,
  wrap: 1.5,
  afterAnother: 4,
  jammedGoneBefore: 3,
  notBlocker: 3,
  notJammed: 10,
  notLeft: 24,
};
/** Looking at a position by the plain rules takes about as long as this many nodes of a search. */
const NODES_PER_POSITION = 5;
const MOST_ENDINGS = 30;

/** One way to show the loss. A number is known by its cell before the losing pair. */
interface Ending {
  readonly loss: Loss;
  /** Beyond that of the easiest ending. */
  readonly effort: number;
  /** The numbers that are in the way. */
  readonly blockers: readonly number[];
  /** Those, and the others that the loss is about. */
  readonly jammed: readonly number[];
  /** Those, and any others that it leaves with no pair to take. */
  readonly left: readonly number[];
}

/** Play from before the losing pair. */
interface Branch {
  readonly position: Position;
  readonly moves: readonly Pair[];
  readonly taken: readonly number[];
  /** Which number is in each cell. */
  readonly numbers: readonly number[];
  /** Where the numbers of the losing pair are, if not taken. */
  readonly spared: readonly number[];
  /** Infinite, unless the last move is a chance. */
  readonly effort: number;
  readonly chance?: Chance;
  readonly loss?: Loss;
}

/** A losing pair, with the line that gets closest after it if that is proven. */
export interface Mistake {
  readonly start: Position;
  readonly played: Pair;
  readonly loss: Loss;
  readonly closest: readonly Move[];
}

export interface Win {
  readonly line: readonly Move[];
  readonly chance?: Chance;
  /** The loss, played on to the jam that the chance has most to do with. */
  readonly loss?: Loss;
}

function endingsOf(rules: RuleSet, mistake: Mistake, budget: Budget): Ending[] {
  const { start, played, loss, closest } = mistake;
  if (!('attempt' in loss)) {
    const jammed = 'cells' in loss ? origins(rules, start, [played], loss.cells) : [];
    return [{ loss, effort: 0, blockers: [], jammed, left: jammed }];
  }
  const tellings = tellingsOf(positionAfter(rules, start, [played]), loss, closest, budget);
  return tellings.slice(0, MOST_ENDINGS).map(({ attempt, effort }) => {
    const line = [played, ...attempt.moves];
    const cells = familyCells(positionAfter(rules, start, line).board, FAMILIES);
    const left = origins(rules, start, line, cells);
    const numberIn = (cell: number): number => left[cells.indexOf(cell)];
    return {
      loss: { ...loss, attempt },
      effort: effort - tellings[0].effort,
      blockers: attempt.jam.blocks.map(({ blocker }) => numberIn(blocker)),
      jammed: attempt.jam.cells.map(numberIn),
      left,
    };
  });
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

/** How hard it is to see that pairing `numbers`, once `taken` have gone, averts this ending. */
function effortToLink(ending: Ending, numbers: number[], taken: readonly number[]): number {
  const misses = (cells: readonly number[]): number =>
    Number(!numbers.some((number) => cells.includes(number)));
  return (
    ending.effort +
    EFFORT.jammedGoneBefore * taken.filter((number) => ending.jammed.includes(number)).length +
    EFFORT.notBlocker * misses(ending.blockers) +
    EFFORT.notJammed * misses(ending.jammed) +
    EFFORT.notLeft * misses(ending.left)
  );
}

function extend(rules: RuleSet, endings: readonly Ending[], branch: Branch, pair: Pair): Branch {
  const { position, shifts } = applyMove(rules, branch.position, pair)!;
  const numberIn = (cell: number): number => branch.numbers[cell];
  const next = {
    position,
    moves: [...branch.moves, pair],
    taken: [...branch.taken, ...pair.map(numberIn)],
    numbers: traceBack([...branch.numbers.keys()], shifts).map(numberIn),
    spared: follow(branch.spared, pair, shifts),
  };
  const [own, user, partner] = needOf(rules, branch, pair)?.map(numberIn) ?? [];
  if (own === undefined) return { ...next, effort: Infinity };

  const links = endings.map((ending) => effortToLink(ending, [user, partner], branch.taken));
  const link = Math.min(...links);
  const { loss, left, blockers } = endings[links.indexOf(link)];
  const frees = [user, partner].filter((number) => left.includes(number));
  const at = branch.moves.length;
  const effort =
    link +
    at +
    EFFORT.notAtOnce * Number(at > 0) +
    EFFORT.heldUp * Number(partner !== own) +
    EFFORT.wrap * Number(plainestPath(rules, branch.position.board, pair).wraps) +
    EFFORT.afterAnother * Number(branch.spared.length < 2);
  return { ...next, effort, loss, chance: { at, own, user, partner, frees, blockers } };
}

/** A jam that leaves out the number which missed its chance would be a second story. */
function withOneStory(rules: RuleSet, { start, played }: Mistake, win: Win): Win {
  const { loss, chance } = win;
  if (!chance?.frees.length || !loss || !('attempt' in loss)) return win;
  const moves = [played, ...loss.attempt.moves];
  const jammed = origins(rules, start, moves, loss.attempt.jam.cells);
  if (chance.frees.some((number) => jammed.includes(number))) return win;
  const { board } = positionAfter(rules, start, moves);
  const left = familyCells(board, FAMILIES);
  const jam = jamAround(board, left[origins(rules, start, moves, left).indexOf(chance.frees[0])]);
  const attempt = { ...loss.attempt, jam };
  return { ...win, loss: { ...loss, attempt }, chance: { ...chance, blockers: [] } };
}

/** The win that shows soonest and most plainly what a mistake gave up. `known` is one that wins. */
export function plainestWin(
  { rules, solve }: Expert,
  mistake: Mistake,
  known: readonly Move[],
  budget: Budget,
): Win {
  const { start, played } = mistake;
  const endings = endingsOf(rules, mistake, budget);
  const numbers = [...start.board.cells.keys()];
  const root = { position: start, moves: [], taken: [], numbers, spared: played, effort: Infinity };
  let [best, line]: [Branch, readonly Move[]] = [root, known];
  let along: Branch = root;
  for (const pair of known.filter((move) => move !== 'add')) {
    along = extend(rules, endings, along, pair);
    if (along.effort < best.effort) best = along;
  }

  const seen = new Set<string>();
  const queue: Branch[] = [root];
  for (const branch of queue) {
    if (budget.nodes <= 0 || branch.moves.length >= best.effort) break;
    for (const pair of legalPairs(rules, branch.position.board)) {
      budget.nodes -= NODES_PER_POSITION;
      const next = extend(rules, endings, branch, pair);
      const key = String([...next.taken].sort());
      const isPlainer = next.effort < best.effort;
      if (!isPlainer && (seen.has(key) || next.spared.length === 0)) continue;
      const rest = solve(next.position, 'verdict', budget);
      if (rest.verdict === 'winnable') {
        if (isPlainer) [best, line] = [next, [...next.moves, ...rest.line]];
        if (!seen.has(key)) queue.push(next);
      }
      seen.add(key);
    }
  }
  return withOneStory(rules, mistake, { line, chance: best.chance, loss: best.loss });
}
