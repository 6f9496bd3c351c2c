/** Runs, and what is kept of how far each got. */
import { makeNotation } from '../rules/notation.ts';
import type { Random } from '../rules/random.ts';
import { newGameId, type Game, type Run } from './game.ts';
import { puzzleStanding } from './help.ts';

export const LIVES = 3;
export const LONGEST_SEED = 40;

/** One play of a seed has a result for as far as it has got, and one for each ending that it came to. */
export interface RunResult extends Pick<Run, 'began' | 'retries'> {
  /** It begins with the mode and the seed. */
  readonly id: string;
  readonly mode: string;
  /** When it reached this score. */
  readonly at: number;
  readonly score: number;
  /** The stage or puzzle that it reached, counted from 1. */
  readonly reached: number;
  readonly helped: boolean;
  readonly isOver: boolean;
}

export function isSeed(text: string): boolean {
  return text.length <= LONGEST_SEED && /^[\p{L}\p{N}]+$/u.test(text);
}

/** Short enough for a link, and long enough that no player is dealt one twice. */
export function newSeed(random: Random): string {
  return newGameId(random).slice(0, 9);
}

export function seedOf({ id }: RunResult): string {
  return id.split('/')[1];
}

/** The boards that have cost a life, this one included. */
export function missesIn(game: Game): readonly string[] {
  const earlier = game.run?.misses;
  if (!earlier) return [];
  const isMissed = puzzleStanding(game) === 'missed';
  return isMissed ? [...earlier, makeNotation(game.rules, game.start)] : earlier;
}

export function livesLeft(game: Game): number {
  return LIVES - missesIn(game).length;
}

export function isRunOver(game: Game): boolean {
  return game.run?.misses ? livesLeft(game) <= 0 : !!game.run && game.outcome === 'lost';
}

/** The run as the next board takes it up. Where there are lives, help costs one and leaves no mark. */
export function runAfter(game: Game): Run | undefined {
  const { run, assisted } = game;
  if (run?.misses) return { ...run, misses: missesIn(game) };
  return run && assisted ? { ...run, helped: true } : run;
}

export function isRunHelped(game: Game): boolean {
  return !!runAfter(game)?.helped;
}

/** Going on from before an ending is help, and leaves the result that there was. */
export function retried(game: Game): Game {
  const run = game.run!;
  return { ...game, run: { ...run, helped: true, retries: (run.retries ?? 0) + 1 } };
}

/** Of two with the same seed. */
export function isSamePlay(
  result: RunResult,
  { began, retries }: Pick<Run, 'began' | 'retries'>,
): boolean {
  return result.began === began && result.retries === retries;
}

/** An ending has its score in its id, so two copies of a run that end differently are both kept. */
export function resultOfRun(mode: string, game: Game, score: number, at: number): RunResult {
  const { seed, began, retries } = game.run!;
  const isOver = isRunOver(game);
  const id = [mode, seed, began, retries ?? 0, isOver ? score : 'open'].join('/');
  const reached = game.stage ?? game.carried.boards + 1;
  return { id, mode, began, retries, at, score, reached, helped: isRunHelped(game), isOver };
}

/** The higher score stands, and of two equal ones the earlier. Gives `known` itself if it does. */
export function mergeRunResult(known: RunResult, other: RunResult): RunResult {
  const lead = other.score - known.score || other.reached - known.reached || known.at - other.at;
  return lead > 0 ? other : known;
}

/** The results worth listing, the best first: each ending, and each play that is past its first board and its endings. */
export function ranked(results: readonly RunResult[]): RunResult[] {
  const plays = new Set<string>();
  const isFirstOfPlay = (result: RunResult): boolean =>
    plays.size < plays.add([result.mode, seedOf(result), result.began, result.retries].join()).size;
  return results
    .toSorted((a, b) => b.score - a.score || +b.isOver - +a.isOver || a.at - b.at)
    .filter((result) => (isFirstOfPlay(result) && result.reached > 1) || result.isOver);
}
