import { chainsOf } from '../../game/chain.ts';
import { retry, withMove, type Game } from '../../game/game.ts';
import { helped, hinted, rewound, undone } from '../../game/help.ts';
import { makeSave, movedOn, restarted, withGame, type Save } from '../../game/save.ts';
import { pick } from '../../game/selection.ts';
import { applyMove } from '../../rules/moves.ts';
import type { Move, Position } from '../../rules/rule-set.ts';
import type { StoredRecord } from '../../storage/stored-record.ts';
import type { Parts } from '../app.ts';
import type { Mode } from '../modes/mode.ts';
import { MODES, sequenceAt } from '../modes/modes.ts';
import { hasEnding, type Context, type Sequence, type Standing } from '../modes/sequence.ts';
import { rivalAt, type Place } from '../routing/place.ts';
import { Coach } from './coach.ts';
import { Debrief } from './debrief.ts';
import { changesBoard, type BoardEvent, type PlayEvent } from './play-event.ts';
import { Referee, type Mistake } from './referee.ts';
import { finalScoreOf } from './rivalry.ts';

/** Where a game is kept. */
export type SaveRecord = Pick<StoredRecord<Save>, 'value' | 'set'>;

/**
 * The game at one place, and everything that the player can do to it. Each action works out a new
 * `Game`, saves it, and hands over to `follow`, which does all that comes of a change. What depends on
 * the mode is asked of the `Sequence`. A play lives until `leave`.
 */
export class Play {
  readonly place: Place;
  readonly mode: Mode;
  readonly sequence: Sequence;
  readonly coach: Coach;
  readonly debrief: Debrief;
  /** Tells the screen. The app sets it as it takes the play into use. */
  tell: (event: PlayEvent) => void = () => {};
  private readonly referee: Referee;
  private readonly life = new AbortController();
  /** Tied to its position, so that it lapses however that changes, from another tab too. */
  private selection?: { readonly position: Position; readonly cell?: number };
  /** What the player asked for while a move was being judged. */
  private waiting?: () => void;
  /** Every tab judges a move, but only the one in which it was made answers it. */
  private isAnswerDue = false;

  constructor(
    readonly context: Context,
    private readonly record: SaveRecord,
    private readonly parts: Parts,
  ) {
    this.place = context.place;
    this.mode = MODES[this.place.mode];
    this.sequence = sequenceAt(this.place);
    this.coach = new Coach(this, parts, this.life.signal);
    this.debrief = new Debrief(this, parts, this.life.signal);
    this.referee = new Referee(this);
    if (!record.value) record.set(makeSave(this.sequence.first(context), []));
  }

  get game(): Game {
    return this.save.game;
  }

  /** The game as the next move will find it, which the records may show to have been played before. */
  get markedGame(): Game {
    return this.sequence.markIfKnown(this.game, this.context);
  }

  /** Moves that may yet be taken back have ended nothing. */
  get standing(): Standing {
    const { game } = this;
    return this.sequence.standing(this.isUnjudged ? { ...game, outcome: 'playing' } : game);
  }

  get score(): number {
    return this.sequence.score(this.game);
  }

  get hasEnding(): boolean {
    return hasEnding(this.standing);
  }

  /** Whether `playOn` leads to the next stage or puzzle. */
  get hasNextBoard(): boolean {
    return !!this.sequence.next && ['won', 'solved', 'missed'].includes(this.standing);
  }

  /** Whether a losing move is answered at once, and taken back. */
  get isCoached(): boolean {
    return this.sequence.isCoached || this.game.comebackAt !== undefined;
  }

  get isUnjudged(): boolean {
    return this.referee.isPending;
  }

  /** Whether the coach was asked about the moves, and could not say. */
  get isUnchecked(): boolean {
    return this.referee.hasFailed;
  }

  get selected(): number | undefined {
    return this.selection?.position === this.game.position ? this.selection.cell : undefined;
  }

  get canUndo(): boolean {
    return this.sequence.canUndo(this.game, this.parts.profile.settings.relaxed);
  }

  /** What `bringBack` would bring back. */
  get displaced(): Game | undefined {
    return this.save.displaced[0];
  }

  /** `from` is where a drag to this cell began, which then takes the place of the selection. */
  pick(cell: number, from?: number): void {
    const { rules, position } = this.game;
    const { selected, pair } = pick(rules, position.board, from ?? this.selected, cell);
    if (pair) this.move(pair);
    else this.select(selected);
  }

  select(cell: number | undefined): void {
    if (cell === this.selected) return;
    this.selection = { position: this.game.position, cell };
    this.tell({ type: 'select' });
  }

