import { newGameId, play, startGame, type Game } from '../game/game.ts';
import { pick } from '../game/selection.ts';
import { classic } from '../rules/classic.ts';
import type { Random } from '../rules/random.ts';
import { winnableDeal } from '../solver/deal.ts';
import { DEFAULT_SETTINGS, type Settings } from './records/settings.ts';

/** A newcomer's game of Classic, played in memory until the app has arrived to adopt it. */
export class FirstGame {
  game: Game;
  selected: number | undefined;
  settings = DEFAULT_SETTINGS;

  constructor(
    random: Random,
    private readonly onChange: () => void,
  ) {
    this.game = startGame(classic, newGameId(random), winnableDeal(random).board);
  }

  pick(cell: number): void {
    const { selected, pair } = pick(classic, this.game.position.board, this.selected, cell);
    this.selected = selected;
    if (pair) this.game = play(this.game, pair)!.game;
    this.onChange();
  }

  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.onChange();
  }
}
