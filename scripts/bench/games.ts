/** Seeded random games, for the benchmark and the solver's tests. */
import type { Board } from '../../src/rules/board.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { applyMove, startingPosition } from '../../src/rules/moves.ts';
import { pickOne, type Random } from '../../src/rules/random.ts';
import type { Move, RuleSet } from '../../src/rules/rule-set.ts';
import type { GameLog } from '../../src/solver/answers.ts';

/** Plays random pairs, with an Add only when there is none. */
export function randomGame(
  rules: RuleSet,
  board: Board,
  random: Random,
  { longest = Infinity } = {},
): GameLog {
  const start = startingPosition(board);
  const moves: Move[] = [];
  for (let position = start; moves.length < longest;) {
    const move = pickOne(random, legalPairs(rules, position.board)) ?? 'add';
    const step = applyMove(rules, position, move);
    if (!step) break;
    moves.push(move);
    position = step.position;
  }
  return { rules: rules.id, start, moves };
}

export function upTo(log: GameLog, moveCount: number): GameLog {
  return { ...log, moves: log.moves.slice(0, moveCount) };
}
