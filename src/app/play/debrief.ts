import { logOf, type Game } from '../../game/game.ts';
import type { Judgement, Review } from '../../solver/answers.ts';
import type { Measures } from '../../solver/habits.ts';
import type { Parts } from '../app.ts';
import type { Play } from './play.ts';

/** What the solver makes of a game that has ended. It fills in, and is empty if the solver failed. */
export interface Findings {
  /** Of a loss. */
  readonly judgement?: Judgement;
  readonly measures?: Measures;
}

export function wasNeverWinnable({ judgement }: Findings): boolean {
  return !!judgement?.loss && judgement.lastWinnable === undefined;
}

/** Studies a game once it has ended, and has what the player can learn from it recorded. */
export class Debrief {
  /** Undefined until the solver has had its first look. */
  findings?: Findings;
  private studied?: Game;

  constructor(
    private readonly play: Play,
    private readonly parts: Pick<Parts, 'solver' | 'faults' | 'changed'>,
    private readonly life: AbortSignal,
  ) {}

  /** Call it whenever the game may have changed. Each ending is studied once. */
  study(): void {
    const { game, standing } = this.play;
    if (game.position === this.studied?.position) return;
    this.findings = this.studied = undefined;
    if (standing !== 'won' && standing !== 'lost') return;
    this.studied = game;
    // Nobody asked for this, so if it fails the ending simply says less.
    this.askAbout(game).catch(() => this.find(game, {}));
  }

  /** Calls back with each fuller review, or with undefined if it fails. Gives a way to stop it. */
  review(onNews: (review: Review | undefined) => void): () => void {
    const { play, parts } = this;
    const reviewing = new AbortController();
    const { signal } = reviewing;
    this.life.addEventListener('abort', () => reviewing.abort(), { signal });
    const take = (review: Review): void => {
      if (signal.aborted) return;
      parts.faults.dismiss('solverFailed');
      // It shows where the win was, as a hint would.
      if (review.lastChance?.move) play.noteHelp('review');
      onNews(review);
    };
    parts.solver('review', logOf(play.game), signal, take).then(take, () => {
      if (signal.aborted) return;
      parts.faults.report({ kind: 'solverFailed' });
      onNews(undefined);
    });
    return () => reviewing.abort();
  }

  private async askAbout(game: Game): Promise<void> {
    const { solver } = this.parts;
    const judgement = game.outcome === 'lost' ? await solver('judge', logOf(game)) : undefined;
    this.find(game, { judgement });
    // With help, or on a hopeless board, they would not measure the player.
    if (game.rules.add || game.assisted || wasNeverWinnable({ judgement })) return;
    this.find(game, { measures: await solver('measure', logOf(game)) });
  }

  private find(game: Game, news: Findings): void {
    const { sequence, context } = this.play;
    sequence.record(game, context, news);
    if (game !== this.studied) return;
    this.findings = { ...this.findings, ...news };
    this.parts.changed.emit();
  }
}
