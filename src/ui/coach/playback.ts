import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { applyMove, isCleared } from '../../rules/moves.ts';
import type { Move, Position, RuleSet } from '../../rules/rule-set.ts';
import type { BoardView } from '../board/board-view.ts';
import { changeOf } from '../play/board-change.ts';

/** Long enough to find the marked pair before it goes. */
const STEP_MS = 1300;

/** Plays a line of moves out on a board, one at a time, without touching any game. */
export class Playback implements ReactiveController {
  /** Undefined unless a line is being shown. At the line's end it stays. */
  position?: Position;
  private moves: readonly Move[] = [];
  private timer?: number;

  constructor(private readonly host: ReactiveControllerHost & { readonly board: BoardView }) {
    host.addController(this);
  }

  /** The move that is about to be played. */
  get next(): Move | undefined {
    return this.moves[0];
  }

  start(rules: RuleSet, position: Position, moves: readonly Move[]): void {
    clearTimeout(this.timer);
    this.position = position;
    this.moves = moves;
    this.host.requestUpdate();
    if (moves.length === 0) return;
    this.timer = window.setTimeout(() => {
      const [move, ...rest] = moves;
      const step = applyMove(rules, position, move)!;
      const outcome = isCleared(step.position.board) ? 'won' : 'playing';
      const after = { rules, position: step.position, outcome, moves: [] } as const;
      this.host.board.expect(changeOf({ type: 'move', move, before: position, step }, after));
      this.start(rules, step.position, rest);
    }, STEP_MS);
  }

  stop(): void {
    if (!this.position) return;
    clearTimeout(this.timer);
    this.position = undefined;
    this.moves = [];
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }
}
