import * as v from 'valibot';
import { mergeRunResult, type RunResult } from '../../game/run.ts';
import { collection } from './collection.ts';
import { count, modeId, time } from './schema.ts';
/** How far each Lines and Survival run got. */
export const runs = collection<RunResult>({
  since: 7,
  item: v.object({
    id: v.string(),
    mode: modeId,
    began: time,
    retries: v.optional(count),
    at: time,
    score: count,
    reached: count,
    helped: v.boolean(),
    isOver: v.boolean(),
  }),
  settle: mergeRunResult,
});
