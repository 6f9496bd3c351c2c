import { Refusal } from '../rules/refusal.ts';
import { latestDateOnEarth, localDate, parseDate } from './dates.ts';

/** The fixed puzzles of a mode, each named by the text that a link gives it. */
export interface Series {
  /** What a puzzle is, which is also the link option that names one. */
  readonly kind: 'level' | 'date';
  readonly count?: number;
  /** Gives the puzzle's one proper name, or throws a Refusal. */
  parse(text: string): string;
  /** The puzzle to open when none is named. */
  current(now: number, last: string | undefined, lastIsUnderWay: boolean): string;
  /** What to offer after this puzzle. */
  next(now: number, puzzle: string): string | undefined;
  isReleased(now: number, puzzle: string): boolean;
}

export function numbered(count: number): Series {
  return {
    kind: 'level',
    count,
    parse(text) {
      if (!/^\d+$/.test(text) || +text < 1 || +text > count) {
        throw new Refusal('linkLevel', text, count);
      }
      return String(+text);
    },
    current: (_now, last) => last ?? '1',
    next: (_now, level) => (+level < count ? String(+level + 1) : undefined),
    isReleased: () => true,
  };
}

/** An unfinished board stays the current one this far into the next day. */
const SMALL_HOURS_MS = 4 * 3_600_000;

export const calendar: Series = {
  kind: 'date',
  parse(text) {
    const date = parseDate(text);
    if (!date) throw new Refusal('linkImpossibleDate', text);
    return date;
  },
  current: (now, last, lastIsUnderWay) =>
    lastIsUnderWay && last === localDate(now - SMALL_HOURS_MS) ? last : localDate(now),
  next: (now, date) => (date === localDate(now) ? undefined : localDate(now)),
  isReleased: (now, date) => date <= latestDateOnEarth(now),
};

export const CHAPTER_SIZE = 10;

/** Chapters and levels both count from 1. */
export function chapterOf(level: number): number {
  return Math.ceil(level / CHAPTER_SIZE);
}

export function levelsOf(chapter: number): number[] {
  return Array.from(
    { length: CHAPTER_SIZE },
    (_, index) => (chapter - 1) * CHAPTER_SIZE + index + 1,
  );
}
