import { continues, isAtSameMove, type Game } from '../../game/game.ts';
import { rewound } from '../../game/help.ts';
import type { Explanation } from '../../solver/reasons.ts';
import type { Play } from './play.ts';

/** A losing move, which is to be taken back. */
export interface Mistake {
  /** The game as it was before that move. */
  readonly earlier: Game;
  readonly loss: Explanation;
  /** Whether this is what made the game one with help. */
  readonly isFirstHelp: boolean;
}

/** In a coached game, knows which moves the solver has passed, and asks it about the rest. */
export class Referee {
  /** Set while `judge` is at work. */
  work?: Promise<Mistake | undefined>;
  /** The latest game that was let stand, and whether the solver could check it. */
  private passed?: { readonly game: Game; readonly isChecked: boolean };

  constructor(private readonly play: Pick<Play, 'game' | 'isCoached' | 'coach'>) {}

  /** Whether the last moves may yet be taken back. */
  get isPending(): boolean {
    const { game } = this.play;
    if (!this.applies || game.moves.length === 0) return false;
    return !this.passed || !continues(this.passed.game, game);
  }

  get hasFailed(): boolean {
    return this.applies && this.passed?.isChecked === false;
  }

  pass(game: Game, isChecked = true): void {
    this.passed = { game, isChecked };
  }

  /** Resolves once every move has passed, those made meanwhile too, or with the first that loses. */
  async judge(): Promise<Mistake | undefined> {
    const mistake = await (this.work = this.findMistake());
    this.work = undefined;
    return mistake;
  }

  private get applies(): boolean {
    return this.play.isCoached && this.play.game.outcome !== 'won';
  }

  private async findMistake(): Promise<Mistake | undefined> {
    while (this.isPending) {
      const { game } = this.play;
      const judgement = await this.play.coach.ask('judge');
      const stands = continues(this.play.game, game);
      if (judgement?.loss && judgement.lastWinnable !== undefined) {
        const earlier = rewound(stands ? this.play.game : game, judgement.lastWinnable);
        // Another tab may have taken the move back first.
        if (!stands && !isAtSameMove(this.play.game, earlier)) continue;
        this.pass(earlier);
        return { earlier, loss: judgement.loss, isFirstHelp: !game.assisted };
      }
      if (stands) this.pass(game, !!judgement);
    }
    return undefined;
  }
}
