import { carriedFrom, newGameId, startGame, type Game } from '../game/game.ts';
import { parseBoard } from '../rules/notation.ts';
import type { Random } from '../rules/random.ts';
import type { Dealer } from './mode.ts';
import { MODES } from './modes.ts';
import { isGivenBoard, isPuzzle, slotOf, type Place } from './place.ts';
import type { Preferences } from './profile.ts';

export interface DealerHost {
  readonly profile: Pick<Preferences, 'settings'>;
  readonly random: Random;
}

/** Where the games at one place come from. */
export class NewGames {
  /** A place that gives its own board needs no dealer. */
  constructor(
    private readonly place: Place,
    private readonly host: DealerHost,
    private readonly dealer?: Dealer,
  ) {}

  first(): Game {
    return this.deal();
  }

  inPlaceOf(_game: Game): Game {
    return this.deal();
  }

  /** Whether another board of a run follows. A linked board belongs to none. */
  follows({ outcome, rules }: Game): boolean {
    return outcome === 'won' && !!rules.hasRuns && this.place.kind === 'mode';
  }

  after(game: Game): Game {
    return this.deal(game);
  }

  private deal(previous?: Game): Game {
    const { place } = this;
    const { rules } = MODES[place.mode];
    if (isGivenBoard(place)) {
      const start = parseBoard(rules, place.board);
      return startGame(rules, slotOf(place), start, { spentAdds: place.adds });
    }
    const { random, profile } = this.host;
    const puzzle = isPuzzle(place) ? place.puzzle : undefined;
    const id = puzzle ? slotOf(place) : newGameId(random);
    const start = this.dealer!({ puzzle, random, pureRandom: profile.settings.pureRandom });
    return startGame(rules, id, start, { carried: previous && carriedFrom(previous) });
  }
}
