/** A result that can be sent to a friend, to beat. */
export interface ChallengeScore {
  /** A score or, where `tries` is given, the numbers left. */
  readonly value: number;
  readonly tries?: number;
  readonly helped: boolean;
  /** Of a cleared Daily: its longest chain. Links from earlier releases have none. */
  readonly chain?: number;
  /** Of Daily Lines: the numbers left, which is 0 for a clear. Links from earlier releases have none. */
  readonly left?: number;
}

/** What a friend's link says. It is only their word. */
export interface Rival {
  readonly score: ChallengeScore;
  readonly name?: string;
  /** In a reply: the result that it answers. */
  readonly answers?: ChallengeScore;
}

/** What a mode's results are compared by. */
export interface Contest {
  readonly by: 'score' | 'tries';
  /** No game can give a larger value. */
  readonly most: number;
}

const LONGEST_NAME = 20;
const LONGEST_CHAIN = 42;

/** Without the characters that would steer the text around it. It may come out empty. */
export function tidyName(text: string): string {
  const plain = text.replace(/(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '').replace(/\s+/g, ' ');
  return [...plain.trim()].slice(0, LONGEST_NAME).join('').trim();
}

/** As in `beat=`: `2340`, or `0t2h` for cleared on try 2 with help. */
export function writeScore({ value, tries, helped }: ChallengeScore): string {
  return `${value}${tries ? `t${tries}` : ''}${helped ? 'h' : ''}`;
}

/** What may follow that: `c9` for a chain, or `l4` for numbers left. */
export function writeDetail({ chain, left }: ChallengeScore): string {
  return chain ? `c${chain}` : left === undefined ? '' : `l${left}`;
}

/** Both together, as in `re=`. */
export function writeWholeScore(score: ChallengeScore): string {
  return writeScore(score) + writeDetail(score);
}

/** Gives undefined for one that is mangled or cannot be true. */
export function readScore(text: string, { by, most }: Contest): ChallengeScore | undefined {
  const [, value, tries, helped, chain, left] =
    /^(\d{1,12})(?:t([1-9]\d{0,3}))?(h)?(?:c([1-9]\d?)|l(\d{1,4}))?$/.exec(text) ?? [];
  if (!value || +value > most || !!tries !== (by === 'tries')) return undefined;
  if ((chain && (!tries || +value > 0 || +chain > LONGEST_CHAIN)) || (left && tries))
    return undefined;
  return {
    value: +value,
    ...(tries && { tries: +tries }),
    helped: !!helped,
    ...(chain && { chain: +chain }),
    ...(left && { left: +left }),
  };
}

/** Of two that are level, the first. */
export function betterScore(
  first?: ChallengeScore,
  other?: ChallengeScore,
): ChallengeScore | undefined {
  return !first || (other && compareScores(other, first) === 'ahead') ? other : first;
}

/** A detail counts only if both results have it. Help is said beside each, and left for the players to weigh. */
export function compareScores(
  mine: ChallengeScore,
  theirs: ChallengeScore,
): 'ahead' | 'level' | 'behind' {
  const cleared = ({ left }: ChallengeScore): number =>
    left === undefined ? NaN : Number(left === 0);
  const leads =
    mine.tries && theirs.tries
      ? [
          theirs.value - mine.value,
          theirs.tries - mine.tries,
          (mine.chain ?? NaN) - (theirs.chain ?? NaN),
        ]
      : [cleared(mine) - cleared(theirs), mine.value - theirs.value];
  const lead = leads.find(Boolean);
  return !lead ? 'level' : lead > 0 ? 'ahead' : 'behind';
}
