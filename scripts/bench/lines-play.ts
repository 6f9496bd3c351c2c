/** Players of Lines. Each follows one rule, and presses Add only when no pair is left. */
import type { Board, Pair } from '../../src/rules/board.ts';
import { lines } from '../../src/rules/lines.ts';
import { applyMove, isCleared, startingPosition } from '../../src/rules/moves.ts';
import { pickOne, type Random } from '../../src/rules/random.ts';
import type { Move } from '../../src/rules/rule-set.ts';
import type { GameLog } from '../../src/solver/answers.ts';
import { mostOpening } from '../../src/solver/sheet/habit.ts';
import { sheetPairs } from '../../src/deals/sheet-pairs.ts';
import type { StageDeal } from '../../src/deals/stages.ts';

/** The pairs that a player likes best. One of them is taken at random. */
export type LinesPlayer = (board: Board) => readonly Pair[];

export const LINES_PLAYERS = {
  random: (board) => sheetPairs(lines, board),
  top: (board) => sheetPairs(lines, board).slice(0, 1),
  'most pairs': (board) => mostOpening(board).pairs,
} satisfies Record<string, LinesPlayer>;

export function playStage(
  player: LinesPlayer,
  { board, spentAdds }: StageDeal,
  random: Random,
): GameLog & { won: boolean } {
  const start = { ...startingPosition(board), adds: spentAdds };
  const moves: Move[] = [];
  for (let position = start; ;) {
    const move = pickOne(random, player(position.board)) ?? 'add';
    const step = applyMove(lines, position, move);
    if (!step) return { rules: 'lines', start, moves, won: isCleared(position.board) };
    moves.push(move);
    position = step.position;
  }
}
