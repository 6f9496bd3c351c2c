import * as v from 'valibot';
import { MODES, type ModeId } from '../modes/modes.ts';
import { changedFields, withFields } from './changed-fields.ts';
import { defineRecord } from './kind.ts';
import { classicBoard } from './own-puzzles.ts';
import { modeId } from './schema.ts';

/** Where the player left off: the mode, and the level or date in each mode that has them. */
export interface LastPlayed {
  readonly mode: ModeId;
  readonly puzzles: Partial<Record<ModeId, string>>;
  /** Set if that was a day which was already past, and so was chosen for itself. */
  readonly isPastDay?: true;
  /** Set if the player has since turned to a position to practise: its board. */
  readonly position?: string;
}

const NEVER_PLAYED: LastPlayed = { mode: 'classic', puzzles: {} };

/** A series throws at a level or day that it lacks. */
function arePuzzles(puzzles: LastPlayed['puzzles']): boolean {
  return Object.entries(puzzles).every(
    ([mode, puzzle]) => MODES[mode as ModeId].series?.parse(puzzle) ?? true,
  );
}

const schema = v.object({
  mode: modeId,
  puzzles: v.pipe(v.record(modeId, v.string()), v.check(arePuzzles)),
  isPastDay: v.optional(v.literal(true)),
  position: v.optional(classicBoard),
});

/** Their mode, and the further level or day of each mode. */
function absorb(mine: LastPlayed, theirs: LastPlayed): LastPlayed {
  const further = Object.entries(theirs.puzzles).filter(
    ([mode, puzzle]) =>
      puzzle.localeCompare(mine.puzzles[mode as ModeId] ?? '', 'en', { numeric: true }) > 0,
  );
  const { mode, isPastDay, position } = theirs;
  const puzzles = withFields(mine.puzzles, Object.fromEntries(further));
  return withFields(mine, { mode, puzzles, isPastDay, position });
}

export const last = defineRecord<LastPlayed>({
  schema,
  since: 1,
  part: 'last',
  isReadAtLaunch: true,
  empty: NEVER_PLAYED,
  absorb,
  items: ({ mode, puzzles }) => Object.entries({ ...puzzles, mode }),
  merge: (stored, mine, base = NEVER_PLAYED) => ({
    ...mine,
    puzzles: { ...stored.puzzles, ...changedFields(base.puzzles, mine.puzzles) },
  }),
});
