import { gamesIn, type Save } from '../../game/save.ts';
import { survey } from '../../storage/bulk.ts';
import type { RecordStore } from '../../storage/record-store.ts';
import type { StoredRecord } from '../../storage/stored-record.ts';
import type { ModeId } from '../modes/modes.ts';
import { formatNamed, SAVE_PREFIX, saveFormat } from '../records/save.ts';
import { parseSlot } from '../routing/links.ts';
import { slotOf, type Place } from '../routing/place.ts';

/** The game at each place. */
export class Saves {
  constructor(private readonly store: RecordStore) {}

  /** Read, unless storage took too long to wait for. */
  async at(place: Place): Promise<StoredRecord<Save>> {
    const record = this.store.record(SAVE_PREFIX + slotOf(place), saveFormat(place));
    await this.store.load([record]);
    return record;
  }

  /** Changes a save if there is one, however long it takes to read. */
  async change(slot: string, change: (save: Save) => Save): Promise<void> {
    const record = await this.at(parseSlot(slot));
    await this.store.untilRead([record]);
    const changed = record.value && change(record.value);
    if (changed !== record.value) record.set(changed!);
  }

  /** The slots of a mode's levels or days that have had a move. Each puzzle's name starts with `prefix`. */
  async begun(mode: ModeId, prefix = ''): Promise<string[]> {
    const { values } = await survey(this.store, `${SAVE_PREFIX}${mode}/${prefix}`, formatNamed);
    const isBegun = (save: Save): boolean =>
      gamesIn(save).some(({ moves, tries = [] }) => moves.length + tries.length > 0);
    return [...values].flatMap(([name, save]) =>
      isBegun(save) ? name.slice(SAVE_PREFIX.length) : [],
    );
  }
}
