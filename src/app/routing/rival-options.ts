/** The options that make a link a challenge. Whatever is wrong with them, the boards still open. */
import {
  readScore,
  tidyName,
  writeScore,
  type ChallengeScore,
  type Contest,
  type Rival,
} from '../../game/challenge.ts';
import { percentDecoded, tidied, withoutSpaces } from './link-options.ts';

/** Far more than any name or result, and it leaves the link's own limit for its boards. */
const LONGEST_VALUE = 400;
const OPTION = /(?:^|&(?:amp;|#0*38;)?|\?)(?:\s|%20)*(by|beat|plus|re)(?:\s|%20)*=([^&#?]*)/gi;

export type RivalOptions = Partial<Record<'by' | 'beat' | 'plus' | 're', string>>;

/** Takes them out before the rest is tidied, as a name keeps its case and may hold any character. */
export function splitRival(link: string): [rest: string, options: RivalOptions] {
  const options: Record<string, string> = {};
  // A redirector may have encoded the whole link, once or twice.
  const text = [0, 1].reduce((each) => (/=/.test(each) ? each : percentDecoded(each)), link);
  const rest = text.replace(OPTION, (_, option: string, value: string) => {
    options[option.toLowerCase()] ??= value.slice(0, LONGEST_VALUE);
    return '';
  });
  return [rest, options];
}

/** Undefined if the result cannot be read, or cannot be true. Any other part is then left out alone. */
export function readRival(
  { by = '', beat = '', plus = '', re = '' }: RivalOptions,
  contest: Contest,
): Rival | undefined {
  const read = (text: string): ChallengeScore | undefined =>
    readScore(withoutSpaces(tidied(text)), contest) ??
    readScore(beforeWords(tidied(text)), contest);
  const plain = read(beat);
  if (!plain) return undefined;
  const score = (/^[cl]/i.test(plus) && read(writeScore(plain) + plus)) || plain;
  const [name, answers] = [tidyName(percentDecoded(by)), read(re)];
  return { score, ...(name && { name }), ...(answers && { answers }) };
}

/** A result without the message that follows it, unless that could be a part of the result. */
function beforeWords(text: string): string {
  return /^\d+(?:t\d+)?(?:h?[cl]\d+|h(?![a-z])|(?![ht]))(?!\D?\d)/.exec(text)?.[0] ?? '';
}
