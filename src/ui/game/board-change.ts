import type { PlayEvent } from '../../app/play/play-event.ts';
import type { Game } from '../../game/game.ts';
import { plainestPath } from '../../rules/legal-pairs.ts';
import type { BoardChange } from '../board/motion.ts';

/** Tells the board, which knows no rules, how it came to stand as it does in `game`. */
export function changeOf(
  event: PlayEvent,
  { rules, position, moves }: Pick<Game, 'rules' | 'position' | 'moves'>,
): BoardChange {
  const { board } = position;
  if (event.type === 'open') return { kind: 'arrive', board };
  if (event.type !== 'move' && event.type !== 'undo') {
    const last = moves.at(-1) ?? [0];
    return { kind: 'jump', board, lastPlayed: last === 'add' ? [board.cells.length - 1] : last };
  }
  const { move, before, step } = event;
  const isUndo = event.type === 'undo';
  if (move === 'add')
    return isUndo ? { kind: 'jump', board } : { kind: 'copy', board, before: before.board };
  return {
    kind: 'match',
    board,
    before: before.board,
    path: plainestPath(rules, before.board, move),
    shifts: step.shifts,
    closedRows: step.closedRows ?? [],
    earned: step.earned,
    chain: event.chain,
    isUndo,
  };
}
