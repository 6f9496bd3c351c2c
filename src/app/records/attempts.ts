import * as v from 'valibot';
import { mergeAttempt, type Attempt } from '../../game/ladder.ts';
import { collection } from './collection.ts';
import { count, rating, time } from './schema.ts';
/** How each Ladder puzzle went. */
export const attempts = collection<Attempt>({
  since: 7,
  item: v.object({ id: v.string(), puzzle: count, rating, solved: v.boolean(), at: time }),
  settle: mergeAttempt,
});
