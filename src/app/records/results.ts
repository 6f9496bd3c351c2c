import * as v from 'valibot';
import { mergeResult, type Result } from '../../game/statistics.ts';
import { MODES, type ModeId } from '../modes/modes.ts';
import { collection } from './collection.ts';
import { count, modeId } from './schema.ts';

const share = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

const measures = v.object({
  opening: share,
  leftward: share,
  traps: count,
  slip: v.optional(v.picklist(['open', 'knots'])),
});

const item = v.object({
  id: v.string(),
  mode: modeId,
  at: count,
  left: count,
  assisted: v.boolean(),
  comeback: v.optional(v.literal(true)),
  measures: v.optional(measures),
  score: v.optional(count),
  try: v.optional(count),
  chain: v.optional(count),
  clear: v.optional(
    v.object({
      at: count,
      tries: v.array(count),
      score: v.optional(count),
      adds: v.optional(count),
      chains: v.optional(v.pipe(v.array(count), v.maxLength(7))),
    }),
  ),
});

/** How each game ended, by its id. Apart from the saves, so that a move never touches them. */
export const results = collection<Result>({
  since: 1,
  item,
  settle: (known, other) =>
    mergeResult(known, other, MODES[known.mode as ModeId].series?.kind === 'date'),
});
