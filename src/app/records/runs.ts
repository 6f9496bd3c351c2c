import * as v from 'valibot';
import { mergeRunResult, type RunResult } from '../../game/run.ts';
import { collection } from './collection.ts';
import { count, modeId, time, validate } from './schema.ts';

const schema = v.array(
  v.object({
    id: v.string(),
    mode: modeId,
    began: time,
    at: time,
    score: count,
    reached: count,
    helped: v.boolean(),
    isOver: v.boolean(),
  }),
);

/** How far each Lines and Survival run got. */
export const runs = collection<RunResult>({
  since: 7,
  read: (data) => validate(schema, data),
  settle: mergeRunResult,
});
