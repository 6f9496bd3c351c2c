import { isAtSameMove, logOf } from '../../game/game.ts';
import type { Answers, Choices, Hint } from '../../solver/answers.ts';
import type { Parts } from '../app.ts';
import type { Play } from './play.ts';
import type { Mistake } from './referee.ts';

/** An answer quicker than this never flashes "thinking". */
const THINKING_AFTER_MS = 200;

export type Advice =
  | { readonly kind: 'thinking' }
  /** `isFirstHelp` is set if this is what made the game one with help. */
  | { readonly kind: 'hint'; readonly hint: Hint; readonly isFirstHelp: boolean }
  /** The player is to find a winning move. */
  | { readonly kind: 'puzzle'; readonly choices: Choices }
  | { readonly kind: 'found' }
  | ({ readonly kind: 'mistake' } & Mistake);

/**
 * What is being said about one game: a hint that was asked for, or in a coached game the answer to a
 * move. It changes no game itself. Nothing is searched or revealed until it is due.
 */
export class Coach {
  /** Lapses as soon as the game changes. */
  advice?: Advice;
  /** For the question whose answer is to be the next advice. */
  private asking = new AbortController();
  private puzzle?: Choices;

  constructor(
    private readonly play: Play,
    private readonly parts: Pick<Parts, 'solver' | 'faults'>,
    private readonly life: AbortSignal,
  ) {
    life.addEventListener('abort', () => this.asking.abort());
  }

  /** The move count at which the player is told how many moves win, and set to find one. */
  get puzzleAt(): number | undefined {
    const { game, place } = this.play;
    return game.comebackAt ?? (place.kind === 'own' ? 0 : undefined);
  }

  /** Whether it is explaining a move that was taken back to where the game still stands. */
  get isExplaining(): boolean {
    return this.advice?.kind === 'mistake' && isAtSameMove(this.advice.earlier, this.play.game);
  }

  async askHint(): Promise<void> {
    const { play } = this;
    if (!play.sequence.hasHints) return;
    // A move that is being judged comes first, and may have an answer of its own.
    const { position } = play.game;
    await play.judged();
    if (position !== play.game.position || play.game.outcome !== 'playing') return;
    const signal = this.stopAsking();
    const timer = setTimeout(
      () => signal.aborted || this.say({ kind: 'thinking' }),
      THINKING_AFTER_MS,
    );
    const hint = await this.ask('hint', signal);
    clearTimeout(timer);
    if (signal.aborted) return;
    if (!hint) return this.say(undefined);
    // Or tapping one of the hinted numbers could complete some other pair.
    play.select(undefined);
    const isFirstHelp = !play.game.assisted;
    play.noteHelp('hint');
    this.say({ kind: 'hint', hint, isFirstHelp });
  }

  /** Drops what is being said or worked out. A puzzle is then set again. */
  dismiss(): void {
    this.stopAsking();
    this.say(undefined);
    void this.posePuzzle();
  }

  /** Once the moves have been judged. */
  answer(mistake: Mistake | undefined): void {
    const { game, isCoached, isUnchecked } = this.play;
    const isFirstMove = game.moves.length - 1 === (this.puzzleAt ?? 0);
    const couldLose = this.puzzle?.losing.length !== 0;
    if (mistake) this.advice = { kind: 'mistake', ...mistake };
    else if (isFirstMove && isCoached && couldLose && !isUnchecked && game.outcome === 'playing')
      this.advice = { kind: 'found' };
    else void this.posePuzzle();
  }

  /** Gives undefined if the question is dropped, or fails. */
  async ask<Question extends keyof Answers>(
    question: Question,
    signal?: AbortSignal,
  ): Promise<Answers[Question] | undefined> {
    const { solver, faults } = this.parts;
    try {
      const answer = await solver(question, logOf(this.play.game), signal);
      faults.dismiss('solverFailed');
      return answer;
    } catch {
      if (!signal?.aborted) faults.report({ kind: 'solverFailed' });
      return undefined;
    }
  }

  private async posePuzzle(): Promise<void> {
    const { play } = this;
    if (play.game.moves.length !== this.puzzleAt || play.isUnjudged) return;
    const signal = this.stopAsking();
    const choices = await this.ask('choices', signal);
    if (signal.aborted || !choices?.winning.length) return;
    this.say({ kind: 'puzzle', choices: (this.puzzle = choices) });
  }

  /** Gives the signal for whatever is asked next. Once the player has left, nothing is. */
  private stopAsking(): AbortSignal {
    this.asking.abort();
    if (!this.life.aborted) this.asking = new AbortController();
    return this.asking.signal;
  }

  private say(advice: Advice | undefined): void {
    if (advice === this.advice) return;
    this.advice = advice;
    this.play.tell({ type: 'advised' });
  }
}
