import { FIRST_RATING, rankOf, rate } from './rating.ts';

/** How one Ladder puzzle went. It has its game's id, so no tab or backup can count it twice. */
export interface Attempt {
  readonly id: string;
  readonly puzzle: number;
  /** The puzzle's. */
  readonly rating: number;
  readonly solved: boolean;
  readonly at: number;
}

/** The first outcome stands, and of two in one instant the miss. Gives `known` itself if it does. */
export function mergeAttempt(known: Attempt, other: Attempt): Attempt {
  const lead = known.at - other.at || Number(known.solved) - Number(other.solved);
  return lead > 0 ? other : known;
}

/** For so many puzzles the rating swings widely as it finds its level, so no change is announced. */
export const PLACING_PUZZLES = 8;

/** What one attempt did to the rating. */
export interface RatingChange {
  readonly change: number;
  /** Set if it reached this rank for the first time. */
  readonly newRank?: number;
}

/** The rating is never stored. It is worked out from the attempts, so merged backups agree on it. */
export class Ladder {
  /** The rating at the start, and after each attempt. */
  readonly curve = [FIRST_RATING.value];
  /** When each puzzle was last attempted. */
  readonly seen = new Map<number, number>();
  readonly solved: number;
  private readonly attempts: readonly Attempt[];

  constructor(attempts: Iterable<Attempt>) {
    this.attempts = [...attempts].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
    this.solved = this.attempts.filter(({ solved }) => solved).length;
    let rating = FIRST_RATING;
    for (const attempt of this.attempts) {
      rating = rate(rating, attempt.rating, attempt.solved);
      this.curve.push(rating.value);
      this.seen.set(attempt.puzzle, attempt.at);
    }
  }

  get rating(): number {
    return this.curve.at(-1)!;
  }

  get played(): number {
    return this.attempts.length;
  }

  highest(attempts = this.played): number {
    return this.curve.slice(0, attempts + 1).reduce((a, b) => Math.max(a, b));
  }

  changeBy(id: string): RatingChange | undefined {
    const index = this.attempts.findLastIndex((attempt) => attempt.id === id);
    if (index < PLACING_PUZZLES) return undefined;
    const [before, after] = this.curve.slice(index, index + 2);
    const rank = rankOf(after);
    const isNewRank = rank > rankOf(before) && rank > rankOf(this.highest(index));
    return { change: after - before, newRank: isNewRank ? rank : undefined };
  }
}
