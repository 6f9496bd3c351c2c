/** Works out what importing a backup would change, without changing anything. */
import { continues, type Game } from '../../game/game.ts';
import { hasMoreTries } from '../../game/help.ts';
import { gamesIn, isInProgress, sharingHelp, type Save } from '../../game/save.ts';
import { slotOf } from '../routing/place.ts';
import type { RecordKind } from '../records/kind.ts';
import { RECORD_NAMES, RECORDS, type RecordName, type RecordValues } from '../records/registry.ts';
import type { Backup, PlacedSave } from './file.ts';

/** A save from the backup, and the game in progress that it would replace. */
export interface Conflict extends PlacedSave {
  readonly mine: Game;
  readonly theirs: Game;
}

export interface RecordChange {
  readonly name: RecordName;
  readonly part: RecordKind<unknown>['part'];
  /** What the backup holds of it. */
  readonly value: unknown;
  /** The names of the items that are new or different, and of those that make way for them. */
  readonly news: readonly string[];
  readonly dropped: readonly string[];
}

export interface ImportPlan {
  readonly records: readonly RecordChange[];
  /** Games that displace nothing in progress. */
  readonly games: readonly PlacedSave[];
  /** Each is the player's choice. */
  readonly conflicts: readonly Conflict[];
  /** Saves that had help on a board which is in play here without. */
  readonly helped: readonly PlacedSave[];
}

/** Leaving aside its conflicts. */
export function changesAnything({ records, games, helped }: ImportPlan): boolean {
  return records.length + games.length + helped.length > 0;
}

export function planImport(mine: Backup, theirs: Backup): ImportPlan {
  const saves = new Map<string, Save>(mine.games.map(({ place, save }) => [slotOf(place), save]));
  const games: PlacedSave[] = [];
  const conflicts: Conflict[] = [];
  const helped: PlacedSave[] = [];
  for (const offered of theirs.games) {
    const save = saves.get(slotOf(offered.place));
    if (save && bringsHelp(save, offered.save)) helped.push(offered);
    // A day that has been cleared stays so.
    if (offered.place.kind === 'date' && save?.game.outcome === 'won') continue;

    const own = save ? gamesIn(save) : [];
    const unseen = gamesIn(offered.save).filter(
      (game) => !own.some((each) => continues(each, game) && !hasMoreTries(game, each)),
    );
    const ownInProgress = own.find(isInProgress);
    const rival = unseen.find(isInProgress) ?? unseen.find(({ moves }) => moves.length > 0);
    if (ownInProgress) {
      if (rival) conflicts.push({ ...offered, mine: ownInProgress, theirs: rival });
    } else if (unseen.some(isInProgress) || (unseen.length > 0 && !save?.game.moves.length)) {
      games.push(offered);
    }
  }

  const offered = isInUse(mine)
    ? withPlaceAndSettingsOf(mine.records, theirs.records)
    : theirs.records;
  const records = RECORD_NAMES.flatMap((name) => changeTo(name, mine.records, offered));
  return { records, games, conflicts, helped };
}

function isInUse({ games, records: { results, runs, attempts } }: Backup): boolean {
  const hasMoves = games.some(({ save }) => gamesIn(save).some(({ moves }) => moves.length > 0));
  return hasMoves || results.size + runs.size + attempts.size > 0;
}

/** A device that has been played on keeps its settings, and stays in its mode. */
function withPlaceAndSettingsOf(
  { last, settings }: RecordValues,
  theirs: RecordValues,
): RecordValues {
  return { ...theirs, settings, last: { ...last, puzzles: theirs.last.puzzles } };
}

/** An early release's save may hold help that its own games do not share. That is no news. */
function bringsHelp(mine: Save, theirs: Save): boolean {
  const known = sharingHelp(mine, gamesIn(mine));
  return sharingHelp(known, gamesIn(theirs)) !== known;
}

function changeTo(name: RecordName, mine: RecordValues, theirs: RecordValues): RecordChange[] {
  const kind = RECORDS[name];
  const merged = kind.absorb(mine[name], theirs[name]);
  if (merged === mine[name]) return [];
  const [before, after] = [mine[name], merged].map((value) => new Map(kind.items(value)));
  const news = [...after.keys()].filter((key) => after.get(key) !== before.get(key));
  const dropped = [...before.keys()].filter((key) => !after.has(key));
  return [{ name, part: kind.part, value: theirs[name], news, dropped }];
}
