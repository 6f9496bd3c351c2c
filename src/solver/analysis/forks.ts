import type { Replay } from '../../rules/replay.ts';
import type { Fork } from '../answers.ts';
import { sortChoices } from './choices.ts';
import type { Expert } from '../expert.ts';
import type { TurningPoint } from './turning-point.ts';
import type { Budget } from '../verdict.ts';

/** Works back from the last chance, as forks are late and the budget may not reach the start. */
export function findForks(
  expert: Expert,
  replay: Replay,
  { lastChance }: TurningPoint,
  budget: Budget,
): Fork[] {
  if (!lastChance) return [];
  const win = [...replay.moves.slice(0, lastChance.index), ...lastChance.line];
  const forks: Fork[] = [];
  for (let index = lastChance.index; index >= 0 && budget.nodes > 0; index--) {
    const position = replay.at(index);
    // While an Add is left, a search all but never proves a loss.
    if (position.adds < (expert.rules.add?.limit ?? 0)) break;
    const { legal, winning, losing } = sortChoices(expert, position, budget, win[index]);
    if (losing.length > 0) {
      forks.unshift({ index, legal: legal.length, winning, losing });
    }
  }
  return forks;
}
