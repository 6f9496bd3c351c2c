import type { Game } from '../../game/game.ts';
import { scoreOf } from '../../game/run.ts';
import type { Mode } from '../modes/mode.ts';
import { MODES, type ModeId } from '../modes/modes.ts';
import { slotOf, type Place } from '../routing/place.ts';
import type { RecordKind } from './kind.ts';
import { count, dictionary, FORMAT_VERSION, validate } from './schema.ts';

/** Best scores by mode, or by level where levels differ in what they can score. */
export type Bests = Readonly<Record<string, number>>;

export function bestKey(place: Place): string {
  return place.kind === 'level' ? slotOf(place) : place.mode;
}

/** What a game has earned so far, or 0. A score that counts cost only stands once the game is won. */
export function standingScore(game: Game): number {
  return game.rules.par && game.outcome !== 'won' ? 0 : scoreOf(game);
}

/** `bests` with every score of `others` that beats it. Gives `bests` itself if none does. */
function mergeBests(bests: Bests, others: Bests): Bests {
  const beaten = Object.entries(others).filter(([key, score]) => {
    const mode = MODES[key as ModeId] as Mode | undefined;
    const best = bests[key];
    return score > 0 && (!best || (mode?.rules?.par ? score < best : score > best));
  });
  return beaten.length > 0 ? { ...bests, ...Object.fromEntries(beaten) } : bests;
}

export const best: RecordKind<Bests> = {
  since: 1,
  part: 'best',
  isReadAtLaunch: true,
  empty: {},
  absorb: mergeBests,
  items: Object.entries,
  format: {
    version: FORMAT_VERSION,
    read: (data) => validate(dictionary(count), data),
    write: (bests) => bests,
    merge: mergeBests,
  },
};
