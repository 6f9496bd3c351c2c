/** Which empty rows to leave out of sight, so that what is left of a board fills the stage. */
import type { Play } from '../../app/play/play.ts';
import { firstPosition } from '../../game/game.ts';
import type { Board } from '../../rules/board.ts';
import { positionAfter } from '../../rules/moves.ts';

export function firstRowInUse({ cells, columns }: Board): number {
  const first = cells.findIndex(Boolean);
  return Math.floor((first < 0 ? cells.length : first) / columns);
}

/** For a puzzle: the rows that it never uses. Its frame stays put, so no number moves under a finger. */
export function rowsToHide({ game, place, isCoached }: Play): number {
  const { rules, moves, comebackAt } = game;
  const isPuzzle = isCoached || place.kind === 'lesson';
  if (!isPuzzle || !rules.falls) return 0;
  return firstRowInUse(
    positionAfter(rules, firstPosition(game), moves.slice(0, comebackAt ?? 0)).board,
  );
}
