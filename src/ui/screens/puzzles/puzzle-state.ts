import { nothing, type TemplateResult } from 'lit';
import type { Results } from '../../../app/player/results.ts';
import { slotOf, type PuzzlePlace } from '../../../app/routing/place.ts';
import { isCleanWin } from '../../../game/statistics.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import { icon } from '../../icons.ts';
import styles from './puzzles.css?inline';

adoptStyles(styles);

export const BEST_FIRST = ['clean', 'won', 'tried'] as const;

export type PuzzleState = (typeof BEST_FIRST)[number];

/** How a mode's levels or days stand. */
export interface Standings {
  readonly results: Results;
  /** The slots that have had a move. */
  readonly begun?: readonly string[];
}

export function stateOf(
  place: PuzzlePlace,
  { results, begun }: Standings,
): PuzzleState | undefined {
  const result = results.at(place);
  if (result?.left === 0) return isCleanWin(result) ? 'clean' : 'won';
  return result || begun?.includes(slotOf(place)) ? 'tried' : undefined;
}

export function badge(state: PuzzleState | undefined): TemplateResult | typeof nothing {
  if (state === 'clean') return icon('star');
  return state === 'won' ? icon('tick') : nothing;
}
