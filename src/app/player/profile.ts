import { localDate } from '../../game/dates.ts';
import type { LessonId } from '../../game/lessons.ts';
import type { RecordStore } from '../../storage/record-store.ts';
import { isPuzzle, rivalAt, type Place } from '../routing/place.ts';
import { withFields } from '../records/changed-fields.ts';
import type { LastPlayed } from '../records/last-played.ts';
import type { Records } from '../records/registry.ts';
import type { Settings } from '../records/settings.ts';

export interface Preferences {
  readonly settings: Settings;
  change(changes: Partial<Settings>): void;
}

/** What the player finds again on returning: their settings, lessons and place. */
export class Profile implements Preferences {
  constructor(
    private readonly records: Records,
    private readonly store: Pick<RecordStore, 'events'>,
    private readonly now: () => number,
  ) {}

  get settings(): Settings {
    return this.records.settings.held;
  }

  change(changes: Partial<Settings>): void {
    this.records.settings.set({ ...this.settings, ...changes });
  }

  /** Calls back now and at every change. Until `isWhole`, a default may only be standing in. */
  followSettings(apply: (settings: Settings, isWhole: boolean) => unknown): void {
    const follow = (): unknown => apply(this.settings, !!this.records.settings.known);
    this.store.events.listen(
      ({ type, name }) => name === 'settings' && type !== 'saved' && follow(),
    );
    follow();
  }

  /** The lessons that are done. */
  get lessons(): readonly LessonId[] {
    return this.records.lessons.held;
  }

  get last(): LastPlayed {
    return this.records.last.held;
  }

  /** Only the player's own games are returned to. */
  noteVisit(place: Place): void {
    const { last } = this;
    if (place.kind === 'own') return this.records.last.set({ ...last, position: place.board });
    if ((place.kind !== 'mode' && !isPuzzle(place)) || rivalAt(place)) return;
    const { mode } = place;
    const puzzles = withFields(last.puzzles, isPuzzle(place) ? { [mode]: place.puzzle } : {});
    // A day that was today when it was opened does not become a chosen one by staying open.
    if (mode === last.mode && puzzles === last.puzzles && !last.position) return;
    const isPastDay = place.kind === 'date' && place.puzzle < localDate(this.now());
    this.records.last.set({ mode, puzzles, isPastDay: isPastDay || undefined });
  }
}
