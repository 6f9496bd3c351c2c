/** Explains a loss, as data. docs/coach.md has the rule for which number is followed. */
import type { Pair } from '../../rules/board.ts';
import { oddFamilies } from '../../rules/families.ts';
import { legalPairs, plainestPath } from '../../rules/legal-pairs.ts';
import { positionAfter } from '../../rules/moves.ts';
import type { Replay } from '../../rules/replay.ts';
import type { Move, Position } from '../../rules/rule-set.ts';
import { findCrossing } from '../classic/crossing.ts';
import type { Expert } from '../expert.ts';
import type { Explanation } from '../reasons.ts';
import { LOST, within, type Budget, type Solution } from '../verdict.ts';
import { legalMoves } from './choices.ts';
import { familyCells } from './family-cells.ts';
import { brokenLinks, type BrokenLink, type Winners } from './links.ts';
import { track, trackThrough } from './tracking.ts';
import type { TurningPoint } from './turning-point.ts';

/** Looking at a position by the plain rules takes about as long as this many nodes of a search. */
const NODES_PER_POSITION = 20;

/** Play from a lost position to a dead end, which leaves the fewest numbers if that can be proven. */
export function bestTry({ rules, solve }: Expert, start: Position, budget: Budget): Solution {
  if (legalMoves(rules, start).length === 0) return LOST;
  const closest = rules.add
    ? LOST
    : within(budget, budget.nodes / 2, (half) => solve(start, 'fewest', half));
  if (closest.fewestLeft !== undefined) return closest;
  const line: Move[] = [];
  for (let position = start, move; (move = legalMoves(rules, position).at(0)); line.push(move))
    position = positionAfter(rules, position, [move]);
  return { verdict: 'lost', line };
}

/** Undefined unless the losing move is proven, or the board was lost from its start. */
export function explain(
  expert: Expert,
  replay: Replay,
  { lastChance, lostAt }: TurningPoint,
  budget: Budget,
  onward = lostAt === undefined ? [] : bestTry(expert, replay.last, budget).line,
): Explanation | undefined {
  if (lostAt === undefined) return undefined;
  const { rules } = expert;
  const index = lastChance?.index ?? 0;
  const start = replay.at(index);
  const moves = [...replay.moves.slice(index), ...onward];
  const end = trackThrough(rules, track(start), moves);
  const left = [...end.cells.keys()].filter((number) => end.cells[number] !== undefined);
  const crossing = rules.falls ? findCrossing(end.position.board) : undefined;
  const told = { index, moves, crossing };
  if (!lastChance) {
    const odd = rules.add ? [] : familyCells(start.board, oddFamilies(start.board));
    const followed = left.find((number) => odd.includes(number));
    return { ...told, followed: followed ?? left.at(0), isOdd: followed !== undefined };
  }

  const found = chooseLink(expert, start, moves[0], lastChance.line, left, budget);
  if (!found) {
    const better = lastChance.line.slice(0, 1);
    const saved: readonly number[] = better[0] === 'add' ? [] : better[0];
    return {
      ...told,
      better,
      followed: left.find((number) => saved.includes(number)) ?? left.at(0),
    };
  }
  // The losing move may have taken one of the two. Of the others, one that was left, and then one that fell.
  const afterMove = trackThrough(rules, track(start), moves.slice(0, 1)).cells;
  const spared = found.numbers.filter((number) => afterMove[number] !== undefined);
  const stuck = spared.filter((number) => left.includes(number));
  const candidates = stuck.length > 0 ? stuck : spared;
  const followed = candidates.find((number) => afterMove[number] !== number) ?? candidates[0];
  const partner = found.numbers.find((number) => number !== followed)!;
  const idea = spared.length < 2 ? 'wrongPartner' : 'mindTheFall';
  return { ...told, better: found.line, followed, link: { idea, partner } };
}

/** The nearest link with a number that was left at the end, or else the nearest of all. */
function chooseLink(
  expert: Expert,
  start: Position,
  played: Move,
  known: readonly Move[],
  left: readonly number[],
  budget: Budget,
): BrokenLink | undefined {
  const { rules } = expert;
  const alongKnown: Winners = (_, { length }) => {
    const move = known[length];
    return move === 'add' ? [] : [move];
  };
  if (rules.add) {
    // A sheet is too large to search, and rows that close are no fall: only a partner that was taken counts.
    const [link] = brokenLinks(rules, start, played, (at, line) =>
      line.length ? [] : alongKnown(at, line),
    );
    return played !== 'add' && link?.numbers.some((number) => played.includes(number))
      ? link
      : undefined;
  }
  let nearest: BrokenLink | undefined;
  for (const link of brokenLinks(rules, start, played, provenWinners(expert, budget))) {
    if (link.numbers.some((number) => left.includes(number))) return link;
    nearest ??= link;
  }
  return nearest ?? brokenLinks(rules, start, played, alongKnown).next().value!;
}

/** Straight pairs come before those round the edge. Where nothing falls, every link can be taken at once. */
function provenWinners({ rules, solve }: Expert, budget: Budget): Winners {
  return (position, line) => {
    if (budget.nodes <= 0 || (line.length > 0 && !rules.falls)) return [];
    const wraps = (pair: Pair): number => Number(plainestPath(rules, position.board, pair).wraps);
    const wins = (pair: Pair): boolean => {
      budget.nodes -= NODES_PER_POSITION;
      return (
        solve(positionAfter(rules, position, [pair]), 'verdict', budget).verdict === 'winnable'
      );
    };
    return legalPairs(rules, position.board)
      .filter(wins)
      .sort((a, b) => wraps(a) - wraps(b));
  };
}
