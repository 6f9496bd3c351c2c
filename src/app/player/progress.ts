import { localDate } from '../../game/dates.ts';
import { Ladder } from '../../game/ladder.ts';
import { ranked, seedOf, type RunResult } from '../../game/run.ts';
import type { Result } from '../../game/statistics.ts';
import { DAILY_MODES, type ModeId } from '../modes/modes.ts';
import type { OpenRecord } from '../records/open-record.ts';
import type { OwnPuzzle } from '../records/own-puzzles.ts';
import { allOf, type Records } from '../records/registry.ts';
import { bestKey, dayPlace, slotOf, type Place } from '../routing/place.ts';
import { Results } from './results.ts';

/**
 * What play has come to, for showing. Whatever has not been read whole is undefined, so that no
 * screen can show a part of the figures.
 */
export class Progress {
  private readonly views = new WeakMap<object, unknown>();

  constructor(
    private readonly records: Records,
    private readonly now: () => number,
  ) {}

  get results(): Results | undefined {
    return this.view(this.records.results, (all) => new Results(all, this.now));
  }

  get ladder(): Ladder | undefined {
    return this.view(this.records.attempts, (all) => new Ladder(all.values()));
  }

  /** A mode's runs that got somewhere or came to an end, the best first. */
  runsIn(mode: ModeId): readonly RunResult[] | undefined {
    return this.view(this.records.runs, (all) => ranked([...all.values()]))?.filter(
      (run) => run.mode === mode,
    );
  }

  /** Every result on a seed that has been read. */
  runsOn(mode: ModeId, seed: string): RunResult[] {
    return [...this.records.runs.held.values()].filter(
      (run) => run.mode === mode && seedOf(run) === seed,
    );
  }

  /** Oldest first. */
  get ownPuzzles(): readonly OwnPuzzle[] | undefined {
    return this.records.puzzles.known;
  }

  bestAt(place: Place): number | undefined {
    const bests = this.records.best.known;
    return bests && (bests[bestKey(place)] ?? 0);
  }

  /** The result at a level or date. This needs only the part of the record that would hold it. */
  resultAt(place: Place): Result | undefined {
    return this.records.results.knownAround(slotOf(place))?.get(slotOf(place));
  }

  /** Whether none of today's boards is known to have been played to an end. */
  get isDailyWaiting(): boolean {
    return this.todaysSlots.every((id) => this.records.results.knownAround(id)?.has(id) === false);
  }

  async load(): Promise<void> {
    await Promise.all(allOf(this.records).map((record) => record.load()));
  }

  loadToday(): void {
    for (const id of this.todaysSlots) void this.records.results.loadAround(id);
  }

  private get todaysSlots(): string[] {
    return DAILY_MODES.map((mode) => slotOf(dayPlace(mode, localDate(this.now()))));
  }

  /** Made once for each value of the record. */
  private view<Value extends object, View>(
    { known }: OpenRecord<Value>,
    make: (value: Value) => View,
  ): View | undefined {
    if (known && !this.views.has(known)) this.views.set(known, make(known));
    return known && (this.views.get(known) as View);
  }
}
