import type { RulesId } from '../rules/rule-set.ts';

/** Each lesson leads on to the next of its course. */
export type Course = 'basics' | 'ideas' | 'habits' | 'ten' | 'lines' | 'paper';

export interface Lesson {
  readonly course: Course;
  readonly rules: RulesId;
  /** In the notation of links. */
  readonly board: string;
  /** Adds that count as used already. */
  readonly adds?: number;
  /** If so, the coach takes a losing move back. */
  readonly canBeLost?: boolean;
}

/** Tiny boards that each teach one thing, in order. Their names are stored, so never change one. */
const table = {
  match: { course: 'basics', rules: 'classic', board: '0770460' },
  reach: { course: 'basics', rules: 'classic', board: '0030000-0067040' },
  wrap: { course: 'basics', rules: 'classic', board: '4000008-2000006' },
  fall: { course: 'basics', rules: 'classic', board: '0009000-0045000-0015600' },
  wrongPartner: {
    course: 'ideas',
    rules: 'classic',
    board: '9000000-8000000-2000008-4100026',
    canBeLost: true,
  },
  mindTheFall: { course: 'ideas', rules: 'classic', board: '0400600-0257352', canBeLost: true },
  side: { course: 'habits', rules: 'classic', board: '0700000-0909000-0439160', canBeLost: true },
  open: { course: 'habits', rules: 'classic', board: '0008000-0003070-0688240', canBeLost: true },
  knots: { course: 'habits', rules: 'classic', board: '0700830-0246640', canBeLost: true },
  // One Add is left, so that the board cannot be copied again and again.
  lines: { course: 'lines', rules: 'lines', board: '26148', adds: 4 },
  plenty: { course: 'lines', rules: 'lines', board: '810039200-0300703', adds: 5, canBeLost: true },
  ten: { course: 'ten', rules: 'ten', board: '3734-7826', canBeLost: true },
  paper: { course: 'paper', rules: 'paper', board: '38527' },
} satisfies Record<string, Lesson>;

export type LessonId = keyof typeof table;
export const LESSONS: Record<LessonId, Lesson> = table;
export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];

export function lessonsOf(course: Course): LessonId[] {
  return LESSON_IDS.filter((id) => LESSONS[id].course === course);
}

export function firstLessonOf(rules: RulesId): LessonId {
  return LESSON_IDS.find((id) => LESSONS[id].rules === rules)!;
}
