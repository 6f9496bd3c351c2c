import * as v from 'valibot';
import { tidyName } from '../../game/challenge.ts';
import { duelKey, mergeDuel, type Duel } from '../../game/duel.ts';
import { MODES } from '../modes/modes.ts';
import { parseSlot } from '../routing/links.ts';
import { defineRecord } from './kind.ts';
import { count, time } from './schema.ts';

/** Both Dailies with three friends, every day for over four years. */
const MOST_KEPT = 10_000;

const score = v.optional(
  v.object({
    value: count,
    tries: v.optional(count),
    helped: v.boolean(),
    chain: v.optional(count),
    left: v.optional(count),
  }),
);

const duel = v.object({
  slot: v.pipe(
    v.string(),
    v.check((name) => !!MODES[parseSlot(name).mode].contest),
  ),
  friend: v.pipe(v.string(), v.transform(tidyName)),
  at: time,
  theirs: score,
  mine: score,
  isSent: v.optional(v.literal(true)),
  isDismissed: v.optional(v.literal(true)),
});

/** Oldest first, and those make way first. Gives `known` itself if `others` add nothing. */
function absorb(known: readonly Duel[], others: readonly Duel[]): readonly Duel[] {
  const byKey = new Map(known.map((each) => [duelKey(each), each]));
  for (const other of others)
    byKey.set(duelKey(other), mergeDuel(byKey.get(duelKey(other)) ?? other, other));
  const merged = [...byKey.values()].sort((a, b) => a.at - b.at).slice(-MOST_KEPT);
  return merged.length === known.length && merged.every((each, index) => each === known[index])
    ? known
    : merged;
}

/** Each challenge from a friend, with the player's own result beside it. */
export const friends = defineRecord<readonly Duel[]>({
  since: 11,
  part: 'friends',
  empty: [],
  schema: v.pipe(v.array(duel), v.maxLength(MOST_KEPT)),
  absorb,
  items: (all) => all.map((each) => [duelKey(each), each]),
  isNoteAllNews: true,
  // What either tab has forgotten since `base` stays forgotten.
  merge(stored, mine, base = []) {
    const [before, here, there] = [base, mine, stored].map((list) => new Set(list.map(duelKey)));
    const isKept = (key: string): boolean => !before.has(key) || (here.has(key) && there.has(key));
    return absorb(stored, mine).filter((each) => isKept(duelKey(each)));
  },
});
