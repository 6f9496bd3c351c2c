/** What a mode declares. The shell and the views act on these, and never on a mode's name. */
import type { Contest } from '../../game/challenge.ts';
import type { Setting } from '../../game/game.ts';
import type { Ladder } from '../../game/ladder.ts';
import type { Series } from '../../game/series.ts';
import type { Catalogue } from '../../i18n/locale.ts';
import type { Board } from '../../rules/board.ts';
import type { Random } from '../../rules/random.ts';
import type { RuleSet } from '../../rules/rule-set.ts';

export interface DealRequest {
  /** The level or date, in a mode with a series. */
  readonly puzzle?: string;
  /** In a run: its seed, and how many boards came before this one. */
  readonly run?: { readonly seed: string; readonly index: number };
  /** Undefined while it is not known. */
  readonly ladder?: Ladder;
  readonly random: Random;
  readonly pureRandom: boolean;
}

export interface Deal extends Pick<Setting, 'spentAdds' | 'stage' | 'rated'> {
  readonly board: Board;
}

export type Dealer = (request: DealRequest) => Deal;

export type Stat = 'score' | 'moves' | 'best' | 'lives' | 'rating' | 'solved';

export type Section = 'habits' | 'totals' | 'runs' | 'rating';

export interface Mode {
  readonly rules: RuleSet;
  loadDealer(): Dealer | Promise<Dealer>;
  readonly series?: Series;
  /** What a link's `board=` opens here, if it may be given. */
  readonly boards?: 'link' | 'own';
  /** Small positions, framed closely, in which a losing move is answered at once and taken back. */
  readonly isPractice?: boolean;
  /** Practice in which each puzzle is solved or missed, and the next follows with no ending. */
  readonly isTrial?: boolean;
  /** Whether each puzzle moves the player's rating. */
  readonly isRated?: boolean;
  /** Set if its boards come in runs, from a seed. A run with lives has no hints. */
  readonly run?: 'stages' | 'lives';
  /** Set if a result can be sent to a friend as a challenge. */
  readonly contest?: Contest;

  /** Where it stands on the home screen. */
  readonly group: 'today' | 'games' | 'puzzles' | 'lesser';
  /** Three by three tiles. A dot is empty, a hash is a plain tile, and anything else is lit. */
  readonly picture: string;
  /** What How to play shows. */
  readonly help: readonly (keyof Catalogue['rules'])[];
  /** The figures over the board, where they are not Score, Moves and Best. */
  readonly figures?: readonly Stat[];
  /** What Statistics shows, where that is more or other than the totals. */
  readonly statistics?: readonly Section[];
  /** Whether a strip shows which digits have left the board. */
  readonly showsGone?: boolean;
  /** Whether its first board offers the first lesson of its rules. */
  readonly offersLesson?: boolean;
}
