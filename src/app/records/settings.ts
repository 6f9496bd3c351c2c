import * as v from 'valibot';
import { tidyName } from '../../game/challenge.ts';
import { LANGUAGES, type Language } from '../../i18n/languages.ts';
import { changedFields, withFields } from './changed-fields.ts';
import { defineRecord } from './kind.ts';
import { count } from './schema.ts';

const percentage = v.pipe(count, v.maxValue(100));

const schema = v.object({
  sound: v.boolean(),
  musicVolume: percentage,
  effectsVolume: percentage,
  haptics: v.boolean(),
  theme: v.picklist(['system', 'light', 'dark']),
  pureRandom: v.boolean(),
  relaxed: v.boolean(),
  // A setting that an earlier version lacked takes its default.
  shortcuts: v.optional(v.boolean(), true),
  leftHanded: v.optional(v.boolean(), false),
  plainBoard: v.optional(v.boolean(), false),
  language: v.optional(v.picklist(['auto', ...(Object.keys(LANGUAGES) as Language[])]), 'auto'),
  // Absent until the player has been asked, and empty if they gave none.
  name: v.optional(v.pipe(v.string(), v.transform(tidyName))),
  welcomed: v.boolean(),
  toldOffline: v.boolean(),
  toldMayBeErased: v.optional(v.boolean(), false),
  toldLadder: v.optional(v.boolean(), false),
});

export type Settings = Readonly<v.InferOutput<typeof schema>>;

const DEFAULTS: Settings = {
  sound: true,
  musicVolume: 60,
  effectsVolume: 80,
  haptics: true,
  theme: 'system',
  pureRandom: false,
  relaxed: false,
  shortcuts: true,
  leftHanded: false,
  plainBoard: false,
  language: 'auto',
  welcomed: false,
  toldOffline: false,
  toldMayBeErased: false,
  toldLadder: false,
};

/** What a device has already shown the player is its own business. */
function choicesIn(all: Settings): [string, unknown][] {
  return Object.entries(all).filter(([name]) => name !== 'welcomed' && !name.startsWith('told'));
}

export const settings = defineRecord<Settings>({
  schema,
  since: 1,
  part: 'settings',
  isReadAtLaunch: true,
  empty: DEFAULTS,
  // A choice that has been made here stands.
  absorb: (mine, theirs) =>
    withFields(mine, {
      ...Object.fromEntries(choicesIn(theirs)),
      ...changedFields(DEFAULTS, mine),
    }),
  items: choicesIn,
  merge: (stored, mine, base = DEFAULTS) => ({ ...stored, ...changedFields(base, mine) }),
});
