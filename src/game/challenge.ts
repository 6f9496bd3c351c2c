/** A result that can be sent to a friend, to beat. */
export interface ChallengeScore {
  /** A score or, where `tries` is given, the numbers left. */
  readonly value: number;
  readonly tries?: number;
  readonly helped: boolean;
}

/** What a mode's results are compared by. */
export interface Contest {
  readonly by: 'score' | 'tries';
  /** No game can give a larger value. */
  readonly most: number;
}

/** As in a link: `2340`, or `0t2h` for cleared on try 2 with help. */
export function writeScore({ value, tries, helped }: ChallengeScore): string {
  return `${value}${tries ? `t${tries}` : ''}${helped ? 'h' : ''}`;
}

/** Gives undefined for one that is mangled or cannot be true. */
export function readScore(text: string, { by, most }: Contest): ChallengeScore | undefined {
  const [, value, tries, helped] = /^(\d{1,12})(?:t([1-9]\d{0,3}))?(h)?$/.exec(text) ?? [];
  if (!value || +value > most || !!tries !== (by === 'tries')) return undefined;
  return { value: +value, ...(tries && { tries: +tries }), helped: !!helped };
}

/** Help is said beside each result, and left for the players to weigh. */
export function compareScores(
  mine: ChallengeScore,
  theirs: ChallengeScore,
): 'ahead' | 'level' | 'behind' {
  const lead =
    mine.tries && theirs.tries
      ? theirs.value - mine.value || theirs.tries - mine.tries
      : mine.value - theirs.value;
  return lead === 0 ? 'level' : lead > 0 ? 'ahead' : 'behind';
}
