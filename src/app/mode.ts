/** What a mode declares. The shell and the views act on these, and never on a mode's name. */
import type { Series } from '../game/series.ts';
import type { Catalogue } from '../i18n/locale.ts';
import type { Board } from '../rules/board.ts';
import type { Random } from '../rules/random.ts';
import type { RuleSet } from '../rules/rule-set.ts';

export interface DealRequest {
  /** The level or date, in a mode with a series. */
  readonly puzzle?: string;
  readonly random: Random;
  readonly pureRandom: boolean;
}

export type Dealer = (request: DealRequest) => Board;

export interface Mode {
  readonly rules: RuleSet;
  loadDealer(): Dealer | Promise<Dealer>;
  readonly series?: Series;
  /** What a link's `board=` opens here, if it may be given. */
  readonly boards?: 'link' | 'own';
  /** Small positions, framed closely, in which a losing move is answered at once and taken back. */
  readonly isPractice?: boolean;
  /** Whether its boards are full Classic ones, which is what the habits were measured on. */
  readonly hasHabits?: boolean;

  /** Where it stands on the home screen. */
  readonly group: 'today' | 'games' | 'puzzles' | 'lesser';
  /** Three by three tiles. A dot is empty, a hash is a plain tile, and anything else is lit. */
  readonly picture: string;
  /** What How to play shows. */
  readonly help: readonly (keyof Catalogue['rules'])[];
  /** Whether its first board offers the first lesson of its rules. */
  readonly offersLesson?: boolean;
}
