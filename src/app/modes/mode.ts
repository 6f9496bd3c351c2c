import type { Contest } from '../../game/challenge.ts';
import type { Setup } from '../../game/game.ts';
import type { Series } from '../../game/series.ts';
import type { Catalogue } from '../../i18n/locale.ts';
import type { Board } from '../../rules/board.ts';
import type { Random } from '../../rules/random.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Progress } from '../player/progress.ts';
import type { Sequence } from './sequence.ts';

export interface DealRequest {
  /** The level or date, in a mode with a series. */
  readonly puzzle?: string;
  /** In a run: its seed, and which of its boards is wanted, counted from 0. */
  readonly run?: { readonly seed: string; readonly index: number };
  readonly progress: Pick<Progress, 'ladder'>;
  readonly random: Random;
  readonly pureRandom: boolean;
}

export interface Deal extends Pick<Setup, 'spentAdds' | 'stage' | 'rated'> {
  readonly board: Board;
}

export type Dealer = (request: DealRequest) => Deal;

/** A mode is its rules, its boards, and the sequence that those come in. No view asks its name. */
export interface Mode {
  readonly rules: RuleSet;
  loadDealer(): Dealer | Promise<Dealer>;
  readonly sequence: Sequence;
  /** Its levels or days. */
  readonly series?: Series;
  /** What a link's `board=` opens here, if it may be given. */
  readonly boards?: 'link' | 'own';

  /** Set if a result can be sent to a friend as a challenge. */
  readonly contest?: Contest;

  /** What How to play shows. */
  readonly help: readonly (keyof Catalogue['rules'])[];

  /** Whether a strip shows which digits have left the board. */
  readonly showsGone?: boolean;
  /** Whether its first board offers the first lesson of its rules. */
  readonly offersLesson?: boolean;
}
