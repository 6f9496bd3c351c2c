import { gamesIn, type Save } from '../../game/save.ts';
import { survey } from '../../storage/bulk.ts';
import type { Format } from '../../storage/format.ts';
import type { RecordStore } from '../../storage/record-store.ts';
import type { StoredRecord } from '../../storage/stored-record.ts';
import { MODES, type ModeId } from '../modes/modes.ts';
import { slotOf, type Place } from '../routing/place.ts';
import { SAVE_PREFIX, saveFormat } from '../records/save.ts';

function formatIn(mode: ModeId): Format<Save> {
  return saveFormat(MODES[mode].rules);
}

/** The game at each place. */
export class Saves {
  constructor(private readonly store: RecordStore) {}

  /** Read, unless storage took too long to wait for. */
  async at(place: Place): Promise<StoredRecord<Save>> {
    const record = this.store.record(SAVE_PREFIX + slotOf(place), formatIn(place.mode));
    await this.store.load([record]);
    return record;
  }

  /** Changes a save if there is one, however long it takes to read. */
  async change(place: Place, change: (save: Save) => Save): Promise<void> {
    const record = await this.at(place);
    await this.store.untilRead([record]);
    const changed = record.value && change(record.value);
    if (changed !== record.value) record.set(changed!);
  }

  /** The slots of a mode's levels or days that have had a move. Each puzzle's name starts with `prefix`. */
  async begun(mode: ModeId, prefix = ''): Promise<string[]> {
    const format = formatIn(mode);
    const { values } = await survey(this.store, `${SAVE_PREFIX}${mode}/${prefix}`, () => format);
    const isBegun = (save: Save): boolean =>
      gamesIn(save).some(({ moves, tries = [] }) => moves.length + tries.length > 0);
    return [...values].flatMap(([name, save]) =>
      isBegun(save) ? name.slice(SAVE_PREFIX.length) : [],
    );
  }
}
