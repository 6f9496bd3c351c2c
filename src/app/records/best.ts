import type { Mode } from '../modes/mode.ts';
import { MODES, type ModeId } from '../modes/modes.ts';
import { defineRecord } from './kind.ts';
import { count, dictionary } from './schema.ts';

/** Best scores by mode, or by level where levels differ in what they can score. */
export type Bests = Readonly<Record<string, number>>;

/** `bests` with every score of `others` that beats it. Gives `bests` itself if none does. */
function mergeBests(bests: Bests, others: Bests): Bests {
  const beaten = Object.entries(others).filter(([key, score]) => {
    const mode = MODES[key as ModeId] as Mode | undefined;
    const best = bests[key];
    return score > 0 && (!best || (mode?.rules?.par ? score < best : score > best));
  });
  return beaten.length > 0 ? { ...bests, ...Object.fromEntries(beaten) } : bests;
}

export const best = defineRecord<Bests>({
  since: 1,
  part: 'best',
  isReadAtLaunch: true,
  empty: {},
  schema: dictionary(count),
  absorb: mergeBests,
  items: Object.entries,
});
