import * as v from 'valibot';
import { LESSON_IDS, type LessonId } from '../../game/lessons.ts';
import type { RecordKind } from './kind.ts';
import { FORMAT_VERSION, validate } from './schema.ts';

function absorb(mine: readonly LessonId[], theirs: readonly LessonId[]): readonly LessonId[] {
  return theirs.every((id) => mine.includes(id)) ? mine : [...new Set([...mine, ...theirs])];
}

/** The lessons that are done. */
export const lessons: RecordKind<readonly LessonId[]> = {
  since: 4,
  part: 'lessons',
  isReadAtLaunch: true,
  empty: [],
  absorb,
  items: (done) => done.map((id) => [id, true]),
  format: {
    version: FORMAT_VERSION,
    read: (data) => validate(v.array(v.picklist(LESSON_IDS)), data),
    write: (done) => done,
    merge: absorb,
  },
};
