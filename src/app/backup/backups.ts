import { withTriesFrom } from '../../game/help.ts';
import { gamesIn, makeSave, sharingHelp, type Save } from '../../game/save.ts';
import { Refusal, type BackupPart } from '../../rules/refusal.ts';
import { LONG_PATIENCE_MS, survey, update } from '../../storage/bulk.ts';
import type { Parts } from '../app.ts';
import type { OpenRecord } from '../records/open-record.ts';
import { allOf, forEachRecord } from '../records/registry.ts';
import { formatNamed, SAVE_PREFIX, saveFormat } from '../records/save.ts';
import { parseSlot } from '../routing/links.ts';
import { slotOf, type Place } from '../routing/place.ts';
import { makeBackup, parseBackup, type Backup, type PlacedSave } from './file.ts';
import { changesAnything, planImport, type ImportPlan } from './import-plan.ts';
import { isTooLarge, MAX_MEGABYTES } from './json.ts';
import { holdsProgress, unpackBackup } from './text.ts';

/** Enough to keep the database busy, and few enough that each is answered in good time. */
const SAVES_AT_ONCE = 40;

export interface Export {
  readonly file: Blob;
  /** The parts that storage would not give up in full. */
  readonly missing: readonly BackupPart[];
}

export type ImportOutcome = 'imported' | 'unchanged' | 'notSaved';

/** Works out a save from the one that is there by now, which another tab may have played on. */
type Change = (mine: Save | undefined, theirs: Save) => Save;

const putInPlay: Change = (mine, theirs) => {
  if (!mine) return theirs;
  const [game, ...displaced] = gamesIn(theirs).map((each) => withTriesFrom(mine.game, each));
  return makeSave(game, [...gamesIn(mine), ...displaced]);
};

const takeHelp: Change = (mine, theirs) => (mine ? sharingHelp(mine, gamesIn(theirs)) : theirs);

function placeOf(recordName: string): Place {
  return parseSlot(recordName.slice(SAVE_PREFIX.length));
}

/** Export, and import in two steps: a plan to show, then its application. */
export class Backups {
  constructor(private readonly parts: Pick<Parts, 'store' | 'records' | 'readText'>) {}

  /** Throws a Refusal rather than make a file that could not be imported. */
  async export(): Promise<Export> {
    const { backup, missing } = await this.gather();
    const file = new Blob([makeBackup(backup)], { type: 'application/json' });
    if (isTooLarge(file)) throw new Refusal('fileTooLarge', MAX_MEGABYTES);
    return { file, missing };
  }

  /** Changes nothing. Throws a Refusal unless the whole file is sound, and storage has answered. */
  async plan(file: Blob): Promise<ImportPlan> {
    if (isTooLarge(file)) throw new Refusal('fileTooLarge', MAX_MEGABYTES);
    const text = await this.parts.readText(file).catch(() => {
      throw new Refusal('fileUnreadable');
    });
    const theirs = parseBackup(holdsProgress(text) ? await unpackBackup(text) : text);
    const { backup, isAnswered } = await this.gather();
    if (!isAnswered) throw new Refusal('storageUnread');
    return planImport(backup, theirs);
  }

  /** `replacing` holds those of the plan's conflicts that the player agreed to. */
  async apply(plan: ImportPlan, replacing: readonly PlacedSave[]): Promise<ImportOutcome> {
    if (!changesAnything(plan) && replacing.length === 0) return 'unchanged';
    const areSaved =
      (await this.changeSaves(plan.helped, takeHelp)) &&
      (await this.changeSaves([...plan.games, ...replacing], putInPlay));
    if (!areSaved) return 'notSaved';
    for (const { name, value } of plan.records)
      (this.parts.records[name] as OpenRecord<unknown>).add(value);
    return (await this.parts.store.allSaved()) ? 'imported' : 'notSaved';
  }

  /** Gives whether all were stored. */
  private async changeSaves(saves: readonly PlacedSave[], change: Change): Promise<boolean> {
    const changeOne = ({ place, save }: PlacedSave): Promise<boolean> =>
      update(this.parts.store, SAVE_PREFIX + slotOf(place), saveFormat(place), (mine) =>
        change(mine, save),
      );
    for (let done = 0; done < saves.length; done += SAVES_AT_ONCE) {
      const batch = saves.slice(done, done + SAVES_AT_ONCE).map(changeOne);
      if ((await Promise.all(batch)).includes(false)) return false;
    }
    return true;
  }

  /** A save that is damaged goes missing, but storage has still answered for it. */
  private async gather(): Promise<{ backup: Backup; missing: BackupPart[]; isAnswered: boolean }> {
    const { records, store } = this.parts;
    const [saves] = await Promise.all([
      survey(store, SAVE_PREFIX, formatNamed),
      ...allOf(records).map((record) => record.load(LONG_PATIENCE_MS)),
    ]);
    const games = Array.from(saves.values, ([name, save]) => ({ place: placeOf(name), save }));
    const unread = allOf(records).flatMap(({ known, kind }) => (known ? [] : kind.part));
    return {
      backup: { records: forEachRecord((name) => records[name].held), games },
      missing: [...new Set([...(saves.isWhole ? [] : ['games' as const]), ...unread])],
      isAnswered: saves.isAnswered && unread.length === 0,
    };
  }
}
