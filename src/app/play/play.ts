import { canUndo, continues, play, retry, type Game } from '../../game/game.ts';
import * as help from '../../game/help.ts';
import { LESSONS } from '../../game/lessons.ts';
import { isRunOver } from '../../game/run.ts';
import { makeSave, movedOn, restarted, withGame, type Save } from '../../game/save.ts';
import { pick } from '../../game/selection.ts';
import { Emitter } from '../../platform/emitter.ts';
import { applyMove } from '../../rules/moves.ts';
import type { Move, Position } from '../../rules/rule-set.ts';
import type { StoredRecord } from '../../storage/stored-record.ts';
import type { NewGames } from '../new-games.ts';
import type { Mode } from '../modes/mode.ts';
import { MODES } from '../modes/modes.ts';
import type { Place } from '../routing/place.ts';
import type { BoardEvent, PlayEvent } from './play-event.ts';
import type { Preferences } from '../player/profile.ts';

/** Where a game is kept. */
export type Slot = Pick<StoredRecord<Save>, 'value' | 'set'>;

/** The game at one place, and everything that can be done to it. Every change is saved. */
export class Play {
  readonly mode: Mode;
  readonly events = new Emitter<PlayEvent>();
  /** Whether the help that the game has had came just now, with no move since. */
  isNewlyHelped = false;
  private readonly terms: help.Terms;
  /** Tied to its position, so that it lapses however that changes, from another tab too. */
  private selection?: { readonly position: Position; readonly cell?: number };
  /** The latest game that the coach let stand, and whether it could check the moves. */
  private standing?: { readonly game: Game; readonly isChecked: boolean };
  /** What the player asked for while a move was being judged. */
  private waiting?: () => void;

  constructor(
    readonly place: Place,
    private readonly slot: Slot,
    private readonly newGames: NewGames,
    private readonly preferences: Pick<Preferences, 'settings'>,
  ) {
    this.mode = MODES[place.mode];
    this.terms = { countsTries: place.kind === 'date', helpOutlastsWin: place.kind === 'own' };
    if (!slot.value) slot.set(makeSave(newGames.first(), []));
  }

  get game(): Game {
    return this.save.game;
  }

  get selected(): number | undefined {
    return this.selection?.position === this.game.position ? this.selection.cell : undefined;
  }

  get canUndo(): boolean {
    const { game, mode } = this;
    // There, a second Undo would be a miss that nothing warned of.
    if (mode.isTrial) return game.outcome === 'playing' && canUndo(game, false);
    return canUndo(game, this.preferences.settings.relaxed);
  }

  get hasHints(): boolean {
    return this.mode.run !== 'lives';
  }

  /** Whether a losing move is answered at once, and taken back. */
  get isPractice(): boolean {
    const { place } = this;
    if (place.kind === 'lesson') return !!LESSONS[place.lesson].canBeLost;
    return !!this.mode.isPractice || this.game.comebackAt !== undefined;
  }

  /** Its last moves may yet be taken back, so they count for nothing so far. */
  get isUnjudged(): boolean {
    const { game, standing } = this;
    if (!this.isPractice || game.moves.length === 0 || game.outcome === 'won') return false;
    return !standing || !continues(standing.game, game);
  }

  /** Whether the coach was asked about its moves, and could not say. */
  get isUnchecked(): boolean {
    return this.isPractice && this.game.outcome !== 'won' && this.standing?.isChecked === false;
  }

  get hasEnded(): boolean {
    return this.game.outcome !== 'playing' && !this.isUnjudged;
  }

  /** Whether it has come to an ending. A single puzzle of Ladder or Survival has none. */
  get hasEnding(): boolean {
    return this.mode.isTrial
      ? this.trialOutcome === 'missed' && isRunOver(this.game)
      : this.hasEnded;
  }

  /** In Ladder and Survival, once it is beyond doubt. */
  get trialOutcome(): 'solved' | 'missed' | undefined {
    const isCertain = this.game.assisted || !this.isUnjudged;
    return this.mode.isTrial && isCertain ? help.trialOutcome(this.game) : undefined;
  }

  /** The move count at which the player is told how many moves win, and set to find one. */
  get puzzleAt(): number | undefined {
    return this.game.comebackAt ?? (this.place.kind === 'own' ? 0 : undefined);
  }

  /** What `bringBack` would bring back. */
  get displaced(): Game | undefined {
    return this.save.displaced[0];
  }

