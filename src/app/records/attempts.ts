import * as v from 'valibot';
import { mergeAttempt, type Attempt } from '../../game/ladder.ts';
import { collection } from './collection.ts';
import { count, rating, time, validate } from './schema.ts';

const schema = v.array(
  v.object({ id: v.string(), puzzle: count, rating, solved: v.boolean(), at: time }),
);

/** How each Ladder puzzle went. */
export const attempts = collection<Attempt>({
  since: 7,
  read: (data) => validate(schema, data),
  settle: mergeAttempt,
});
