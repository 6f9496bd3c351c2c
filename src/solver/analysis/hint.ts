import { numbersOn } from '../../rules/board.ts';
import type { Replay } from '../../rules/replay.ts';
import type { Hint, Judgement } from '../answers.ts';
import { nodesForReasons, type Expert } from '../expert.ts';
import { legalMoves } from './choices.ts';
import { bestTry, explain } from './explain.ts';
import { findTurningPoint } from './turning-point.ts';

export function hint(expert: Expert, replay: Replay): Hint {
  const position = replay.last;
  const solution = expert.solve(position, 'verdict', { nodes: expert.nodes });
  const { verdict, line } = solution;
  const forReasons = { nodes: nodesForReasons(expert) };

  if (verdict === 'lost') {
    const closest = bestTry(expert, position, forReasons);
    const turn = findTurningPoint(expert, replay, { nodes: nodesForReasons(expert) }, solution);
    return {
      verdict,
      move: closest.line[0],
      loss: explain(expert, replay, turn, forReasons, closest.line),
      lastWinnable: turn.lastChance?.index,
    };
  }
  if (line.length === 1 && numbersOn(position.board).length === 2 && verdict === 'winnable') {
    return { verdict, move: line[0], why: { kind: 'clears' } };
  }
  const { move, why } = expert.suggest(position, solution, forReasons);
  return { verdict, move: move ?? legalMoves(expert.rules, position)[0], why };
}

/** Whether the game can still be won and, if not, where and why it went wrong. */
export function judge(expert: Expert, replay: Replay): Judgement {
  const budget = { nodes: expert.nodes };
  const solution = expert.solve(replay.last, 'verdict', budget);
  if (solution.verdict !== 'lost') return { verdict: solution.verdict };

  const turn = findTurningPoint(expert, replay, budget, solution);
  const loss = explain(expert, replay, turn, { nodes: nodesForReasons(expert) });
  return { verdict: 'lost', lastWinnable: turn.lastChance?.index, loss };
}
