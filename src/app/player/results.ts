import type { ById } from '../../game/by-id.ts';
import { daysOfMonth, localDate } from '../../game/dates.ts';
import { levelsOf } from '../../game/series.ts';
import {
  dayStreaks,
  inOrderOfPlay,
  totalsOf,
  type Result,
  type Streaks,
  type Totals,
} from '../../game/statistics.ts';
import { DAILY_MODES, type ModeId } from '../modes/modes.ts';
import { dayPlace, levelPlace, slotOf, type Place } from '../routing/place.ts';

/** The result of every game that has ended. Years of them are slow to count, so it counts once. */
export class Results {
  private readonly byMode = new Map<string, Result[]>();
  private readonly counted = new Map<ModeId, { played: Result[]; totals: Totals }>();
  private readonly streaksByDay = new Map<string, Streaks>();

  constructor(
    private readonly all: ById<Result>,
    private readonly now: () => number,
  ) {
    for (const result of all.values()) {
      const same = this.byMode.get(result.mode);
      if (same) same.push(result);
      else this.byMode.set(result.mode, [result]);
    }
  }

  /** The result at a level or date. */
  at(place: Place): Result | undefined {
    return this.all.get(slotOf(place));
  }

  /** In the order of play. */
  playedIn(mode: ModeId): readonly Result[] {
    return this.count(mode).played;
  }

  /** The wins that have a chain, in the order of play. */
  get chained(): (Result & { readonly chain: number })[] {
    const wins = [...this.all.values()].filter(({ chain }) => chain);
    return inOrderOfPlay(wins, this.now()) as (Result & { chain: number })[];
  }

  winsIn(mode: ModeId): number {
    return (this.byMode.get(mode) ?? []).filter(({ left }) => left === 0).length;
  }

  totals(mode: ModeId): Totals {
    const { totals } = this.count(mode);
    return DAILY_MODES.includes(mode) ? { ...totals, streaks: this.dayStreaks } : totals;
  }

  /** Any one of a day's boards keeps the streak. */
  get dayStreaks(): Streaks {
    const today = localDate(this.now());
    if (!this.streaksByDay.has(today)) {
      this.streaksByDay.set(
        today,
        dayStreaks(
          this.dates(({ left }) => left === 0),
          today,
        ),
      );
    }
    return this.streaksByDay.get(today)!;
  }

  /** The days with a result that passes a test, each as often as it has one. */
  dates(passes: (result: Result) => boolean): string[] {
    const results = DAILY_MODES.flatMap((mode) => this.byMode.get(mode) ?? []);
    return results.filter(passes).flatMap(({ id }) => /\d{4}-[01]\d-[0-3]\d$/.exec(id) ?? []);
  }

  isDayCleared(date: string): boolean {
    return DAILY_MODES.some((mode) => this.at(dayPlace(mode, date))?.left === 0);
  }

  /** Of the month that a date is in. */
  clearedDays(date: string): string[] {
    return daysOfMonth(date).filter((day) => this.isDayCleared(day));
  }

  /** How many levels of a chapter have been won. */
  solvedIn(mode: ModeId, chapter: number): number {
    return levelsOf(chapter).filter((level) => this.at(levelPlace(mode, level))?.left === 0).length;
  }

  private count(mode: ModeId): { played: Result[]; totals: Totals } {
    if (!this.counted.has(mode)) {
      const played = inOrderOfPlay(this.byMode.get(mode) ?? [], this.now());
      this.counted.set(mode, { played, totals: totalsOf(played) });
    }
    return this.counted.get(mode)!;
  }
}
