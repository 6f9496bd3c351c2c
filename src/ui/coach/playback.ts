import type { ReactiveControllerHost } from 'lit';
import { firstPosition, type Game } from '../../game/game.ts';
import { t } from '../../i18n/locale.ts';
import { prefersStillness } from '../../platform/scheduling.ts';
import { applyMove } from '../../rules/moves.ts';
import { Replay } from '../../rules/replay.ts';
import type { Position } from '../../rules/rule-set.ts';
import { track, trackThrough } from '../../solver/analysis/tracking.ts';
import type { Explanation } from '../../solver/reasons.ts';
import type { BoardView } from '../board/board-view.ts';
import { changeOf } from '../game/board-change.ts';
import type { Choice } from '../parts/buttons.ts';
import { sceneOfStep, type Future } from './futures.ts';
import type { CoachScene } from './scene.ts';

export interface Theatre extends ReactiveControllerHost {
  readonly board: Pick<BoardView, 'expect'>;
}

/** How long a step is shown. */
const STEP_MS = { telling: 1700, passing: 520 };

/**
 * Steps through a game, and through either future of its loss. Only the player starts it, and no game
 * is touched. `index` counts moves from the game's start.
 */
export class Playback {
  future: Future = 'yours';
  index: number;
  private replay!: Replay;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Theatre,
    private readonly game: Game,
    readonly loss?: Explanation,
  ) {
    this.index = loss?.index ?? 0;
    this.open('yours');
  }

  /** Where the futures part. */
  get fork(): number {
    return this.loss?.index ?? 0;
  }

  get start(): Position {
    return this.replay.at(this.fork);
  }

  get last(): number {
    return this.replay.moves.length;
  }

  get position(): Position {
    return this.replay.at(this.index);
  }

  /** Undefined before the futures part. */
  get scene(): CoachScene | undefined {
    const { game, loss, index, fork } = this;
    if (!loss || index < fork) return undefined;
    const [start, ownMoves] = [this.start, game.moves.length - fork];
    return sceneOfStep(this.future, {
      rules: game.rules,
      loss,
      start,
      count: index - fork,
      ownMoves,
    });
  }

  /** With reduced motion, each press goes to the next step that tells something. */
  get watch(): Choice {
    if (this.timer)
      return { label: t.futures.pause, icon: 'pause', run: () => this.goTo(this.index) };
    if (this.index === this.last)
      return { label: t.futures.again, icon: 'restart', run: () => this.playFrom(this.fork) };
    if (!prefersStillness())
      return { label: t.futures.watch, icon: 'play', run: () => this.playFrom(this.index + 1) };
    let next = this.index + 1;
    while (this.loss && next > this.fork && !this.isTelling(next)) next++;
    return { label: t.futures.step, icon: 'play', run: () => this.goTo(next) };
  }

  /** `onBetter` hears when the winning move is shown. */
  otherView(onBetter: () => void): Choice {
    if (this.future === 'better') return { label: t.futures.yours, run: () => this.open('yours') };
    return { label: t.futures.better, run: () => (this.open('better'), onBetter()) };
  }

  /** A single step onward is seen being played. */
  goTo(index: number): void {
    this.stop();
    if (index === this.index + 1) this.animate();
    this.index = index;
    this.host.requestUpdate();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private open(future: Future): void {
    const { game, loss, fork } = this;
    const line = future === 'yours' ? loss?.moves : loss?.better;
    const moves = line ? [...game.moves.slice(0, fork), ...line] : game.moves;
    this.replay = new Replay(game.rules, firstPosition(game), moves);
    this.future = future;
    this.goTo((this.index = fork));
  }

  private playFrom(index: number): void {
    this.goTo(index);
    if (prefersStillness() || index === this.last) return;
    this.timer = setTimeout(
      () => this.playFrom(index + 1),
      this.isTelling(index) ? STEP_MS.telling : STEP_MS.passing,
    );
  }

  /** Between the broken link and the dead end, only a move that takes the followed number matters. */
  private isTelling(index: number): boolean {
    const { loss, fork, game } = this;
    if (!loss || index < fork) return false;
    if (this.future === 'better' || index <= fork + 1 || index === this.last) return true;
    const isThereAfter = (count: number): boolean =>
      trackThrough(game.rules, track(this.start), loss.moves.slice(0, count)).cells[
        loss.followed ?? -1
      ] !== undefined;
    return isThereAfter(index - fork) && !isThereAfter(index - fork + 1);
  }

  /** It scores nothing, so no points float up. */
  private animate(): void {
    const { rules } = this.game;
    const [before, move] = [this.position, this.replay.moves[this.index]];
    const step = { ...applyMove(rules, before, move)!, earned: undefined };
    const game = { rules, position: step.position, moves: [] };
    this.host.board.expect(changeOf({ type: 'move', move, before, step }, game));
  }
}
