/** The backup file: everything that a player has, as one JSON document. See docs/storage.md. */
import * as v from 'valibot';
import type { Save } from '../../game/save.ts';
import { Refusal, type BackupPart } from '../../rules/refusal.ts';
import { isModeId } from '../modes/modes.ts';
import { forEachRecord, type RecordValues } from '../records/registry.ts';
import { saveFormat } from '../records/save.ts';
import { dictionary, FORMAT_VERSION, validate } from '../records/schema.ts';
import { parseSlot } from '../routing/links.ts';
import { slotOf, type Place } from '../routing/place.ts';
import { parseJson } from './json.ts';

const APP = 'number-match';

export interface PlacedSave {
  readonly place: Place;
  readonly save: Save;
}

export interface Backup {
  readonly records: RecordValues;
  readonly games: readonly PlacedSave[];
}

export function makeBackup({ records, games }: Backup): string {
  const saves = games.map(
    ({ place, save }) => [slotOf(place), saveFormat(place).write(save)] as const,
  );
  return JSON.stringify({
    app: APP,
    version: FORMAT_VERSION,
    games: Object.fromEntries(saves),
    ...forEachRecord((name, { format }) => format.write(records[name])),
  });
}

/** Validates the whole file, down to replaying every game. Throws a Refusal. */
export function parseBackup(text: string): Backup {
  const file = Object(parseJson(text)) as Record<string, unknown>;
  if (file.app !== APP) throw new Refusal('fileNotBackup');
  const { version } = file;
  if (typeof version !== 'number' || version < 1) throw new Refusal('fileNotBackup');
  if (version > FORMAT_VERSION) throw new Refusal('fileNewer');

  const slots = readPart('games', () => validate(dictionary(v.unknown()), file.games));
  return {
    records: forEachRecord((name, { since, empty, part, format }) =>
      version < since ? empty : readPart(part, () => format.read(file[name], version)),
    ),
    games: Object.entries(slots).map(([slot, data]) => readGame(slot, data, version)),
  };
}

function readGame(slot: string, data: unknown, version: number): PlacedSave {
  try {
    const place = parseSlot(slot);
    return { place, save: saveFormat(place).read(data, version) };
  } catch {
    const [mode] = slot.split('/');
    throw isModeId(mode)
      ? new Refusal('fileDamagedGame', mode)
      : new Refusal('fileDamaged', 'games');
  }
}

function readPart<Value>(name: BackupPart, read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new Refusal('fileDamaged', name);
  }
}
