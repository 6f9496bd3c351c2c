import { firstPosition, isComeback, type Game } from '../game/game.ts';
import { isForFun, setsRecords, triesThatCount } from '../game/help.ts';
import { isFinalFor, resultOfRun, runId } from '../game/run.ts';
import { withHelpOn } from '../game/save.ts';
import { numbersOn } from '../rules/board.ts';
import { classic } from '../rules/classic.ts';
import { positionAfter } from '../rules/moves.ts';
import { makeNotation } from '../rules/notation.ts';
import type { Measures } from '../solver/habits.ts';
import { parseSlot } from './routing/links.ts';
import { isGivenBoard, slotOf, type Place } from './routing/place.ts';
import type { Play } from './play/play.ts';
import { bestKey, standingScore } from './records/best.ts';
import { byId } from './records/collection.ts';
import type { Records } from './records/registry.ts';
import type { Saves } from './player/saves.ts';

/** Writes down what play has come to. Being told anything twice changes nothing. */
export class Scorekeeper {
  constructor(
    private readonly records: Records,
    private readonly saves: Saves,
    private readonly now: () => number,
  ) {}

  /** Takes note of a game whose moves all stand. */
  settle(play: Play): void {
    const { place, game, mode, trialOutcome, displaced } = play;
    if (place.kind === 'own') void this.settleOwn(place.board, game);
    if (trialOutcome === 'missed') void this.keepPosition(place, game, 0);
    if (!mode.isTrial && game.outcome !== 'playing') this.noteResult(place, game);
    if (isGivenBoard(place)) return;
    if (game.rated) return this.noteAttempt(play);
    // Restart may have left a run between two milestones.
    if (displaced && this.counts(place, displaced)) this.noteRun(place, displaced);
    if (!this.counts(place, game)) return;
    this.records.best.add({ [bestKey(place)]: standingScore(game) });
    // From a run's first move, its boards count as known.
    const isMilestone = game.outcome !== 'playing' || trialOutcome || game.moves.length === 1;
    if (isMilestone) this.noteRun(place, game);
  }

  noteResult(place: Place, game: Game, measures?: Measures): void {
    if (isGivenBoard(place) || isForFun(game)) return;
    const { score, adds } = game.position;
    const at = this.now();
    const isClearedDay = place.kind === 'date' && game.outcome === 'won';
    this.records.results.add(
      byId({
        id: game.id,
        mode: place.mode,
        at,
        left: numbersOn(game.position.board).length,
        assisted: game.assisted,
        comeback: isComeback(game) || undefined,
        measures: measures && { ...measures, escape: undefined },
        clear: isClearedDay ? { at, tries: triesThatCount(game), score, adds } : undefined,
      }),
    );
  }

  /** Adds a position of a game to the player's own, which all have Classic's rules. */
  async keepPosition(place: Place, game: Game, moveCount: number): Promise<void> {
    if (game.rules !== classic) return;
    const position = positionAfter(classic, firstPosition(game), game.moves.slice(0, moveCount));
    const board = makeNotation(classic, position.board);
    const known = (await this.records.puzzles.whenKnown()).find((each) => each.board === board);
    if (known?.from?.id === game.id) return;
    const time = this.now();
    const from = { slot: slotOf(place), id: game.id };
    this.records.puzzles.add([
      { board, lostAt: time, solved: false, ...known, playedAt: time, from },
    ]);
  }

  /** A copy of a run from a backup or another tab may not know that the run has ended. */
  private counts({ mode }: Place, game: Game): boolean {
    if (!game.run) return setsRecords(game);
    const id = runId(mode, game.run.seed);
    return setsRecords(game) && !isFinalFor(game.run, this.records.runs.knownAround(id)?.get(id));
  }

  private noteRun({ mode }: Place, game: Game): void {
    if (game.run) this.records.runs.add(byId(resultOfRun(mode, game, this.now())));
  }

  private noteAttempt({ game: { id, rated }, trialOutcome }: Play): void {
    if (!rated || !trialOutcome) return;
    const solved = trialOutcome === 'solved';
    this.records.attempts.add(byId({ id, ...rated, solved, at: this.now() }));
  }

  private async settleOwn(board: string, { assisted, outcome }: Game): Promise<void> {
    if (!assisted && outcome !== 'won') return;
    const puzzle = (await this.records.puzzles.whenKnown()).find((each) => each.board === board);
    if (puzzle && outcome === 'won') {
      this.records.puzzles.add([{ ...puzzle, playedAt: this.now(), solved: !assisted }]);
    }
    if (!puzzle?.from || !assisted) return;
    const { slot, id } = puzzle.from;
    await this.saves.change(parseSlot(slot), (save) => withHelpOn(save, id));
  }
}
