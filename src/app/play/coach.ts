import { continues, logOf } from '../../game/game.ts';
import { Emitter } from '../../platform/emitter.ts';
import { positionAfter } from '../../rules/moves.ts';
import type { Move, Position } from '../../rules/rule-set.ts';
import type { Answers, Choices, Hint } from '../../solver/answers.ts';
import type { Loss } from '../../solver/reasons.ts';
import { changesBoard, type PlayEvent } from './play-event.ts';
import type { Play } from './play.ts';
import type { TableHost } from '../table.ts';

/** An answer quicker than this never flashes "thinking". */
const THINKING_AFTER_MS = 200;

export type Advice =
  | { readonly kind: 'thinking' }
  | { readonly kind: 'hint'; readonly hint: Hint }
  /** The player is to find a winning move. */
  | { readonly kind: 'puzzle'; readonly choices: Choices }
  | { readonly kind: 'found' }
  /** A losing move has been taken back. It had led to `after`. */
  | {
      readonly kind: 'mistake';
      readonly move: Move;
      readonly after: Position;
      readonly loss: Loss;
    };

/** Advice on one game. Outside practice, nothing is searched or revealed until it is asked for. */
export class Coach {
  /** Lapses as soon as the game changes. */
  advice?: Advice;
  /** Tells of each change of `advice`. */
  readonly advised = new Emitter<Advice | undefined>();
  private judging?: Promise<void>;
  private asking = new AbortController();
  private hasBeenLeft = false;

  constructor(
    private readonly play: Play,
    private readonly host: Pick<TableHost, 'solver' | 'faults' | 'changed'>,
  ) {}

  async askHint(): Promise<void> {
    const { play } = this;
    if (!play.hasHints) return;
    // A move that is being judged comes first, and may have an answer of its own.
    const { position } = play.game;
    await this.judging;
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
    play.noteHelp('hint');
    this.say({ kind: 'hint', hint });
  }

  /** Drops what is being said or worked out. A puzzle is then set again. */
  dismiss(): void {
    this.stopAsking();
    this.say(undefined);
    void this.posePuzzle();
  }

  leave(): void {
    this.hasBeenLeft = true;
    this.stopAsking();
  }

  hear(event: PlayEvent): void {
    if (!changesBoard(event)) return;
    this.dismiss();
    if (this.play.isUnjudged) this.judging ??= this.judgeAll();
  }

  private async posePuzzle(): Promise<void> {
    const { play } = this;
    if (this.hasBeenLeft || play.game.moves.length !== play.puzzleAt || play.isUnjudged) return;
    const signal = this.stopAsking();
    const choices = await this.ask('choices', signal);
    if (!signal.aborted && choices?.winning.length) this.say({ kind: 'puzzle', choices });
  }

  /** More moves may be played while one is judged. */
  private async judgeAll(): Promise<void> {
    while (this.play.isUnjudged) await this.judge();
    this.judging = undefined;
    this.play.carryOn();
  }

  private async judge(): Promise<void> {
    const { play } = this;
    const { game } = play;
    const judgement = await this.ask('judge');
    if (!continues(play.game, game)) return;
    const { verdict, lastWinnable, loss } = judgement ?? {};
    const { start, moves } = logOf(game);
    if (lastWinnable === undefined || !loss) {
      play.letStand(game, !!judgement);
      const isFirstMove = play.game.moves.length - 1 === (play.puzzleAt ?? 0);
      if (verdict === 'winnable' && isFirstMove && !play.isUnjudged) this.say({ kind: 'found' });
      return this.posePuzzle();
    }
    const after = positionAfter(game.rules, start, moves.slice(0, lastWinnable + 1));
    play.takeBack(lastWinnable);
    this.stopAsking();
    this.say({ kind: 'mistake', move: moves[lastWinnable], after, loss });
  }

  /** Gives undefined if the question is dropped, or fails. */
  private async ask<Question extends keyof Answers>(
    question: Question,
    signal?: AbortSignal,
  ): Promise<Answers[Question] | undefined> {
    const { solver, faults } = this.host;
    try {
      const answer = await solver(question, logOf(this.play.game), signal);
      faults.dismiss('solverFailed');
      return answer;
    } catch {
      if (!signal?.aborted) faults.report({ kind: 'solverFailed' });
      return undefined;
    }
  }

  /** Gives the signal for whatever is asked next. */
  private stopAsking(): AbortSignal {
    this.asking.abort();
    this.asking = new AbortController();
    return this.asking.signal;
  }

  private say(advice: Advice | undefined): void {
    if (advice === this.advice) return;
    this.advice = advice;
    this.advised.emit(advice);
    this.host.changed.emit();
  }
}
