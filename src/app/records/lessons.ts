import * as v from 'valibot';
import { LESSON_IDS, type LessonId } from '../../game/lessons.ts';
import { defineRecord } from './kind.ts';
/** The lessons that are done. */
export const lessons = defineRecord<readonly LessonId[]>({
  since: 4,
  part: 'lessons',
  isReadAtLaunch: true,
  empty: [],
  schema: v.array(v.picklist(LESSON_IDS)),
  absorb: (mine, theirs) =>
    theirs.every((id) => mine.includes(id)) ? mine : [...new Set([...mine, ...theirs])],
  items: (done) => done.map((id) => [id, true]),
});
