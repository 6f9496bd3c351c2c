import type { Move, Position, Step } from '../../rules/rule-set.ts';

/** A move, played or undone. `before` and `step` describe it forwards either way. */
export interface MoveEvent {
  readonly type: 'move' | 'undo';
  readonly move: Move;
  readonly before: Position;
  readonly step: Step;
  /** How long a played move has made the chain, in a game that has chains. */
  readonly chain?: number;
}

/**
 * `open` is a board at its start, `resume` any other that the player has turned to, and `replaced`
 * one that came from another tab or a backup.
 */
export type BoardEvent = MoveEvent | { readonly type: 'open' | 'resume' | 'rewind' | 'replaced' };

/** What just happened. `judged` means that the moves stand, and `advised` that the coach has spoken. */
export type PlayEvent = BoardEvent | { readonly type: 'select' | 'helped' | 'judged' | 'advised' };

export function changesBoard(event: PlayEvent): event is BoardEvent {
  return !['select', 'helped', 'judged', 'advised'].includes(event.type);
}
