/** What is kept of challenges. None of it counts toward any record. */
import { betterScore, compareScores, type ChallengeScore } from './challenge.ts';

/** One friend and the player, on one set of boards. */
export interface Duel {
  readonly slot: string;
  /** Empty for a friend who gave no name. */
  readonly friend: string;
  readonly at: number;
  /** A rematch has none until its reply comes. */
  readonly theirs?: ChallengeScore;
  readonly mine?: ChallengeScore;
  /** Set once the friend has been sent `mine`. The results then change only by a reply, which carries both. */
  readonly isSent?: true;
  /** Set if the player has put it away unanswered. */
  readonly isDismissed?: true;
}

export interface Tally {
  readonly friend: string;
  readonly won: number;
  readonly lost: number;
}

/** A name is the same friend however it was capitalised. */
function friendKey(name: string): string {
  return name.normalize().toLowerCase();
}

export function isSameFriend(name: string, other: string): boolean {
  return friendKey(name) === friendKey(other);
}

export function duelKey({ slot, friend }: Pick<Duel, 'slot' | 'friend'>): string {
  return `${slot} ${friendKey(friend)}`;
}

/** How many of its results both players have seen. */
function sharedResults({ isSent, theirs }: Duel): number {
  return !isSent ? 0 : theirs ? 2 : 1;
}

/**
 * The same in any order, so a link opened twice or on two devices counts once. What both players have
 * seen outranks what only one has, so that their tallies agree. Gives `known` if that stands.
 */
export function mergeDuel(known: Duel, other: Duel): Duel {
  const lead = sharedResults(known) - sharedResults(other);
  const [first, second] = lead < 0 ? [other, known] : [known, other];
  const resultOf = (side: 'mine' | 'theirs'): ChallengeScore | undefined =>
    (lead !== 0 && first[side]) || betterScore(first[side], second[side]);
  const merged: Duel = {
    ...known,
    at: Math.min(known.at, other.at),
    theirs: resultOf('theirs'),
    mine: resultOf('mine'),
    isSent: known.isSent ?? other.isSent,
    isDismissed: known.isDismissed ?? other.isDismissed,
  };
  return (Object.keys(merged) as (keyof Duel)[]).every((key) => merged[key] === known[key])
    ? known
    : merged;
}

/** The latest first. */
export function waitingAmong(duels: readonly Duel[]): Duel[] {
  return duels.filter(({ isSent, isDismissed }) => !isSent && !isDismissed).reverse();
}

/** For each friend with a name, the latest first. A tie counts for neither. */
export function talliesOf(duels: readonly Duel[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { friend, mine, theirs } of duels.filter((duel) => duel.friend).reverse()) {
    const tally = tallies.get(friendKey(friend)) ?? { friend, won: 0, lost: 0 };
    const outcome = mine && theirs && compareScores(mine, theirs);
    const [won, lost] = [
      tally.won + Number(outcome === 'ahead'),
      tally.lost + Number(outcome === 'behind'),
    ];
    tallies.set(friendKey(friend), { ...tally, won, lost });
  }
  return [...tallies.values()];
}