  /** Whether `playOn` leads to the next stage or puzzle. */
  get hasNextBoard(): boolean {
    return (this.hasEnded || !!this.trialOutcome) && this.newGames.follows(this.game);
  }

  /** `from` is where a drag to this cell began, which then takes the place of the selection. */
  pick(cell: number, from?: number): void {
    const { rules, position } = this.game;
    const first = from !== undefined && position.board.cells[from] ? from : this.selected;
    const { selected, pair } = pick(rules, position.board, first, cell);
    if (pair) this.move(pair);
    else this.select(selected);
  }

  select(cell: number | undefined): void {
    if (cell === this.selected) return;
    this.selection = { position: this.game.position, cell };
    this.events.emit({ type: 'select' });
  }

  /** Does nothing if the move is not legal. */
  move(move: Move): void {
    const before = this.game.position;
    const played = play(this.game, move);
    if (!played) return;
    this.waiting = undefined;
    this.commit(makeSave(played.game, []), { type: 'move', move, before, step: played.step });
  }

  undo(): void {
    const { position, moves, rules } = this.game;
    if (!this.canUndo) return;
    this.retreat(() => {
      // The coach may have taken the move back meanwhile.
      if (this.game.position !== position) return;
      const move = moves.at(-1)!;
      const game = help.undone(this.game, this.terms);
      const step = applyMove(rules, game.position, move)!;
      this.commit(withGame(this.save, game), { type: 'undo', move, before: game.position, step });
    });
  }

  /** A fresh deal, or where the board is always the same, that board again. */
  restart(): void {
    this.retreat(() => this.startOver(this.newGames.inPlaceOf(this.game)));
  }

  replay(): void {
    this.retreat(() => this.startOver(retry(this.game)));
  }

  /** A position that the player comes back to starts with no help held against it. */
  beginVisit(): void {
    this.commit(makeSave(this.newGames.first(), []), { type: 'open' });
  }

  /** Leaves a game that is over: for the next board of its run, or else by a restart. */
  playOn(): void {
    if (!this.hasNextBoard) return this.restart();
    this.commit(movedOn(this.save, this.newGames.after(this.game)), { type: 'open' });
  }

  bringBack(): void {
    const [previous, ...earlier] = this.save.displaced;
    if (previous) this.commit(makeSave(previous, [...earlier, this.game]), { type: 'resume' });
  }

  rewind(moveCount: number): void {
    const game = help.rewound(this.game, moveCount, this.terms);
    this.commit(withGame(this.save, game), { type: 'rewind' });
  }

  /** Takes up a lost game again, as a puzzle, from a position that is proven winnable. */
  beginComeback(comebackAt: number): void {
    const game = { ...help.rewound(this.game, comebackAt, this.terms), comebackAt };
    this.standing = { game, isChecked: true };
    this.commit(withGame(this.save, game), { type: 'resume' });
  }

  noteHelp(kind: 'hint' | 'review'): void {
    const game = kind === 'hint' ? help.hinted(this.game) : help.helped(this.game);
    this.isNewlyHelped = !this.game.assisted;
    if (game === this.game) return;
    this.slot.set(withGame(this.save, game));
    this.events.emit({ type: 'helped' });
  }

  /** The coach's answer on `game`, which play may since have gone beyond. */
  letStand(game: Game, isChecked: boolean): void {
    this.standing = { game, isChecked };
    this.events.emit({ type: 'judged' });
  }

  takeBack(moveCount: number): void {
    const game = help.takenBack(this.game, moveCount);
    this.standing = { game, isChecked: true };
    this.commit(withGame(this.save, game), { type: 'rewind' });
  }

  /** Does what was asked for while the coach was judging. */
  carryOn(): void {
    const { waiting } = this;
    this.waiting = undefined;
    waiting?.();
  }

  private get save(): Save {
    return this.slot.value!;
  }

  /** No way back dodges the coach: it waits for the verdict, and with none it counts as help. */
  private retreat(goBack: () => void): void {
    if (this.isUnjudged) return void (this.waiting = () => this.retreat(goBack));
    if (this.isUnchecked && this.game.moves.length > 0) this.noteHelp('review');
    goBack();
  }

  private startOver(fresh: Game): void {
    const game = help.startedOver(this.game, fresh, this.terms);
    this.commit(restarted(this.save, game), { type: 'open' });
  }

  private commit(save: Save, event: BoardEvent): void {
    this.selection = undefined;
    this.isNewlyHelped = event.type === 'rewind' && !this.game.assisted;
    this.slot.set(save);
    this.events.emit(event);
  }
}
