/** Finds our options in a link, forgiving what chat apps, mail and word processors do to one. */
import { isSeed } from '../../game/run.ts';
import { Refusal } from '../../rules/refusal.ts';
import { isModeId, MODES } from '../modes/modes.ts';

/** Each option, with a test of whether a value could be meant for it. The stricter come first. */
const OPTIONS = {
  mode: isModeId,
  date: (value: string) => /^\d{4}-\d\d?-\d\d?$/.test(value),
  level: (value: string) => /^\d{1,3}$/.test(value),
  board: (value: string) => /^\d[\d -]+$/.test(value),
  adds: (value: string) => /^\d$/.test(value),
  seed: isSeed,
};

export type Option = keyof typeof OPTIONS;

export function withoutSpaces(text: string): string {
  return text.replaceAll(' ', '');
}

export function tidied(text: string): string {
  // Twice, for a link that has been through a redirector.
  return percentDecoded(percentDecoded(text))
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s+]+/g, ' ')
    .replace(/[\p{Pd}\u2212/,]/gu, '-')
    .replace(/&(amp|#0*38|#x0*26);/g, '&')
    .trim();
}

export function percentDecoded(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** Throws a Refusal for an option that is given twice, or almost given. Others' options are ignored. */
export function optionsIn(tidyText: string): Map<Option, string> {
  const options = new Map<Option, string>();
  const others: string[] = [];
  for (const untrimmed of tidyText.split(/[&?#]/)) {
    // Without the punctuation or emoji of the sentence that the link stood in.
    const part = untrimmed.replace(/(?<=[\p{L}\p{N}=])[^\p{L}\p{N}=]+$/u, '');
    const [key, ...rest] = part.split('=');
    const option = withoutSpaces(key) as Option;
    const value = rest.join('=').trim();
    if (!Object.hasOwn(OPTIONS, option)) others.push(withoutSpaces(part));
    else if ((options.get(option) ?? value) !== value)
      throw new Refusal('linkRepeatedOption', option);
    else options.set(option, value);
  }
  const mode = options.get('mode') ?? '';
  // Almost anything could be a seed, so one is only looked for where it would belong.
  const takesSeed = isModeId(mode) && MODES[mode].sequence.takesSeed && !options.has('board');
  const missing = (Object.keys(OPTIONS) as Option[]).filter(
    (option) => !options.has(option) && (option !== 'seed' || takesSeed),
  );
  for (const part of others) refuseNearMiss(part, missing, options.has('mode'));
  return options;
}

/** What people call an option when they do not have its name to hand. */
const OTHER_NAMES: Partial<Record<string, Option>> = {
  day: 'date',
  puzzle: 'level',
  position: 'board',
  grid: 'board',
};

/** The message quotes the part and offers no correction, as a guess could open the wrong boards. */
function refuseNearMiss(part: string, missing: readonly Option[], followsMode: boolean): void {
  const [, key = '', value = ''] = /^([a-z]{3,8})\W*(.+)/.exec(part) ?? [];
  const isMisspelt = (option: Option): boolean =>
    (OTHER_NAMES[key] === option || isNear(key, option)) && OPTIONS[option](value);
  // A bare value could be anyone's, unless it stands beside a mode of ours.
  const isUnnamed = (option: Option): boolean => followsMode && OPTIONS[option](part);
  if (missing.some((option) => isMisspelt(option) || isUnnamed(option)))
    throw new Refusal('linkUnreadPart', part);
}

/** One slip of the finger apart, or written without its vowels. */
function isNear(word: string, option: string): boolean {
  const slips = (text: string): string[] =>
    [...`${text} `].map((_, index) => text.slice(0, index) + text.slice(index + 1));
  return (
    word === option.replace(/[aeiou]/g, '') ||
    slips(word).some((slip) => slips(option).includes(slip))
  );
}