  /** Does nothing if the move is not legal. */
  move(move: Move): void {
    const before = this.game.position;
    const played = withMove(this.markedGame, move);
    if (!played) return;
    this.waiting = undefined;
    this.change(makeSave(played.game, []), {
      type: 'move',
      move,
      before,
      step: played.step,
      chain: chainsOf(played.game).at(-1),
    });
  }

  undo(): void {
    const { position, moves, rules } = this.game;
    if (!this.canUndo) return;
    this.afterJudging(() => {
      // The coach may have taken the move back meanwhile.
      if (this.game.position !== position) return;
      const [move, game] = [moves.at(-1)!, undone(this.game)];
      const step = applyMove(rules, game.position, move)!;
      this.goBackTo(game, { type: 'undo', move, before: game.position, step });
    });
  }

  restart(): void {
    this.afterJudging(() => this.startOver(this.sequence.restart(this.game, this.context)));
  }

  /** The same board from its start. */
  replay(): void {
    this.afterJudging(() => this.startOver(this.sequence.goBack(this.game, retry(this.game))));
  }

  /** A position that the player comes back to starts with no help held against it. */
  beginVisit(): void {
    this.change(makeSave(this.sequence.first(this.context), []), { type: 'open' });
  }

  /** Leaves a game that is over: for the next board of its sequence, or else by a restart. */
  playOn(): void {
    if (!this.hasNextBoard) return this.restart();
    this.change(movedOn(this.save, this.sequence.next!(this.game, this.context)), { type: 'open' });
  }

  bringBack(): void {
    const [previous, ...earlier] = this.save.displaced;
    if (previous) this.change(makeSave(previous, [...earlier, this.game]), { type: 'resume' });
  }

  rewind(moveCount: number): void {
    this.goBackTo(rewound(this.game, moveCount), { type: 'rewind' });
  }

  /** Takes up a lost game again, as a puzzle, from a position that is proven winnable. */
  beginComeback(comebackAt: number): void {
    const game = { ...rewound(this.game, comebackAt), comebackAt };
    this.referee.pass(game);
    this.goBackTo(game, { type: 'resume' });
  }

  noteHelp(kind: 'hint' | 'review'): void {
    const game = (kind === 'hint' ? hinted : helped)(this.markedGame);
    if (game !== this.game) this.change(withGame(this.save, game), { type: 'helped' });
  }

  /** Stops what is only for show. A move that is being judged, or a game studied, still counts. */
  leave(): void {
    this.life.abort();
  }

  /** Resolves once every move has been judged. */
  async judged(): Promise<void> {
    await this.referee.work;
  }

  /** All that comes of a change, in this order: judge it, record it, study it, and tell the screen. */
  async follow(event: PlayEvent): Promise<void> {
    const isOwn = event.type !== 'replaced';
    if (changesBoard(event) && (isOwn || !this.coach.isExplaining)) this.coach.dismiss();
    let mistake: Mistake | undefined;
    if (this.isUnjudged) {
      // Judging takes time, so the screen is told of the move first, and of the verdict at the end.
      // A move that is made meanwhile is judged by the same work.
      this.isAnswerDue ||= isOwn;
      this.tell(event);
      if (this.referee.work) return;
      mistake = await this.referee.judge();
      if (mistake) this.record.set(withGame(this.save, mistake.earlier));
      if (this.isAnswerDue) this.coach.answer(mistake);
      else this.coach.dismiss();
      this.isAnswerDue = false;
      event = { type: mistake ? 'rewind' : 'judged' };
    }
    this.sequence.record(
      this.game,
      this.context,
      mistake && { judgement: { verdict: 'lost', loss: mistake.loss } },
    );
    const score = (this.hasEnding || rivalAt(this.place)) && finalScoreOf(this);
    if (score) void this.parts.friends.noteResult(this.place, score);
    this.debrief.study();
    this.tell(event);
    this.waiting?.();
  }

  private get save(): Save {
    return this.record.value!;
  }

  private change(save: Save, event: PlayEvent): void {
    if (changesBoard(event)) this.selection = undefined;
    this.record.set(save);
    void this.follow(event);
  }

  private goBackTo(game: Game, event: BoardEvent): void {
    this.change(withGame(this.save, this.sequence.goBack(this.game, game)), event);
  }

  private startOver(game: Game): void {
    this.change(restarted(this.save, game), { type: 'open' });
  }

  /** No way back dodges the coach: it waits for the verdict, and with none it counts as help. */
  private afterJudging(goBack: () => void): void {
    this.waiting = this.isUnjudged ? () => this.afterJudging(goBack) : undefined;
    if (this.waiting) return;
    if (this.isUnchecked && this.game.moves.length > 0) this.noteHelp('review');
    goBack();
  }
}
