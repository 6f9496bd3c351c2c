import * as v from 'valibot';
import { MODES, type ModeId } from '../modes/modes.ts';
import { changedFields, withFields } from './changed-fields.ts';
import type { RecordKind } from './kind.ts';
import { FORMAT_VERSION, modeId, validate } from './schema.ts';

/** Where the player left off: the mode, and the level or date in each mode that has them. */
export interface LastPlayed {
  readonly mode: ModeId;
  readonly puzzles: Partial<Record<ModeId, string>>;
  /** Set if that was a day which was already past, and so was chosen for itself. */
  readonly isPastDay?: true;
}

const NEVER_PLAYED: LastPlayed = { mode: 'classic', puzzles: {} };

const schema = v.object({
  mode: modeId,
  puzzles: v.record(modeId, v.string()),
  isPastDay: v.optional(v.literal(true)),
});

/** Their mode, and the further level or day of each mode. */
function absorb(mine: LastPlayed, theirs: LastPlayed): LastPlayed {
  const further = Object.entries(theirs.puzzles).filter(
    ([mode, puzzle]) =>
      puzzle.localeCompare(mine.puzzles[mode as ModeId] ?? '', 'en', { numeric: true }) > 0,
  );
  const { mode, isPastDay } = theirs;
  const puzzles = withFields(mine.puzzles, Object.fromEntries(further));
  return withFields(mine, { mode, puzzles, isPastDay });
}

export const last: RecordKind<LastPlayed> = {
  since: 1,
  part: 'last',
  isReadAtLaunch: true,
  empty: NEVER_PLAYED,
  absorb,
  items: ({ mode, puzzles }) => Object.entries({ ...puzzles, mode }),
  format: {
    version: FORMAT_VERSION,
    read(data) {
      const stored = validate(schema, data);
      for (const [mode, puzzle] of Object.entries(stored.puzzles)) {
        MODES[mode as ModeId].series?.parse(puzzle);
      }
      return stored;
    },
    write: (value) => value,
    merge: (stored, mine, base = NEVER_PLAYED) => ({
      ...mine,
      puzzles: { ...stored.puzzles, ...changedFields(base.puzzles, mine.puzzles) },
    }),
  },
};
