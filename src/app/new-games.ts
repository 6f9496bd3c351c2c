import { carriedFrom, newGameId, retry, startGame, type Game, type Run } from '../game/game.ts';
import { trialOutcome } from '../game/help.ts';
import { isRunOver, runAfter } from '../game/run.ts';
import { parseBoard } from '../rules/notation.ts';
import type { Random } from '../rules/random.ts';
import type { Dealer, Mode } from './modes/mode.ts';
import { MODES } from './modes/modes.ts';
import { isGivenBoard, isPuzzle, slotOf, type Place } from './routing/place.ts';
import type { Preferences } from './player/profile.ts';
import type { Progress } from './player/progress.ts';

/** Short enough for a link, and long enough that no player is dealt one twice. */
const SEED_LENGTH = 9;

export interface DealerHost {
  readonly profile: Pick<Preferences, 'settings'>;
  readonly progress: Pick<Progress, 'ladder' | 'bestAt' | 'runAt'>;
  readonly random: Random;
  readonly now: () => number;
}

/** Where the games at one place come from. */
export class NewGames {
  private readonly mode: Mode;

  /** A place that gives its own board needs no dealer. */
  constructor(
    private readonly place: Place,
    private readonly host: DealerHost,
    private readonly dealer?: Dealer,
  ) {
    this.mode = MODES[place.mode];
  }

  first(): Game {
    const { place } = this;
    if (!isGivenBoard(place)) return this.deal(this.mode.run && this.newRun());
    const start = parseBoard(this.mode.rules, place.board);
    return startGame(this.mode.rules, slotOf(place), start, { spentAdds: place.adds });
  }

  /** For Restart, which is no way out of a rated puzzle. */
  inPlaceOf(game: Game): Game {
    return game.rated && game.outcome !== 'won' ? retry(game) : this.first();
  }

  /** Whether another board follows, with no restart. A linked board belongs to no run. */
  follows(game: Game): boolean {
    if (this.mode.isTrial) return !!trialOutcome(game) && !isRunOver(game);
    return game.outcome === 'won' && !!this.mode.run && !isGivenBoard(this.place);
  }

  after(game: Game): Game {
    return this.mode.run ? this.deal(runAfter(game), game) : this.first();
  }

  private newRun(): Run {
    const { place } = this;
    const { progress, random, now } = this.host;
    const seed = place.kind === 'seed' ? place.seed : newGameId(random).slice(0, SEED_LENGTH);
    return {
      seed,
      began: now(),
      bestBefore: progress.bestAt(place),
      isReplay: progress.runAt(place.mode, seed) && true,
      misses: this.mode.run === 'lives' ? [] : undefined,
    };
  }

  private deal(run?: Run, previous?: Game): Game {
    const { place, mode } = this;
    const { random, profile, progress } = this.host;
    const puzzle = isPuzzle(place) ? place.puzzle : undefined;
    const id = puzzle ? slotOf(place) : newGameId(random);
    const carried = previous && carriedFrom(previous);
    const { board, ...setting } = this.dealer!({
      puzzle,
      run: run && { seed: run.seed, index: carried?.boards ?? 0 },
      ladder: mode.isRated ? progress.ladder : undefined,
      random,
      pureRandom: profile.settings.pureRandom,
    });
    return startGame(mode.rules, id, board, { ...setting, run, carried });
  }
}
