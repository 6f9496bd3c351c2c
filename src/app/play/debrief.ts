import { backTo, logOf, type Game } from '../../game/game.ts';
import { Emitter } from '../../platform/emitter.ts';
import type { Board } from '../../rules/board.ts';
import type { Move, Position } from '../../rules/rule-set.ts';
import type { Judgement, Review } from '../../solver/answers.ts';
import type { Measures } from '../../solver/habits.ts';
import type { Play } from './play.ts';
import type { TableHost } from '../table.ts';

/** What the solver makes of a game that has ended. It fills in, and is empty if the solver failed. */
export interface Findings {
  /** Of a loss. */
  readonly judgement?: Judgement;
  readonly measures?: Measures;
  /** In a lost run: a move that is proven to win from the last winnable position. */
  readonly saving?: { readonly index: number; readonly move: Move; readonly board: Board };
}

export function wasNeverWinnable({ judgement }: Findings): boolean {
  return !!judgement?.loss && judgement.lastWinnable === undefined;
}

/** Studies a game once it has ended, and keeps what the player can learn from it. */
export class Debrief {
  /** Undefined until the solver has had its first look. */
  findings?: Findings;
  /** Tells of each fuller review, and gives undefined if it fails. */
  readonly reviewed = new Emitter<Review | undefined>();
  private studied?: Game;
  private reviewing?: AbortController;

  constructor(
    private readonly play: Play,
    private readonly host: TableHost,
  ) {}

  /** Call it whenever the game may have changed. Each ending is studied once. */
  follow(): void {
    const { game } = this.play;
    if (game.position === this.studied?.position) return;
    this.findings = this.studied = undefined;
    if (game.outcome === 'playing') return;
    this.studied = game;
    // Nobody asked for this, so if it fails the ending simply says less.
    this.study(game).catch(() => this.find(game, {}));
  }

  startReview(): void {
    const { play, host } = this;
    this.stopReview();
    const { signal } = (this.reviewing = new AbortController());
    const take = (review: Review): void => {
      if (signal.aborted) return;
      host.faults.dismiss('solverFailed');
      // It shows a winning move, as a hint would.
      if (review.lastChance?.move) play.noteHelp('review');
      this.reviewed.emit(review);
    };
    host.solver('review', logOf(play.game), signal, take).then(take, () => {
      if (signal.aborted) return;
      host.faults.report({ kind: 'solverFailed' });
      this.reviewed.emit(undefined);
    });
  }

  /** What would have come of another move. Undefined if the solver fails. */
  tryOut(start: Position, move: Move): Promise<Review | void> {
    const { solver, faults } = this.host;
    const log = { rules: this.play.game.rules.id, start, moves: [move] };
    return solver('review', log).catch(() => faults.report({ kind: 'solverFailed' }));
  }

  stopReview(): void {
    this.reviewing?.abort();
  }

  private async study(game: Game): Promise<void> {
    const { solver, scorekeeper } = this.host;
    const { place, isPractice } = this.play;
    const log = logOf(game);
    const judgement = game.outcome === 'lost' ? await solver('judge', log) : undefined;
    this.find(game, { judgement });
    if (judgement?.lastWinnable !== undefined && !isPractice) {
      void scorekeeper.keepPosition(place, game, judgement.lastWinnable);
    }

    // A run's record is final by now, so this gives nothing away.
    if (judgement?.lastWinnable !== undefined && game.run) {
      const earlier = backTo(game, judgement.lastWinnable);
      const { verdict, move } = await solver('hint', logOf(earlier));
      const saving = move && { index: earlier.moves.length, move, board: earlier.position.board };
      if (verdict === 'winnable') this.find(game, { saving });
    }

    // With help, or on a hopeless board, they would not measure the player.
    if (game.rules.add || game.assisted || wasNeverWinnable({ judgement })) return;
    const measures = await solver('measure', log);
    scorekeeper.noteResult(place, game, measures);
    this.find(game, { measures });
  }

  private find(game: Game, news: Findings): void {
    if (game !== this.studied) return;
    this.findings = { ...this.findings, ...news };
    this.host.changed.emit();
  }
}
