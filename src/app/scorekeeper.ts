import { firstPosition, isComeback, type Game } from '../game/game.ts';
import { isForFun, triesThatCount } from '../game/help.ts';
import { withHelpOn } from '../game/save.ts';
import { numbersOn } from '../rules/board.ts';
import { classic } from '../rules/classic.ts';
import { positionAfter } from '../rules/moves.ts';
import { makeNotation } from '../rules/notation.ts';
import type { Measures } from '../solver/habits.ts';
import { parseSlot } from './links/links.ts';
import { isGivenBoard, slotOf, type Place } from './place.ts';
import type { Play } from './play.ts';
import { bestKey, standingScore } from './records/best.ts';
import { byId } from './records/collection.ts';
import type { Records } from './records/registry.ts';
import type { Saves } from './saves.ts';

/** Writes down what play has come to. Being told anything twice changes nothing. */
export class Scorekeeper {
  constructor(
    private readonly records: Records,
    private readonly saves: Saves,
    private readonly now: () => number,
  ) {}

  /** Takes note of a game whose moves all stand. */
  settle({ place, game }: Play): void {
    if (place.kind === 'own') void this.settleOwn(place.board, game);
    if (!this.counts(place, game)) return;
    this.records.best.add({ [bestKey(place)]: standingScore(game) });
    if (game.outcome !== 'playing') this.noteResult(place, game);
  }

  noteResult(place: Place, game: Game, measures?: Measures): void {
    if (!this.counts(place, game)) return;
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
        measures,
        clear: isClearedDay ? { at, tries: triesThatCount(game) } : undefined,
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

  private counts(place: Place, game: Game): boolean {
    return !isGivenBoard(place) && !isForFun(game);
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
