import { MODES, type ModeId } from './modes.ts';

/** Which game is meant. Each place has a save of its own. */
export interface Place {
  readonly mode: ModeId;
  /** A level or date. */
  readonly puzzle?: string;
  /** The notation of a board that came from a link. */
  readonly board?: string;
}

/** The place's name in storage: `classic`, `ten/12`, `daily/2026-12-25` or `ten/board/55`. */
export function slotOf({ mode, puzzle, board }: Place): string {
  if (board) return `${mode}/board/${board}`;
  return puzzle ? `${mode}/${puzzle}` : mode;
}

export function fragmentOf({ mode, puzzle, board }: Place): string {
  if (board) return `#mode=${mode}&board=${board}`;
  return puzzle ? `#mode=${mode}&${MODES[mode].series?.option}=${puzzle}` : `#mode=${mode}`;
}

/** Whether the place always has the same board, so that Restart retries it. */
export function isFixed({ puzzle, board }: Place): boolean {
  return !!(puzzle ?? board);
}
